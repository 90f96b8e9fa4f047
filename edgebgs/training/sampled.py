"""How `nano` and `base` are trained: on samples made on the fly."""

from collections.abc import Iterable, Iterator

import cv2
import torch
from torch import nn
from torch.utils.data import DataLoader

from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.training.course import STEPS_PER_ROUND, Batch, Course, ramp
from edgebgs.training.material import Material
from edgebgs.training.muon import muon_and_adamw
from edgebgs.training.samples import Rounds

_FRESH_STEPS = STEPS_PER_ROUND // 2


class SampledCourse(Course):
    def __init__(
        self, material: Material, recipe: Recipe, steps: int, batch_size: int, seed: int, workers: int
    ) -> None:
        self.steps, self._batch_size, self._workers = steps, batch_size, workers
        self.settings = {"steps": steps, "batch_size": batch_size, "seed": seed}
        self._rounds = Rounds(material, recipe, batch_size * _FRESH_STEPS, seed)

    def batches(self, first_round: int) -> Iterable[Iterable[Batch]]:
        cv2.setNumThreads(1)
        numbers = range(first_round, self.rounds)
        return map(self._twice, DataLoader(self._rounds, batch_size=None, sampler=numbers, num_workers=self._workers))

    def _twice(self, samples: Batch) -> Iterator[Batch]:
        """Making a sample costs more than learning from it, so each comes again, mirrored and in other company."""
        yield from zip(*(part.split(self._batch_size) for part in samples), strict=True)
        for index in range(_FRESH_STEPS):
            yield [part[index::_FRESH_STEPS].flip(3) for part in samples]

    def optimisers(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        return muon_and_adamw(network)

    def rate(self, step: int) -> float:
        return 4e-3 * ramp(step, self.steps, warm_up=100)
