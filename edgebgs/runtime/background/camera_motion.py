"""Following a camera that shakes, in whole pixels so that nothing blurs."""

import math

import cv2
import numpy as np

from edgebgs.runtime.pixels import Image, Shift, above, fine_detail, overlap, size_of

_MOST_SHIFT = 0.15
"""Of the frame's longer side. Beyond this it is another view."""
_WATCHFUL_S = 2.0
_CANDIDATES = 3


class Shake:
    """Moves a background along with the view, and remembers what slides out of it."""

    def __init__(self) -> None:
        self._watchful_until_s = -math.inf
        self._surround: Image | None = None
        self._known: Image = None
        self._corner = (0, 0)

    def find(self, frame: Image, background: Image, upset: bool, time_s: float) -> Shift | None:
        """How far the picture has moved from the background, if moving the background that far clearly helps.

        `upset`: more of the frame than usual is unlike the background.
        """
        shaking = time_s < self._watchful_until_s
        if not shaking:
            self._surround = None
            if not upset:
                return None
        now, before = (cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in (frame, background))
        # Something large that was in the background and has moved also correlates, but the rest then gets worse.
        odds = 1 if shaking else 3
        gains = ((_gain(now, before, shift, odds), shift) for shift in _likely_shifts(now, before))
        gain, shift = max(gains, default=(0, (0, 0)))
        if gain <= (0 if shaking else 0.005 * now.size):
            return None
        self._watchful_until_s = time_s + _WATCHFUL_S
        return shift

    def move(self, background: Image, shift: Shift, frame: Image) -> Image:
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

    def relight(self, colours: Image | None) -> None:
        """Apply a colour map to what is out of view, or with None, forget it."""
        if self._surround is not None:
            self._surround = None if colours is None else cv2.transform(self._surround, colours)


def _reach(picture: Image) -> int:
    return min(int(_MOST_SHIFT * max(size_of(picture))), min(size_of(picture)) // 2)


def _likely_shifts(now: Image, before: Image) -> list[Shift]:
    """The highest peaks in the correlation of fine detail, if they are as good as staying put."""
    reach = _reach(now) // 2 - 1
    one, other = (cv2.dft(fine_detail(picture, 2)) for picture in (now, before))
    match = cv2.idft(cv2.mulSpectrums(one, other, 0, conjB=True))
    match = np.roll(match, (reach + 1, reach + 1), (0, 1))[: 2 * reach + 3, : 2 * reach + 3]
    unvisited, shifts = match[1:-1, 1:-1].copy(), []
    for _ in range(_CANDIDATES):
        _, peak, _, (x, y) = cv2.minMaxLoc(unvisited)
        if peak < match[reach + 1, reach + 1]:
            break
        cv2.circle(unvisited, (x, y), 2, (-math.inf,), -1)
        across, down = x + _summit(match[y + 1, x : x + 3]), y + _summit(match[y : y + 3, x + 1])
        shifts.append((round(2 * (across - reach)), round(2 * (down - reach))))
    return shifts


def _summit(three: Image) -> float:
    """Where a parabola through three values peaks, from the middle one."""
    left, middle, right = three.tolist()
    return min(max((right - left) / max(4 * middle - 2 * (left + right), 1e-6), -0.5), 0.5)


def _gain(now: Image, before: Image, shift: Shift, odds: int) -> int:
    """The pixels that `shift` brings closer to the background, less `odds` times those that it takes further."""
    source, target = overlap(size_of(now), shift)
    moved, unmoved = (cv2.min(cv2.absdiff(now[target], before[part]), 16) for part in (source, target))
    better, worse = (cv2.countNonZero(above(cv2.subtract(*pair), 3)) for pair in ((unmoved, moved), (moved, unmoved)))
    return better - odds * worse
