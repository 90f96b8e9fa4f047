"""Learning where the mask comes and goes by habit, as it does on a tarp, a branch or a web."""

import math
from collections.abc import Iterable

import cv2
import numpy as np

from edgebgs.runtime.detection import NOISE_LEVELS, Detection, Region
from edgebgs.runtime.pixels import Floats, Size, above

MEMORIES_S = (60.0, 4.0)
"""Seconds. The first outlasts the lull between two gusts. The second forgets what someone standing now hides."""
HALF_CLUTTERED = (3.0, 2.0)
"""Onsets within each memory at which clutter is one half."""
EVERYWHERE = 0.75
"""Of the view's blocks. Flicker in more of them is rain, noise or the light, and says nothing of any one place."""
_BLOCKS = (8, 6)
HABIT = 8.0
"""Onsets within the longer memory above which a cell is reported as restless. No event depends on it."""


class ClutterMap:
    """Counts how often each cell has lately come into the mask, or has come to differ from the background."""

    def __init__(self, size: Size) -> None:
        self._onsets: Floats = np.zeros((len(MEMORIES_S), size[1] // 4, size[0] // 4), np.float32)
        self._covered = self._changed = np.zeros(self._onsets.shape[1:], np.uint8)
        self._halves = np.array(HALF_CLUTTERED, np.float32)[:, None, None]

    @property
    def habitual_share(self) -> float:
        """Of the view. A passing swing of the exposure is not enough."""
        return float(np.mean(self._onsets[0] > HABIT))

    def levels(self, cells: tuple[slice, slice] = np.s_[:, :]) -> Floats:
        """For each cell, from 0 to 1."""
        # Squared, so that the one onset of a thing's own passing hardly counts against it.
        odds = np.square(self._onsets[:, cells[0], cells[1]] / self._halves)
        lasting, recent = odds / (odds + 1)
        return cv2.addWeighted(lasting, 0.5, recent, 0.5, 0)

    def under(self, region: Region) -> float:
        return cv2.mean(cv2.dilate(self.levels(region.cells), None), region.inside)[0]

    def learn(self, detection: Detection, travellers: Iterable[Region], elapsed_s: float) -> None:
        """Whatever is going somewhere leaves no clutter, so that a busy road stays as sensitive as a quiet one."""
        covered, changed = detection.masked_cells, above(detection.cell_difference, NOISE_LEVELS)
        flicker = changed & ~self._changed
        blocks = cv2.resize(flicker, _BLOCKS, interpolation=cv2.INTER_AREA)
        everywhere = cv2.countNonZero(blocks) > EVERYWHERE * blocks.size
        onsets = (covered & ~self._covered | (0 if everywhere else flicker)) & 1
        self._covered, self._changed = covered, changed
        for region in travellers:
            onsets[region.cells] &= ~region.inside
        for counts, memory_s in zip(self._onsets, MEMORIES_S, strict=True):
            counts *= math.exp(-elapsed_s / memory_s)
            cv2.accumulate(onsets, counts)
