"""A frame as sources deliver it. Its pixels are converted only when, and at the size that, someone asks."""

import time
from collections.abc import Sequence

from edgebgs.runtime.packet import Packet
from edgebgs.runtime.pixels import WHOLE, Array, Box, Picture, Plane, Size, cropped, shrink, size_of


class Frame:
    key = True
    """Its picture was not predicted from others."""
    packets: Sequence[Packet] | None = None
    """What the source has read since the frame before, if that can be copied into a clip."""

    def __init__(self, size: Size, time_s: float, number: int, damaged: bool = False) -> None:
        self.size = size
        """Upright and with square pixels, as a player shows it."""
        self.time_s = time_s
        self.number = number
        self.damaged = damaged
        self.arrived_s = time.monotonic()

    def place(self, time_s: float, number: int) -> "Frame":
        """Give it another time and number. Its packets move with it."""
        moved_s, self.time_s, self.number = time_s - self.time_s, time_s, number
        if self.packets and moved_s:
            self.packets = [Packet(it.data, it.time_s + moved_s, it.key, it.number, it.coding) for it in self.packets]
        return self

    def shrunk(self, size: Size, crop: Box = WHOLE) -> Picture:
        """The picture, or the part of it in `crop`, as BGR at `size`. Do not write to it."""
        raise NotImplementedError

    def stored(self, crop: Box = WHOLE) -> Array:
        """The pixels, or just their brightness, as they are held: for comparing frames cheaply."""
        return cropped(self.shrunk(self.size), crop)


class ArrayFrame(Frame):
    def __init__(self, image: Picture | Plane, time_s: float = 0.0, number: int = 0) -> None:
        super().__init__(size_of(image), time_s, number)
        self._image = image

    def shrunk(self, size: Size, crop: Box = WHOLE) -> Picture:
        return shrink(cropped(self._image, crop), size)

    def stored(self, crop: Box = WHOLE) -> Array:
        return cropped(self._image, crop)
