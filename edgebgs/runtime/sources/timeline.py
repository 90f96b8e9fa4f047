"""One clock for each source: the stream's own stamps, proof against resets, leaps and strays."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from statistics import median_low
from typing import TypeVar

_Item = TypeVar("_Item")

_TICK_S = 1e-3
_ORDINARY_S = 1.0
"""A step of up to this, either way, is jitter or a few missing frames."""
_BREAK_S = 10.0
"""Where a format allows its clock to break, players take a longer leap for a break."""
_LONGEST_SPREAD_S = 2.0
_DRIFT_S = 0.1
_WRONG_RATE = 0.2


class _Steps:
    """The usual time from frame to frame."""

    def __init__(self, nominal_s: float) -> None:
        self._recent = deque([nominal_s], maxlen=5)

    @property
    def usual_s(self) -> float:
        return median_low(self._recent)

    def add(self, step_s: float) -> None:
        if step_s > 0:
            self._recent.append(step_s)

    def is_ordinary(self, step_s: float) -> bool:
        return abs(step_s) <= _ORDINARY_S or 0 < step_s <= 2.5 * self.usual_s


def recorded_times(
    stamped: Iterable[tuple[_Item, float | None]], nominal_s: float, breaks: bool
) -> Iterator[tuple[_Item, float]]:
    """Each item with the time that a player shows for it, from 0.

    breaks: whether the format's clock may break, as MPEG-TS's does where files are joined. Elsewhere a gap is real.
    """
    items, steps = iter(stamped), _Steps(nominal_s)
    time_s, offset_s = None, None
    current = next(items, None)
    while current is not None:
        (item, stamp_s), following, failure = current, None, None
        next_s = 0.0 if time_s is None else time_s + steps.usual_s
        if stamp_s is not None and (time_s is None or offset_s is None):
            offset_s = next_s - stamp_s
        elif stamp_s is not None and time_s is not None and offset_s is not None:
            step_s = stamp_s + offset_s - time_s
            if steps.is_ordinary(step_s):
                next_s = max(time_s + step_s, time_s + min(_TICK_S, nominal_s / 2))
            else:
                try:
                    following = next(items, None)
                except Exception as error:
                    failure = error
                both_s = -1.0 if following is None or following[1] is None else following[1] + offset_s - time_s
                stray = both_s > 0 and not 0 < step_s <= both_s  # the next stamp carries on from the last
                if not stray and (step_s < 0 or (breaks and step_s > _BREAK_S)):
                    offset_s = next_s - stamp_s
                elif not stray:
                    next_s = time_s + step_s
            steps.add(next_s - time_s)
        time_s = next_s
        yield item, time_s
        if failure:
            raise failure
        current = following or next(items, None)


class LiveTimeline:
    """Times for a live source's frames, across all its connections.

    A frame's time never runs ahead of its arrival, and the promptest frames do not stay behind theirs.
    """

    def __init__(self) -> None:
        self.zero_s: float | None = None
        """When time began, by the clock of the arrivals."""
        self._time_s = -math.inf
        self.restart(0.0)

    def restart(self, window_s: float) -> None:
        """A new connection, whose bursts are shorter than `window_s`. Its first may hold a server's past."""
        self._window_s, self._steps = window_s, _Steps(0.04)
        self._first_s: float | None = None
        self._stamp_s: float | None = None
        self._refused_s = 0.0
        self._arrivals: deque[float] = deque(maxlen=200)
        self._window_began_s, self._least_late_s, self._owed_s, self._wrong_windows = 0.0, math.inf, 0.0, 0

    @property
    def step_s(self) -> float:
        return self._steps.usual_s

    def place(self, stamp_s: float | None, arrived_s: float) -> float:
        if self.zero_s is None:
            self.zero_s = arrived_s
        wall_s = time_s = arrived_s - self.zero_s
        self._arrivals.append(arrived_s)
        if self._first_s is None:
            self._first_s = self._window_began_s = arrived_s
        elif stamp_s is None or self._stamp_s is None or self._wrong_windows >= 2:
            # Spread a burst at the mean rate, and a little over, so as to creep back to the arrivals.
            mean_s = (arrived_s - self._arrivals[0]) / (len(self._arrivals) - 1)
            spread_s = max(self._time_s + 1.1 * mean_s, wall_s - _LONGEST_SPREAD_S)
            time_s = min(spread_s, wall_s) if arrived_s - self._arrivals[0] > _LONGEST_SPREAD_S else wall_s
        else:
            time_s = self._follow(stamp_s - self._stamp_s, wall_s)
            if time_s > wall_s and arrived_s - self._first_s < self._window_s:
                self.zero_s, wall_s = arrived_s - time_s, time_s
            time_s = min(time_s, wall_s)
            self._check_pace(wall_s - time_s, arrived_s)
        time_s = max(time_s, self._time_s + _TICK_S)
        if len(self._arrivals) > 1:
            self._steps.add(time_s - self._time_s)
        self._time_s, self._stamp_s = time_s, stamp_s
        return time_s

    def _follow(self, step_s: float, wall_s: float) -> float:
        if step_s + self._refused_s > 0 > self._refused_s:  # the last stamp was a stray, or came out of order
            step_s += self._refused_s
        if step_s > 0 and (self._steps.is_ordinary(step_s) or self._time_s + step_s <= wall_s + _ORDINARY_S):
            self._refused_s = 0.0
        else:
            step_s, self._refused_s = self._steps.usual_s, step_s - self._steps.usual_s
        paid_s = min(self._owed_s, step_s)
        self._owed_s -= paid_s
        return self._time_s + step_s + paid_s

    def _check_pace(self, late_s: float, arrived_s: float) -> None:
        """If even the promptest frame of a window was late, the camera's clock is slow. If far too slow, ignore it."""
        self._least_late_s = min(self._least_late_s, late_s)
        if arrived_s - self._window_began_s >= self._window_s:
            self._owed_s = self._least_late_s if self._least_late_s > _DRIFT_S else 0.0
            self._wrong_windows = self._wrong_windows + 1 if self._owed_s > _WRONG_RATE * self._window_s else 0
            self._window_began_s, self._least_late_s = arrived_s, math.inf
