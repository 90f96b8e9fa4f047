"""Following a camera that shakes, in whole pixels so that nothing blurs."""

import math

import cv2
import numpy as np

from edgebgs.runtime.detection import NOISE_LEVELS
from edgebgs.runtime.pixels import Floats, Mask, Picture, Plane, Shift, above, fine_detail, overlap, size_of

MOST_SHIFT = 0.15
"""Of the frame's longer side. Beyond this it is another view."""
WATCHFUL_S = 2.0
"""Seconds after a shift for which the camera counts as shaking, and any gain is enough for the next."""
FIRST_ODDS = 3
"""A first shift must mend this many pixels for each that it spoils."""
FIRST_GAIN = 0.005
"""It must also mend this share of the frame, which noise alone does not."""


class CameraMotion:
    """Moves a background along with the view, and remembers what slides out of it."""

    def __init__(self) -> None:
        self._watchful_until_s = -math.inf
        self._surround: Picture | None = None
        self._known: Mask = np.zeros((0, 0), np.uint8)
        self._corner = (0, 0)

    def find(self, frame: Picture, background: Picture, upset: bool, time_s: float) -> Shift | None:
        """How far the picture has moved from the background, if moving the background that far clearly helps.

        `upset`: more of the frame than usual is unlike the background.
        """
        shaking = time_s < self._watchful_until_s
        if not shaking:
            self._surround = None
            if not upset:
                return None
        now, before = (cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in (frame, background))
        shift = _likely_shift(now, before)
        # Something large that was in the background and has moved also correlates, but the rest then gets worse.
        odds, least_gain = (1, 0.0) if shaking else (FIRST_ODDS, FIRST_GAIN * now.size)
        if _gain(now, before, shift, odds) <= least_gain:
            return None
        self._watchful_until_s = time_s + WATCHFUL_S
        return shift

    def move(self, background: Picture, shift: Shift, frame: Picture) -> Picture:
        """`background` moved by `shift`. What was never seen is taken from `frame`."""
        (width, height), margin = size_of(frame), _reach(frame)
        if self._surround is None or not all(
            0 <= at - by <= 2 * margin for at, by in zip(self._corner, shift, strict=True)
        ):
            self._surround = np.zeros((height + 2 * margin, width + 2 * margin, 3), np.uint8)
            self._known, self._corner = np.zeros(self._surround.shape[:2], np.uint8), (margin, margin)
        x, y = self._corner
        self._surround[y : y + height, x : x + width] = background
        self._known[y : y + height, x : x + width] = 255
        x, y = self._corner = x - shift[0], y - shift[1]
        view = np.s_[y : y + height, x : x + width]
        return cv2.copyTo(self._surround[view], self._known[view], frame.copy())

    def forget_surround(self) -> None:
        """What is out of view was seen in another light."""
        self._surround = None


def _reach(picture: Picture | Plane) -> int:
    return min(int(MOST_SHIFT * max(size_of(picture))), min(size_of(picture)) // 2)


def _likely_shift(now: Plane, before: Plane) -> Shift:
    """The highest peak in the correlation of fine detail."""
    reach = _reach(now) // 2 - 1
    one, other = (cv2.dft(fine_detail(picture, 2)) for picture in (now, before))
    match = cv2.idft(cv2.mulSpectrums(one, other, 0, conjB=True))
    match = np.roll(match, (reach + 1, reach + 1), (0, 1))[: 2 * reach + 3, : 2 * reach + 3]
    x, y = cv2.minMaxLoc(match[1:-1, 1:-1])[3]
    across, down = x + _summit(match[y + 1, x : x + 3]), y + _summit(match[y : y + 3, x + 1])
    return round(2 * (across - reach)), round(2 * (down - reach))


def _summit(three: Floats) -> float:
    """Where a parabola through three values peaks, from the middle one."""
    left, middle, right = three.tolist()
    return min(max((right - left) / max(4 * middle - 2 * (left + right), 1e-6), -0.5), 0.5)


def _gain(now: Plane, before: Plane, shift: Shift, odds: int) -> int:
    """The pixels that `shift` brings closer to the background, less `odds` times those that it takes further."""
    source, target = overlap(size_of(now), shift)
    moved, unmoved = (cv2.min(cv2.absdiff(now[target], before[part]), 2 * NOISE_LEVELS) for part in (source, target))
    better, worse = (
        cv2.countNonZero(above(cv2.subtract(*pair), NOISE_LEVELS // 2)) for pair in ((unmoved, moved), (moved, unmoved))
    )
    return better - odds * worse
