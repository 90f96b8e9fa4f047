"""Pasting cut-outs onto a stage: moving, stopped, ghosts and scenery, with their shadows and reflections."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from edgebgs.runtime.pixels import Floats, Picture, size_of
from edgebgs.training.material import Cutout
from edgebgs.training.sprites import Pose, paste, place
from edgebgs.training.stage import BACKGROUND, EARLIER, MOMENTS, NOW, RECENT, Stage, log_uniform

_KINDS = {"person": 0.35, "mover": 0.26, "vehicle": 0.17, "thing": 0.14, "box": 0.08}
_ROAD_KINDS = {"person": 0.15, "mover": 0.1, "vehicle": 0.7, "box": 0.05}
_ROLES = {
    "moving": 0.35,
    "sudden": 0.03,  # in a time-lapse, it is in one picture only
    "stopped": 0.13,
    "ghost": 0.16,
    "leaving": 0.12,  # it is in the background, and has moved since
    "idle": 0.04,  # it is in the background, and barely stirs
    "fading": 0.04,  # it has stopped, and is partly absorbed
    "scenery": 0.08,  # pasted edges alone must mean nothing
    "unseen": 0.06,  # only its shadow is in view
}


@dataclass(frozen=True)
class _Light:
    """How everything on one stage casts its shadow."""

    projection: Floats
    offset: tuple[float, float]
    darkness: tuple[float, ...]
    softness: float


def add_actors(random: Random, stage: Stage, cutouts: dict[str, list[Cutout]], count: int, road: bool = False) -> None:
    shares = _ROAD_KINDS if road and cutouts.get("vehicle") else _KINDS
    kinds = [kind for kind in shares if cutouts.get(kind)]
    lights = [_draw_light(random, sun=road) for _ in range(1 if road else random.choice((0, 1, 1, 1, 1, 2)))]
    gloss = random.uniform(0.08, 0.45) if random.random() < 0.22 else 0.0
    usual_size = log_uniform(random, 30 if road else 14, 280)
    cast = []
    for _ in range(count if usual_size < 110 else min(count, 2)):
        kind = random.choices(kinds, [shares[kind] for kind in kinds])[0]
        role = random.choices(list(_ROLES), list(_ROLES.values()))[0]
        if role == "scenery" and kind in ("person", "mover"):
            kind = kinds[-1] if "thing" not in kinds else "thing"
        elif role == "idle" and kind not in ("person", "mover"):
            role = "scenery"
        extent = usual_size * log_uniform(random, 0.6, 1.5) * (1 if kind in ("person", "mover") else 0.75)
        sprite = random.choice(cutouts[kind]).at_least(extent)
        poses = _draw_poses(random, role, sprite, extent, stage)
        x, y = np.clip(poses[0].feet - (0, 0.3 * extent), 4, np.subtract(size_of(stage.target), 4)).astype(int)
        behind = np.array(cv2.mean(stage.views[NOW][y - 4 : y + 4, x - 4 : x + 4])[:3])
        cast.append((role, _dress(random, sprite, behind, kind == "vehicle"), poses))

    for role, sprite, poses in cast:
        for pose in poses:
            for light in lights:
                _cast_shadow(stage.views[pose.moment], sprite, pose, light)
            if gloss and role != "unseen":
                mirrored = Pose(pose.moment, pose.feet, np.diag([1, -1]) @ pose.shape, gloss * pose.opacity)
                paste(stage.views[pose.moment], sprite, mirrored, blur=5)
    for role, sprite, poses in cast:
        blur = random.choice((0, 0, 0, 3))
        for pose in poses if role != "unseen" else ():
            stale = role == "scenery" and pose.moment == BACKGROUND and random.random() < 0.6
            gain = log_uniform(random, 0.65, 1.5) if stale else 1
            relit = cv2.transform(sprite, np.diag([gain, gain, gain, 1])) if stale else sprite
            pasted = paste(stage.views[pose.moment], relit, pose, blur)
            if pasted and pose.moment == NOW:
                box, alpha = pasted
                combine = cv2.subtract if role == "scenery" else cv2.add
                stage.target[box] = combine(stage.target[box], alpha)
                stage.weight[box][alpha > 127] = 255


def _draw_light(random: Random, sun: bool) -> _Light:
    depth = random.uniform(0.45 if sun else 0.1, 0.8)
    blue = random.uniform(0.85, 1.05)
    darkness = (depth * blue, depth, depth * (2 - blue) ** 0.5)
    draw = random.random()
    if sun or draw < 0.5:  # on the ground, from the feet
        angle, length = random.uniform(0, 2 * math.pi), log_uniform(random, 0.5, 3.2)
        along = np.array([math.cos(angle), 0.45 * math.sin(angle)]) * length
        across = np.array([abs(math.sin(angle)) * 0.6 + 0.4, random.choice((-1, 1)) * random.uniform(0.2, 0.8)])
        return _Light(
            np.column_stack([across, -along]), (0, random.uniform(-0.2, 0)), darkness, log_uniform(random, 0.01, 0.12)
        )
    if draw < 0.8:  # on a wall behind
        offset = (random.uniform(-0.4, 0.4), random.uniform(-0.1, 0.25))
        faint = tuple(0.7 * value for value in darkness)
        return _Light(np.eye(2) * random.uniform(0.9, 1.2), offset, faint, log_uniform(random, 0.03, 0.3))
    pool = np.diag([random.uniform(1, 1.7), random.uniform(0.15, 0.45)])
    return _Light(pool, (random.uniform(-0.1, 0.1), random.uniform(0, 0.15)), darkness, log_uniform(random, 0.05, 0.25))


def _dress(random: Random, sprite: Picture, behind: Floats, vehicle: bool) -> Picture:
    """Recolour a sprite: as a whole, or its upper and lower parts each in their own way."""
    if random.random() < 0.1:
        return _silhouette(random, sprite, behind)
    dressed = _recoloured(random, sprite, behind)
    height = len(sprite)
    if vehicle and random.random() < 0.6:  # the dark between its wheels belongs to it, and not to its shadow
        below = dressed[int(height * random.uniform(0.65, 0.88)) : -2]
        solid = np.maximum.accumulate(below[..., 3])
        gap = (solid - below[..., 3])[..., None] * np.append(behind * random.uniform(0.1, 0.3) / 255, 1)
        below[:] = below * np.array([*[random.uniform(0.15, 0.6)] * 3, 1]) + gap
    elif random.random() < 0.35:
        top = int(height * random.uniform(0.3, 0.65))
        dressed[top:] = _recoloured(random, sprite[top:], behind)
    return dressed


def _silhouette(random: Random, sprite: Picture, behind: Floats) -> Picture:
    """Nearly one tone, as a warm body is in thermal video, or a lorry's roof. Only its outline tells it from light."""
    lighter = behind.mean() < 70 or (behind.mean() < 200 and random.random() < 0.7)
    tone = behind + (1 if lighter else -1) * random.uniform(25, 130)
    *colour, cover = cv2.mean(sprite)
    colours = np.diag([*[random.uniform(0, 0.3)] * 3, 1.0])
    colours[:3, 3] = tone / 255 - colours[0, 0] * np.array(colour) / max(cover, 1e-3)
    return cv2.GaussianBlur(cv2.transform(sprite, colours), (5, 5), random.uniform(0.3, 1.5))


def _recoloured(random: Random, sprite: Picture, behind: Floats) -> Picture:
    colours = np.eye(4, dtype=np.float32)
    if random.random() < 0.2:
        colours[:3] = colours[random.sample(range(3), 3)]
    if random.random() < 0.35:
        grey = random.random()
        colours[:3, :3] = (1 - grey) * colours[:3, :3] + grey / 3
    colours[:3] *= log_uniform(random, 0.45, 1.35)
    solid = sprite[::3, ::3][sprite[::3, ::3, 3] == 255]
    if len(solid) and random.random() < 0.35:  # camouflage: one of its colours becomes the scene's
        colours[:3] *= random.uniform(0.4, 1)
        wanted = behind * random.gauss(0.95, 0.13) + [random.gauss(0, 4) for _ in range(3)]
        colours[:3, 3] = (wanted - colours[:3] @ solid[random.randrange(len(solid))]) / 255
    return cv2.transform(sprite, colours)


def _draw_poses(random: Random, role: str, sprite: Picture, extent: float, stage: Stage) -> list[Pose]:
    width, height = size_of(stage.target)
    scale = extent / max(sprite.shape)
    turn = random.gauss(0, 0.08)
    shape = np.array([[random.choice((-1, 1)) * random.uniform(0.8, 1.15), turn], [-turn, 1]]) * scale
    feet = np.array([random.uniform(0, width), random.uniform(0, height) + 0.5 * scale * sprite.shape[0]])
    angle = random.uniform(0, 2 * math.pi)
    velocity = np.array([math.cos(angle), 0.7 * math.sin(angle)]) * extent * log_uniform(random, 0.05, 4)

    def pose(moment: int, travel: float, stir: float, opacity: float = 1.0) -> Pose:
        """Where it was `travel` seconds ago, bent by about `stir` of its size."""
        bend = np.eye(2) + np.array([[random.gauss(0, stir) for _ in range(2)] for _ in range(2)]) * [
            [1, 1],
            [0.5, 0.3],
        ]
        return Pose(moment, feet - velocity * travel, bend @ shape, opacity)

    now = Pose(NOW, feet, shape)
    if role == "scenery":
        return [pose(moment, 0, 0) for moment in MOMENTS]
    if role == "sudden":
        return [now]
    if role == "ghost":
        lingering = [pose(EARLIER, 0, 0.02)] if random.random() < 0.25 else []
        trail = [pose(BACKGROUND, random.uniform(0, 0.2), 0.03, 0.4)] if random.random() < 0.25 else []
        return [pose(BACKGROUND, 0, 0, min(1, random.uniform(0.2, 2))), *trail, *lingering]
    if role == "idle":
        stir = log_uniform(random, 0.012, 0.06)
        return [now, pose(RECENT, 0, stir / 4), pose(EARLIER, 0, stir), pose(BACKGROUND, 0.01, stir * 1.5)]
    if role in ("stopped", "fading"):
        stir = random.choice((0, log_uniform(random, 0.003, 0.03)))
        poses = [now, pose(RECENT, 0, stir / 3), pose(EARLIER, random.choice((0, 0, 0.4)), stir)]
        return [*poses, pose(BACKGROUND, 0, stir, random.uniform(0.15, 0.75))] if role == "fading" else poses
    if role == "leaving":
        velocity *= log_uniform(random, 0.04, 0.8) * extent / np.linalg.norm(velocity)
        start = pose(BACKGROUND, 1, 0.04, min(1, random.uniform(0.4, 2.5)))
        earlier = (
            Pose(EARLIER, start.feet, start.shape) if random.random() < 0.5 else pose(EARLIER, random.random(), 0.03)
        )
        return [now, pose(RECENT, random.uniform(0, 0.3), 0.01), earlier, start]
    return [now, pose(RECENT, random.uniform(0.04, 0.22), 0.02), pose(EARLIER, random.uniform(0.3, 1.1), 0.05)]


def _cast_shadow(view: Picture, sprite: Picture, pose: Pose, light: _Light) -> None:
    height = sprite.shape[0] * pose.shape[1, 1]
    blur = int(light.softness * height) | 1
    feet = pose.feet + np.multiply(light.offset, height)
    placed = place(view, cv2.extractChannel(sprite, 3), feet, light.projection @ pose.shape, blur)
    if placed is not None:
        box, shade = placed
        shade = cv2.blur(shade, (blur, blur))
        dimming = cv2.merge([cv2.convertScaleAbs(shade, alpha=depth * pose.opacity) for depth in light.darkness])
        view[box] = cv2.multiply(view[box], cv2.bitwise_not(dimming), scale=1 / 255)
