"""Deciding that the network need not look at a frame, because nothing but noise has changed."""

import cv2
import numpy as np

from edgebgs.runtime.detection import MIDDLE, SURE_SCORES, Detection
from edgebgs.runtime.pixels import Picture, cell_means, halved

LOOK_EVERY_S = 1.0
_CALM_S = 1.0
_DOUBT = MIDDLE - 0.4 * SURE_SCORES
"""The network keeps looking while any score is above this."""
_MOST_NOISE = np.array([9, 5])
"""Grey levels, in cells of 4x4 and 8x8 pixels. A scene that changes more than this is never still."""


class Stillness:
    def __init__(self) -> None:
        self._calm_since_s: float | None = None
        self._looked_s = 0.0
        self._noise = np.zeros(2)
        self._background: Picture | None = None
        self._cells: Picture = np.empty((0, 0, 3), np.uint8)

    def is_still(self, frame: Picture, background: Picture, time_s: float) -> bool:
        if self._calm_since_s is None:
            return False
        if background is not self._background:
            self._background, self._cells = background, cell_means(background)
        # Signed, around 128, so that noise cancels in the larger cells.
        fine = cv2.addWeighted(cell_means(frame), 2, self._cells, -2, 128)
        peaks = np.array([_peak(fine), _peak(halved(fine))])
        quiet = bool((peaks <= np.minimum(1.3 * self._noise + 0.5, _MOST_NOISE)).all())
        # Rising slowly keeps a creeping entrant from passing as noise.
        warming = time_s - self._calm_since_s < _CALM_S
        if warming or quiet:
            self._noise += (np.minimum(peaks, _MOST_NOISE) - self._noise) * (0.25 if warming else 0.004)
        return quiet and not warming and time_s - self._looked_s < LOOK_EVERY_S

    def looked(self, detection: Detection, time_s: float) -> None:
        self._looked_s = time_s
        if not detection.empty or detection.scores.max() > _DOUBT:
            self._calm_since_s = None
        elif self._calm_since_s is None:
            self._calm_since_s = time_s


def _peak(signed: Picture) -> float:
    return max(int(signed.max()) - 128, 128 - int(signed.min())) / 2
