"""A course: what the one training loop needs to know to train one kind of model."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

Batch = Sequence[Tensor]
"""Inputs, then targets and weights as uint8 from 0 to 255."""

STEPS_PER_ROUND = 20
"""The loop reports, saves and stops between rounds."""


class Course:
    settings: dict[str, Any]
    """Whatever shapes the run. It resumes only if these are the same."""
    steps: int
    epoch_steps: int | None = None
    """How often `validation` is scored, where there is one."""
    validation: Sequence[Batch] = ()
    settle_from: float = 1.0
    """The share of the run after which batch norm uses its running statistics."""

    slack: float = 150
    """Pixels. It keeps an empty sample's few stray pixels from costing everything, and forgives missing as many."""

    @property
    def rounds(self) -> int:
        return -(-self.steps // STEPS_PER_ROUND)

    def batches(self, first_round: int) -> Iterable[Iterable[Batch]]:
        """Each round's batches. They depend only on the settings and the step, so a run resumes exactly."""
        steps = range(first_round * STEPS_PER_ROUND, self.steps, STEPS_PER_ROUND)
        return (map(self.batch, range(first, first + STEPS_PER_ROUND)) for first in steps)

    def batch(self, step: int) -> Batch:
        raise NotImplementedError

    def optimisers(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        raise NotImplementedError

    def rate(self, step: int) -> float:
        raise NotImplementedError

    def logits(self, network: nn.Module, *inputs: Tensor) -> Tensor:
        result: Tensor = network(*inputs)
        return result

    def loss(self, logits: Tensor, target: Tensor, weight: Tensor) -> Tensor:
        """Cross-entropy plus soft Jaccard, taken per sample so that small objects count."""
        entropy = functional.binary_cross_entropy_with_logits(logits, target, weight)
        predicted, wanted = logits.sigmoid() * weight, target * weight
        shared = (predicted * target).sum((1, 2, 3))
        union = predicted.sum((1, 2, 3)) + wanted.sum((1, 2, 3)) - shared
        return 2 * entropy + ((union - shared) / (union + self.slack)).mean()


def ramp(step: int, steps: int, warm_up: int) -> float:
    """From 0 to 1: a warm-up, a plateau, then a straight line down over the last four fifths."""
    return min((step + 1) / warm_up, 1, (1 - step / steps) / 0.8)


def shuffled(count: int, batch_size: int, step: int, seed: int) -> Tensor:
    """The indices of a step's batch, going through all `count` samples in a new order each epoch."""
    epoch, place = divmod(step, max(1, count // batch_size))
    order = torch.randperm(count, generator=torch.Generator().manual_seed(seed * 100_003 + epoch))
    return order[place * batch_size : (place + 1) * batch_size]
