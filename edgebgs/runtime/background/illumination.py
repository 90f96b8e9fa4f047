"""Telling a change of light from something large in front of the camera."""

from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.runtime.pixels import Image, cell_means, halved, largest_difference

_WIDESPREAD = 0.4
_SWITCH_LEVELS = 20
"""Grey levels of relighting within `_SWITCH_S` that make a scene change."""
_SWITCH_S = 1.5


@dataclass(frozen=True)
class LightChange:
    colours: Image | None
    """A 3x4 map that relights the background, or None to start it afresh."""
    sudden: bool


class Lighting:
    def __init__(self) -> None:
        self._shifts: deque[tuple[float, float]] = deque()

    def follow(self, frame: Image, background: Image, differing: float, time_s: float) -> LightChange | None:
        """`differing` is roughly the share of the frame that is unlike the background."""
        if differing < _WIDESPREAD:
            return None

        now, before = halved(cell_means(frame)), halved(cell_means(background))
        likeness = _likeness(now, before)
        if likeness < 0.35:
            return None
        colours = _fit_colours(before, now)
        relit = cv2.transform(before, colours)
        error, error_before = (float(np.median(largest_difference(now, picture))) for picture in (relit, before))
        flattened = _contrast(relit) < 0.6 * min(_contrast(now), _contrast(before))
        if (error > 16 or flattened) and likeness > 0.5:  # the same scene, lit from elsewhere
            return LightChange(None, sudden=True)
        if error > 0.7 * error_before:
            return None
        self._shifts.append((time_s, float(np.mean(cv2.absdiff(relit, before)))))
        while self._shifts[0][0] < time_s - _SWITCH_S:
            self._shifts.popleft()
        return LightChange(colours, sudden=sum(shift for _, shift in self._shifts) > _SWITCH_LEVELS)


def _contrast(picture: Image) -> float:
    return float(cv2.meanStdDev(picture)[1].mean())


def _likeness(first: Image, second: Image) -> float:
    """From -1 to 1: how far fine detail agrees. Light keeps detail in place; an object hides it."""
    one, other = (
        np.clip(cv2.Laplacian(np.log(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) + np.float32(16)), -1), -0.1, 0.1)
        for picture in (first, second)
    )
    return float(np.vdot(one, other) / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-6))


def _fit_colours(before: Image, now: Image) -> Image:
    """The affine colour map from `before` to `now`, by least squares that discount whatever has moved."""
    source = np.column_stack([before.reshape(-1, 3), np.full(before.size // 3, 128)]).astype(np.float64)
    change = now.reshape(-1, 3) - source[:, :3]
    residual = change - np.median(change, axis=0)
    for _ in range(3):
        distance = np.abs(residual) @ np.ones(3)
        weighted = source.T / (1 + (distance / (np.median(distance) + 1)) ** 4)
        # The ridge keeps colours that the scene lacks as they are.
        step = np.linalg.solve(weighted @ source + len(source) * np.eye(4), weighted @ change)
        residual = change - source @ step
    colours: Image = np.eye(3, 4) + step.T * (1, 1, 1, 128)
    return colours
