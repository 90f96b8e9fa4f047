"""PyTorch's side of the gate and of parity."""

import copy
from dataclasses import replace

import torch
from torch import nn

from edgebgs.models.checkpoint import ARCHITECTURES, Model
from edgebgs.models.engine import TorchEngine


def torch_engine(model: Model, threads: int | None) -> TorchEngine:
    """The same arithmetic, laid out to be quick on a CPU. A user's network is left alone: it may rely on its layout."""
    if model.architecture in ARCHITECTURES:
        network = copy.deepcopy(model.network).to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        for layer in network.modules():
            if isinstance(layer, nn.Conv2d) and layer.kernel_size == (1, 1):
                layer.dilation = (2, 2)  # means nothing to a 1x1 kernel, but keeps PyTorch off its slow one-thread path
        model = replace(model, network=network)
    return TorchEngine(model, threads)
