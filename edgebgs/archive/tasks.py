"""The work that is handed out. Each task is a value that says everything its result depends on, and gives JSON."""

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from edgebgs.archive.reading import frames_from, probe, skim_from
from edgebgs.archive.settings import Analysis
from edgebgs.archive.stretches import LEAD_IN_S, LONGEST_RUN_ON_S, RUN_ON_S, Piece, Stretch, Visit
from edgebgs.errors import FrameError, SourceError
from edgebgs.runtime.files import staged
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import Engine, load_engine
from edgebgs.runtime.motion.detector import MotionDetector, MovingObject
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.pixels import Box
from edgebgs.runtime.sinks.clip_file import ClipFile
from edgebgs.runtime.sinks.clips import AFTER_S, BEFORE_S, Stills
from edgebgs.runtime.sinks.snapshots import merit, save_snapshot
from edgebgs.runtime.sources.decoder import Decoder
from edgebgs.runtime.sources.prefetch import shrunk_ahead
from edgebgs.runtime.sources.recorded import VideoFile
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.service.settings import EngineSettings

_SETTLING_S = 5.0
"""What comes into view this soon after a lead-in begins may become part of that stretch's background."""


@dataclass(frozen=True)
class ProbeFiles:
    files: tuple[tuple[Path, tuple[int, int]], ...]
    fps: float | None

    def __call__(self) -> list[Any]:
        """For each file, its Probe, or why it cannot be read."""
        return [self._probe(path) for path, _ in self.files]

    def _probe(self, path: Path) -> dict[str, Any] | str:
        try:
            return asdict(probe(path, self.fps))
        except (SourceError, FrameError, OSError) as error:
            return str(error)


@dataclass(frozen=True)
class FindVisits:
    stretch: Stretch
    analysis: Analysis

    def __call__(self) -> dict[str, Any]:
        stretch, analysis, problems, log = self.stretch, self.analysis, dict[str, str](), _VisitLog()
        subtractor = Subtractor(_engine(analysis.engine, analysis.model_hash), **dict(analysis.view))
        detector = MotionDetector(subtractor, zones=analysis.zones, settings=analysis.events)
        read = partial(frames_from, most_fps=analysis.most_fps)
        # The next stretch cannot know what was in view as its lead-in began, so this one sees those things out.
        lingering, seen_s = set[int](), -math.inf
        run_on_s = RUN_ON_S + analysis.events.min_duration_s
        with closing(_across(stretch.pieces, stretch.start_s - LEAD_IN_S, read, analysis.fps, problems)) as frames:
            for frame in shrunk_ahead(frames, subtractor):
                assert isinstance(frame, Frame)
                over_s = frame.time_s - stretch.end_s
                if over_s > LONGEST_RUN_ON_S or (over_s > run_on_s and frame.time_s - seen_s > RUN_ON_S):
                    break
                if not frame.damaged:
                    result = detector.update(frame, frame.time_s)
                    log.see(result.events, result.objects if frame.time_s >= stretch.start_s else [], frame.time_s)
                    present = {thing.id for thing in result.objects}
                    lingering = present if over_s < _SETTLING_S - LEAD_IN_S else lingering
                    seen_s = frame.time_s if lingering & present else seen_s
        log.see(detector.close(), [], 0.0)
        visits = (
            replace(visit, start_s=max(visit.start_s, stretch.start_s), best_s=max(visit.best_s, stretch.start_s))
            for visit in log.visits
            if visit.end_s >= stretch.start_s and visit.start_s < stretch.end_s
        )
        return {"visits": list(map(asdict, visits)), "problems": problems}


@dataclass(frozen=True)
class CutMedia:
    pieces: tuple[Piece, ...]
    start_s: float
    end_s: float
    best_s: float
    boxes: Sequence[Box]
    fps: float | None
    clip: Path
    snapshot: Path
    thumbnail: Path

    def __call__(self) -> None:
        pieces = [piece for piece in self.pieces if piece.end_s > self.best_s]
        with closing(_across(pieces, self.best_s, frames_from, self.fps, {})) as frames:
            if frame := next((frame for frame in frames if frame.time_s >= self.best_s - 0.01), None):
                save_snapshot(frame, self.boxes, self.snapshot, self.thumbnail)
        with suppress(SourceError), staged(self.clip) as draft:
            if not (self._cut(draft, skim_from) or self._cut(draft, frames_from)):
                raise SourceError  # the scan has named the file already

    def _cut(self, path: Path, read: Callable[[Decoder, float], Iterator[Frame]]) -> bool:
        clip, stills = ClipFile(path), Stills()
        with closing(_across(self.pieces, self.start_s - BEFORE_S, read, self.fps, {})) as frames:
            for frame in frames:
                if frame.packets is None and read is skim_from:
                    clip.close()
                    return False
                if frame.time_s > self.end_s + AFTER_S:
                    break
                for packet in stills.packets_of(frame):
                    clip.add(packet)
        return clip.close()


class _VisitLog:
    def __init__(self) -> None:
        self.visits: list[Visit] = []
        self._open: Visit | None = None

    def see(self, events: Sequence[Event], objects: Sequence[MovingObject], time_s: float) -> None:
        for event in events:
            boxes, zones = event.boxes or [], event.zones or []
            if event.type == "motion_start":
                self._open = Visit(event.time_s, event.time_s, boxes, first_zones=zones, best_s=time_s)
            elif event.type == "motion_end" and self._open:
                self.visits.append(replace(self._open, end_s=event.time_s, last_boxes=boxes, zones=zones))
                self._open = None
        if self._open:
            things = [thing for thing in objects if thing.zones or not self._open.first_zones]
            if things and (found := merit(things)) > self._open.merit:
                self._open = replace(self._open, merit=found, best_s=time_s, best_boxes=[it.box for it in things])


@lru_cache(maxsize=4)
def _engine(settings: EngineSettings, model_hash: str) -> Engine:
    """The hash tells apart two bundles that have had the same path."""
    return load_engine(open_bundle(settings.model), settings.engine, 1, None, settings.device)


def _across(
    pieces: Sequence[Piece],
    start_s: float,
    read: Callable[[Decoder, float], Iterator[Frame]],
    fps: float | None,
    problems: dict[str, str],
) -> Generator[Frame, None, None]:
    """The frames of several files as one recording, from about `start_s`. A bad file is noted and passed."""
    for piece in pieces:
        count, path = 0, str(piece.path)
        try:
            with VideoFile(piece.path, 1, fps).opened() as decoder:
                for count, frame in enumerate(read(decoder, max(start_s - piece.offset_s, piece.skip_s)), 1):  # noqa: B007
                    if frame.damaged:
                        problems[path] = f"{path} has damaged frames, which were not analysed."
                    if piece is pieces[0] or not piece.skip_s or frame.time_s >= piece.skip_s - 1e-3:
                        yield frame.place(piece.offset_s + frame.time_s, frame.number)
                if count and (shortfall := decoder.shortfall()):
                    problems[path] = f"{path} was read only in part: {shortfall}."
                elif not count:
                    problems[path] = f"{path} was read only in part: it has no picture where its header promises one."
        except (SourceError, FrameError) as error:
            problems[path] = str(error)
