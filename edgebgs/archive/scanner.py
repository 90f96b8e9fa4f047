"""`scan`: list the files, find the events stretch by stretch, cut their clips, and write the results."""

import base64
import math
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from datetime import datetime, tzinfo
from itertools import groupby
from pathlib import Path
from typing import Any

import cv2

from edgebgs.archive import journal, workers
from edgebgs.archive.catalogue import Camera, File, Part, cameras_of
from edgebgs.archive.naming import read_names
from edgebgs.archive.pages import write_page
from edgebgs.archive.reading import Probe
from edgebgs.archive.results import ScanEvent, ScannedCamera, ScanResult, write_lines, write_table
from edgebgs.archive.settings import MOST_FPS, Settings
from edgebgs.archive.stretches import STRETCH_S, Visit, part_at, pieces_between, stitched, stretches_of
from edgebgs.archive.tasks import CutMedia, FindVisits, ProbeFiles
from edgebgs.archive.wall_clock import WallClock
from edgebgs.errors import OutputError, SettingError, SourceError
from edgebgs.runtime.files import writing
from edgebgs.runtime.name_dates import ORDERS
from edgebgs.runtime.names import slug
from edgebgs.runtime.sinks.claims import Claim
from edgebgs.runtime.sinks.clip_file import fitted
from edgebgs.runtime.sinks.clips import AFTER_S, BEFORE_S
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.sources.locate import VIDEO_SUFFIXES, walk, with_suffix
from edgebgs.runtime.sources.recorded import VideoFile

Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]
_Place = str | os.PathLike[str]
_PROBED_TOGETHER = 50
_MAX_JOBS = 1024
_MEDIA = {"clips": ".mp4", "snapshots": ".jpg", "thumbnails": ".jpg"}
_MEDIA_NAME = re.compile(r"[\w-]+-(\d{8}-\d{6}-\d{3}|\d{9,})(-\d+)?")


def scan(
    folders: _Place | Sequence[_Place],
    output: _Place,
    *,
    config: _Place | None = None,
    start: str | datetime | None = None,
    timezone: str | tzinfo | None = None,
    date_order: str | None = None,
    since: str | datetime | None = None,
    until: str | datetime | None = None,
    jobs: int | None = None,
    ray: str | None = None,
    most_fps: float = MOST_FPS,
    stretch_s: float = STRETCH_S,
    draw_zones: bool = False,
    overwrite: bool = False,
    progress: Progress = lambda items, title, total: items,
    **settings: Any,
) -> ScanResult:
    """Find the events in recordings, and write them with their clips, snapshots and a page into `output`.

    Called again with the same arguments, it resumes. A file that cannot be read is named in the result's `problems`.

    folders: folders, which are read with their sub-folders, or video files.
    config: a config file of `run`'s, whose cameras are matched by name.
    start: when each camera's first file begins, in place of the times in names and metadata.
    timezone: that of the names, the arguments and the results, such as "Europe/Berlin". The default is this machine's.
    date_order: "dmy", "mdy" or "ymd", for names whose dates could be read in several ways.
    since, until: scan only between these times, such as "2025-01-31 23:50".
    jobs: how many processes to use. The default is one for each core.
    ray: a Ray cluster's address, or "local" to start one.
    most_fps: analyse at most this many frames of each second. Clips have them all.
    stretch_s: how many seconds of video make one piece of work.
    draw_zones: scan nothing, and write a page on which to draw zones.
    progress: wraps each stage's items, as `tqdm` does.
    settings: `zones`, `hold_s`, `min_area` and the other settings of a `Monitor`'s camera that concern analysis.

    >>> for event in edgebgs.scan("export", "found", timezone="Europe/Berlin").events:
    ...     print(event.camera, event.start, event.clip)
    """
    clock, folder = WallClock(timezone), Path(output).resolve()
    start_s, since_s, until_s = clock.read(start, "start"), clock.read(since, "since"), clock.read(until, "until")
    window = since_s or -math.inf, until_s or math.inf
    if window[0] >= window[1]:
        raise SettingError("The time to scan from must be before the time to scan to.")
    if date_order not in (None, *ORDERS):
        raise SettingError(f"date_order must be {' or '.join(ORDERS)}.")
    if not (jobs is None or 1 <= jobs <= _MAX_JOBS) or not 10 <= stretch_s <= 1e9:
        raise SettingError(f"jobs must be from 1 to {_MAX_JOBS}, and stretch_s 10 seconds or more.")
    chosen = Settings(Path(config) if config else None, settings, most_fps)
    places = [folders] if isinstance(folders, str | os.PathLike) else folders
    top, paths, problems = _list(places)
    _check_free(folder, paths, overwrite)
    asked = repr((top, chosen.shared, chosen.own, start_s, clock.name, date_order, window, stretch_s))

    with ExitStack() as stack:
        stack.callback(Claim(folder, folder=True).release)
        jobs = jobs or workers.core_count()
        run = stack.enter_context(workers.on_ray(ray, jobs) if ray else workers.on_this_machine(jobs))
        done = stack.enter_context(closing(journal.Journal(folder, overwrite and not draw_zones)))

        def results(title: str, tasks: Sequence[workers.Task], holds: Callable[[Any, Any], bool]) -> Iterator[Any]:
            return done.results(tasks, run, lambda items, total: progress(items, title, total), holds)

        work = _Scan(folder, chosen, clock, problems, results)
        cameras = cameras_of(
            work.read_files(top, paths, date_order), read_names([f"{top.name}/"], "ymd")[0].folder, clock, start_s
        )
        if not cameras:
            raise SourceError(f"None of the files can be read. {problems[0]}")
        if window != (-math.inf, math.inf) and (undated := [it.name for it in cameras if not it.dated]):
            raise SettingError(f"The files of {undated[0]} have no times to scan from or to. Give their start.")
        if draw_zones:
            return work.write_zone_page(cameras)
        done.begin(asked)
        return work.find_events(cameras, window, stretch_s)


def _list(places: Sequence[_Place]) -> tuple[Path, list[Path], list[str]]:
    """The folder that holds them all, every video but the clips of scans, and what could not be listed."""
    roots, paths, problems = [Path(os.path.abspath(place)) for place in places], dict[Path, None](), []
    for place, root in zip(places, roots, strict=True):
        if not os.path.exists(root):
            raise SettingError(f"{scrub(os.fspath(place))} does not exist. Give a folder of recordings.")
        for folder, names in walk(root) if root.is_dir() else ():
            if isinstance(names, OSError):
                problems.append(f"Cannot list {folder}: {names.strerror}. Check its permissions.")
            elif folder == root or not (folder.name == "clips" and os.path.exists(folder.parent / journal.NAME)):
                paths |= dict.fromkeys(folder / name for name in with_suffix(names, VIDEO_SUFFIXES))
        paths |= {} if root.is_dir() else {root: None}
    if not paths:
        raise SourceError(problems[0] if problems else "There is no video to scan. Give a folder of recordings.")
    return Path(os.path.commonpath([root if root.is_dir() else root.parent for root in roots])), list(paths), problems


def _check_free(folder: Path, inputs: Sequence[Path], overwrite: bool) -> None:
    ours = [folder / name for name in ("events.jsonl", "events.csv", "index.html", *_MEDIA)]
    if any(parent.resolve().is_relative_to(folder / "clips") for parent in {path.parent for path in inputs}):
        raise OutputError(f"{folder / 'clips'} holds recordings, and would take the clips. Choose another folder.")
    if not (overwrite or os.path.exists(folder / journal.NAME)) and (taken := [it for it in ours if it.exists()]):
        raise OutputError(f"{taken[0]} exists, and is not from a scan. Choose another folder, or overwrite it.")


class _Scan:
    def __init__(
        self, folder: Path, settings: Settings, clock: WallClock, problems: list[str], run: Callable[..., Iterator[Any]]
    ) -> None:
        self._folder, self._settings, self._clock, self._problems, self._run = folder, settings, clock, problems, run

    def read_files(self, top: Path, paths: Sequence[Path], date_order: str | None) -> Iterator[File]:
        shown = [path.relative_to(top).as_posix() for path in paths]
        names = read_names([f"{top.name}/{os.path.splitext(path)[0]}" for path in shown], date_order)
        stamped = [(path, _stamp(path)) for path in paths]
        tasks = [
            ProbeFiles(tuple(stamped[first : first + _PROBED_TOGETHER]), self._settings.shared.fps)
            for first in range(0, len(paths), _PROBED_TOGETHER)
        ]
        # What could not be read is tried again, since the disk may have been at fault.
        batches = self._run("Listing", tasks, lambda _, probes: not any(isinstance(it, str) for it in probes))
        probes = (probe for batch in batches for probe in batch)
        for (path, stamp), text, name, probe in zip(stamped, shown, names, probes, strict=True):
            if isinstance(probe, str):
                self._problems.append(probe)
            else:
                yield File(path, text, stamp, name, Probe(**probe | {"size": tuple(probe["size"])}))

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
                paths = (self._folder / kind / f"{event.id}{suffix}" for kind, suffix in _MEDIA.items())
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
        for kind, suffix in _MEDIA.items():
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


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:  # reading it will say why
        return 0, 0
    return status.st_size, status.st_mtime_ns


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
