"""`nano`: a small U-Net shaped by measured INT8 operator times."""

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn import functional

from edgebgs.models.patches import PATCH, PatchNetwork, conv
from edgebgs.runtime.inference.recipe import Input, Recipe

RECIPE = Recipe(
    width=320,
    height=240,
    keep_shape=True,
    patch=PATCH,
    inputs=(
        Input("frame", "bgr"),
        Input("background", "bgr"),
        Input("background", "difference"),
        Input("past", "difference", lag_s=0.12),
        Input("past", "difference", lag_s=1.0),
    ),
)


def _double(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode="nearest")


class Nano(PatchNetwork):
    def __init__(self, channels: int = RECIPE.channels, widths: Sequence[int] = (32, 32, 64, 16)) -> None:
        super().__init__()
        self.settings = {"channels": channels, "widths": list(widths)}
        quarter, eighth, sixteenth, detail = widths
        self.stem = conv(channels, quarter, PATCH, PATCH)
        self.down8 = conv(quarter, eighth, stride=2)
        self.mix8 = conv(eighth, eighth)
        self.down16 = conv(eighth, sixteenth, stride=2)
        self.context = nn.ModuleList(conv(sixteenth, sixteenth, dilation=step) for step in (1, 2, 3))
        self.narrow16 = conv(sixteenth, eighth, 1)
        self.narrow8 = conv(eighth, detail)
        self.skip4 = conv(quarter, detail, 1)
        self.mix4 = conv(detail, detail)
        self.head = nn.Conv2d(detail, PATCH * PATCH, 1)

    def patch_logits(self, quarter: Tensor, frame: Tensor) -> Tensor:
        eighth = self.mix8(self.down8(quarter).relu()).relu()
        features = self.down16(eighth).relu()
        for block in self.context:
            features = features + block(features).relu()
        features = self.narrow8(_double(self.narrow16(features).relu()) + eighth).relu()
        features = self.mix4((self.skip4(quarter) + _double(features)).relu()).relu()
        logits: Tensor = self.head(features)
        return logits
