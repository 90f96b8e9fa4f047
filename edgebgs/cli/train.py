"""`edgebgs train`."""

import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from edgebgs.cli import options
from edgebgs.cli.console import Exit, progress, say, stop_on_signals
from edgebgs.errors import SettingError
from edgebgs.evaluation.scenes import find_scenes
from edgebgs.runtime.inference.bundle import CHECKPOINT
from edgebgs.runtime.pixels import Size

if TYPE_CHECKING:
    from edgebgs.models.checkpoint import Model
    from edgebgs.training.course import Course
    from edgebgs.training.material import Material

_LOG_EVERY_ROUNDS = 25
_PLACES = ("data", "cdnet", "davis", "coco", "empty")
_datasets = click.argument("datasets", metavar="DATASET...", type=options.PATH, nargs=-1, required=True)


@click.group("train")
def command() -> None:
    """Train a model. Run the same command again to resume."""


def _model_command(name: str, steps: int) -> Callable[[Callable[..., "tuple[Model, Course]"]], click.Command]:
    """Make a subcommand of a function that prepares a model and its course."""

    def decorate(prepare: Callable[..., "tuple[Model, Course]"]) -> click.Command:
        @command.command(name)
        @click.option(
            "-o", "--output", type=options.PATH, default=f"{name}-training", metavar="DIR", help="The run's folder."
        )
        @click.option("--steps", type=options.COUNT, default=steps)
        @click.option("--seed", type=click.IntRange(0, 2**31), default=0)
        @click.option("--device", type=click.Choice(["auto", "cpu", "cuda"], False), default="auto")
        @options.threads
        @wraps(prepare)
        def train(output: Path, device: str, threads: int | None, **settings: Any) -> None:
            import torch

            # Sample-making processes need cores of their own.
            torch.set_num_threads(threads or max(1, torch.get_num_threads() - settings.get("workers", 0)))
            if device == "auto":
                device = "cuda" if torch.cuda.is_available() else "cpu"
            _train(*prepare(**settings), output, device)

        return train

    return decorate


def _train(model: "Model", course: "Course", folder: Path, device: str) -> None:
    from tqdm import tqdm

    from edgebgs.training.loop import Trainer

    trainer = Trainer(model, course, folder, device)
    say(f"Training on {device} from step {trainer.step}: {course.settings}")
    bar = tqdm(total=course.steps, initial=trainer.step, unit="step", disable=None)
    with stop_on_signals() as stop, bar, closing(trainer.run()) as rounds:
        for number, loss in enumerate(rounds, 1):
            bar.set_postfix(loss=f"{loss:.4f}", refresh=False)
            bar.update(trainer.step - bar.n)
            if bar.disable and number % _LOG_EVERY_ROUNDS == 0:
                say(f"step {trainer.step} of {course.steps}, loss {loss:.4f}")
            if stop.is_set():
                break
    say(f"Wrote {(folder / CHECKPOINT).absolute()}")
    if not trainer.finished:
        say(f"Stopped at step {trainer.step}. Run the same command to resume.")
        sys.exit(Exit.INTERRUPTED)


def _sample_options(function: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--workers", type=click.IntRange(0), default=1, help="Processes that make samples."),
        click.option("--batch-size", type=options.COUNT, default=16),
        click.option(
            "--rate", type=click.FloatRange(0, 1, min_open=True), default=4e-3, help="The peak learning rate."
        ),
        click.option(
            "--slack", type=options.COUNT, default=150, help="Wrong pixels in a sample that the loss forgives."
        ),
        click.argument("data", type=options.PATH),
    ):
        function = option(function)
    return function


def _data_options(function: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--start", metavar="MODEL", help="Go on from a shipped model, a bundle or a checkpoint."),
        click.option(
            "--empty",
            type=options.PATH,
            multiple=True,
            help="A video with no foreground.  [default: DATA/footage/empty_*]",
        ),
        click.option("--coco", type=options.PATH, multiple=True, help="COCO.  [default: DATA/coco and DATA/coco-open]"),
        click.option("--davis", type=options.PATH, help="DAVIS 2016.  [default: DATA/davis, if it exists]"),
        click.option("--cdnet", type=options.PATH, help="Labelled scenes.  [default: DATA/cdnet]"),
    ):
        function = option(function)
    return function


def _folders_in(data: Path) -> dict[str, Path]:
    return {path.name.lower(): path for path in data.glob("*")}


def _first_model(architecture: str, start: str | None, seed: int) -> "Model":
    from edgebgs.models.checkpoint import find_checkpoint, load_checkpoint, new_model

    model = load_checkpoint(find_checkpoint(start)) if start else new_model(architecture, seed)
    if model.architecture != architecture:
        raise SettingError(f"{start} is a {model.architecture} network. Use `edgebgs train {model.architecture}`.")
    return model


def _all_material(
    data: Path, cdnet: Path | None, davis: Path | None, coco: Sequence[Path], empty: Sequence[Path]
) -> "Material":
    from edgebgs.training.material import load_material

    inside = _folders_in(data)
    say("Reading the training data.")
    return load_material(
        cdnet or inside.get("cdnet", data),
        davis or inside.get("davis"),
        coco or [inside[name] for name in ("coco", "coco-open") if name in inside],
        empty or sorted(data.glob("footage/empty_*")),
    )


def _sampled_course(model: "Model", material: "Material", **course: Any) -> "Course":
    from edgebgs.training.sampled import SampledCourse

    say(
        f"{len(material.scenes)} scenes, {len(material.empty_scenes)} empty clips, {len(material.photos)} photos, "
        f"{sum(map(len, material.cutouts.values()))} cut-outs."
    )
    return SampledCourse(material, model.recipe, **course)


@_model_command("nano", steps=50_000)
@_sample_options
@_data_options
def _nano(start: str | None, **settings: Any) -> "tuple[Model, Course]":
    """Our small model for unseen cameras. For one camera with few labels or none, use `edgebgs adapt`.

    DATA holds cdnet/, davis/, coco/, coco-open/ and footage/, or is itself one or more labelled scenes.
    """
    model = _first_model("nano", start, settings["seed"])
    material = _all_material(*(settings.pop(name) for name in _PLACES))
    return model, _sampled_course(model, material, **settings)


@_model_command("nano-open", steps=26_000)
@_sample_options
def _nano_open(data: Path, **settings: Any) -> "tuple[Model, Course]":
    """nano's network, from nothing but drawings and the photographs whose licences allow commercial use.

    DATA holds coco-open/, or is itself in COCO's layout.
    """
    from edgebgs.training.material import load_material

    model = _first_model("nano", None, settings["seed"])
    say("Reading the training data.")
    material = load_material(coco=[_folders_in(data).get("coco-open", data)], commercial=True)
    return model, _sampled_course(model, material, **settings)


@_model_command("base", steps=36_000)
@_sample_options
@_data_options
@click.option(
    "--encoder",
    default="timm/mobilenetv4_conv_small.e2400_r224_in1k",
    help="ImageNet weights: a Hugging Face name or a safetensors file. Not needed with --start.",
)
def _base(encoder: str, start: str | None, **settings: Any) -> "tuple[Model, Course]":
    """Our most accurate model for unseen cameras. DATA is as for nano."""
    from edgebgs.models.base import Base

    model = _first_model("base", start, settings["seed"])
    assert isinstance(model.network, Base)
    if not start:
        model.network.encoder.load(encoder)
    material = _all_material(*(settings.pop(name) for name in _PLACES))
    return model, _sampled_course(model, material, **settings)


@_model_command("st-unet", steps=20_000)
@_datasets
@click.option("--width", type=options.COUNT, default=16, help="The first level's channels; 64 is the paper's.")
@click.option("--frames", type=options.COUNT, default=100, help="Labelled frames to take from each scene.")
@click.option(
    "--scene-frames", type=(str, options.COUNT), multiple=True, metavar="SCENE N", help="The same, for one scene."
)
@click.option("--augment", type=click.Choice(["both", "background", "interval", "none"], False), default="both")
@click.option(
    "--vehicles", multiple=True, metavar="SCENE", help="A scene with vehicles, which gets no interval copies."
)
@click.option("--background", type=click.Choice(["subsense", "mog2"], False), default="subsense")
@click.option("--batch-size", type=options.COUNT, default=4)
def _st_unet(
    datasets: tuple[Path, ...],
    width: int,
    frames: int,
    scene_frames: tuple[tuple[str, int], ...],
    augment: str,
    vehicles: tuple[str, ...],
    background: str,
    steps: int,
    batch_size: int,
    seed: int,
) -> "tuple[Model, Course]":
    """Kim and Ha's U-Net."""
    from edgebgs.models.checkpoint import new_model
    from edgebgs.training.st_unet import Augmentations, StUnetCourse

    scenes = find_scenes(*datasets)
    counts = {scene.name: frames for scene in scenes}
    if unknown := {*vehicles, *dict(scene_frames)} - counts.keys():
        raise SettingError(f"There is no scene '{min(unknown)}'. The scenes are {', '.join(counts)}.")
    model = new_model("st-unet", seed, width=width)
    model = replace(model, recipe=replace(model.recipe, background=background))
    chosen = Augmentations(augment in ("both", "background"), augment in ("both", "interval"), vehicles)
    return model, StUnetCourse(
        scenes, counts | dict(scene_frames), model.recipe, chosen, steps, batch_size, seed, progress
    )


@_model_command("mdnet-lbpc", steps=2000)
@_datasets
@click.option("--frames", type=options.COUNT, default=200, help="Labelled frames to take from each scene.")
@click.option(
    "--block", type=click.Choice(["single-linear", "classic", "inverted", "plain"], False), default="single-linear"
)
@click.option("--reduction", type=click.FloatRange(0.02, 4), default=0.5, help="The bottleneck's inner width over 512.")
@click.option("--compensation/--no-compensation", default=True, help="Pooling compensation.")
@click.option("--size", type=options.SIZE, default="320x240", help="The working size.")
@click.option(
    "--vgg", default="timm/vgg16.tv_in1k", help="ImageNet weights: a Hugging Face name or a safetensors file."
)
@click.option("--rate", type=click.FloatRange(0, 1, min_open=True), default=2e-3, help="RMSProp's peak rate.")
@click.option("--background-weight", type=click.FloatRange(0, min_open=True), default=0.8, help="The loss's lambda.")
def _mdnet(
    datasets: tuple[Path, ...],
    frames: int,
    block: str,
    reduction: float,
    compensation: bool,
    size: Size,
    seed: int,
    **course: Any,
) -> "tuple[Model, Course]":
    """MDNet-LBPC, which learns one scene from its own labelled frames."""
    from edgebgs.models.checkpoint import new_model
    from edgebgs.training.mdnet import MdNetCourse

    model = new_model("mdnet-lbpc", seed, block=block, reduction=reduction, compensation=compensation)
    model = replace(model, recipe=replace(model.recipe, width=size[0], height=size[1]))
    return model, MdNetCourse(find_scenes(*datasets), frames, model, seed=seed, progress=progress, **course)
