"""Picture sheets of what chosen layers respond to."""

from collections.abc import Sequence
from functools import partial

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from edgebgs.errors import SettingError
from edgebgs.models.checkpoint import Model
from edgebgs.runtime.pixels import Array, Plane

_TILE_WIDTH = 160
_LABEL_HEIGHT = 22
_DEFAULT_ROWS = 6


def activations(model: Model, planes: Array) -> dict[str, Array]:
    """Each convolution's output for one input, in the order in which they run."""
    seen: dict[str, Array] = {}

    def keep(name: str, _layer: nn.Module, _inputs: object, output: Tensor) -> None:
        seen[name] = output[0].numpy().copy()

    layers = [item for item in model.network.named_modules() if isinstance(item[1], nn.Conv2d | nn.ConvTranspose2d)]
    hooks = [layer.register_forward_hook(partial(keep, name)) for name, layer in layers]
    with torch.inference_mode():
        logits = model.network(torch.from_numpy(planes)[None].float())
    for hook in hooks:
        hook.remove()
    return {"input": planes, **seen, "probability": logits[0].sigmoid().numpy()}


def draw_sheet(
    columns: Sequence[tuple[str, dict[str, Array]]], layers: Sequence[str], channels: Sequence[int]
) -> Array:
    """A row for each layer and a group of columns for each titled model. With no layers named, a spread of them."""
    names = [name for name in columns[0][1] if all(name in found for _, found in columns)]
    for layer in layers:
        if layer not in names:
            raise SettingError(f"There is no layer '{layer}'. Choose from: {', '.join(names)}.")
    layers = layers or [
        names[i] for i in np.unique(np.linspace(0, len(names) - 1, _DEFAULT_ROWS + 2).round().astype(int))
    ]
    height, width = columns[0][1]["input"].shape[1:]
    size = (_TILE_WIDTH, max(1, _TILE_WIDTH * height // width))
    return np.vstack(
        [
            np.hstack([_strip(f"{title}: {layer}", found[layer], channels, size) for title, found in columns])
            for layer in layers
        ]
    )


def _strip(label: str, maps: Array, channels: Sequence[int], size: tuple[int, int]) -> Plane:
    strip = np.full((size[1] + _LABEL_HEIGHT, (size[0] + 2) * len(channels) + 10), 255, np.uint8)
    cv2.putText(strip, label, (2, _LABEL_HEIGHT - 6), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (0,), 1, cv2.LINE_AA)
    for place, channel in enumerate(channels):
        if channel < len(maps):
            values = maps[channel].astype(np.float32)
            low, high = (0, 1) if label.endswith("probability") else (values.min(), values.max())
            tile = cv2.convertScaleAbs(values - low, alpha=255 / max(float(high - low), 1e-6))
            left = place * (size[0] + 2)
            strip[_LABEL_HEIGHT:, left : left + size[0]] = cv2.resize(tile, size, interpolation=cv2.INTER_AREA)
    return strip
