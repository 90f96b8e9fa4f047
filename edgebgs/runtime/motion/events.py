"""Events, and the state machine that makes them from what each frame holds. It does no I/O."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal

from edgebgs.errors import SettingError
from edgebgs.runtime.motion.components import Blob
from edgebgs.runtime.motion.tracker import Track, follow
from edgebgs.runtime.pixels import Box

_SETTLING_S = 0.3
_SCENE_CHANGE_GAP_S = 3.0
_SLACK_S = 1e-3


EventType = Literal["motion_start", "motion_end", "scene_change", "offline", "online"]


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
    min_area: float = 0.00025
    """The smallest thing that counts, as a fraction of the frame."""
    min_duration_s: float = 0.4
    """How long one thing must last to start an event. The start is then dated back."""
    merge_gap_s: float = 2.0
    """A pause shorter than this does not end an event."""
    warm_up_s: float = 1.0
    """No event is announced this soon after a start, an outage or a change of size."""

    def __post_init__(self) -> None:
        for item in fields(self):
            if not 0 <= getattr(self, item.name) < math.inf:
                raise SettingError(f"{item.name} must be zero or more, not {getattr(self, item.name)}.")
        if self.min_area >= 1:
            raise SettingError(f"min_area is a fraction of the frame (0.001 is 0.1%), not {self.min_area}.")


class MotionTracker:
    def __init__(self, source: str, settings: EventSettings) -> None:
        self._source, self._settings = source, settings
        self._tracks: list[Track] = []
        self._began_s: float | None = None
        self._scene_changed_s = self._previous_s = self._ended_s = -math.inf
        self._open_s: float | None = None
        self._latest: list[Track] = []
        self._zones: set[str] = set()

    @property
    def in_motion(self) -> bool:
        return self._open_s is not None

    @property
    def travellers(self) -> list[Box]:
        return [track.blob.box for track in self._tracks if track.traveller]

    @property
    def warming_up(self) -> bool:
        return self._began_s is None or self._previous_s - self._began_s < self._settings.warm_up_s - _SLACK_S

    def update(self, time_s: float, blobs: Sequence[Blob], scene_changed: bool = False) -> list[Event]:
        if self._began_s is None:
            self._began_s = time_s
        self._tracks = follow(self._tracks, blobs, self._previous_s, time_s)
        self._previous_s = time_s
        if self.warming_up:
            return []
        events = []
        if scene_changed:
            if time_s - self._scene_changed_s > _SCENE_CHANGE_GAP_S:
                events.append(Event("scene_change", self._source, round(time_s, 3)))
            self._scene_changed_s = time_s
        present = [track for track in self._tracks if track.last_s == time_s and not track.swaying]
        if lasting := list(filter(self._has_lasted, present)):
            self._latest = lasting
            self._zones.update(*(track.blob.zones for track in lasting))
            if self._open_s is None:
                self._open_s = max(min(track.first_s for track in lasting), self._ended_s)
                events.append(self._motion("motion_start", self._open_s, [track.swept for track in lasting]))
        elif self._open_s is not None:
            # Something that appeared within the gap may yet prove to last.
            resumed_s = min((track.first_s for track in present), default=time_s)
            if resumed_s - self._latest[0].last_s > self._settings.merge_gap_s:
                events += self._close()
        return events

    def reset(self) -> list[Event]:
        """At the end of the stream or a break in it: close any open event, and warm up again."""
        self._tracks, self._began_s = [], None
        return self._close()

    def _close(self) -> list[Event]:
        if self._open_s is None:
            return []
        self._ended_s = self._latest[0].last_s
        boxes = [track.blob.box for track in self._latest]
        event = self._motion("motion_end", self._ended_s, boxes, round(self._ended_s - self._open_s, 3))
        self._open_s, self._zones = None, set()
        return [event]

    def _motion(self, kind: EventType, time_s: float, boxes: list[Box], duration_s: float | None = None) -> Event:
        identity = f"{round(1000 * (self._open_s or 0)):09d}"
        rounded = [(round(x, 4), round(y, 4), round(w, 4), round(h, 4)) for x, y, w, h in boxes]
        return Event(kind, self._source, round(time_s, 3), None, rounded, sorted(self._zones), duration_s, id=identity)

    def _has_lasted(self, track: Track) -> bool:
        """Gusts, insects and the first frames of a change of light pass for things, so they must last longer."""
        doubtful = track.darted or track.last_s - self._scene_changed_s < _SETTLING_S
        times = 5 if track.blob.flickering and not track.traveller else 2 if doubtful else 1
        return track.credible and track.last_s - track.first_s >= times * self._settings.min_duration_s - _SLACK_S
