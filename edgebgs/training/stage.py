"""A sample in the making: one view at four moments, and its labels. Also the empty views it starts from."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from edgebgs.evaluation.scenes import FOREGROUND
from edgebgs.runtime.pixels import Array, Floats, Picture, Plane, Size
from edgebgs.training.labelled import target_and_weight
from edgebgs.training.material import Photo, Run

NOW, RECENT, EARLIER, BACKGROUND = MOMENTS = range(4)


@dataclass
class Stage:
    views: list[Picture]
    """BGR pictures, indexed by moment."""
    target: Plane
    """How far each pixel is foreground, from 0 to 255."""
    weight: Plane
    """0 where the loss must not look, else 255."""


def log_uniform(random: Random, low: float, high: float) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))


def over(picture: Picture, view: Picture) -> Picture:
    """Premultiplied BGRA over BGR."""
    clear = cv2.cvtColor(255 - cv2.extractChannel(picture, 3), cv2.COLOR_GRAY2BGR)
    return cv2.add(cv2.multiply(view, clear, scale=1 / 255), cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR))


def _framing(random: Random, source: Array, size: Size, scale: float, around: tuple[float, float] | None) -> Floats:
    """An affine map from `source` to a crop of `size`: scaled, perhaps mirrored, and inside the source."""
    scale = max(scale, size[0] / source.shape[1], size[1] / source.shape[0])
    corner = []
    for axis in (0, 1):
        room = source.shape[1 - axis] * scale - size[axis]
        wanted = around[axis] * scale - random.uniform(0.1, 0.9) * size[axis] if around else random.uniform(0, room)
        corner.append(min(max(wanted, 0), room))
    if random.random() < 0.5:
        return np.array([[-scale, 0, corner[0] + size[0] - 1], [0, scale, -corner[1]]])
    return np.array([[scale, 0, -corner[0]], [0, scale, -corner[1]]])


def _crop(image: Array, framing: Floats, size: Size, interpolation: int = cv2.INTER_LINEAR) -> Array:
    return cv2.warpAffine(image, framing, size, flags=interpolation, borderMode=cv2.BORDER_REFLECT)


def part_of(random: Random, stage: Stage, size: Size, scale: float, around: tuple[float, float] | None) -> Stage:
    """A new stage, cut from a larger one: anywhere, or such that it holds the point `around`."""
    framing = _framing(random, stage.target, size, scale, around)
    *views, target = (_crop(image, framing, size) for image in (*stage.views, stage.target))
    return Stage(views, target, _crop(stage.weight, framing, size, cv2.INTER_NEAREST))


def stage_photo(random: Random, photo: Photo, size: Size, plain_share: float, road: bool = False) -> Stage:
    framing = _framing(random, photo.image, size, log_uniform(random, 0.6, 1.6), None)
    view = _crop(photo.image, framing, size)
    if road or random.random() < plain_share:  # roads, walls, floors and skies are plainer than most photographs
        plain = np.empty_like(view)
        plain[:] = view[random.randrange(size[1]), random.randrange(size[0])]
        if road:
            plain[:] = random.uniform(60, 180) + np.array([random.gauss(0, 4) for _ in range(3)])
        texture = random.uniform(0, 0.4)
        # Below a horizon, the photograph may stay as it is.
        horizon = size[1] if road or random.random() < 0.7 else random.randrange(1, size[1])
        view[:horizon] = cv2.addWeighted(view, texture, plain, 1 - texture, 0)[:horizon]
    weight = 255 - _crop(photo.unsure, framing, size, cv2.INTER_NEAREST)
    return Stage([view.copy() for _ in MOMENTS], np.zeros_like(weight), weight)


def stage_video(random: Random, runs: list[Run], size: Size, far: bool = False) -> Stage:
    """With `far`, the whole scene is shrunk and mirrored to fill the stage, so that what moves in it is small."""
    run = random.choice(runs)
    index = random.choice(list(run.truths))
    truth = run.truths[index]
    rows, columns = np.nonzero(truth[::4, ::4] == FOREGROUND)
    around = None
    if len(rows) and random.random() < 0.7:
        pick = random.randrange(len(rows))
        around = (4.0 * columns[pick], 4.0 * rows[pick])
    framing = _framing(random, truth, size, log_uniform(random, 0.7, 1.6), around)
    shrinking = random.uniform(0.25, 0.5)

    def crop(image: Array, interpolation: int = cv2.INTER_LINEAR) -> Array:
        if not far:
            return _crop(image, framing, size, interpolation)
        if interpolation == cv2.INTER_LINEAR:
            image = cv2.blur(image, (3, 3))
        return _crop(image, framing * shrinking / framing[1, 1], size, interpolation)

    recent, earlier = random.randint(1, 6), random.randint(6, 40)
    direction = -1 if random.random() < 0.7 else 1
    if random.random() < 0.1:  # everything has stopped
        recent, earlier = random.randint(0, 1), random.randint(1, 2)
    steps = [min(max(index + direction * lag, 0), len(run.frames) - 1) for lag in (0, recent, earlier)]
    views = [crop(run.frames[step]) for step in steps]

    background = crop((run if random.random() < 0.6 else random.choice(runs)).background)
    draw = random.random()
    if draw < 0.1:  # the stream's first second
        background = views[EARLIER].copy()
    elif draw < 0.4:  # full of ghosts, or of their traces
        other = crop(random.choice((run if random.random() < 0.6 else random.choice(runs)).frames))
        share = min(1.0, random.uniform(0.2, 1.6))
        background = cv2.addWeighted(other, share, background, 1 - share, 0)

    return Stage([*views, background], *target_and_weight(crop(truth, cv2.INTER_NEAREST)))
