"""Whether a box gets anywhere, or only sways, swells and breaks up."""

import math
from dataclasses import dataclass

from edgebgs.runtime.pixels import Box

_STEP = 0.015
"""Of the frame. Smaller movements add up first, so that jitter and the frame rate do not matter."""
_TRAVEL = 0.06


@dataclass(frozen=True)
class Course:
    since_s: float
    """When the present straight run began."""
    box: Box
    """Where the last step ended."""
    run: complex = 0
    steps: int = 0
    travelled_s: float = -math.inf

    @property
    def under_way(self) -> bool:
        return self.steps >= 2 and abs(self.run) > 0.5 * self.box[2 + _axis(self.run)]

    def to(self, box: Box, time_s: float, steps_needed: int) -> "Course":
        if math.dist(box, self.box) < _STEP:
            return self
        step = _step(self.box, box)
        if step is None or (step * self.run.conjugate()).real < 0:
            return Course(time_s, box, travelled_s=self.travelled_s)
        run, steps = self.run + step, self.steps + 1
        travelled = steps >= steps_needed and abs(run) > max(_TRAVEL, 0.4 * box[2 + _axis(run)])
        return Course(self.since_s, box, run, steps, time_s if travelled else self.travelled_s)


def _axis(step: complex) -> int:
    return int(abs(step.imag) > abs(step.real))


def _step(before: Box, now: Box) -> complex | None:
    """How far the middle moved, or None if the shape changed. Legs swing, and what enters the frame grows."""
    step = complex(*(now[axis] - before[axis] + (now[axis + 2] - before[axis + 2]) / 2 for axis in (0, 1)))
    along, across = _axis(step), 1 - _axis(step)
    cut_off = any(box[along] <= 0 or box[along] + box[along + 2] > 0.999 for box in (before, now))
    stretched, widened = (abs(now[axis + 2] - before[axis + 2]) - _STEP for axis in (along, across))
    kept_length = stretched < 0.2 * max(now[2:])
    if widened < 0.15 * now[across + 2] and (kept_length or cut_off):
        return 2 * step if cut_off else step
    return None
