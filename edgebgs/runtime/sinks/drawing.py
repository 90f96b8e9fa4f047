"""What edgebgs sees, drawn over the picture: the foreground, objects with their ids, and zones."""

from collections.abc import Sequence

import cv2
import numpy as np

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.pixels import Mask, Picture, Size, size_of

_TINT = np.array([[0.5, 0, 0, 30], [0, 0.5, 0, 120], [0, 0, 0.5, 0]], np.float32)
OBJECT_COLOUR, _INCLUDED, _IGNORED = (21, 204, 250), (250, 165, 96), (113, 113, 248)
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_Colour = tuple[int, int, int]


def tinted(picture: Picture, mask: Mask) -> Picture:
    picture = picture.copy()
    x, y, width, height = cv2.boundingRect(mask)
    if width:
        region = picture[y : y + height, x : x + width]
        cv2.copyTo(cv2.transform(region, _TINT), mask[y : y + height, x : x + width], region)
    return picture


def draw_overlay(frame: Frame, result: Result | None, size: Size, zones: Sequence[Zone] = ()) -> Picture:
    picture, things = frame.shrunk(size), result.objects if result else []
    if result and not result.detection.empty:
        picture = tinted(picture, result.detection.mask_at(size))
    elif zones or things:
        picture = picture.copy()
    for zone in zones:
        _outline(picture, zone.points, zone.name, _IGNORED if zone.ignore else _INCLUDED)
    for thing in things:
        x, y, width, height = thing.box
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        _outline(picture, corners, str(thing.id), OBJECT_COLOUR)
    return picture


def _outline(picture: Picture, points: Sequence[Sequence[float]], label: str, colour: _Colour) -> None:
    across, down = size_of(picture)
    corners = np.minimum(np.multiply(points, (across, down)).round(), (across - 1, down - 1)).astype(np.int32)
    weight = max(1, round(max(across, down) / 640))
    cv2.polylines(picture, [corners], True, colour, weight + 1)
    (width, height), below = cv2.getTextSize(label, _FONT, 0.45 * weight, weight)
    x, y = corners[corners.sum(axis=1).argmin()].tolist()
    x, y = max(0, min(x, across - width - 4)), max(y, height + below + 2)
    cv2.rectangle(picture, (x, y - height - below - 2), (x + width + 4, y), colour, cv2.FILLED)
    cv2.putText(picture, label, (x + 2, y - below), _FONT, 0.45 * weight, (0, 0, 0), weight, cv2.LINE_AA)
