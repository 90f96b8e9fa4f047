"""PyTorch as one more engine, so that parity is the same loop run twice."""

import copy
from collections.abc import Callable

import torch
from torch.nn import functional

from edgebgs.models.checkpoint import Model
from edgebgs.runtime.inference.tensor import planes_of
from edgebgs.runtime.pixels import Array


class TorchEngine:
    """Runs the network as it was trained, not its deployed form, so parity covers that rewrite too."""

    name = "pytorch"
    precision = "fp32"

    def __init__(self, model: Model, threads: int | None = None) -> None:
        self.recipe = model.recipe
        self._network = copy.deepcopy(model.network).cpu().eval()
        if threads:
            torch.set_num_threads(threads)

    def bind(self, array: Array) -> Callable[[], Array]:
        planes, patch = torch.from_numpy(planes_of(self.recipe, array))[None], self.recipe.patch

        @torch.inference_mode()
        def infer() -> Array:
            logits: torch.Tensor = self._network(planes.float().contiguous())
            if patch > 1:
                logits = functional.pixel_unshuffle(logits, patch).permute(0, 2, 3, 1)
            return logits.contiguous().numpy()

        return infer

    def kernel_types(self, array: Array) -> list[str]:
        return ["f32" for layer in self._network.modules() if isinstance(layer, torch.nn.Conv2d)]
