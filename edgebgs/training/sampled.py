"""How `nano` and `base` are trained: on samples made on the fly."""

from collections import deque
from collections.abc import Iterable, Iterator
from random import Random

import cv2
import torch
from torch import nn
from torch.utils.data import DataLoader

from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.training.course import STEPS_PER_ROUND, Batch, Course, ramp
from edgebgs.training.material import Material
from edgebgs.training.muon import muon_and_adamw
from edgebgs.training.samples import Rounds, Sample, stacked

# Making a sample costs more than learning from it, so each is used several times, some rounds apart.
_USES = 8
_ROUNDS_APART = 8


class SampledCourse(Course):
    def __init__(
        self,
        material: Material,
        recipe: Recipe,
        steps: int,
        batch_size: int,
        seed: int,
        workers: int,
        rate: float,
        slack: int,
    ) -> None:
        self.steps, self._batch_size, self._workers, self._rate = steps, batch_size, workers, rate
        self.slack = slack
        self.settings = {"steps": steps, "batch_size": batch_size, "seed": seed, "rate": rate, "slack": slack}
        self._rounds = Rounds(material, recipe, -(-batch_size * STEPS_PER_ROUND // _USES), seed)

    def batches(self, first_round: int) -> Iterator[Iterable[Batch]]:
        cv2.setNumThreads(1)
        reach = (_USES - 1) * _ROUNDS_APART
        numbers = range(max(0, first_round - reach), self.rounds)
        loader = DataLoader(self._rounds, None, sampler=numbers, num_workers=self._workers, collate_fn=list)
        kept: deque[list[Sample]] = deque(maxlen=reach + 1)
        for number, fresh in zip(numbers, loader, strict=True):
            kept.appendleft(fresh)
            if number >= first_round:
                uses = [
                    (sample, use % 2 == 1) for use in range(_USES) for sample in kept[use * _ROUNDS_APART % len(kept)]
                ]
                Random(number).shuffle(uses)
                yield (stacked(uses[step::STEPS_PER_ROUND]) for step in range(STEPS_PER_ROUND))

    def optimisers(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        return muon_and_adamw(network)

    def rate(self, step: int) -> float:
        return self._rate * ramp(step, self.steps, warm_up=100)
