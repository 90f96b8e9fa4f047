"""What a network is tuned on: the camera's own frames, things pasted on them, and general samples."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

import cv2
import torch
from torch import nn

from edgebgs.adaptation.restlessness import billow, restless_in, stir
from edgebgs.models.checkpoint import Model
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import InputTensor
from edgebgs.runtime.pixels import Mask, Size
from edgebgs.training.actors import add_actors
from edgebgs.training.course import Batch, Course, ramp
from edgebgs.training.material import Material
from edgebgs.training.muon import muon_and_adamw
from edgebgs.training.samples import Sample, make_stage, sample_of, stacked
from edgebgs.training.specks import add_specks
from edgebgs.training.stage import BACKGROUND, EARLIER, NOW, Stage, log_uniform, part_of

CROP: Size = (128, 128)

_OWN, _GENERAL = 8, 6
"""Samples of each kind in a batch."""
_RATE = 2.5e-3

_Wind = Callable[[Random, Stage], None]
Lesson = tuple[Stage, Mask]
"""One of the camera's frames with its labels, and the places in it that matter most."""


def general_samples(material: Material, recipe: Recipe, count: int, seed: int) -> list[Sample]:
    random, tensor = Random(seed), InputTensor(recipe, CROP)
    return [sample_of(make_stage(random, material, CROP), tensor) for _ in range(count)]


@torch.no_grad()
def as_answered_by(model: Model, samples: Sequence[Sample]) -> list[Sample]:
    """The samples with the model's own answers as targets, which holds a tuned copy to all that it knew."""
    answered = []
    for first in range(0, len(samples), 16):
        some = samples[first : first + 16]
        answers = model.network(stacked([(sample, False) for sample in some])[0].float()).sigmoid()
        targets = (answers[:, 0] * 255).round().byte().numpy()
        answered += [sample._replace(target=target) for sample, target in zip(some, targets, strict=True)]
    return answered


def own_sample(
    random: Random, lesson: Lesson, material: Material | None, tensor: InputTensor, winds: Sequence[_Wind] = ()
) -> Sample:
    """A part of one of the camera's frames. With `material`, things are pasted on it."""
    whole, focus = lesson
    spots = cv2.findNonZero(focus)
    around = (
        tuple(spots.reshape(-1, 2)[random.randrange(len(spots))])
        if spots is not None and random.random() < 0.75
        else None
    )
    stage = part_of(random, whole, CROP, log_uniform(random, 0.9, 1.1), around)
    for wind in winds:
        wind(random, stage)
    if material and random.random() < 0.2:
        add_specks(random, stage, material.cutouts, random.randint(1, 3), faintest=30)
    elif material:
        add_actors(random, stage, material.cutouts, random.randint(1, 3))
    gain, level = log_uniform(random, 0.8, 1.25), random.uniform(-12, 12)
    stage.views = [cv2.addWeighted(view, gain, view, 0, level + 128 * (1 - gain)) for view in stage.views]
    return sample_of(stage, tensor)


def _varied(random: Random, lessons: Sequence[Lesson]) -> Lesson:
    """One of them, perhaps with the ghosts of another in its background, or with its focus on what is restless."""
    (stage, focus), (other, _) = random.choices(lessons, k=2)
    if random.random() < 0.3 and other.target.shape == stage.target.shape:
        ghosts, share = other.views[random.choice((NOW, EARLIER, BACKGROUND))], min(1, random.uniform(0.2, 1.6))
        background = cv2.addWeighted(ghosts, share, stage.views[BACKGROUND], 1 - share, 0)
        stage = replace(stage, views=[*stage.views[:BACKGROUND], background])
    return stage, restless_in(stage) if random.random() < 0.35 else focus


class Tuning(Course):
    settle_from = 0  # a few frames of one camera would ruin batch norm's statistics
    slack = 10

    def __init__(
        self,
        painted: Sequence[Lesson],
        unpainted: Sequence[Lesson],
        general: Sequence[Sample],
        material: Material,
        recipe: Recipe,
        steps: int,
        billowing: float,
    ) -> None:
        self.steps, self.settings, self._billowing = steps, {}, billowing
        self._painted, self._unpainted, self._general, self._material = painted, unpainted, general, material
        self._tensor = InputTensor(recipe, CROP)

    def batch(self, step: int) -> Batch:
        random = Random(f"{len(self._painted) + len(self._unpainted)}/{step}")
        samples = random.sample(self._general, _GENERAL)
        for _ in range(_OWN):
            painted = self._painted and (not self._unpainted or random.random() < 0.6)
            lesson = _varied(random, self._painted if painted else self._unpainted)
            material = self._material if not painted and random.random() < 0.85 else None
            winds = [billow] if random.random() < self._billowing else []
            winds += [stir] if painted and random.random() < 0.5 else []
            samples.append(own_sample(random, lesson, material, self._tensor, winds))
        return stacked([(sample, False) for sample in samples])

    def optimisers(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        return muon_and_adamw(network)

    def rate(self, step: int) -> float:
        return _RATE * ramp(step, self.steps, warm_up=10)
