"""Time within a stream, which survives missing and wrong timestamps."""

import math
from numbers import Real

from edgebgs.errors import SettingError

DEFAULT_FPS = 25.0
LEAP_S = 5.0


class Timestamps:
    """The caller's own seconds, which always move on. One that is missing or runs backwards counts as one frame."""

    def __init__(self, fps: float | None) -> None:
        fps = DEFAULT_FPS if fps is None else fps
        if not (_is_finite(fps) and fps > 0):
            raise SettingError(f"fps must be a positive number, not {fps!r}.")
        self.step_s: float = 1 / fps
        self._now_s: float | None = None
        self._offset_s = 0.0

    def advance(self, timestamp: float | None) -> float:
        time_s = 0.0 if self._now_s is None else self._now_s + self.step_s
        if timestamp is not None:
            if not _is_finite(timestamp):
                raise SettingError(f"timestamp must be a finite number of seconds, not {timestamp!r}.")
            if self._now_s is None or timestamp > self._now_s:
                self._offset_s = 0.0
            elif timestamp + self._offset_s <= self._now_s:
                self._offset_s = time_s - timestamp
            time_s = float(timestamp + self._offset_s)
        self._now_s = time_s
        return time_s


class Clock:
    """Seconds of video seen. It never moves by more than `LEAP_S`, so that a gap absorbs nothing."""

    def __init__(self, fps: float | None) -> None:
        self._timestamps = Timestamps(fps)
        self._last_s: float | None = None
        self._seen_s = 0.0

    def advance(self, timestamp: float | None) -> float:
        time_s = self._timestamps.advance(timestamp)
        self._seen_s += self._timestamps.step_s if self._last_s is None else min(time_s - self._last_s, LEAP_S)
        self._last_s = time_s
        return self._seen_s


def _is_finite(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)
