"""Foreground tinted over the picture, and written as H.264 that browsers play."""

from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.pixels import Image, Size

CONTAINERS = {".mp4": "mp4", ".mov": "mov", ".mkv": "matroska"}
_TINT = np.array([[0.5, 0, 0, 30], [0, 0.5, 0, 120], [0, 0, 0.5, 0]], np.float32)
_TICK = Fraction(1, 1000)
_BT601 = 6


def tinted(picture: Image, mask: Image) -> Image:
    picture = picture.copy()
    x, y, width, height = cv2.boundingRect(mask)
    if width:
        region = picture[y : y + height, x : x + width]
        cv2.copyTo(cv2.transform(region, _TINT), mask[y : y + height, x : x + width], region)
    return picture


def draw_overlay(frame: Frame, result: Result | None, size: Size) -> Image:
    picture = frame.shrunk(size)
    return picture if result is None or result.detection.empty else tinted(picture, result.detection.mask_at(size))


class OverlayWriter:
    """The file appears, whole, on `close`. It keeps the first frame's size, made even as H.264 needs."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._open = ExitStack()
        self._stream: av.VideoStream | None = None
        self._tick = -1

    def write(self, frame: Frame, result: Result | None) -> None:
        with writing(self._path):
            stream = self._stream or self._begin(frame.size)
            picture = draw_overlay(frame, result, (stream.codec_context.width, stream.codec_context.height))
            planes: Image = cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)
            encoded = av.VideoFrame.from_ndarray(planes, format="yuv420p")
            encoded.pts = self._tick = max(self._tick + 1, round(frame.time_s / _TICK))
            encoded.time_base = _TICK
            self._container.mux(stream.encode(encoded))

    def _begin(self, size: Size) -> av.VideoStream:
        draft = self._open.enter_context(staged(self._path))
        kind = CONTAINERS[self._path.suffix.lower()]
        options = {} if kind == "matroska" else {"movflags": "+faststart"}
        self._container = self._open.enter_context(av.open(f"file:{draft}", "w", kind, options))
        stream = self._container.add_stream("libx264", rate=25, options={"preset": "ultrafast", "crf": "25"})
        codec = stream.codec_context
        codec.width, codec.height = (side + side % 2 for side in size)
        codec.pix_fmt, codec.time_base, codec.colorspace = "yuv420p", _TICK, _BT601
        self._stream = stream
        return stream

    def close(self) -> None:
        with writing(self._path), self._open:
            if self._stream is not None:
                self._container.mux(self._stream.encode(None))
