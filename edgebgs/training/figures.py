"""People, animals and vehicles drawn by code, for training with few photographs or none. Each comes with its mask."""

import math
from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator

from edgebgs.runtime.pixels import Array, Floats, Mask, Picture
from edgebgs.training.props import draw_texture

_SIDE = 240


class _Canvas:
    def __init__(self, generator: Generator) -> None:
        self._generator = generator
        self._picture = np.zeros((_SIDE, _SIDE, 4), np.uint8)

    def stroke(self, points: Floats, first_width: float, last_width: float, colour: Floats) -> None:
        """A tapering line, with round ends."""
        widths = np.linspace(first_width, last_width, len(points) - 1)
        for (start, end), width in zip(pairwise(np.rint(points).astype(int).tolist()), widths, strict=True):
            cv2.line(self._picture, start, end, [*colour.tolist(), 255], max(1, round(width)))

    def oval(self, centre: Floats, axes: tuple[float, float], colour: Floats, degrees: float = 0) -> None:
        cv2.ellipse(self._picture, (centre.tolist(), axes, float(degrees)), [*colour.tolist(), 255], -1)

    def polygon(self, corners: Floats, colour: Floats) -> None:
        cv2.fillPoly(self._picture, [np.rint(corners).astype(np.int32)], [*colour.tolist(), 255])

    def finished(self, roughness: float) -> tuple[Picture, Mask]:
        """Shaded and creased, since flat colour would give drawn things away."""
        generator, mask = self._generator, self._picture[..., 3].copy()
        light = np.ones((_SIDE, _SIDE), np.float32)
        for cells in (4, 14, 50):
            coarse = generator.standard_normal((cells, cells), np.float32) * generator.uniform(0, roughness)
            light += cv2.resize(coarse, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)
        pattern = generator.choice((0, 0, 0.3))
        picture = cv2.addWeighted(self._picture[..., :3], 1 - pattern, draw_texture(generator, light.shape), pattern, 0)
        return np.clip(picture * light[..., None], 0, 255).astype(np.uint8), mask


def _paint(generator: Generator) -> Floats:
    """Most clothes and cars are dark, white or dull."""
    level = generator.choice((generator.uniform(10, 70), generator.uniform(50, 170), generator.uniform(170, 250)))
    return np.clip(level + generator.normal(0, generator.choice((3, 12, 50)), 3), 0, 255)


def _limb(start: Floats, lengths: list[float], angles: Floats) -> Floats:
    """Joints, from angles that are measured from straight down."""
    steps = np.column_stack([np.sin(angles), np.cos(angles)]) * np.array(lengths)[:, None]
    return np.vstack([start, start + np.cumsum(steps, axis=0)])


def draw_person(generator: Generator) -> tuple[Picture, Mask]:
    canvas, top, trousers = _Canvas(generator), _paint(generator), _paint(generator)
    skin = np.array([0.6, 0.75, 1]) * generator.uniform(70, 230)
    build, stride, breadth = generator.uniform(0.85, 1.35), generator.uniform(0, 0.45), generator.uniform(0.2, 1)
    hips = np.array([120.0, 125])
    neck = hips + np.array([generator.normal(0, 8), -generator.uniform(58, 74)])
    leg = generator.uniform(36, 50)  # short when seen from above
    for side in (-1, 1):
        angles = side * stride + np.array([0.1, -generator.uniform(0, 0.5) * (1 - breadth)])
        joints = _limb(hips + np.array([side * 8 * breadth, 0]), [leg, leg], angles)
        canvas.stroke(joints, 19 * build, 13 * build, trousers * generator.uniform(0.8, 1))
        canvas.oval(joints[-1] + (3, 4), (22, 11), _paint(generator) * 0.6)
    hem = hips + np.array([0, generator.choice((-8, -8, 5, 25))])
    canvas.stroke(np.array([neck + np.array([0, 16]), hem]), (28 + 14 * breadth) * build, 0, top)
    for side in (-1, 1):
        angles = side * generator.normal(0.15, 0.25) + np.array([0, generator.normal(0, 0.7)])
        joints = _limb(neck + np.array([side * 19 * breadth * build, 10]), [33, 31], angles)
        canvas.stroke(joints, 13 * build, 10 * build, top * generator.uniform(0.75, 1.1))
        canvas.oval(joints[-1], (9, 12), skin)
        if generator.random() < 0.15:
            canvas.oval(joints[generator.integers(3)] + (0, 14), (26, 36), _paint(generator))
    canvas.oval(neck - (0, 12), (22, 30), skin)
    canvas.oval(
        neck - (generator.uniform(-3, 3), 19), (23, generator.uniform(16, 32)), skin * generator.uniform(0, 0.6)
    )
    return canvas.finished(0.2)


def draw_animal(generator: Generator) -> tuple[Picture, Mask]:
    """Anything from a rat to a deer, or a bird."""
    canvas = _Canvas(generator)
    coat = generator.uniform(20, 230) * (1 - np.array([0.5, 0.25, 0]) * generator.random())
    middle, length, depth = np.array([115.0, 120]), generator.uniform(70, 115), generator.uniform(32, 60)
    bird, leg = generator.random() < 0.4, generator.uniform(12, 45)
    for place in (-0.05, 0.05) if bird else (-0.36, -0.28, 0.28, 0.36):
        joints = _limb(middle + np.array([place * length, 0.2 * depth]), [leg, leg], generator.normal(0, 0.3, 2))
        canvas.stroke(joints, 5 if bird else 15, 3 if bird else 7, coat * generator.uniform(0.5, 1))
    tail = _limb(
        middle - (0.4 * length, 0), [generator.uniform(4, 16)] * 4, np.cumsum(generator.normal(0, 0.4, 4)) - 1.4
    )
    canvas.stroke(tail, generator.uniform(5, 22), 3, coat)
    canvas.oval(middle, (length, depth), coat, generator.normal(-15 * bird, 8))
    neck = _limb(middle + np.array([0.33 * length, -5]), [generator.uniform(15, 45)], generator.uniform(1, 3, 1))
    canvas.stroke(neck, depth * generator.uniform(0.25, 0.6), 0, coat)
    canvas.oval(neck[-1], (generator.uniform(20, 34), generator.uniform(16, 26)), coat * generator.uniform(0.6, 1.1))
    canvas.stroke(
        _limb(neck[-1], [generator.uniform(12, 28)], generator.normal(1.2, 0.3, 1)), 4 if bird else 13, 0, coat
    )
    return canvas.finished(0.2)


def draw_crawler(generator: Generator) -> tuple[Picture, Mask]:
    """A body and a long thin tail, seen from above: a fish, a mouse, a worm or a lizard."""
    canvas, colour = _Canvas(generator), np.full(3, generator.uniform(40, 200))
    turns = generator.uniform(0, 2 * math.pi) + np.cumsum(generator.normal(0, generator.uniform(0.02, 0.3), 12))
    spine = _limb(np.zeros(2), [16] * 12, turns)
    spine += _SIDE / 2 - (spine.min(0) + spine.max(0)) / 2
    girth = generator.uniform(9, 20)
    canvas.stroke(spine, girth, generator.uniform(3, 9), colour)
    canvas.stroke(spine[: generator.integers(3, 7)], girth * generator.uniform(1, 2.4), girth, colour)
    return canvas.finished(0.1)


def draw_blob(generator: Generator) -> tuple[Picture, Mask]:
    """What anything becomes when it is far enough away."""
    canvas, colour, middle = _Canvas(generator), np.full(3, 128.0), np.full(2, _SIDE / 2)
    canvas.oval(middle, (150, min(150, generator.uniform(45, 200))), colour, generator.choice((0, 90, 40)))
    for _ in range(generator.choice((0, 0, 1, 2))):
        axes = generator.uniform(30, 100, 2)
        canvas.oval(middle + generator.normal(0, 25, 2), (axes[0], axes[1]), colour * generator.uniform(0.2, 1.8))
    return canvas.finished(0.1)


def draw_vehicle(generator: Generator) -> tuple[Picture, Mask]:
    """A car, van or lorry, from any side and from up to steeply above."""
    canvas, paint = _Canvas(generator), _paint(generator)
    glass, dark = generator.uniform(15, 110) * np.array([1.1, 1, 0.9]), np.full(3, generator.uniform(5, 35))
    yaw = generator.choice((generator.uniform(0, 2 * math.pi), generator.normal(math.pi / 2, 0.3)))
    pitch = generator.uniform(0.05, 0.9)
    right, away = np.array([math.cos(yaw), math.sin(yaw), 0]), np.array([-math.sin(yaw), math.cos(yaw), 0])
    down = -away * math.sin(pitch) - (0, 0, math.cos(pitch))
    towards = -away * math.cos(pitch) + (0, 0, math.sin(pitch))

    def seen(points: Floats) -> Floats:
        return points @ np.column_stack([right, down]) * 85 + (120, 150)

    def ring(back: float, front: float, half_width: float, height: float) -> Floats:
        corners = ((back, -1), (front, -1), (front, 1), (back, 1))
        return np.array([(along, side * half_width, height) for along, side in corners])

    def walls(low: Floats, high: Floats) -> list[Array]:
        faces = [np.array([low[i - 1], low[i], high[i], high[i - 1]]) for i in range(4)]
        return [face for face in faces if np.cross(face[1] - face[0], face[3] - face[0]) @ towards > 0]

    def panel(face: Floats, left: float, right: float, low: float, high: float) -> Floats:
        spots = ((left, low), (right, low), (right, high), (left, high))
        return seen(np.array([((1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v) for u, v in spots]) @ face)

    width, waist, van = generator.uniform(0.34, 0.44), generator.uniform(0.36, 0.48), generator.random() < 0.3
    roof = waist + (generator.uniform(0.3, 0.6) if van else generator.uniform(0.2, 0.3))
    back, front = (-0.98, generator.uniform(0.6, 0.95)) if van else (-generator.uniform(0.55, 0.95), 0.5)
    canvas.polygon(seen(ring(-0.92, 0.92, 0.95 * width, 0.03)), dark)
    for face in walls(ring(-1, 1, width, 0.12), ring(-0.97, 0.95, width, waist)):
        canvas.polygon(seen(face), paint * generator.uniform(0.5, 1))
        if face[0, 0] == face[1, 0]:
            lamp = np.array([(230, 235, 235), (30, 30, 170)][int(face[0, 0] < 0)], float)
            for left, right_end, colour in ((0.04, 0.24, lamp), (0.76, 0.96, lamp), (0.3, 0.7, dark)):
                canvas.polygon(panel(face, left, right_end, 0.5, 0.85), colour)
        else:
            turn = np.linspace(0, 2 * math.pi, 12)
            for along in (-0.6, 0.62):
                tyre = np.column_stack([along + 0.16 * np.cos(turn), 0 * turn + face[0, 1], 0.16 + 0.16 * np.sin(turn)])
                canvas.polygon(seen(tyre), dark)
    canvas.polygon(seen(ring(-0.97, 0.95, width, waist)), paint)
    top = ring(back + (0.03 if van else 0.25), front - (0.15 if van else 0.35), 0.82 * width, roof)
    for face in walls(ring(back, front, 0.97 * width, waist), top):
        canvas.polygon(seen(face), paint * generator.uniform(0.6, 1))
        if not van or generator.random() < 0.6:
            canvas.polygon(panel(face, 0.06, 0.94, 0.35 if van else 0.08, 0.92), glass * generator.uniform(0.6, 1.4))
    canvas.polygon(seen(top), paint * generator.uniform(0.95, 1.2))
    picture, mask = canvas.finished(0.1)
    return picture, cv2.morphologyEx(mask, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (15, 15)))
