"""Training samples, made on the fly. Each round depends only on the seed and its number."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch.utils.data import Dataset

from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import InputTensor
from edgebgs.runtime.pixels import Array, Plane, Size
from edgebgs.training import nuisances, swaying
from edgebgs.training.actors import add_actors
from edgebgs.training.camera import Camera
from edgebgs.training.course import Batch
from edgebgs.training.material import Material
from edgebgs.training.specks import add_specks
from edgebgs.training.stage import BACKGROUND, EARLIER, NOW, RECENT, Stage, stage_photo, stage_video

CROP = (192, 160)
_FAR_SHARE = 0.3


def make_stage(random: Random, material: Material, size: Size = CROP) -> Stage:
    far = random.random() < _FAR_SHARE  # small things get stages of their own, or the loss would overlook them
    road = not far and random.random() < 0.12
    camera = Camera(random, grey_share=0.4 if far else 0.17)
    faintest, draw = camera.faintest, random.random()
    if not road and material.scenes and draw < (0.14 if far else 0.38):
        stage = stage_video(random, random.choice(material.scenes), size, far)
        actors, faintest = random.choice((0, 0, 2, 3, 4)), faintest + 15
    elif not road and material.empty_scenes and draw > 0.9:
        stage = stage_video(random, random.choice(material.empty_scenes), size)
        actors, faintest = random.choice((0, 2, 3, 4)), faintest + 15
    else:
        stage = stage_photo(random, random.choice(material.photos), size, 0.55 if far else 0.3, road)
        actors = random.choice((0, 2, 3, 3, 4, 5, 6))
        for water, chance in ((swaying.add_wind, 0.18), (swaying.add_surf, 0.07)):
            if random.random() < chance:
                water(random, stage)
                faintest += 15
    if random.random() < (0.7 if far else 0.4):
        swaying.add_rustle(random, stage)
    if random.random() < 0.09:
        swaying.add_cloth(random, stage, material.cutouts["cloth"])
    if random.random() < (0.04 if material.scenes else 0.11):  # real scenes have trees of their own
        swaying.add_trees(random, stage, material.cutouts["crown"])
        faintest += 15
    if random.random() < (0.1 if far else 0.25):
        nuisances.add_stale_patches(random, stage)
        faintest += 8
    if random.random() < 0.1:
        nuisances.add_remnant(random, stage, material.cutouts)
    weather = random.random() < 0.16
    if far:
        if random.random() < 0.2:  # or a bright dot in the dark would always be a flake or an insect
            nuisances.add_night(random, stage)
        count = random.choice((0, 1, 2, 3, 4, 5, 7, 9))
        add_specks(random, stage, material.cutouts, count, faintest + 20 * weather, weather)
    else:
        add_actors(random, stage, material.cutouts, actors, road)
    if random.random() < 0.1:
        swaying.add_branches(random, stage, material.cutouts["branch"])
    for nuisance, chance in (
        (nuisances.add_patchy_light, 0.2),
        (nuisances.add_rolling_bands, 0.04),
        (nuisances.add_exposure_change, 0.35),
        (nuisances.add_shake, 0.2),
    ):
        if random.random() < chance * (0.6 if far else 1):
            nuisance(random, stage)
    if weather:
        if not far and random.random() < 0.35:
            nuisances.add_night(random, stage)
        random.choice((nuisances.add_rain, nuisances.add_rain, nuisances.add_snow, swaying.add_web))(random, stage)
    if random.random() < 0.08:
        nuisances.add_clock(random, stage)
    if random.random() < 0.04:  # at a frame a second or fewer, both past frames are the same one
        stage.views[RECENT] = stage.views[EARLIER]
    camera.film(random, stage)
    return stage


class Sample(NamedTuple):
    planes: Array
    """By row, column and channel."""
    target: Plane
    weight: Plane


def sample_of(stage: Stage, tensor: InputTensor) -> Sample:
    grey, *past = (cv2.cvtColor(stage.views[moment], cv2.COLOR_BGR2GRAY) for moment in (NOW, RECENT, EARLIER))
    tensor.fill(stage.views[NOW], grey, stage.views[BACKGROUND], past)
    return Sample(cv2.merge(list(tensor.planes)), stage.target, stage.weight)


def stacked(uses: Sequence[tuple[Sample, bool]]) -> Batch:
    """A batch, from samples that each come with whether to mirror it."""
    parts = zip(
        *([cv2.flip(part, 1) for part in sample] if mirrored else sample for sample, mirrored in uses), strict=True
    )
    planes, targets, weights = (torch.from_numpy(np.stack(part)) for part in parts)
    return planes.permute(0, 3, 1, 2), targets[:, None], weights[:, None]


class Rounds(Dataset[list[Sample]]):
    """Item n is the samples of round n."""

    def __init__(self, material: Material, recipe: Recipe, samples: int, seed: int) -> None:
        self._material, self._recipe, self._samples, self._seed = material, recipe, samples, seed

    def __getitem__(self, number: int) -> list[Sample]:
        random, tensor = Random(f"{self._seed}/{number}"), InputTensor(self._recipe, CROP)
        return [sample_of(make_stage(random, self._material), tensor) for _ in range(self._samples)]
