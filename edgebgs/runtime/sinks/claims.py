"""Claims on outputs, so that two runs cannot share one. The system lifts a claim when its process dies."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from edgebgs.errors import OutputError
from edgebgs.runtime.files import writing


class Claim:
    """Makes the file or folder if need be, and changes nothing in it. A device or a pipe needs no claim."""

    def __init__(self, path: Path, folder: bool = False) -> None:
        self.path, self._handle = path, -1
        self._made = [place for place in (path, *path.absolute().parents) if not os.path.lexists(place)]
        with writing(path):
            (path if folder else path.parent).mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch()
            self._handle = _lock(path)

    @property
    def holds(self) -> bool:
        """False once the output has been moved, removed or replaced."""
        try:
            return self._handle < 0 or os.path.samestat(os.fstat(self._handle), self.path.stat())
        except OSError:
            return False

    def release(self, used: bool = True) -> None:
        """If the output was not used, remove what the claim made."""
        with suppress(OSError):
            for place in self._made if not used and self.holds else ():
                place.rmdir() if place.is_dir() else place.unlink()
        if self._handle >= 0:
            os.close(self._handle)
        self._handle, self._made = -1, []


def check_unclaimed(path: Path) -> None:
    if path.exists():
        Claim(path).release()


def free_name(path: Path) -> Path:
    """The path itself, or else the first of NAME-2, NAME-3 and so on that does not exist."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in numbered if not name.exists()) if path.exists() else path


def _lock(path: Path) -> int:
    if sys.platform == "win32" or not (path.is_file() or path.is_dir()):
        return -1
    import fcntl

    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_WRONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(handle)
        raise OutputError(f"Another run is writing {path}. Stop it, or choose another name.") from None
    except OSError:  # some network file systems have no locks
        pass
    return handle
