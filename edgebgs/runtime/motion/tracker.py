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

    @property
    def passing_s(self) -> float:
        """The time in which it moves by its own length."""
        return _length(self.component.edges) / max(math.hypot(*self.velocity), 1.0)

    def predicted(self, time_s: float) -> Edges:
        ahead_s = min(time_s - self.last_s, OCCLUSION_S)
        x, y = self.velocity[0] * ahead_s, self.velocity[1] * ahead_s
        left, top, right, bottom = self.component.edges
        return left + x, top + y, right + x, bottom + y

    def move_to(self, component: Component, time_s: float) -> None:
        elapsed_s, before, now = time_s - self.last_s, self.component.edges, component.edges
        if elapsed_s > 0:
            share = elapsed_s / min(STEERING_S + elapsed_s, time_s - self.first_s)
            across, down = self.velocity
            # The edge that kept closer to the course, since a merger or an occlusion moves just one of them.
            x = sorted((now[0] - before[0], now[2] - before[2], across * elapsed_s))[1] / elapsed_s
            y = sorted((now[1] - before[1], now[3] - before[3], down * elapsed_s))[1] / elapsed_s
            self.velocity = across + (x - across) * share, down + (y - down) * share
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
            edges, stray = track.predicted(time_s), FASTEST * (time_s - track.last_s)
            left, top, right, bottom = edges
            reach = stray * _length(edges)
            for index, component in enumerate(components):
                x, y, x_end, y_end = component.edges
                near = x - reach <= right and left <= x_end + reach and y - reach <= bottom and top <= y_end + reach
                if near and (likeness := _likeness(edges, component.edges, stray)):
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


def _likeness(one: Edges, other: Edges, stray: float) -> float:
    """Above 0 if a thing expected in one box, give or take `stray` lengths, may be in the other. At most 1."""
    shorter = min(_length(one), _length(other))
    gap = max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])
    if gap > stray * shorter:
        return 0.0
    return shorter / (shorter + math.dist(one, other))


def _length(edges: Edges) -> float:
    return max(edges[2] - edges[0], edges[3] - edges[1])


def middle(edges: Edges) -> Point:
    return (edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2
