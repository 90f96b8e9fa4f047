"""A camera's footage, with whatever masks were painted for it, and running the loop over it."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import cv2

from edgebgs.adaptation.journeys import Journey, Journeys
from edgebgs.errors import DatasetError, SettingError
from edgebgs.evaluation.footage import Footage, find_footage
from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.scenes import Scene, find_scenes
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.motion.components import Component
from edgebgs.runtime.pixels import Mask, Picture, Plane, size_of
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.training.labelled import read_pair

SOURCE_FILE = "source.txt"
"""In a folder of drafts, it names the footage that the frames came from."""
_SETTLING_FRAMES, _GLANCE_S = 100, 0.75
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Clip:
    footage: Footage
    scene: Scene | None = None
    quiet: bool = False
    """The user says that it holds no foreground."""

    @property
    def labelled(self) -> list[int]:
        return list(self.scene.masks) if self.scene else []

    def truth(self, number: int) -> Plane:
        assert self.scene is not None
        truth: Plane = read_pair(self.scene, number)[1]
        return truth


@dataclass(frozen=True)
class Moment:
    number: int
    views: list[Picture]
    """As on a training stage: the frame, each past frame, and the background."""
    mask: Mask
    scores: Plane
    things: Sequence[tuple[Component, Journey]] = ()
    time_s: float = 0.0


def find_clips(places: Sequence[str | Path], quiet: Sequence[str | Path] = ()) -> list[Clip]:
    clips = [clip for place in places for clip in _clips_at(place)]
    clips += [Clip(footage, quiet=True) for place in quiet for footage in find_footage(place)]
    if not clips:
        raise SettingError("There is no footage to learn from. Name a video, a folder of frames or a labelled scene.")
    return clips


def _clips_at(place: str | Path) -> list[Clip]:
    folder = Path(place)
    drafts = sorted(folder.glob(SOURCE_FILE)) or sorted(folder.glob(f"*/{SOURCE_FILE}"))
    if drafts:
        return [_drafted_clip(path) for path in drafts]
    if folder.is_dir() and any(path.name.lower() == "groundtruth" for path in folder.iterdir()):
        (scene,) = find_scenes(folder)
        return [Clip(find_footage(next(iter(scene.frames.values())).parent)[0], scene)]
    return [Clip(footage) for footage in find_footage(place)]


def _drafted_clip(note: Path) -> Clip:
    source = note.parent / note.read_text(encoding="utf-8-sig").strip()
    if not source.exists():
        raise DatasetError(f"{note} names {source}, which is not there. Write the footage's present path in it.")
    return Clip(find_footage(source)[0], find_scenes(note.parent)[0])


def replay(
    engine: Engine,
    clip: Clip,
    progress: Progress,
    title: str,
    *,
    follow: bool = False,
    only: Collection[int] | None = None,
) -> Iterator[Moment]:
    """Run the real loop over a clip: up to its last mask, if it has any.

    follow: whether to fill in each moment's `things`.
    only: the numbers of the frames that matter. Between them, it looks just often enough to keep up the background.
    """
    subtractor, last = Subtractor(engine, skip_still=False), max(clip.labelled, default=None)
    past_inputs = engine.recipe.past_inputs
    lags_s, looked_s = (past_inputs[0].lag_s, past_inputs[-1].lag_s), 0.0
    recent: deque[tuple[float, Picture]] = deque()
    for index, frame in enumerate(clip.footage.counted(progress, f"{title} {clip.footage.name}")):
        picture = frame.shrunk(subtractor.working_size(frame.size)).copy()
        if not recent or size_of(recent[0][1]) != size_of(picture):
            recent.clear()
            journeys = Journeys(size_of(picture))
        recent.append((frame.time_s, picture))
        while len(recent) > 1 and recent[1][0] <= frame.time_s - max(lags_s):
            recent.popleft()
        if only is None or frame.number in only or index < _SETTLING_FRAMES or frame.time_s - looked_s > _GLANCE_S:
            detection, looked_s = subtractor.detect(ArrayFrame(picture), frame.time_s), frame.time_s
            past = [
                next((view for at_s, view in reversed(recent) if at_s <= frame.time_s - lag_s + 1e-3), recent[0][1])
                for lag_s in lags_s
            ]
            things = journeys.update(detection, frame.time_s) if follow else ()
            views = [picture, *past, detection.background]
            yield Moment(frame.number, views, detection.mask, detection.scores, things, frame.time_s)
        if frame.number == last:
            return
    if last is not None:
        raise DatasetError(f"{clip.footage.name} has no frame {last}, which has a mask. Remove that mask.")


def thinned(items: Iterable[_Item], most: int) -> list[_Item]:
    """Evenly spaced over a stream of any length: all of them, or from half of `most` to `most`."""
    kept: list[_Item] = []
    stride = 1
    for index, item in enumerate(items):
        if index % stride == 0:
            kept.append(item)
        if len(kept) > most:
            kept, stride = kept[::2], 2 * stride
    return kept


def at_size_of(picture: Plane, other: Picture | Plane) -> Plane:
    resized: Plane = cv2.resize(picture, size_of(other), interpolation=cv2.INTER_NEAREST_EXACT)
    return resized
