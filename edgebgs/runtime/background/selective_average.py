"""The `feedback` background: a running average that learns only where the network sees no foreground."""

import math

import cv2
import numpy as np

from edgebgs.runtime.background import absorption
from edgebgs.runtime.background.camera_motion import CameraMotion
from edgebgs.runtime.background.hold import Hold
from edgebgs.runtime.background.illumination import Illumination
from edgebgs.runtime.background.view_change import ViewChange
from edgebgs.runtime.detection import NOISE_LEVELS, Detection
from edgebgs.runtime.pixels import Mask, Picture, cell_means, cells_to_pixels, grown, size_of

MEMORY_S = 2.0
"""The time constant of the average, in seconds: quick enough for clouds, since foreground is kept out of it."""
REVIEWS = 5.1
"""Times that the background learns within its memory. More would cost speed and change little."""
UPSET_SHARE = 0.12
"""Of the frame. If this much more than usual is unlike the background, the camera may have moved."""
_PROBES = (20, 15)
_GOLDEN_RATIO = 0.6180339887


class SelectiveAverage:
    def __init__(self, frame: Picture, time_s: float, hold_s: float) -> None:
        self._hold_s = hold_s
        self._illumination, self._camera, self._view = Illumination(), CameraMotion(), ViewChange()
        self._usual = self._dither = 0.0
        self._scene_changed_s = -math.inf
        self.offset = (0, 0)
        self._restart(frame, time_s)
        self._probed = self.image, _probes(self.image)

    def _restart(self, frame: Picture, time_s: float) -> None:
        self.image: Picture = frame.copy()
        self._hold, self._reviewed_cells = Hold(size_of(frame)), cell_means(frame)
        self._fresh_s = self._reviewed_s = self._seen_s = time_s

    def prepare(self, frame: Picture, time_s: float) -> bool:
        """Follow the camera's shake and the light before the network looks. Return whether the scene changed."""
        differing = self._share_unlike_background(frame)
        if shift := self._camera.find(frame, self.image, self._is_upset(differing), time_s):
            self.image = self._camera.move(self.image, shift, frame)
            (x, y), self.offset = self.offset, (self.offset[0] + shift[0], self.offset[1] + shift[1])
            self._hold.move((self.offset[0] // 4 - x // 4, self.offset[1] // 4 - y // 4))
            differing = self._share_unlike_background(frame)
        turned = self._view.is_new(frame, self.image, self._is_upset(differing), bool(shift), time_s)
        self._usual += (differing - self._usual) * min((time_s - self._seen_s) / MEMORY_S, 1)
        if turned:
            self._restart(frame, time_s)
        elif change := self._illumination.follow(frame, self.image, differing, time_s):
            self.image = change.relight(self.image)
            if not change.explained:  # take the frame's own light, but not whoever is in it
                _copy_cells(frame, ~grown((self._hold.age_s > 0) * np.uint8(255)), self.image)
            if not change.sudden:
                return False
        else:
            return False
        self._camera.forget_surround()
        self._scene_changed_s = self._fresh_s = time_s
        return True

    def _is_upset(self, differing: float) -> bool:
        """Worth the cost of asking whether the camera has moved. Steady noise, or a crowd, is not."""
        return differing > min(self._usual + UPSET_SHARE, 1 - 2 * UPSET_SHARE)

    def _share_unlike_background(self, frame: Picture) -> float:
        """From a few hundred pixels, since it is asked of every frame."""
        if self._probed[0] is not self.image:
            self._probed = self.image, _probes(self.image)
        difference = cv2.absdiff(_probes(frame), self._probed[1])
        return np.count_nonzero(difference > NOISE_LEVELS) / difference.size

    def learn(self, claimed: Detection, time_s: float, rate: float) -> Detection:
        """Learn from a frame, at `rate` a frame or automatically if it is negative. Return the final detection."""
        detection = self._hold.hide_absorbed(claimed)
        elapsed_s, step_s, hold_s = time_s - self._reviewed_s, time_s - self._seen_s, self._hold_s
        self._seen_s = time_s
        if rate < 0:
            memory_s = min(MEMORY_S, time_s - self._fresh_s + step_s)  # a fresh background has little to remember
            if elapsed_s <= memory_s / REVIEWS:
                return detection
            rate = 1 - math.exp(-elapsed_s / memory_s)
        elif rate > 0:
            hold_s = min(hold_s, step_s / rate)
        self._reviewed_s = time_s
        if rate > 0:
            self._hold.age(detection, claimed, elapsed_s)
            since_s = time_s - self._scene_changed_s
            self._review(absorption.Review(detection, self._reviewed_cells, self._hold.age_s, hold_s, since_s), rate)
        return detection

    def _review(self, review: absorption.Review, rate: float) -> None:
        """Each cell learns at `rate` if it is clear, not at all near the mask, and at once if a rule absorbs it."""
        detection = review.detection
        self._reviewed_cells = detection.frame_cells
        # Rounding at a threshold that moves each time lets 8 bits follow the faintest drift, as floats would.
        self._dither = (self._dither + _GOLDEN_RATIO) % 1
        learnt = cv2.addWeighted(detection.frame, rate, self.image, 1 - rate, 0.98 * (self._dither - 0.5))
        if not detection.empty:
            doubtful = absorption.cells_of(review, absorption.doubtful)
            _copy_cells(
                self.image, detection.nearby_cells if doubtful is None else detection.nearby_cells & ~doubtful, learnt
            )
            _copy_cells(detection.frame, absorption.cells_of(review, absorption.ghosts, absorption.relit), learnt)
            if (expired := absorption.cells_of(review, absorption.expired)) is not None:
                self._hold.absorb(expired := grown(expired))
                _copy_cells(detection.frame, expired, learnt)
        self.image = learnt


def _copy_cells(source: Picture, cells: Mask | None, target: Picture) -> None:
    if cells is not None:
        cv2.copyTo(source, cells_to_pixels(cells), target)


def _probes(image: Picture) -> Picture:
    return cv2.resize(image, _PROBES, interpolation=cv2.INTER_NEAREST)
