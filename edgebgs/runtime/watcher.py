"""One source, watched: frames go through a detector to sinks, and come out as events."""

import threading
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal

from edgebgs.errors import SourceError
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.health import Health, Tell
from edgebgs.runtime.motion.detector import MotionDetector, Result
from edgebgs.runtime.motion.events import Event, EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sources.base import Outage, Source
from edgebgs.runtime.sources.prefetch import shrunk_ahead
from edgebgs.runtime.subtractor import Subtractor

State = Literal["connecting", "warming up", "quiet", "motion", "offline", "finished", "failed"]

_SHORTEST_OCCUPANCY_S = 1.0


class Watcher:
    """Its public attributes may be read from other threads.

    pictures: whether sinks, or readers of `latest`, need a frame's own pixels. Files are read faster if not.
    every_frame: whether sinks need a result for each frame. If not, only those that events need are analysed.
    tell: takes the events of `run`.
    """

    def __init__(
        self,
        source: Source,
        settings: EventSettings | None = None,
        zones: Sequence[Zone] = (),
        pictures: bool = True,
        *,
        every_frame: bool = False,
        tell: Tell | None = None,
        unique_ids: bool = False,
    ) -> None:
        self.settings, self.zones = settings or EventSettings(), zones
        self._news: deque[Event] = deque()
        self.health = Health(source, tell or self._news.append, unique_ids)
        self.frames = 0
        self.analysed = 0
        self.damaged = 0
        self.seconds = 0.0
        self.latest: tuple[Frame, Result] | None = None
        self.detector: MotionDetector | None = None
        self.occupied: frozenset[str] = frozenset()
        """The zones in which something has just moved."""
        self._pictures, self._every_frame = pictures, every_frame
        self._entered_s: dict[str, float] = {}
        self._tuning: deque[tuple[EventSettings, Sequence[Zone], float]] = deque(maxlen=1)
        self._number, self._restless = 0, 0.0

    @property
    def source(self) -> Source:
        return self.health.source

    @property
    def state(self) -> State:
        link, detector = self.health.link, self.detector
        if link != "online":
            return link
        return "motion" if self.health.open else "warming up" if detector is None or detector.warming_up else "quiet"

    @property
    def restless(self) -> float:
        """The share of the view that flickers by habit: wind, water, or a web on the lens."""
        detector = self.detector
        return detector.restless if detector else self._restless

    def tune(self, settings: EventSettings, zones: Sequence[Zone], threshold: float) -> None:
        """From the next frame on, with no break in the watching. Any thread may call it."""
        self._tuning.append((settings, zones, threshold))

    def rest(self) -> None:
        """Let go of the pictures, so that a batch of files holds only those of one."""
        self._restless, self.detector, self.latest = self.restless, None, None

    def events(
        self, subtractor: Subtractor, stop: threading.Event | None = None, sinks: Sequence[Sink] = ()
    ) -> Generator[Event, None, None]:
        """Run until the source ends or `stop` is set. An open event is then closed."""
        failure = None
        try:
            with closing(self._steps(subtractor, stop or threading.Event(), sinks)) as steps:
                for _ in steps:
                    self.health.check()
                    while self._news:
                        yield self._news.popleft()
        except Exception as error:
            failure = error
        self.health.end()
        self.rest()
        yield from self._news
        if failure:
            raise failure

    def run(self, subtractor: Subtractor, stop: threading.Event, sinks: Sequence[Sink] = ()) -> None:
        """Like `events`, but through `tell`. It may be called again, and times and frame numbers then run on."""
        for _ in self._steps(subtractor, stop, sinks):
            pass

    def _steps(
        self, subtractor: Subtractor, stop: threading.Event, sinks: Sequence[Sink]
    ) -> Generator[None, None, None]:
        source = self.source
        detector = self.detector = MotionDetector(
            subtractor, zones=self.zones, settings=self.settings, name=source.name
        )
        ahead = source.ahead and self._every_frame and not self._pictures
        started_s, numbered = time.monotonic() - self.seconds, self._number
        renumbered_by = None if numbered else 0
        try:
            with closing(source.read(stop)) as items:
                for item in shrunk_ahead(items, subtractor) if ahead else items:
                    if isinstance(item, Outage):
                        self._break_off(detector, sinks)
                        self.health.lose(item.reason)
                    else:
                        renumbered_by = max(0, numbered + 1 - item.number) if renumbered_by is None else renumbered_by
                        self._number = item.number + renumbered_by
                        if renumbered_by or self.health.shift_s:
                            item.place(item.time_s + self.health.shift_s, self._number)
                        self._see(item, detector, sinks)
                    self.seconds = time.monotonic() - started_s
                    yield
                    if stop.is_set():
                        break
        finally:
            self.health.busy = False
            self._break_off(detector, sinks)

    def _break_off(self, detector: MotionDetector, sinks: Sequence[Sink]) -> None:
        self.occupied, self._entered_s = frozenset(), {}
        self.health.settle(detector.close())
        for sink in sinks if self.source.live else ():
            sink.interrupt()

    def _see(self, frame: Frame, detector: MotionDetector, sinks: Sequence[Sink]) -> None:
        if self._tuning:
            self.settings, self.zones, threshold = self._tuning.pop()
            detector.configure(zones=self.zones, settings=self.settings, threshold=threshold)
        result = None
        if frame.damaged:
            self.damaged += 1
            self.health.saw_damage()
        else:
            self.health.busy = True
            result = (detector.update if self._every_frame else detector.update_if_due)(frame, frame.time_s)
            self.health.busy = False
            told = self.health.saw(frame, result.events if result else ())
            if told is None:
                self._break_off(detector, sinks)
            if result:
                result.events = told or []
                self._note_zones(result)
                self.latest, self.analysed = (frame, result), self.analysed + 1
        for sink in sinks:
            sink.write(frame, result)
        self.frames += 1

    def _note_zones(self, result: Result) -> None:
        if self.health.open is None or not self.zones:
            self.occupied = frozenset()
            return
        starts = (event.zones or () for event in result.events if event.type == "motion_start")
        for zones in (*starts, *(thing.zones for thing in result.objects)):
            self._entered_s.update(dict.fromkeys(zones, result.time_s))
        since_s = result.time_s - max(self.settings.merge_gap_s, _SHORTEST_OCCUPANCY_S)
        self.occupied = frozenset(zone for zone, time_s in self._entered_s.items() if time_s >= since_s)


def watch(
    source: str | int | Path,
    subtractor: Subtractor | None = None,
    *,
    settings: EventSettings | None = None,
    zones: Sequence[Zone] = (),
    stop: threading.Event | None = None,
) -> Iterator[Event]:
    """Yield the events of a video file, image folder, stream URL or camera number.

    A file that is damaged or cut short raises SourceError after its last event.
    """
    from edgebgs.runtime.sources.locate import locate_one  # late: Subtractor's users need no FFmpeg
    from edgebgs.runtime.sources.options import SourceOptions

    found = locate_one(source, options=SourceOptions.from_environment(fps=subtractor.fps if subtractor else None))
    yield from Watcher(found, settings, zones, pictures=False).events(subtractor or Subtractor(), stop)
    if found.problem:
        raise SourceError(f"{found.name} was read only in part: {found.problem}.")
