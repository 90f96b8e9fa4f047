"""Events, and the state machine that makes them from what each frame holds. It does no I/O."""

import math
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from numbers import Real
from typing import Any, Literal, NamedTuple

from edgebgs.errors import SettingError
from edgebgs.runtime.background.absorption import RELEARN_S
from edgebgs.runtime.pixels import Box

BACKDATE_S = 2.0
"""The most seconds, beyond `min_duration_s`, by which a start is dated back. Anything earlier was probably clutter."""
SLACK_S = 1e-3
"""Allows for rounding in timestamps."""

EventType = Literal["motion_start", "motion_end", "scene_change", "offline", "online", "fault", "recovered"]


@dataclass(frozen=True)
class Event:
    type: EventType
    source: str
    time_s: float
    """From the source's first frame."""
    time: str | None = None
    """The wall-clock time in ISO 8601, for live sources."""
    boxes: list[Box] | None = None
    zones: list[str] | None = None
    duration_s: float | None = None
    reason: str | None = None
    id: str | None = None
    """Pairs a motion_start with its motion_end."""

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class EventSettings:
    min_area: float | None = None
    """The smallest thing that counts, as a fraction of the frame. None is a few pixels of the working size."""
    min_duration_s: float = 0.4
    """How long one thing must last to start an event. The start is then dated back."""
    merge_gap_s: float = 2.0
    """A pause shorter than this does not end an event."""
    warm_up_s: float = 1.0
    """No event is announced this soon after a start, an outage or a change of size."""

    def __post_init__(self) -> None:
        for item in fields(self):
            value = getattr(self, item.name)
            if value is not item.default and not (isinstance(value, Real) and 0 <= value <= sys.float_info.max):  # type: ignore[operator]
                raise SettingError(f"{item.name} must be a finite number, zero or more.")
        if (self.min_area or 0) >= 1:
            raise SettingError(f"min_area is a fraction of the frame (0.001 is 0.1%), not {self.min_area}.")


class Presence(NamedTuple):
    """A stretch of time that one thing has spent where motion counts."""

    first_s: float
    last_s: float
    box: Box
    swept: Box
    zones: frozenset[str]

    def then(self, later: "Presence") -> "Presence":
        (x, y, width, height), (left, top, across, down) = self.swept, later.swept
        right, bottom = max(x + width, left + across), max(y + height, top + down)
        x, y = min(x, left), min(y, top)
        return Presence(self.first_s, later.last_s, later.box, (x, y, right - x, bottom - y), self.zones | later.zones)


class EventMaker:
    """Joins the presences of confirmed things into events."""

    def __init__(self, source: str, settings: EventSettings) -> None:
        self._source, self.settings = source, settings
        self._scene_changed_s = self._last_s = -math.inf
        self._open_s: float | None = None
        self._boxes: list[Box] = []
        self._zones: set[str] = set()

    @property
    def in_motion(self) -> bool:
        return self._open_s is not None

    def open_for(self, time_s: float) -> float:
        """The seconds for which the open event has lasted, or 0."""
        return 0.0 if self._open_s is None else time_s - self._open_s

    def scene_change(self, time_s: float) -> list[Event]:
        """A change of light that goes on for many frames is announced once."""
        fresh, self._scene_changed_s = time_s - self._scene_changed_s > RELEARN_S, time_s
        return [Event("scene_change", self._source, round(time_s, 3))] if fresh else []

    def prolong(self, seen_s: float, until_s: float) -> None:
        """Whatever was there at `seen_s` is taken to have stayed until then, in frames that nobody looked at."""
        if self._open_s is not None and self._last_s == seen_s:
            self._last_s = until_s

    def update(self, time_s: float, confirmed: Sequence[Presence], unconfirmed: Sequence[Presence] = ()) -> list[Event]:
        settings, events = self.settings, []
        earliest_s = time_s - settings.min_duration_s - BACKDATE_S
        if confirmed := [one for one in confirmed if one.last_s >= max(earliest_s, self._last_s)]:
            self._zones.update(*(one.zones for one in confirmed))
            if self._open_s is None:
                self._open_s = max(min(one.first_s for one in confirmed), earliest_s, self._last_s)
                events.append(self._motion("motion_start", self._open_s, [one.swept for one in confirmed]))
            self._last_s, self._boxes = max(one.last_s for one in confirmed), [one.box for one in confirmed]
        elif self._open_s is not None:
            # Something that appeared within the gap may yet prove to last.
            young = (one.first_s for one in unconfirmed if time_s - one.first_s <= settings.min_duration_s + SLACK_S)
            if min(young, default=time_s) - self._last_s > settings.merge_gap_s:
                events += self.close()
        return events

    def close(self) -> list[Event]:
        if self._open_s is None:
            return []
        event = self._motion("motion_end", self._last_s, self._boxes, round(self._last_s - self._open_s, 3))
        self._open_s, self._zones = None, set()
        self._last_s += SLACK_S  # so that the next event's start, and with it its id, is another
        return [event]

    def _motion(self, kind: EventType, time_s: float, boxes: list[Box], duration_s: float | None = None) -> Event:
        rounded = [(round(x, 4), round(y, 4), round(w, 4), round(h, 4)) for x, y, w, h in boxes]
        identity = f"{round(1000 * (self._open_s or 0)):09d}"
        return Event(kind, self._source, round(time_s, 3), None, rounded, sorted(self._zones), duration_s, id=identity)
