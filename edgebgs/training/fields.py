"""Smooth random fields, and bending a picture along one."""

from functools import lru_cache
from random import Random

import cv2
import numpy as np

from edgebgs.runtime.pixels import Floats, Picture, Size, size_of


def smooth_field(random: Random, size: Size, cells: int | Size, channels: int = 1) -> Floats:
    across, down = (cells, cells) if isinstance(cells, int) else cells
    coarse = np.random.default_rng(random.getrandbits(32)).standard_normal((down, across, channels), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_LINEAR)


def bent(picture: Picture, flow: Floats, border: int = cv2.BORDER_REPLICATE) -> Picture:
    return cv2.remap(picture, flow + _grid(size_of(picture)), None, cv2.INTER_LINEAR, borderMode=border)


@lru_cache(64)
def _grid(size: Size) -> Floats:
    return np.dstack(np.meshgrid(np.arange(size[0]), np.arange(size[1]))).astype(np.float32)
