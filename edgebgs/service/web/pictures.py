"""The page's pictures, which are drawn only when a browser asks for one."""

import cv2
import numpy as np

from edgebgs.runtime.pixels import Picture, cropped, size_of
from edgebgs.runtime.sinks.clip_file import fitted
from edgebgs.runtime.sinks.drawing import draw_overlay
from edgebgs.runtime.watcher import Watcher

_SIDE = 960
_CLUTTER, _PATH = np.array([200, 60, 230], np.float32), (21, 204, 250)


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
        share = 0.6 * cv2.resize(np.asarray(detector.clutter, np.float32), size_of(region))[..., None]
        region[:] = region + share * (_CLUTTER - region)
        paths = [np.multiply(thing.path, size).astype(np.int32) for thing in result.objects if thing.path]
        cv2.polylines(picture, paths, False, _PATH, 2, cv2.LINE_AA)
    return _jpeg(picture)


def _jpeg(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
