"""The page's pictures, which are drawn only when a browser asks for one."""

import cv2
import numpy as np

from edgebgs.runtime.pixels import Picture, cropped, size_of
from edgebgs.runtime.sinks.clip_file import fitted
from edgebgs.runtime.sinks.drawing import OBJECT_COLOUR, draw_overlay
from edgebgs.runtime.watcher import Watcher

_SIDE = 960
_CLUTTER = (200, 60, 230)


def live_jpeg(watcher: Watcher, view: str) -> bytes | None:
    latest, detector = watcher.latest, watcher.detector
    if latest is None or detector is None:
        return None
    frame, result = latest
    size = fitted(frame.size, _SIDE)
    if view == "background":
        return _jpeg(result.detection.background_at(size))
    picture = draw_overlay(frame, result, size)
    if view == "tuning":
        picture = picture.copy()
        region = cropped(picture, result.detection.crop)
        share = cv2.convertScaleAbs(detector.clutter, alpha=0.6 * 255)
        paint = cv2.merge([cv2.convertScaleAbs(share, alpha=level / 255) for level in _CLUTTER])
        paint, clear = (cv2.resize(layer, size_of(region)) for layer in (paint, cv2.merge([~share] * 3)))
        region[:] = cv2.add(cv2.multiply(region, clear, scale=1 / 255), paint)
        paths = [np.multiply(thing.path, size).astype(np.int32) for thing in result.objects if thing.path]
        cv2.polylines(picture, paths, False, OBJECT_COLOUR, 2, cv2.LINE_AA)
    return _jpeg(picture)


def _jpeg(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
