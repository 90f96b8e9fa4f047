"""One camera's colour, focus, noise and compression, on all four views."""

from functools import cache
from random import Random

import cv2
import numpy as np

from edgebgs.runtime.pixels import Array, Picture, Size, size_of
from edgebgs.training.stage import BACKGROUND, MOMENTS, Stage, log_uniform


@cache
def _grain(size: Size, clumped: bool, coloured: bool) -> Picture:
    """Twice `size` of noise with a mean of 128 and a deviation of 32, to take windows from."""
    noise: Array = np.random.default_rng(0).standard_normal((2 * size[1], 2 * size[0], 3), np.float32)
    if not coloured:
        noise = 0.25 * noise + noise[..., :1]
    if clumped:
        noise = cv2.GaussianBlur(noise, (0, 0), 1.0)
    return np.clip(128.5 + 32 * noise / noise.std(), 0, 255).astype(np.uint8)


class Camera:
    """Drawn before anything is put on the stage, since it decides how faint a thing can be and still show."""

    def __init__(self, random: Random, grey_share: float) -> None:
        colours = np.eye(3, 4, dtype=np.float32)
        if random.random() < 0.2:
            colours = colours[random.sample(range(3), 3)]
        self._monochrome = monochrome = random.random() < grey_share
        grey = 1 if monochrome else random.uniform(-0.3, 0.6)
        colours[:, :3] = (1 - grey) * colours[:, :3] + grey / 3
        gain = log_uniform(random, 0.12, 0.5) if random.random() < 0.09 else log_uniform(random, 0.65, 1.3)
        colours *= [[gain * (1 if monochrome else random.gauss(1, 0.06))] for _ in range(3)]
        colours[:, 3] = random.uniform(-15, 30) * gain
        if monochrome and random.random() < 0.15:  # to a thermal camera, dark things may be bright
            colours = np.array([0, 0, 0, 255 * min(gain, 1)], np.float32) - colours
        self._colours = colours
        self._focus = random.uniform(0.5, 1.2) if random.random() < 0.3 else 0
        self._sigma = log_uniform(random, 0.3, 8) * min(1, gain + 0.3)
        self._quality = random.randint(25, 85) if random.random() < 0.25 else 0
        self.faintest = (4 + 2 * self._sigma + (4 if self._quality else 0)) / gain
        """The least contrast on the stage, in grey levels, that shows through the noise."""

    def film(self, random: Random, stage: Stage) -> None:
        width, height = size = size_of(stage.target)
        grain = _grain(size, random.random() < 0.5, random.random() < 0.5)
        for moment in MOMENTS:
            view: Picture = cv2.transform(stage.views[moment], self._colours)
            if self._focus:
                view = cv2.GaussianBlur(view, (5, 5), self._focus)
            share = self._sigma / 32 * (random.choice((0.2, 0.2, 1)) if moment == BACKGROUND else 1)
            x, y = random.randrange(width), random.randrange(height)
            view = cv2.addWeighted(view, 1, grain[y : y + height, x : x + width], share, -128 * share)
            if self._quality and moment != BACKGROUND:
                coded = cv2.imencode(".jpg", view, [cv2.IMWRITE_JPEG_QUALITY, self._quality])[1]
                view = cv2.imdecode(coded, cv2.IMREAD_COLOR)
            if self._monochrome:
                view = cv2.cvtColor(cv2.cvtColor(view, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
            stage.views[moment] = view
