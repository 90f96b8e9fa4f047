"""`edgebgs adapt`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from edgebgs.cli import options
from edgebgs.cli.console import print_json, print_table, progress, say
from edgebgs.errors import SettingError


@click.command("adapt")
@click.argument("sources", metavar="SOURCE...", nargs=-1)
@click.option("-o", "--output", type=options.PATH, required=True, metavar="DIR", help="The bundle, or the drafts.")
@click.option("--model", default="nano", help="What to start from: a shipped model's name, a bundle or a checkpoint.")
@click.option("--quiet", multiple=True, metavar="SOURCE", help="Footage that is known to hold no foreground.")
@click.option(
    "--draft", type=options.COUNT, metavar="N", help="Only write the N most useful frames, with masks to correct."
)
@click.option(
    "--target",
    type=click.Choice(["onnx", "openvino", "tensorrt"], False),
    default="openvino",
    help="The engine that the bundle is for.",
)
@click.option("--steps", type=options.COUNT, default=600, help="Steps of tuning.")
@options.threads
@options.overwrite
@options.as_json
def command(
    sources: tuple[str, ...],
    output: Path,
    model: str,
    draft: int | None,
    threads: int | None,
    as_json: bool,
    **rest: Any,
) -> None:
    """Tune a model to one camera, and write a checked INT8 bundle.

    A SOURCE is a video or a folder of frames, a scene with a few painted masks, or a folder of corrected drafts.
    """
    if draft and rest["quiet"]:
        raise SettingError("Quiet footage needs no masks. Leave --quiet out until the drafts are corrected.")
    from edgebgs.adaptation import adapt, write_drafts

    if draft:
        masks = write_drafts(sources, output, draft, model=model, threads=threads, progress=progress)
        if as_json:
            print_json({"masks": list(map(str, masks))})
        say(f"Wrote {len(masks)} frames and their masks to {output.absolute()}.")
        # The model is repeated, since the result keeps the terms of the one that it starts from.
        then = shlex.join(["edgebgs", "adapt", str(output), "--model", model, "--target", rest["target"]])
        say(f"Correct those in groundtruth/, with foreground in white, and run: {then} -o BUNDLE")
        return
    result = adapt(sources, output, model=model, threads=threads, progress=progress, **rest)
    if as_json:
        print_json({"bundle": str(result.folder), "checks": [asdict(check) for check in result.checks]})
    else:
        rows = [[check.name, f"{check.before:.3f}", f"{check.after:.3f}"] for check in result.checks]
        print_table([["score, on frames set aside", "before", "after"], *rows])
    say(f"Wrote {result.folder.absolute()}. Use it with --model.")
