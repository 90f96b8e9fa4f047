"""Zones: named polygons, in fractions of the frame, in which motion counts or is ignored."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.errors import SettingError
from edgebgs.runtime.pixels import WHOLE, Box, Mask, Point, Size


@dataclass(frozen=True)
class Zone:
    """With any include zone, only motion inside one counts. Ignore zones add up, and win."""

    name: str
    points: Sequence[Sequence[float]]
    ignore: bool = False

    def __post_init__(self) -> None:
        try:
            points = np.array(self.points, np.float32)
        except (TypeError, ValueError):
            points = np.empty(0, np.float32)
        if points.ndim != 2 or points.shape[1] != 2 or len(points) < 3:
            raise SettingError(f"Zone '{self.name}' needs three or more points, as in [[0, 0], [0.5, 0], [0.5, 1]].")
        if not ((points >= 0) & (points <= 1)).all():
            raise SettingError(f"Zone '{self.name}': points are fractions of the frame, from 0 to 1, not pixels.")
        if not cv2.contourArea(cv2.convexHull(points)):
            raise SettingError(f"Zone '{self.name}' has no area: its points lie on one line. Move one of them.")

    def drawn(self, size: Size, crop: Box = WHOLE) -> Mask:
        """Its mask in a picture of `size` that shows `crop`."""
        corners = np.round(np.subtract(self.points, crop[:2]) / crop[2:] * size - 0.5).astype(np.int32)
        return cv2.fillPoly(np.zeros(size[::-1], np.uint8), [corners], (255,))


class ZoneMap:
    """Zones drawn at the working size."""

    def __init__(self, zones: Sequence[Zone], size: Size, crop: Box = WHOLE) -> None:
        ignored = [zone.drawn(size, crop) for zone in zones if zone.ignore]
        self.visible: Mask | None = ~np.bitwise_or.reduce(ignored) if ignored else None
        self._included = [(zone.name, zone.drawn(size, crop)) for zone in zones if not zone.ignore]
        if self.visible is not None:
            self._included = [(name, area & self.visible) for name, area in self._included]
        self.everywhere = not self._included
        """Whether motion counts outside every zone too."""
        self.names = frozenset(name for name, _ in self._included)
        self._size, self._boxes = size, [cv2.boundingRect(area) for _, area in self._included]

    def under(self, shape: Mask, pixels: tuple[slice, slice]) -> frozenset[str]:
        rows, columns = pixels
        near = self._near(columns.start, rows.start, columns.stop, rows.stop)
        return frozenset(name for name, area in near if cv2.countNonZero(area[pixels] & shape))

    def along(self, start: Point, end: Point) -> frozenset[str]:
        """The zones that a straight path between two pixels crosses."""
        if self.everywhere:
            return frozenset()
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
        if not (near := self._near(left - 1, top - 1, right + 1, bottom + 1)):
            return frozenset()
        steps = int(math.dist(start, end)) + 2
        columns, rows = np.minimum(np.linspace(start, end, steps), np.subtract(self._size, 1)).astype(int).T
        return frozenset(name for name, area in near if area[rows, columns].any())

    def _near(self, left: float, top: float, right: float, bottom: float) -> list[tuple[str, Mask]]:
        return [
            zone
            for zone, (x, y, width, height) in zip(self._included, self._boxes, strict=True)
            if x < right and left < x + width and y < bottom and top < y + height
        ]
