"""`edgebgs recipe`."""

from pathlib import Path

import click

from edgebgs.cli import options
from edgebgs.cli.console import say
from edgebgs.cli.export import network, trust
from edgebgs.cli.outputs import check_free
from edgebgs.runtime.files import staged, writing
from edgebgs.service.outputs import Inputs


@click.command("recipe")
@click.argument("model", type=options.PATH)
@network
@trust
@click.option("-o", "--output", type=options.PATH, metavar="FILE", help="Write it here.  [default: standard output]")
@options.overwrite
def command(model: Path, network: str | None, trust: bool, output: Path | None, overwrite: bool) -> None:
    """Draft a recipe for your own network, from what it takes and gives.

    MODEL is an ONNX file, a torch.export program, or weights with --network.
    """
    from edgebgs.export.draft import draft_recipe

    if output:
        check_free(output, overwrite, Inputs([model]))
    text = draft_recipe(model, network, trust)
    if output:
        with staged(output) as draft, writing(output):
            draft.write_text(text, encoding="utf-8")
        say(f"Wrote {output.absolute()}. Check each line marked GUESS.")
    else:
        say(text.rstrip(), err=False)
