"""How long each cell has been foreground, and keeping what was absorbed hidden until it moves."""

from dataclasses import replace

import cv2
import numpy as np

from edgebgs.runtime.detection import NOISE_LEVELS, Detection
from edgebgs.runtime.pixels import Floats, Mask, Shift, Size, above, cells_to_pixels, grown

DEFAULT_HOLD_S = 90.0
DRAIN = 3.0
"""Seconds of age that a clear cell loses each second. It is gradual so that a flickering mask still expires."""
NEW_S = 0.4
"""The most seconds of age that a cell has when it is first seen in the mask."""
STIR_REACH = 3
"""Cells. This much of an absorbed thing shows again around any part of it that moves."""


class Hold:
    """Works on cells of 4x4 pixels."""

    def __init__(self, size: Size) -> None:
        self.age_s: Floats = np.zeros((size[1] // 4, size[0] // 4), np.float32)
        self._hidden_s: Floats | None = None
        """For absorbed cells, how long they stay hidden unless the network claims them again."""

    def move(self, cells: Shift) -> None:
        """Follow the view. What leaves at one edge waits at the other, until the camera swings back."""
        self.age_s = np.roll(self.age_s, cells, (1, 0))
        if self._hidden_s is not None:
            self._hidden_s = np.roll(self._hidden_s, cells, (1, 0))

    def age(self, shown: Detection, claimed: Detection, elapsed_s: float) -> None:
        """Let time pass. `claimed` is the network's own result, and `shown` what `hide_absorbed` left of it."""
        drained = np.maximum(self.age_s - DRAIN * elapsed_s, 0)
        if not shown.empty:
            # What is new may have come at any time in a long gap, and must not pass for settled.
            aged = self.age_s + np.where(self.age_s > 0, np.float32(elapsed_s), np.float32(min(elapsed_s, NEW_S)))
            cv2.copyTo(aged, shown.nearby_cells, drained)
        self.age_s = drained
        if self._hidden_s is not None:
            self._hidden_s[(self._hidden_s > 0) & (claimed.nearby_cells > 0)] = DEFAULT_HOLD_S
            self._hidden_s -= elapsed_s
            if self._hidden_s.max() <= 0:
                self._hidden_s = None

    def absorb(self, cells: Mask) -> None:
        self.age_s[cells > 0] = 0
        if self._hidden_s is None:
            self._hidden_s = np.zeros_like(self.age_s)
        self._hidden_s[cells > 0] = DEFAULT_HOLD_S

    def hide_absorbed(self, detection: Detection) -> Detection:
        """The network may know a person by looks alone. Once absorbed, they count only where they move."""
        if self._hidden_s is None or detection.empty:
            return detection
        changed = above(detection.cell_difference, NOISE_LEVELS)
        stirring = grown(cv2.morphologyEx(changed, cv2.MORPH_OPEN, np.ones((2, 1), np.uint8)), STIR_REACH)
        shown = ((self._hidden_s <= 0) | (stirring > 0)).view(np.uint8)
        return replace(detection, scores=detection.scores * cells_to_pixels(shown))
