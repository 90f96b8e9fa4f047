"""Cutting recordings into stretches that can be scanned apart, and stitching their events together."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from edgebgs.archive.catalogue import Part
from edgebgs.runtime.pixels import Box

STRETCH_S = 600.0
LEAD_IN_S = 30.0
"""Scanned before a stretch, to settle the background and learn the clutter."""
RUN_ON_S = 3.0
"""Scanned after it, on top of `min_duration_s`, since an event is announced after it has begun."""
LONGEST_RUN_ON_S = 300.0


@dataclass(frozen=True)
class Piece:
    """What a worker needs to know of a Part."""

    path: Path
    stamp: tuple[int, int]
    offset_s: float
    skip_s: float
    end_s: float


@dataclass(frozen=True)
class Stretch:
    """Times are the recording's."""

    pieces: tuple[Piece, ...]
    start_s: float
    end_s: float


@dataclass(frozen=True)
class Visit:
    """One event, with its best moment."""

    start_s: float
    end_s: float
    first_boxes: list[Box]
    last_boxes: list[Box] = field(default_factory=list)
    first_zones: list[str] = field(default_factory=list)
    zones: list[str] = field(default_factory=list)
    merit: float = -1.0
    best_s: float = 0.0
    best_boxes: list[Box] = field(default_factory=list)


def part_at(recording: Sequence[Part], time_s: float) -> int:
    return max(0, bisect_right(recording, time_s + 1e-3, key=lambda part: part.offset_s + part.skip_s) - 1)


def pieces_between(recording: Sequence[Part], start_s: float, end_s: float) -> tuple[Piece, ...]:
    parts = recording[part_at(recording, start_s) : part_at(recording, end_s) + 1]
    return tuple(Piece(part.file.path, part.file.stamp, part.offset_s, part.skip_s, part.end_s) for part in parts)


def stretches_of(recording: Sequence[Part], start_s: float, end_s: float, stretch_s: float) -> Iterator[Stretch]:
    """The cuts do not depend on the number of workers, so neither do the events."""
    for index in range(max(1, math.ceil((end_s - start_s - min(LEAD_IN_S, stretch_s / 2)) / stretch_s))):
        begins_s = start_s + index * stretch_s
        ends_s = begins_s + stretch_s if end_s - begins_s > stretch_s + min(LEAD_IN_S, stretch_s / 2) else end_s
        yield Stretch(pieces_between(recording, begins_s - LEAD_IN_S, ends_s + LONGEST_RUN_ON_S), begins_s, ends_s)


def stitched(visits: Iterable[Visit], merge_gap_s: float) -> list[Visit]:
    """Neighbouring stretches each see part of an event at their cut. Whatever either saw counts."""
    whole: list[Visit] = []
    for visit in sorted(visits, key=lambda visit: visit.start_s):
        if not whole or visit.start_s - whole[-1].end_s > merge_gap_s:
            whole.append(visit)
            continue
        earlier = whole[-1]
        last, best = max(earlier, visit, key=lambda it: it.end_s), max(earlier, visit, key=lambda it: it.merit)
        whole[-1] = replace(
            best,
            start_s=earlier.start_s,
            first_boxes=earlier.first_boxes,
            first_zones=earlier.first_zones,
            end_s=last.end_s,
            last_boxes=last.last_boxes,
            zones=sorted({*earlier.zones, *visit.zones}),
        )
    return whole
