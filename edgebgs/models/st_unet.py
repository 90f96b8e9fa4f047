"""`st-unet`: the U-Net of Kim and Ha, "Spatio-temporal Data Augmentation for Visual Surveillance"."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgebgs.models.network import Network, initialise, normalised
from edgebgs.runtime.inference.recipe import Input, Recipe

RECIPE = Recipe(
    width=224,
    height=224,
    background="subsense",
    inputs=(
        Input("frame", "grey"),
        *(Input("past", "grey", lag_frames=lag) for lag in (25, 50, 75, 100)),
        Input("background", "grey"),
    ),
)


def _pair(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        normalised(nn.Conv2d(inputs, outputs, 3, padding=1)), normalised(nn.Conv2d(outputs, outputs, 3, padding=1))
    )


class StUnet(Network):
    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.settings = {"width": width}
        widths = [width << level for level in range(5)]
        self.down = nn.ModuleList(map(_pair, [RECIPE.channels, *widths], widths))
        self.up = nn.ModuleList(normalised(nn.ConvTranspose2d(2 * each, each, 2, 2)) for each in widths[3::-1])
        self.merge = nn.ModuleList(_pair(2 * each, each) for each in widths[3::-1])
        self.last = normalised(nn.Conv2d(width, width, 3, padding=1))
        self.head = nn.Conv2d(width, 1, 1)
        initialise(self)

    def forward(self, planes: Tensor) -> Tensor:
        features = self.down[0]((planes - 127.5) / 255)
        skips = []
        for level in self.down[1:]:
            skips.append(features)
            features = level(functional.max_pool2d(features, 2))
        for up, merge in zip(self.up, self.merge, strict=True):
            features = merge(torch.cat([skips.pop(), up(features)], 1))
        logits: Tensor = self.head(self.last(features))
        return logits
