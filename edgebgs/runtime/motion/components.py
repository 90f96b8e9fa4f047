"""From a mask to the things in it that may count as motion."""

import math
from dataclasses import dataclass

import cv2

from edgebgs.runtime.detection import MIDDLE, SCORES_PER_LOGIT, Detection
from edgebgs.runtime.motion.clutter_map import Restlessness
from edgebgs.runtime.motion.zones import ZoneMap
from edgebgs.runtime.pixels import Box, Image, cells_to_pixels

MOST_BLOBS = 64
_CHANGED_SHARE = 0.2
_RESTLESS_SHARE = 0.75


@dataclass(frozen=True)
class Blob:
    box: Box
    zones: frozenset[str] = frozenset()
    flickering: bool = False
    fooling: bool = False
    """Whether it lies in those parts of `Restlessness`."""
    certainty: float = math.inf
    """The network's mean logit, counted from the threshold."""


def find_blobs(detection: Detection, zones: ZoneMap, restlessness: Restlessness, min_area: float) -> list[Blob]:
    """Foreground that is large enough, in a zone that counts, and unlike the background: looks are not enough."""
    if detection.empty:
        return []
    mask = detection.mask if zones.allowed is None else detection.mask & zones.allowed
    width, height = zones.size
    found = []
    for cells, pixels in detection.regions:
        shape = mask[pixels]
        area = cv2.countNonZero(shape)
        if not area or area < min_area * mask.size:
            continue
        if _area_within(shape, detection.changed_cells[cells]) < _CHANGED_SHARE * area:
            continue
        x, y, w, h = cv2.boundingRect(shape)
        box = ((pixels[1].start + x) / width, (pixels[0].start + y) / height, w / width, h / height)
        names = frozenset(name for name, zone in zones.included if cv2.countNonZero(zone[pixels] & shape))
        flickering = _area_within(shape, restlessness.flickering[cells]) > _RESTLESS_SHARE * area
        fooling = _area_within(shape, restlessness.fooling[cells]) > _RESTLESS_SHARE * area
        certainty = (cv2.mean(detection.scores[pixels], shape)[0] - MIDDLE) / SCORES_PER_LOGIT
        found.append((area, Blob(box, names, flickering, fooling, certainty)))
    return [blob for _, blob in sorted(found, key=lambda pair: -pair[0])[:MOST_BLOBS]]


def _area_within(shape: Image, cells: Image) -> int:
    return cv2.countNonZero(cells) and cv2.countNonZero(cells_to_pixels(cells) & shape)
