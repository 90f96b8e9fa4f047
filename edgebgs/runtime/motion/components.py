"""The connected components of a mask, measured for the tracker."""

from typing import NamedTuple

import cv2

from edgebgs.runtime.detection import Detection, Region
from edgebgs.runtime.motion.zones import ZoneMap
from edgebgs.runtime.pixels import Mask

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels of the working size."""


class Component(NamedTuple):
    region: Region
    shape: Mask
    """Its pixels, within the region's box."""
    edges: Edges
    area: int
    zones: frozenset[str]


def find_components(detection: Detection, zones: ZoneMap, least_pixels: float) -> list[Component]:
    """Largest first. What lies in an ignore zone is left out."""
    if detection.empty:
        return []
    mask = detection.mask if zones.visible is None else detection.mask & zones.visible
    components = []
    for region in detection.regions:
        shape, pixels = region.shape_in(mask), region.pixels
        area = cv2.countNonZero(shape)
        if area and area >= least_pixels:
            x, y, width, height = cv2.boundingRect(shape)
            left, top = pixels[1].start + x, pixels[0].start + y
            edges = (left, top, left + width, top + height)
            components.append(Component(region, shape, edges, area, zones.under(shape, pixels)))
    return components
