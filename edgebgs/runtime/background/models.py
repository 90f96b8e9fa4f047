"""Background models, by the names that recipes use."""

from collections.abc import Callable
from typing import Protocol

import cv2

from edgebgs.runtime.background.pybgs import PybgsProcess
from edgebgs.runtime.background.selective_average import SelectiveAverage
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.pixels import Picture, Shift


class Background(Protocol):
    image: Picture
    """BGR. Replaced, never written to, so that a change can be told by identity."""
    offset: Shift
    """How far the view has moved since the first frame."""

    def prepare(self, frame: Picture, time_s: float) -> bool:
        """See a frame before the network does. Return whether the scene changed."""

    def learn(self, detection: Detection, time_s: float, rate: float) -> Detection:
        """See the network's result, and return the final one."""


BackgroundFactory = Callable[[Picture, float, float], Background]
"""Takes the first frame, its time, and the hold in seconds."""


class IndependentBackground:
    """A background that takes no feedback from the mask: `model` maps each frame to the picture."""

    def __init__(self, frame: Picture, model: Callable[[Picture], Picture]) -> None:
        self.image, self._model = frame.copy(), model
        self.offset = (0, 0)

    def prepare(self, frame: Picture, time_s: float) -> bool:
        self.image = self._model(frame)
        return False

    def learn(self, detection: Detection, time_s: float, rate: float) -> Detection:
        return detection


def _mog2(frame: Picture, time_s: float, hold_s: float) -> Background:
    mog2 = cv2.createBackgroundSubtractorMOG2(detectShadows=False)

    def model(frame: Picture) -> Picture:
        mog2.apply(frame)
        return mog2.getBackgroundImage()

    return IndependentBackground(frame, model)


def _subsense(frame: Picture, time_s: float, hold_s: float) -> Background:
    subsense = PybgsProcess("SuBSENSE")
    return IndependentBackground(frame, lambda frame: subsense.apply(frame)[1])


BACKGROUNDS: dict[str, BackgroundFactory] = {"feedback": SelectiveAverage, "mog2": _mog2, "subsense": _subsense}
