"""The loop for one stream at one working size: frame buffer, background, network, mask."""

import math
from collections.abc import Callable

import cv2
import numpy as np

from edgebgs.runtime.background.models import Background, BackgroundFactory
from edgebgs.runtime.detection import MIDDLE, SCORES_PER_LOGIT, Detection
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.inference.frame_buffer import FrameBuffer
from edgebgs.runtime.inference.tensor import InputTensor, as_picture
from edgebgs.runtime.pixels import Image, Size
from edgebgs.runtime.stillness import Stillness


class Pipeline:
    def __init__(
        self,
        engine: Engine,
        size: Size,
        background: BackgroundFactory,
        hold_s: float,
        skip_still: bool,
        threshold: float,
        lap: Callable[[str], None],
    ) -> None:
        self.size = size
        self.tensor = InputTensor(engine.recipe, size)
        self.logits: Image = np.empty(0)
        """The network's latest output, until the next frame."""
        self.background: Background | None = None
        self._new_background = background
        self._recipe, self._hold_s, self._lap = engine.recipe, hold_s, lap
        self._infer = engine.bind(self.tensor.array)
        self._buffer = FrameBuffer(engine.recipe.past_inputs)
        self._stillness = Stillness() if skip_still else None
        self._nothing = np.zeros(size[::-1], np.uint8)
        self._compares = any(item.source == "background" for item in engine.recipe.inputs)
        self._score_offset = MIDDLE + 0.5 - SCORES_PER_LOGIT * math.log(threshold / (1 - threshold))

    def step(self, frame: Image, time_s: float, rate: float) -> Detection:
        """`frame` is BGR at the working size; `rate` is OpenCV's learning rate."""
        blind = False
        if self.background is None or rate >= 1:
            blind = self._compares  # a frame that is its own background holds nothing new, whatever it looks like
            self.background = self._new_background(frame, time_s, self._hold_s)
            self._buffer = FrameBuffer(self._recipe.past_inputs)
        scene_changed = rate != 0 and self.background.prepare(frame, time_s)
        background = self.background.image
        if self._stillness and self._stillness.is_still(frame, background, time_s):
            detection = Detection(frame, background, self._nothing, scene_changed)
            self._lap("input")
        else:
            # Still frames are left out of the buffer, since the one before them looks the same.
            grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
            past = self._buffer.push(grey, time_s, self.background.offset)
            swapped = self._swapped_scores(frame, background) if self._compares and self.background.unsure else None
            self.tensor.fill(frame, grey, background, past)
            self._lap("input")
            self.logits = self._infer()
            self._lap("network")
            scores = self._nothing if blind else self._scores(self.logits)
            detection = Detection(frame, background, scores, scene_changed, swapped)
            if self._stillness:
                self._stillness.looked(detection, time_s)
            self._lap("mask")
        detection = self.background.learn(detection, time_s, rate)
        self._lap("background")
        return detection

    def _swapped_scores(self, frame: Image, background: Image) -> Image:
        grey = cv2.cvtColor(background, cv2.COLOR_BGR2GRAY)
        self.tensor.fill(background, grey, frame, [grey] * len(self._recipe.past_inputs))
        return self._scores(self._infer())

    def _scores(self, logits: Image) -> Image:
        rows = logits.reshape(self.size[1], -1)
        scores = cv2.addWeighted(rows, SCORES_PER_LOGIT, rows, 0, self._score_offset, dtype=cv2.CV_8U)
        return as_picture(self._recipe, scores.reshape(logits.shape))
