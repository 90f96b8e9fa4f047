"""Logits as bytes, on one scale for all networks, so that no rule depends on how large a network's logits run."""

import math
from collections.abc import Callable

import cv2
import numpy as np

from edgebgs.runtime.detection import MIDDLE, SURE_SCORES
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import as_picture
from edgebgs.runtime.pixels import Floats, Picture, Scores, Size, region_of

_CARD_COLOURS = ((20, 20, 20), (235, 235, 235), (30, 40, 210), (200, 90, 30))


class ScoreScale:
    """Measures a network once, by its logits for plain boxes on grey.

    look: gives the logits for a frame and its background.
    """

    def __init__(self, recipe: Recipe, size: Size, look: Callable[[Picture, Picture], Floats]) -> None:
        self._recipe, self._rows = recipe, size[1]
        card, empty = np.full((2, size[1], size[0], 3), 128, np.uint8)
        boxes = [region_of((0.06 + 0.25 * index, 0.3, 0.12, 0.4), size) for index in range(len(_CARD_COLOURS))]
        for box, colour in zip(boxes, _CARD_COLOURS, strict=True):
            card[box] = colour
        logits = as_picture(recipe, look(card, empty))
        # The size alone, since a network that knows only people may be just as sure that these are none.
        self.sure_logit = float(np.mean([np.abs(logits[box]).mean() for box in boxes])) or 1.0

    def scores(self, logits: Floats, threshold: float) -> Scores:
        gain, rows = SURE_SCORES / self.sure_logit, logits.reshape(self._rows, -1)
        offset = MIDDLE + 0.5 - gain * math.log(threshold / (1 - threshold))
        scores = cv2.addWeighted(rows, gain, rows, 0, offset, dtype=cv2.CV_8U)
        return as_picture(self._recipe, scores.reshape(logits.shape))
