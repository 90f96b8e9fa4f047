"""A picture of each event's best moment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2

from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import MovingObject, Result
from edgebgs.runtime.pixels import Box, Picture
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.clip_file import fitted
from edgebgs.runtime.sinks.drawing import OBJECT_COLOUR

_THUMBNAIL_SIDE = 320
_EDGE = 0.01
_CUT_OFF = 0.3
"""What a thing counts for while the frame's edge cuts it."""


def merit(objects: Sequence[MovingObject]) -> float:
    """How well a frame shows what moved: things that are large, sure and wholly in view."""

    def is_whole(box: Box) -> bool:
        return min(box[0], box[1], 1 - box[0] - box[2], 1 - box[1] - box[3]) > _EDGE

    return sum(thing.area * thing.confidence * (1 if is_whole(thing.box) else _CUT_OFF) for thing in objects)


def save_snapshot(frame: Frame, boxes: Sequence[Box], path: Path, thumbnail: Path | None = None) -> None:
    """The frame as it is, at full size, and a small copy with the boxes drawn in."""
    _save(frame.shrunk(frame.size), path)
    if thumbnail:
        across, down = size = fitted(frame.size, _THUMBNAIL_SIDE)
        picture = frame.shrunk(size).copy()
        for x, y, width, height in boxes:
            corners = (round(x * across), round(y * down)), (round((x + width) * across), round((y + height) * down))
            cv2.rectangle(picture, *corners, OBJECT_COLOUR, 2)
        _save(picture, thumbnail)


def _save(picture: Picture, path: Path) -> None:
    with staged(path) as draft, writing(path):
        draft.write_bytes(cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 88))[1].tobytes())


@dataclass
class _Best:
    id: str
    zoned: bool
    merit: float = 0.0
    unsaved: tuple[Frame, list[Box]] | None = None


class SnapshotWriter(Sink):
    """It saves a picture as an event starts, for notifications, and replaces it with the best one at the end.

    path_for, thumbnail_for: from an event's id to a path. done: told that id after each save.
    """

    def __init__(
        self,
        path_for: Callable[[str], Path],
        done: Callable[[str], None] | None = None,
        *,
        thumbnail_for: Callable[[str], Path] | None = None,
    ) -> None:
        self._path_for, self._done, self._thumbnail_for = path_for, done, thumbnail_for
        self._best: _Best | None = None
        self.boxes: list[Box] = []
        """Those of the objects in the picture last saved."""

    def write(self, frame: Frame, result: Result | None) -> None:
        if result is None:
            return
        for event in result.events:
            if event.type in ("motion_start", "motion_end"):
                self.interrupt()
            if event.type == "motion_start" and event.id:
                self._best = _Best(event.id, bool(event.zones), -1.0)
        if best := self._best:
            things = [thing for thing in result.objects if thing.zones or not best.zoned]
            first = best.merit < 0
            if (found := merit(things)) > best.merit:
                best.merit, best.unsaved = found, (frame, [thing.box for thing in things])
            if first:
                self._save(best)

    def interrupt(self) -> None:
        best, self._best = self._best, None
        if best:
            self._save(best)

    def close(self) -> None:
        self.interrupt()

    def _save(self, best: _Best) -> None:
        if best.unsaved:
            thumbnail = self._thumbnail_for(best.id) if self._thumbnail_for else None
            save_snapshot(*best.unsaved, self._path_for(best.id), thumbnail)
            self.boxes, best.unsaved = best.unsaved[1], None
            if self._done:
                self._done(best.id)
