"""`export`: build a bundle under a temporary name, check it against its origin, and only then hand it over."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path

from torch import nn

from edgebgs import __version__
from edgebgs.calibration.gate import pass_gate, require
from edgebgs.calibration.int8 import int8_for_onnxruntime, int8_for_openvino, int8_for_tensorrt
from edgebgs.calibration.sampling import SAMPLES, Survey, survey
from edgebgs.errors import ModelError, OutputError, SettingError
from edgebgs.evaluation.fingerprint import fingerprint
from edgebgs.evaluation.footage import Footage, demo_footage, find_footage
from edgebgs.evaluation.parity import Budget, Parity, measure_parity
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.export.graphs import fp16_from_fp32, onnx_from_torch
from edgebgs.export.origins import OWN, OnnxOrigin, open_origin
from edgebgs.export.tensorrt_rules import broken_rules
from edgebgs.models.checkpoint import Model, save_checkpoint
from edgebgs.models.engine import TorchEngine
from edgebgs.runtime.files import staged
from edgebgs.runtime.inference.bundle import (
    CHECKPOINT,
    FP32_GRAPH,
    MANIFEST,
    Bundle,
    EngineName,
    Precision,
    Target,
    open_bundle,
)
from edgebgs.runtime.inference.engines import ENGINES, Engine, is_usable, load_engine, open_engine
from edgebgs.runtime.inference.self_test import answer_of, sample_logits, sizes_answered
from edgebgs.runtime.pixels import Array, Size

_PRUNING_SAMPLES = 400
_Quantiser = Callable[[bytes, Sequence[Array], Sequence[str]], dict[str, bytes]]
_TARGETS: dict[Target, tuple[_Quantiser, tuple[EngineName, ...]]] = {
    "onnx": (int8_for_onnxruntime, ("onnxruntime",)),
    "openvino": (int8_for_openvino, ("openvino",)),
    # Never OpenVINO, which miscomputes this graph without a word.
    "tensorrt": (int8_for_tensorrt, ("tensorrt", "onnxruntime")),
}


@dataclass
class Export:
    folder: Path
    parity: Parity
    fp32_bytes: int
    exported_bytes: int
    float_layers: list[str] = field(default_factory=list)
    pruning: Parity | None = None
    """The pruned network against the unpruned one."""


def export(
    model: str | Path | nn.Module,
    target: Target,
    output: str | Path | None = None,
    *,
    precision: Precision | None = None,
    calibration: Sequence[str | Path] = (),
    size: Size | None = None,
    recipe: str | Path | None = None,
    network: str | None = None,
    background: str | None = None,
    prune: float = 0.0,
    prune_steps: int = 1500,
    prune_agreement: float = 0.97,
    threads: int | None = None,
    overwrite: bool = False,
    progress: Progress = quietly,
) -> Export:
    """Write a bundle that has passed parity, or raise and write nothing. docs/export.md explains each argument."""
    precision = precision or ("int8" if calibration else "fp16" if target == "tensorrt" else "fp32")
    if target not in _TARGETS or precision not in ("fp32", "fp16", "int8"):
        raise SettingError(f"Choose a target from {', '.join(_TARGETS)} and a precision from fp32, fp16 and int8.")
    origin = open_origin(model, Path(recipe) if recipe else None, network, size)
    origin = replace(origin, recipe=replace(origin.recipe, background=background or origin.recipe.background))
    if not 0 <= prune < 1 or (prune and isinstance(origin, OnnxOrigin)):
        raise SettingError("Pruning takes a ratio from 0 up to 1, and a PyTorch network rather than an ONNX file.")
    if not calibration and (prune or origin.recipe.per_scene):
        need = "Pruning learns from" if prune else "A model trained on one scene can be checked only on"
        raise SettingError(f"{need} real footage. Give some with --calibration.")
    name = type(model).__name__.lower() if isinstance(model, nn.Module) else Path(model).stem
    if isinstance(origin, Model) and origin.architecture != OWN:
        name = origin.architecture
    folder = Path(output or f"{name}-{target}-{precision}")
    _check_destination(folder, overwrite)
    footage = [clip for place in calibration for clip in find_footage(place)]

    with staged(folder) as draft:
        builder = Builder(Bundle(draft, name, target, origin.recipe), origin, threads, progress)
        pruning = builder.prune(footage, prune, prune_steps, prune_agreement) if prune else None
        parity, float_layers = builder.add(target, precision, footage)
        builder.finish()
        exported_bytes = sum((draft / file).stat().st_size for file in builder.bundle.graphs[0].files)
    return Export(folder, parity, builder.original_bytes, exported_bytes, float_layers, pruning)


def _check_destination(folder: Path, overwrite: bool) -> None:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    if not (folder / MANIFEST).is_file():
        raise OutputError(f"{folder} exists and is not a bundle. Name a new folder with -o.")
    if not overwrite:
        raise OutputError(f"{folder} already holds a bundle. Name a new folder with -o, or give --overwrite.")
    strangers = {path.name for path in folder.iterdir()} - {MANIFEST, *open_bundle(folder, check=False).hashes}
    if strangers:
        raise OutputError(f"{folder} also holds {min(strangers)}, which replacing it would lose. Move that out first.")


class Builder:
    """Adds graphs to a bundle, each only after it has passed parity."""

    def __init__(self, bundle: Bundle, origin: Model | OnnxOrigin, threads: int | None, progress: Progress) -> None:
        self.bundle, self._threads, self._progress = bundle, threads, progress
        self._survey: Survey | None = None
        self._begin(origin)
        self.original_bytes = len(self._graph)

    def _begin(self, origin: Model | OnnxOrigin) -> None:
        self._origin = origin
        self._reference: Engine = origin if isinstance(origin, OnnxOrigin) else TorchEngine(origin, self._threads)
        self._graph = origin.wrapped() if isinstance(origin, OnnxOrigin) else onnx_from_torch(origin)
        self.bundle.add_graph({FP32_GRAPH: self._graph}, "fp32", ENGINES)

    def prune(self, footage: Sequence[Footage], ratio: float, steps: int, agreement: float) -> Parity:
        from edgebgs.export.pruning import prune

        assert isinstance(self._origin, Model)
        surveyed, unpruned = self._surveyed(footage, _PRUNING_SAMPLES), self._reference
        self._begin(prune(self._origin, ratio, surveyed.samples, steps, self._progress))
        parity = measure_parity(unpruned, self._reference, [surveyed.held_out], Budget(agreement), self._progress)
        self.bundle.report["pruning"] = {"ratio": ratio, "steps": steps, **parity.to_dict()}
        return require(parity, "The pruned network", "Prune less, or recover for more steps or on more footage. ")

    def add(self, target: Target, precision: Precision, footage: Sequence[Footage]) -> tuple[Parity, list[str]]:
        """Return the parity result, and the layers that INT8 left in float."""
        quantise, engines = _TARGETS[target]
        engine = next(name for name in engines if is_usable(name))
        surveyed = self._surveyed(footage, SAMPLES) if footage or precision == "int8" else None
        # The demo's other seed is a scene of its own, so all of it is held out.
        held_out = surveyed.held_out if surveyed and footage else demo_footage(seed=1)

        def measure(files: dict[str, bytes]) -> Parity:
            if files:
                self.bundle.add_graph(files, precision, engines if precision == "int8" else ENGINES)
            if target == "tensorrt" and (broken := broken_rules(self.bundle.read(self.bundle.graphs[0].files[0]))):
                raise ModelError(f"TensorRT would refuse this network: {'; '.join(broken[:3])}. Change those layers.")
            exported = open_engine(self.bundle, engine, self.bundle.graph_for(engine, precision), self._threads)
            return measure_parity(self._reference, exported, [held_out], None, self._progress)

        float_layers: list[str] = []
        if surveyed and precision == "int8":
            samples = surveyed.samples[:: max(1, len(surveyed.samples) // SAMPLES)]
            parity, float_layers = pass_gate(
                lambda kept: measure(quantise(self._graph, samples, kept)), self._graph, samples
            )
        else:
            files = {"fp16.onnx": fp16_from_fp32(self._graph)} if precision == "fp16" else {}
            parity = require(measure(files), f"The {precision.upper()} model")
        result = {**parity.to_dict(), "footage": "user's" if footage else "demo", "float_layers": float_layers}
        self.bundle.report.setdefault("parity", []).append(result)
        return parity, float_layers

    def finish(self, half: bool = False) -> None:
        """`half` stores the checkpoint's kernels in 16 bits."""
        if isinstance(self._origin, Model) and self._origin.architecture != OWN:
            save_checkpoint(self._origin, self.bundle.folder / CHECKPOINT, half)
            self.bundle.write(CHECKPOINT, (self.bundle.folder / CHECKPOINT).read_bytes())
        self._record_answers()
        self.bundle.report["fingerprint"] = fingerprint(self._reference)
        libraries = ("torch", "onnx", "onnxruntime", "openvino", "nncf")
        self.bundle.report["versions"] = {"edgebgs": __version__} | {name: version(name) for name in libraries}
        self.bundle.save_manifest()

    def _record_answers(self) -> None:
        recipe = self.bundle.recipe
        exact = sample_logits(self._reference.bind, recipe, (recipe.width, recipe.height))
        for index, graph in enumerate(self.bundle.graphs):
            engine = open_engine(self.bundle, graph.engines[-1], graph, self._threads)
            samples = [sample_logits(engine.bind, recipe, size) for size in sizes_answered(recipe)]
            self.bundle.graphs[index] = replace(graph, answer=answer_of(samples, exact))

    def _surveyed(self, footage: Sequence[Footage], count: int) -> Survey:
        if self._survey is None:
            engine = load_engine(self.bundle, "openvino", self._threads, "fp32")
            self._survey = survey(engine, footage or [demo_footage()], count, self._progress)
        return self._survey
