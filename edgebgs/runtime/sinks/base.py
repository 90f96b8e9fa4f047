"""What every sink has in common."""

from typing import Protocol

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result


class Sink(Protocol):
    """What it has written is valid at every moment. It fails only with OutputError, and may then be used again."""

    def write(self, frame: Frame, result: Result | None) -> None:
        """Take the next frame. One that is damaged, or that events could do without, has no result."""

    def interrupt(self) -> None:
        """A live source has broken off, and any open event has ended. More frames may follow."""
        return

    def close(self) -> None:
        """Finish what has been written."""
