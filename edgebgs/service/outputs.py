"""Where results go. Everything is checked before the first frame, so that nothing is lost or mixed."""

import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from edgebgs.errors import OutputError
from edgebgs.runtime.files import IMAGE_SUFFIXES
from edgebgs.runtime.inference.bundle import CHECKPOINT, MANIFEST, open_bundle
from edgebgs.runtime.names import slug
from edgebgs.runtime.sinks.claims import check_unclaimed
from edgebgs.runtime.sinks.masks import masks_in
from edgebgs.runtime.sources.base import Source
from edgebgs.service.settings import HISTORY, CameraSettings, Config

Paths = dict[str, Path]
"""One camera's outputs, by kind."""
_REMEDY = "Choose another name, or give overwrite=True."


class Inputs:
    """The files that a run reads. They are known by identity, so no link or other spelling hides one."""

    def __init__(self, paths: Sequence[Path] = ()) -> None:
        self.folders = {Path(os.path.realpath(path)) for path in paths if os.path.isdir(path)}
        self._files = {_identity(path) for path in paths if os.path.isfile(path)}
        self._images: set[tuple[int, int]] | None = None

    @classmethod
    def of(cls, config: Config) -> "Inputs":
        paths = [config.path, *(receiver.ca_file for receiver in (config.mqtt, config.webhook) if receiver)]
        paths += [config.record.folder / HISTORY] if config.record.folder else []
        paths += [path for camera in config.cameras for path in (camera.source.path, camera.options.ca_file)]
        for model in {camera.engine.model for camera in config.cameras}:
            bundle = open_bundle(model, check=False)
            paths += [bundle.folder / name for name in (MANIFEST, CHECKPOINT, *bundle.hashes)]
        return cls([path for path in paths if path])

    def __contains__(self, path: Path) -> bool:
        if path.suffix.lower() in IMAGE_SUFFIXES and Path(os.path.realpath(path)).parent in self.folders:
            return True
        if not path.is_file():
            return False
        if self._images is None:
            self._images = {_identity(image) for folder in self.folders for image in _images_under(folder)}
        return _identity(path) in self._files or _identity(path) in self._images


def _identity(path: Path) -> tuple[int, int]:
    found = path.stat()
    return found.st_dev, found.st_ino


def _images_under(folder: Path) -> Iterator[Path]:
    return (path for path in folder.rglob("*") if path.suffix.lower() in IMAGE_SUFFIXES and path.is_file())


def check_free(path: Path, overwrite: bool, inputs: Inputs | None = None) -> None:
    if path.is_dir():
        raise OutputError(f"{path} is a folder. Name a file.")
    if inputs and path in inputs:
        raise OutputError(f"{path} is one of the inputs. Choose another name.")
    check_writable(path)
    check_unclaimed(path)
    if not overwrite and path.is_file() and path.stat().st_size:
        raise OutputError(f"{path} already exists. {_REMEDY}")


def check_writable(path: Path) -> None:
    nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        raise OutputError(f"Cannot write {path}: {nearest} is not a writable folder. Choose another place.")


class Layout:
    """Gives each camera its paths. With several cameras, a path that they share is made into one for each."""

    def __init__(self, overwrite: bool) -> None:
        self._overwrite = overwrite
        self._labels: set[str] = set()
        self._taken: set[str] = set()

    def reserve(self, path: Path) -> None:
        _take(path, self._taken)

    def place(self, cameras: Sequence[CameraSettings], inputs: Inputs) -> list[Paths]:
        """Cameras may be added later: they never get a path that was given before. A refusal changes nothing."""
        several, labels, taken = len(cameras) > 1 or bool(self._labels), set(self._labels), set(self._taken)
        placed, roots = [], set()
        for camera in cameras:
            label, paths = _label(camera.source, labels), {}
            for output in camera.outputs:
                path = output.path
                if output.shared and several and output.kind == "masks":
                    roots.add(path)
                    path = path / label
                elif output.shared and several:
                    path = path.with_stem(f"{path.stem}-{label}")
                if os.path.realpath(path) in self._taken and self._labels:
                    raise OutputError(f"{path} has been written by this run. Choose another name, or restart.")
                _take(path, taken)
                if output.kind == "masks":
                    self._check_masks(path, inputs)
                else:
                    check_free(path, self._overwrite, inputs)
                paths[output.kind] = path
            placed.append(paths)
        for root in filter(Path.is_dir, roots):
            for folder in (root, *root.iterdir()):
                if os.path.realpath(folder) not in taken and any(masks_in(folder)):
                    raise OutputError(f"{folder} holds masks of another run. Choose another folder, or remove them.")
        self._labels, self._taken = labels, taken
        return placed

    def _check_masks(self, folder: Path, inputs: Inputs) -> None:
        if folder.exists() and not folder.is_dir():
            raise OutputError(f"{folder} is a file, and masks need a folder. Choose another name.")
        if Path(os.path.realpath(folder)) in inputs.folders or any(mask in inputs for mask in masks_in(folder)):
            raise OutputError(f"{folder} holds the input images. Give the masks a folder of their own.")
        check_writable(folder)
        check_unclaimed(folder)
        if not self._overwrite and any(masks_in(folder)):
            raise OutputError(f"{folder} already holds masks. {_REMEDY}")


def _take(path: Path, taken: set[str]) -> None:
    if (real := os.path.realpath(path)) in taken and not path.is_char_device():
        raise OutputError(f"{path} is named for two outputs. Give each its own.")
    taken.add(real)


def _label(source: Source, taken: set[str]) -> str:
    label = slug(source.name)
    if source.path and source.name == str(source.path):
        path = Path(os.path.abspath(source.path))
        own = path.parent.name if path.name == "input" else path.name if path.is_dir() else path.stem
        label = own.lstrip(".") or label
    names = (f"{label}-{number}" if number > 1 else label for number in count(1))
    label = next(name for name in names if name.casefold() not in taken)
    taken.add(label.casefold())
    return label
