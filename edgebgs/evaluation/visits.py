"""The visit measure: whether events, not masks, report what a scene's labels show."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass

import numpy as np

from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.evaluation.scenes import FOREGROUND, SHADOW, Scene
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.files import read_image
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.motion.detector import MotionDetector, Segmenter
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.pixels import WHOLE, Array, Box, Plane, cropped

FPS = 25
PLACES: list[Box] = [WHOLE, *((column / 3, row / 3, 1 / 3, 1 / 3) for row in range(3) for column in range(3))]
"""No zone, and then each ninth of the view as the only one."""
_OCCUPIED_SHARE, _COUNTED_SHARE = 0.001, 0.02
_ANY_LABEL = 60
# In frames.
_LONGEST_GAP, _SHORTEST_VISIT, _EARLIEST_VISIT = 1.0 * FPS, 0.8 * FPS, 1.5 * FPS
_CLEARANCE, _COUNTED_FROM = 1.1 * FPS, 2.0 * FPS


@dataclass(frozen=True)
class VisitCounts:
    visits: int = 0
    found: int = 0
    occupied_frames: int = 0
    covered_frames: int = 0
    empty_frames: int = 0
    false_frames: int = 0

    def __add__(self, other: "VisitCounts") -> "VisitCounts":
        return VisitCounts(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def metrics(self) -> dict[str, float]:
        return {
            "visits": self.visits,
            "found": self.found,
            "covered": self.covered_frames / max(self.occupied_frames, 1),
            "false": self.false_frames / max(self.empty_frames, 1),
        }


class _Shared:
    """Hands one detection to several detectors, for a method that sees every frame whatever the zones."""

    fps, threshold = float(FPS), 0.5

    def __init__(self, segmenter: Segmenter) -> None:
        self._segmenter = segmenter
        self._latest: tuple[Frame, Detection] | None = None

    def detect(self, frame: Frame, timestamp: float | None = None) -> Detection:
        if self._latest is None or self._latest[0] is not frame:
            self._latest = frame, self._segmenter.detect(frame, timestamp)
        return self._latest[1]


def score_visits(scene: Scene, new_segmenter: Callable[[], Segmenter], progress: Progress = quietly) -> VisitCounts:
    """As `edgebgs run` finds events: each detector analyses just the frames that it needs."""
    first, last = new_segmenter(), max(scene.masks)
    shared = None if MotionDetector(first).thins else _Shared(first)
    detectors = [MotionDetector(shared or new_segmenter(), zones=_as_zones(place)) for place in PLACES]
    events: list[list[Event]] = [[] for _ in PLACES]
    labels = {}
    numbers = [number for number in scene.frames if number <= last]
    for index, number in enumerate(progress(numbers, scene.name, len(numbers))):
        frame = ArrayFrame(read_image(scene.frames[number]))
        for detector, told in zip(detectors, events, strict=True):
            if result := detector.update_if_due(frame, index / FPS):
                told += result.events
        if number in scene.masks and (truth := _occupancy(scene.truth(number))):
            labels[index] = truth
    indices, states = np.array(list(labels), int), np.array(list(labels.values()), bool).reshape(-1, len(PLACES), 2)
    total = VisitCounts()
    for place, (detector, told) in enumerate(zip(detectors, events, strict=True)):
        times = [round(event.time_s * FPS) for event in told + detector.close() if event.type.startswith("motion")]
        spans = list(zip(times[::2], times[1::2], strict=True))
        total += count_visits(indices, states[:, place, 0], states[:, place, 1], spans)
    return total


def count_visits(frames: Array, occupied: Array, labelled: Array, events: Sequence[tuple[int, int]]) -> VisitCounts:
    """For one zone. `frames` are those that count; the next two say, for each, what the zone holds."""
    length = int(frames.max(initial=0)) + 1
    inside, near_label = np.zeros((2, length), bool)
    for first, last in events:
        inside[first : last + 1] = True
    for index in frames[labelled]:
        near_label[max(index - int(_CLEARANCE), 0) : index + int(_CLEARANCE) + 1] = True
    busy = frames[occupied]
    runs = np.split(busy, np.flatnonzero(np.diff(busy) > _LONGEST_GAP) + 1) if len(busy) else []
    visits = [run for run in runs if run[-1] - run[0] >= _SHORTEST_VISIT and run[0] > _EARLIEST_VISIT]
    busy, empty = (chosen[chosen >= _COUNTED_FROM] for chosen in (busy, frames[~near_label[frames]]))
    found = sum(bool(inside[run[0] : run[-1] + 1].any()) for run in visits)
    return VisitCounts(len(visits), found, len(busy), int(inside[busy].sum()), len(empty), int(inside[empty].sum()))


def _occupancy(truth: Plane) -> list[tuple[bool, bool]]:
    """For each place, whether it is occupied and whether it holds any label. Nothing, if the mask is to be skipped."""
    if np.count_nonzero((truth == FOREGROUND) | (truth <= SHADOW)) <= _COUNTED_SHARE * truth.size:
        return []
    parts = (cropped(truth, place) for place in PLACES)
    least = _OCCUPIED_SHARE * truth.size
    return [(int(np.count_nonzero(part == FOREGROUND)) >= least, bool(part.max() > _ANY_LABEL)) for part in parts]


def _as_zones(place: Box) -> list[Zone]:
    x, y, width, height = place
    corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
    return [] if place == WHOLE else [Zone("ninth", corners)]
