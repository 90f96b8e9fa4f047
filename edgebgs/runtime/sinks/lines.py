"""Text files that hold only whole lines: events as JSON Lines, and tracks as MOTChallenge CSV."""

import json
import logging
import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from edgebgs.runtime.files import writing
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.claims import Claim

_log = logging.getLogger(__name__)
_LONGEST_LINE = 1 << 20
_EVENT_OPENING = b'{"type": "'


class _LineFile:
    """Earlier content stays until the first write, so a failed start destroys nothing.

    A file that is moved away, as by logrotate, is followed by a new one.
    """

    def __init__(self, path: Path, append: bool) -> None:
        self._path, self._append, self._claim = path, append, Claim(path)
        self._file: FileIO | None = None

    def add(self, lines: str) -> None:
        with writing(self._path):
            if not self._claim.holds:
                claim = Claim(self._path)
                self.close()
                self._claim = claim
            if self._file is None:
                if self._append and self._path.is_file():
                    _mend_last_line(self._path)
                self._file = FileIO(self._path, "a")
                if not self._append and self._path.is_file():
                    self._file.truncate(0)
                self._append = True
            content, written = lines.encode(), 0
            try:
                while written < len(content):
                    written += self._file.write(content[written:])
            except OSError:
                with suppress(OSError):
                    self._file.truncate(os.fstat(self._file.fileno()).st_size - written)
                raise

    def close(self) -> None:
        self._claim.release(used=self._file is not None)
        file, self._file = self._file, None
        if file:
            with writing(self._path):
                file.close()


def _mend_last_line(path: Path) -> None:
    """Remove an event that a crash cut short. Any other last line only gets its line end."""
    with path.open("r+b") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - _LONGEST_LINE))
        tail = file.read().rpartition(b"\n")[2]
        if tail and _is_torn(tail):
            _log.warning("Removed a half-written event from the end of %s: %r", path, tail[:300])
            file.truncate(size - len(tail))
        elif tail:
            file.write(b"\n")


def _is_torn(line: bytes) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return _EVENT_OPENING.startswith(line[: len(_EVENT_OPENING)].rstrip(b"\0"))  # a power cut can leave NULs
    return False


class EventFile(_LineFile):
    def publish(self, event: Event) -> None:
        self.add(json.dumps(event.to_dict()) + "\n")


class TrackWriter(_LineFile, Sink):
    """A row for each object in each frame. As in MOTChallenge, boxes are in pixels, which count from 1."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, append=False)

    def write(self, frame: Frame, result: Result | None) -> None:
        rows, (across, down) = [], frame.size
        for thing in result.objects if result else ():
            x, y, width, height = thing.box
            box = f"{x * across + 1:.1f},{y * down + 1:.1f},{width * across:.1f},{height * down:.1f}"
            rows.append(f"{frame.number},{thing.id},{box},{thing.confidence:.3f},-1,-1,-1\n")
        self.add("".join(rows))
