"""Parity: the same loop run with a reference engine and with an exported one, each feeding back its own masks."""

from collections import Counter
from dataclasses import asdict, dataclass, field, fields, replace
from numbers import Real
from typing import Any, NamedTuple

import cv2
import numpy as np

from edgebgs.errors import SettingError
from edgebgs.evaluation.footage import describe
from edgebgs.evaluation.metrics import Counts
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.evaluation.reference import Player, Reference, Step
from edgebgs.evaluation.stopwatch import network_fps
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.pixels import Floats, Picture

LEAST_FOREGROUND = 2000
"""Pixels at the working size, over all frames. Less than this proves nothing."""
_WORST_FRAMES = 6


@dataclass(frozen=True)
class Budget:
    mask_f: float
    """The least agreement of the masks."""
    max_abs_error: float = 1.0
    f_loss: float = 1.0
    """The most F that may be lost against labels."""
    labels_first: bool = False
    """Where there are labels, they alone decide."""

    def __post_init__(self) -> None:
        for limit in (self.mask_f, self.max_abs_error, self.f_loss):
            if not (isinstance(limit, Real) and 0 <= float(limit) <= 1):
                raise SettingError(f"Each limit of a budget must be a number from 0 to 1, not {limit!r:.20}.")

    def but(self, mask_f: float | None, max_abs_error: float | None, f_loss: float | None) -> "Budget":
        """With the limits that are given in place of its own."""
        given: dict[str, Any] = {"mask_f": mask_f, "max_abs_error": max_abs_error, "f_loss": f_loss}
        return replace(self, **{name: limit for name, limit in given.items() if limit is not None})


BUDGETS = {"fp32": Budget(0.998, max_abs_error=1e-3), "fp16": Budget(0.995), "int8": Budget(0.98, f_loss=0.005)}


class Overlap(NamedTuple):
    """One frame's foreground pixels, by which side found them."""

    both: int
    only_exported: int
    only_reference: int


@dataclass(frozen=True)
class Parity:
    passed: bool
    failures: list[str]
    reference: str
    engine: str
    precision: str
    kernels: dict[str, int]
    """How many convolutions really ran in each number type."""
    footage: str
    budget: Budget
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
    worst_frames: list[Picture] = field(repr=False)
    timeline: list[Overlap] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        shown = {item.name: getattr(self, item.name) for item in fields(self) if item.repr}
        return shown | {"budget": asdict(self.budget)}


def probabilities(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def measure_parity(
    reference: Reference, exported: Engine | Reference, budget: Budget, progress: Progress = quietly
) -> Parity:
    """An `exported` that is itself to be a reference later keeps its steps."""
    player, tally = Player(exported.engine if isinstance(exported, Reference) else exported), _Tally()
    for wanted in reference.steps(progress, f"checking {player.engine.name} {player.engine.precision}"):
        got = player.follow(wanted)
        tally.compare_masks(wanted, got)
        if isinstance(exported, Reference):
            exported.record(got)
        if np.array_equal(got.array, wanted.array):
            tally.compare_logits(wanted, got)
        elif not isinstance(exported, Reference):
            tally.compare_logits(wanted, player.infer(wanted.shot, wanted.array))

    failures, (reference_f, exported_f) = tally.failures(budget), tally.labelled_fs
    return Parity(
        passed=not failures,
        failures=failures,
        reference=f"{reference.engine.name} {reference.engine.precision}",
        engine=player.engine.name,
        precision=player.engine.precision,
        kernels=dict(Counter(player.engine.kernel_types(reference.latest))),
        footage="; ".join(map(describe, reference.material)),
        budget=budget,
        frames=len(tally.timeline),
        foreground_pixels=tally.foreground,
        max_abs_error=tally.error,
        mask_f=tally.agreement.f_measure,
        reference_f=reference_f,
        exported_f=exported_f,
        reference_fps=reference.fps,
        exported_fps=exported.fps if isinstance(exported, Reference) else network_fps(exported, reference.latest),
        worst_frames=[picture for _, _, picture in reversed(tally.worst)],
        timeline=tally.timeline,
    )


class _Tally:
    def __init__(self) -> None:
        self.agreement, self.error = Counts(), 0.0
        self.timeline: list[Overlap] = []
        self.worst: list[tuple[int, int, Picture]] = []
        self._labelled, self._finite = (Counts(), Counts()), True

    @property
    def foreground(self) -> int:
        return self.agreement.true_positives + self.agreement.false_negatives

    @property
    def labelled_fs(self) -> list[float | None]:
        labelled = self._labelled[0].true_positives + self._labelled[0].false_negatives > 0
        return [counts.f_measure if labelled else None for counts in self._labelled]

    def compare_logits(self, wanted: Step, got: Step) -> None:
        self._finite &= bool(np.isfinite(got.logits).all())
        error = np.abs(probabilities(got.logits) - probabilities(wanted.logits)).max()
        self.error = max(self.error, float(np.nan_to_num(error, nan=1.0)))

    def compare_masks(self, wanted: Step, got: Step) -> None:
        both = cv2.countNonZero(wanted.mask & got.mask)
        overlap = Overlap(both, cv2.countNonZero(got.mask) - both, cv2.countNonZero(wanted.mask) - both)
        self.timeline.append(overlap)
        self.agreement.true_positives += both
        self.agreement.false_positives += overlap.only_exported
        self.agreement.false_negatives += overlap.only_reference
        for counts, step in zip(self._labelled, (wanted, got), strict=True):
            if step.labelled_mask is not None and step.shot.truth is not None:
                counts.add(step.labelled_mask, step.shot.truth)
        differing = overlap.only_exported + overlap.only_reference
        if len(self.worst) < _WORST_FRAMES or differing > self.worst[0][0]:
            entry = (differing, len(self.timeline), _draw_difference(wanted, got))
            self.worst = sorted([*self.worst, entry])[-_WORST_FRAMES:]

    def failures(self, budget: Budget) -> list[str]:
        mask_f, (reference_f, exported_f) = self.agreement.f_measure, self.labelled_fs
        loss = None if reference_f is None or exported_f is None else reference_f - exported_f
        failures = [] if self._finite else ["some scores are not finite"]
        if self.foreground < LEAST_FOREGROUND:
            failures.append(
                "the reference finds next to no foreground in this footage, so it proves nothing; "
                "use video in which something moves"
            )
        elif mask_f < budget.mask_f and not (budget.labels_first and loss is not None):
            failures.append(f"masks agree at F {mask_f:.4f}, under the budget of {budget.mask_f}")
        if self.error > budget.max_abs_error:
            failures.append(
                f"probabilities differ by up to {self.error:.2g}, over the budget of {budget.max_abs_error}"
            )
        if loss is not None and loss > budget.f_loss:
            failures.append(f"F against the labels falls by {loss:.4f}, over the budget of {budget.f_loss}")
        return failures


def _draw_difference(wanted: Step, got: Step) -> Picture:
    """The frame beside its masks: white where both agree, red where only the export fires, blue the reverse."""
    masks = cv2.merge([wanted.mask, wanted.mask & got.mask, got.mask])
    cv2.putText(masks, f"frame {wanted.shot.number}", (4, 16), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (0, 255, 0))
    return cv2.hconcat([wanted.shot.picture, masks])
