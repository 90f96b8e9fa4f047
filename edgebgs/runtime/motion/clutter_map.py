"""Learning where the picture flickers by habit, as it does on a tarp, a branch or a web."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from edgebgs.runtime.detection import Detection
from edgebgs.runtime.pixels import Box, Image, Size, grown

MEMORY_S = 30.0
_FLIPS = 3.0
"""Whatever passes a cell flips it once or twice."""
_STEADY_S = 2.0
_LOOK_EVERY_S = 0.09


class Restlessness:
    """Counts how often each cell has lately turned lighter or darker than the background."""

    def __init__(self, size: Size) -> None:
        self.flickering: Image = np.zeros((size[1] // 4, size[0] // 4), np.uint8)
        """255 in and beside the cells that flicker outside the mask, more than rain or noise make all of them do."""
        self.fooling: Image = self.flickering
        """255 in and beside the cells that flicker inside the mask, but not on anyone who stands there."""
        self._outside, self._inside, self._differed_s = np.zeros((3, *self.fooling.shape), np.float32)
        self._sides = self.flickering
        self._looked_s = -math.inf

    @property
    def share(self) -> float:
        """Of the view, from 0 to 1."""
        return np.count_nonzero(self._flickers() | (self._inside > _FLIPS)) / self._inside.size

    def _flickers(self) -> Image:
        sample = np.sort(self._outside[::4, ::4], axis=None)  # np.median takes ten times as long
        return self._outside > _FLIPS + 3 * float(sample[(sample.size - 1) // 2] + sample[sample.size // 2]) / 2

    def see(self, detection: Detection, travellers: Sequence[Box], time_s: float) -> None:
        """What happens within the boxes of `travellers` is no habit."""
        elapsed_s = min(time_s - self._looked_s, 1)
        if elapsed_s < _LOOK_EVERY_S or detection.scene_changed:
            return
        now, before = detection.cell_colours
        sides = detection.changed_cells & (2 - (now[..., 1] > before[..., 1]).view(np.uint8))
        changed, same = sides > 0, sides == self._sides
        self._looked_s, self._sides = time_s, sides
        self._differed_s = (self._differed_s + elapsed_s) * (changed & same)
        flipped, (rows, columns) = changed & ~same, sides.shape
        for x, y, width, height in travellers:
            top, left = max(int(y * rows) - 2, 0), max(int(x * columns) - 2, 0)
            flipped[top : int((y + height) * rows) + 3, left : int((x + width) * columns) + 3] = False
        masked = detection.mask[2::4, 2::4] > 0
        for flips, counted in ((self._inside, masked), (self._outside, ~masked)):
            flips *= math.exp(-elapsed_s / MEMORY_S)
            cv2.accumulate((flipped & counted).view(np.uint8), flips)
        if not detection.empty:
            self.flickering = 255 * grown(self._flickers().view(np.uint8), 2)
            steady = (self._differed_s > _STEADY_S).view(np.uint8)
            self.fooling = cv2.compare(grown((self._inside > _FLIPS).view(np.uint8), 2), steady, cv2.CMP_GT)
