"""Networks that take 4x4 patches and give 4x4 patches of logits, so that no layer of theirs works at full size."""

import copy

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from edgebgs.models.network import Network, normalised

PATCH = 4
_CENTRE, _SPREAD = 128.0, 64.0


def conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    padding = dilation if kernel == 3 else 0
    return normalised(nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False), relu=False)


class PatchNetwork(Network):
    stem: nn.Sequential
    """One `conv` over whole patches."""

    def patch_logits(self, quarter: Tensor, frame: Tensor) -> Tensor:
        """From the stem's features, and the first three planes as they came."""
        raise NotImplementedError

    def forward(self, planes: Tensor) -> Tensor:
        quarter = self.stem((planes - _CENTRE).mul_(1 / _SPREAD)).relu()
        return functional.pixel_shuffle(self.patch_logits(quarter, planes[:, :3]), PATCH)

    def deployed(self) -> nn.Module:
        return _OnPatchLayout(self)


class _OnPatchLayout(nn.Module):
    """Takes `InputTensor`'s patch layout, with the normalisation folded into the stem."""

    def __init__(self, trained: PatchNetwork) -> None:
        super().__init__()
        self.network = copy.deepcopy(trained).eval()
        stem = fuse_conv_bn_eval(*self.network.stem)
        assert isinstance(stem, nn.Conv2d) and stem.bias is not None
        self._channels, rows = stem.in_channels, PATCH * stem.in_channels
        tall = nn.Conv2d(PATCH, stem.out_channels, (rows, 1), (rows, 1))
        with torch.no_grad():
            weight = stem.weight / _SPREAD
            tall.bias = nn.Parameter(stem.bias - _CENTRE * weight.sum((1, 2, 3)))
            # (out, channel, y, x) -> (out, x, y and channel, 1)
            tall.weight = nn.Parameter(weight.permute(0, 3, 2, 1).reshape(-1, PATCH, rows, 1))
        self.network.stem = nn.Sequential(tall)

    def forward(self, array: Tensor) -> Tensor:
        pixels = array.float()  # TensorRT can do nothing to uint8 but convert it
        quarter = self.network.stem(pixels.permute(0, 3, 1, 2)).relu()
        frame = pixels.reshape(1, -1, self._channels, PATCH * array.shape[2])[:, :, :3].permute(0, 2, 1, 3)
        return self.network.patch_logits(quarter, frame).permute(0, 2, 3, 1)
