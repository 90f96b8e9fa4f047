"""Compressed video as the source gave it, so that clips can be cut without encoding."""

from dataclasses import dataclass

from edgebgs.runtime.pixels import Size


@dataclass(frozen=True)
class Coding:
    """What a decoder must know before the first packet. It outlives the file or the connection."""

    codec: str
    extradata: bytes
    size: Size
    """As stored."""
    pixels: str | None


@dataclass(frozen=True, slots=True)
class Packet:
    data: bytes
    time_s: float
    """When its picture is shown, on the source's clock. Packets come in decoding order, so this need not rise."""
    key: bool
    number: int
    """Rises by one, unless packets are missing before this one."""
    coding: Coding
