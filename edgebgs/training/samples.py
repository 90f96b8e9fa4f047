"""Training samples, made on the fly. Each round depends only on the seed and its number."""

from random import Random

import cv2
import numpy as np
import torch
from torch.utils.data import Dataset

from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import InputTensor
from edgebgs.runtime.pixels import Size
from edgebgs.training import nuisances, swaying
from edgebgs.training.actors import add_actors
from edgebgs.training.course import Batch
from edgebgs.training.material import Material
from edgebgs.training.stage import BACKGROUND, EARLIER, NOW, RECENT, Stage, stage_photo, stage_video

CROP = (192, 160)


def make_stage(random: Random, material: Material, size: Size = CROP) -> Stage:
    road = random.random() < 0.1
    if road or random.random() < 0.64:
        stage = stage_photo(random, random.choice(material.photos), size, road)
        actors = random.choice((0, 2, 3, 3, 4, 5, 6))
        if random.random() < 0.18:
            swaying.add_wind(random, stage)
    else:
        stage = stage_video(random, random.choice(material.scenes), size)
        actors = random.choice((0, 0, 2, 3, 4))
    if random.random() < 0.09:
        swaying.add_cloth(random, stage, material.cutouts["cloth"])
    if random.random() < 0.25:
        nuisances.add_stale_patches(random, stage)
    add_actors(random, stage, material.cutouts, actors, road)
    if random.random() < 0.1:
        swaying.add_branches(random, stage, material.cutouts["branch"])
    for nuisance, chance in (
        (nuisances.add_patchy_light, 0.2),
        (nuisances.add_exposure_change, 0.35),
        (nuisances.add_shake, 0.2),
    ):
        if random.random() < chance:
            nuisance(random, stage)
    if random.random() < 0.13:
        if random.random() < 0.35:
            nuisances.add_night(random, stage)
        random.choice((nuisances.add_rain, nuisances.add_rain, swaying.add_web))(random, stage)
    nuisances.add_camera(random, stage)
    return stage


class Rounds(Dataset[Batch]):
    """Item n is the samples of round n."""

    def __init__(self, material: Material, recipe: Recipe, samples: int, seed: int) -> None:
        self._material, self._recipe, self._samples, self._seed = material, recipe, samples, seed

    def __getitem__(self, number: int) -> Batch:
        random = Random(f"{self._seed}/{number}")
        tensor = InputTensor(self._recipe, CROP)
        planes = np.empty((self._samples, CROP[1], CROP[0], self._recipe.channels), np.uint8)
        targets, weights = np.empty((2, self._samples, 1, CROP[1], CROP[0]), np.uint8)
        for index in range(self._samples):
            stage = make_stage(random, self._material)
            grey, *past = (cv2.cvtColor(stage.views[moment], cv2.COLOR_BGR2GRAY) for moment in (NOW, RECENT, EARLIER))
            tensor.fill(stage.views[NOW], grey, stage.views[BACKGROUND], past)
            cv2.merge(list(tensor.planes), planes[index])
            targets[index], weights[index] = stage.target, stage.weight
        return torch.from_numpy(planes).permute(0, 3, 1, 2), torch.from_numpy(targets), torch.from_numpy(weights)
