"""Putting a premultiplied BGRA sprite into a view."""

from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.runtime.pixels import Array, Floats, Picture
from edgebgs.training.stage import over

Window = tuple[slice, slice]


@dataclass(frozen=True)
class Pose:
    moment: int
    feet: Floats
    shape: Floats
    opacity: float = 1.0


def place(view: Picture, sprite: Picture, feet: Floats, shape: Floats, margin: int) -> tuple[Window, Array] | None:
    """Warp a sprite, whose bottom centre lands on `feet`, into just the part of the view that it covers."""
    height, width = sprite.shape[:2]
    (a, b), (c, d) = shape.tolist()
    x, y = feet[0] - b * height / 2, feet[1] - d * height / 2
    reach_x = (abs(a) * width + abs(b) * height) / 2 + margin
    reach_y = (abs(c) * width + abs(d) * height) / 2 + margin
    left, right = max(0, int(x - reach_x)), min(view.shape[1], int(x + reach_x) + 1)
    top, bottom = max(0, int(y - reach_y)), min(view.shape[0], int(y + reach_y) + 1)
    if left >= right or top >= bottom:
        return None
    affine = np.array([[a, b, x - left - (a * width + b * height) / 2], [c, d, y - top - (c * width + d * height) / 2]])
    return np.s_[top:bottom, left:right], cv2.warpAffine(sprite, affine, (right - left, bottom - top))


def paste(view: Picture, sprite: Picture, pose: Pose, blur: int = 0) -> tuple[Window, Array] | None:
    placed = place(view, sprite, pose.feet, pose.shape, 2)
    if placed is None:
        return None
    box, picture = placed
    if blur:
        picture = cv2.GaussianBlur(picture, (blur, blur), 0)
    if pose.opacity < 1:
        picture = cv2.convertScaleAbs(picture, alpha=pose.opacity)
    view[box] = over(picture, view[box])
    return box, cv2.extractChannel(picture, 3)
