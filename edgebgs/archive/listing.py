"""Finding the videos, and reading their names and headers."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from edgebgs.archive import journal
from edgebgs.archive.catalogue import File
from edgebgs.archive.naming import read_names
from edgebgs.archive.reading import Probe
from edgebgs.archive.tasks import ProbeFiles
from edgebgs.errors import SettingError, SourceError
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.sources.locate import VIDEO_SUFFIXES, walk, with_suffix

Place = str | os.PathLike[str]
_PROBED_TOGETHER = 50


def list_videos(places: Sequence[Place]) -> tuple[Path, list[Path], list[str]]:
    """The folder that holds them all, every video but the clips of scans, and what could not be listed."""
    roots, paths, problems = [Path(os.path.abspath(place)) for place in places], dict[Path, None](), []
    for place, root in zip(places, roots, strict=True):
        if not os.path.exists(root):
            raise SettingError(f"{scrub(os.fspath(place))} does not exist. Give a folder of recordings.")
        for folder, names in walk(root) if root.is_dir() else ():
            if isinstance(names, OSError):
                problems.append(f"Cannot list {folder}: {names.strerror}. Check its permissions.")
            elif folder == root or not (folder.name == "clips" and os.path.exists(folder.parent / journal.NAME)):
                paths |= dict.fromkeys(folder / name for name in with_suffix(names, VIDEO_SUFFIXES))
        paths |= {} if root.is_dir() else {root: None}
    if not paths:
        raise SourceError(problems[0] if problems else "There is no video to scan. Give a folder of recordings.")
    return Path(os.path.commonpath([root if root.is_dir() else root.parent for root in roots])), list(paths), problems


def read_files(
    top: Path, paths: Sequence[Path], date_order: str | None, fps: float | None, run: Callable[..., Iterator[Any]]
) -> Iterator[File | str]:
    """Each file, or why it cannot be read."""
    shown = [path.relative_to(top).as_posix() for path in paths]
    names = read_names([f"{top.name}/{os.path.splitext(path)[0]}" for path in shown], date_order)
    stamped = [(path, _stamp(path)) for path in paths]
    tasks = [
        ProbeFiles(tuple(stamped[first : first + _PROBED_TOGETHER]), fps)
        for first in range(0, len(paths), _PROBED_TOGETHER)
    ]
    # What could not be read is tried again, since the disk may have been at fault.
    batches = run("Listing", tasks, lambda _, probes: not any(isinstance(it, str) for it in probes))
    probes = (probe for batch in batches for probe in batch)
    for (path, stamp), text, name, probe in zip(stamped, shown, names, probes, strict=True):
        if isinstance(probe, str):
            yield probe
        else:
            yield File(path, text, stamp, name, Probe(**probe | {"size": tuple(probe["size"])}))


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:  # reading it will say why
        return 0, 0
    return status.st_size, status.st_mtime_ns
