"""A scene drawn by code, with its true masks, so that the demo, calibration and the tests need no download."""

import math
import threading
from collections.abc import Generator
from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.pixels import Array, Mask, Picture
from edgebgs.runtime.sources.base import Source

WIDTH, HEIGHT, FPS = 480, 360, 25
DURATION_S = 16
DIMS_AT_S = 10.0
_HORIZON = 130


@dataclass(frozen=True)
class _Walker:
    enters_s: float
    speed: float
    """Pixels a second; negative ones come from the right."""
    ground: int
    clothes: tuple[tuple[int, ...], tuple[int, ...]]
    pause: tuple[float, float] = (0, 0)

    def walked(self, time_s: float) -> float:
        paused_s = min(max(time_s - self.pause[0], 0), self.pause[1] - self.pause[0])
        return (time_s - self.enters_s - paused_s) * self.speed


class DemoScene(Source):
    """A square with walkers and their shadows. One stops from 5 s to 12 s; the light dims at 10 s."""

    def __init__(self, seed: int = 0, frames: int = DURATION_S * FPS) -> None:
        super().__init__("demo")
        self.total = self._frames = frames
        self._seed = seed
        random = np.random.default_rng(seed)
        self._square = _draw_square(random)
        self._noise = np.clip(random.normal(128.5, 2.5, (HEIGHT + 64, WIDTH + 64, 3)), 0, 255).astype(np.uint8)
        paths = [(1.0, 75, 215, (0, 0)), (2.0, -70, 290, (5, 12)), (6.5, 90, 340, (0, 0)), (9.0, -60, 175, (0, 0))]
        self._walkers = sorted(
            (
                _Walker(enters_s, speed, ground + int(random.integers(-8, 8)), _pick_clothes(random), pause)
                for enters_s, speed, ground, pause in paths
            ),
            key=lambda walker: walker.ground,
        )

    def read(self, stop: threading.Event) -> Generator[Frame, None, None]:
        for index in range(self._frames):
            if stop.is_set():
                return
            yield ArrayFrame(self.draw(index)[0], index / FPS, index + 1)

    def draw(self, index: int) -> tuple[Picture, Mask]:
        """A frame and its true mask."""
        time_s = index / FPS % DURATION_S
        picture, truth = self._square.copy(), np.zeros((HEIGHT, WIDTH), np.uint8)
        shade = np.zeros_like(truth)
        figures = [(walker, _limbs(walker, time_s)) for walker in self._walkers]
        for walker, limbs in figures:
            for ends, thickness, _ in limbs:
                height = walker.ground - ends[:, 1:]
                _stroke(shade, ends + height * (0.9, 1.2), thickness * 0.6, (255,))
        cv2.copyTo(cv2.convertScaleAbs(picture, alpha=0.62), shade, picture)
        for _, limbs in figures:
            for ends, thickness, colour in limbs:
                _stroke(picture, ends, thickness, colour)
                _stroke(truth, ends, thickness, (255,))
        light = 1 - 0.35 * min(max((time_s - DIMS_AT_S) / 0.6, 0), 1)
        x, y = np.random.default_rng((self._seed, index)).integers(64, size=2)
        picture = cv2.GaussianBlur(picture, (3, 3), 0.6)
        return cv2.addWeighted(picture, light, self._noise[y : y + HEIGHT, x : x + WIDTH], 1, -128), truth


def _pick_clothes(random: np.random.Generator) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return tuple(random.permutation([40, 90, 190]).tolist()), tuple(random.integers(25, 85, 3).tolist())


def _draw_square(random: np.random.Generator) -> Array:
    picture = np.full((HEIGHT, WIDTH, 3), (150, 156, 160), np.uint8)
    for left in range(0, WIDTH, 96):
        wall = (random.integers(90, 150) + np.array([0, 25, 55]) * random.random()).tolist()
        cv2.rectangle(picture, (left, 0), (left + 96, _HORIZON), wall, -1)
        for x in (left + 14, left + 56):
            for y in (12, 68):
                cv2.rectangle(picture, (x, y), (x + 26, y + 38), (95, 75, 60), -1)
                cv2.rectangle(picture, (x, y), (x + 26, y + 38), (215, 215, 215), 2)
    for row in range(11):
        y = _HORIZON + round(8 * row + 1.5 * row**2)
        cv2.line(picture, (0, y), (WIDTH, y), (120, 125, 130))
    for column in range(-10, 11):
        cv2.line(picture, (WIDTH // 2 + 26 * column, _HORIZON), (WIDTH // 2 + 70 * column, HEIGHT), (120, 125, 130))
    stains = sum(
        cv2.resize(random.normal(0, 5, (HEIGHT // cell, WIDTH // cell)), (WIDTH, HEIGHT)) for cell in (2, 8, 40)
    )
    return np.clip(picture + np.asarray(stains)[..., None], 0, 255).astype(np.uint8)


def _limbs(walker: _Walker, time_s: float) -> list[tuple[Array, float, tuple[int, ...]]]:
    """Strokes from back to front: two ends, a thickness and a colour."""
    tall, walked = 0.42 * walker.ground, walker.walked(time_s)
    x = walked + (-40 if walker.speed > 0 else WIDTH + 40)
    swing = 0.17 * math.sin(9 * walked / tall)
    shirt, trousers = walker.clothes
    sleeve = tuple(value * 3 // 4 for value in shirt)
    strokes = [
        ((0, 0.76, -swing, 0.5), 0.07, sleeve),
        ((0, 0.48, swing, 0.04), 0.1, trousers),
        ((0, 0.48, -swing, 0.04), 0.1, tuple(value + 18 for value in trousers)),
        ((0, 0.73, 0, 0.54), 0.2, shirt),
        ((0, 0.76, swing, 0.5), 0.07, sleeve),
        ((0, 0.93, 0, 0.92), 0.14, (35, 40, 55)),
        ((0, 0.89, 0, 0.88), 0.12, (115, 145, 200)),
    ]
    return [
        (np.reshape(ends, (2, 2)) * (tall, -tall) + (x, walker.ground), width * tall, colour)
        for ends, width, colour in strokes
    ]


def _stroke(picture: Array, ends: Array, thickness: float, colour: tuple[int, ...]) -> None:
    start, end = ends.round().astype(int).tolist()
    cv2.line(picture, start, end, colour, max(1, round(thickness)))
