"""The overlay as H.264 that browsers play, written in fragments so that it plays whenever the run is cut off."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import av
import cv2

from edgebgs.errors import OutputError
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.pixels import Size
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.claims import Claim, free_name
from edgebgs.runtime.sinks.clip_file import ENCODER, unwritable
from edgebgs.runtime.sinks.drawing import draw_overlay

CONTAINERS = {".mp4": "mp4", ".mov": "mov", ".mkv": "matroska"}
_FRAGMENTED = {"movflags": "empty_moov+default_base_moof+frag_keyframe", "frag_duration": "1000000"}
_CLUSTERED = {"cluster_time_limit": "1000"}
_TICK = Fraction(1, 1000)
_LONGEST_STEP = 3_600_000
"""In ticks. MP4 keeps a frame's duration in 32 bits."""
_BT601 = 6


class OverlayWriter(Sink):
    """It keeps the first frame's size, made even as H.264 needs. After a failure it goes on in NAME-2, and so on."""

    def __init__(self, path: Path, zones: Callable[[], Sequence[Zone]] = tuple) -> None:
        self._path, self._zones = path, zones
        self._claim: Claim | None = Claim(path)
        self._video: _Video | None = None

    def write(self, frame: Frame, result: Result | None) -> None:
        claim = self._claim = self._claim or Claim(free_name(self._path))
        try:
            if not claim.holds:
                raise OSError(0, "it was moved or removed")
            self._video = self._video or _Video(claim.path, frame.size)
            self._video.add(frame, result, self._zones())
        except (OSError, av.FFmpegError) as error:
            with suppress(OutputError):
                self.close()
            raise unwritable(claim.path, error) from None

    def close(self) -> None:
        claim, video, self._claim, self._video = self._claim, self._video, None, None
        try:
            if video:
                video.close()
        except (OSError, av.FFmpegError) as error:
            raise unwritable(claim.path if claim else self._path, error) from None
        finally:
            if claim:
                claim.release(used=video is not None and video.begun)


class _Video:
    def __init__(self, path: Path, size: Size) -> None:
        kind = CONTAINERS[path.suffix.lower()]
        options = {"flush_packets": "1", **(_CLUSTERED if kind == "matroska" else _FRAGMENTED)}
        self._container = av.open(f"file:{path}", "w", kind, container_options=options)
        self._stream = self._container.add_stream("libx264", rate=25, options=ENCODER)
        codec = self._stream.codec_context
        self._size = codec.width, codec.height = size[0] + size[0] % 2, size[1] + size[1] % 2
        codec.pix_fmt, codec.time_base, codec.colorspace = "yuv420p", _TICK, _BT601
        codec.thread_count = cv2.getNumThreads()
        self._tick, self._skipped = -1, 0
        self.begun = False

    def add(self, frame: Frame, result: Result | None, zones: Sequence[Zone]) -> None:
        planes = cv2.cvtColor(draw_overlay(frame, result, self._size, zones), cv2.COLOR_BGR2YUV_I420)
        encoded = av.VideoFrame.from_ndarray(planes, format="yuv420p")
        step = max(1, round(frame.time_s / _TICK) - self._skipped - self._tick)
        kept = min(step, _LONGEST_STEP) if self.begun else 1
        self._tick, self._skipped = self._tick + kept, self._skipped + step - kept
        encoded.pts, encoded.time_base = self._tick, _TICK
        self._container.mux(self._stream.encode(encoded))
        self.begun = True

    def close(self) -> None:
        with self._container:
            if self.begun:
                self._container.mux(self._stream.encode(None))
