"""`MotionDetector`: frames in, and masks, objects and events out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from edgebgs.runtime.detection import Detection
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.motion.clutter_map import Restlessness
from edgebgs.runtime.motion.components import find_blobs
from edgebgs.runtime.motion.events import Event, EventSettings, MotionTracker
from edgebgs.runtime.motion.zones import Zone, ZoneMap
from edgebgs.runtime.pixels import Box, Floats, Mask, Picture, Plane, Size, checked_frame
from edgebgs.runtime.subtractor import Subtractor


@dataclass(frozen=True)
class MovingObject:
    id: int
    """From 1, and kept for as long as the object is followed."""
    box: Box
    area: float
    """Of its mask, as a fraction of the frame."""
    confidence: float
    """The network's mean probability over it."""
    zones: tuple[str, ...]


@dataclass
class Result:
    """What one frame holds. The pictures have the frame's size, and are made only when asked for."""

    time_s: float
    size: Size
    objects: list[MovingObject]
    events: list[Event]
    detection: Detection = field(repr=False)

    @cached_property
    def mask(self) -> Mask:
        return self.detection.mask_at(self.size)

    @cached_property
    def probability(self) -> Floats:
        return self.detection.probability_at(self.size)


class MotionDetector:
    def __init__(
        self,
        subtractor: Subtractor | None = None,
        *,
        zones: Sequence[Zone] = (),
        settings: EventSettings | None = None,
        name: str = "frames",
    ) -> None:
        self.subtractor, self.zones, self.settings = subtractor or Subtractor(), zones, settings or EventSettings()
        self._events = MotionTracker(name, self.settings)
        self._zone_map, self._clutter = ZoneMap((), (0, 0)), Restlessness((4, 4))
        self._size: Size | None = None

    @property
    def in_motion(self) -> bool:
        return self._events.in_motion

    @property
    def warming_up(self) -> bool:
        return self._events.warming_up

    @property
    def restless(self) -> float:
        """The share of the view that is cluttered by habit: wind, water, or a web on the lens."""
        return round(self._clutter.share, 3)

    def update(self, frame: Picture | Plane | Frame, timestamp: float) -> Result:
        frame = frame if isinstance(frame, Frame) else ArrayFrame(checked_frame(frame))
        detection = self.subtractor.detect(frame, timestamp)
        events = self.close() if self._size not in (None, frame.size) else []
        self._size = frame.size
        if self._zone_map.size != detection.size:
            self._zone_map, self._clutter = ZoneMap(self.zones, detection.size), Restlessness(detection.size)
        self._clutter.see(detection, self._events.travellers, timestamp)
        blobs = find_blobs(detection, self._zone_map, self._clutter, self.settings.min_area)
        events += self._events.update(timestamp, blobs, detection.scene_changed)
        return Result(timestamp, frame.size, [], events, detection)

    def close(self) -> list[Event]:
        """At the end of the stream or a break in it: end any open event. Frames may follow, and warm up again."""
        return self._events.reset()
