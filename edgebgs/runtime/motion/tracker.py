"""Following blobs from frame to frame, to know how long each has lasted and how it moves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from edgebgs.runtime.motion.components import Blob
from edgebgs.runtime.motion.course import Course
from edgebgs.runtime.pixels import Box

_FLICKER_S, _GLIMPSE_S = 0.35, 0.6
_DARTING = 8.0
"""Own lengths a second. A runner makes about three, and a car on a motorway seven."""
_INSECT = 0.06
"""Of the frame. Anything smaller that has darted once stays in doubt."""
_CLEAR, _SURE, _PLAIN = 2.0, 3.5, 4.5
"""Logits."""
_YOUNG_S = 2.0
_TRUSTED_S = 15.0
"""What has travelled is not taken for swaying until it has stayed in place this long."""


@dataclass(frozen=True)
class Track:
    blob: Blob
    first_s: float
    last_s: float
    swept: Box
    course: Course
    certainty: float = 0.0
    """The most that its blobs have had away from what flickers, or infinite once it has been under way."""
    darted: bool = False

    @property
    def traveller(self) -> bool:
        return self.last_s - self.course.travelled_s < _TRUSTED_S

    @property
    def credible(self) -> bool:
        """A flaw in the background is small and never moves, and the network is seldom sure of it."""
        young, huge = self.last_s - self.first_s < _YOUNG_S, min(self.blob.box[2:]) > 0.5
        return self.certainty >= (_CLEAR if young or huge else _SURE)

    @property
    def patience_s(self) -> float:
        """How long it may vanish and still be the same thing. The network sees the faintest only now and then."""
        glimpsed = self.blob.certainty < _PLAIN and not (self.darted or self.blob.flickering or self.blob.fooling)
        return _GLIMPSE_S if glimpsed else _FLICKER_S

    @property
    def swaying(self) -> bool:
        return self.blob.fooling and not self.traveller


def follow(tracks: Sequence[Track], blobs: Sequence[Blob], previous_s: float, time_s: float) -> list[Track]:
    """A track for each blob, as old as its oldest neighbour, and then the tracks that may yet come back."""
    recent = [old for old in tracks if old.last_s == previous_s or time_s - old.last_s <= old.patience_s]
    followed, continued = [], set[int]()
    passed_on: dict[int, float] = {}
    for blob in sorted(blobs, key=lambda blob: blob.fooling):
        near = [old for old in recent if _is_near(old.blob.box, blob.box, time_s - old.last_s)]
        area = blob.box[2] * blob.box[3]
        if blob.fooling:  # whoever has walked past a tarp leaves it none of their standing
            near = [old for old in near if passed_on.get(id(old), 0) < area]
        else:
            passed_on |= {id(old): max(area, passed_on.get(id(old), 0)) for old in near}
        track = _continue(near, blob, time_s)
        continued.update(id(old) for old in near if old.course.steps < 2 or not track.swaying)
        followed.append(track)
    return followed + [old for old in recent if id(old) not in continued]


def _continue(near: Sequence[Track], blob: Blob, time_s: float) -> Track:
    last = _most_alike(near, blob.box)
    course = (
        last.course.to(blob.box, time_s, steps_needed=5 if blob.fooling else 3) if last else Course(time_s, blob.box)
    )
    track = Track(blob, time_s, time_s, blob.box, course)
    if track.swaying:
        return track
    shown = 0 if blob.flickering else math.inf if course.under_way else blob.certainty
    certainty = math.inf if track.traveller else max(shown, last.certainty if last else 0)
    if not near:
        return Track(blob, time_s, time_s, blob.box, course, certainty)
    oldest = min(near, key=lambda old: old.first_s)
    # What proves to travel was not swaying a moment ago either.
    first_s = min(oldest.first_s, max(track.course.since_s, time_s - _FLICKER_S) if track.traveller else time_s)
    swept, length = _union(oldest.swept, blob.box), max(blob.box[2:])
    darted = max(swept[2:]) - length > _DARTING * length * (time_s - first_s) or (oldest.darted and length < _INSECT)
    if last and not blob.flickering and swept[2] > max(4 * blob.box[2], 0.08) and swept[2] > swept[3]:
        certainty = max(certainty, _CLEAR)  # it is too ragged to hold a course, yet has covered ground
    return Track(blob, first_s, time_s, swept, course, certainty, darted)


def _most_alike(near: Sequence[Track], box: Box) -> Track | None:
    """Of the tracks that the box touches, or is as large as."""
    alike = [old for old in near if _is_near(old.blob.box, box, 0) or 0.6 < max(old.blob.box[2:]) / max(box[2:]) < 1.6]
    return min(alike, key=lambda old: math.dist(old.blob.box, box), default=None)


def _is_near(one: Box, other: Box, elapsed_s: float) -> bool:
    """Could one thing have gone from one box to the other? Larger things are nearer, and so faster."""
    (x, y, width, height), (left, top, across, down) = one, other
    gap = max(x - left - across, left - x - width, y - top - down, top - y - height)
    return gap <= 0 or gap <= elapsed_s * (0.1 + 5 * min(max(width, height), max(across, down)))


def _union(one: Box, other: Box) -> Box:
    x, y = min(one[0], other[0]), min(one[1], other[1])
    return x, y, max(one[0] + one[2], other[0] + other[2]) - x, max(one[1] + one[3], other[1] + other[3]) - y
