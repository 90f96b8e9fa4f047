"""Scores before and after adapting, on frames that were not learnt from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from edgebgs.adaptation.clips import Clip, Moment, at_size_of
from edgebgs.adaptation.labels import Labels, lesson_of
from edgebgs.adaptation.lessons import CROP, general_samples, own_sample
from edgebgs.evaluation.metrics import Counts
from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.scenes import UNKNOWN
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.inference.tensor import InputTensor, as_picture
from edgebgs.runtime.pixels import Plane
from edgebgs.training.material import Material
from edgebgs.training.samples import Sample

_SAMPLES = 200


@dataclass(frozen=True)
class Check:
    name: str
    before: float
    after: float
    allowance: float
    """How far it may go the wrong way. Rounding to INT8 alone moves a score a little."""
    higher_is_better: bool = True

    @property
    def worse(self) -> bool:
        return (self.before - self.after) * (1 if self.higher_is_better else -1) > self.allowance

    def __str__(self) -> str:
        return f"{self.name} from {self.before:.3f} to {self.after:.3f}"


def compare(before: Engine, after: Engine, labels: Labels, material: Material, progress: Progress) -> list[Check]:
    """The last check is the general one, and the others are on the camera's own frames."""
    answers, checks = (labels.first_answers, list(labels.answers(after, progress))), []
    if labels.painted:
        old, new = (_counts(answer for answer in side if answer[0].scene).f_measure for side in answers)
        checks.append(Check("F on the masks set aside", old, new, 0.005))
    if labels.unpainted:
        old, new = (_counts(answer for answer in side if not answer[0].scene).metrics()["pwc"] for side in answers)
        checks.append(Check("false foreground, % of the frame", old, new, 0.01, higher_is_better=False))
        lessons = [lesson_of(moment, truth) for clip, moment, truth in answers[1] if not clip.scene]
        random, tensor = Random(0), InputTensor(before.recipe, CROP)
        pasted = [own_sample(random, random.choice(lessons), material, tensor) for _ in range(_SAMPLES)]
        checks.append(Check("F on things pasted in", _f_on(before, pasted), _f_on(after, pasted), 0.005))
    general = general_samples(material, before.recipe, _SAMPLES, seed=1)
    return [*checks, Check("F on drawn scenes of all kinds", _f_on(before, general), _f_on(after, general), 0.08)]


def _counts(answers: Iterable[tuple[Clip, Moment, Plane]]) -> Counts:
    counts = Counts()
    for _, moment, truth in answers:
        counts.add(at_size_of(moment.mask, truth), truth)
    return counts


def _f_on(engine: Engine, samples: Sequence[Sample]) -> float:
    recipe, counts = engine.recipe, Counts()
    tensor = InputTensor(recipe, CROP)
    infer, level = engine.bind(tensor.array), np.log(recipe.threshold / (1 - recipe.threshold))
    for sample in samples:
        tensor.planes[:] = sample.planes.transpose(2, 0, 1)
        truth = np.where(sample.weight > 0, 255 * (sample.target > 127), UNKNOWN).astype(np.uint8)
        counts.add((as_picture(recipe, infer()) > level).view(np.uint8), truth)
    return counts.f_measure
