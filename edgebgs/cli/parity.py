"""`edgebgs parity`."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import cv2

from edgebgs.cli import options
from edgebgs.cli.console import Exit, print_json, print_table, progress, say
from edgebgs.cli.outputs import check_free, save_picture
from edgebgs.errors import EngineError, ParityError, SettingError
from edgebgs.evaluation import fingerprint
from edgebgs.evaluation.footage import Material, demo_footage, find_material
from edgebgs.evaluation.machine import describe_machine
from edgebgs.evaluation.parity import BUDGETS, Budget, Parity, measure_parity
from edgebgs.evaluation.parity_report import parity_report
from edgebgs.evaluation.progress import Item
from edgebgs.evaluation.reference import Reference
from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.inference.bundle import CHECKPOINT, FP32_GRAPH, MANIFEST, Bundle, Graph, open_bundle
from edgebgs.runtime.inference.engines import ENGINES, Engine, choices, is_installed, is_usable, open_engine
from edgebgs.runtime.inference.self_test import self_test
from edgebgs.runtime.inference.tensor import planes_of
from edgebgs.runtime.pixels import Array
from edgebgs.service.outputs import Inputs

_REPORT_EVERY_S = 15
FRACTION = click.FloatRange(0, 1)


def budget_options(function: Callable[..., Any]) -> Callable[..., Any]:
    for flag, text in (
        ("--max-f-loss", "most F to lose against labels."),
        ("--max-error", "largest error in probability."),
        ("--min-mask-f", "least mask F against the reference."),
    ):
        function = click.option(flag, type=FRACTION, metavar="X", help=f"Budget: the {text}")(function)
    return function


def progress_or_lines(items: Iterable[Item], title: str, total: int | None) -> Iterator[Item]:
    """A bar on a terminal. In a pipe or a log, a line for each stage and a few more while it lasts."""
    if sys.stderr and sys.stderr.isatty():
        yield from progress(items, title, total)
        return
    say(f"{title[0].upper()}{title[1:]}.")
    said_s = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - said_s > _REPORT_EVERY_S:
            say(f"  {done} of {total}" if total else f"  {done}")
            said_s = time.monotonic()
        yield item


@click.command("parity")
@click.argument("bundle")
@click.argument("source", required=False)
@options.engine
@options.device
@options.threads
@budget_options
@click.option("--worst", type=options.PATH, metavar="FILE", help="Save a picture of the frames that differ most.")
@click.option("--report", type=options.PATH, metavar="FILE.html", help="Save a page that shows where they differ.")
@options.overwrite
@options.as_json
def command(
    bundle: str,
    source: str | None,
    engine: str,
    device: str,
    threads: int | None,
    min_mask_f: float | None,
    max_error: float | None,
    max_f_loss: float | None,
    worst: Path | None,
    report: Path | None,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Check that a bundle gives PyTorch's masks on this machine.

    SOURCE is recorded video, a labelled scene or an .npz file of inputs; without one, the demo scene.
    Without torch, the reference is the bundle's FP32 graph. The budget is the one that it was exported with.
    """
    opened = open_bundle(bundle)
    if not source and opened.recipe.per_scene:
        raise SettingError("This model knows only the scene it was trained on. Give a SOURCE that shows that scene.")
    if worst and report and worst.resolve() == report.resolve():
        raise SettingError("--worst and --report name one file. Give each its own.")
    inputs = Inputs(
        [*map(Path, filter(None, [source])), *(opened.folder / name for name in (MANIFEST, *opened.hashes))]
    )
    for path in filter(None, (worst, report)):
        check_free(path, overwrite, inputs)
    material = find_material([source]) if source else [demo_footage(seed=1)]
    ranked = choices(opened, engine, None, device)
    name, graph = next((choice for choice in ranked if is_usable(choice[0])), ranked[0])
    exported = open_engine(opened, name, graph, threads, device)
    reference = Reference(_reference(opened, exported, threads), material)
    budget = _recorded_budget(opened, graph).but(min_mask_f, max_error, max_f_loss)
    parity = measure_parity(reference, exported, budget, progress_or_lines)
    parity = _with_self_test(parity, exported, graph, reference.latest)
    if as_json:
        print_json(parity.to_dict())
    else:
        _print_result(parity)
    if worst:
        save_picture(worst, cv2.vconcat([p for p in parity.worst_frames if p.shape == parity.worst_frames[0].shape]))
        say(f"Wrote {worst.absolute()}")
    if report:
        page = parity_report(opened.model, parity, describe_machine()["cpu"], _layers(opened, graph, material, threads))
        with staged(report) as draft, writing(report):
            draft.write_bytes(page.encode(errors="replace"))
        say(f"Wrote {report.absolute()}")
    if not parity.passed:
        say(f"Parity failed: {'; '.join(parity.failures)}.")
        sys.exit(Exit.CHECK_FAILED)


def _reference(bundle: Bundle, exported: Engine, threads: int | None) -> Engine:
    if CHECKPOINT in bundle.hashes and is_installed("torch") and is_installed("safetensors"):
        from edgebgs.calibration.torch_reference import torch_engine
        from edgebgs.models.checkpoint import load_checkpoint

        return torch_engine(replace(load_checkpoint(bundle.folder / CHECKPOINT), recipe=bundle.recipe), threads)
    # On a Jetson, ONNX Runtime may abort on import, so TensorRT is its own reference.
    name = "tensorrt" if exported.name == "tensorrt" else next(one for one in reversed(ENGINES) if is_usable(one))
    reference = open_engine(bundle, name, bundle.graph_for(name, "fp32"), threads)
    if not fingerprint.matches(reference, bundle.report.get("fingerprint")):
        raise ParityError(
            f"In {reference.name}, the FP32 graph does not give the scores recorded at export. Export it again."
        )
    return reference


def _recorded_budget(bundle: Bundle, graph: Graph) -> Budget:
    try:
        return next(Budget(**one["budget"]) for one in bundle.report["parity"] if one["precision"] == graph.precision)
    except (KeyError, TypeError, StopIteration):  # version 1 records none, and an FP32 graph may not have been gated
        return BUDGETS[graph.precision]


def _with_self_test(parity: Parity, engine: Engine, graph: Graph, array: Array) -> Parity:
    """Fail what `edgebgs run` would refuse or pass over."""
    _, height, width = planes_of(engine.recipe, array).shape
    try:
        if graph.answer:
            self_test(engine.bind, engine.recipe, graph.answer, (width, height))
    except EngineError:
        return replace(parity, passed=False, failures=[*parity.failures, f"{engine.name} fails the self-test"])
    return parity


def _layers(bundle: Bundle, graph: Graph, material: Sequence[Material], threads: int | None) -> dict[str, float] | None:
    if graph.precision == "fp32" or not (is_installed("onnx") and is_installed("onnxruntime")):
        return None
    from edgebgs.calibration.sampling import survey
    from edgebgs.calibration.sensitivity import rank_by_sensitivity

    engine = open_engine(bundle, "onnxruntime", bundle.graph_for("onnxruntime", "fp32"), threads)
    samples = survey(engine, material, 16, progress_or_lines).samples
    return rank_by_sensitivity(bundle.read(FP32_GRAPH), samples, graph.precision, threads, progress_or_lines)


def describe_kernels(parity: Parity) -> str:
    if parity.engine == "tensorrt":
        return f"The engine is strongly typed as {parity.precision}."
    if not parity.kernels:
        return "The device does not tell in which number types it ran."
    return f"Convolutions ran in: {', '.join(f'{kind} ({count})' for kind, count in parity.kernels.items())}."


def _print_result(parity: Parity) -> None:
    rows = [
        ["", parity.reference, f"{parity.engine} {parity.precision}"],
        ["network FPS", f"{parity.reference_fps:.1f}", f"{parity.exported_fps:.1f}"],
        ["largest probability error", "", f"{parity.max_abs_error:.2g}"],
        [f"mask F over {parity.frames} frames", "", f"{parity.mask_f:.4f}"],
    ]
    if parity.reference_f is not None:
        rows.append(["F against labels", f"{parity.reference_f:.4f}", f"{parity.exported_f:.4f}"])
    print_table(rows)
    say(f"{describe_kernels(parity)}{' Passed.' if parity.passed else ''}", err=False)
