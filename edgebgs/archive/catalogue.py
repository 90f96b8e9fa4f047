"""From files to each camera's recordings: runs of files that follow on from one another."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from edgebgs.archive.naming import Name
from edgebgs.archive.reading import Probe
from edgebgs.archive.wall_clock import WallClock

SEAMLESS_S = 2.0
"""Names give whole seconds, so a gap or an overlap of up to this is none."""
_LONGEST_TRIM_S = 15.0
"""Recorders repeat a few seconds at a join. More overlap than this may be other footage, so all of it is scanned."""


@dataclass(slots=True)
class File:
    path: Path
    shown: str
    """Its path from the folder that was scanned."""
    stamp: tuple[int, int]
    """Its size and modification time."""
    name: Name
    probe: Probe
    start_s: float = 0.0
    """In seconds since 1970 if its camera is dated, and else since the camera's first file."""

    @property
    def end_s(self) -> float:
        return self.start_s + self.probe.duration_s


@dataclass(frozen=True, slots=True)
class Part:
    """A file's place in a recording."""

    file: File
    offset_s: float
    """The recording's time at the file's start."""
    skip_s: float = 0.0
    """How much of it the file before has shown already."""

    @property
    def end_s(self) -> float:
        return self.offset_s + self.file.probe.duration_s


@dataclass
class Camera:
    name: str
    timed_by: str
    """names, metadata, start, or nothing."""
    files: list[File]
    recordings: list[list[Part]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def dated(self) -> bool:
        return self.timed_by != "nothing"


def cameras_of(files: Iterable[File], root: str, clock: WallClock, start_s: float | None) -> list[Camera]:
    """`root` is the name of the folder with which every file's `name.folder` begins."""
    groups: defaultdict[tuple[str, str, str], list[File]] = defaultdict(list)
    for file in sorted(files, key=lambda file: _natural(file.shown)):
        timed_by = "names" if file.name.moment else "metadata" if file.probe.created_s else "nothing"
        groups[file.name.stem, file.name.folder, "start" if start_s is not None else timed_by].append(file)
    families: defaultdict[tuple[str, str], list[Camera]] = defaultdict(list)
    for (stem, folder, timed_by), group in groups.items():
        camera = Camera(folder, timed_by, group)
        _find_starts(camera, clock)
        families[stem, timed_by].append(camera)
    cameras: dict[str, Camera] = {}
    for (stem, _), family in families.items():
        for camera in _joined(family):
            folders = camera.name.split("/")[camera.name.split("/")[0] == root :]
            name = "/".join(dict.fromkeys(filter(None, [*folders, stem]))) or root or "camera"
            camera.name = name if name not in cameras else f"{name} ({len(cameras) + 1})"
            cameras[camera.name] = camera
            if camera.timed_by in ("start", "nothing"):
                _lay_end_to_end(camera.files, start_s or 0.0)
            _find_recordings(camera, clock)
    return sorted(cameras.values(), key=lambda camera: _natural(camera.name))


def _natural(text: str) -> list[tuple[int, str]]:
    return [
        (len(part.lstrip("0")), part.lstrip("0")) if index % 2 else (0, part)
        for index, part in enumerate(re.split(r"(\d+)", text.lower()))
    ]


def _find_starts(camera: Camera, clock: WallClock) -> None:
    files = camera.files
    if all(file.name.moment for file in files):
        choices = [clock.instants(file.name.moment) for file in files if file.name.moment]
        for file, instants in zip(files, choices, strict=True):
            file.start_s = instants[0]
        if doubtful := [(file, two) for file, two in zip(files, choices, strict=True) if len(two) > 1]:
            camera.notes += _settle_repeated_hour(doubtful, files)
    elif all(file.probe.created_s for file in files) and camera.timed_by == "metadata":
        for file in files:
            file.start_s = file.probe.created_s or 0.0
    files.sort(key=lambda file: file.start_s)


def _settle_repeated_hour(doubtful: list[tuple[File, list[float]]], files: list[File]) -> list[str]:
    """When clocks go back, a name fits two moments. A file takes the one at which it follows on from another."""
    left = {id(file): (file, two) for file, two in doubtful}
    near = [
        file
        for file in files
        if id(file) not in left and any(abs(file.start_s - two[0]) < 10800 for _, two in doubtful)
    ]

    def claim(edge_s: float, forwards: bool) -> File | None:
        for file, two in sorted(left.values(), key=lambda item: item[0].stamp[1], reverse=not forwards):
            for start_s in two:
                if abs(start_s + (0 if forwards else file.probe.duration_s) - edge_s) <= SEAMLESS_S:
                    file.start_s = start_s
                    return left.pop(id(file))[0]
        return None

    def follow(file: File | None, forwards: bool) -> None:
        while file:
            file = claim(file.end_s if forwards else file.start_s, forwards)

    for forwards in (True, False):
        for file in near:
            follow(file, forwards)
    for file, (first_s, _) in doubtful:  # a run that lies wholly within the two hours, across the change
        ends_s = first_s + file.probe.duration_s
        if id(file) in left and any(abs(two[1] - ends_s) <= SEAMLESS_S for _, two in left.values()):
            del left[id(file)]
            follow(file, True)
            follow(file, False)
    notes = []
    for file, two in left.values():
        hint_s = file.probe.created_s or file.stamp[1] / 1e9 - file.probe.duration_s
        file.start_s = two[abs(hint_s - two[1]) < (two[1] - two[0]) / 2]
        if abs(hint_s - file.start_s) > (two[1] - two[0]) / 2:
            notes.append(f"{file.shown} is named for an hour that happened twice, and was taken as in the first.")
    return notes


def _joined(family: list[Camera]) -> list[Camera]:
    """Folders are one camera if one's files carry on from another's, as when an export is split by day."""
    chains: list[Camera] = []
    for camera in sorted(family, key=lambda camera: camera.files[0].start_s):
        earlier = next((chain for chain in chains if _carries_on(chain.files[-1], camera.files[0])), None)
        if earlier:
            earlier.files += camera.files
            earlier.notes += camera.notes
            pairs = zip(earlier.name.split("/"), camera.name.split("/"), strict=False)
            earlier.name = "/".join(one for one, other in pairs if one == other)
        else:
            chains.append(camera)
    return chains


def _carries_on(last: File, first: File) -> bool:
    if last.probe.size != first.probe.size:
        return False
    if first.start_s:
        return abs(first.start_s - last.end_s) <= SEAMLESS_S
    counts = [re.findall(r"\d+", file.path.stem)[-1:] for file in (last, first)]
    return all(counts) and int(counts[1][0]) == int(counts[0][0]) + 1


def _lay_end_to_end(files: Sequence[File], start_s: float) -> None:
    for file in files:
        file.start_s, start_s = start_s, start_s + file.probe.duration_s


def _find_recordings(camera: Camera, clock: WallClock) -> None:
    notes, last = camera.notes, None
    for file in camera.files:
        gap_s = file.start_s - last.file.end_s if last else 0.0
        if last and camera.dated and clock.at(last.file.start_s).utcoffset() != clock.at(file.start_s).utcoffset():
            notes.append(f"The clocks changed between {last.file.shown} and {file.shown}.")
        trimmed = SEAMLESS_S < -gap_s <= min(_LONGEST_TRIM_S, file.probe.duration_s / 2)
        if last and gap_s > SEAMLESS_S:
            notes.append(f"Nothing was recorded for {gap_s:.0f} s, from {clock.text(last.file.end_s)}.")
        elif last and gap_s < -SEAMLESS_S:
            fate = "which are scanned once" if trimmed else "so an event there may be listed twice"
            overlap_s = min(-gap_s, file.probe.duration_s)
            notes.append(f"{file.shown} overlaps {last.file.shown} by {overlap_s:.0f} s, {fate}.")
        if last and (abs(gap_s) <= SEAMLESS_S or trimmed) and file.probe.size == last.file.probe.size:
            skip_s = -gap_s if trimmed else 0.0
            last = Part(file, last.end_s - skip_s, skip_s)
            camera.recordings[-1].append(last)
        elif last and file.end_s < last.file.end_s:  # within the last one, from which the next may still follow on
            camera.recordings.insert(-1, [Part(file, 0.0)])
        else:
            camera.recordings.append([last := Part(file, 0.0)])
