"""Reading a file from any time in it."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timezone
from itertools import chain
from pathlib import Path
from typing import Any

import av

from edgebgs.errors import SourceError
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.pixels import Size
from edgebgs.runtime.sources.decoder import Decoder
from edgebgs.runtime.sources.recorded import VideoFile
from edgebgs.runtime.sources.timeline import recorded_times

_EARLIEST_YEAR = 2001
"""A recorder that has no date writes 1904, 1970 or 2000."""


@dataclass(frozen=True)
class Probe:
    duration_s: float
    size: Size
    created_s: float | None
    """From its metadata, in seconds since 1970."""


def probe(path: Path, fps: float | None) -> Probe:
    with VideoFile(path, 1, fps).opened() as decoder:
        stream, length_s = decoder.stream, decoder.duration_s or 0.0
        if not _is_indexed(decoder):
            length_s = max((time_s + decoder.step_s for _, time_s in _timed_packets(decoder)), default=0.0)
        elif stream.duration and stream.time_base:  # the sound may be longer
            length_s = stream.duration * float(stream.time_base)
        if length_s <= 0:
            raise SourceError(f"{path} holds no video. Record or copy it again.")
        tags = {key.lower(): value for key, value in (stream.metadata | decoder.container.metadata).items()}
        return Probe(length_s, (stream.codec_context.width, stream.codec_context.height), _moment(tags))


def frames_from(decoder: Decoder, start_s: float, most_fps: float = math.inf) -> Iterator[Frame]:
    """Frames from the last key frame before `start_s`, timed from the file's start, and thinned to `most_fps`."""
    first_s, packets = _packets_from(decoder, start_s)
    if decoder.stamped and most_fps * decoder.step_s < 1:
        packets = _sparing(packets, decoder, most_fps)
    last = -math.inf
    for frame in decoder.timed(item for packet in packets for item in decoder.decode(packet)):
        frame.place(first_s + frame.time_s, frame.number)
        if most_fps == math.inf or last < (last := _slot(frame.time_s, most_fps)):
            yield frame


def skim_from(decoder: Decoder, start_s: float) -> Iterator[Frame]:
    """Like `frames_from`, but with packets in place of pictures."""
    first_s, packets = _packets_from(decoder, start_s)
    shift_s = None
    for frame in decoder.timed(item for packet in packets for item in decoder.skim(packet)):
        if shift_s is None:
            shift_s = first_s - (frame.packets[0].time_s if frame.packets else 0.0)
        yield frame.place(frame.time_s + shift_s, frame.number)


def _is_indexed(decoder: Decoder) -> bool:
    """Whether the header's length, and a stamp found by seeking, can be trusted."""
    return decoder.stamped and not decoder.breaks and bool(decoder.duration_s)


def _timed_packets(decoder: Decoder) -> Iterator[tuple[Any, float]]:
    tick_s = float(decoder.stream.time_base or 0)
    stamped = (
        (packet, packet.dts * tick_s if decoder.stamped and packet.dts is not None else None)
        for packet in decoder.packets()
        if packet is not None and packet.size
    )
    return recorded_times(stamped, decoder.step_s, decoder.breaks)


def _packets_from(decoder: Decoder, start_s: float) -> tuple[float, Iterator[Any]]:
    """The time of the key frame to start at, and the packets from it on."""
    stream = decoder.stream
    if start_s <= 0:
        return 0.0, (packet for packet in decoder.packets() if packet is not None)
    if _is_indexed(decoder) and stream.time_base:
        tick_s, zero = float(stream.time_base), stream.start_time or 0
        decoder.container.seek(zero + int(start_s / tick_s), stream=stream)
        packets = (packet for packet in decoder.packets() if packet is not None)
        first = next((packet for packet in packets if packet.is_keyframe and packet.size), None)
        stamp = None if first is None else first.dts if first.pts is None else first.pts
        # A trimmed file's first key frame lies before its start, and is decoded but not shown.
        return (start_s, iter(())) if stamp is None else (max(0.0, (stamp - zero) * tick_s), chain([first], packets))
    timed, group, first_s = _timed_packets(decoder), list[Any](), 0.0
    for packet, time_s in timed:
        if packet.is_keyframe and time_s <= start_s:
            group, first_s = [], time_s
        group.append(packet)
        if time_s >= start_s:
            break
    return first_s, chain(group, (packet for packet, _ in timed), [av.Packet()])


def _slot(time_s: float, fps: float) -> int:
    return math.floor(time_s * fps + 0.01)


def _sparing(packets: Iterator[Any], decoder: Decoder, fps: float) -> Iterator[Any]:
    """Has the decoder pass over a picture that no other leans on, if its slot of time has a picture already."""
    stream, filled = decoder.stream, deque[int](maxlen=32)
    tick_s, zero = float(stream.time_base or 0), stream.start_time or 0
    for packet in packets:
        slot = None if packet.pts is None else _slot((packet.pts - zero) * tick_s, fps)
        stream.codec_context.skip_frame = "NONREF" if slot in filled else "DEFAULT"
        if slot is not None:
            filled.append(slot)
        yield packet


def _moment(tags: dict[str, str]) -> float | None:
    try:
        moment = datetime.fromisoformat(tags.get("creation_time", "").replace("Z", "+00:00"))
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or timezone.utc).timestamp() if moment.year >= _EARLIEST_YEAR else None
