"""Parity: the same loop run with a reference engine and with an exported one, each feeding back its own masks."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import islice
from typing import Any

import cv2
import numpy as np

from edgebgs.evaluation.footage import Footage
from edgebgs.evaluation.metrics import Counts
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.evaluation.stopwatch import Stopwatch
from edgebgs.runtime.background.models import BackgroundFactory, IndependentBackground
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.pixels import Image, Size, size_of
from edgebgs.runtime.subtractor import Subtractor

LEAST_FOREGROUND = 2000
"""Pixels at the working size, over all frames. Less than this proves nothing."""
_TURN_FRAMES = 25
_WORST_FRAMES = 6


@dataclass(frozen=True)
class Budget:
    mask_f: float
    max_abs_error: float = 1.0
    f_loss: float = 1.0


BUDGETS = {"fp32": Budget(0.998, max_abs_error=1e-3), "fp16": Budget(0.995), "int8": Budget(0.98, f_loss=0.005)}


@dataclass(frozen=True)
class Parity:
    passed: bool
    failures: list[str]
    reference: str
    engine: str
    precision: str
    kernels: dict[str, int]
    """How many convolutions really ran in each number type."""
    frames: int
    foreground_pixels: int
    max_abs_error: float
    """The largest difference in probability, on identical inputs."""
    mask_f: float
    reference_f: float | None
    exported_f: float | None
    reference_fps: float
    """This and the next are of the network alone."""
    exported_fps: float
    worst_frames: list[Image] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "worst_frames"}


def probabilities(logits: Image) -> Image:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def measure_parity(
    reference: Engine,
    exported: Engine,
    footage: Sequence[Footage],
    budget: Budget | None = None,
    progress: Progress = quietly,
) -> Parity:
    comparison = _Comparison(reference, exported)
    for clip in footage:
        comparison.add(clip, progress)
    return comparison.judge(budget or BUDGETS[exported.precision])


class _Comparison:
    def __init__(self, reference: Engine, exported: Engine) -> None:
        self._engines = reference, exported
        self._agreement, self._labelled = Counts(), (Counts(), Counts())
        self._stopwatches, self._frames, self._error = (Stopwatch(), Stopwatch()), 0, 0.0
        self._worst: list[tuple[int, int, Image]] = []
        self._input: Image = np.empty(0)
        self._shared: deque[Image] = deque()

    def add(self, footage: Footage, progress: Progress) -> None:
        reference = Subtractor(self._engines[0], skip_still=False)
        exported = Subtractor(self._engines[1], skip_still=False, background=self._replayed_background())
        reference.lap, exported.lap = (stopwatch.lap for stopwatch in self._stopwatches)
        frames = self._at_working_size(
            iter(progress(footage.frames(), f"parity on {footage.source.name}", footage.total))
        )
        # The sides take turns of many frames, so that neither is timed with the other's data in the cache.
        while turn := list(islice(frames, _TURN_FRAMES)):
            expected = []
            for frame in turn:
                detection = reference.detect(frame, frame.time_s)
                assert reference.pipeline is not None
                expected.append((detection, reference.pipeline.tensor.array.copy(), reference.pipeline.logits.copy()))
            self._shared = deque(detection.background for detection, _, _ in expected)
            found = [exported.detect(frame, frame.time_s) for frame in turn]
            for frame, (wanted, array, logits), got in zip(turn, expected, found, strict=True):
                self._compare_scores(array, logits)
                self._compare_masks(wanted, got, footage.truth(frame.number) if footage.truth else None, frame.number)

    def _at_working_size(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        size: Size | None = None
        for frame in frames:
            size = size or self._engines[0].recipe.working_size(frame.size)
            yield ArrayFrame(frame.shrunk(size), frame.time_s, frame.number)

    def _replayed_background(self) -> BackgroundFactory | None:
        """A background that takes no feedback is computed once, since SuBSENSE is random."""
        if self._engines[0].recipe.background == "feedback":
            return None
        return lambda frame, time_s, hold_s: IndependentBackground(frame, lambda _: self._shared.popleft())

    def _compare_scores(self, array: Image, logits: Image) -> None:
        if self._input.shape != array.shape:
            self._input = array.copy()
            self._infer = self._engines[1].bind(self._input)
        self._input[:] = array
        error = np.abs(probabilities(self._infer()) - probabilities(logits)).max()
        self._error = max(self._error, float(np.nan_to_num(error, nan=1.0)))

    def _compare_masks(self, wanted: Detection, got: Detection, truth: Image | None, number: int) -> None:
        self._frames += 1
        self._agreement.add(got.mask, wanted.mask)
        if truth is not None:
            for counts, detection in zip(self._labelled, (wanted, got), strict=True):
                counts.add(detection.mask_at(size_of(truth)), truth)
        differing = cv2.countNonZero(wanted.mask ^ got.mask)
        if len(self._worst) < _WORST_FRAMES or differing > self._worst[0][0]:
            self._worst = sorted([*self._worst, (differing, self._frames, _draw_difference(wanted, got, number))])[
                -_WORST_FRAMES:
            ]

    def judge(self, budget: Budget) -> Parity:
        foreground = self._agreement.true_positives + self._agreement.false_negatives
        mask_f, failures = self._agreement.f_measure, []
        labelled = self._labelled[0].true_positives + self._labelled[0].false_negatives > 0
        reference_f, exported_f = (counts.f_measure if labelled else None for counts in self._labelled)
        if foreground < LEAST_FOREGROUND:
            failures.append(
                "the reference finds next to no foreground in this footage, so it proves nothing; "
                "use video in which something moves"
            )
        elif mask_f < budget.mask_f:
            failures.append(f"masks agree at F {mask_f:.4f}, under the budget of {budget.mask_f}")
        if self._error > budget.max_abs_error:
            failures.append(
                f"probabilities differ by up to {self._error:.2g}, over the budget of {budget.max_abs_error}"
            )
        if reference_f is not None and exported_f is not None and reference_f - exported_f > budget.f_loss:
            failures.append(
                f"F against the labels falls by {reference_f - exported_f:.4f}, over the budget of {budget.f_loss}"
            )
        reference, exported = self._engines
        reference_fps, exported_fps = (stopwatch.rate("network") for stopwatch in self._stopwatches)
        return Parity(
            passed=not failures,
            failures=failures,
            reference=f"{reference.name} {reference.precision}",
            engine=exported.name,
            precision=exported.precision,
            kernels=dict(Counter(exported.kernel_types(self._input))) if self._frames else {},
            frames=self._frames,
            foreground_pixels=foreground,
            max_abs_error=self._error,
            mask_f=mask_f,
            reference_f=reference_f,
            exported_f=exported_f,
            reference_fps=reference_fps,
            exported_fps=exported_fps,
            worst_frames=[picture for _, _, picture in reversed(self._worst)],
        )


def _draw_difference(wanted: Detection, got: Detection, number: int) -> Image:
    """The frame beside its masks: white where both agree, red where only the export fires, blue the reverse."""
    masks = cv2.merge([wanted.mask, wanted.mask & got.mask, got.mask])
    return np.hstack(
        [wanted.frame, cv2.putText(masks, f"frame {number}", (4, 16), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (0, 255, 0))]
    )
