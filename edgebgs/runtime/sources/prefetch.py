"""Reading recorded video a turn ahead: taking turns frame by frame, decoder and network empty each other's cache."""

from collections.abc import Generator, Iterator

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.pixels import WHOLE, Box, Picture, Size
from edgebgs.runtime.sources.base import Outage
from edgebgs.runtime.subtractor import Subtractor

_TURN_PIXELS = 3_000_000


def shrunk_ahead(items: Iterator[Frame | Outage], subtractor: Subtractor) -> Generator[Frame | Outage, None, None]:
    """The same frames, which keep their `size` but only the pixels of the working size."""
    turn: list[Frame | Outage] = []
    pixels = 0
    try:
        for item in items:
            if isinstance(item, Frame):
                width, height = size = subtractor.working_size(item.size)
                item = item if item.damaged else _ShrunkFrame(item, item.shrunk(size, subtractor.crop))
                pixels += width * height
            turn.append(item)
            if pixels >= _TURN_PIXELS:
                yield from turn
                turn, pixels = [], 0
    except Exception:
        yield from turn
        raise
    yield from turn


class _ShrunkFrame(Frame):
    def __init__(self, frame: Frame, picture: Picture) -> None:
        super().__init__(frame.size, frame.time_s, frame.number)
        self._picture, self.key, self.packets = picture, frame.key, frame.packets

    def shrunk(self, size: Size, crop: Box = WHOLE) -> Picture:
        return self._picture
