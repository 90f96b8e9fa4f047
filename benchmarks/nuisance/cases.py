"""The cases, and drawing each one into an H.264 file with the times of its true crossings."""

import json
from dataclasses import dataclass
from fractions import Fraction

import av
import cv2
import numpy as np

from benchmarks.nuisance import effects
from benchmarks.nuisance.world import Crossing, draw_yard

SECONDS = 120
_CROSSING_EVERY_S = 15


@dataclass(frozen=True)
class Case:
    effects: tuple = ()
    scenery: tuple = ()
    """Effects that lie behind whoever crosses."""
    size: tuple[int, int] = (320, 240)
    fps: int = 15
    noise: float = 2.0
    crf: int = 23
    shadow: float = 0.3
    reflection: float = 0.0
    standing: bool = False
    """The first to cross stands in the middle from the first frame, and leaves a ghost."""
    way: str = "across"


CASES = {
    "shadows": Case(shadow=0.7, fps=30),
    "reflections": Case(reflection=0.4, size=(240, 424)),
    "standing": Case(standing=True, fps=5),
    "exposure": Case((effects.exposure,), size=(424, 240)),
    "lamp": Case((effects.lamp,)),
    "infrared": Case((effects.infrared,), fps=10),
    "clouds": Case((effects.passing_clouds,), fps=5),
    "shake": Case((effects.shake,)),
    "knocks": Case(scenery=(effects.knocks,), fps=10),
    "branches": Case((effects.branches,), fps=10),
    "tarp": Case(scenery=(effects.tarp,)),
    "water": Case(scenery=(effects.water,), fps=10),
    "web": Case((effects.night, effects.web)),
    "rain": Case((effects.rain,), size=(424, 240)),
    "snow": Case((effects.snow,)),
    "insects": Case((effects.night, effects.insects)),
    "night": Case((effects.night,), noise=6, crf=30),
    "thermal": Case((effects.thermal,), fps=9, shadow=0),
    "approaching": Case(way="approaching", fps=10),
    "receding": Case(way="receding", fps=10),
    "stopping": Case(way="stopping", fps=10),
    "doorway": Case(way="doorway", fps=10, shadow=0),
}


def draw_case(name, seed, path):
    """Write the video. Return when each crossing is first and last in the scene, in seconds."""
    case, random = CASES[name], np.random.default_rng([seed, *name.encode()])
    yard = draw_yard(random, case.size)
    behind, before = ([effect(random, case.size) for effect in group] for group in (case.scenery, case.effects))
    starts = np.arange(6, SECONDS - 7, _CROSSING_EVERY_S)
    crossings = [Crossing.plan(random, case.size, start + random.uniform(0, 3), 16, case.way) for start in starts]
    if case.standing:
        crossings[0].route[0, 1] = case.size[0] / 2
    seen = [[] for _ in crossings]
    grain = random.normal(0, case.noise, (case.size[1] + 100, case.size[0] + 100, 3)).astype(np.float32)

    with av.open(str(path), "w") as container:
        options = {"crf": str(case.crf), "preset": "veryfast", "g": str(2 * case.fps), "bf": "0", "threads": "1"}
        stream = container.add_stream("libx264", case.fps, options, width=case.size[0], height=case.size[1])
        for index in range(SECONDS * case.fps):
            time_s, picture = index / case.fps, yard.copy()
            for effect in behind:
                picture = effect(picture, time_s)
            for crossing, times in zip(crossings, seen, strict=True):
                moving = crossing.start_s <= time_s <= crossing.end_s
                present = moving or (case.standing and time_s < crossings[0].end_s and crossing is crossings[0])
                if present and crossing.draw(picture, time_s, case.shadow, case.reflection) and moving:
                    times.append(time_s)
            for effect in before:
                picture = effect(picture, time_s)
            x, y = random.integers(100, size=2)
            picture = cv2.add(picture, grain[y : y + case.size[1], x : x + case.size[0]], dtype=cv2.CV_8U)
            frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
            frame.pts, frame.time_base = index, Fraction(1, case.fps)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return [(times[0], times[-1]) for times in seen]


def drawn_case(folder, name, seed):
    """The video's path and the crossings' times. It is drawn unless it is there."""
    video, listing = (folder / f"{name}-{seed}{suffix}" for suffix in (".mp4", ".json"))
    if not listing.exists():
        folder.mkdir(parents=True, exist_ok=True)
        listing.write_text(json.dumps(draw_case(name, seed, video)))
    return video, json.loads(listing.read_text())
