"""Following components from frame to frame, over the whole view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from edgebgs.runtime.motion.components import Component, Edges
from edgebgs.runtime.motion.events import Presence
from edgebgs.runtime.motion.evidence import Evidence
from edgebgs.runtime.pixels import Point, Size

STEERING_S = 0.4
"""The time constant of a track's velocity, in seconds: about one step of a walker."""
FASTEST = 3.0
"""Own lengths a second that a thing may stray from its predicted place. A runner makes about three."""
OCCLUSION_S = 1.5
"""Seconds for which a confirmed object may be out of sight and keep its id."""
FLICKER_S = 0.6
"""The same for one that is not yet confirmed. The network sees the faintest things only now and then."""
MOST_GROWTH = 3.0
"""The ratio by which a thing's length may change between two sightings."""


@dataclass(eq=False)
class Track:
    component: Component
    """As last seen."""
    first_s: float
    last_s: float
    evidence: Evidence
    velocity: Point = (0.0, 0.0)
    """Pixels a second."""
    seen_s: float = 0.0
    """The time for which it has been in the mask, less any gaps."""
    id: int | None = None
    """Given when it is first confirmed."""
    came_from: Point | None = None
    """Its middle at the sighting before the last."""
    path: tuple[Point, ...] = ()
    """Its recent middles, in fractions of the frame."""
    presence: Presence | None = None
    """Its time where motion counts, since that was last reported."""

    def predicted(self, time_s: float) -> Edges:
        x, y = (speed * min(time_s - self.last_s, OCCLUSION_S) for speed in self.velocity)
        left, top, right, bottom = self.component.edges
        return left + x, top + y, right + x, bottom + y

    def move_to(self, component: Component, time_s: float) -> None:
        elapsed_s, before, now = time_s - self.last_s, self.component.edges, component.edges
        if elapsed_s > 0:
            share = elapsed_s / min(STEERING_S + elapsed_s, time_s - self.first_s)
            # The lesser of two edges' movements, since a merger or an occlusion moves just one of them.
            x, y = (
                sorted((now[axis] - before[axis], now[axis + 2] - before[axis + 2], self.velocity[axis] * elapsed_s))[1]
                for axis in (0, 1)
            )
            across, down = self.velocity
            self.velocity = across + (x / elapsed_s - across) * share, down + (y / elapsed_s - down) * share
        self.came_from, self.component, self.last_s = middle(before), component, time_s


class Tracker:
    def __init__(self, size: Size) -> None:
        self.tracks: list[Track] = []
        self._size, self._previous_s = size, -math.inf

    def update(self, components: Sequence[Component], time_s: float) -> list[Track]:
        """Return the track of each component."""
        self.tracks = [track for track in self.tracks if self._may_return(track, time_s)]
        self._previous_s = time_s
        pairs = []
        for track in self.tracks:
            edges, elapsed_s = track.predicted(time_s), time_s - track.last_s
            for index, component in enumerate(components):
                if (likeness := _likeness(edges, component.edges, elapsed_s)) > 0:
                    pairs.append((likeness * (1 + track.evidence.confirmed), index, track))
        matched: dict[int, Track] = {}
        for _, index, track in sorted(pairs, key=lambda pair: -pair[0]):
            if index not in matched and track not in matched.values():
                track.move_to(components[index], time_s)
                matched[index] = track
        for index, component in enumerate(components):
            if index not in matched:
                matched[index] = Track(component, time_s, time_s, Evidence(component.edges))
                self.tracks.append(matched[index])
        return list(matched.values())

    def _may_return(self, track: Track, time_s: float) -> bool:
        if track.last_s == self._previous_s:
            return True
        left, top, right, bottom = track.predicted(time_s)
        in_view = right > 0 and bottom > 0 and left < self._size[0] and top < self._size[1]
        return in_view and time_s - track.last_s <= (OCCLUSION_S if track.evidence.confirmed else FLICKER_S)


def _likeness(one: Edges, other: Edges, elapsed_s: float) -> float:
    """Above 0 if a thing expected in one box may be in the other, and 1 if they are the same."""
    (left, top, right, bottom), (x, y, x_end, y_end) = one, other
    lengths = max(right - left, bottom - top), max(x_end - x, y_end - y)
    shorter, longer = min(lengths), max(lengths)
    gap = max(left - x_end, x - right, top - y_end, y - bottom)
    if gap > 0 and (gap > FASTEST * shorter * elapsed_s or longer > MOST_GROWTH * shorter):
        return 0.0
    return shorter / (shorter + math.dist(one, other))


def middle(edges: Edges) -> Point:
    return (edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2
