"""What a recipe asks for from earlier frames: past frames, median backgrounds and MOG2's mask."""

import math
from collections import deque
from collections.abc import Callable

import cv2
import numpy as np

from edgebgs.errors import ModelError
from edgebgs.runtime.inference.frame_buffer import FrameBuffer
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.pixels import Array, Mask, Picture, Plane, Shift, above, largest_difference, resized, size_of

MEDIAN_FRAMES = 31
"""A median is of at most this many frames, evenly spaced over its window."""
_Follower = Callable[[Picture, float], Array]


class History:
    """Gives `InputTensor.fill` a picture for each of the recipe's `history_inputs`."""

    def __init__(self, recipe: Recipe) -> None:
        self._buffer = FrameBuffer(recipe.past_inputs)
        self._followers = [
            (place, _follower(item, recipe))
            for place, item in enumerate(recipe.history_inputs)
            if item.source != "past"
        ]

    def push(self, frame: Picture, grey: Plane, time_s: float, offset: Shift = (0, 0)) -> list[Array]:
        pictures: list[Array] = self._buffer.push(grey, time_s, offset)
        for place, follow in self._followers:
            pictures.insert(place, follow(frame, time_s))
        return pictures

    def skip(self, frame: Picture, time_s: float) -> None:
        """See a still frame that the network will not. The buffer needs none: the frame before looks the same."""
        for _, follow in self._followers:
            follow(frame, time_s)


def steady_history(recipe: Recipe, frame: Picture, background: Picture) -> list[Array]:
    """What `History` would give for `frame`, had it seen nothing but `background` before."""
    pictures = {
        "past": cv2.cvtColor(background, cv2.COLOR_BGR2GRAY),
        "mog2": above(largest_difference(frame, background), 16),
    }
    return [pictures.get(item.source, background) for item in recipe.history_inputs]


def _follower(item: Input, recipe: Recipe) -> _Follower:
    if item.source == "mog2":
        return _mog2(shadows=item.form == "shadow_mask")
    if item.window_s:
        return _Median(item.window_s, sliding=item.source == "recent").follow
    picture = cv2.imdecode(np.frombuffer(recipe.empty_png or b"\0", np.uint8), cv2.IMREAD_COLOR)
    if picture is None:
        raise ModelError("The recipe's picture of the empty scene is missing or unreadable. Export the model again.")
    return lambda frame, time_s: resized(picture, size_of(frame))


def _mog2(shadows: bool) -> Callable[[Picture, float], Mask]:
    mog2 = cv2.createBackgroundSubtractorMOG2(detectShadows=shadows)
    return lambda frame, time_s: mog2.apply(frame)


class _Median:
    """Of the latest `window_s` seconds if sliding, else of the first. Each pixel's values are kept sorted."""

    def __init__(self, window_s: float, sliding: bool) -> None:
        self._window_s, self._sliding = window_s, sliding
        self._frames: deque[tuple[float, Picture]] = deque()
        self._sorted: list[Picture] = []
        self._start_s, self._slot = math.nan, -1

    def follow(self, frame: Picture, time_s: float) -> Picture:
        if self._slot < 0:
            self._start_s = time_s
        slot = int((time_s - self._start_s) * MEDIAN_FRAMES / self._window_s)
        if slot > self._slot and (self._sliding or slot < MEDIAN_FRAMES):
            self._slot = slot
            while self._frames and self._frames[0][0] <= slot - MEDIAN_FRAMES:
                self._remove(self._frames.popleft()[1])
            self._frames.append((slot, frame.copy()))
            self._insert(self._frames[-1][1])
        return self._sorted[len(self._sorted) // 2]

    def _insert(self, frame: Picture) -> None:
        for index, layer in enumerate(self._sorted):
            self._sorted[index], frame = cv2.min(layer, frame), cv2.max(layer, frame)
        self._sorted.append(frame)

    def _remove(self, frame: Picture) -> None:
        self._sorted = [
            cv2.max(layer, cv2.bitwise_and(following, cv2.compare(layer, frame, cv2.CMP_GE)))
            for layer, following in zip(self._sorted, self._sorted[1:], strict=False)
        ]
