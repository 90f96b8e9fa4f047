"""A camera's footage, with whatever masks were painted for it, and running the loop over it."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2

from edgebgs.adaptation.journeys import Journey, Journeys
from edgebgs.errors import DatasetError, SettingError
from edgebgs.evaluation.footage import Footage, find_footage
from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.scenes import Scene, find_scenes
from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.motion.components import Component
from edgebgs.runtime.pixels import Mask, Picture, Plane, size_of
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.training.labelled import read_pair

SOURCE_FILE = "source.txt"
"""In a folder of drafts, it names the footage that the frames came from."""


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


def replay(engine: Engine, clip: Clip, progress: Progress, title: str) -> Iterator[Moment]:
    """Run the real loop over a clip: up to its last mask, if it has any."""
    subtractor, last = Subtractor(engine, skip_still=False), max(clip.labelled, default=None)
    lags_s = [item.lag_s for item in engine.recipe.past_inputs]
    recent: deque[tuple[float, Picture]] = deque()
    for frame in progress(clip.footage.frames(), f"{title} {clip.footage.source.name}", clip.footage.total):
        detection = subtractor.detect(frame, frame.time_s)
        picture = detection.frame.copy()
        if not recent or size_of(recent[0][1]) != size_of(picture):
            recent.clear()
            journeys = Journeys(size_of(picture))
        recent.append((frame.time_s, picture))
        while len(recent) > 1 and recent[1][0] <= frame.time_s - max(lags_s):
            recent.popleft()
        past = [
            next((view for time_s, view in reversed(recent) if time_s <= frame.time_s - lag_s + 1e-3), recent[0][1])
            for lag_s in lags_s
        ]
        things = () if clip.scene else journeys.update(detection, frame.time_s)
        yield Moment(frame.number, [picture, *past, detection.background], detection.mask, detection.scores, things)
        if frame.number == last:
            return
    if last is not None:
        raise DatasetError(f"{clip.footage.source.name} has no frame {last}, which has a mask. Remove that mask.")


def thinned(moments: Iterable[Moment], most: int) -> list[Moment]:
    """Evenly spaced over a stream of any length: all of them, or from half of `most` to `most`."""
    kept: list[Moment] = []
    stride = 1
    for index, moment in enumerate(moments):
        if index % stride == 0:
            kept.append(moment)
        if len(kept) > most:
            kept, stride = kept[::2], 2 * stride
    return kept


def at_size_of(picture: Plane, other: Picture | Plane) -> Plane:
    resized: Plane = cv2.resize(picture, size_of(other), interpolation=cv2.INTER_NEAREST_EXACT)
    return resized
