"""Time within a stream, which survives bad timestamps."""

import math

from edgebgs.errors import SettingError

LEAP_S = 5.0


class Clock:
    """Seconds of video seen. It always moves on, and never by more than `LEAP_S`."""

    def __init__(self, fps: float) -> None:
        if not 0 < fps < math.inf:
            raise SettingError(f"fps must be a positive number, not {fps}.")
        self._step_s = 1 / fps
        self._now_s = 0.0
        self._timestamp: float | None = None

    def advance(self, timestamp: float | None) -> float:
        step_s = self._step_s
        if timestamp is not None:
            if not math.isfinite(timestamp):
                raise SettingError(f"A timestamp must be a finite number of seconds, not {timestamp}.")
            if self._timestamp is not None and timestamp > self._timestamp:
                step_s = min(timestamp - self._timestamp, LEAP_S)
        self._timestamp = timestamp
        self._now_s += step_s
        return self._now_s
