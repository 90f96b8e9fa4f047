"""The `feedback` background: a running average that learns only where the network sees no foreground."""

import math

import cv2
import numpy as np

from edgebgs.runtime.background.camera_motion import Shake
from edgebgs.runtime.background.ghosts import find_ghosts, find_outlined_ghosts, find_suspects
from edgebgs.runtime.background.hold import Hold
from edgebgs.runtime.background.illumination import LightChange, Lighting
from edgebgs.runtime.background.view_change import View
from edgebgs.runtime.detection import MIDDLE, SCORES_PER_LOGIT, Detection
from edgebgs.runtime.pixels import Image, above, cells_to_pixels, grown, largest_difference

MEMORY_S = 2.0
UPDATE_EVERY_S = 0.39
RELEARN_S = 2.0
_REVIEW_EVERY_S = 0.78
_LET_GO_RATE = 0.6
_USUAL_S = 2.0
_SETTLED_S, _LASTING_S, _STANDING_S = 0.7, 1.5, 3.0
_CREDIBLE = MIDDLE + 2.5 * SCORES_PER_LOGIT
_PROBES = (20, 15)
_GOLDEN_RATIO = 0.6180339887


class FeedbackBackground:
    def __init__(self, frame: Image, time_s: float, hold_s: float) -> None:
        self._hold_s = hold_s
        self._lighting, self._shake, self._view = Lighting(), Shake(), View()
        self._usual = 0.0
        self._relearn_until_s = -math.inf
        self._dither = 0.0
        self.offset = (0, 0)
        self._earlier_cells: Image | None = None
        self._probed: tuple[Image, Image] = (None, None)
        self._restart(frame, time_s)

    def _restart(self, frame: Image, time_s: float) -> None:
        self.image = frame.copy()
        self._hold = Hold()
        self._suspects: Image | None = None
        self._started_s = self._updated_s = self._reviewed_s = self._seen_s = time_s

    @property
    def unsure(self) -> bool:
        return self._suspects is not None

    def prepare(self, frame: Image, time_s: float) -> bool:
        """Follow the camera's shake and the light before the network looks. Return whether the scene changed."""
        differing = self._share_unlike_background(frame)
        if shift := self._shake.find(frame, self.image, self._is_upset(differing), time_s):
            self.image = self._shake.move(self.image, shift, frame)
            (x, y), self.offset = self.offset, (self.offset[0] + shift[0], self.offset[1] + shift[1])
            self._hold.move((self.offset[0] // 4 - x // 4, self.offset[1] // 4 - y // 4))
            differing = self._share_unlike_background(frame)
        turned = self._view.is_new(frame, self.image, self._is_upset(differing), bool(shift), time_s)
        self._usual += (differing - self._usual) * min((time_s - self._seen_s) / _USUAL_S, 1)
        change = (
            LightChange(None, sudden=True) if turned else self._lighting.follow(frame, self.image, differing, time_s)
        )
        if change is None:
            return False
        self._shake.relight(change.colours)
        if change.colours is None:
            self._restart(frame, time_s)
        else:
            self.image = cv2.transform(self.image, change.colours)
        if change.sudden:
            self._relearn_until_s = time_s + RELEARN_S
        return change.sudden

    def _is_upset(self, differing: float) -> bool:
        """Worth the cost of asking whether the camera has moved. Steady noise, or a crowd, is not."""
        return differing > min(self._usual + 0.12, 0.8)

    def _share_unlike_background(self, frame: Image) -> float:
        """From a few hundred pixels, since it is asked of every frame."""
        if self._probed[0] is not self.image:
            self._probed = self.image, _probes(self.image)
        difference = cv2.absdiff(_probes(frame), self._probed[1])
        return np.count_nonzero(difference > 7) / difference.size

    def learn(self, detection: Detection, time_s: float, rate: float) -> Detection:
        """Learn from a frame, at `rate` a frame or automatically if it is negative. Return the final detection."""
        suspects, self._suspects = self._suspects, None
        if suspects is not None and rate != 0 and (ghosts := find_ghosts(detection, suspects)) is not None:
            self._blend(detection.frame, 1, ~ghosts)
        detection = self._hold.hide_absorbed(detection)
        elapsed_s, step_s = time_s - self._updated_s, time_s - self._seen_s
        self._seen_s, age_s, hold_s = time_s, time_s - self._started_s, self._hold_s
        if rate == 0:
            self._updated_s = time_s
            return detection
        if rate > 0:
            hold_s = min(hold_s, step_s / rate)
        elif elapsed_s >= min(UPDATE_EVERY_S, age_s / 8) or time_s < self._relearn_until_s:
            rate = 1 - math.exp(-elapsed_s / min(MEMORY_S, age_s + 0.04))
        else:
            return detection
        self._updated_s = time_s

        frame = detection.frame
        self._blend(frame, rate, None if detection.empty else self._protected(detection))
        if time_s < self._relearn_until_s:
            self._relearn(detection, moving=above(self._change(detection, 255), 12))
        elif time_s - self._reviewed_s >= _REVIEW_EVERY_S:
            self._reviewed_s = time_s
            self._review(detection)
        expired = self._hold.expired(detection, elapsed_s, hold_s)
        if expired is not None:
            self._blend(frame, 1, ~expired)
        return detection

    @staticmethod
    def _protected(detection: Detection) -> Image:
        """The cells near the mask, less any thing of which the network is nowhere sure: protecting it would feed it."""
        protected = detection.nearby_cells.copy()
        for cells, pixels in detection.regions:
            if detection.scores[pixels].max() < _CREDIBLE:
                protected[cells] = 0
        return protected

    def _blend(self, frame: Image, rate: float, spared_cells: Image | None) -> None:
        # Rounding at a threshold that moves each time lets 8 bits follow the faintest drift, as floats would.
        self._dither = (self._dither + _GOLDEN_RATIO) % 1
        blended = cv2.addWeighted(frame, rate, self.image, 1 - rate, 0.98 * (self._dither - 0.5))
        if spared_cells is not None:
            cv2.copyTo(self.image, cells_to_pixels(spared_cells), blended)
        self.image = blended

    def _review(self, detection: Detection) -> None:
        """A wrong mask stops the learning that would end it, so what has lasted gets a second look."""
        settled, lasting = map(self._hold.older_than, (_SETTLED_S, _LASTING_S))
        if settled is None:
            self._earlier_cells = None
            return
        stirring = grown(above(self._change(detection, 0), 4))
        still = settled & ~stirring
        if (ghosts := find_outlined_ghosts(detection, still)) is not None:
            self._blend(detection.frame, 1, ~ghosts)
        else:
            self._suspects = find_suspects(detection, still)
        if lasting is not None:
            self._let_go(detection, lasting & stirring)

    def _change(self, detection: Detection, unknown: int) -> Image:
        """How far each cell has changed since it was last asked, or `unknown` if that was not kept."""
        earlier, self._earlier_cells = self._earlier_cells, detection.cell_colours[0]
        if earlier is None:
            return np.full(self._earlier_cells.shape[:2], unknown, np.uint8)
        return largest_difference(self._earlier_cells, earlier)

    def _relearn(self, detection: Detection, moving: Image) -> None:
        """After a jump in the light the mask cannot be trusted, so take in whatever is new and not moving."""
        spared, standing = grown(moving, 4), self._hold.older_than(_STANDING_S)
        for box, _ in detection.regions:
            if cv2.countNonZero(moving[box]) > 0.1 * cv2.countNonZero(detection.nearby_cells[box]):
                spared[box] |= detection.nearby_cells[box]
        self._blend(detection.frame, 1, spared if standing is None else spared | standing)

    def _let_go(self, detection: Detection, stirring: Image) -> None:
        """Keep learning under a lasting mask where the picture stirs but stays near the background, as a tarp does."""
        cells, background = detection.cell_colours
        contrast = float(cv2.meanStdDev(background)[1].min())
        loose = stirring & ~above(largest_difference(cells, background), 0.6 * contrast)
        if cv2.countNonZero(loose):
            self._blend(detection.frame, _LET_GO_RATE, ~loose)


def _probes(image: Image) -> Image:
    return cv2.resize(image, _PROBES, interpolation=cv2.INTER_NEAREST)
