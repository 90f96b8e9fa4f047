"""What every sink has in common."""

from typing import Protocol

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result


class Sink(Protocol):
    def write(self, frame: Frame, result: Result | None) -> None:
        """Take the next frame. A damaged one has no result."""

    def close(self) -> None:
        """Finish what has been written."""
