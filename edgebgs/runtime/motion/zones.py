"""Zones: named polygons, in fractions of the frame, in which motion counts or is ignored."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.errors import SettingError
from edgebgs.runtime.pixels import Image, Size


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

    def drawn(self, size: Size) -> Image:
        corners = np.round(np.multiply(self.points, size) - 0.5).astype(np.int32)
        return cv2.fillPoly(np.zeros(size[::-1], np.uint8), [corners], (255,))


class ZoneMap:
    """Zones drawn at one size."""

    def __init__(self, zones: Sequence[Zone], size: Size) -> None:
        self.size = size
        self.included = [(zone.name, zone.drawn(size)) for zone in zones if not zone.ignore]
        self.allowed: Image | None = None
        if zones:
            allowed = np.full(size[::-1], 0 if self.included else 255, np.uint8)
            for _, area in self.included:
                allowed |= area
            for zone in zones:
                if zone.ignore:
                    allowed &= ~zone.drawn(size)
            self.allowed = allowed
