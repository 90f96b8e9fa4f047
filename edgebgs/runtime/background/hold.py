"""The hold: how long something may stay foreground, and keeping it hidden once it is absorbed."""

import cv2
import numpy as np

from edgebgs.runtime.detection import Detection
from edgebgs.runtime.pixels import Image, Shift, cells_to_pixels, grown

DEFAULT_HOLD_S = 90.0


class Hold:
    """Works on cells of 4x4 pixels."""

    def __init__(self) -> None:
        self._age_s: Image | None = None
        # For absorbed cells, the seconds for which they stay hidden unless the network claims them again.
        self._hidden_s: Image | None = None
        self._claimed: Image | None = None
        self._oldest_s = 0.0

    def move(self, cells: Shift) -> None:
        """Follow the view. What leaves at one edge waits at the other, until the camera swings back."""
        self._age_s, self._hidden_s = (
            None if values is None else np.roll(values, cells, (1, 0)) for values in (self._age_s, self._hidden_s)
        )

    def older_than(self, age_s: float) -> Image | None:
        """255 in the cells that have been foreground for this long, if there are any."""
        return None if self._age_s is None or self._oldest_s <= age_s else (self._age_s > age_s) * np.uint8(255)

    def hide_absorbed(self, detection: Detection) -> Detection:
        """The network may know a person by looks alone. Once absorbed, they count only where they move."""
        self._claimed = None
        if self._hidden_s is None or detection.empty:
            return detection
        self._claimed = (self._hidden_s > 0) & (detection.nearby_cells > 0)
        stirring = cv2.morphologyEx(detection.changed_cells, cv2.MORPH_OPEN, np.ones((2, 1), np.uint8))
        hidden = self._claimed & (grown(stirring, 3) == 0)
        shown = cells_to_pixels(~hidden)
        return Detection(detection.frame, detection.background, detection.scores * shown, detection.scene_changed)

    def expired(self, detection: Detection, elapsed_s: float, hold_s: float) -> Image | None:
        """Let time pass, and return the cells to absorb now, if there are any."""
        if self._hidden_s is not None:
            self._hidden_s -= elapsed_s
            if self._claimed is not None:
                self._hidden_s[self._claimed] = DEFAULT_HOLD_S
            if self._hidden_s.max() <= 0:
                self._hidden_s = None
        if self._age_s is None:
            if detection.empty:
                return None
            self._age_s = np.zeros(detection.nearby_cells.shape, np.float32)

        # Age drains when a cell is clear, rather than dropping to zero, so a flickering mask still expires.
        age_s = self._age_s
        age_s += detection.nearby_cells * np.float32(4 * elapsed_s / 255)
        np.maximum(age_s - 3 * elapsed_s, 0, out=age_s)
        oldest_s = self._oldest_s = age_s.max()
        if oldest_s == 0:
            self._age_s = None
        return self._ripe_objects(age_s, hold_s) if oldest_s > hold_s else None

    def _ripe_objects(self, age_s: Image, hold_s: float) -> Image | None:
        """An object goes all at once, when nearly all of it has had its time."""
        count, labels = cv2.connectedComponents((age_s > hold_s / 2).view(np.uint8))
        sizes = np.bincount(labels.ravel(), minlength=count)
        ripe = np.bincount(labels[age_s > hold_s], minlength=count) > 0.85 * sizes
        ripe[labels[age_s > 1.5 * hold_s]] = True
        if not ripe.any():
            return None
        cells = grown(ripe[labels].view(np.uint8), 2) > 0
        age_s[cells] = 0
        if self._hidden_s is None:
            self._hidden_s = np.zeros_like(age_s)
        self._hidden_s[cells] = DEFAULT_HOLD_S
        return cells.view(np.uint8) * np.uint8(255)
