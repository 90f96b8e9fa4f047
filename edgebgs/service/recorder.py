"""What is kept of one camera's events: why each fired, its snapshot and its clip."""

from collections.abc import Callable
from functools import partial

from edgebgs.errors import OutputError
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import MovingObject, Result
from edgebgs.runtime.motion.events import BACKDATE_S, SLACK_S, Event
from edgebgs.runtime.pixels import Point
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.clips import ClipWriter
from edgebgs.runtime.sinks.snapshots import SnapshotWriter
from edgebgs.service.faults import Faults
from edgebgs.service.history import Row
from edgebgs.service.settings import CameraSettings
from edgebgs.service.store import Store

_NOTE_S = 2.0
"""How often an open event is saved, and so how much of it a crash can lose."""
_MOST_OBJECTS, _MOST_FOLLOWED, _MOST_POINTS = 20, 60, 32


class Recorder(Sink):
    def __init__(self, settings: Callable[[], CameraSettings], store: Store, faults: Faults) -> None:
        """settings: gives those in force."""
        self._camera, self._store, self._faults = settings().name, store, faults
        self._open: Event | None = None
        self._trails: dict[int, _Trail] = {}
        self._time_s = self._noted_s = 0.0
        self._failed = False
        path, clips = partial(store.path, self._camera), settings().clips
        self._snapshots = SnapshotWriter(
            partial(path, kind="snapshot"), self._took_snapshot, thumbnail_for=partial(path, kind="thumbnail")
        )
        self._clips = ClipWriter(
            partial(path, kind="clip"),
            partial(store.note_files, self._camera),
            before_s=clips.before_s,
            after_s=clips.after_s,
            min_duration_s=lambda: settings().events.min_duration_s,
            second=clips.source,
        )

    def write(self, frame: Frame, result: Result | None) -> None:
        if result:
            self._follow(result)
        self._with_both(lambda sink: sink.write(frame, result))
        if outage := self._clips.second_outage:
            self._faults.report("record_source", f"{outage} Clips come from the analysed stream meanwhile.")
        else:
            self._faults.clear("record_source")
        if self._failed:  # between events nothing is written, so that is no sign of room
            self._store.check_room()
            self._failed = False

    def interrupt(self) -> None:
        self._end()
        self._with_both(lambda sink: sink.interrupt())

    def close(self) -> None:
        self._end()
        self._with_both(lambda sink: sink.close())

    def _with_both(self, act: Callable[[Sink], None]) -> None:
        try:
            try:
                act(self._snapshots)
            finally:
                act(self._clips)
        except OutputError:
            self._failed = True
            raise

    def _took_snapshot(self, identity: str) -> None:
        self._store.note_snapshot(self._camera, identity, self._snapshots.boxes)

    def _end(self) -> None:
        self._note()
        self._open, self._trails = None, {}

    def _follow(self, result: Result) -> None:
        self._time_s = result.time_s
        for event in result.events:
            if event.type == "motion_end":
                self._end()
            elif event.type == "motion_start":
                self._open = event
        # A start is dated back, so objects are followed before it too.
        for thing in result.objects:
            if thing.id in self._trails:
                self._trails[thing.id].extend(thing, result.time_s)
            elif len(self._trails) < _MOST_FOLLOWED:
                self._trails[thing.id] = _Trail(thing, result.time_s)
        for identity, trail in list(self._trails.items()):
            if result.time_s - trail.seen_s > BACKDATE_S and not self._counts(trail):
                del self._trails[identity]
        if result.events or self._time_s - self._noted_s >= _NOTE_S:
            self._note()

    def _counts(self, trail: "_Trail") -> bool:
        return (
            self._open is not None
            and trail.seen_s + SLACK_S >= self._open.time_s
            and (trail.zoned or not self._open.zones)
        )

    def _note(self) -> None:
        if self._open and self._open.id:
            objects = [trail.described() for trail in self._trails.values() if self._counts(trail)][:_MOST_OBJECTS]
            self._store.note_objects(self._camera, self._open.id, objects, round(self._time_s - self._open.time_s, 3))
            self._noted_s = self._time_s


class _Trail:
    """One object's whole way, thinned as it grows, and the most that it showed."""

    def __init__(self, thing: MovingObject, time_s: float) -> None:
        self._largest, self._confidence = thing, thing.confidence
        self._path: list[Point] = list(thing.path)
        self._seen, self._every = 0, 1
        self.zoned = False
        self.extend(thing, time_s)

    def extend(self, thing: MovingObject, time_s: float) -> None:
        self.seen_s, self.zoned = time_s, self.zoned or bool(thing.zones)
        self._largest = thing if thing.area > self._largest.area else self._largest
        self._confidence = max(self._confidence, thing.confidence)
        x, y, width, height = thing.box
        self._last, self._seen = (x + width / 2, y + height / 2), self._seen + 1
        if self._seen % self._every == 0:
            self._path.append(self._last)
        if len(self._path) >= _MOST_POINTS:
            self._path, self._every = self._path[::2], 2 * self._every

    def described(self) -> Row:
        return {
            "id": self._largest.id,
            "box": [round(part, 4) for part in self._largest.box],
            "area": round(self._largest.area, 6),
            "confidence": round(self._confidence, 3),
            "path": [[round(x, 3), round(y, 3)] for x, y in (*self._path, self._last)],
        }
