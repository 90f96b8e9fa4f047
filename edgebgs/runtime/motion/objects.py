"""From each frame's mask to confirmed objects: components, tracks, clutter and evidence, in that order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from edgebgs.runtime.detection import Detection
from edgebgs.runtime.motion import evidence
from edgebgs.runtime.motion.clutter_map import ClutterMap
from edgebgs.runtime.motion.components import Edges, find_components
from edgebgs.runtime.motion.events import SLACK_S, EventSettings, Presence
from edgebgs.runtime.motion.tracker import Track, Tracker, middle
from edgebgs.runtime.motion.zones import Zone, ZoneMap
from edgebgs.runtime.pixels import Box, Point, Size

LEAST_PIXELS = 10
"""Of the working size: the default `min_area`. Smaller specks are nearly all noise."""
PACE_S = 0.09
"""Seconds between two looks at the clutter or at a new thing, so that a high frame rate neither costs nor counts."""
TRAVELLING = 0.3
"""The travel cue above which a confirmed thing leaves no clutter behind it."""
_PATH_POINTS = 64


@dataclass(frozen=True)
class MovingObject:
    """Something that has been confirmed as real, and is in this frame."""

    id: int
    """Counted from 1, and kept for as long as the object is followed."""
    box: Box
    """x, y, width and height, in fractions of the frame."""
    area: float
    """Of its mask, as a fraction of the frame."""
    confidence: float
    """From 0 to 1: how likely it is to be a real thing, on all the evidence."""
    zones: list[str]
    """Those that it touches now, or has crossed since the last frame."""
    path: tuple[Point, ...]
    """Its recent middles, oldest first, in fractions of the frame."""


class ObjectFinder:
    """Works at one size and crop."""

    def __init__(self, size: Size, crop: Box, zones: Sequence[Zone], ids: Iterator[int]) -> None:
        self.size, self.crop, self._ids = size, crop, ids
        self.tracker, self.clutter = Tracker(size), ClutterMap(size)
        self.zones = ZoneMap(zones, size, crop)
        self._pixel = crop[2] / size[0], crop[3] / size[1]
        self._learnt_s = -math.inf

    def update(
        self, detection: Detection, time_s: float, step_s: float, since_s: float, settings: EventSettings
    ) -> list[MovingObject]:
        """`step_s` is the time since the last look, and `since_s` that of the first frame after it."""
        pixel_area = self._pixel[0] * self._pixel[1]
        least_pixels = LEAST_PIXELS if settings.min_area is None else settings.min_area / pixel_area
        seen, objects = self.tracker.update(find_components(detection, self.zones, least_pixels), time_s), []
        for track in seen:
            component, proof = track.component, track.evidence
            box, zones = self._in_frame(component.edges), self._zones_of(track)
            # A thing came, on average, half a step before it was first seen. One picture a minute is then enough.
            track.seen_s += step_s / 2 if track.came_from is None else step_s
            if time_s - proof.weighed_s > (evidence.MEMORY_S / 2 if proof.confirmed else PACE_S):
                lasted = track.seen_s >= settings.min_duration_s - SLACK_S
                proof.weigh(component, detection, self.clutter.under(component.region), time_s, lasted)
                track.path = (*track.path[1 - _PATH_POINTS :], (box[0] + box[2] / 2, box[1] + box[3] / 2))
            if zones or self.zones.everywhere:
                now = Presence(since_s, time_s, box, box, zones)
                track.presence = track.presence.then(now) if track.presence else now
            if proof.confirmed:
                track.id = track.id or next(self._ids)
                confidence = 1 / (1 + math.exp(-proof.score))
                objects.append(
                    MovingObject(track.id, box, component.area * pixel_area, confidence, sorted(zones), track.path)
                )
        if time_s - self._learnt_s > PACE_S:
            moving = (one for one in seen if one.evidence.confirmed and one.evidence.cues.travel > TRAVELLING)
            self.clutter.learn(detection, (track.component.region for track in moving), time_s - self._learnt_s)
            self._learnt_s = time_s
        return sorted(objects, key=lambda one: one.id)

    def take_presences(self) -> tuple[list[Presence], list[Presence]]:
        """Those of confirmed things, which are each given once, and those of things that are still in doubt."""
        confirmed, unconfirmed = [], []
        for track in self.tracker.tracks:
            if track.presence and track.evidence.confirmed:
                confirmed.append(track.presence)
                track.presence = None
            elif track.presence:
                unconfirmed.append(track.presence)
        return confirmed, unconfirmed

    def _zones_of(self, track: Track) -> frozenset[str]:
        if track.came_from is None:
            return track.component.zones
        return track.component.zones | self.zones.along(track.came_from, middle(track.component.edges))

    def _in_frame(self, edges: Edges) -> Box:
        (left, top, right, bottom), (across, down) = edges, self._pixel
        return self.crop[0] + left * across, self.crop[1] + top * down, (right - left) * across, (bottom - top) * down
