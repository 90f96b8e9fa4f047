"""Reading recorded video a turn ahead: taking turns frame by frame, decoder and network empty each other's cache."""

from collections.abc import Generator, Iterator

from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.sources.base import Outage

_TURN_PIXELS = 3_000_000


def shrunk_ahead(items: Iterator[Frame | Outage], recipe: Recipe) -> Generator[Frame | Outage, None, None]:
    """The same frames, which keep their `size` but only the pixels of the working size."""
    turn: list[Frame | Outage] = []
    try:
        for item in items:
            turn.append(_shrunk(item, recipe) if isinstance(item, Frame) and not item.damaged else item)
            if len(turn) * recipe.width * recipe.height >= _TURN_PIXELS:
                yield from turn
                turn = []
    except Exception:
        yield from turn
        raise
    yield from turn


def _shrunk(frame: Frame, recipe: Recipe) -> Frame:
    small = ArrayFrame(frame.shrunk(recipe.working_size(frame.size)), frame.time_s, frame.number)
    small.size = frame.size
    return small
