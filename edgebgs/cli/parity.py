"""`edgebgs parity`."""

import sys
from pathlib import Path

import click
import numpy as np

from edgebgs.cli import options
from edgebgs.cli.console import Exit, print_json, print_table, progress, say
from edgebgs.cli.outputs import check_free, save_picture
from edgebgs.errors import ParityError, SettingError
from edgebgs.evaluation import fingerprint
from edgebgs.evaluation.footage import demo_footage, find_footage
from edgebgs.evaluation.parity import Parity, measure_parity
from edgebgs.runtime.inference.bundle import CHECKPOINT, Bundle, open_bundle
from edgebgs.runtime.inference.engines import ENGINES, Engine, choices, is_installed, is_usable, open_engine


@click.command("parity")
@click.argument("bundle")
@click.argument("source", required=False)
@options.engine
@options.device
@options.threads
@click.option("--worst", type=options.PATH, metavar="FILE", help="Save a picture of the frames that differ most.")
@options.overwrite
@options.as_json
def command(
    bundle: str,
    source: str | None,
    engine: str,
    device: str,
    threads: int | None,
    worst: Path | None,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Check that a bundle gives PyTorch's masks on this machine.

    SOURCE is recorded video or a labelled scene; without one, the demo scene. Without
    torch, the reference is the bundle's FP32 graph.
    """
    opened = open_bundle(bundle)
    if not source and opened.recipe.per_scene:
        raise SettingError("This model knows only the scene it was trained on. Give a SOURCE that shows that scene.")
    if worst:
        check_free(worst, overwrite)
    footage = find_footage(source) if source else [demo_footage(seed=1)]
    ranked = choices(opened, engine, None, device)
    exported = open_engine(opened, *next((one for one in ranked if is_usable(one[0])), ranked[0]), threads, device)
    parity = measure_parity(_reference(opened, threads), exported, footage, None, progress)
    if as_json:
        print_json(parity.to_dict())
    else:
        _print_report(parity)
    if worst:
        save_picture(worst, np.vstack([p for p in parity.worst_frames if p.shape == parity.worst_frames[0].shape]))
        say(f"Wrote {worst.absolute()}")
    if not parity.passed:
        say(f"Parity failed: {'; '.join(parity.failures)}.")
        sys.exit(Exit.CHECK_FAILED)


def _reference(bundle: Bundle, threads: int | None) -> Engine:
    if CHECKPOINT in bundle.hashes and is_installed("torch") and is_installed("safetensors"):
        from edgebgs.models.checkpoint import load_checkpoint
        from edgebgs.models.engine import TorchEngine

        return TorchEngine(load_checkpoint(bundle.folder / CHECKPOINT), threads)
    name = next(name for name in reversed(ENGINES) if is_usable(name))
    reference = open_engine(bundle, name, bundle.graph_for(name, "fp32"), threads)
    if not fingerprint.matches(reference, bundle.report.get("fingerprint", [])):
        raise ParityError(
            f"In {reference.name}, the FP32 graph does not give the scores recorded at export. Export it again."
        )
    return reference


def describe_kernels(parity: Parity) -> str:
    if parity.engine == "tensorrt":
        return f"The engine is strongly typed as {parity.precision}."
    return f"Convolutions ran in: {', '.join(f'{kind} ({count})' for kind, count in parity.kernels.items())}."


def _print_report(parity: Parity) -> None:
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
