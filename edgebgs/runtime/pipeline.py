"""The loop for one stream at one working size: frame buffer, background, network, mask."""

from collections.abc import Callable

import cv2
import numpy as np

from edgebgs.runtime.background.models import Background, BackgroundFactory
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.inference.history import History, steady_history
from edgebgs.runtime.inference.tensor import InputTensor
from edgebgs.runtime.pixels import Floats, Picture, Size, cell_means
from edgebgs.runtime.scores import ScoreScale
from edgebgs.runtime.stillness import Stillness


class Pipeline:
    def __init__(
        self,
        engine: Engine,
        size: Size,
        background: BackgroundFactory,
        hold_s: float,
        skip_still: bool,
        lap: Callable[[str], None],
    ) -> None:
        self.size = size
        self.tensor = InputTensor(engine.recipe, size)
        self.logits: Floats = np.empty(0)
        """The network's latest output, until the next frame."""
        self.background: Background | None = None
        self._new_background = background
        self._recipe, self._hold_s, self._lap = engine.recipe, hold_s, lap
        self._infer = engine.bind(self.tensor.array)
        self._history = History(self._recipe)
        self._stillness = Stillness() if skip_still else None
        self._background_cells: tuple[Picture, Picture] | None = None
        self._nothing = np.zeros(size[::-1], np.uint8)
        self._compares = engine.recipe.compares
        self._scale = ScoreScale(engine.recipe, size, self._look_once)

    def step(self, frame: Picture, time_s: float, rate: float, threshold: float) -> Detection:
        """`frame` is BGR at the working size; `rate` is OpenCV's learning rate."""
        blind = False
        if self.background is None or rate >= 1:
            blind = self._compares  # a frame that is its own background holds nothing new, whatever it looks like
            self.background = self._new_background(frame, time_s, self._hold_s)
            self._history = History(self._recipe)
        uncorrected = self.background.image
        scene_changed = rate != 0 and self.background.prepare(frame, time_s)
        background = self.background.image
        if self._is_still(frame, background, time_s):
            detection = Detection(frame, background, self._nothing, scene_changed, self._scale.sure_logit, rested=True)
            self._history.skip(frame, time_s)
            self._lap("input")
        else:
            # Still frames are left out of the buffer, since the one before them looks the same.
            grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
            history = self._history.push(frame, grey, time_s, self.background.offset)
            self.tensor.fill(frame, grey, background, history)
            self._lap("input")
            self.logits = self._infer()
            self._lap("network")
            scores = self._nothing if blind else self._scale.scores(self.logits, threshold)
            detection = Detection(frame, background, scores, scene_changed, self._scale.sure_logit)
            if self._stillness:
                self._stillness.looked(detection, time_s)
            self._lap("mask")
        detection.corrected = background is not uncorrected
        detection = self.background.learn(detection, time_s, rate)
        self._lap("background")
        return detection

    def _is_still(self, frame: Picture, background: Picture, time_s: float) -> bool:
        if not (self._stillness and self._stillness.calm):
            return False
        if self._background_cells is None or self._background_cells[0] is not background:
            self._background_cells = background, cell_means(background)
        return self._stillness.is_still(cell_means(frame), self._background_cells[1], time_s)

    def _look_once(self, frame: Picture, background: Picture) -> Floats:
        grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        self.tensor.fill(frame, grey, background, steady_history(self._recipe, frame, background))
        return self._infer()
