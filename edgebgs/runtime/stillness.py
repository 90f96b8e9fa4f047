"""Deciding that the network need not look at a frame, because nothing but noise has changed."""

import math

import cv2

from edgebgs.runtime.detection import MIDDLE, SURE_SCORES, Detection
from edgebgs.runtime.pixels import Array, halved

_CALM_S, _SLACK_S = 1.0, 0.01
_DOUBT = MIDDLE - 0.4 * SURE_SCORES
"""The network keeps looking while any score is above this."""
_MOST_NOISE = (9, 5)
"""Grey levels, in cells of 4x4 and 8x8 pixels. A scene that changes more than this is never still."""
_LEARNING_S, _DRIFTING_S = 0.14, 10.0
"""The time constants of the noise level, at first and later. Rising slowly keeps a creeping entrant from passing."""


class Stillness:
    """look_every_s: no frame is still this long after the last look."""

    def __init__(self, look_every_s: float = 1.0) -> None:
        self._look_every_s = look_every_s - _SLACK_S
        self._calm_since_s: float | None = None
        self._looked_s = self._measured_s = 0.0
        self._noise = [0.0, 0.0]

    @property
    def calm(self) -> bool:
        """The network's latest look found nothing, even in doubt. Only then may a frame be still."""
        return self._calm_since_s is not None

    def is_still(self, cells: Array, reference: Array, time_s: float) -> bool:
        """Both pictures hold the means of cells of about 4x4 pixels of the working size."""
        if self._calm_since_s is None:
            return False
        # Signed, around 128, so that noise cancels in the larger cells.
        fine = cv2.addWeighted(cells, 2, reference, -2, 128)
        levels = list(zip((_peak(fine), _peak(halved(fine))), self._noise, _MOST_NOISE, strict=True))
        quiet = all(peak <= min(1.3 * noise + 0.5, most) for peak, noise, most in levels)
        warming = time_s - self._calm_since_s < _CALM_S
        step_s, self._measured_s = time_s - max(self._measured_s, self._calm_since_s), time_s
        if warming or quiet:
            share = 1 - math.exp(-step_s / (_LEARNING_S if warming else _DRIFTING_S))
            self._noise = [noise + (min(peak, most) - noise) * share for peak, noise, most in levels]
        return quiet and not warming and time_s - self._looked_s < self._look_every_s

    def looked(self, detection: Detection, time_s: float) -> None:
        self._looked_s = time_s
        if not detection.empty or detection.scores.max() > _DOUBT:
            self._calm_since_s = None
        elif self._calm_since_s is None:
            self._calm_since_s = time_s


def _peak(signed: Array) -> float:
    lowest, highest, _, _ = cv2.minMaxLoc(signed.reshape(len(signed), -1))
    return max(highest - 128, 128 - lowest) / 2
