"""`edgebgs info`."""

import click

from edgebgs.cli import options
from edgebgs.cli.console import print_json, say
from edgebgs.errors import EngineError, MissingExtraError
from edgebgs.evaluation.machine import describe_machine
from edgebgs.runtime.inference.bundle import CHECKPOINT, WEIGHTS, open_bundle, shipped_bundles
from edgebgs.runtime.inference.engines import ENGINES, devices


@click.command("info")
@options.as_json
def command(as_json: bool) -> None:
    """Show the engines, devices, CPU features and models at hand."""
    machine = describe_machine()
    engines: dict[str, list[str]] = {name: [] for name in ENGINES}
    problems = {}
    for engine in ENGINES:
        try:
            engines[engine] = devices(engine)
        except (EngineError, MissingExtraError) as error:
            problems[str(engine)] = str(error)
    models = {
        path.parent.name: ["checkpoint (export it to run it)"] for path in sorted(WEIGHTS.glob(f"*/{CHECKPOINT}"))
    }
    for name in shipped_bundles():
        models[name] = [f"{graph.precision} ({', '.join(graph.engines)})" for graph in open_bundle(name).graphs]
    if as_json:
        print_json({**machine, "engines": engines, "problems": problems, "models": models})
        return
    lines = {
        "cpu": f"{machine['cpu']}, {machine['cores']} cores",
        "features": " ".join(machine["features"]) or "none known",
        "versions": ", ".join(f"{name} {version}" for name, version in machine["versions"].items()),
        **{
            f"engine {name}": ", ".join(found) or problems.get(name, "not installed") for name, found in engines.items()
        },
        **{f"model {name}": "; ".join(forms) for name, forms in models.items()},
    }
    for name, text in lines.items():
        say(f"{name:<20}{text}", err=False)
