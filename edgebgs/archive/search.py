"""From cameras' recordings to their events, with clips and snapshots, written into the output folder."""

import base64
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from itertools import groupby
from pathlib import Path
from typing import Any

import cv2

from edgebgs.archive.catalogue import Camera, Part
from edgebgs.archive.pages import write_page
from edgebgs.archive.results import ScanEvent, ScannedCamera, ScanResult, write_lines, write_table
from edgebgs.archive.settings import Settings
from edgebgs.archive.stretches import Visit, part_at, pieces_between, stitched, stretches_of
from edgebgs.archive.tasks import CutMedia, FindVisits
from edgebgs.archive.wall_clock import WallClock
from edgebgs.errors import SettingError
from edgebgs.runtime.files import writing
from edgebgs.runtime.names import slug
from edgebgs.runtime.sinks.clip_file import fitted
from edgebgs.runtime.sinks.clips import AFTER_S, BEFORE_S
from edgebgs.runtime.sources.recorded import VideoFile

MEDIA = {"clips": ".mp4", "snapshots": ".jpg", "thumbnails": ".jpg"}
_MEDIA_NAME = re.compile(r"[\w-]+-(\d{8}-\d{6}-\d{3}|\d{9,})(-\d+)?")


class Search:
    """`run` gives the results of a stage's tasks, by way of the journal."""

    def __init__(
        self, folder: Path, settings: Settings, clock: WallClock, problems: list[str], run: Callable[..., Iterator[Any]]
    ) -> None:
        self._folder, self._settings, self._clock, self._problems, self._run = folder, settings, clock, problems, run

    def find_events(self, cameras: list[Camera], window: tuple[float, float], stretch_s: float) -> ScanResult:
        spans = [
            (camera, recording, span)
            for camera in cameras
            for recording in camera.recordings
            if (span := _within(recording, window))
        ]
        if not spans:
            first_s, last_s = min(it.files[0].start_s for it in cameras), max(it.files[-1].end_s for it in cameras)
            raise SettingError(f"Choose times between {self._clock.text(first_s)} and {self._clock.text(last_s)}.")
        owners, tasks = [], []
        for index, (camera, recording, span) in enumerate(spans):
            for stretch in stretches_of(recording, *span, stretch_s):
                owners.append(index)
                tasks.append(FindVisits(stretch, self._settings.of(camera.name)))
        results = self._run("Scanning", tasks, lambda _, result: not result["problems"])
        found, cuts, bad, ids = [], [], dict[str, str](), set[str]()
        for index, group in groupby(zip(owners, results, strict=True), lambda pair: pair[0]):
            camera, recording, _ = spans[index]
            visits, analysis = list[Visit](), self._settings.of(camera.name)
            for _, result in group:
                visits += (Visit(**visit) for visit in result["visits"])
                for path, problem in result["problems"].items():
                    bad.setdefault(path, problem)
            for visit in stitched(visits, analysis.events.merge_gap_s):
                found.append((event := self._event(camera, recording, visit, ids), visit))
                pieces = pieces_between(recording, visit.start_s - BEFORE_S, max(visit.end_s + AFTER_S, visit.best_s))
                paths = (self._folder / kind / f"{event.id}{suffix}" for kind, suffix in MEDIA.items())
                cuts.append(
                    CutMedia(pieces, visit.start_s, visit.end_s, visit.best_s, event.boxes, analysis.fps, *paths)
                )
        self._problems += sorted(bad.values())
        self._run("Cutting", cuts, lambda cut, _: all(map(Path.exists, (cut.clip, cut.snapshot, cut.thumbnail))))
        found = [(self._with_media(event, cut), visit) for (event, visit), cut in zip(found, cuts, strict=True)]
        self._remove_stale_media(ids)
        return self._write(cameras, spans, found)

    def _event(self, camera: Camera, recording: Sequence[Part], visit: Visit, ids: set[str]) -> ScanEvent:
        part = recording[part_at(recording, visit.start_s)]
        start_s, duration_s = _on_the_wall(recording, visit.start_s), round(visit.end_s - visit.start_s, 3)
        time_s, start, end = round(start_s - camera.files[0].start_s, 3), None, None
        stem = name = f"{slug(camera.name)}-{round(1000 * time_s):09d}"
        if camera.dated:
            start, end = (self._clock.at(start_s + s).isoformat(timespec="milliseconds") for s in (0, duration_s))
            stem = name = f"{slug(camera.name)}-{self._clock.at(start_s):%Y%m%d-%H%M%S-%f}"[:-3]
        copies = 1
        while name.lower() in ids:  # memory sticks do not tell letter case apart
            name = f"{stem}-{(copies := copies + 1)}"
        ids.add(name.lower())
        place = part.file.shown, round(visit.start_s - part.offset_s, 3)
        boxes = [(round(x, 4), round(y, 4), round(w, 4), round(h, 4)) for x, y, w, h in visit.best_boxes]
        return ScanEvent(
            name, camera.name, start, end, time_s, duration_s, visit.zones, *place, boxes, None, None, None
        )

    def _with_media(self, event: ScanEvent, cut: CutMedia) -> ScanEvent:
        clip, snapshot, thumbnail = (
            path.relative_to(self._folder).as_posix() if path.exists() else None
            for path in (cut.clip, cut.snapshot, cut.thumbnail)
        )
        if not (clip and snapshot):
            self._problems.append(f"{event.file} could not be read again for the clip or snapshot of {event.id}.")
        return replace(event, clip=clip, snapshot=snapshot, thumbnail=thumbnail)

    def _remove_stale_media(self, ids: set[str]) -> None:
        for kind, suffix in MEDIA.items():
            for path in (self._folder / kind).glob(f"*{suffix}"):
                if path.stem.lower() not in ids and _MEDIA_NAME.fullmatch(path.stem):
                    with writing(path):
                        path.unlink()

    def _write(self, cameras: list[Camera], spans: list[Any], found: list[tuple[ScanEvent, Visit]]) -> ScanResult:
        zeros = {camera.name: camera.files[0].start_s for camera in cameras}
        found.sort(key=lambda pair: zeros[pair[0].camera] + pair[0].time_s)
        covered: dict[str, list[tuple[float, float]]] = {camera.name: [] for camera in cameras}
        for camera, recording, (first_s, last_s) in spans:
            covered[camera.name].append((_on_the_wall(recording, first_s), round(last_s - first_s, 3)))
        result = self._result(cameras, "index.html", [event for event, _ in found], covered)
        write_lines(self._folder / "events.jsonl", found)
        write_table(self._folder / "events.csv", result.events)
        data = {"timezone": result.timezone, "problems": result.problems, "events": list(map(asdict, result.events))}
        data["cameras"] = [
            asdict(scanned)
            | {"covered": [(self._place(camera, at_s), length) for at_s, length in covered[camera.name]]}
            for camera, scanned in zip(cameras, result.cameras, strict=True)
        ]
        write_page(result.page, "edgebgs scan", ("event-list.js", "review.js"), data)
        return result

    def _place(self, camera: Camera, instant_s: float) -> str | float:
        return self._clock.at(instant_s).isoformat(timespec="milliseconds") if camera.dated else instant_s

    def write_zone_page(self, cameras: list[Camera]) -> ScanResult:
        data = []
        for camera in cameras:
            with closing(VideoFile(camera.files[0].path, 1, 1.0).frames()) as frames:
                frame = next(frames)
            picture = base64.b64encode(cv2.imencode(".jpg", frame.shrunk(fitted(frame.size)))[1]).decode()
            zones = list(map(asdict, self._settings.of(camera.name).zones))
            data.append({"name": camera.name, "picture": f"data:image/jpeg;base64,{picture}", "zones": zones})
        result = self._result(cameras, "zones.html", [], {})
        write_page(result.page, "edgebgs zones", ("zone-editor.js", "zones.js"), data)
        return result

    def _result(
        self, cameras: list[Camera], page: str, events: list[ScanEvent], covered: dict[str, list[tuple[float, float]]]
    ) -> ScanResult:
        scanned = []
        for camera in cameras:
            unmatched = self._settings.own and self._settings.key_of(camera.name) is None
            notes = ["The config has no camera of this name, so its defaults were used."] * bool(unmatched)
            seconds = round(sum(length for _, length in covered.get(camera.name, ())), 3)
            scanned.append(
                ScannedCamera(camera.name, camera.timed_by, len(camera.files), seconds, notes + camera.notes)
            )
        return ScanResult(events, scanned, self._problems, self._clock.name, self._folder / page)


def _on_the_wall(recording: Sequence[Part], time_s: float) -> float:
    part = recording[part_at(recording, time_s)]
    return part.file.start_s + time_s - part.offset_s


def _within(recording: Sequence[Part], window: tuple[float, float]) -> tuple[float, float] | None:
    """The recording's own times between two on the wall."""
    parts = [part for part in recording if part.file.end_s > window[0] and part.file.start_s < window[1]]
    if not parts:
        return None
    first, last = parts[0], parts[-1]
    return first.offset_s + max(0, window[0] - first.file.start_s), last.end_s - max(0, last.file.end_s - window[1])
