"""Background models, by the names that recipes use."""

from collections.abc import Callable
from typing import Protocol

import cv2

from edgebgs.runtime.background.pybgs import PybgsProcess
from edgebgs.runtime.background.selective_average import FeedbackBackground
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.pixels import Image, Shift


class Background(Protocol):
    image: Image
    """BGR. Replaced, never written to, so that a change can be told by identity."""
    offset: Shift
    """How far the view has moved since the first frame."""

    @property
    def unsure(self) -> bool:
        """Whether it wants the next detection's `swapped_scores`."""

    def prepare(self, frame: Image, time_s: float) -> bool:
        """See a frame before the network does. Return whether the scene changed."""

    def learn(self, detection: Detection, time_s: float, rate: float) -> Detection:
        """See the network's result, and return the final one."""


BackgroundFactory = Callable[[Image, float, float], Background]
"""Takes the first frame, its time, and the hold in seconds."""


class IndependentBackground:
    """A background that takes no feedback from the mask: `model` maps each frame to the picture."""

    def __init__(self, frame: Image, model: Callable[[Image], Image]) -> None:
        self.image, self._model = frame.copy(), model
        self.offset, self.unsure = (0, 0), False

    def prepare(self, frame: Image, time_s: float) -> bool:
        self.image = self._model(frame)
        return False

    def learn(self, detection: Detection, time_s: float, rate: float) -> Detection:
        return detection


def _mog2(frame: Image, time_s: float, hold_s: float) -> Background:
    mog2 = cv2.createBackgroundSubtractorMOG2(detectShadows=False)

    def model(frame: Image) -> Image:
        mog2.apply(frame)
        return mog2.getBackgroundImage()

    return IndependentBackground(frame, model)


def _subsense(frame: Image, time_s: float, hold_s: float) -> Background:
    subsense = PybgsProcess("SuBSENSE")
    return IndependentBackground(frame, lambda frame: subsense.apply(frame)[1])


BACKGROUNDS: dict[str, BackgroundFactory] = {"feedback": FeedbackBackground, "mog2": _mog2, "subsense": _subsense}
