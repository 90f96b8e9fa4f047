"""Listing numbered images, and writing files so that none is ever seen half-written."""

import io
import os
import re
import shutil
import sys
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np

from edgebgs.errors import FrameError, OutputError, SourceError
from edgebgs.runtime.name_dates import ORDERS, VARYING, readings
from edgebgs.runtime.pixels import MAX_PIXELS, Array, check_size

if sys.platform != "win32":
    import fcntl

IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp", ".ppm", ".pgm"})
ANY_DEPTH = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH
_WORKSPACE = ".edgebgs-"
_NUMBER = re.compile(r"[0-9]+")


def numbered_images(folder: Path) -> dict[int, str]:
    """The folder's sequence of images, in the order of the dates or else the numbers in their names.

    Files named unlike the rest are passed over. Each image goes by the number that ends its name. Where those do not
    rise, as in clock times, the images are numbered from 1.
    """
    families: defaultdict[str, list[tuple[tuple[int, ...], str]]] = defaultdict(list)
    for name in os.listdir(folder):
        stem, suffix = os.path.splitext(name.lower())
        numbers = tuple(map(int, _NUMBER.findall(stem)))
        if numbers and suffix in IMAGE_SUFFIXES and not name.startswith("."):
            families[VARYING.sub("#", stem)].append((numbers, name))
    if not families:
        return {}
    images, *others = sorted(families.values(), key=len, reverse=True)
    images = _in_time_order(sorted(images), folder)
    clash = [(images[0][1], min(others[0])[1])] if others and 2 * len(others[0]) > len(images) else []
    twins = ((one, other) for (a, one), (b, other) in pairwise(images) if a == b and _words(one) == _words(other))
    for one, other in clash or twins:
        raise SourceError(f"{folder} mixes two sequences, as in {one} and {other}. Keep one in each folder.")
    rising = all(one[0][-1] < other[0][-1] for one, other in pairwise(images))
    return {numbers[-1] if rising else place: name for place, (numbers, name) in enumerate(images, 1)}


def _words(name: str) -> str:
    return _NUMBER.sub("", os.path.splitext(name.lower())[0])


def _in_time_order(images: list[tuple[tuple[int, ...], str]], folder: Path) -> list[tuple[tuple[int, ...], str]]:
    """Images of one moment keep the order that they have."""
    orders = {
        order: sorted(range(len(images)), key=dates.__getitem__)
        for order, dates in readings([os.path.splitext(name)[0] for _, name in images]).items()
    }
    first = next(iter(orders.values()), range(len(images)))
    if any(places != first for places in orders.values()):
        raise SourceError(
            f"The dates in {folder}, as in {images[0][1]}, could be {' or '.join(map(ORDERS.__getitem__, orders))}, "
            "which changes their order. Rename them with the year first, as in 2025-01-31."
        )
    return [images[place] for place in first]


def read_image(path: Path, flags: int = cv2.IMREAD_COLOR) -> Array:
    """Decode an image, upright. It has 8 bits unless `flags` is ANY_DEPTH."""
    try:
        if os.path.getsize(path) > 8 * MAX_PIXELS:  # four channels of 16 bits, uncompressed
            raise FrameError(f"{path} is larger than any picture of 8K (8192x4320). Scale it down first.")
        data = Path(path).read_bytes()
    except OSError as error:
        raise SourceError(f"Cannot read {path}: {error.strerror}. Check the path and its permissions.") from error
    return decode_image(data, str(path), flags)


def decode_image(data: bytes, name: str, flags: int = cv2.IMREAD_COLOR) -> Array:
    """The size is checked in the header, since a few kilobytes can hold gigabytes of pixels."""
    from PIL import Image  # late: it takes 20 ms, and video needs none of it

    try:
        with Image.open(io.BytesIO(data)) as header:
            size, kind = header.size, header.format
    except Image.DecompressionBombError:
        raise FrameError(f"{name} is above the limit of 8K (8192x4320). Scale it down first.") from None
    except (OSError, ValueError):
        size, kind = (0, 0), None
    try:
        check_size(size)
    except FrameError as error:
        raise FrameError(f"{name}: {error}") from None
    # OpenCV fills the missing part of a JPEG with grey, which would be motion.
    whole = kind is not None and (kind != "JPEG" or data.rfind(b"\xff\xd9") > data.find(b"\xff\xda"))
    image = cv2.imdecode(np.frombuffer(data, np.uint8), flags) if whole else None
    if image is None:
        raise SourceError(f"{name} is not a readable image. Replace or remove it.")
    return image


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report the system's refusal to write `path` as an OutputError."""
    try:
        yield
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}. Choose a writable place with room.") from error


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """Yield a temporary name that becomes `path`, file or folder, only if the block succeeds."""
    path = path.resolve()
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_abandoned(path.parent)
        lock = None
        while lock is None:  # another process may clear a workspace in the moment before it is locked
            workspace = path.with_name(f"{_WORKSPACE}{uuid.uuid4().hex[:8]}")
            workspace.mkdir()
            lock = _locked(workspace)
    try:
        draft, earlier = workspace / "draft", workspace / "earlier"
        yield draft
        with writing(path):
            if draft.is_dir() and path.is_dir():
                earlier.mkdir()
                path.rename(earlier / path.name)
            draft.replace(path)
    finally:
        _clear(workspace, lock)


@lru_cache(maxsize=1024)
def _clear_abandoned(folder: Path) -> None:
    """Remove what killed runs left. Once for each folder, or writing many files there would take quadratic time."""
    for workspace in folder.glob(_WORKSPACE + "[0-9a-f]" * 8):
        with suppress(OSError):
            if not workspace.is_symlink() and (lock := _locked(workspace)):
                _clear(workspace, lock)


def _locked(workspace: Path) -> BinaryIO | None:
    """A file that marks the workspace as in use until it is closed or its process dies. None if it is taken."""
    path = workspace / "lock"
    try:
        if sys.platform == "win32":
            path.unlink(missing_ok=True)  # Windows refuses while the file is open
        lock = path.open("ab")
    except OSError:
        if workspace.exists() and not path.exists():
            raise
        return None
    if sys.platform != "win32":
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            path.stat()
        except OSError as error:
            if isinstance(error, BlockingIOError | FileNotFoundError):  # else this file system has no locks
                lock.close()
                return None
    return lock


def _clear(workspace: Path, lock: BinaryIO) -> None:
    """A folder that was moved aside and never replaced is put back."""
    with lock:
        for earlier in workspace.glob("earlier/*"):
            if not workspace.with_name(earlier.name).exists():
                earlier.rename(workspace.with_name(earlier.name))
        shutil.rmtree(workspace, ignore_errors=True)
    shutil.rmtree(workspace, ignore_errors=True)  # Windows and NFS keep the lock's file while it is open


def cache_folder(name: str) -> Path:
    """Where edgebgs keeps what it can make again."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "edgebgs" / name
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder
