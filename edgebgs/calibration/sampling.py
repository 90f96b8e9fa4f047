"""Choosing network inputs from unlabelled footage, and setting a stretch of it aside for the gate."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from edgebgs.errors import SourceError
from edgebgs.evaluation.footage import Footage
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.pixels import Image, Size
from edgebgs.runtime.subtractor import Subtractor

SAMPLES = 128
GATE_FRAMES = 500
LEAST_FRAMES = 12
_MOVING_SHARE = 0.75


@dataclass(frozen=True)
class Survey:
    samples: list[Image]
    """Inputs as the real loop made them, all of one shape, none from the held-out stretch."""
    held_out: Footage


class _Reservoir:
    """An even draw from a stream of any length."""

    def __init__(self, size: int) -> None:
        self.items: list[tuple[int, int, Image]] = []
        self._size, self._seen, self._random = size, 0, Random(0)

    def offer(self, clip: int, index: int, array: Image) -> None:
        self._seen += 1
        if len(self.items) < self._size:
            self.items.append((clip, index, array.copy()))
        elif (place := self._random.randrange(self._seen)) < self._size:
            self.items[place] = (clip, index, array.copy())


def survey(engine: Engine, footage: Sequence[Footage], count: int = SAMPLES, progress: Progress = quietly) -> Survey:
    """Run the loop over all the footage. The busiest third of one clip, up to `GATE_FRAMES`, is held out."""
    moving, still = _Reservoir(2 * count), _Reservoir(count)
    size: Size | None = None
    stretches = []
    for clip, item in enumerate(footage):
        subtractor = Subtractor(engine, skip_still=False)
        areas: list[int] = []
        # A network that sees only the current frame need not see every one.
        stride = (
            1
            if any(part.source != "frame" for part in engine.recipe.inputs)
            else max(1, (item.total or 0) // (4 * count))
        )
        for index, frame in enumerate(progress(item.frames(), f"sampling {item.source.name}", item.total)):
            if index % stride:
                areas.append(areas[-1])
                continue
            size = size or engine.recipe.working_size(frame.size)
            detection = subtractor.detect(ArrayFrame(frame.shrunk(size)), frame.time_s)
            assert subtractor.pipeline is not None
            (still if detection.empty else moving).offer(clip, index, subtractor.pipeline.tensor.array)
            areas.append(cv2.countNonZero(detection.mask))
        if len(areas) < LEAST_FRAMES:
            raise SourceError(
                f"{item.source.name} has only {len(areas)} frames. Give at least {LEAST_FRAMES}; hundreds are better."
            )
        length = min(len(areas) // 3, GATE_FRAMES)
        sums = np.convolve(areas, np.ones(length, np.int64), "valid")
        stretches.append((int(sums.max()), clip, int(sums.argmax()), length))

    _, held_clip, start, length = max(stretches)
    with_motion, without = (
        [array for clip, index, array in pool.items if clip != held_clip or not start <= index < start + length]
        for pool in (moving, still)
    )
    for pool in (with_motion, without):
        Random(0).shuffle(pool)
    with_motion = with_motion[: max(int(count * _MOVING_SHARE), count - len(without))]
    return Survey(with_motion + without[: count - len(with_motion)], footage[held_clip].stretch(start, start + length))
