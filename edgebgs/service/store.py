"""The folder that `record` fills: the history, and a snapshot and a clip for each event, within limits."""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from edgebgs.errors import OutputError, cause_of
from edgebgs.runtime.files import writing
from edgebgs.runtime.health import Tell
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.names import slug
from edgebgs.runtime.pixels import Box
from edgebgs.runtime.sinks.claims import Claim
from edgebgs.service.faults import Faults
from edgebgs.service.history import History, Row, UnavailableError
from edgebgs.service.outlet import MOST_EVENTS, Outlet
from edgebgs.service.outputs import check_writable
from edgebgs.service.settings import HISTORY, RecordSettings

SUFFIXES = {"snapshot": ".jpg", "thumbnail": "-small.jpg", "clip": ".mp4"}
_ROW_BYTES = 2000
"""About what an event takes in the history."""
_BYTES_IN_MEMORY = 2000 * _ROW_BYTES
_PRUNE_S = 10.0


class Store:
    """With no folder, it keeps the latest events in memory, for the page."""

    def __init__(self, settings: RecordSettings, faults: Faults, on_snapshot: Callable[[str, Path], None]) -> None:
        self.settings, self._faults, self.folder = settings, faults, settings.folder
        self.history = History(self.folder and self.folder / HISTORY)
        self._on_snapshot = on_snapshot
        self._claim = None
        if self.folder:
            if self.folder.exists() and not self.folder.is_dir():
                raise OutputError(f"{self.folder} is a file, and recording needs a folder. Choose another name.")
            check_writable(self.folder)
            self._claim = Claim(self.folder, folder=True)
        self.outlet = Outlet("history", faults)
        self._closed = threading.Event()
        self._pruner = threading.Thread(target=self._keep_pruning, name="prune", daemon=True)

    def start(self, tell: Tell) -> None:
        """tell: takes the ends of the events that a crash left open."""
        with suppress(UnavailableError):  # a full disk is no reason not to watch
            self.history.open()
        self.outlet.put(partial(self._recover, tell))
        self._pruner.start()

    def publish(self, event: Event) -> None:
        self.outlet.put(partial(self.history.add, event, time.time()))

    def note_objects(self, camera: str, identity: str, objects: Sequence[Row], lasted_s: float) -> None:
        def note() -> None:
            self.history.note_objects(identity, objects, lasted_s)
            self._measure(camera, identity)

        self.outlet.put(note, MOST_EVENTS / 2)  # these repeat, and must leave room for the events themselves

    def note_snapshot(self, camera: str, identity: str, boxes: Sequence[Box]) -> None:
        self.outlet.put(partial(self.history.note_boxes, identity, boxes))
        self.note_files(camera, identity)
        self._on_snapshot(camera, self.path(camera, identity, "snapshot"))

    def check_room(self) -> None:
        assert self.folder is not None
        with writing(self.folder), tempfile.TemporaryFile(buffering=0, dir=self.folder) as probe:
            for _ in range(16):
                probe.write(bytes(1 << 16))

    def note_files(self, camera: str, identity: str) -> None:
        self.outlet.put(partial(self._measure, camera, identity))

    def path(self, camera: str, identity: str, kind: str) -> Path:
        return Path(self._stem(camera, identity) + SUFFIXES[kind])

    def files(self, camera: str, identity: str) -> dict[str, Path]:
        """Those that exist, by kind."""
        if self.folder is None:
            return {}
        stem = self._stem(camera, identity)
        return {kind: Path(stem + suffix) for kind, suffix in SUFFIXES.items() if os.path.isfile(stem + suffix)}

    def prune(self) -> None:
        """Only what the history lists is ever removed. Files go first, since on a full disk rows cannot."""
        most_bytes = self.settings.gigabytes * 1e9 if self.folder else _BYTES_IN_MEMORY
        for expired in self.history.expired(self.settings.days, most_bytes, _ROW_BYTES):
            for camera, identity in expired:
                for path in self.files(camera, identity).values():
                    with writing(path):
                        path.unlink(missing_ok=True)
                    with suppress(OSError):  # the day's folder, if that was its last file
                        path.parent.rmdir()
            self.history.remove([identity for _, identity in expired])

    def close(self) -> None:
        self.outlet.close()
        self._closed.set()
        started = self._pruner.ident is not None
        if started:
            self._pruner.join(5)
        self.history.close()
        if self._claim:
            self._claim.release(used=started)

    def _stem(self, camera: str, identity: str) -> str:
        assert self.folder is not None
        name = slug(identity)  # it begins with its day
        return os.path.join(self.folder, slug(camera) or "-", name[:8], name)

    def _recover(self, tell: Tell) -> None:
        for end in self.history.close_open_events():
            tell(end)
            self._measure(end.source, end.id or "")

    def _measure(self, camera: str, identity: str) -> None:
        self.history.note_bytes(identity, sum(path.stat().st_size for path in self.files(camera, identity).values()))

    def _keep_pruning(self) -> None:
        last = False
        while True:
            try:
                self.prune()
                self._faults.clear("pruning")
            except (OutputError, OSError) as error:
                self._faults.report("pruning", cause_of(error))
            if last:
                return
            last = self._closed.wait(_PRUNE_S)
