"""Where a run's results go. Everything is checked before the first frame, so that nothing is lost or mixed."""

import json
import os
from collections.abc import Sequence
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from typing import IO

import cv2

from edgebgs.cli.console import say
from edgebgs.errors import OutputError, SettingError
from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.names import slug
from edgebgs.runtime.pixels import Image
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.behind import Behind
from edgebgs.runtime.sinks.masks import MaskWriter, masks_in
from edgebgs.runtime.sinks.overlay import CONTAINERS, OverlayWriter
from edgebgs.runtime.sources.base import Source

_REMEDY = "Choose another name, or give --overwrite."


def check_free(path: Path, overwrite: bool, inputs: Sequence[Path] = ()) -> None:
    if path.is_dir():
        raise OutputError(f"{path} is a folder. Name a file.")
    if path.is_file():
        if any(other.is_file() and path.samefile(other) for other in inputs):
            raise OutputError(f"{path} is one of the inputs. Choose another name.")
        if not overwrite and path.stat().st_size:
            raise OutputError(f"{path} already exists. {_REMEDY}")
    _check_writable(path)


def _check_writable(path: Path) -> None:
    nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        raise OutputError(f"Cannot write {path}: {nearest} is not a writable folder. Choose another place.")


def free_name(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in numbered if not name.exists()) if path.exists() else path


def save_picture(path: Path, picture: Image) -> None:
    if not cv2.haveImageWriter(path.name):
        raise SettingError(f"{path} is not a picture's name. End it in .png or .jpg.")
    with staged(path) as draft, writing(path):
        draft.write_bytes(cv2.imencode(path.suffix, picture)[1].data)


class FrameOutputs:
    """Mask folders and overlay files. With several sources, each gets its own, named after it."""

    def __init__(self, sources: Sequence[Source], masks: Path | None, overlay: Path | None, overwrite: bool) -> None:
        if overlay and overlay.suffix.lower() not in CONTAINERS:
            raise SettingError(f"The overlay's name must end in {', '.join(CONTAINERS)}.")
        labels = _labels(sources) if len(sources) > 1 else [""]
        self.masks = [masks / label if masks else None for label in labels]
        self.overlays = [
            overlay.with_stem(f"{overlay.stem}-{label}") if overlay and label else overlay for label in labels
        ]
        inputs = [source.path for source in sources if source.path]
        for path in filter(None, self.overlays):
            check_free(path, overwrite, inputs)
        if masks:
            self._check_masks(masks, overwrite, inputs)

    def _check_masks(self, root: Path, overwrite: bool, inputs: Sequence[Path]) -> None:
        if root.exists() and not root.is_dir():
            raise OutputError(f"{root} is a file, and masks need a folder. Choose another name.")
        _check_writable(root)
        ours = {folder.resolve() for folder in self.masks if folder}
        if any(path.resolve() in ours for path in inputs):
            raise OutputError(f"{root} holds the input images. Give the masks a folder of their own.")
        several = root not in self.masks and root.is_dir()
        for folder in (root, *(root.iterdir() if several else ())):
            if any(masks_in(folder)):
                if folder.resolve() not in ours:
                    raise OutputError(f"{folder} holds masks of another run. Choose another folder, or remove them.")
                if not overwrite:
                    raise OutputError(f"{folder} already holds masks. {_REMEDY}")

    def open(self, index: int, stack: ExitStack) -> list[Sink]:
        masks, overlay = self.masks[index], self.overlays[index]
        sinks: list[Sink] = [MaskWriter(masks)] if masks else []
        if overlay:
            sinks.append(OverlayWriter(overlay))
        return [stack.enter_context(closing(Behind(sink) if cv2.getNumThreads() > 1 else sink)) for sink in sinks]


def _labels(sources: Sequence[Source]) -> list[str]:
    labels, taken = [], set()
    for source in sources:
        label = slug(source.name)
        if source.path and source.name == str(source.path):
            path = Path(os.path.abspath(source.path))
            label = (path.parent.name if path.name == "input" else path.name if path.is_dir() else path.stem).lstrip(
                "."
            ) or label
        names = (f"{label}-{number}" if number > 1 else label for number in count(1))
        labels.append(next(name for name in names if name.casefold() not in taken))
        taken.add(labels[-1].casefold())
    return labels


class EventFile:
    """JSON Lines, flushed line by line. The file is opened once a source has, so a failed start destroys nothing."""

    def __init__(self, path: Path, append: bool) -> None:
        self._path, self._mode = path, "a" if append else "w"
        self._file: IO[str] | None = None

    def begin(self) -> IO[str]:
        if self._file is None:
            with writing(self._path):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._file = self._path.open(self._mode, buffering=1, encoding="utf-8")
        return self._file

    def publish(self, event: Event) -> None:
        with writing(self._path):
            self.begin().write(json.dumps(event.to_dict()) + "\n")

    def close(self) -> None:
        if self._file:
            with writing(self._path):
                self._file.close()


def print_event_json(event: Event) -> None:
    say(json.dumps(event.to_dict()), err=False)


def print_event(event: Event) -> None:
    minutes, seconds = divmod(round(event.time_s, 1), 60)
    when = (
        event.time[:19].replace("T", " ") if event.time else f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:04.1f}"
    )
    details = f" after {event.duration_s:.1f} s" if event.duration_s is not None else ""
    details += f" in {', '.join(event.zones)}" if event.zones else ""
    say(f"{when}  {event.source}  {event.type.replace('_', ' ')}{details}", err=False)
