"""Cameras that are plugged in, read through OpenCV."""

import sys
import threading
import time
from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

import cv2

from edgebgs.errors import SettingError, SourceError
from edgebgs.runtime.bit_depth import BitDepth
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.pixels import Array, checked_frame, size_of
from edgebgs.runtime.sources.backlog import Piece
from edgebgs.runtime.sources.live import Connection, FinalError, LiveSource
from edgebgs.runtime.sources.options import SourceOptions

GSTREAMER = "gst:"
_RIBBON = (
    "A ribbon camera needs another way in. On a Raspberry Pi: rpicam-vid -t 0 -n --inline -o - | edgebgs run - --live"
    " ; on a Jetson, a source of gst:PIPELINE."
)


class Camera(LiveSource):
    """A capture device, by number or by path, or a GStreamer pipeline."""

    _remedy = "Check its cable."

    def __init__(self, device: int | str, options: SourceOptions) -> None:
        self._device, self._backend = device, cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY
        name = f"camera {device}"
        if isinstance(device, str) and device.startswith(GSTREAMER):
            if not cv2.videoio_registry.hasBackend(cv2.CAP_GSTREAMER):
                raise SettingError(
                    "This OpenCV was built without GStreamer. Use your system's, or end the pipeline in an encoder "
                    "and fdsink, and run: gst-launch-1.0 -q PIPELINE | edgebgs run - --live"
                )
            self._device, self._backend = device.removeprefix(GSTREAMER), cv2.CAP_GSTREAMER
            name = device.partition(" ")[0]  # an element's properties may hold a password
        elif sys.platform == "darwin" and threading.current_thread() is threading.main_thread():
            cv2.VideoCapture(device, self._backend).release()  # only the main thread can ask for the user's consent
        super().__init__(name, options)

    def _connect(self, connection: Connection) -> Generator[Piece, None, None]:
        capture, depth = cv2.VideoCapture(self._device, self._backend), BitDepth()
        try:
            if not capture.isOpened():
                raise self._failure(
                    f"Cannot open {self.name}. Check that it is plugged in, that no other program is using it, and "
                    f"that you may use it (on Linux, the 'video' group; on macOS, Privacy & Security). {_RIBBON}"
                )
            if self._backend != cv2.CAP_GSTREAMER:
                self._choose_mode(capture)
            while (result := capture.read())[0]:
                image, wanted = checked_frame(depth.to_8_bits(result[1])), self._options.camera_size
                if wanted and size_of(image) != tuple(wanted):
                    width, height = size_of(image)
                    raise self._failure(f"The nearest that {self.name} offers is {width}x{height}. Set camera_size so.")
                yield Piece(partial(_unpack, image, time.monotonic()), image.nbytes)
            hint = "" if self._delivered else f" {_RIBBON}"
            raise self._failure(f"No frames come from {self.name}. {self._remedy}{hint}")
        finally:
            capture.release()

    def _failure(self, message: str) -> SourceError:
        return FinalError(message) if self._options.must_open and not self._delivered else SourceError(message)

    def _choose_mode(self, capture: Any) -> None:
        """The format comes first, since it decides which sizes and rates there are."""
        options = self._options
        if options.camera_format:
            capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*options.camera_format.upper().ljust(4)))
        if options.camera_size:
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, options.camera_size[0])
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, options.camera_size[1])
        if options.fps:
            capture.set(cv2.CAP_PROP_FPS, options.fps)


def _unpack(image: Array, taken_s: float, after_loss: bool) -> Iterator[tuple[Frame, float]]:
    yield ArrayFrame(image), taken_s
