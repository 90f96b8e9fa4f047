"""Bundles: a folder of graphs with a manifest that says how to feed them and which engine may run each."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from edgebgs.errors import EngineError, ModelError
from edgebgs.runtime.files import writing
from edgebgs.runtime.inference.recipe import Recipe

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
CHECKPOINT = "checkpoint.safetensors"
FP32_GRAPH = "fp32.onnx"
WEIGHTS = Path(__file__).parents[2] / "weights"
_REMEDY = "Copy the whole bundle again, or remake it with `edgebgs export`."


@dataclass(frozen=True)
class Graph:
    files: tuple[str, ...]
    precision: str
    engines: tuple[str, ...]


@dataclass
class Bundle:
    folder: Path
    model: str
    target: str
    recipe: Recipe
    graphs: list[Graph] = field(default_factory=list)
    """Best first. The last is always the FP32 ONNX graph."""
    hashes: dict[str, str] = field(default_factory=dict)
    report: dict[str, Any] = field(default_factory=dict)
    """How it was made: parity results and library versions."""

    def graph_for(self, engine: str, precision: str | None = None) -> Graph:
        for graph in self.graphs:
            if engine in graph.engines and precision in (None, graph.precision):
                return graph
        raise EngineError(
            f"{self.folder} has no {precision or 'such'} graph that {engine} may run. Make one with `edgebgs export`."
        )

    def read(self, name: str) -> bytes:
        try:
            content = (self.folder / name).read_bytes()
        except OSError as error:
            raise ModelError(f"Cannot read {self.folder / name}: {error.strerror}. {_REMEDY}") from error
        if hashlib.sha256(content).hexdigest() != self.hashes.get(name):
            raise ModelError(f"{self.folder / name} is damaged: its hash is not the manifest's. {_REMEDY}")
        return content

    def write(self, name: str, content: bytes) -> None:
        with writing(self.folder):
            self.folder.mkdir(exist_ok=True)
            (self.folder / name).write_bytes(content)
        self.hashes[name] = hashlib.sha256(content).hexdigest()

    def add_graph(self, files: dict[str, bytes], precision: str, engines: tuple[str, ...]) -> None:
        """Add a graph as the best so far, in place of one with the same files."""
        for name, content in files.items():
            self.write(name, content)
        graph = Graph(tuple(files), precision, engines)
        self.graphs = [graph, *(other for other in self.graphs if other.files != graph.files)]

    def save_manifest(self) -> None:
        manifest = {
            "format_version": FORMAT_VERSION,
            "model": self.model,
            "target": self.target,
            "precision": self.graphs[0].precision,
            "recipe": self.recipe.to_dict(),
            "graphs": [asdict(graph) for graph in self.graphs],
            "sha256": self.hashes,
            "report": self.report,
        }
        with writing(self.folder):
            (self.folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def shipped_bundles() -> list[str]:
    return sorted(path.parent.name for path in WEIGHTS.glob(f"*/{MANIFEST}"))


def open_bundle(model: str | Path, check: bool = True) -> Bundle:
    """Open a shipped model by name, or a bundle by path, and check every file in it."""
    folder = WEIGHTS / model if model in shipped_bundles() else Path(model)
    if not (folder / MANIFEST).is_file():
        raise ModelError(
            f"'{model}' is neither a shipped model ({', '.join(shipped_bundles())}) nor a folder with a {MANIFEST}. "
            "`edgebgs export` turns a checkpoint into such a bundle."
        )
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format_version"] > FORMAT_VERSION:
            raise ModelError(f"{folder} was written by a newer edgebgs. Upgrade edgebgs to open it.")
        graphs = [Graph(tuple(item["files"]), item["precision"], tuple(item["engines"])) for item in manifest["graphs"]]
        recipe, hashes = Recipe.from_dict(manifest["recipe"]), dict(manifest["sha256"])
        bundle = Bundle(folder, manifest["model"], manifest["target"], recipe, graphs, hashes, dict(manifest["report"]))
        names = {*hashes, *(name for graph in graphs for name in graph.files)}
        if not graphs or not all(graph.files for graph in graphs) or any(Path(name).name != name for name in names):
            raise ValueError("its list of files is wrong")
    except (OSError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise ModelError(f"{folder / MANIFEST} is damaged ({type(error).__name__}: {error}). {_REMEDY}") from error
    for name in names if check else ():
        bundle.read(name)
    return bundle
