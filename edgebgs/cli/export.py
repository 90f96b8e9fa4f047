"""`edgebgs export`."""

import os
from typing import Any

import click

from edgebgs.cli import options
from edgebgs.cli.console import print_json, print_table, say
from edgebgs.cli.parity import FRACTION, budget_options, describe_kernels, progress_or_lines
from edgebgs.runtime.inference.bundle import PRECISIONS, TARGETS

_GAIN = 1.05

network = click.option(
    "--network", metavar="MODULE:CLASS[(...)]", help="For your own weights: the code to import and call."
)
trust = click.option("--trust", is_flag=True, help="Load a .pt2 file or a pickled module, although that runs code.")


@click.command("export")
@click.argument("model", default="nano")
@click.option("--target", type=click.Choice(TARGETS, False), required=True, help="The engine that the bundle is for.")
@click.option(
    "--precision",
    type=click.Choice(PRECISIONS, False),
    help="[default: int8 with --calibration, else fp16 for TensorRT and fp32 for the rest]",
)
@click.option(
    "--calibration", multiple=True, metavar="SOURCE", help="Footage to calibrate and check on, or an .npz of inputs."
)
@click.option("--float-io", is_flag=True, help="Make the graphs take and give plain float32 NCHW.")
@budget_options
@click.option("--keep-failed", is_flag=True, help="Keep a bundle that fails parity, as DIR-failed.")
@click.option(
    "--prune",
    type=click.FloatRange(0, 1, max_open=True),
    default=0.0,
    metavar="RATIO",
    help="Share of channels to remove.",
)
@click.option("--prune-steps", type=options.COUNT, default=1500, help="Steps of recovery after pruning.")
@click.option(
    "--prune-agreement", type=FRACTION, default=0.97, help="Without labels: least mask F against the unpruned network."
)
@click.option("--prune-f-loss", type=FRACTION, default=0.01, help="With labels: most F that pruning may lose.")
@click.option("--size", type=options.SIZE, help="Stretch every frame to this working size.")
@click.option("--recipe", type=options.PATH, help="For your own network: the TOML file that describes it.")
@network
@trust
@options.background
@options.threads
@click.option(
    "-o", "--output", type=options.PATH, metavar="DIR", help="The bundle.  [default: ./MODEL-TARGET-PRECISION]"
)
@options.overwrite
@options.as_json
def command(as_json: bool, **settings: Any) -> None:
    """Make a bundle for a device, and prove that it agrees with PyTorch.

    MODEL is a shipped model's name, a checkpoint, a bundle, or your own network: weights, a .pt2 or an ONNX file.
    """
    # PyTorch maps each large activation afresh, and with small pages spends a tenth of its time on faults.
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
    from edgebgs.export import export

    if not settings["calibration"]:
        say("No --calibration was given, so the drawn demo scene stands in for your footage.")
    result = export(**settings, progress=progress_or_lines)
    parity, pruning = result.parity, result.pruning
    before_fps = (pruning or parity).reference_fps
    if as_json:
        print_json(
            {
                "bundle": str(result.folder),
                "bytes": result.exported_bytes,
                "float_layers": result.float_layers,
                "pruning": pruning and pruning.to_dict(),
                **parity.to_dict(),
            }
        )
    else:
        rows = [
            ["", "size, MB", "network FPS", "mask F"],
            [f"before: {parity.reference}", f"{result.fp32_bytes / 1e6:.2f}", f"{before_fps:.1f}", ""],
        ]
        if pruning:
            rows.append([f"pruned: {parity.reference}", "", f"{pruning.exported_fps:.1f}", f"{pruning.mask_f:.4f}"])
        rows.append(
            [
                f"after: {parity.engine} {parity.precision}",
                f"{result.exported_bytes / 1e6:.2f}",
                f"{parity.exported_fps:.1f}",
                f"{parity.mask_f:.4f}",
            ]
        )
        print_table(rows)
    say(f"Passed parity on {parity.frames} frames. {describe_kernels(parity)}")
    if result.float_layers:
        say(f"Left in FP32, to stay within budget: {', '.join(result.float_layers)}.")
    if settings["target"] == "tensorrt" and parity.engine != "tensorrt":
        say("TensorRT cannot run here, so ONNX Runtime checked the graph, and its FPS says nothing of the GPU's.")
        say("The engine will be built on the device at first use. Run `edgebgs parity` on the bundle there.")
    elif parity.exported_fps < _GAIN * before_fps:
        say("No gain in speed on this machine.")
    if pruning and pruning.exported_fps < _GAIN * pruning.reference_fps:
        say("Pruning itself gave no gain in speed on this machine.")
    say(f"Wrote {result.folder.absolute()}")
