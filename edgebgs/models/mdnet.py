"""`mdnet-lbpc`: VGG16's first three blocks, a single linear bottleneck, ASPP and pooling compensation."""

from collections.abc import Callable
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgebgs.models.network import Network, initialise, normalised
from edgebgs.models.pretrained import load_pretrained
from edgebgs.runtime.inference.recipe import Input, Recipe

RECIPE = Recipe(width=320, height=240, multiple=4, per_scene=True, inputs=(Input("frame", "rgb"),))
VGG_NAME = "timm/vgg16.tv_in1k"
_VGG_LAYERS = (0, 2, 5, 7, 10, 12, 14)
_IMAGENET_MEAN, _IMAGENET_STD = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)


def _conv(
    inputs: int, outputs: int, kernel: int = 1, dilation: int = 1, groups: int = 1, relu: bool = True
) -> nn.Module:
    padding = dilation * (kernel // 2)
    return normalised(nn.Conv2d(inputs, outputs, kernel, 1, padding, dilation, groups, bias=False), relu)


def _depthwise(width: int, relu: bool) -> nn.Module:
    return _conv(width, width, 3, groups=width, relu=relu)


# The fourth block, from its input, inner and output widths.
BLOCKS: dict[str, Callable[[int, int, int], list[nn.Module]]] = {
    "single-linear": lambda a, b, c: [
        _conv(a, b, relu=False),
        _depthwise(b, False),
        _conv(b, b, relu=False),
        _conv(b, c),
    ],
    "classic": lambda a, b, c: [_conv(a, b), _conv(b, b, 3), _conv(b, c)],
    "inverted": lambda a, _, c: [_conv(a, c), _depthwise(c, True), _conv(c, c), _conv(c, c, relu=False)],
    "plain": lambda a, _, c: [_conv(a, c, 3), _conv(c, c, 3), _conv(c, c, 3)],
}


class FourthBlock(nn.Sequential):
    def __init__(self, kind: str, inputs: int, outputs: int, reduction: float) -> None:
        super().__init__(*BLOCKS[kind](inputs, round(reduction * outputs), outputs))
        self._shortcut = inputs == outputs and kind != "plain"

    def forward(self, features: Tensor) -> Tensor:
        result: Tensor = super().forward(features)
        return features + result if self._shortcut else result


class _Aspp(nn.Module):
    def __init__(self, inputs: int, inner: int = 64, outputs: int = 32) -> None:
        super().__init__()
        self.narrow = _conv(inputs, inner)
        self.branches = nn.ModuleList([_conv(inner, outputs), *(_conv(inner, outputs, 3, rate) for rate in (3, 6, 12))])
        self.join = _conv(4 * outputs, outputs, relu=False)
        self.image_level = nn.Conv2d(inner, outputs, 1)

    def forward(self, features: Tensor) -> Tensor:
        features = self.narrow(features)
        # Adding the image-level branch after the projection equals concatenating it before, without the tiling.
        joined: Tensor = self.join(torch.cat([branch(features) for branch in self.branches], 1))
        return functional.relu(joined + self.image_level(features.mean((2, 3), keepdim=True)))


class _Ascent(nn.Module):
    """One decoder step: double the size, and take in what pooling lost."""

    def __init__(self, inputs: int, pooled: int, outputs: int, compensation: bool) -> None:
        super().__init__()
        self.gate = nn.Conv2d(pooled, 1, 3, padding=1) if compensation else None
        self.mix = nn.Sequential(_conv(inputs + compensation * pooled, outputs), _conv(outputs, outputs, 3))

    def forward(self, features: Tensor, before_pooling: Tensor) -> Tensor:
        features = functional.interpolate(features, scale_factor=2.0, mode="bilinear")
        if self.gate is not None:
            features = torch.cat([features, before_pooling * self.gate(before_pooling).sigmoid()], 1)
        mixed: Tensor = self.mix(features)
        return mixed


def _vgg_block(*widths: int) -> nn.Sequential:
    layers = (nn.Conv2d(inputs, outputs, 3, padding=1) for inputs, outputs in pairwise(widths))
    return nn.Sequential(*(part for layer in layers for part in (layer, nn.ReLU())))


class MdNet(Network):
    def __init__(self, block: str = "single-linear", reduction: float = 0.5, compensation: bool = True) -> None:
        super().__init__()
        self.settings = {"block": block, "reduction": reduction, "compensation": compensation}
        self.vgg = nn.ModuleList([_vgg_block(3, 64, 64), _vgg_block(64, 128, 128), _vgg_block(128, 256, 256, 256)])
        self.block = FourthBlock(block, 256, 512, reduction)
        self.aspp = _Aspp(512)
        self.to_half = _Ascent(32, 128, 16, compensation)
        self.to_full = _Ascent(16, 64, 16, compensation)
        self.head = nn.Conv2d(16, 1, 1)
        self.mean, self.std = (
            nn.Buffer(torch.tensor(values).view(1, 3, 1, 1), persistent=False)
            for values in (_IMAGENET_MEAN, _IMAGENET_STD)
        )
        initialise(self)
        self.vgg.requires_grad_(False)

    def frozen_features(self, planes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        full = self.vgg[0]((planes - self.mean) / self.std)
        half = self.vgg[1](functional.max_pool2d(full, 2))
        return full, half, self.vgg[2](functional.max_pool2d(half, 2))

    def decode(self, full: Tensor, half: Tensor, quarter: Tensor) -> Tensor:
        logits: Tensor = self.head(self.to_full(self.to_half(self.aspp(self.block(quarter)), half), full))
        return logits

    def forward(self, planes: Tensor) -> Tensor:
        return self.decode(*self.frozen_features(planes))

    def load_vgg(self, weights: str) -> None:
        """`weights` is a safetensors file with torchvision's layer names, or a Hugging Face model that has one."""
        load_pretrained(self._take_vgg, weights, VGG_NAME, "--vgg")

    def _take_vgg(self, tensors: dict[str, Tensor]) -> None:
        layers = (layer for layer in self.vgg.modules() if isinstance(layer, nn.Conv2d))
        for layer, number in zip(layers, _VGG_LAYERS, strict=True):
            layer.load_state_dict({name: tensors[f"features.{number}.{name}"] for name in ("weight", "bias")})
