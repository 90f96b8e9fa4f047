"""Removing whole channels, then recovering without labels by distilling from the unpruned network."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
import torch_pruning
from torch import Tensor, nn

from edgebgs.evaluation.progress import Progress
from edgebgs.models.checkpoint import Model
from edgebgs.runtime.inference.tensor import planes_of
from edgebgs.runtime.pixels import Array
from edgebgs.training.distillation import Distillation
from edgebgs.training.loop import Trainer

WIDTH_STEP = 8


def prune(model: Model, ratio: float, samples: Sequence[Array], steps: int, progress: Progress) -> Model:
    """A copy of `model` with about `ratio` of each layer's channels gone."""
    planes = torch.from_numpy(np.stack([planes_of(model.recipe, sample) for sample in samples]))
    student = copy.deepcopy(model.network).eval().requires_grad_(True)
    course = Distillation(model.network, planes, steps, progress)
    example = planes[:1].float()
    last = _last_convolutions(student, example)
    for layer in student.modules():
        if type(layer) is nn.Conv2d and layer.out_channels == 1 and layer not in last:
            layer.__class__ = _Gate  # torch-pruning picks its rules by class
    pruner = torch_pruning.pruner.BasePruner(
        student,
        example,
        importance=torch_pruning.importance.GroupMagnitudeImportance(p=2),
        pruning_ratio=ratio,
        round_to=WIDTH_STEP,
        ignored_layers=last,
        customized_pruners={_Gate: _GatePruner()},
        unwrapped_parameters=[],
    )
    pruner.step()
    pruned = replace(model, network=student)
    for _ in progress(Trainer(pruned, course).run(), "recovering", course.rounds):
        pass
    student.eval()
    return pruned


class _Gate(nn.Conv2d):
    """One channel that multiplies many. Taken for one of them, it would keep them all from being pruned."""


class _GatePruner(torch_pruning.function.ConvPruner):  # type: ignore[misc]
    def prune_out_channels(self, layer: nn.Module, idxs: Sequence[int]) -> nn.Module:
        return layer

    def get_out_channels(self, layer: nn.Module) -> None:
        return None


def _last_convolutions(network: nn.Module, example: Tensor) -> list[nn.Module]:
    """The one that gives the scores, and the one before: it may have a single channel that speaks for foreground."""
    called: list[Any] = []
    layers = (layer for layer in network.modules() if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d))
    hooks = [layer.register_forward_hook(lambda layer, *_: called.append(layer)) for layer in layers]
    with torch.no_grad():
        network(example)
    for hook in hooks:
        hook.remove()
    # A user's network may have several heads, each with as many channels as it has classes.
    classes = called[-1].out_channels
    return called[-2:] + [layer for layer in called[:-2] if layer.out_channels == classes != 1 and classes % WIDTH_STEP]
