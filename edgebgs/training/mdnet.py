"""How `mdnet-lbpc` is trained: on one scene, one frame at a time, from cached VGG features."""

from collections.abc import Sequence

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional

from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.scenes import Scene
from edgebgs.models.checkpoint import Model
from edgebgs.models.mdnet import MdNet
from edgebgs.runtime.inference.tensor import InputTensor
from edgebgs.training.course import Batch, Course, ramp, shuffled
from edgebgs.training.labelled import read_labelled
from edgebgs.training.precision import fast_precision


class MdNetCourse(Course):
    settle_from = 0.6  # a batch of one says little about the statistics that deployment will use

    def __init__(
        self,
        scenes: Sequence[Scene],
        frames: int,
        model: Model,
        vgg: str,
        steps: int,
        rate: float,
        background_weight: float,
        seed: int,
        progress: Progress,
    ) -> None:
        size, network = (model.recipe.width, model.recipe.height), model.network
        labelled = [item for scene in scenes for item in read_labelled(scene, frames, size)]
        assert isinstance(network, MdNet)
        network.load_vgg(vgg)
        self.steps, self._rate, self._background_weight, self._seed = steps, rate, background_weight, seed
        self.settings = {"steps": steps, "rate": rate, "background_weight": background_weight, "seed": seed}
        self.settings |= {"frames": len(labelled), "size": size}
        self._samples: list[Batch] = []
        tensor = InputTensor(model.recipe, size)
        for item in progress(labelled, "frozen features", len(labelled)):
            tensor.fill(item.frame, cv2.cvtColor(item.frame, cv2.COLOR_BGR2GRAY), item.frame, [])
            planes = torch.from_numpy(tensor.array).float().contiguous(memory_format=torch.channels_last)
            with torch.no_grad(), fast_precision("cpu"):
                features = [part.bfloat16() for part in network.frozen_features(planes)]
            self._samples.append(
                [*features, *(torch.from_numpy(part)[None, None] for part in (item.target, item.weight))]
            )

    def batch(self, step: int) -> Batch:
        return self._samples[shuffled(len(self._samples), 1, step, self._seed)]

    def logits(self, network: nn.Module, *inputs: Tensor) -> Tensor:
        assert isinstance(network, MdNet)
        return network.decode(*inputs)

    def optimisers(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        return [torch.optim.RMSprop([value for value in network.parameters() if value.requires_grad], alpha=0.9)]

    def rate(self, step: int) -> float:
        return self._rate * ramp(step, self.steps, warm_up=10)

    def loss(self, logits: Tensor, target: Tensor, weight: Tensor) -> Tensor:
        weight = weight * (target + self._background_weight * (1 - target))
        return functional.binary_cross_entropy_with_logits(logits, target, weight)
