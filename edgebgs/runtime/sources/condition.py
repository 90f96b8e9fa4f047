"""Streams that go on arriving and show nothing: frozen pictures, and lasting damage."""

import cv2

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.pixels import Array

_KEY_LEVELS, _PREDICTED_LEVELS = 4, 16
"""How far an encoder moves a pixel of one unchanging picture. A sensor's noise moves some by 20 or more."""
_LOOK_EVERY_S = 0.5
_WITHOUT_KEY_FRAMES = 6
_LASTING_S, _MENDED_S = 5.0, 1.0


class Freeze:
    """Between key frames a still scene may be coded as exact repeats, so it takes key frames to prove a freeze."""

    def __init__(self, frozen_s: float) -> None:
        self._frozen_s = frozen_s
        self._reference: Array | None = None
        self._changed_s = self._looked_s = 0.0
        self._repeats, self._predicted, self._frozen = 0, False, False

    def is_frozen(self, frame: Frame) -> bool:
        self._predicted |= not frame.key
        due = frame.time_s - self._looked_s >= _LOOK_EVERY_S or (frame.key and self._predicted)
        if frame.damaged or not self._frozen_s or not (due or self._frozen):
            return self._frozen
        pixels, self._looked_s = frame.stored(), frame.time_s
        allowed = _PREDICTED_LEVELS if not frame.key else _KEY_LEVELS if self._predicted else 0
        reference = self._reference
        if reference is None or reference.shape != pixels.shape or cv2.norm(pixels, reference, cv2.NORM_INF) > allowed:
            self._reference, self._changed_s, self._repeats = pixels, frame.time_s, 0
        elif frame.key:
            self._reference, self._repeats = pixels, self._repeats + 1
        still_s = frame.time_s - self._changed_s
        self._frozen = still_s >= self._frozen_s * (1 if self._repeats else _WITHOUT_KEY_FRAMES)
        return self._frozen


class Damage:
    """Lasting once damaged video outweighs sound video by 5 s, until a second of it has been made good."""

    def __init__(self) -> None:
        self._excess_s, self._lasting = 0.0, False
        self._time_s: float | None = None

    def is_lasting(self, frame: Frame) -> bool:
        step_s = 0.0 if self._time_s is None else min(frame.time_s - self._time_s, _LASTING_S / 2)
        self._time_s = frame.time_s
        self._excess_s = min(max(self._excess_s + (step_s if frame.damaged else -step_s), 0), _LASTING_S)
        if self._lasting and self._excess_s <= _LASTING_S - _MENDED_S:
            self._lasting = False
        self._lasting |= self._excess_s >= _LASTING_S
        return self._lasting
