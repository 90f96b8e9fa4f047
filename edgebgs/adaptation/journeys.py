"""Which masked things go somewhere. Traffic recurs in place as a tarp does, but a tarp does not travel."""

import math
from dataclasses import dataclass

from edgebgs.runtime.detection import Detection
from edgebgs.runtime.motion.components import Component, Edges, find_components
from edgebgs.runtime.motion.tracker import Track, Tracker, middle
from edgebgs.runtime.motion.zones import ZoneMap
from edgebgs.runtime.pixels import Size

_LEAST_SIGHTINGS = 4
_STRAIGHTNESS = 0.6
"""How far it got, over how far it moved. Patches on a tarp get far only by jumping about."""


@dataclass
class Journey:
    """Shared by all sightings of one thing, so that what it does later tells on the earlier ones."""

    origin: Edges
    latest: Edges
    sightings: int = 0
    lengths: float = 0.0
    moved: float = 0.0
    travelled: bool = False
    """It has gone fairly straight for more than its own mean length."""

    def reach(self, edges: Edges) -> None:
        self.moved += math.dist(middle(self.latest), middle(edges))
        self.lengths += max(edges[2] - edges[0], edges[3] - edges[1])
        self.latest, self.sightings = edges, self.sightings + 1
        distance = math.dist(middle(self.origin), middle(edges))
        if self.sightings >= _LEAST_SIGHTINGS:
            self.travelled |= distance > max(self.lengths / self.sightings, _STRAIGHTNESS * self.moved)


class Journeys:
    def __init__(self, size: Size) -> None:
        self._tracker, self._zones = Tracker(size), ZoneMap((), size)
        self._journeys: dict[Track, Journey] = {}

    def update(self, detection: Detection, time_s: float) -> list[tuple[Component, Journey]]:
        seen = self._tracker.update(find_components(detection, self._zones, least_pixels=1), time_s)
        self._journeys = {
            track: self._journeys.get(track) or Journey(track.component.edges, track.component.edges)
            for track in self._tracker.tracks
        }
        for track in seen:
            self._journeys[track].reach(track.component.edges)
        return [(track.component, self._journeys[track]) for track in seen]
