"""`export`: build a bundle under a temporary name, check it against its origin, and only then hand it over."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path

import numpy as np
from torch import nn

from edgebgs import __version__
from edgebgs.calibration.fp16 import fp16_from_fp32, overflowing
from edgebgs.calibration.gate import pass_gate
from edgebgs.calibration.int8 import int8_for_onnxruntime, int8_for_openvino, int8_for_tensorrt
from edgebgs.calibration.sampling import SAMPLES, Survey, survey
from edgebgs.calibration.sensitivity import peaks, rank_by_sensitivity
from edgebgs.calibration.torch_reference import torch_engine
from edgebgs.errors import ModelError, OutputError, ParityError, SettingError
from edgebgs.evaluation.fingerprint import fingerprint
from edgebgs.evaluation.footage import Material, demo_footage, find_material
from edgebgs.evaluation.machine import describe_machine
from edgebgs.evaluation.parity import BUDGETS, Budget, Parity, measure_parity
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.evaluation.reference import Reference
from edgebgs.evaluation.tensors import Tensors
from edgebgs.export.graphs import onnx_from_torch
from edgebgs.export.onnx_origin import OnnxOrigin
from edgebgs.export.origins import CREDITS, OWN, Origin, bundle_at, credits_of, open_origin
from edgebgs.export.readme import readme
from edgebgs.export.tensorrt_rules import broken_rules
from edgebgs.models.checkpoint import Model, save_checkpoint
from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.inference.bundle import (
    CHECKPOINT,
    EMPTY_PICTURE,
    FP32_GRAPH,
    MANIFEST,
    PRECISIONS,
    README,
    TARGETS,
    Bundle,
    EngineName,
    Precision,
    Target,
    open_bundle,
)
from edgebgs.runtime.inference.engines import ENGINES, Engine, is_usable, open_engine
from edgebgs.runtime.inference.self_test import answer_of, sample_logits, sizes_answered
from edgebgs.runtime.pixels import Array, Size
from edgebgs.runtime.sources.address import scrub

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
    trust: bool = False,
    background: str | None = None,
    float_io: bool = False,
    min_mask_f: float | None = None,
    max_error: float | None = None,
    max_f_loss: float | None = None,
    prune: float = 0.0,
    prune_steps: int = 1500,
    prune_agreement: float = 0.97,
    prune_f_loss: float = 0.01,
    keep_failed: bool = False,
    threads: int | None = None,
    overwrite: bool = False,
    progress: Progress = quietly,
) -> Export:
    """Write a bundle that has passed parity, or raise and leave `output` alone. See docs/export.md."""
    command = _command(dict(locals()))
    precision = precision or ("int8" if calibration else "fp16" if target == "tensorrt" else "fp32")
    if target not in TARGETS or precision not in PRECISIONS:
        raise SettingError(f"Choose a target from {', '.join(TARGETS)} and a precision from {', '.join(PRECISIONS)}.")
    budget = BUDGETS[precision].but(min_mask_f, max_error, max_f_loss)
    pruning_budget = Budget(prune_agreement, f_loss=prune_f_loss, labels_first=True)
    material = find_material([calibration] if isinstance(calibration, str | Path) else calibration)
    tensors = next((item for item in material if isinstance(item, Tensors)), None)
    origin = open_origin(model, Path(recipe) if recipe else None, network, size, trust, tensors)
    origin = replace(origin, recipe=replace(origin.recipe, background=background or origin.recipe.background))
    if not 0 <= prune < 1 or (prune and (isinstance(origin, OnnxOrigin) or str(model).lower().endswith(".pt2"))):
        raise SettingError("Pruning takes a ratio from 0 up to 1, and a PyTorch module rather than a fixed graph.")
    if origin.recipe.takes_tensors and not tensors:
        raise SettingError("This model takes tensors that your own code makes. Calibrate it on an .npz file of them.")
    if not material and (prune or origin.recipe.per_scene):
        need = "Pruning learns from" if prune else "A model made for one scene can be checked only on"
        raise SettingError(f"{need} real footage. Give some with --calibration.")

    earlier = bundle_at(model)
    name = _name(model, origin, earlier)
    folder = Path(output or f"{name}-{target}-{precision}")
    failed = folder.resolve().with_name(f"{folder.resolve().name}-failed")
    check_destination(folder, overwrite)
    if keep_failed or prune:
        check_destination(failed, overwrite=(failed / MANIFEST).is_file() and bool(open_bundle(failed, False).failure))
    float_io = float_io or origin.recipe.takes_tensors
    with staged(folder) as draft:
        fed = replace(origin.recipe, patch=1) if float_io else origin.recipe
        builder = Builder(Bundle(draft, name, target, fed, float_io=float_io), origin, threads, progress)
        builder.bundle.report["command"] = command
        ours = isinstance(origin, Model) and origin.architecture != OWN
        if ours and not isinstance(model, nn.Module) and (text := credits_of(model)):
            builder.bundle.write(CREDITS, text)
        if earlier and "pruning" in earlier.report:
            builder.bundle.report["pruning"] = earlier.report["pruning"]
        pruning = None
        try:
            pruning = builder.prune(material, prune, prune_steps, pruning_budget) if prune else None
            parity, float_layers = builder.add(target, precision, material, budget)
        except ParityError as error:
            if not (keep_failed or pruning):
                raise ParityError(f"{error} No bundle was written.") from None
            builder.bundle.failure = str(error)
            builder.finish()
            with staged(failed) as kept, writing(failed):
                draft.rename(kept)
            again = ", and to be exported again with no second pruning" if pruning else ""
            raise ParityError(f"{error} It is kept in {failed}, for `edgebgs parity --report`{again}.") from None
        builder.finish()
        exported_bytes = sum((draft / file).stat().st_size for file in builder.bundle.graphs[0].files)
    return Export(folder, parity, builder.original_bytes, exported_bytes, float_layers, pruning)


def _name(model: str | Path | nn.Module, origin: Origin, earlier: Bundle | None) -> str:
    if isinstance(origin, Model) and origin.architecture != OWN:
        return origin.architecture
    if isinstance(model, nn.Module):
        return type(model).__name__.lower()
    return Path(earlier.model).name if earlier else Path(model).stem


def _command(arguments: dict[str, object]) -> str:
    """The command that would make the same bundle. Others will read it, so an absolute path is cut to its name."""

    def word(value: object) -> str:
        if isinstance(value, nn.Module):
            return f"<{type(value).__name__}>"
        return Path(value).name if isinstance(value, str | Path) and Path(value).is_absolute() else scrub(str(value))

    words = ["edgebgs", "export", word(arguments["model"]), "--target", word(arguments["target"])]
    for name, default in (export.__kwdefaults__ or {}).items():
        value, flag = arguments[name], f"--{name.replace('_', '-')}"
        if value == default or name in ("progress", "overwrite"):
            continue
        if name == "size" and isinstance(value, Sequence):
            value = "x".join(map(str, value))
        for one in value if isinstance(value, list | tuple) else [value]:
            words += [flag] if one is True else [flag, word(one)]
    return shlex.join(words)


def check_destination(folder: Path, overwrite: bool) -> None:
    """Refuse a place where writing a bundle would lose something."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    if not (folder / MANIFEST).is_file():
        raise OutputError(f"{folder} exists and is not a bundle. Name a new folder with -o.")
    if not overwrite:
        raise OutputError(f"{folder} already holds a bundle. Name a new folder with -o, or give --overwrite.")
    bundle = open_bundle(folder, check=False)
    generated = [README] if "cpu" in bundle.report else []  # one beside a version 1 bundle is the user's
    strangers = {path.name for path in folder.iterdir()} - {MANIFEST, *generated, *bundle.hashes}
    if strangers:
        raise OutputError(f"{folder} also holds {min(strangers)}, which replacing it would lose. Move that out first.")


class Builder:
    """Adds graphs to a bundle, and raises if one fails parity."""

    def __init__(self, bundle: Bundle, origin: Origin, threads: int | None, progress: Progress) -> None:
        self.bundle, self._threads, self._progress = bundle, threads, progress
        self._trained_recipe = origin.recipe
        self._survey: Survey | None = None
        self._reference: Reference | None = None
        self._begin(replace(origin, recipe=bundle.recipe))
        self.original_bytes = len(self._graph)

    def _begin(self, origin: Origin) -> None:
        self._origin = origin
        for _ in self._progress([None], "converting to ONNX", None):
            if isinstance(origin, OnnxOrigin):
                self._engine: Engine = replace(origin, threads=self._threads)
                self._graph = origin.wrapped(self.bundle.float_io)
            else:
                self._engine = torch_engine(origin, self._threads)
                self._graph = onnx_from_torch(origin, self.bundle.float_io)
        self.bundle.add_graph({FP32_GRAPH: self._graph}, "fp32", ENGINES)

    def prune(self, footage: Sequence[Material], ratio: float, steps: int, budget: Budget) -> Parity:
        from edgebgs.export.pruning import prune

        assert isinstance(self._origin, Model)
        surveyed = self._surveyed(footage, _PRUNING_SAMPLES)
        unpruned = Reference(self._engine, [surveyed.held_out])
        self._begin(prune(self._origin, ratio, surveyed.samples, steps, self._progress))
        self._reference = Reference(self._engine, [surveyed.held_out], keep=True)
        parity = measure_parity(unpruned, self._reference, budget, self._progress)
        self.bundle.report["pruning"] = {"ratio": ratio, "steps": steps, **parity.to_dict()}
        _require(parity, "The pruned network", " Prune less, or recover for more steps or on more footage.")
        return parity

    def add(
        self, target: Target, precision: Precision, footage: Sequence[Material], budget: Budget | None = None
    ) -> tuple[Parity, list[str]]:
        """Return the parity result, and the layers that were left in FP32."""
        quantise, engines = _TARGETS[target]
        engine = next(name for name in engines if is_usable(name))
        surveyed = self._surveyed(footage, SAMPLES) if footage or precision != "fp32" else None
        # The demo's other seed is a scene of its own, so all of it is held out.
        held_out = surveyed.held_out if surveyed and footage else demo_footage(seed=1)
        reference = self._reference = self._reference or Reference(self._engine, [held_out], keep=True)
        samples = surveyed.samples[:: max(1, len(surveyed.samples) // SAMPLES)] if surveyed else []
        too_large = overflowing(self._graph, peaks(self._graph, samples, self._threads)) if precision == "fp16" else []

        def attempt(in_float: Sequence[str]) -> Parity:
            if precision == "fp16":
                self.bundle.add_graph(
                    {"fp16.onnx": fp16_from_fp32(self._graph, {*too_large, *in_float})}, "fp16", ENGINES
                )
            elif precision == "int8":
                fed = [sample.astype(np.float32) for sample in samples] if self.bundle.float_io else samples
                for _ in self._progress([None], f"calibrating on {len(fed)} samples", None):
                    self.bundle.add_graph(quantise(self._graph, fed, in_float), "int8", engines)
            graph = self.bundle.graph_for(engine, precision)
            if target == "tensorrt" and (broken := broken_rules(self.bundle.read(graph.files[0]))):
                raise ModelError(f"TensorRT would refuse this network: {'; '.join(broken[:3])}. Change those layers.")
            exported = open_engine(self.bundle, engine, graph, self._threads)
            return measure_parity(reference, exported, budget or BUDGETS[precision], self._progress)

        def rank() -> list[str]:
            if precision == "fp32":
                return []
            return list(rank_by_sensitivity(self._graph, samples, precision, self._threads, self._progress))

        parity, sensitive = pass_gate(attempt, rank)
        float_layers = list(dict.fromkeys([*too_large, *sensitive]))
        self.bundle.report.setdefault("parity", []).append({**parity.to_dict(), "float_layers": float_layers})
        what = f"he {precision.upper()} model"
        if sensitive:
            remedy = " Calibrate on more typical footage, use more bits, or set a wider budget."
            _require(parity, f"Even with its most sensitive layers in float ({', '.join(sensitive)}), t{what}", remedy)
        _require(parity, f"T{what}")
        return parity, float_layers

    def finish(self, half: bool = False) -> None:
        """`half` stores the checkpoint's kernels in 16 bits."""
        bundle = self.bundle
        if isinstance(self._origin, Model) and self._origin.architecture != OWN:
            save_checkpoint(replace(self._origin, recipe=self._trained_recipe), bundle.folder / CHECKPOINT, half)
            bundle.write(CHECKPOINT, (bundle.folder / CHECKPOINT).read_bytes())
        if bundle.recipe.empty_png:
            bundle.write(EMPTY_PICTURE, bundle.recipe.empty_png)
        if not (bundle.failure or bundle.recipe.takes_tensors):  # neither of these is ever run
            self._record_answers()
        bundle.report["fingerprint"] = fingerprint(self._engine)
        bundle.report["cpu"] = describe_machine()["cpu"]
        libraries = ("torch", "onnx", "onnxruntime", "openvino", "nncf")
        bundle.report["versions"] = {"edgebgs": __version__} | {name: version(name) for name in libraries}
        bundle.save_manifest()
        with writing(bundle.folder):  # it has no hash, so that a bundle still runs if someone adds to it
            (bundle.folder / README).write_bytes(readme(bundle).encode(errors="replace"))

    def _record_answers(self) -> None:
        recipe = self.bundle.recipe
        exact = sample_logits(self._engine.bind, recipe, (recipe.width, recipe.height))
        for index, graph in enumerate(self.bundle.graphs):
            engine = open_engine(self.bundle, graph.engines[-1], graph, self._threads)
            samples = [sample_logits(engine.bind, recipe, size) for size in sizes_answered(recipe)]
            self.bundle.graphs[index] = replace(graph, answer=answer_of(samples, exact))

    def _surveyed(self, footage: Sequence[Material], count: int) -> Survey:
        if self._survey is None:
            # A network bound for another engine may hold a step that OpenVINO lacks.
            name: EngineName = "openvino" if self.bundle.target == "openvino" else "onnxruntime"
            engine = open_engine(self.bundle, name, self.bundle.graph_for(name, "fp32"), self._threads)
            self._survey = survey(engine, footage or [demo_footage()], count, self._progress)
        return self._survey


def _require(parity: Parity, what: str, remedy: str = "") -> None:
    if not parity.passed:
        raise ParityError(f"{what} fails parity: {'; '.join(parity.failures)}.{remedy}")
