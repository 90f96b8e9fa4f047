"""One score for each track, which says whether it is a real thing: the log of the odds, from five cues."""

import math
from typing import NamedTuple

from edgebgs.runtime.detection import Detection
from edgebgs.runtime.motion.components import Component, Edges
from edgebgs.runtime.pixels import Size


class Cues(NamedTuple):
    certainty: float
    """The network's, from 0 to 1."""
    outline: float
    """The log of `Detection.outline_sharpness`."""
    travel: float
    """How far it has lately gone, or how much it has grown, from 0 to 1."""
    clutter: float
    """Of the place where it is, from 0 to 1."""
    smallness: float
    """Near 1 for a speck, and near 0 for something large."""


WEIGHTS = Cues(certainty=9.2, outline=4.85, travel=2.65, clutter=-7.0, smallness=-9.8)
"""Log odds for each unit of a cue. docs/events.md says how they were fitted."""
PRIOR = -5.55
"""The log odds with no cues. It sets the balance between misses and false alarms."""
HYSTERESIS = 1.5
"""Log odds. A confirmed thing stays so until its score is this far below zero."""
MEMORY_S = 0.7
"""The time constant, in seconds, over which certainty and outline are averaged: one frame can mislead."""
TRAVEL_S = 1.5
"""The same for the place from which travel is measured. It is longer than most things take to sway back."""
SHARPEST = 0.8
"""The most that the outline cue can be, either way. Beyond it, the ratio only tells how plain the other side is."""
SMALL_PIXELS = 100
"""The area, at the working size, whose smallness is one half. Snowflakes and glints look much like far things."""
JITTER_PIXELS = 8.0
"""Added to a thing's length when travel is measured in lengths, since the edges of a speck wander this much."""


class Evidence:
    def __init__(self, edges: Edges) -> None:
        self.cues = Cues(0.0, 0.0, 0.0, 0.0, 0.0)
        self.score = -math.inf
        self.confirmed = False
        self.weighed_s = -math.inf
        self._origin, self._weight = edges, 0.0

    def weigh(self, component: Component, detection: Detection, clutter: float, time_s: float, lasted: bool) -> None:
        """`lasted`: whether the thing is old enough to be confirmed."""
        region, shape, elapsed_s = component.region, component.shape, time_s - self.weighed_s
        # A network may fire on looks alone, as on a poster, and then its word counts for nothing.
        certainty = detection.certainty(region, shape) * detection.differs(region, shape)
        outline = min(max(math.log(detection.outline_sharpness(region, shape)), -SHARPEST), SHARPEST)
        self._weight = self._weight * math.exp(-elapsed_s / MEMORY_S) + 1
        self.cues = Cues(
            self.cues.certainty + (certainty - self.cues.certainty) / self._weight,
            self.cues.outline + (outline - self.cues.outline) / self._weight,
            _travel(self._origin, component, detection.size),
            clutter,
            SMALL_PIXELS / (SMALL_PIXELS + component.area),
        )
        kept = math.exp(-elapsed_s / TRAVEL_S)
        left, top, right, bottom = (
            now + (old - now) * kept for old, now in zip(self._origin, component.edges, strict=True)
        )
        self._origin, self.weighed_s = (left, top, right, bottom), time_s
        self.score = PRIOR + sum(weight * cue for weight, cue in zip(WEIGHTS, self.cues, strict=True))
        self.confirmed = self.score > -HYSTERESIS if self.confirmed else lasted and self.score > 0


def _travel(origin: Edges, component: Component, size: Size) -> float:
    """Opposite edges must move together, or both sides grow together. A patch that swells does neither."""
    steps, growths, edges = [], [], component.edges
    for axis, side in enumerate(size):
        near, far = edges[axis] - origin[axis], edges[axis + 2] - origin[axis + 2]
        cut_near, cut_far = edges[axis] <= 0, edges[axis + 2] >= side
        steps.append(_agreed(near, far) if cut_near == cut_far else far if cut_near else near)
        growths.append(math.log((edges[axis + 2] - edges[axis]) / (origin[axis + 2] - origin[axis])))
    return min(math.hypot(*steps) / (math.sqrt(component.area) + JITTER_PIXELS) + abs(_agreed(*growths)), 1.0)


def _agreed(one: float, other: float) -> float:
    """The lesser of two changes, or none if they point opposite ways."""
    return sorted((one, other, 0.0))[1]
