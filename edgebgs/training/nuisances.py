"""What changes a picture without being foreground: weather, light, shake and clocks."""

from random import Random

import cv2
import numpy as np

from edgebgs.runtime.pixels import Picture, above, cell_means, cells_to_pixels, cropped, grown, region_of, size_of
from edgebgs.training.fields import smooth_field
from edgebgs.training.material import Cutout
from edgebgs.training.sprites import Pose, paste
from edgebgs.training.stage import BACKGROUND, EARLIER, MOMENTS, NOW, RECENT, Stage, log_uniform, over

_FONTS = (cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_PLAIN, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_COMPLEX)
_LEVELS = np.arange(256, dtype=np.float32) / 255


def add_patchy_light(random: Random, stage: Stage) -> None:
    """Clouds, lamps, headlights and opened doors: light that differs across the view."""
    size, cells = size_of(stage.target), random.choice((2, 3, 4, 7))
    field, strength = smooth_field(random, size, cells), log_uniform(random, 0.05, 0.5)
    edge, level = (log_uniform(random, 2, 16), random.uniform(-0.8, 0.8)) if random.random() < 0.45 else (0, 0)
    drifting = random.random() < 0.35
    for moment in (NOW, RECENT, EARLIER) if drifting else _one_side_of_a_change(random):
        if drifting:
            field = field + smooth_field(random, size, cells) * (0.5 if moment == EARLIER else 0.1)
        light = np.clip((field - level) * edge, -1, 1) + np.float32(np.sign(level)) if edge else field
        gain = cv2.convertScaleAbs(cv2.exp(light * strength), alpha=80)
        stage.views[moment] = cv2.multiply(stage.views[moment], cv2.cvtColor(gain, cv2.COLOR_GRAY2BGR), scale=1 / 80)


def add_stale_patches(random: Random, stage: Stage) -> None:
    """Where the mask was wrongly on, the background stopped learning. The network must let such places go."""
    view = stage.views[BACKGROUND]
    size = size_of(view)
    if random.random() < 0.5:
        patches = (smooth_field(random, size, random.choice((5, 9, 14))) > 0.6).view(np.uint8)
    else:  # along the outlines of whatever is there
        tone = random.uniform(0, 200)
        patches = cv2.inRange(cv2.blur(view, (5, 5)), np.full(3, tone - 40), np.full(3, tone + 40))
    shift = np.array([[1, 0, random.gauss(0, 0.4)], [0, 1, random.gauss(0, 0.4)]])
    stale = cv2.warpAffine(view, shift, size, borderMode=cv2.BORDER_REFLECT)
    cv2.copyTo(cv2.convertScaleAbs(stale, alpha=log_uniform(random, 0.7, 1.45)), patches, view)


def add_remnant(random: Random, stage: Stage, cutouts: dict[str, list[Cutout]]) -> None:
    """Someone stood here in the first frame. Where the scenery behind them looked new, the background kept a scrap.

    The scrap's blocky seam is what tells such scenery from something that has been put down.
    """
    size, extent = size_of(stage.target), log_uniform(random, 14, 90)
    feet, shape = np.multiply(size, (random.random(), random.uniform(0.2, 1.1))), np.zeros_like(stage.target)
    if random.random() < 0.6:
        sprite = random.choice(cutouts["thing" if cutouts.get("thing") and random.random() < 0.5 else "box"])
        picture = sprite.at_least(extent)
        for moment in MOMENTS:
            pose = Pose(moment, feet, np.eye(2) * extent / max(picture.shape))
            if pasted := paste(stage.views[moment], picture, pose):
                shape[pasted[0]] = pasted[1]
        stage.target = cv2.subtract(stage.target, shape)
        shape[: max(0, round(feet[1] - extent * random.uniform(0.5, 1.5)))] = 0
    else:
        window = region_of((random.random(), random.random(), extent / size[0], extent / size[1]), size)
        tone = np.array(cv2.mean(stage.views[NOW][window])[:3]) + random.choice((-40, 0, 40))
        shape[window] = cv2.inRange(cv2.blur(stage.views[NOW][window], (3, 3)), tone - 35, tone + 35)
    scrap = np.roll(cells_to_pixels(grown(above(cell_means(shape), 60))), (random.randrange(4),) * 2, (0, 1))
    someone = random.choice(cutouts["person"]).levels[0]
    cloth = cv2.resize(cropped(someone, (0.3, 0.25, 0.4, 0.4))[..., :3], (random.randint(40, 120),) * 2)
    cloth = cv2.copyMakeBorder(cloth, 0, size[1], 0, size[0], cv2.BORDER_REFLECT)[: size[1], : size[0]]
    share = random.uniform(0.6, 1)
    cv2.copyTo(cv2.addWeighted(cloth, share, stage.views[BACKGROUND], 1 - share, 0), scrap, stage.views[BACKGROUND])


def add_rolling_bands(random: Random, stage: Stage) -> None:
    """Lamps that flicker faster than the shutter rolls leave dark bands, somewhere else in every frame."""
    width, height = size_of(stage.target)
    rows = np.arange(height, dtype=np.float32)[:, None] * 2 * np.pi / log_uniform(random, 20, 260)
    depth, edge = random.uniform(0.05, 0.45), random.choice((1, 1, 2, 8))
    phase, drift = random.uniform(0, 7), log_uniform(random, 0.3, 30)
    for moment, ago_s in zip(MOMENTS, (0, 0.12, 1, random.uniform(0, 9)), strict=True):
        kept = random.choice((0.1, 0.4, 1)) if moment == BACKGROUND else 1
        wave = kept * np.clip(edge * np.sin(rows + phase + drift * ago_s), -1, 1)
        gain = cv2.cvtColor(cv2.convertScaleAbs(1 - depth * (1 + wave) / 2, alpha=255), cv2.COLOR_GRAY2BGR)
        stage.views[moment] = cv2.multiply(stage.views[moment], cv2.repeat(gain, 1, width), scale=1 / 255)


def add_clock(random: Random, stage: Stage) -> None:
    """A burned-in date and time, whose last digits change."""
    width, height = size_of(stage.target)
    font, tall = random.choice(_FONTS), log_uniform(random, 5, 22)
    thickness = random.choice((1, 1, 2)) if tall > 9 else 1
    scale = cv2.getFontScaleFromHeight(font, round(tall), thickness)
    date = random.choice(("", f"20{random.randint(10, 39)}-{random.randint(1, 12):02}-{random.randint(1, 28):02} "))
    now_s, places = random.uniform(1000, 86_000), random.choice((0, 0, 0, 2))
    ink, edge = random.choice(((255, 0), (255, 0), (230, None), (255, None), (0, None), (0, 255)))
    boxed = random.random() < 0.35

    def text(time_s: float) -> str:
        return f"{date}{time_s // 3600:02.0f}:{time_s // 60 % 60:02.0f}:{time_s % 60:0{2 + 3 * bool(places)}.{places}f}"

    length = cv2.getTextSize(text(now_s), font, scale, thickness)[0][0]
    x, y = random.randint(min(width, length) // 2, width) - length, random.randint(round(tall), height)

    def stamped(view: Picture, ago_s: float) -> Picture:
        view = view.copy()
        if edge is not None and boxed:
            cv2.rectangle(view, (x - 2, y + 3), (x + length + 2, y - round(tall) - 2), (edge,) * 3, -1)
        for shift, level in ((1, edge), (-1, edge), (0, ink)):
            if level is not None:
                corner = (x + shift, y + shift)
                cv2.putText(view, text(now_s - ago_s), corner, font, scale, (level,) * 3, thickness, cv2.LINE_AA)
        return view

    for moment, ago_s in ((NOW, 0), (RECENT, 0.15), (EARLIER, 1)):
        stage.views[moment] = stamped(stage.views[moment], ago_s)
    stale, staler = (stamped(stage.views[BACKGROUND], log_uniform(random, 1, 200)) for _ in range(2))
    share = random.choice((0.5, 1))
    stage.views[BACKGROUND] = cv2.addWeighted(stale, share, staler, 1 - share, 0)
    stage.weight[(stage.target > 0) & (cv2.absdiff(stale, staler)[..., 0] > 0)] = 0


def add_exposure_change(random: Random, stage: Stage) -> None:
    strength = log_uniform(random, 0.04, 0.6)
    tint = np.array([random.gauss(0, 0.15 * strength) for _ in range(3)], np.float32)
    gain, gamma = np.exp(random.gauss(0, strength) + tint), np.exp(random.gauss(0, 0.4 * strength))
    curve = _LEVELS[:, None] ** gamma * gain + random.gauss(0, 0.06 * strength)
    table = np.clip(curve * 255 + 0.5, 0, 255).astype(np.uint8)[None]
    for moment in _one_side_of_a_change(random):
        stage.views[moment] = cv2.LUT(stage.views[moment], table)


def _one_side_of_a_change(random: Random) -> range:
    split = random.choice((RECENT, EARLIER, BACKGROUND, BACKGROUND))
    return MOMENTS[:split] if random.random() < 0.5 else MOMENTS[split:]


def add_shake(random: Random, stage: Stage) -> None:
    """The runtime follows large shifts, which leaves mostly small ones, and each frame's own blur."""
    size, reach = size_of(stage.target), log_uniform(random, 0.2, 1.2 if random.random() < 0.6 else 10)
    for moment in (RECENT, EARLIER, BACKGROUND):
        shift = np.array([[1, 0, random.gauss(0, reach)], [0, 1, random.gauss(0, reach)]])
        stage.views[moment] = cv2.warpAffine(stage.views[moment], shift, size, borderMode=cv2.BORDER_REFLECT)
    if random.random() < 0.6:
        for moment in MOMENTS:
            smear = (random.choice((1, 3, 3, 5, 7)), random.choice((1, 3, 3, 5)))
            stage.views[moment] = cv2.blur(stage.views[moment], smear)


def add_night(random: Random, stage: Stage) -> None:
    """Darken the scene, but not what is then put before the lens, where an infrared lamp lights it."""
    gain = random.uniform(0.15, 0.5)
    stage.views = [cv2.convertScaleAbs(view, alpha=gain) for view in stage.views]


def add_rain(random: Random, stage: Stage) -> None:
    """Streaks, flakes and insects that are somewhere else in every frame."""
    generator = np.random.default_rng(random.getrandbits(32))
    thickness, brightness = random.choice((1, 1, 1, 2, 2, 3, 5, 8)), random.uniform(0.15, 0.95)
    count = int(log_uniform(random, 2, 300) / thickness**1.5) + 1
    fall = np.array([random.gauss(0, 0.4), 1]) * log_uniform(random, 1, 30)
    if count < 10:  # a few round specks are things: only a crowd of them is weather, and only a streak an insect
        fall *= max(1, random.uniform(3, 6) * (thickness + 1) / fall[1])
    scatter, blur = random.choice((0, 0, 1)) * np.linalg.norm(fall), random.choice((1, thickness | 1, 3))
    for moment in (NOW, RECENT, EARLIER, BACKGROUND)[: random.choice((3, 3, 4))]:
        starts = generator.random((count, 2)) * size_of(stage.target)
        ends = starts + fall * generator.uniform(0.4, 1.3, (count, 1)) + generator.normal(0, scatter, (count, 2))
        drops = np.zeros_like(stage.target)
        cv2.polylines(drops, list(np.stack([starts, ends], 1).astype(np.int32)), False, (255 * brightness,), thickness)
        stage.views[moment] = over(cv2.merge([cv2.blur(drops, (blur, blur))] * 4), stage.views[moment])


def add_snow(random: Random, stage: Stage) -> None:
    """A crowd of round flakes, near and far. The background holds traces of earlier ones."""
    generator = np.random.default_rng(random.getrandbits(32))
    count, largest, brightness = int(log_uniform(random, 10, 150)), random.uniform(1.5, 5), random.uniform(90, 255)
    for moment in MOMENTS:
        flakes = np.zeros_like(stage.target)
        level = brightness * (random.choice((0, 0.2, 0.5, 1)) if moment == BACKGROUND else 1)
        places = (generator.random((count, 2)) * size_of(flakes)).astype(int).tolist()
        for place, nearness in zip(places, generator.random(count).tolist(), strict=True):
            cv2.circle(flakes, place, int(1 + largest * nearness**3), (level,), -1)
        stage.views[moment] = over(cv2.merge([cv2.GaussianBlur(flakes, (3, 3), 0)] * 4), stage.views[moment])
