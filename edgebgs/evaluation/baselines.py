"""The classical methods that edgebgs is measured against, with their default settings."""

from collections.abc import Callable

import cv2

from edgebgs.runtime.background.pybgs import PybgsProcess
from edgebgs.runtime.pixels import Image, above

Method = Callable[[Image], Image]
"""Maps each BGR frame of one stream to its mask."""


def _without_shadows(subtractor: cv2.BackgroundSubtractor) -> Method:
    return lambda frame: above(subtractor.apply(frame), 127)


def _from_pybgs(algorithm: str) -> Method:
    process = PybgsProcess(algorithm)
    return lambda frame: process.apply(frame)[0]


BASELINES: dict[str, Callable[[], Method]] = {
    "mog2": lambda: _without_shadows(cv2.createBackgroundSubtractorMOG2()),
    "knn": lambda: _without_shadows(cv2.createBackgroundSubtractorKNN()),
    "subsense": lambda: _from_pybgs("SuBSENSE"),
    "pawcs": lambda: _from_pybgs("PAWCS"),
}
