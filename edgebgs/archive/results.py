"""What a scan found, and the files that say so."""

import csv
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.pixels import Box

_COLUMNS = ("id", "camera", "start", "end", "time_s", "duration_s", "zones", "file", "file_time_s", "clip", "snapshot")


@dataclass(frozen=True, slots=True)
class ScanEvent:
    id: str
    camera: str
    start: str | None
    """In ISO 8601, if the files' times are known."""
    end: str | None
    time_s: float
    """From the start of the camera's first file."""
    duration_s: float
    zones: list[str]
    file: str
    """The one in which it starts, `file_time_s` in."""
    file_time_s: float
    boxes: list[Box]
    """Of the objects in the snapshot."""
    clip: str | None
    """Like `snapshot` and `thumbnail`, a path within the output folder."""
    snapshot: str | None
    thumbnail: str | None


@dataclass(frozen=True)
class ScannedCamera:
    name: str
    timed_by: str
    """names, metadata, start, or nothing."""
    files: int
    seconds: float
    """Of the video that was scanned."""
    notes: list[str]
    """Gaps, overlaps and changes of the clocks."""


@dataclass(frozen=True)
class ScanResult:
    events: list[ScanEvent]
    cameras: list[ScannedCamera]
    problems: list[str]
    """What could not be read, and why."""
    timezone: str
    page: Path


@contextmanager
def text_file(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    with staged(path) as draft, writing(path), draft.open("w", encoding=encoding, errors="replace", newline="") as file:
        yield file


def write_lines(path: Path, events: Sequence[tuple[ScanEvent, Any]]) -> None:
    """A motion_start and a motion_end for each event and its Visit, as `run` writes them."""
    with text_file(path) as file:
        for event, visit in events:
            shared: dict[str, Any]
            shared = {"source": event.camera, "id": event.id, "clip": event.clip, "snapshot": event.snapshot}
            start = {"type": "motion_start", **shared, "time_s": event.time_s, "time": event.start}
            start |= {"boxes": visit.first_boxes, "zones": visit.first_zones}
            start |= {"file": event.file, "file_time_s": event.file_time_s}
            end = {"type": "motion_end", **shared, "time_s": round(event.time_s + event.duration_s, 3)}
            end |= {"time": event.end, "boxes": visit.last_boxes, "zones": event.zones, "duration_s": event.duration_s}
            for line in (start, end):
                file.write(json.dumps({key: value for key, value in line.items() if value is not None}) + "\n")


def write_table(path: Path, events: Sequence[ScanEvent]) -> None:
    # The mark lets Excel see that it is UTF-8, and the quotes keep a semicolon from starting a cell.
    with text_file(path, "utf-8-sig") as file:
        table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        file.write(",".join(_COLUMNS) + "\r\n")
        table.writerows([_cell(getattr(event, column)) for column in _COLUMNS] for event in events)


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    text = ", ".join(value) if isinstance(value, list) else value
    return f"'{text}" if isinstance(text, str) and text.lstrip()[:1] in tuple("=+-@") else text
