"""Choosing network inputs from unlabelled footage, and setting a stretch of it aside for the gate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from edgebgs.errors import SourceError
from edgebgs.evaluation.footage import Footage, Material
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.evaluation.tensors import Tensors
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.pixels import Array, Size
from edgebgs.runtime.subtractor import Subtractor

SAMPLES = 128
GATE_FRAMES = 500
LEAST_FRAMES = 12
_MOVING_SHARE = 0.75
_LOOKS = (48, 512)
"""How many frames of a clip a single-frame network is shown: the second if the first found little."""
_LEAST_SIGHTINGS = 8


@dataclass(frozen=True)
class Survey:
    samples: list[Array]
    """Inputs as the real loop made them, all of one shape, none from the held-out stretch."""
    held_out: Material


class _Reservoir:
    """An even draw from a stream of any length."""

    def __init__(self, size: int) -> None:
        self.items: list[tuple[int, int, Array]] = []
        self._size, self._seen, self._random = size, 0, Random(0)

    def offer(self, clip: int, index: int, array: Array) -> None:
        self._seen += 1
        if len(self.items) < self._size:
            self.items.append((clip, index, array.copy()))
        elif (place := self._random.randrange(self._seen)) < self._size:
            self.items[place] = (clip, index, array.copy())


def survey(engine: Engine, material: Sequence[Material], count: int = SAMPLES, progress: Progress = quietly) -> Survey:
    """Run the loop over all the footage. The busiest third of one clip, up to `GATE_FRAMES`, is held out."""
    if isinstance(material[0], Tensors):
        return _split(material[0], engine.recipe, count)
    footage = [item for item in material if isinstance(item, Footage)]
    for looks in _LOOKS:
        moving, still = _Reservoir(2 * count), _Reservoir(count)
        sweep, stretches = _Sweep(engine, looks), []
        for clip, item in enumerate(footage):
            areas = []
            for index, (area, array) in enumerate(sweep.through(item, progress)):
                (moving if area else still).offer(clip, index, array)
                areas.append(area)
            _require_enough(item.name, len(areas))
            length = min(len(areas) // 3, GATE_FRAMES)
            sums = np.convolve(areas, np.ones(length, np.int64), "valid")
            stretches.append((int(sums.max()), clip, int(sums.argmax()), length))
        if sweep.sightings >= _LEAST_SIGHTINGS or not sweep.skipped:
            break

    _, held_clip, start, length = max(stretches)
    with_motion, without = (
        [array for clip, index, array in pool.items if clip != held_clip or not start <= index < start + length]
        for pool in (moving, still)
    )
    for pool in (with_motion, without):
        Random(0).shuffle(pool)
    with_motion = with_motion[: max(int(count * _MOVING_SHARE), count - len(without))]
    return Survey(with_motion + without[: count - len(with_motion)], footage[held_clip].stretch(start, start + length))


class _Sweep:
    """Gives each frame's foreground area and input. A network that sees only the current frame looks at a few."""

    def __init__(self, engine: Engine, looks: int) -> None:
        self.sightings, self.skipped = 0, False
        self._engine, self._looks = engine, looks
        self._size: Size | None = None

    def through(self, footage: Footage, progress: Progress) -> Iterator[tuple[int, Array]]:
        subtractor, recipe, area = Subtractor(self._engine, skip_still=False), self._engine.recipe, 0
        frames = footage.counted(progress, f"sampling {footage.name}")
        single = all(item.source == "frame" for item in recipe.inputs)
        stride = max(1, (footage.total or 0) // self._looks) if single else 1
        self.skipped |= stride > 1
        for index, frame in enumerate(frames):
            self._size = self._size or recipe.working_size(frame.size)
            picture = frame.shrunk(self._size)
            if index % stride == 0:
                area = cv2.countNonZero(subtractor.detect(ArrayFrame(picture), frame.time_s).mask)
                self.sightings += area > 0
            assert subtractor.pipeline is not None
            if index % stride:
                subtractor.pipeline.tensor.fill(picture, cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), picture, [])
            yield area, subtractor.pipeline.tensor.array


def _split(tensors: Tensors, recipe: Recipe, count: int) -> Survey:
    """Tensors need be in no order, so a third is held out evenly."""
    _require_enough(tensors.name, tensors.total)
    held_out = range(0, tensors.total, max(3, -(-tensors.total // GATE_FRAMES)))
    rest = [index for index in range(tensors.total) if index not in held_out]
    return Survey(
        list(tensors.only(Random(0).sample(rest, min(count, len(rest)))).arrays(recipe)), tensors.only(held_out)
    )


def _require_enough(name: str, count: int) -> None:
    if count < LEAST_FRAMES:
        raise SourceError(f"{name} has only {count} frames. Give at least {LEAST_FRAMES}; hundreds are better.")
