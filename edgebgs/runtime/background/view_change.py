"""Telling a camera that was knocked or turned from something large in front of it."""

import math

import cv2
import numpy as np

from edgebgs.runtime.pixels import Image, cell_means, fine_detail, grown, halved, largest_difference

_STROKE_S = 0.5
_SETTLE_S = 0.19
_PATIENCE_S = 3.0


class View:
    """A new view takes the detail of the old one away everywhere, at a stroke, and then stays."""

    def __init__(self) -> None:
        self._familiar_s = self._moved_s = -math.inf
        self._lost_s: float | None = None
        self._resting: tuple[float, Image] | None = None

    def is_new(self, frame: Image, background: Image, upset: bool, moved: bool, time_s: float) -> bool:
        """`upset`: more of the frame than usual is unlike the background. `moved`: the background was just shifted."""
        if moved:
            self._moved_s, self._resting = time_s, None
        if not upset and self._lost_s is None:
            self._familiar_s = time_s
            return False
        now, before = (cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in (frame, background))
        kept = _share_kept(now, before)
        # A shift does not undo a turn, which leaves just the middle in place.
        if kept > 0.5 or (time_s - self._moved_s > 1 and (kept > 0.25 or _share_untouched(now, before) > 0.04)):
            self._lost_s = self._resting = None
            if kept > 0.8:
                self._familiar_s = time_s
            return False
        if self._lost_s is None:
            if time_s - self._familiar_s > _STROKE_S:
                return False
            self._lost_s = time_s
        cells = cell_means(frame)
        if self._resting is None or np.mean(largest_difference(cells, self._resting[1]) > 12) > 0.1:
            self._resting = time_s, cells
        settled = time_s - self._resting[0] > _SETTLE_S
        if settled or time_s - self._lost_s > _PATIENCE_S:
            self._lost_s = self._resting = None
        return settled


def _share_kept(frame: Image, background: Image) -> float:
    """Of the background's blocks that hold detail, the share that the frame still shows, in whatever light."""
    now, before = (fine_detail(image, 8) for image in (frame, background))
    shared, energy_now, energy_before = (
        cell_means(cell_means(a * b)) for a, b in ((now, before), (now, now), (before, before))
    )
    detailed = energy_before > max(float(np.median(energy_before)), 2)
    alike = shared > 0.6 * np.sqrt(energy_now * energy_before)
    return float(alike[detailed].mean()) if detailed.sum() > 4 else 1.0


def _share_untouched(frame: Image, background: Image) -> float:
    """Of the background's detail, the share that is exactly as it was, as in a thin rim around someone very close."""
    detail = np.abs(fine_detail(background, 8))
    touched = grown(cv2.absdiff(halved(frame), halved(background))) > 4
    return 1 - float(touched[detail >= np.percentile(detail[::3, ::3], 85)].mean())
