"""`adapt`: tune, export, check on frames that were set aside, and only then hand the bundle over."""

import copy
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from edgebgs.adaptation.checks import Check, compare
from edgebgs.adaptation.clips import find_clips
from edgebgs.adaptation.labels import Labels
from edgebgs.adaptation.lessons import Tuning, as_answered_by, general_samples
from edgebgs.adaptation.restlessness import billowing_share
from edgebgs.errors import ParityError, SettingError
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.export.exporter import check_destination, export
from edgebgs.export.origins import CREDITS, credits_of
from edgebgs.models.checkpoint import Model, find_checkpoint, load_checkpoint, save_checkpoint
from edgebgs.models.engine import TorchEngine
from edgebgs.models.patches import PatchNetwork
from edgebgs.runtime.files import staged
from edgebgs.runtime.inference.bundle import CHECKPOINT, MANIFEST, Target, open_bundle
from edgebgs.runtime.inference.engines import Engine, load_engine
from edgebgs.training.loop import Trainer
from edgebgs.training.material import load_material

STEPS = 600

_PASSES = 2
"""A tuned network makes other backgrounds, so the loop is run again and it learns from those too."""
_GENERAL_SAMPLES = 1200
_ATTEMPTS, _DRAWN_BACK = 3, 0.25
"""A network that suits the camera but has forgotten too much goes this far back to the original, and is tried again."""
_REMEDY = "Check the masks and the quiet footage, or give more of either. No bundle was written."


@dataclass(frozen=True)
class Adaptation:
    folder: Path
    checks: list[Check]


def adapt(
    sources: Sequence[str | Path],
    output: str | Path,
    *,
    model: str | Path = "nano",
    quiet: Sequence[str | Path] = (),
    target: Target = "openvino",
    steps: int = STEPS,
    threads: int | None = None,
    overwrite: bool = False,
    progress: Progress = quietly,
) -> Adaptation:
    """Write an INT8 bundle that is no worse than `model` on any check, or raise ParityError and write nothing.

    sources: videos, folders of frames, labelled scenes, or folders of corrected drafts, all from one camera.
    quiet: footage from that camera that holds no foreground.
    """
    if steps < _PASSES:
        raise SettingError(f"steps must be {_PASSES} or more, not {steps}.")
    folder, clips = Path(output), find_clips(sources, quiet)
    check_destination(folder, overwrite)
    original, before = open_model(model, threads)
    with staged(folder) as draft:
        labels, material = Labels(clips, before, progress), load_material()
        general = as_answered_by(original, general_samples(material, original.recipe, _GENERAL_SAMPLES, seed=0))
        tuned = replace(original, network=copy.deepcopy(original.network))
        each, billowing = steps // _PASSES, billowing_share(labels.seconds)
        for number in range(_PASSES):
            if number:
                labels.add_lessons(TorchEngine(tuned, threads), progress)
            course = Tuning(labels.painted, labels.unpainted, general, material, tuned.recipe, each, billowing)
            for _ in progress(Trainer(tuned, course).run(), f"tuning, pass {number + 1}", course.rounds):
                pass
        for attempt in range(_ATTEMPTS):
            if attempt:
                _draw_back(tuned, original)
            try:
                _export(tuned, credits_of(model), target, draft, threads, progress)
            except ParityError:  # a network that has forgotten much is unsure of the demo scene, and INT8 tips it
                if attempt + 1 == _ATTEMPTS:
                    raise
                continue
            checks = compare(before, load_engine(open_bundle(draft), "auto", threads), labels, material, progress)
            *own, general_check = checks
            if any(check.worse for check in own) or not general_check.worse:
                break
        if any(check.worse for check in checks):
            raise ParityError(f"The adapted model is worse ({'; '.join(map(str, checks))}). {_REMEDY}")
    return Adaptation(folder, checks)


def _draw_back(tuned: Model, original: Model) -> None:
    for value, earlier in zip(tuned.network.parameters(), original.network.parameters(), strict=True):
        value.detach().lerp_(earlier.detach(), _DRAWN_BACK)


def _export(
    model: Model, credit: bytes | None, target: Target, folder: Path, threads: int | None, progress: Progress
) -> None:
    with tempfile.TemporaryDirectory(prefix="edgebgs-") as workshop:
        save_checkpoint(model, checkpoint := Path(workshop) / CHECKPOINT)
        if credit:  # export copies it from beside the checkpoint
            checkpoint.with_name(CREDITS).write_bytes(credit)
        try:
            # INT8 is calibrated on the demo scene, since a camera's footage may hold too little foreground for that.
            export(checkpoint, target, folder, precision="int8", threads=threads, overwrite=True, progress=progress)
        except ParityError as error:  # its remedies are export's options, which adapt does not have
            raise ParityError(f"The adapted model gives other answers in INT8. {_REMEDY}") from error


def open_model(model: str | Path, threads: int | None) -> tuple[Model, Engine]:
    """The network, and the engine that a user would run it in."""
    path = find_checkpoint(model)
    opened = load_checkpoint(path)
    if not isinstance(opened.network, PatchNetwork):
        raise SettingError(f"Only nano, nano-open, base and models made from them can be adapted, and not {model}.")
    if path.name == CHECKPOINT and (path.parent / MANIFEST).is_file():
        return opened, load_engine(open_bundle(path.parent), "auto", threads)
    return opened, TorchEngine(opened, threads)
