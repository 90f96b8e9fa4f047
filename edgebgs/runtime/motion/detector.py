"""`MotionDetector`: frames in, and masks, objects and events out."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, runtime_checkable

import numpy as np

from edgebgs.errors import SettingError
from edgebgs.runtime.bit_depth import BitDepth
from edgebgs.runtime.clock import Timestamps
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.motion.cadence import Cadence, interval_for
from edgebgs.runtime.motion.events import SLACK_S, Event, EventMaker, EventSettings
from edgebgs.runtime.motion.objects import MovingObject, ObjectFinder
from edgebgs.runtime.motion.zones import Zone, ZoneMap
from edgebgs.runtime.pixels import Array, Floats, Mask, Size, checked_frame
from edgebgs.runtime.subtractor import Subtractor, check_view

__all__ = ["MotionDetector", "MovingObject", "Result", "Segmenter"]


@runtime_checkable
class Segmenter(Protocol):
    """What a detector needs of a `Subtractor`, so that a classical method can stand in for one."""

    threshold: float

    @property
    def fps(self) -> float | None: ...

    def detect(self, frame: Frame, timestamp: float | None = None) -> Detection: ...


@dataclass
class Result:
    """What one frame holds. The pictures have the frame's size, and are made only when asked for."""

    time_s: float
    size: Size
    """The frame's width and height."""
    objects: list[MovingObject]
    events: list[Event]
    """Those that this frame started or ended."""
    detection: Detection = field(repr=False)

    @cached_property
    def mask(self) -> Mask:
        """255 on foreground, and 0 elsewhere."""
        return self.detection.mask_at(self.size)

    @cached_property
    def probability(self) -> Floats:
        """The network's, for each pixel, as float32 from 0 to 1."""
        return self.detection.probability_at(self.size)


class MotionDetector:
    """Masks, objects and events for one stream of frames.

    subtractor: the model and its settings. The default is `Subtractor()`.
    zones: where motion counts, and where it is ignored.
    settings: how small and how brief a thing may be, and how events join.
    name: the `source` of its events.

    >>> detector = MotionDetector()
    >>> result = detector.update(frame, timestamp=seconds)
    """

    def __init__(
        self,
        subtractor: Segmenter | None = None,
        *,
        zones: Sequence[Zone] = (),
        settings: EventSettings | None = None,
        name: str = "frames",
    ) -> None:
        if not isinstance(subtractor, Segmenter | None):
            raise SettingError("subtractor must be a Subtractor, as in MotionDetector(edgebgs.Subtractor('base')).")
        self.subtractor: Segmenter = subtractor or Subtractor()
        self.zones: tuple[Zone, ...] = ()
        self.finder: ObjectFinder | None = None
        self._events, self._timestamps = EventMaker(name, EventSettings()), Timestamps(self.subtractor.fps)
        self._depth, self._ids = BitDepth(), itertools.count(1)
        self._cadence = Cadence()
        self.thins = isinstance(self.subtractor, Subtractor) and not self.subtractor.needs_every_frame
        """Whether `update_if_due` ever passes over a frame."""
        self._size: Size | None = None
        self._began_s: float | None = None
        self._time_s = 0.0
        self.configure(zones=zones, settings=settings)

    def configure(
        self,
        *,
        zones: Sequence[Zone] | None = None,
        settings: EventSettings | None = None,
        threshold: float | None = None,
    ) -> None:
        """Change these from the next frame on, keeping the background, the tracks and any open event."""
        check_view(None, None, threshold)
        if zones is not None and not (isinstance(zones, Sequence) and all(isinstance(one, Zone) for one in zones)):
            raise SettingError("zones must be a list of Zone, as in [edgebgs.Zone('door', [[0, 0], [1, 0], [1, 1]])].")
        if not isinstance(settings, EventSettings | None):
            raise SettingError("settings must be an EventSettings, as in edgebgs.EventSettings(merge_gap_s=5).")
        self.subtractor.threshold = threshold or self.subtractor.threshold
        self._events.settings = settings or self.settings
        if zones is not None:
            self.zones = tuple(zones)
            if self.finder:
                self.finder.zones = ZoneMap(self.zones, self.finder.size, self.finder.crop)

    @property
    def settings(self) -> EventSettings:
        return self._events.settings

    @property
    def in_motion(self) -> bool:
        return self._events.in_motion

    @property
    def warming_up(self) -> bool:
        return self._began_s is None or self._time_s - self._began_s < self.settings.warm_up_s - SLACK_S

    @property
    def clutter(self) -> Floats:
        """A small map of the crop: from 0 where all is calm, to 1 where the picture comes and goes by habit."""
        return self.finder.clutter.levels() if self.finder else np.zeros((1, 1), np.float32)

    @property
    def restless(self) -> float:
        """The share of the view that is cluttered: wind, water, or a web on the lens."""
        return round(self.finder.clutter.habitual_share, 3) if self.finder else 0.0

    def update(self, frame: Array | Frame, timestamp: float | None = None) -> Result:
        """Take the next frame, as `Subtractor.apply` does. Events are timed on the scale of `timestamp`, in seconds."""
        return self._analyse(self._as_frame(frame), self._timestamps.advance(timestamp))

    def update_if_due(self, frame: Array | Frame, timestamp: float | None = None) -> Result | None:
        """Like `update`, but None for a frame that events can do without. Give it every frame all the same."""
        frame, time_s = self._as_frame(frame), self._timestamps.advance(timestamp)
        if self.thins and frame.size == self._size and not self._cadence.is_due(frame, time_s, self.in_motion):
            return None
        result = self._analyse(frame, time_s)
        if self.thins and self.finder:
            interval_s = interval_for(self.finder, time_s, self._events.open_for(time_s), self.settings)
            self._cadence.looked(result.detection, time_s, interval_s, self.warming_up)
        return result

    def _as_frame(self, frame: Array | Frame) -> Frame:
        return frame if isinstance(frame, Frame) else ArrayFrame(checked_frame(self._depth.to_8_bits(frame)))

    def _analyse(self, frame: Frame, time_s: float) -> Result:
        detection, events = self.subtractor.detect(frame, time_s), []
        if self.finder is None or frame.size != self._size:
            events += self.close()
            self.finder, self._size = ObjectFinder(detection.size, detection.crop, self.zones, self._ids), frame.size
        if self._began_s is None:
            self._began_s = self._time_s = time_s
        since_s = self._cover_unseen()
        step_s, self._time_s = time_s - max(self._time_s, self._cadence.glanced_s), time_s
        objects = self.finder.update(detection, time_s, step_s, time_s if since_s is None else since_s, self.settings)
        if not self.warming_up:
            events += self._events.scene_change(time_s) if detection.scene_changed else []
            events += self._events.update(time_s, *self.finder.take_presences())
        return Result(time_s, frame.size, objects, events, detection)

    def _cover_unseen(self) -> float | None:
        """What was last seen stays for half of the frames passed over since. Return the first one's time."""
        unseen, self._cadence.unseen = self._cadence.unseen, []
        if not unseen:
            return None
        self._events.prolong(self._time_s, unseen[(len(unseen) - 1) // 2])
        return unseen[0]

    def close(self) -> list[Event]:
        """At the end of the stream or a break in it: end any open event. Frames may follow, and warm up again."""
        if self._cadence.unseen:
            self._events.prolong(self._time_s, self._cadence.unseen[-1])
        self._began_s, self._cadence = None, Cadence()
        if self.finder:
            self.finder.tracker.tracks.clear()
        return self._events.close()
