"""Telling a camera that was knocked or turned from something large in front of it."""

import math

import cv2
import numpy as np

from edgebgs.runtime.background.absorption import MOVING_SHARE
from edgebgs.runtime.detection import NOISE_LEVELS
from edgebgs.runtime.pixels import Picture, Plane, cell_means, fine_detail, grown, halved, largest_difference

STROKE_S = 0.5
"""A knock takes the view away within this many seconds. Someone who walks up to the lens takes longer."""
LONGEST_GAP_S = 2.5
"""The first look after a familiar one may come this late, as in a calm view, and still catch a knock."""
REST_S = 0.19
"""Seconds for which the new view must stand still, so that it is not taken up in mid-swing."""
ALIKE = 0.55
"""The correlation at which a block still shows its detail, and the share of such blocks that makes it the same view."""
RIM_SHARE = 0.04
"""Of the scene's detail. If this much is exactly as it was, as around someone very close, the camera has not moved."""
DETAIL_PERCENTILE = 85
"""Pixels with more detail than this share of the others are the scene's detail."""


class ViewChange:
    """A new view takes the detail of the old one away everywhere, at a stroke, and then stays."""

    def __init__(self) -> None:
        self._familiar_s = self._moved_s = self._seen_s = -math.inf
        self._resting: tuple[float, Picture] | None = None
        """While the view is lost: since when the frame has stood still, and its cells then."""

    def is_new(self, frame: Picture, background: Picture, upset: bool, moved: bool, time_s: float) -> bool:
        """`upset`: more of the frame than usual is unlike the background. `moved`: the background was just shifted."""
        if moved:
            self._moved_s = time_s
        allowed_s, self._seen_s = LONGEST_GAP_S if self._familiar_s == self._seen_s else STROKE_S, time_s
        if self._resting is None and (not upset or time_s - self._familiar_s > allowed_s):
            self._familiar_s = self._familiar_s if upset else time_s
            return False
        now, before = (cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in (frame, background))
        if _share_kept(now, before) > ALIKE:
            self._familiar_s, self._resting = time_s, None
            return False
        # A shift fills the background's edge from the frame, which would then pass for an untouched rim.
        if time_s - self._moved_s > 2 * STROKE_S and _share_untouched(now, before) > RIM_SHARE:
            self._resting = None
            return False
        cells = cell_means(frame)
        if (
            moved
            or not self._resting
            or np.mean(largest_difference(cells, self._resting[1]) > NOISE_LEVELS) > MOVING_SHARE
        ):
            self._resting = time_s, cells
        if time_s - self._resting[0] > REST_S:
            self._resting = None
            return True
        return False


def _share_kept(frame: Plane, background: Plane) -> float:
    """Of the background's blocks that hold detail, the share that the frame still shows, in whatever light."""
    now, before = (fine_detail(image, NOISE_LEVELS) for image in (frame, background))
    shared, energy_now, energy_before = (
        cell_means(cell_means(a * b)) for a, b in ((now, before), (now, now), (before, before))
    )
    detailed = energy_before > max(float(np.median(energy_before)), 2)  # two is mere rounding
    alike = shared > ALIKE * np.sqrt(energy_now * energy_before)
    return float(alike[detailed].mean()) if detailed.any() else 1.0


def _share_untouched(frame: Plane, background: Plane) -> float:
    detail = np.abs(fine_detail(background, NOISE_LEVELS))
    touched = grown(cv2.absdiff(halved(frame), halved(background))) > NOISE_LEVELS / 2
    return 1 - float(touched[detail >= np.percentile(detail[::3, ::3], DETAIL_PERCENTILE)].mean())
