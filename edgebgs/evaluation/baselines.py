"""The classical methods that edgebgs is measured against, with their default settings."""

from collections.abc import Callable

import cv2

from edgebgs.runtime.background.pybgs import PybgsProcess
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.pixels import Mask, Picture, above, resized

Method = Callable[[Picture], Mask]
"""Maps each BGR frame of one stream to its mask."""

_AS_NANO = Recipe(320, 240, (Input("frame", "bgr"),), keep_shape=True)


class Baseline:
    """A `Method`, which can also take a Subtractor's place in a `MotionDetector`."""

    fps, threshold = 25.0, 0.5

    def __call__(self, frame: Picture) -> Mask:
        raise NotImplementedError

    def background(self) -> Picture:
        raise NotImplementedError

    def detect(self, frame: Frame, timestamp: float | None = None) -> Detection:
        """The method sees the whole frame. Its results are then brought to the size at which our own are judged."""
        picture, size = frame.shrunk(frame.size), _AS_NANO.working_size(frame.size)
        mask = resized(self(picture), size)
        return Detection(resized(picture, size), resized(self.background(), size), mask)


class _FromOpenCv(Baseline):
    def __init__(self, subtractor: "cv2.BackgroundSubtractor") -> None:
        self._subtractor = subtractor

    def __call__(self, frame: Picture) -> Mask:
        return above(self._subtractor.apply(frame), 127)  # shadows are background

    def background(self) -> Picture:
        return self._subtractor.getBackgroundImage()


class _FromPybgs(Baseline):
    def __init__(self, algorithm: str) -> None:
        self._process = PybgsProcess(algorithm)

    def __call__(self, frame: Picture) -> Mask:
        mask, self._background = self._process.apply(frame)
        return mask

    def background(self) -> Picture:
        return self._background


BASELINES: dict[str, Callable[[], Baseline]] = {
    "mog2": lambda: _FromOpenCv(cv2.createBackgroundSubtractorMOG2()),
    "knn": lambda: _FromOpenCv(cv2.createBackgroundSubtractorKNN()),
    "subsense": lambda: _FromPybgs("SuBSENSE"),
    "pawcs": lambda: _FromPybgs("PAWCS"),
}
