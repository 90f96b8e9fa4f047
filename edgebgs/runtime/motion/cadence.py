"""Which frames must be analysed when only events are wanted: many to judge something new, and few otherwise."""

import math

import cv2

from edgebgs.runtime.background.absorption import RELEARN_S
from edgebgs.runtime.detection import NOISE_LEVELS, Detection
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.evidence import HYSTERESIS
from edgebgs.runtime.motion.objects import PACE_S, ObjectFinder
from edgebgs.runtime.pixels import WHOLE, Array, halved
from edgebgs.runtime.stillness import Stillness

WATCH_S = 0.2
"""Seconds between looks while nothing is being judged or followed."""
CALM_S = 2.0
"""The most seconds between looks while glances find nothing but noise."""
FOLLOW_S = 1.0
"""The most seconds between looks at something that keeps an event open."""
STRIDE = 0.5
"""Of its own length. Such a thing is looked at again before it has gone further."""
PRECISION = 0.05
"""Of an event's length so far. Looks are at least this close, so that a short event's end stays exact."""
_EARLY = 0.9
"""Of an interval. A frame this far into it is due, so that jitter in timestamps does not cost a whole frame."""


def interval_for(finder: ObjectFinder, time_s: float, open_s: float, settings: EventSettings) -> float:
    """The seconds until the next look, after one at `time_s` in an event that has been open for `open_s`."""
    tracks, zones = finder.tracker.tracks, finder.zones
    sure = [one for one in tracks if one.evidence.confirmed and one.evidence.score > HYSTERESIS]
    holding = [one for one in sure if one.last_s == time_s and (zones.everywhere or one.component.zones)]
    held = frozenset[str]().union(*(one.component.zones for one in holding))
    interval_s = min(PACE_S if tracks else WATCH_S, settings.min_duration_s / 2)
    if holding:
        stride_s = STRIDE * max(one.passing_s for one in holding)
        relaxed_s = min(max(stride_s, WATCH_S), FOLLOW_S, PRECISION * open_s)
        if held == zones.names:  # nothing that comes now can do more than prolong the event
            interval_s = max(interval_s, relaxed_s)
        elif all(one.component.zones <= held for one in tracks):
            interval_s = max(interval_s, min(relaxed_s, WATCH_S, settings.min_duration_s / 2))
    return min(interval_s, settings.merge_gap_s / 2)


class Cadence:
    """Paces the looks. In a calm view, a glance at the stored brightness takes the place of most of them."""

    def __init__(self) -> None:
        self.unseen: list[float] = []
        """The times of the frames passed over since the latest look or glance."""
        self.glanced_s = -math.inf
        """When a glance last found that nothing had changed."""
        self._due_s = self._upset_s = self._compared_s = -math.inf
        self._interval_s = 0.0
        self._stillness, self._crop, self._cell_count = Stillness(CALM_S), WHOLE, 0
        self._reference: Array | None = None
        self._reference_s = 0.0

    def is_due(self, frame: Frame, time_s: float, in_motion: bool) -> bool:
        """in_motion: an event is open, and only a look can end it."""
        due = time_s >= self._due_s
        if not self._stillness.calm:
            self._reference = None
        elif due or time_s - self._compared_s > _EARLY * min(self._interval_s, PACE_S):
            self._compared_s = time_s
            if self._looks_unchanged(frame, time_s) and not in_motion:
                self.unseen, self.glanced_s, self._due_s = [], time_s, math.inf
                return False
            due |= self._due_s == math.inf  # the first change is looked at without delay
        if not due:
            self.unseen.append(time_s)
        return due

    def looked(self, detection: Detection, time_s: float, interval_s: float, warming_up: bool) -> None:
        # Light, shake and knocks are followed best in small steps.
        if detection.corrected or cv2.mean(detection.cell_difference)[0] > NOISE_LEVELS:
            self._upset_s = time_s
        if warming_up or time_s - self._upset_s < RELEARN_S:
            interval_s = min(interval_s, PACE_S)
        self._interval_s, self._due_s = interval_s, time_s + _EARLY * interval_s
        self._crop, self._cell_count = detection.crop, detection.mask.size // 16
        if not detection.rested:
            self._stillness.looked(detection, time_s)

    def _looks_unchanged(self, frame: Frame, time_s: float) -> bool:
        cells = frame.stored(self._crop)
        while cells.shape[0] * cells.shape[1] > 2 * self._cell_count:
            cells = halved(cells)
        if self._reference is not None and self._reference.shape == cells.shape:
            if self._stillness.is_still(cells, self._reference, time_s):
                return True
            if time_s - self._reference_s < CALM_S / 2:
                return False
        self._reference, self._reference_s = cells.copy(), time_s
        return False
