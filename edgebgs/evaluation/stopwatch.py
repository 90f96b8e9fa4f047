"""Timing the stages of a Subtractor's loop, and a network alone."""

import statistics
import time
from collections import defaultdict

import numpy as np

from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.pixels import Array

_LEAST_CALLS, _MOST_CALLS, _TIMED_S = 5, 100, 0.25


class Stopwatch:
    """Give `lap` to a Subtractor, and call `start` before each frame."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self.laps: defaultdict[str, int] = defaultdict(int)
        self.start()

    def start(self) -> None:
        self._since_s = time.perf_counter()

    def lap(self, stage: str) -> None:
        now_s = time.perf_counter()
        # A stage's first lap holds compiling and warming up.
        if self.laps[stage]:
            self.seconds[stage] += now_s - self._since_s
        self.laps[stage] += 1
        self._since_s = now_s


def network_fps(engine: Engine, array: Array) -> float:
    """The network alone: from the median of calls in a row, after one that warms it up. Each has another input."""
    array = array.copy()
    infer = engine.bind(array)
    seconds: list[float] = []
    infer()
    while len(seconds) < _LEAST_CALLS or (sum(seconds) < _TIMED_S and len(seconds) < _MOST_CALLS):
        array[:] = np.roll(array, 1)
        start_s = time.perf_counter()
        infer()
        seconds.append(time.perf_counter() - start_s)
    return 1 / statistics.median(seconds)
