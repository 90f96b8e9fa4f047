"""Bundles: a folder of graphs with a manifest that says how to feed them and which engine may run each."""

import hashlib
import json
import math
import re
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from edgebgs.errors import EngineError, ModelError
from edgebgs.runtime.files import writing
from edgebgs.runtime.inference.recipe import Recipe

Precision = Literal["fp32", "fp16", "int8"]
EngineName = Literal["tensorrt", "openvino", "onnxruntime"]
Target = Literal["onnx", "openvino", "tensorrt"]
PRECISIONS: tuple[Precision, ...] = get_args(Precision)
TARGETS: tuple[Target, ...] = get_args(Target)
ENGINES: tuple[EngineName, ...] = get_args(EngineName)
"""Fastest first. Each is the name of its library, of its extra and of its module in `engines`."""

FORMAT_VERSION = 2
MANIFEST = "manifest.json"
README = "README.md"
CHECKPOINT = "checkpoint.safetensors"
EMPTY_PICTURE = "empty.png"
FP32_GRAPH = "fp32.onnx"
WEIGHTS = Path(__file__).parents[2] / "weights"
_MAX_MANIFEST_BYTES = 10_000_000
_REMEDY = "Copy the whole bundle again, or remake it with `edgebgs export`."
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Answer:
    """Logits that a graph gave at export for the self-test's input."""

    logits: tuple[float, ...]
    tolerance: float
    """The largest root-mean-square difference that passes."""


@dataclass(frozen=True)
class Graph:
    files: tuple[str, ...]
    precision: Precision
    engines: tuple[EngineName, ...]
    answer: Answer | None = None
    """Version 1 stores none."""


@dataclass
class Bundle:
    folder: Path
    model: str
    target: Target
    recipe: Recipe
    graphs: list[Graph] = field(default_factory=list)
    """Best first. The last is always the FP32 ONNX graph."""
    hashes: dict[str, str] = field(default_factory=dict)
    report: dict[str, Any] = field(default_factory=dict)
    """How it was made: parity results and library versions."""
    float_io: bool = False
    """The graphs take float32 in place of uint8."""
    failure: str = ""
    """Why the export failed, in a bundle that was kept only for inspection."""

    def graph_for(self, engine: EngineName, precision: Precision | None = None) -> Graph:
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
        if _hash(content) == self.hashes.get(name):
            return content
        # Git changes the line ends of whatever it takes for text, in either direction.
        unix = content.replace(b"\r\n", b"\n")
        for original in (unix, unix.replace(b"\n", b"\r\n")):
            if _hash(original) == self.hashes.get(name):
                return original
        raise ModelError(f"{self.folder / name} is damaged: its hash is not the manifest's. {_REMEDY}")

    def write(self, name: str, content: bytes) -> None:
        with writing(self.folder):
            self.folder.mkdir(exist_ok=True)
            (self.folder / name).write_bytes(content)
        self.hashes[name] = _hash(content)

    def add_graph(self, files: dict[str, bytes], precision: Precision, engines: tuple[EngineName, ...]) -> None:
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
            "float_io": self.float_io,
            "failure": self.failure,
            "recipe": self.recipe.to_dict(),
            "graphs": [asdict(graph) for graph in self.graphs],
            "sha256": self.hashes,
            "report": self.report,
        }
        # A list of numbers goes on one line.
        text = re.sub(r"\[\n[-+.,e\d\s]+\]", lambda found: "".join(found[0].split()), json.dumps(manifest, indent=2))
        with writing(self.folder):
            (self.folder / MANIFEST).write_text(text + "\n", encoding="utf-8")


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def shipped_bundles() -> list[str]:
    return sorted(path.parent.name for path in WEIGHTS.glob(f"*/{MANIFEST}"))


def open_bundle(model: str | Path, check: bool = True) -> Bundle:
    """Open a shipped model by name, or a bundle by path, and check every file in it."""
    folder = WEIGHTS / model if model in shipped_bundles() else Path(model)
    path = folder / MANIFEST
    if not path.is_file():
        raise ModelError(
            f"'{model}' is neither a shipped model ({', '.join(shipped_bundles())}) nor a folder with a {MANIFEST}. "
            "`edgebgs export` turns a checkpoint into such a bundle."
        )
    try:
        if path.stat().st_size > _MAX_MANIFEST_BYTES:
            raise ValueError("it is larger than 10 MB")
        manifest = json.loads(path.read_bytes())
        newer = _field(manifest, "format_version", int) > FORMAT_VERSION
        bundle = None if newer else _bundle_from(manifest, folder)
    except KeyError as error:
        raise ModelError(f"{path} is damaged (it lacks {error}). {_REMEDY}") from error
    except (OSError, TypeError, ValueError, OverflowError, RecursionError, ModelError) as error:
        raise ModelError(f"{path} is damaged ({' '.join(str(error).split()).rstrip('.')[:300]}). {_REMEDY}") from error
    if bundle is None:
        raise ModelError(f"{folder} was written by a newer edgebgs. Upgrade edgebgs to open it.")
    for name in bundle.hashes if check else ():
        bundle.read(name)
    if check and EMPTY_PICTURE in bundle.hashes:
        bundle.recipe = replace(bundle.recipe, empty_png=bundle.read(EMPTY_PICTURE))
    return bundle


def _field(table: Any, key: str, kind: type[_Value], choices: tuple[object, ...] = ()) -> _Value:
    value = table[key]
    if not isinstance(value, kind) or (choices and value not in choices):
        raise ValueError(f"its {key} is wrong")
    return value


def _bundle_from(manifest: dict[str, Any], folder: Path) -> Bundle:
    manifest = {"float_io": False, "failure": "", **manifest}
    graphs, hashes = [_graph_from(item) for item in _field(manifest, "graphs", list)], _field(manifest, "sha256", dict)
    plain = all(re.fullmatch(r"[\w-][\w.-]*", name, re.ASCII) for name in hashes)
    if not (plain and graphs and all(set(graph.files) <= set(hashes) for graph in graphs)):
        raise ValueError("its list of files is wrong")
    _field(manifest, "target", str, TARGETS)
    return Bundle(
        folder,
        _field(manifest, "model", str),
        manifest["target"],
        Recipe.from_dict(_field(manifest, "recipe", dict)),
        graphs,
        hashes,
        _field(manifest, "report", dict),
        _field(manifest, "float_io", bool),
        _field(manifest, "failure", str),
    )


def _graph_from(item: dict[str, Any]) -> Graph:
    files, engines = (tuple(_field(item, key, list)) for key in ("files", "engines"))
    _field(item, "precision", str, PRECISIONS)
    if not (0 < len(files) <= 2 and engines and set(engines) <= set(ENGINES)):
        raise ValueError("a graph's files or engines are wrong")
    if item.get("answer") is None:
        return Graph(files, item["precision"], engines)
    logits, tolerance = tuple(_field(item["answer"], "logits", list)), item["answer"]["tolerance"]
    if not all(map(math.isfinite, (*logits, tolerance))):
        raise ValueError("a graph's answer is wrong")
    return Graph(files, item["precision"], engines, Answer(tuple(map(float, logits)), float(tolerance)))
