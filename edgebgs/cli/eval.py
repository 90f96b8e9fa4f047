"""`edgebgs eval`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

import click
from click.core import ParameterSource

from edgebgs.cli import options
from edgebgs.cli.console import print_json, print_table, progress
from edgebgs.errors import DatasetError, SettingError
from edgebgs.evaluation.baselines import BASELINES
from edgebgs.evaluation.scenes import Scene, find_scenes
from edgebgs.evaluation.scoring import score_scene
from edgebgs.evaluation.visits import VisitCounts, score_visits
from edgebgs.runtime.inference.bundle import CHECKPOINT, MANIFEST, open_bundle
from edgebgs.runtime.inference.engines import Engine, load_engine
from edgebgs.runtime.subtractor import Subtractor

_HEADINGS = {"f_measure": "F", "fpr": "FPR", "fnr": "FNR", "pwc": "PWC"}


@click.command("eval")
@click.argument("datasets", metavar="DATASET...", type=options.PATH, nargs=-1, required=True)
@click.option("--model", default="nano", help="A shipped model's name, a bundle, or a checkpoint (run in PyTorch).")
@click.option("--baseline", type=click.Choice(list(BASELINES), False), help="Score a classical method instead.")
@click.option(
    "--leave-out", type=options.COUNT, metavar="N", help="Do not count the frames that `train --frames N` uses."
)
@click.option("--events", is_flag=True, help="Score the events, by the visit measure, instead of the masks.")
@options.engine
@options.threads
@options.background
@options.as_json
def command(
    datasets: tuple[Path, ...],
    model: str,
    baseline: str | None,
    leave_out: int | None,
    events: bool,
    engine: str,
    threads: int | None,
    background: str | None,
    as_json: bool,
) -> None:
    """Score a model on labelled video.

    A DATASET is one scene (input/ beside groundtruth/) or a tree of them.
    """
    if baseline and click.get_current_context().get_parameter_source("model") != ParameterSource.DEFAULT:
        raise SettingError("Give --model or --baseline, not both.")
    scenes = [_without(scene, leave_out or 0) for scene in find_scenes(*datasets)]
    loaded = None if baseline else _load(model, engine, threads)
    new_method = partial(Subtractor, loaded, background=background) if loaded else BASELINES[str(baseline)]
    if events:
        counts = {scene.name: score_visits(scene, new_method, progress) for scene in scenes}
        results = {name: one.metrics() for name, one in counts.items()}
        label, summary = "total", sum(counts.values(), VisitCounts()).metrics()
    else:
        methods = (new_method() for _ in scenes)
        results = {
            scene.name: score_scene(
                scene, method.apply if isinstance(method, Subtractor) else method, progress
            ).metrics()
            for scene, method in zip(scenes, methods, strict=True)
        }
        label, summary = "mean", {key: fmean(one[key] for one in results.values()) for key in results[scenes[0].name]}
    if as_json:
        ran = {"engine": loaded.name, "precision": loaded.precision} if loaded else {}
        print_json({"method": baseline or model, **ran, label: summary, "scenes": results})
    else:
        rows = [
            [name, *(f"{value:.4f}" if isinstance(value, float) else str(value) for value in row.values())]
            for name, row in (*results.items(), (label, summary))
        ]
        print_table([["scene", *(_HEADINGS.get(key, key) for key in summary)], *rows])


def _without(scene: Scene, count: int) -> Scene:
    if count >= len(scene.masks):
        raise DatasetError(f"{scene.name} has only {len(scene.masks)} labelled frames. Leave out fewer.")
    trained = set(scene.spread(count))
    return replace(scene, masks={number: path for number, path in scene.masks.items() if number not in trained})


def _load(model: str, engine: str, threads: int | None) -> Engine:
    training_run = Path(model, CHECKPOINT).is_file() and not Path(model, MANIFEST).exists()
    if not (model.endswith(".safetensors") or model == "st-unet" or training_run):
        return load_engine(open_bundle(model), engine, threads)
    if engine != "auto":
        raise SettingError(f"A checkpoint runs in PyTorch, not in {engine}. Export it first, or leave out --engine.")
    from edgebgs.models.checkpoint import find_checkpoint, load_checkpoint
    from edgebgs.models.engine import TorchEngine

    return TorchEngine(load_checkpoint(find_checkpoint(model)), threads)
