"""As much of H.264's syntax (ITU-T H.264, 7.3) as it takes to see that a picture is missing, and to copy packets."""

from collections.abc import Iterator

START = b"\0\0\1"
_SLICE, _IDR, _SPS = 1, 5, 7
_PROFILES_WITH_CHROMA = frozenset({44, 83, 86, 100, 110, 118, 122, 128, 134, 135, 138, 139, 244})


class Framing:
    """How a stream's NAL units are delimited: by lengths, as in MP4, or by start codes."""

    def __init__(self, extradata: bytes) -> None:
        self._length_bytes = (extradata[4] & 3) + 1 if len(extradata) > 6 and extradata[0] == 1 else 0
        self.parameter_sets = list(_parameter_sets(extradata) if self._length_bytes else self.units(extradata))

    def units(self, data: bytes) -> Iterator[bytes]:
        if not self._length_bytes:
            yield from filter(None, (unit.rstrip(b"\0") for unit in data.split(START)[1:]))
            return
        at = 0
        while (start := at + self._length_bytes) < len(data):
            at = start + int.from_bytes(data[at:start], "big")
            if at > start:
                yield data[start:at]


class FrameNumbers:
    """Each reference picture raises `frame_num` by one. FFmpeg hides a gap in it by repeating a picture."""

    def __init__(self, extradata: bytes) -> None:
        self._framing = Framing(extradata)
        self._layout: tuple[int, int] | None = None
        self._last: int | None = None
        for unit in self._framing.parameter_sets:
            self._read(unit)

    def is_after_loss(self, data: bytes, key: bool) -> bool:
        lost = next((found for unit in self._framing.units(data) if (found := self._read(unit)) is not None), False)
        if key and self._last:  # not an IDR picture, and may restart the count
            self._last = None
        return lost and not key

    def _read(self, unit: bytes) -> bool | None:
        """For a slice, whether it follows a gap."""
        kind = unit[0] & 31
        try:
            if kind == _SPS:
                self._layout = _layout_of(_Bits(unit[1:512]))
            if kind not in (_SLICE, _IDR):
                return None
            if self._layout is None:
                return False
            bits, (skipped, width) = _Bits(unit[1:16]), self._layout
            for _ in range(3):
                bits.golomb()
            number, last = bits.take(skipped + width) % 2**width, self._last
        except EOFError:
            return None
        lost = kind != _IDR and last is not None and (number - last) % 2**width > 1
        if unit[0] >> 5 or lost:
            self._last = number if unit[0] >> 5 else number - 1
        return lost


class _Bits:
    def __init__(self, data: bytes) -> None:
        data = data.replace(b"\0\0\3", b"\0\0")
        self._value, self._left = int.from_bytes(data, "big"), 8 * len(data)

    def take(self, count: int) -> int:
        if count > self._left:
            raise EOFError
        self._left -= count
        taken, self._value = divmod(self._value, 1 << self._left)
        return taken

    def golomb(self) -> int:
        return self.take(2 * (self._left - self._value.bit_length()) + 1) - 1


def _layout_of(bits: _Bits) -> tuple[int, int] | None:
    """From a sequence parameter set: the bits before `frame_num` and in it. None if gaps are allowed."""
    profile, plane_bits = bits.take(24) >> 16, 0
    bits.golomb()
    if profile in _PROFILES_WITH_CHROMA:
        chroma = bits.golomb()
        plane_bits = 2 * bits.take(1) if chroma == 3 else 0
        bits.golomb(), bits.golomb(), bits.take(1)
        for index in range((12 if chroma == 3 else 8) * bits.take(1)):
            scale = 8
            for _ in range((16 if index < 6 else 64) * bits.take(1)):
                code = bits.golomb()
                scale = (scale + ((code + 1) // 2 if code % 2 else -code // 2)) % 256
                if not scale:
                    break
    width, order = bits.golomb() + 4, bits.golomb()
    if order == 0:
        bits.golomb()
    elif order == 1:
        bits.take(1), bits.golomb(), bits.golomb()
        for _ in range(bits.golomb()):
            bits.golomb()
    bits.golomb()
    return None if bits.take(1) or width > 16 else (plane_bits, width)


def _parameter_sets(record: bytes) -> Iterator[bytes]:
    at = 5
    for mask in (31, 255):
        count, at = int.from_bytes(record[at : at + 1], "big") & mask, at + 1
        for _ in range(count):
            start, at = at + 2, at + 2 + int.from_bytes(record[at : at + 2], "big")
            if record[start:at]:
                yield record[start:at]
