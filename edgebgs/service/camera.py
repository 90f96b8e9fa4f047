"""One camera's life. Whatever fails stays with that camera: a live one reports it and tries again."""

import logging
import math
import threading
import time
from contextlib import ExitStack
from dataclasses import replace

import cv2

from edgebgs.errors import MissingExtraError, OutputError, SourceError, cause_of
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.health import Tell
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.motion.events import Event, EventType
from edgebgs.runtime.motion.objects import LEAST_PIXELS
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.behind import Behind
from edgebgs.runtime.sinks.lines import TrackWriter
from edgebgs.runtime.sinks.masks import MaskWriter
from edgebgs.runtime.sinks.overlay import OverlayWriter
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.watcher import Watcher
from edgebgs.service.engines import new_subtractor
from edgebgs.service.faults import Faults
from edgebgs.service.outlet import LiveSink, Outlet
from edgebgs.service.outputs import Paths
from edgebgs.service.recorder import Recorder
from edgebgs.service.settings import CameraSettings
from edgebgs.service.status import CameraStatus
from edgebgs.service.store import Store

_log = logging.getLogger(__name__)
_RETRY_S = 2.0


class Camera:
    def __init__(self, settings: CameraSettings, engine: Engine, paths: Paths, tell: Tell, store: Store | None) -> None:
        """store: there is one if the page is served or anything is recorded."""
        self.settings, self.engine, self._paths, self._store = settings, engine, paths, store
        pictures = store is not None or "overlay" in paths
        self.watcher = Watcher(
            settings.source,
            settings.events,
            settings.zones,
            pictures,
            every_frame=bool(paths),
            tell=tell,
            unique_ids=bool(store and store.folder),
        )
        self.done = threading.Event()
        self._faults = Faults(self._tell_fault)
        self._sinks: list[Sink] | None = None
        self._outlets: list[Outlet] = []
        self._open = ExitStack()
        self._stopping = False
        self._farewell: str | None = None
        self._claimed = threading.Lock()
        """Taken by `watch`, or else by `finish` if it comes first."""
        self._turn_over = threading.Event()
        """Ends the present reading of the source: for good, or to start again with new settings."""

    def claim_outputs(self) -> list[Sink]:
        if self._sinks is None:
            with ExitStack() as stack:
                sinks = []
                for kind in (*self._paths, *(["record"] if self.settings.record else [])):
                    sinks.append(self._beside_analysis(self._new_sink(kind), kind))
                    stack.callback(sinks[-1].close)
                self._sinks, self._open = sinks, stack.pop_all()
        return self._sinks

    def release_outputs(self) -> None:
        self._open.close()

    def watch(self) -> None:
        """Return when the source has ended or failed for good, or after `stop`."""
        if not self._claimed.acquire(blocking=False):
            return
        failure = None
        try:
            try:
                while not self._stopping and self._take_turn():
                    pass
            finally:
                self.release_outputs()
            if problem := self.watcher.source.problem:
                failure = f"{self.settings.name} was read only in part: {problem}."
        except Exception as error:
            _log.debug("%s failed", self.settings.name, exc_info=True)
            named = isinstance(error, SourceError | OutputError)
            failure = str(error) if named else f"{self.settings.name}: {_cause(error)}"
            if isinstance(error, OutputError):
                self._faults.note("files", failure)
        if (reason := failure or self._farewell) and self.watcher.source.live and self.watcher.frames:
            self.watcher.health.lose(reason)
        self.watcher.health.end(failure)
        if not self.watcher.source.live:
            self.watcher.rest()
        if failure:
            _log.error("Error: %s", failure)
        self.done.set()

    def stop(self, reason: str | None = None) -> None:
        """With a reason, a live camera also goes `offline`."""
        self._farewell, self._stopping = reason, True
        self._turn_over.set()

    def finish(self, timeout_s: float) -> None:
        """After `stop`, wait for `watch` to return. If it is stuck, end its open event and outputs without it."""
        if self._claimed.acquire(blocking=False):
            self.release_outputs()
        elif not self.done.wait(timeout_s):
            self.watcher.health.end(f"{self.settings.name} was stuck, and did not stop.")
            if self._outlets:
                self.release_outputs()
        self.done.set()

    def can_take(self, settings: CameraSettings) -> bool:
        """Whether `update` can put these settings in force."""
        same_outputs = all(
            getattr(settings, key) == getattr(self.settings, key) for key in ("outputs", "record", "clips")
        )
        if not same_outputs or self.watcher.state == "failed":
            return False
        return self.settings.differs_only_in_tuning(settings) or (settings.source.live and self.watcher.source.live)

    def update(self, settings: CameraSettings, engine: Engine) -> None:
        """Unless only its tuning changes, a live source is read afresh. Its outputs, counts and times run on."""
        earlier = self.settings
        if self.watcher.source.live and not (earlier.differs_only_in_tuning(settings) and engine is self.engine):
            self.settings, self.engine = settings, engine
            self._turn_over.set()
        elif settings != earlier:
            self.settings = replace(settings, source=earlier.source)
        if settings != earlier:
            self.watcher.tune(settings.events, settings.zones, settings.threshold or self.engine.recipe.threshold)

    @property
    def occupied(self) -> frozenset[str]:
        return self.watcher.occupied if self.watcher.health.open else frozenset()

    def check(self) -> None:
        self.watcher.health.check()
        for outlet in self._outlets:
            outlet.check()

    def status(self) -> CameraStatus:
        watcher, settings, latest = self.watcher, self.settings, self.watcher.latest
        watcher.health.check()
        return CameraStatus(
            name=settings.name,
            state=watcher.state,
            live=watcher.source.live,
            reason=watcher.health.explain(),
            size=latest[0].size if latest else None,
            fps=round(watcher.health.fps, 1),
            frame_age_s=round(time.monotonic() - latest[0].arrived_s, 3) if latest else None,
            frames=watcher.frames,
            analysed=watcher.analysed,
            total=watcher.source.total,
            seconds=watcher.seconds,
            dropped=watcher.source.dropped,
            damaged=watcher.damaged,
            restless=watcher.restless,
            zones=settings.zones,
            own_zones=settings.own_zones,
            least_area=LEAST_PIXELS * _pixel_area(latest[1].detection) if latest else None,
            recorded=settings.record is not None,
            occupied=self.occupied,
            settings=settings.events,
            threshold=settings.threshold or self.engine.recipe.threshold,
            crop=settings.crop,
            engine=self.engine.name,
            precision=self.engine.precision,
            paths=tuple(self._paths.values()),
            outputs=self._faults.status(),
        )

    def _take_turn(self) -> bool:
        """Read the source once, and return whether to do so again."""
        over = self._turn_over = threading.Event()
        if self._stopping:
            return False
        settings, watcher, sinks = self.settings, self.watcher, self.claim_outputs()
        if settings.source is not watcher.source:
            settings.source.dropped = watcher.source.dropped
            watcher.health.reconnect(settings.source)
        watcher.settings, watcher.zones = settings.events, settings.zones
        try:
            watcher.run(new_subtractor(settings, self.engine), over, sinks)
        except Exception as error:
            # A live source raises SourceError only for what it knows that no retry can mend.
            if not watcher.source.live or isinstance(error, SourceError | MissingExtraError):
                raise
            _log.debug("%s failed", settings.name, exc_info=True)
            watcher.health.lose(f"The analysis failed. {_cause(error)}")
            over.wait(_RETRY_S)
            return True
        return over.is_set()

    def _new_sink(self, kind: str) -> Sink:
        if kind == "record" and self._store:
            return Recorder(lambda: self.settings, self._store, self._faults)
        if kind == "overlay":
            return OverlayWriter(self._paths[kind], lambda: self.settings.zones)
        return MaskWriter(self._paths[kind]) if kind == "masks" else TrackWriter(self._paths[kind])

    def _beside_analysis(self, sink: Sink, name: str) -> Sink:
        if not self.watcher.source.live:
            return Behind(sink) if cv2.getNumThreads() > 1 and name in ("masks", "overlay") else sink
        sink = LiveSink(sink, name, self._faults, lambda: self.watcher.source.live)
        self._outlets.append(sink.outlet)
        return sink

    def _tell_fault(self, kind: EventType, reason: str) -> None:
        health = self.watcher.health
        health.announce(Event(kind, self.settings.name, round(health.now_s, 3), reason=reason))


def _pixel_area(detection: Detection) -> float:
    return math.prod(detection.crop[2:]) / math.prod(detection.size)


def _cause(error: Exception) -> str:
    return scrub(cause_of(error))
