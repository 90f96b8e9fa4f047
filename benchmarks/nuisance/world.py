"""A yard, and the people and cars that cross it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np


def clouds(random, size, cell):
    """Soft noise with a deviation of about 1."""
    coarse = random.standard_normal((size[1] // cell + 2, size[0] // cell + 2), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def muted(random, low, high):
    return np.clip(random.uniform(low, high) + random.normal(0, 14, 3), 0, 255).tolist()


def draw_yard(random, size):
    width, height = size
    horizon = height // 3
    picture = np.full((height, width, 3), (225, 205, 185), np.uint8)
    for left in range(-20, width, 70):
        top = int(random.integers(0, horizon // 2))
        cv2.rectangle(picture, (left, top), (left + int(random.integers(45, 80)), horizon), muted(random, 70, 190), -1)
        for y in range(top + 6, horizon - 14, 20):
            for x in range(left + 5, left + 40, 14):
                cv2.rectangle(picture, (x, y), (x + 7, y + 11), muted(random, 30, 90), -1)
    picture[horizon:] = muted(random, 100, 160)
    lawn = np.array([(0, horizon), (width * random.uniform(0.3, 0.7), horizon), (0, height * random.uniform(0.6, 1))])
    cv2.fillPoly(picture, [lawn.astype(np.int32)], (60, 125, 85))
    for _ in range(7):
        x, y = int(random.integers(width)), int(random.integers(horizon, height))
        cv2.line(picture, (x, y), (x + int(random.integers(-70, 70)), y + 14), muted(random, 60, 220), 2, cv2.LINE_AA)
    texture = 1 + sum(clouds(random, size, cell) for cell in (2, 5, 16, 50)) * 0.035
    return np.clip(picture * texture[..., None], 0, 255).astype(np.uint8)


@dataclass
class Crossing:
    route: np.ndarray
    """Rows of a time, an x, the row of the ground, and a height, with straight lines between them."""
    colours: list
    car: bool
    door: tuple[int, int, int, int] | None = None
    """Left, top, right and bottom of the only opening through which it can be seen."""

    @property
    def start_s(self):
        return self.route[0, 0]

    @property
    def end_s(self):
        return self.route[-1, 0]

    @classmethod
    def plan(cls, random, size, start_s, smallest, way="across"):
        ground, car = random.uniform(0.42, 0.97), random.random() < 0.25 and way == "across"

        def at(time_s, x, ground):
            return time_s, x, ground * size[1], smallest + (ground - 0.42) * 150 * (0.6 if car else 1)

        tall = at(0, 0, ground)[3]
        reach = tall * (1.2 if car else 0.2)
        first, last = (-reach, size[0] + reach)[:: random.choice((-1, 1))]
        colours = [random.uniform(15, 240, 3).tolist(), muted(random, 20, 110), (110, 135, 185)]
        seconds, x, door = random.uniform(3, 5), random.uniform(0.2, 0.8) * size[0], None
        if way == "across":
            route = [at(0, first, ground), at(seconds, last, ground)]
        elif way == "stopping":
            route = [at(0, first, ground), at(2, x, ground), at(2 + seconds, x, ground), at(4 + seconds, last, ground)]
        elif way == "doorway":  # steps into view, stands, and steps back
            door = tuple(
                round(side) for side in (x - 0.3 * tall, ground * size[1] - 1.1 * tall, x + 0.3 * tall, size[1])
            )
            beside = x + 0.45 * tall
            route = [
                at(0, beside, ground),
                at(0.6, x, ground),
                at(seconds, x, ground),
                at(seconds + 0.6, beside, ground),
            ]
        else:  # along the line of sight, between the far end of the yard and the bottom of the picture
            grounds = 1 / np.linspace(1 / 0.2, 1 / 2.2, 30) + 0.22
            times = np.linspace(0, seconds + 3, 30)
            route = [at(t, x, row) for t, row in zip(times, grounds[:: 1 if way == "approaching" else -1], strict=True)]
        return cls(np.add(route, (start_s, 0, 0, 0)), colours, car, door)

    def place(self, time_s):
        return [np.interp(time_s, self.route[:, 0], column) for column in self.route.T[1:]]

    def shapes(self, time_s):
        """Polygons and their colours, as (x, height above the ground)."""
        x, _, tall = self.place(time_s)
        top, bottom, skin = self.colours
        if self.car:
            parts = [
                (
                    [
                        (-1.2, 0.15),
                        (-1.15, 0.55),
                        (-0.7, 0.62),
                        (-0.45, 1),
                        (0.45, 1),
                        (0.8, 0.6),
                        (1.2, 0.5),
                        (1.2, 0.15),
                    ],
                    top,
                ),
                ([(-0.58, 0.63), (-0.4, 0.92), (0.4, 0.92), (0.65, 0.63)], (60, 50, 45)),
                *((_disc(axle, 0.2, 0.2), (22, 22, 22)) for axle in (-0.72, 0.72)),
            ]
        else:
            step = 0.16 * math.sin(11 * (time_s - self.start_s)) * (self.place(time_s) != self.place(time_s - 0.01))
            parts = [
                *(
                    ([(-0.08, 0.52), (0.08, 0.52), (foot + 0.05, 0), (foot - 0.05, 0)], bottom)
                    for foot in (step, -step)
                ),
                ([(-0.1, 0.48), (-0.13, 0.8), (0, 0.86), (0.13, 0.8), (0.1, 0.48)], top),
                ([(-0.04, 0.8), (0.04, 0.8), (step + 0.03, 0.45), (step - 0.03, 0.45)], [0.7 * part for part in top]),
                (_disc(0, 0.92, 0.075), skin),
            ]
        return [(np.array(corners) * tall + (x, 0), colour) for corners, colour in parts]

    def draw(self, picture, time_s, shadow, reflection):
        """Return whether any of it is in the picture."""
        shapes, ground, scene = self.shapes(time_s), self.place(time_s)[1], picture.copy() if self.door else None
        for (lean, drop), share, dark in (((1.5, 0.3), shadow, True), ((0, 1), reflection, False)):
            if share:
                cast = picture.copy()
                for corners, colour in shapes:
                    _fill(cast, corners @ [(1, 0), (lean, drop)] + (0, ground), (12, 4, 0) if dark else colour)
                cv2.addWeighted(cast, share, picture, 1 - share, 0, picture)
        for corners, colour in shapes:
            _fill(picture, corners * (1, -1) + (0, ground), colour)
        left, top, right, bottom = self.door or (0, 0, *picture.shape[1::-1])
        if self.door:
            scene[top:bottom, left:right] = picture[top:bottom, left:right]
            picture[:] = scene
        across, up = np.concatenate([corners for corners, _ in shapes]).T
        return across.max() > left and across.min() < right and ground - up.max() < bottom


def _disc(x, y, radius):
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in np.linspace(0, 6, 11)]


def _fill(picture, corners, colour):
    cv2.fillPoly(picture, [(16 * corners).astype(np.int32)], colour, cv2.LINE_AA, 4)
