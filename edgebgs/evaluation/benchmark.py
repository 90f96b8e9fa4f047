"""Frame in memory to full-size mask, beside classical methods on the same frames in the same run."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import cv2
import numpy as np

from edgebgs.errors import SourceError
from edgebgs.evaluation.baselines import BASELINES, Method
from edgebgs.evaluation.stopwatch import Stopwatch
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.pixels import Floats, Picture, Size, size_of
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.subtractor import Subtractor

WARM_UP_FRAMES = 25
_TURN_PIXELS = 30_000_000
"""Methods take turns of this many pixels, so that a change in the machine's pace falls on all alike."""
_SUBSENSE_FRAMES = 50
_QUIET_NOISE = 2.5


def frames_at(source: Source, size: Size, count: int | None) -> Iterator[Picture]:
    for frame in islice(source.frames(), count):
        shrinking = size[0] < frame.size[0]
        yield cv2.resize(frame.shrunk(frame.size), size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_CUBIC)


def quiet_frames(source: Source, size: Size, count: int) -> Iterator[Picture]:
    """The source's first picture again and again, under fresh Gaussian noise."""
    picture, random = next(frames_at(source, size, 1)), np.random.default_rng(0)
    for _ in range(count):
        yield np.clip(picture + random.normal(0.5, _QUIET_NOISE, picture.shape), 0, 255).astype(np.uint8)


def _shrunk_mog2(size: Size) -> Method:
    mog2 = cv2.createBackgroundSubtractorMOG2()
    return lambda frame: cv2.resize(
        mog2.apply(cv2.resize(frame, size)), size_of(frame), interpolation=cv2.INTER_NEAREST
    )


def race(
    engine: Engine, frames: Iterable[Picture], size: Size, peers: Sequence[str] = (), engines: Sequence[Engine] = ()
) -> dict[str, Any]:
    """Time a Subtractor beside stock MOG2, any `peers` (mog2-shrunk, knn, subsense) and further `engines`."""
    profiled, stopwatch = Subtractor(engine), Stopwatch()
    profiled.lap = stopwatch.lap
    makers: dict[str, Callable[[], Method]] = {
        "edgebgs": lambda: Subtractor(engine).apply,
        "mog2": lambda: cv2.createBackgroundSubtractorMOG2().apply,
        "mog2-shrunk": lambda: _shrunk_mog2(engine.recipe.working_size(size)),
        "knn": lambda: cv2.createBackgroundSubtractorKNN().apply,
        "subsense": BASELINES["subsense"],
    }
    methods = {name: makers[name]() for name in ("edgebgs", "mog2", *peers)}
    methods |= {f"edgebgs-{other.name}": Subtractor(other).apply for other in engines}
    seconds: dict[str, list[float]] = {name: [] for name in methods}
    frames = iter(frames)
    while turn := list(islice(frames, max(2, min(100, _TURN_PIXELS // (size[0] * size[1]))))):
        for name, method in methods.items():
            for frame in turn[: _SUBSENSE_FRAMES - len(seconds[name])] if name == "subsense" else turn:
                start_s = time.perf_counter()
                method(frame)
                seconds[name].append(time.perf_counter() - start_s)
        for frame in turn:
            stopwatch.start()
            profiled.apply(frame)
    count = len(seconds["edgebgs"])
    if count < 2 * WARM_UP_FRAMES:
        raise SourceError(f"A benchmark needs at least {2 * WARM_UP_FRAMES} frames, and has {count}. Give more.")
    results = {name: _summary(np.array(times[WARM_UP_FRAMES:])) for name, times in seconds.items()}
    return {
        "size": f"{size[0]}x{size[1]}",
        "frames": count,
        "times_mog2": results["edgebgs"]["fps"] / results["mog2"]["fps"],
        "methods": results,
        "stages_ms": {stage: 1000 * total / (count - 1) for stage, total in stopwatch.seconds.items()},
    }


def _summary(seconds: Floats) -> dict[str, float]:
    p50, p99 = np.percentile(seconds, (50, 99)) * 1000
    return {"fps": float(1 / seconds.mean()), "p50_ms": float(p50), "p99_ms": float(p99)}
