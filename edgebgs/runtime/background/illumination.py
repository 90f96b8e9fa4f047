"""Telling a change of light from something large in front of the camera."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.runtime.background.absorption import RELEARN_S
from edgebgs.runtime.detection import NOISE_LEVELS
from edgebgs.runtime.pixels import Picture, cell_means, halved, largest_difference, median_of

WIDESPREAD = 0.4
"""Of the frame. A change that reaches less of it is left to the network."""
SAME_SCENE = 0.45
"""The correlation of fine detail above which it is the same scene in another light."""
FAINT_DETAIL = 0.1
"""The relative contrast at which that detail is clipped, so that texture everywhere outvotes one bold object."""
MISFIT_LEVELS = 16
"""Grey levels. If relighting leaves the typical cell further off, the light now comes from elsewhere."""
CLEAR_GAIN = 0.65
"""A ratio. Relighting must cut the error to this much of it, and keep this much of the contrast."""
SWITCH_LEVELS = 20
"""Grey levels of relighting, within `RELEARN_S`, that make a scene change."""
FIT_PASSES = 3
"""Rounds of reweighting in the colour fit, after which it hardly changes."""
OUTLIER_POWER = 4
"""How steeply that fit discounts a cell that is further off than the typical one: enough to ignore a visitor."""

Relighting = Callable[[Picture], Picture]


@dataclass(frozen=True)
class LightChange:
    relight: Relighting
    sudden: bool
    explained: bool = True
    """False if the light now comes from elsewhere, so that `relight` is only a rough guess."""


class Illumination:
    def __init__(self) -> None:
        self._shifts: deque[tuple[float, float]] = deque()

    def follow(self, frame: Picture, background: Picture, differing: float, time_s: float) -> LightChange | None:
        """`differing` is roughly the share of the frame that is unlike the background."""
        if differing < WIDESPREAD:
            return None
        now, before = halved(cell_means(frame)), halved(cell_means(background))
        if _likeness(now, before) < SAME_SCENE:
            return None
        by_colour, by_row = _fit_colours(before, now), _fit_rows(before, now)
        relit = by_colour(before)
        error, error_by_row, error_before = (_error(now, picture) for picture in (relit, by_row(before), before))
        if error_by_row < CLEAR_GAIN * min(error, error_before):
            return LightChange(by_row, sudden=abs(float(np.mean(now)) - float(np.mean(before))) > SWITCH_LEVELS)
        # Where the tones have changed places, as under infrared, the best fit is a flat picture.
        if error > MISFIT_LEVELS or _contrast(relit) < CLEAR_GAIN * min(_contrast(now), _contrast(before)):
            return LightChange(_fit_gains(before, now), sudden=True, explained=False)
        if error > CLEAR_GAIN * error_before:
            return None
        self._shifts.append((time_s, float(np.mean(cv2.absdiff(relit, before)))))
        while self._shifts[0][0] < time_s - RELEARN_S:
            self._shifts.popleft()
        return LightChange(by_colour, sudden=sum(shift for _, shift in self._shifts) > SWITCH_LEVELS)


def _error(now: Picture, relit: Picture) -> float:
    """Of the typical cell, in grey levels."""
    return median_of(largest_difference(now, relit))


def _contrast(picture: Picture) -> float:
    return float(cv2.meanStdDev(picture)[1].mean())


def _likeness(first: Picture, second: Picture) -> float:
    """From -1 to 1: how far fine detail agrees. Light keeps detail in place; an object hides it."""
    one, other = (
        np.clip(
            cv2.Laplacian(np.log(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) + np.float32(2 * NOISE_LEVELS)), -1),
            -FAINT_DETAIL,
            FAINT_DETAIL,
        )
        for picture in (first, second)
    )
    return float(np.vdot(one, other) / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-6))


def _fit_colours(before: Picture, now: Picture) -> Relighting:
    """The affine colour map from `before` to `now`, by least squares that discount whatever has moved."""
    source = np.column_stack([before.reshape(-1, 3), np.full(before.size // 3, 128)]).astype(np.float64)
    change = now.reshape(-1, 3) - source[:, :3]
    residual = change - np.median(change, axis=0)
    for _ in range(FIT_PASSES):
        distance = np.abs(residual) @ np.ones(3)
        weighted = source.T / (1 + (distance / (np.median(distance) + 1)) ** OUTLIER_POWER)
        # The ridge keeps colours that the scene lacks as they are.
        step = np.linalg.solve(weighted @ source + len(source) * np.eye(4), weighted @ change)
        residual = change - source @ step
    colours = np.eye(3, 4) + step.T * (1, 1, 1, 128)
    return lambda picture: cv2.transform(picture, colours)


def _fit_gains(before: Picture, now: Picture) -> Relighting:
    """A rough guess that keeps the detail: scenery that was flattened would later pass for something new."""
    gains = np.diag(np.add(cv2.mean(now), 1)[:3] / np.add(cv2.mean(before), 1)[:3])
    return lambda picture: cv2.transform(picture, gains)


def _fit_rows(before: Picture, now: Picture) -> Relighting:
    """A gain for each row. A rolling shutter turns the flicker of LED lamps into bands that run across the picture."""
    ratios = np.sort((now[..., 1] + np.float32(1)) / (before[..., 1] + np.float32(1)), axis=1)
    gains = ratios[:, ratios.shape[1] // 2, None]
    return lambda picture: cv2.convertScaleAbs(picture * cv2.resize(gains, (1, len(picture)))[..., None])
