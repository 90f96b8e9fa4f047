"""The history of events, in SQLite. A motion event is one row, from its start to its end."""

import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from edgebgs.errors import OutputError
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.pixels import Box

Row = dict[str, Any]
VERSION = 1
_APPLICATION = int.from_bytes(b"ebgs", "big")
_SCHEMA = f"""
BEGIN;
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    camera TEXT NOT NULL,
    type TEXT NOT NULL,
    start REAL NOT NULL,
    time_s REAL NOT NULL,
    duration_s REAL,
    open INTEGER NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 0,
    reason TEXT,
    zones TEXT NOT NULL,
    boxes TEXT NOT NULL,
    objects TEXT NOT NULL DEFAULT '[]'
);
-- It holds all that a list filters by and that pruning adds up, so neither reads rows that it does not return.
CREATE INDEX by_start ON events (start, id, camera, type, zones, open, bytes);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_FILTERS = {
    "camera": "camera = :camera",
    "type": "type = :type",
    "zone": "instr(zones, :quoted_zone) AND :zone IN (SELECT value FROM json_each(zones))",
    "since": "start >= :since",
    "until": "start < :until",
    "before": "(start, id) < (SELECT start, id FROM events WHERE id = :before)",
}
_CUT_OFF = "edgebgs was cut off during this event."


class UnavailableError(OutputError):
    """The disk refuses now, and may not later."""


class History:
    """Any thread may call it. With no path it is kept in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._lock = path, threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._closed = False
        self.revision = secrets.randbits(32)
        """It changes whenever a row does."""

    def open(self) -> None:
        with self._database():
            pass

    def add(self, event: Event, now: float) -> None:
        """now: the time of an event that has none, in seconds since 1970."""
        zones = json.dumps(event.zones or [])
        if event.type == "motion_end":
            change = "UPDATE events SET open = 0, duration_s = ?, zones = ? WHERE id = ?"
            return self._change(change, event.duration_s, zones, event.id)
        motion = event.type == "motion_start"
        self._change(
            "INSERT OR IGNORE INTO events (id, camera, type, start, time_s, open, reason, zones, boxes) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            event.id or secrets.token_hex(8),
            _storable(event.source),
            "motion" if motion else event.type,
            datetime.fromisoformat(event.time).timestamp() if event.time else now,
            event.time_s,
            motion,
            event.reason and _storable(event.reason),
            zones,
            json.dumps(event.boxes or []),
        )

    def note_objects(self, identity: str, objects: Sequence[Row], lasted_s: float) -> None:
        """Why an event fired, and how long it has lasted in case its end is never known."""
        change = "UPDATE events SET objects = ?, duration_s = CASE WHEN open THEN ? ELSE duration_s END WHERE id = ?"
        self._change(change, json.dumps(objects), lasted_s, identity)

    def note_boxes(self, identity: str, boxes: Sequence[Box]) -> None:
        rounded = [[round(part, 4) for part in box] for box in boxes]
        self._change("UPDATE events SET boxes = ? WHERE id = ?", json.dumps(rounded), identity)

    def note_bytes(self, identity: str, size: int) -> None:
        self._change("UPDATE events SET bytes = ? WHERE id = ?", size, identity)

    def close_open_events(self) -> list[Event]:
        """End the events that a crash left open, and return their ends."""
        with self._database() as database:
            found = database.execute("SELECT id FROM events INDEXED BY by_start WHERE open").fetchall()
        ends = []
        for row in filter(None, (self.get(identity) for (identity,) in found)):
            lasted_s = row["duration_s"] or 0.0
            change = "UPDATE events SET open = 0, duration_s = ?, reason = ? WHERE id = ?"
            self._change(change, lasted_s, _CUT_OFF, row["id"])
            when = _iso(datetime.fromisoformat(row["time"]).timestamp() + lasted_s)
            time_s = round(row["time_s"] + lasted_s, 3)
            ends.append(
                Event(
                    "motion_end", row["camera"], time_s, when, row["boxes"], row["zones"], lasted_s, _CUT_OFF, row["id"]
                )
            )
        return ends

    def get(self, identity: str) -> Row | None:
        with self._database() as database:
            row = database.execute("SELECT * FROM events WHERE id = ?", [identity]).fetchone()
        return row and _described(row)

    def search(self, limit: int = 50, **filters: str | float | None) -> list[Row]:
        """Newest first. The filters are camera, type, zone, since and until in seconds, and before, an event's id."""
        given = {name: value for name, value in filters.items() if value is not None}
        where = " AND ".join(_FILTERS[name] for name in given) or "1"
        query = f"SELECT * FROM events INDEXED BY by_start WHERE {where} ORDER BY start DESC, id DESC LIMIT :limit"
        with self._database() as database:
            rows = database.execute(query, given | {"limit": limit, "quoted_zone": json.dumps(given.get("zone"))})
            return list(map(_described, rows))

    def expired(self, days: float, most_bytes: float, row_bytes: int) -> Iterator[list[tuple[str, str]]]:
        """The cameras and ids of finished events beyond either limit, oldest first. Remove each batch as it comes."""
        oldest = time.time() - days * 86400
        with self._database() as database:
            adding = "SELECT total(bytes + ?) FROM events INDEXED BY by_start"
            (total,) = database.execute(adding, [row_bytes]).fetchone()
        query = "SELECT camera, id, start, bytes FROM events WHERE NOT open ORDER BY start LIMIT 1000"
        while True:
            found = []
            with self._database() as database, closing(database.execute(query)) as rows:
                for camera, identity, start, size in rows:
                    if start >= oldest and total <= most_bytes:
                        break
                    found.append((camera, identity))
                    total -= size + row_bytes
            if not found:
                return
            yield found

    def remove(self, identities: Sequence[str]) -> None:
        self._change("DELETE FROM events WHERE id IN (SELECT value FROM json_each(?))", json.dumps(identities))

    def close(self) -> None:
        if self._lock.acquire(timeout=1):  # else a write is stuck on the disk
            self._closed = True
            if self._connection:
                self._connection.close()
            self._lock.release()

    def _change(self, statement: str, *values: object) -> None:
        with self._database() as database:
            database.execute(statement, values)
            self.revision += 1

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._closed:
                raise UnavailableError("The history has been closed. Read it while the monitor runs.")
            try:
                if self._connection and self._path and not self._path.exists():  # removed, with its folder perhaps
                    self._connection.close()
                    self._connection = None
                self._connection = self._connection or self._connect()
                yield self._connection
            except (sqlite3.OperationalError, OSError) as error:
                raise UnavailableError(f"Cannot use {self._path}: {error}. Check that its disk has room.") from None
            except sqlite3.DatabaseError as error:
                raise OutputError(f"{self._path} is damaged ({error}). Move it away to start a new history.") from None

    def _connect(self) -> sqlite3.Connection:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path or ":memory:", isolation_level=None, check_same_thread=False)
        try:
            database.row_factory = sqlite3.Row
            if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
                database.executescript(_SCHEMA)
            if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
                raise OutputError(f"{self._path} is another program's database. Record into another folder.")
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise OutputError(f"{self._path} was written by a newer edgebgs. Upgrade edgebgs to open it.")
            database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        except BaseException:
            database.close()
            raise
        return database


def _described(row: sqlite3.Row) -> Row:
    plain = {name: row[name] for name in ("id", "camera", "type", "time_s", "duration_s", "reason")}
    lists = {name: json.loads(row[name]) for name in ("zones", "boxes", "objects")}
    return {**plain, "time": _iso(row["start"]), "open": bool(row["open"]), **lists}


def _iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat(timespec="milliseconds")


def _storable(text: str) -> str:
    """A file's name may hold bytes that are no text."""
    return text.encode(errors="replace").decode()
