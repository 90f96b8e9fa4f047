"""Labels for a camera's frames, painted or inferred, split into those to learn from and those to be checked on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.adaptation.clips import Clip, Moment, at_size_of, replay, thinned
from edgebgs.adaptation.lessons import Lesson
from edgebgs.adaptation.recurrence import find_novelty
from edgebgs.errors import DatasetError, SourceError
from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.scenes import FOREGROUND, UNKNOWN
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.pixels import Plane, size_of
from edgebgs.training.labelled import no_foreground, target_and_weight
from edgebgs.training.stage import Stage

LEAST_FRAMES = 40
_MOST_MOMENTS = 320
"""Of all the clips together, for each kind of label. This bounds memory, however long the footage is."""
_MOST_CLIPS = _MOST_MOMENTS // LEAST_FRAMES
"""Of a folder with more unlabelled files than this, only some are watched, evenly spread over it."""
_HELD_OUT = 5
"""One mask in this many is set aside, and as much of the end of each unlabelled clip."""


@dataclass(frozen=True)
class _Labelled:
    clip: Clip
    truths: dict[int, Plane]
    held_out: frozenset[int]


class Labels:
    def __init__(self, clips: Sequence[Clip], engine: Engine, progress: Progress) -> None:
        self.painted: list[Lesson] = []
        self.unpainted: list[Lesson] = []
        self.first_answers: list[tuple[Clip, Moment, Plane]] = []
        """What `engine` made of the frames that are set aside."""
        self.seconds = 0.0
        """Of the unlabelled footage that was watched."""
        self._clips = _read_masks([clip for clip in clips if clip.scene])
        for item in self._clips:
            self._take(item, replay(engine, item.clip, progress, "watching"))
        unpainted = [
            clip
            for quiet in (False, True)
            for clip in thinned((clip for clip in clips if not clip.scene and clip.quiet == quiet), _MOST_CLIPS)
        ]
        for clip in unpainted:
            seen = replay(engine, clip, progress, "watching", follow=not clip.quiet)
            moments = thinned(seen, max(LEAST_FRAMES, _MOST_MOMENTS // len(unpainted)))
            self._clips.append(_infer(clip, moments))
            self._take(self._clips[-1], moments)
            self.seconds += moments[-1].time_s

    def _take(self, item: _Labelled, moments: Iterable[Moment], first: bool = True) -> None:
        for moment in moments:
            if moment.number in item.held_out:
                if first:
                    self.first_answers.append((item.clip, moment, item.truths[moment.number]))
            elif moment.number in item.truths:
                (self.painted if item.clip.scene else self.unpainted).append(
                    lesson_of(moment, item.truths[moment.number])
                )

    def add_lessons(self, engine: Engine, progress: Progress) -> None:
        """The same frames again, with the backgrounds that `engine` makes."""
        for item in self._clips:
            wanted = item.truths.keys() - item.held_out
            self._take(item, replay(engine, item.clip, progress, "watching", only=wanted), first=False)

    def answers(self, engine: Engine, progress: Progress) -> Iterator[tuple[Clip, Moment, Plane]]:
        """What `engine` makes of the frames that are set aside, each with its labels."""
        for item in self._clips:
            for moment in replay(engine, item.clip, progress, "checking") if item.held_out else ():
                if moment.number in item.held_out:
                    yield item.clip, moment, item.truths[moment.number]


def lesson_of(moment: Moment, truth: Plane) -> Lesson:
    target, weight = target_and_weight(truth)
    target = cv2.resize(target, size_of(moment.mask), interpolation=cv2.INTER_AREA)
    weight = at_size_of(weight, moment.mask)
    return Stage(moment.views, target, weight), (target | moment.mask) & weight


def _read_masks(clips: Sequence[Clip]) -> list[_Labelled]:
    most = max(2, _MOST_MOMENTS // 2 // max(1, len(clips)))
    truths = [{number: clip.truth(number) for number in clip.scene.spread(most)} for clip in clips if clip.scene]
    shown = [
        (index, number) for index, some in enumerate(truths) for number in some if (some[number] == FOREGROUND).any()
    ]
    if clips and clips[0].scene and not shown:
        raise no_foreground(clips[0].scene)
    if len(shown) == 1:
        raise DatasetError("Only one mask shows foreground, and one is set aside for the check. Paint at least two.")
    held_out = shown[min(len(shown), _HELD_OUT) // 2 :: _HELD_OUT]
    return [
        _Labelled(clip, truths[index], frozenset(number for which, number in held_out if which == index))
        for index, clip in enumerate(clips)
    ]


def _infer(clip: Clip, moments: Sequence[Moment]) -> _Labelled:
    name = clip.footage.source.name
    if len(moments) < LEAST_FRAMES // 2:
        raise SourceError(f"{name} has only {len(moments)} frames, too few to learn from. Give a few minutes of video.")
    if len({size_of(moment.mask) for moment in moments}) > 1:
        raise SourceError(f"{name} changes its shape part of the way through. Give footage of one view.")
    unsure = [np.zeros_like(moments[0].mask)] * len(moments) if clip.quiet else find_novelty(moments)
    truths = {moment.number: places & np.uint8(UNKNOWN) for moment, places in zip(moments, unsure, strict=True)}
    return _Labelled(clip, truths, frozenset(list(truths)[-(len(truths) // _HELD_OUT) :]))
