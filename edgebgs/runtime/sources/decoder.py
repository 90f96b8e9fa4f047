"""Opening and decoding a file or a stream, with a record of what was damaged or missing."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import av
from av.container import InputContainer

from edgebgs.errors import SourceError
from edgebgs.runtime.bit_depth import BitDepth
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.h264 import FrameNumbers
from edgebgs.runtime.packet import Coding, Packet
from edgebgs.runtime.pixels import MAX_PIXELS, check_size
from edgebgs.runtime.sources.decoded import DecodedFrame, Display
from edgebgs.runtime.sources.timeline import recorded_times

ANY_METADATA: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
"""For `av.open`. Before PyAV 19, which dropped the option, a title that is not UTF-8 would stop it."""
SHORT_PROBE = {"analyzeduration": "100000", "fpsprobesize": "0"}
"""For live streams, whose frames wait for the probe."""
GUESSED_FPS = 25.0
_SIZE_LIMIT = {"max_pixels": str(MAX_PIXELS + MAX_PIXELS // 16)}  # decoders count their padding
_LONGEST_SMEAR_S = 10.0
"""Damage lasts until the next key frame. Streams that have none heal within this."""
_REORDERED = 4
_END_SLACK_S = 0.25
_COPIED = frozenset({"h264", "hevc", "mjpeg", "mpeg4", "mpeg2video", "vp8", "vp9"})

_log = logging.getLogger("edgebgs")


def open_container(file: Any, options: dict[str, str] | None = None, **arguments: Any) -> InputContainer:
    """FFmpeg decodes a picture or two as it opens a file, so the limit on their size must be set here too."""
    return av.open(file, "r", options=_SIZE_LIMIT | (options or {}), **arguments, **ANY_METADATA)


class Decoder:
    """`packets` uses the container and `decode` does not, so they may run on two threads."""

    def __init__(self, container: InputContainer, name: str, threads: int | None, fps: float | None = None) -> None:
        videos = [item for item in container.streams.video if not item.disposition & av.stream.Disposition.attached_pic]
        kind, flags = container.format.name, av.format.Flags(container.format.flags)
        # FFmpeg offers to draw text files as video.
        if not videos or kind == "tty" or videos[0].codec_context is None:
            raise SourceError(f"{name} holds no video that FFmpeg can decode. Give a video file or a folder of images.")
        self.container, self.stream, self._name = container, videos[0], name
        self._codec = codec = self.stream.codec_context
        check_size((codec.width, codec.height))
        codec.thread_count, codec.thread_type, codec.options = threads or 0, "AUTO", dict(_SIZE_LIMIT)
        # Or H.265's decoder withholds, without a word, every picture that lacks a reference. Its strict mode would
        # see more, but refuses every packet of a camera that sends one malformed header.
        if codec.name == "hevc":
            codec.flags |= av.codec.context.Flags.output_corrupt.value
        self.stamped = not (flags & av.format.Flags.no_timestamps or kind == "mpjpeg" or kind.endswith("_pipe"))
        self.breaks = bool(flags & av.format.Flags.ts_discont)
        self._rate = fps or (codec.framerate if kind in ("h264", "hevc", "m4v", "mpegvideo") else None)
        rate = (self.stream.guessed_rate or self.stream.average_rate) if self.stamped else self._rate
        self.step_s = 1 / float(rate or GUESSED_FPS)
        self.duration_s = container.duration / av.time_base if container.duration and self.stamped else None
        self.total = self.stream.frames or round((self.duration_s or 0) / self.step_s) or None
        self.damaged = 0
        self._promised_s = 0.0 if self.breaks else self.duration_s or 0.0  # there, FFmpeg's length is a guess
        if kind == "avi":  # FFmpeg shortens an AVI's duration to suit the file's size
            self._promised_s = max(self._promised_s, float(self.stream.frames * (self.stream.time_base or 0)))
        self._early_s, self._reached_s = -min(0, container.start_time or 0) / av.time_base, 0.0
        self._tick_s = float(self.stream.time_base or 0)
        self._aspect = float(self.stream.sample_aspect_ratio or 1)
        extradata, pixels = bytes(codec.extradata or b""), codec.format.name if codec.format else None
        self._coding = Coding(codec.name, extradata, (codec.width, codec.height), pixels)
        self._copies = codec.name in _COPIED and (self.stamped or not codec.has_b_frames)
        self._numbers = FrameNumbers(extradata) if codec.name == "h264" else None
        self._shape, self._display, self._depth = (0, 0), Display(), BitDepth()
        self._packets, self._spoiling, self._smear_s, self._stamp_s = 0, 0, 0.0, 0.0
        self._spoilt: deque[int | None] = deque(maxlen=64)
        self._unclaimed: deque[tuple[bytes, float | None, bool, int]] = deque(maxlen=1024)

    def packets(self) -> Iterator[Any]:
        """The video's packets, and None for those of other streams. The last is empty, and flushes the decoder."""
        held: list[Any] = []
        for packet in self.container.demux():
            stamp = packet.dts if packet.pts is None else packet.pts
            if stamp is not None and packet.time_base:
                self._reached_s = max(self._reached_s, (stamp + (packet.duration or 0)) * float(packet.time_base))
            if packet.stream is not self.stream:
                yield None
            elif not held and not (packet.is_corrupt and self.breaks):
                yield packet
            else:
                held.append(packet)
                if len(held) > 2 or not packet.size:
                    # MPEG-TS flags the packet before the one that was cut. A join of two whole files is flagged
                    # too, and has a key frame next, by which even a true loss has healed.
                    held[0].is_corrupt = False
                    held[1].is_corrupt = len(held) > 2 and not held[2].is_keyframe
                    yield from held
                    held = []

    def decode(self, packet: Any, after_loss: bool = False) -> Iterator[tuple[Frame, float | None]]:
        """The frames that this packet completes, each with its stamp in seconds."""
        if packet.size:
            self._note(packet, after_loss)
        try:
            frames = self._codec.decode(packet)
        except (av.InvalidDataError, av.error.PermissionError, av.error.PatchWelcomeError, av.error.ArgumentError):
            self._spoiling = _REORDERED  # many decoders fail with a bare -1, which reads as a lack of permission
            self.damaged += 1
            return
        for decoded in frames:
            self._meet(decoded)
            frame = DecodedFrame(decoded, self._display, self._depth)
            stamp_s = decoded.pts * self._tick_s if self.stamped and decoded.pts is not None else None
            frame.damaged = self._is_smeared(decoded, stamp_s)
            self.damaged += frame.damaged
            frame.packets = self._claim(stamp_s)
            yield frame, stamp_s

    def skim(self, packet: Any, after_loss: bool = False) -> Iterator[tuple[Frame, float | None]]:
        """Like `decode`, but a frame with no picture for each packet, stamped in decoding order."""
        if self._shape == (0, 0):  # only a picture tells how the packets are coded, and whether they can be copied
            if packet.is_keyframe:
                self._learn_coding(packet)
            if self._shape == (0, 0):
                return
        if packet.size:
            self._note(packet, after_loss)
            stamp = packet.pts if packet.dts is None else packet.dts
            stamp_s = stamp * self._tick_s if self.stamped and stamp is not None else None
            frame = Frame(self._shape, 0.0, 0)
            frame.key, frame.packets = packet.is_keyframe, self._claim(stamp_s)
            yield frame, stamp_s

    def _learn_coding(self, key_packet: Any) -> None:
        with suppress(av.FFmpegError):
            for decoded in self._codec.decode(key_packet) or self._codec.decode(None):
                self._meet(decoded)
        self._codec.flush_buffers()

    def _meet(self, decoded: av.VideoFrame) -> None:
        if self._shape != (decoded.width, decoded.height):
            self._shape, self._display = (decoded.width, decoded.height), Display.of(decoded, self._aspect)
            self._coding = replace(self._coding, size=self._shape, pixels=decoded.format.name)

    def _note(self, packet: Any, after_loss: bool) -> None:
        """Tag the packets at a loss, since their frames come out later and in another order."""
        data, key = bytes(packet) if self._copies or self._numbers else b"", packet.is_keyframe
        self._packets += 1 + after_loss
        if not self.stamped:
            packet.pts = self._packets
        elif packet.pts is None:
            packet.pts = packet.dts
        skipped = self._numbers is not None and self._numbers.is_after_loss(data, key)
        if packet.is_corrupt or skipped or (after_loss and not key):
            self._spoiling = _REORDERED
        elif key:
            self._spoiling = 0
        if self._spoiling:
            self._spoiling -= 1
            self._spoilt.append(packet.pts)
        if self._copies:
            stamp_s = packet.pts * self._tick_s if self.stamped and packet.pts is not None else None
            self._unclaimed.append((data, stamp_s, key, self._packets))

    def _is_smeared(self, frame: av.VideoFrame, stamp_s: float | None) -> bool:
        step_s = 0.0 if stamp_s is None else stamp_s - self._stamp_s
        self._stamp_s = stamp_s or 0.0
        if tagged := frame.pts in self._spoilt:
            self._spoilt.remove(frame.pts)
        if tagged or frame.is_corrupt:
            self._smear_s = _LONGEST_SMEAR_S
        elif frame.key_frame:
            self._smear_s = 0.0
        else:
            self._smear_s -= step_s if 0 < step_s < _LONGEST_SMEAR_S else self.step_s
        return self._smear_s > 0

    def _claim(self, stamp_s: float | None) -> list[Packet] | None:
        """The packets read since the last frame, timed from this one until it is placed."""
        if not self._copies or self._display != Display():
            self._unclaimed.clear()
            return None
        packets = []
        for place, (data, packet_s, key, number) in enumerate(self._unclaimed):
            ahead_s = None if packet_s is None or stamp_s is None else packet_s - stamp_s
            if ahead_s is None or abs(ahead_s) > max(2.0, 32 * self.step_s):  # across a break in the clock
                ahead_s = place * self.step_s
            packets.append(Packet(data, ahead_s, key, number, self._coding))
        self._unclaimed.clear()
        return packets

    def __iter__(self) -> Iterator[Frame]:
        return self.timed(item for packet in self.packets() if packet is not None for item in self.decode(packet))

    def timed(self, stamped: Iterable[tuple[Frame, float | None]]) -> Iterator[Frame]:
        """A recording's frames, numbered from 1 and timed from 0."""
        if not self.stamped and not self._rate:
            _log.warning(f"{self._name} carries no frame rate, so {GUESSED_FPS:g} a second is assumed. Set fps.")
        for number, (frame, time_s) in enumerate(recorded_times(stamped, self.step_s, self.breaks), 1):
            yield frame.place(time_s, number)

    def shortfall(self) -> str | None:
        """After the last frame: what was missing, if anything."""
        reached_s = self._reached_s + self._early_s
        if reached_s < self._promised_s - max(_END_SLACK_S, 1.5 * self.step_s):
            return f"it is cut short, at {reached_s:.1f} s of {self._promised_s:.1f} s"
        return f"{self.damaged} frames were damaged, and were not analysed" if self.damaged else None
