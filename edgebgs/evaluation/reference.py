"""The two sides of a parity check: an engine that leads through the material, and one that follows it."""

import math
import pickle
import tempfile
import weakref
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from edgebgs.errors import SettingError
from edgebgs.evaluation.footage import Footage, Material
from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.stopwatch import network_fps
from edgebgs.evaluation.tensors import Tensors
from edgebgs.runtime.background.models import Background, IndependentBackground
from edgebgs.runtime.files import writing
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.inference.tensor import as_picture, planes_of
from edgebgs.runtime.pixels import Array, Floats, Mask, Picture, Plane, Size, size_of
from edgebgs.runtime.subtractor import Subtractor


@dataclass(frozen=True)
class Shot:
    """A frame at the working size, or for a tensor a picture of its first channel."""

    picture: Picture
    number: int
    truth: Plane | None
    time_s: float | None = None
    """A tensor has none."""
    first: bool = False


@dataclass(frozen=True)
class Step:
    """What one engine made of one shot."""

    shot: Shot
    array: Array
    logits: Floats
    mask: Mask
    labelled_mask: Mask | None
    """At the size of the shot's labels, if it has any."""
    background: Picture | None = None


class Player:
    """Runs one engine, which feeds its own masks to its own background."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._array: Array = np.empty(0)
        self._given: Picture | None = None

    def look(self, shot: Shot, background: Picture | None = None) -> Step:
        """A `background` that takes no feedback can be given, so that it is computed once: SuBSENSE is random."""
        self._given = None if self.engine.recipe.background == "feedback" else background
        if shot.first:
            replay = None if self._given is None else self._replay
            self._subtractor = Subtractor(self.engine, skip_still=False, background=replay)
        detection = self._subtractor.detect(ArrayFrame(shot.picture), shot.time_s)
        pipeline = self._subtractor.pipeline
        assert pipeline is not None
        labelled = None if shot.truth is None else detection.mask_at(size_of(shot.truth))
        array, logits = pipeline.tensor.array.copy(), pipeline.logits.copy()
        return Step(shot, array, logits, detection.mask, labelled, detection.background)

    def infer(self, shot: Shot, array: Array) -> Step:
        """The network alone, with no loop around it."""
        if self._array.shape != array.shape:
            self._array = array.copy()
            self._infer = self.engine.bind(self._array)
        self._array[:] = array
        logits, threshold = self._infer().copy(), self.engine.recipe.threshold
        mask = (as_picture(self.engine.recipe, logits) > math.log(threshold / (1 - threshold))) * np.uint8(255)
        return Step(shot, array, logits, mask, None if shot.truth is None else mask)

    def follow(self, leader: Step) -> Step:
        shot = leader.shot
        return self.infer(shot, leader.array) if shot.time_s is None else self.look(shot, leader.background)

    def _replay(self, frame: Picture, time_s: float, hold_s: float) -> Background:
        return IndependentBackground(frame, lambda frame: frame if self._given is None else self._given)


class Reference:
    """An engine's steps through the material. With `keep` they are computed once, and wait in a temporary file."""

    def __init__(self, engine: Engine, material: Sequence[Material], keep: bool = False) -> None:
        self.engine, self.material = engine, material
        self.latest: Array = np.empty(0)
        """The latest input."""
        self._count = 0
        self._file = tempfile.TemporaryFile() if keep else None  # noqa: SIM115
        if self._file:
            weakref.finalize(self, self._file.close)

    def steps(self, progress: Progress, title: str) -> Iterator[Step]:
        if self._file and self._count:
            self._file.seek(0)
            for _ in progress(range(self._count), title, self._count):
                yield pickle.load(self._file)  # only this process has ever seen the file
            return
        player = Player(self.engine)
        for item in self.material:
            play = self._tensor_steps if isinstance(item, Tensors) else self._footage_steps
            for step in play(player, item, progress, f"{title} on {item.name}"):  # type: ignore[arg-type]
                self.record(step)
                yield step

    def record(self, step: Step) -> None:
        """Take a step that this engine made, so that it need not be made again."""
        self.latest = step.array
        if self._file:
            with writing(Path(tempfile.gettempdir())):
                pickle.dump(step, self._file, pickle.HIGHEST_PROTOCOL)
                self._file.flush()
            self._count += 1

    @cached_property
    def fps(self) -> float:
        return network_fps(self.engine, self.latest)

    def _footage_steps(self, player: Player, footage: Footage, progress: Progress, title: str) -> Iterator[Step]:
        if self.engine.recipe.takes_tensors:
            raise SettingError("This model takes tensors that your own code makes. Check it on an .npz file of them.")
        size: Size | None = None
        for index, frame in enumerate(footage.counted(progress, title)):
            size = size or self.engine.recipe.working_size(frame.size)
            truth = footage.truth(frame.number) if footage.truth else None
            yield player.look(Shot(frame.shrunk(size), frame.number, truth, frame.time_s, index == 0))

    def _tensor_steps(self, player: Player, tensors: Tensors, progress: Progress, title: str) -> Iterator[Step]:
        arrays = progress(tensors.arrays(self.engine.recipe), title, tensors.total)
        for index, array in zip(tensors.chosen, arrays, strict=True):
            plane = np.ascontiguousarray(planes_of(self.engine.recipe, array)[0])
            grey = cv2.normalize(plane, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
            truth = None if tensors.labels is None else tensors.labels[index]
            yield player.infer(Shot(cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), index, truth), array)
