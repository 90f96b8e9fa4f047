"""One clip as an MP4 that browsers play: the source's own packets if they are such H.264, and else encoded."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from edgebgs.errors import OutputError
from edgebgs.runtime.h264 import START, Framing
from edgebgs.runtime.packet import Coding, Packet
from edgebgs.runtime.pixels import Size

LONGEST_SIDE = 1280
"""Of what must be encoded."""
_TICK = Fraction(1, 10_000)
_REORDERED = 8
# Fragments while it is written, so that it plays after a crash, and an ordinary MP4 once it is closed.
_MUXER = {"movflags": "hybrid_fragmented+delay_moov", "frag_duration": "1000000", "flush_packets": "1"}
ENCODER = {"preset": "ultrafast", "tune": "zerolatency", "crf": "25"}


def fitted(size: Size, longest: int = LONGEST_SIDE) -> Size:
    """Within `longest` and even, as H.264 needs."""
    scale = min(1, longest / max(size))
    return max(2, round(size[0] * scale / 2) * 2), max(2, round(size[1] * scale / 2) * 2)


class ClipFile:
    """It begins at the first key packet, and after missing packets goes on at the next."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._video: _Copy | _Recode | None = None
        self._first_s, self._next = 0.0, -1

    def add(self, packet: Packet) -> None:
        if not packet.key and packet.number != self._next:
            return
        self._next = packet.number + 1
        with self._writing():
            if self._video is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                container = av.open(f"file:{self._path}", "w", "mp4", container_options=_MUXER)
                self._video = (_Copy if _plays(packet.coding) else _Recode)(container, packet.coding)
                self._first_s = packet.time_s
            if packet.time_s >= self._first_s:  # else it leans on pictures from before the clip
                self._video.add(packet, round((packet.time_s - self._first_s) / _TICK))

    def close(self) -> bool:
        """Whether there is a clip."""
        video, self._video = self._video, None
        if video is None:
            return False
        with self._writing(), video.container:
            video.finish()
        return self._path.exists()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, av.FFmpegError) as error:
            video, self._video = self._video, None
            with suppress(OSError, av.FFmpegError):
                if video:
                    video.container.close()
            raise unwritable(self._path, error) from None


def unwritable(path: Path, error: OSError | av.FFmpegError) -> OutputError:
    return OutputError(f"Cannot write {path}: {error.strerror}. Choose a writable place with room.")


def _plays(coding: Coding) -> bool:
    return coding.codec == "h264" and coding.pixels in ("yuv420p", "yuvj420p")


class _Copy:
    def __init__(self, container: Any, coding: Coding) -> None:
        self.container = container
        self._stream = container.add_mux_stream("h264", width=coding.size[0], height=coding.size[1], time_base=_TICK)
        self._coding, self._framing = coding, Framing(coding.extradata)
        self._waiting: deque[tuple[bytes, int, bool]] = deque()
        self._dts, self._step = -1, round(0.04 / _TICK)

    def add(self, packet: Packet, pts: int) -> None:
        if packet.coding != self._coding:
            if not _plays(packet.coding):
                return
            self._coding, self._framing = packet.coding, Framing(packet.coding.extradata)
        # With start codes and its parameter sets in the stream, a clip can run on into a file that has others.
        units = [*(self._framing.parameter_sets if packet.key else ()), *self._framing.units(packet.data)]
        if units:
            self._waiting.append((b"".join(b"\0" + START + unit for unit in units), pts, packet.key))
        if len(self._waiting) > _REORDERED:
            self._write()

    def finish(self) -> None:
        while self._waiting:
            self._write()

    def _write(self) -> None:
        """Streams give no sound decoding times, so each is set just before the earliest picture still to be shown."""
        dts = max(self._dts + 1, min(pts - place for place, (_, pts, _) in enumerate(self._waiting)))
        data, pts, key = self._waiting.popleft()
        self._step = dts - self._dts if dts - self._dts > _REORDERED else self._step
        packet = av.Packet(data)
        packet.stream, packet.time_base, packet.is_keyframe = self._stream, _TICK, key
        packet.dts, packet.pts, packet.duration, self._dts = dts, max(pts, dts), self._step, dts
        self.container.mux(packet)


class _Recode:
    def __init__(self, container: Any, coding: Coding) -> None:
        self.container, self._size = container, fitted(coding.size)
        self._stream = container.add_stream("libx264", rate=25, options=ENCODER | {"g": "50"})
        codec = self._stream.codec_context
        codec.width, codec.height = self._size
        codec.pix_fmt, codec.time_base, codec.thread_count = "yuv420p", _TICK, 1
        self._coding: Coding | None = None
        self._decoder: Any = None
        self._reformatter, self._pts = av.video.reformatter.VideoReformatter(), -1

    def add(self, packet: Packet, pts: int) -> None:
        if packet.coding != self._coding:
            self._encode(None)
            self._coding, self._decoder = packet.coding, av.CodecContext.create(packet.coding.codec, "r")
            self._decoder.width, self._decoder.height = packet.coding.size
            self._decoder.extradata, self._decoder.thread_count = packet.coding.extradata or None, 1
        coded = av.Packet(packet.data)
        coded.pts = pts
        self._encode(coded)

    def finish(self) -> None:
        self._encode(None)
        self.container.mux(self._stream.encode(None))

    def _encode(self, packet: Any) -> None:
        try:
            frames = self._decoder.decode(packet) if self._decoder else ()
        except av.FFmpegError:  # the source reports its own damage
            return
        for frame in frames:
            picture = self._reformatter.reformat(frame, *self._size, "yuv420p", dst_color_range="MPEG")
            self._pts = max(frame.pts or 0, self._pts + 1)
            picture.pts, picture.time_base, picture.pict_type = self._pts, _TICK, av.video.frame.PictureType.NONE
            self.container.mux(self._stream.encode(picture))
