"""The results of finished tasks, kept in the output folder, so that a scan resumes where it was stopped."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from edgebgs.archive.workers import Runner, Task
from edgebgs.errors import OutputError

NAME = ".edgebgs-scan.sqlite"


class Journal:
    def __init__(self, folder: Path, overwrite: bool) -> None:
        self._path = folder / NAME
        with self._writing():
            if overwrite:
                self._path.write_bytes(b"")
            self._database = sqlite3.connect(self._path, isolation_level=None)
            self._database.execute("PRAGMA synchronous = NORMAL")
            self._database.execute("CREATE TABLE IF NOT EXISTS done (task TEXT PRIMARY KEY, result TEXT NOT NULL)")

    def begin(self, settings: str) -> None:
        """`settings` describes what is asked for. A finished scan of anything else is not replaced."""
        wanted = _digest(settings)
        with self._writing():
            if self._path.with_name("events.jsonl").exists() and self._find("settings") not in ([], [wanted]):
                raise OutputError(
                    f"{self._path.parent} holds a scan with other settings. Choose another folder, or overwrite it."
                )
            self._database.execute("REPLACE INTO done VALUES ('settings', ?)", (json.dumps(wanted),))

    def results(
        self,
        tasks: Sequence[Task],
        run: Runner,
        progress: Callable[[Iterator[Any], int], Iterable[Any]],
        holds: Callable[[Any, Any], bool],
    ) -> Iterator[Any]:
        """Each task's result, in order. Only those are run that have no result here that still `holds`."""
        keys = {id(task): _digest(task) for task in tasks}
        with self._writing():
            left = [task for task in tasks if not any(holds(task, found) for found in self._find(keys[id(task)]))]
        for task, result in progress(run(left), len(left)):
            with self._writing():
                self._database.execute("REPLACE INTO done VALUES (?, ?)", (keys[id(task)], json.dumps(result)))
        return (self._find(keys[id(task)])[0] for task in tasks)

    def close(self) -> None:
        self._database.close()

    def _find(self, key: str) -> list[Any]:
        return [
            json.loads(text) for (text,) in self._database.execute("SELECT result FROM done WHERE task = ?", (key,))
        ]

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise OutputError(f"Cannot use {self._path}: {error}. Check the disk, or overwrite the scan.") from None


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode(errors="surrogateescape")).hexdigest()[:32]
