"""One source, watched: frames go through a subtractor to sinks, and come out as events."""

import threading
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from edgebgs.errors import SourceError
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import MotionDetector, Result
from edgebgs.runtime.motion.events import Event, EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sources.base import Outage, Source
from edgebgs.runtime.sources.prefetch import shrunk_ahead
from edgebgs.runtime.subtractor import Subtractor

_RATE_WINDOW = 50


class Watcher:
    """Its public attributes may be read from other threads.

    pictures: whether sinks, or readers of `latest`, need a frame's own pixels. Files are read faster if not.
    """

    def __init__(
        self, source: Source, settings: EventSettings | None = None, zones: Sequence[Zone] = (), pictures: bool = True
    ) -> None:
        self.source, self.zones = source, zones
        self._ahead = not (pictures or source.live or source.path is None or source.path.is_fifo())
        self.frames = 0
        self.damaged = 0
        self.seconds = 0.0
        self.latest: tuple[Frame, Result] | None = None
        self._settings = settings
        self._detector: MotionDetector | None = None
        self._link = "connecting"
        self._first_s: float | None = None
        self._recent_s: deque[float] = deque(maxlen=_RATE_WINDOW)

    @property
    def state(self) -> str:
        """connecting, warming up, quiet, motion, offline or finished."""
        if self._link != "online" or self._detector is None:
            return self._link
        return "warming up" if self._detector.warming_up else "motion" if self._detector.in_motion else "quiet"

    @property
    def fps(self) -> float:
        """The recent frame rate."""
        recent = self._recent_s.copy()
        return (len(recent) - 1) / (recent[-1] - recent[0]) if len(recent) > 1 and recent[-1] > recent[0] else 0.0

    @property
    def restless(self) -> float:
        """The share of the view that flickers by habit: wind, water, or a web on the lens."""
        return self._detector.restless if self._detector else 0.0

    def events(
        self, subtractor: Subtractor, stop: threading.Event | None = None, sinks: Sequence[Sink] = ()
    ) -> Generator[Event, None, None]:
        """Run until the source ends or `stop` is set. An open event is then closed."""
        stop = stop or threading.Event()
        detector = MotionDetector(subtractor, zones=self.zones, settings=self._settings, name=self.source.name)
        self._detector = detector
        started_s, failure = time.monotonic(), None
        try:
            with closing(self.source.read(stop)) as items:
                for item in shrunk_ahead(items, subtractor) if self._ahead else items:
                    news = self._lose(item, detector) if isinstance(item, Outage) else self._see(item, detector, sinks)
                    self.seconds = time.monotonic() - started_s
                    yield from map(self._dated, news)
                    if stop.is_set():
                        break
        except Exception as error:
            failure = error
        self.latest, self._link = None, "finished"
        self._recent_s.clear()
        yield from map(self._dated, detector.close())
        if failure:
            raise failure

    def _lose(self, outage: Outage, detector: MotionDetector) -> list[Event]:
        if self._link == "offline":
            return []
        self._link = "offline"
        self._recent_s.clear()
        return [
            *detector.close(),
            Event("offline", self.source.name, round(self._now_s(), 3), reason=outage.reason),
        ]

    def _see(self, frame: Frame, detector: MotionDetector, sinks: Sequence[Sink]) -> list[Event]:
        events = []
        if self._first_s is None:
            self._first_s = frame.arrived_s - frame.time_s
        if self._link != "online":
            if self.source.live:
                events.append(Event("online", self.source.name, round(frame.time_s, 3)))
            self._link = "online"
        result = None if frame.damaged else detector.update(frame, frame.time_s)
        self.damaged += frame.damaged
        for sink in sinks:
            sink.write(frame, result)
        if result is not None:
            events += result.events
            self.latest = frame, result
        self.frames += 1
        self._recent_s.append(time.monotonic())
        return events

    def _now_s(self) -> float:
        return 0.0 if self._first_s is None else time.monotonic() - self._first_s

    def _dated(self, event: Event) -> Event:
        if not self.source.live:
            return event
        # Counted back from now, since a board without a clock sets its time long after starting.
        moment = datetime.now().astimezone() - timedelta(seconds=self._now_s() - event.time_s)
        return replace(event, time=moment.isoformat(timespec="milliseconds"))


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

    found = locate_one(source)
    yield from Watcher(found, settings, zones, pictures=False).events(subtractor or Subtractor(), stop)
    if found.problem:
        raise SourceError(f"{found.name} was read only in part: {found.problem}.")
