"""`scan`: list the files, find the events stretch by stretch, cut their clips, and write the results."""

import math
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any

from edgebgs.archive import journal, workers
from edgebgs.archive.catalogue import File, cameras_of
from edgebgs.archive.listing import Place, list_videos, read_files
from edgebgs.archive.naming import read_names
from edgebgs.archive.results import ScanResult
from edgebgs.archive.search import MEDIA, Search
from edgebgs.archive.settings import MOST_FPS, Settings
from edgebgs.archive.stretches import STRETCH_S
from edgebgs.archive.wall_clock import WallClock
from edgebgs.errors import OutputError, SettingError, SourceError
from edgebgs.runtime.name_dates import ORDERS
from edgebgs.runtime.sinks.claims import Claim

Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]
_MAX_JOBS = 1024


def scan(
    folders: Place | Sequence[Place],
    output: Place,
    *,
    config: Place | None = None,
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
    top, paths, problems = list_videos(places)
    _check_free(folder, paths, overwrite)
    asked = repr((top, chosen.shared, chosen.own, start_s, clock.name, date_order, window, stretch_s))

    with ExitStack() as stack:
        stack.callback(Claim(folder, folder=True).release)
        jobs = jobs or workers.core_count()
        run = stack.enter_context(workers.on_ray(ray, jobs) if ray else workers.on_this_machine(jobs))
        done = stack.enter_context(closing(journal.Journal(folder, overwrite and not draw_zones)))

        def results(title: str, tasks: Sequence[workers.Task], holds: Callable[[Any, Any], bool]) -> Iterator[Any]:
            return done.results(tasks, run, lambda items, total: progress(items, title, total), holds)

        files = list(read_files(top, paths, date_order, chosen.shared.fps, results))
        problems += (file for file in files if isinstance(file, str))
        root = read_names([f"{top.name}/"], "ymd")[0].folder
        cameras = cameras_of((file for file in files if isinstance(file, File)), root, clock, start_s)
        work = Search(folder, chosen, clock, problems, results)
        if not cameras:
            raise SourceError(f"None of the files can be read. {problems[0]}")
        if window != (-math.inf, math.inf) and (undated := [it.name for it in cameras if not it.dated]):
            raise SettingError(f"The files of {undated[0]} have no times to scan from or to. Give their start.")
        if draw_zones:
            return work.write_zone_page(cameras)
        done.begin(asked)
        return work.find_events(cameras, window, stretch_s)


def _check_free(folder: Path, inputs: Sequence[Path], overwrite: bool) -> None:
    ours = [folder / name for name in ("events.jsonl", "events.csv", "index.html", *MEDIA)]
    if any(parent.resolve().is_relative_to(folder / "clips") for parent in {path.parent for path in inputs}):
        raise OutputError(f"{folder / 'clips'} holds recordings, and would take the clips. Choose another folder.")
    if not (overwrite or os.path.exists(folder / journal.NAME)) and (taken := [it for it in ours if it.exists()]):
        raise OutputError(f"{taken[0]} exists, and is not from a scan. Choose another folder, or overwrite it.")
