"""Things that move and stay where they are: foliage, water, surf, near branches, webs and tarps."""

import math
from functools import reduce
from random import Random

import cv2
import numpy as np

from edgebgs.runtime.pixels import Floats, Picture, Plane, Size, size_of
from edgebgs.training.fields import bent, smooth_field
from edgebgs.training.material import Cutout
from edgebgs.training.sprites import Window
from edgebgs.training.stage import BACKGROUND, EARLIER, MOMENTS, NOW, RECENT, Stage, log_uniform, over


def add_wind(random: Random, stage: Stage) -> None:
    """Sway a part of the view, as leaves and water do. The background holds their average."""
    size = size_of(stage.target)
    part = np.clip(smooth_field(random, size, 4) * 2 + random.uniform(-1, 1), 0, 1)
    reach, cells = cv2.merge([part, part]) * log_uniform(random, 0.7, 7), random.choice((6, 12, 24, 40))
    glitter = part * log_uniform(random, 5, 45) if random.random() < 0.3 else None
    ripples = (random.choice((8, 16, 40)), random.choice((30, 50, 80)))
    still = stage.views[BACKGROUND]
    for moment in MOMENTS:
        view = bent(stage.views[moment], smooth_field(random, size, cells, 2) * reach, cv2.BORDER_REFLECT)
        if glitter is not None:
            light = cv2.convertScaleAbs(smooth_field(random, size, ripples) * glitter + 128)
            view = cv2.addWeighted(view, 1, cv2.cvtColor(light, cv2.COLOR_GRAY2BGR), 1, -128)
        stage.views[moment] = view
    if random.random() < 0.7:
        stage.views[BACKGROUND] = cv2.addWeighted(still, 0.5, stage.views[BACKGROUND], 0.5, 0)


def add_rustle(random: Random, stage: Stage) -> None:
    """In a still view, a few tufts and twigs lean a little, and some stay so. The background may hold their average."""
    for _ in range(random.randint(1, 5)):
        side = round(log_uniform(random, 12, 64))
        places = [_window(random, size_of(stage.target), side) for _ in range(random.choice((1, 4, 8)))]
        window = max(places, key=lambda place: cv2.norm(cv2.Laplacian(stage.views[NOW][place[0]], cv2.CV_16S)))
        _rustle(random, stage, *window, side)


def _window(random: Random, size: Size, side: int) -> tuple[Window, Window]:
    """A square that may reach over the edge: its part of the stage, and its part of itself."""
    left, top = (random.randrange(-side // 2, extent - side // 2 - 1) for extent in size)
    x, y, right, bottom = max(left, 0), max(top, 0), min(left + side, size[0]), min(top + side, size[1])
    return np.s_[y:bottom, x:right], np.s_[y - top : bottom - top, x - left : right - left]


def _rustle(random: Random, stage: Stage, window: Window, part: Window, side: int) -> None:
    bump = cv2.createHanningWindow((side, side), cv2.CV_32F)[..., None]
    reach, cells, pace = log_uniform(random, 0.5, 3.5), random.choice((2, 3, 4, 7)), random.choice((0.1, 1, 1, 1))
    if random.random() < 0.4:  # blades or leaves, where the view has none
        grain = smooth_field(
            random, (side, side), (side // random.choice((2, 3, 5)), side // random.choice((3, 5, 10)) + 1)
        )
        tuft = cv2.merge([(grain * bump[..., 0] * log_uniform(random, 8, 60))[part]] * 3)
        for view in stage.views:
            view[window] = cv2.add(view[window], tuft, dtype=cv2.CV_8U)

    def leaning(moment: int, share: float) -> Picture:
        flow = smooth_field(random, (side, side), cells, 2) * bump * (reach * share)
        return bent(stage.views[moment][window], flow[part])

    shapes = [leaning(BACKGROUND, 1) for _ in range(random.choice((1, 2, 4)))]
    stage.views[BACKGROUND][window] = np.mean(shapes, axis=0).round()
    for moment, share in ((RECENT, random.uniform(0.2, 0.8) * pace), (EARLIER, pace)):
        stage.views[moment][window] = leaning(moment, share)


def add_surf(random: Random, stage: Stage) -> None:
    """Lines of foam and swell that roll over a part of the view, and change as they go. Upright, a curtain's folds."""
    upright = random.random() < 0.25
    width, height = size = stage.target.shape if upright else size_of(stage.target)
    sheet = (width, 2 * height)
    across, down = random.choice((2, 3, 5)), random.choice((5, 9, 16))

    def draw_sea() -> Floats:
        fine = smooth_field(random, sheet, (5 * across, 6 * down)) + smooth_field(random, sheet, (40, 130))
        return smooth_field(random, sheet, (across, down)) + roughness * fine

    roughness, level, edge = random.uniform(0.1, 0.4), random.uniform(-0.2, 1), log_uniform(random, 0.7, 4)
    part = np.clip(smooth_field(random, size, (2, 3)) * 3 + random.uniform(0, 3), 0, 1) * log_uniform(random, 20, 110)
    sea, later_sea, speed = draw_sea(), draw_sea(), random.uniform(-0.24, 0.24) * height
    trough = random.uniform(0, 0.4)
    for moment, ago_s in zip(MOMENTS, (0, 0.15, 1, 2), strict=True):
        top, change = int(height / 2 + speed * ago_s), min(1, 0.15 * bool(ago_s) + 0.4 * ago_s)
        waves = cv2.addWeighted(sea[top : top + height], 1 - change, later_sea[top : top + height], change, -level)
        foam = np.clip(waves * edge, -trough, 1) * part * (random.uniform(0.3, 1) if moment == BACKGROUND else 1)
        light = cv2.cvtColor(cv2.convertScaleAbs(foam.T if upright else foam, beta=128), cv2.COLOR_GRAY2BGR)
        stage.views[moment] = cv2.addWeighted(stage.views[moment], 1, light, 1, -128)


def add_branches(random: Random, stage: Stage, branches: list[Cutout]) -> None:
    """Near branches, in front of everything."""
    layer = _layer(random, stage, random.choice(branches), log_uniform(random, 70, 340))
    if random.random() < 0.5:
        layer = cv2.max(layer, _layer(random, stage, random.choice(branches), log_uniform(random, 70, 340)))
    covered = _flap(random, stage, layer, log_uniform(random, 1, 16), shading=random.uniform(0, 0.1))
    stage.weight[(covered > 127) & (stage.target > 0)] = 0


def add_trees(random: Random, stage: Stage, crowns: list[Cutout]) -> None:
    """Crowns in a gale. Whatever is put on the stage later passes in front of them."""
    extent = log_uniform(random, 50, 420)
    layers = (_layer(random, stage, random.choice(crowns), extent) for _ in range(random.randint(1, 3)))
    reach = min(extent * log_uniform(random, 0.008, 0.07), 20)
    covered = _flap(random, stage, reduce(cv2.max, layers), reach, shading=random.uniform(0, 0.2))
    stage.target = cv2.subtract(stage.target, covered)


def add_web(random: Random, stage: Stage) -> None:
    """Bright threads before the lens, out of focus."""
    threads, thickness = np.zeros_like(stage.target), random.choice((1, 1, 2, 3, 5))
    for _ in range(random.randint(1, 7)):
        middle = np.multiply(size_of(threads), (random.random(), random.random()))
        reach = np.array([random.gauss(0, 120), random.gauss(0, 120)])
        ends = (np.rint(end).astype(int).tolist() for end in (middle - reach, middle + reach))
        cv2.line(threads, next(ends), next(ends), (random.uniform(90, 255),), thickness, cv2.LINE_AA)
    threads = cv2.blur(threads, (thickness | 1, thickness | 1))
    _flap(random, stage, cv2.merge([threads] * 4), log_uniform(random, 1, 14), shading=0)


def add_cloth(random: Random, stage: Stage, cloths: list[Cutout]) -> None:
    """A tarp, flag or curtain, whose folds catch the light anew as it billows."""
    layer = _layer(random, stage, random.choice(cloths), log_uniform(random, 50, 360))
    reach = log_uniform(random, 0.012, 0.14) * math.sqrt(cv2.countNonZero(cv2.extractChannel(layer, 3)))
    covered = _flap(random, stage, layer, reach, shading=random.uniform(0.05, 0.4))
    stage.target = cv2.subtract(stage.target, covered)


def _layer(random: Random, stage: Stage, cutout: Cutout, extent: float) -> Picture:
    """The cut-out, turned and placed anywhere on a clear sheet of the stage's size."""
    sprite, size = cutout.at_least(extent), size_of(stage.target)
    middle = np.divide(size_of(sprite), 2)
    angle = random.uniform(0, 360) if random.random() < 0.7 else random.choice((0, 90, 180, 270))
    placing = cv2.getRotationMatrix2D(middle.tolist(), angle, extent / max(sprite.shape))
    placing[:, 2] += np.multiply(size, (random.random(), random.random())) - middle
    return cv2.warpAffine(sprite, placing, size)


def _flap(random: Random, stage: Stage, layer: Picture, reach: float, shading: float) -> Plane:
    """Show `layer` bent differently at each moment. Return what it covers now."""
    size, cells, blur = size_of(layer), random.choice((2, 3, 5, 8)), random.choice((1, 1, 3, 5))

    def draw_state() -> Floats:
        """Flow in x and y, and a change of light."""
        light = smooth_field(random, size, (random.randint(2, 16), random.randint(2, 16))) * shading
        return cv2.merge([smooth_field(random, size, cells, 2) * (0.7 * reach), light])

    def pose(state: Floats) -> Picture:
        light = cv2.convertScaleAbs(state[..., 2] * 70 + 100)
        lit = cv2.merge([light, light, light, np.full_like(light, 100)])
        return cv2.multiply(bent(layer, state[..., :2]), lit, scale=0.01)

    state = draw_state()
    lull = 0.1 if random.random() < 0.15 else 1.0  # it has come to rest in a new shape
    recent, earlier = (state + (draw_state() - state) * share * lull for share in (random.uniform(0.15, 0.9), 1))
    share = random.choice((0, 0.3, 0.5, 1))  # the background is one shape, or an average with the shape at rest
    background = cv2.addWeighted(pose(draw_state()), 1 - share, layer, share, 0)
    now, *past = (cv2.blur(pose(each), (blur, blur)) for each in (state, recent, earlier))
    stage.views = list(map(over, (now, *past, background), stage.views))
    return cv2.extractChannel(now, 3)
