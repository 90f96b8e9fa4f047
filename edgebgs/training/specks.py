"""Small, thin, faint and slow things: people, animals and vehicles when far off, in haze or in thermal video."""

import math
from random import Random

import cv2
import numpy as np

from edgebgs.runtime.pixels import Floats, Picture, size_of
from edgebgs.training.material import Cutout
from edgebgs.training.sprites import Pose, paste
from edgebgs.training.stage import BACKGROUND, EARLIER, MOMENTS, NOW, RECENT, Stage, log_uniform

_KINDS = {"blob": 0.36, "crawler": 0.14, "person": 0.2, "vehicle": 0.18, "mover": 0.12}
_EXTENTS = {"blob": (2.2, 16), "crawler": (14, 60), "person": (7, 44), "vehicle": (5, 30), "mover": (7, 44)}
_ROLES = {
    "moving": 0.27,
    "smeared": 0.14,  # it was missed for a while, so the background holds its trail
    "leaving": 0.22,  # it was there in the first frame
    "stopped": 0.08,
    "ghost": 0.17,
    "scenery": 0.12,  # it may brighten or dim, but stays where it is
}
_FINENESS = 2
"""Sprites are made at this many times their size, so that they can move by less than a pixel."""


def add_specks(
    random: Random, stage: Stage, cutouts: dict[str, list[Cutout]], count: int, faintest: float, weather: bool = False
) -> None:
    """Under `faintest` grey levels, a speck would pass for noise. In `weather`, a tiny or fast one would for a drop."""
    softness = log_uniform(random, 0.3, 1.2)
    size = size_of(stage.target)
    place = np.multiply(size, (random.random(), random.random()))
    for _ in range(count):
        kind = random.choices(list(_KINDS), list(_KINDS.values()))[0]
        extent = max(log_uniform(random, *_EXTENTS[kind]), 13 * weather)
        spread = random.choice((extent, 1000, 1000))  # some come in groups
        place = (place + np.array([random.gauss(0, spread), random.gauss(0, spread)])) % size
        least = faintest * (2 if kind == "crawler" else max(1, 6 / extent))
        contrast = log_uniform(random, least, max(least, random.choice((120, 240, min(150, 4 * least)))))
        x, y = place.astype(int)
        behind = np.array(cv2.mean(stage.views[NOW][max(0, y - 3) : y + 4, max(0, x - 3) : x + 4])[:3])
        if random.random() < 0.12:  # a lamp, or a white thing in the sun
            contrast = max(contrast, 254 - behind.mean())
        role = random.choices(list(_ROLES), list(_ROLES.values()))[0]
        two_toned = role == "moving" and random.random() < 0.4  # if it stayed in place, it would pass for a tuft
        sprite = _shrunk(random.choice(cutouts[kind]), extent, softness)
        sprite, opacity = _toned(random, sprite, behind, contrast, two_toned)
        slowest = max(0.3, 2.5 * least / contrast)
        speed = log_uniform(random, slowest, 30 if weather else random.choice((30, 160)))
        if role == "moving" and not weather and random.random() < 0.25:
            speed = random.uniform(20, 160)
        elif two_toned:
            speed = max(speed, extent)
        elif role == "stopped" and contrast < 3 * least:  # too like a ghost's last trace, or a compression fault
            role = "moving"
        feet = place + np.array([0, len(sprite) / _FINENESS / 2])
        for pose in _draw_poses(random, role, feet, speed, opacity):
            pasted = paste(stage.views[pose.moment], sprite, pose)
            if pasted and pose.moment == NOW and role != "scenery":
                box, alpha = pasted
                # Much of a speck is its blurred rim, which counts as part of it.
                stage.target[box] = cv2.max(stage.target[box], cv2.convertScaleAbs(alpha, alpha=2.6 / opacity))


def _shrunk(cutout: Cutout, extent: float, softness: float) -> Picture:
    sprite = cutout.at_least(_FINENESS * extent)
    scale = _FINENESS * extent / (max(sprite.shape[:2]) - 2)
    size = [max(2, round(side * scale)) for side in size_of(sprite)]
    sprite = cv2.copyMakeBorder(cv2.resize(sprite, size, interpolation=cv2.INTER_AREA), *[5] * 4, cv2.BORDER_CONSTANT)
    return cv2.GaussianBlur(sprite, (9, 9), _FINENESS * min(softness, extent / 5))


def _toned(random: Random, sprite: Picture, behind: Floats, contrast: float, two_toned: bool) -> tuple[Picture, float]:
    """The sprite and its opacity, such that it is about `contrast` lighter or darker than what is behind it."""
    sign = random.choice((-1, 1))
    if not 0 < behind.mean() + sign * contrast < 255:
        sign = 1 if behind.mean() < 128 else -1
    opacity = 1 if random.random() < 0.6 else min(1, max(0.3, contrast / 60))
    *colour, cover = cv2.mean(sprite)
    detail = min(1, random.uniform(0, 1.5) * contrast / 50 / opacity)
    tint = np.array([random.gauss(1, 0.15) for _ in range(3)])
    colours = np.diag([detail, detail, detail, 1.0])
    colours[:3, 3] = (behind + sign * contrast * tint / opacity) / 255 - detail * np.array(colour) / max(cover, 1e-3)
    toned = cv2.transform(sprite, colours)
    if two_toned:  # a light roof over dark wheels: on the whole it may match what is behind it
        colours[:3, 3] -= random.uniform(1, 2) * sign * contrast * tint / opacity / 255
        rows, columns = np.indices(sprite.shape[:2]) - np.divide(sprite.shape[:2], 2)[:, None, None]
        side = rows * random.gauss(0, 1) + columns * random.gauss(0, 0.6) > 0
        cv2.copyTo(cv2.transform(sprite, colours), side.view(np.uint8), toned)
    return toned, opacity


def _draw_poses(random: Random, role: str, feet: Floats, speed: float, opacity: float) -> list[Pose]:
    angle = random.uniform(0, 2 * math.pi)
    velocity = speed * np.array([math.cos(angle), math.sin(angle) * random.choice((0.2, 1))])
    velocity *= speed / np.linalg.norm(velocity)
    shape = np.diag([random.choice((-1, 1)), 1]) / _FINENESS

    def pose(moment: int, ago_s: float, share: float = 1) -> Pose:
        return Pose(moment, feet - velocity * ago_s, shape, opacity * share)

    if role == "scenery":
        dimmest = random.choice((1, 0.6))
        return [pose(moment, 0, random.uniform(dimmest, 1)) for moment in MOMENTS]
    if role == "ghost":
        lingering = [pose(EARLIER, 0)] if random.random() < 0.25 else []
        return [pose(BACKGROUND, 0, min(1, random.uniform(0.15, 2))), *lingering]
    if role == "stopped":
        return [pose(NOW, 0), pose(RECENT, 0), pose(EARLIER, random.choice((0, 0, 0.5)))]
    recent_s, earlier_s = random.uniform(0.1, 0.22), random.uniform(1, 1.2)
    if role == "moving":
        return [pose(NOW, 0), pose(RECENT, recent_s), pose(EARLIER, earlier_s)]
    age_s = log_uniform(random, max(0.12, min(1, 1.5 / speed)), 5)
    if role == "leaving":
        baked = [pose(BACKGROUND, age_s, min(1, random.uniform(0.4, 2)))]
    else:
        baked = [pose(BACKGROUND, age_s * step / 4, random.uniform(0.2, 0.45)) for step in (1, 2, 3, 4)]
    return [pose(NOW, 0), pose(RECENT, min(recent_s, age_s)), pose(EARLIER, min(earlier_s, age_s)), *baked]
