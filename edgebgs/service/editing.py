"""Changing a camera's zones and tuning in the config file, keeping its comments and layout."""

import codecs
import os
import shutil
import stat
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from edgebgs.errors import OutputError, SettingError
from edgebgs.runtime.files import writing
from edgebgs.runtime.tables import Kinds, checked_table, parse_toml, read_text
from edgebgs.service.keys import read_zone

if TYPE_CHECKING:
    from edgebgs.service.monitor import Monitor

LONGEST_NAME = 100
_TUNING: Kinds = {"threshold": float, "min_area": float, "min_duration_s": float, "merge_gap_s": float}
_Table = Any
_Nest = Callable[[dict[str, object]], object]
_Change = Callable[[_Table, _Nest], None]
"""Edits a camera's table, making any new table with the second argument."""


class Editor:
    """Each change is checked, saved and put in force, or else nothing changes."""

    def __init__(self, monitor: "Monitor") -> None:
        self._monitor = monitor

    def obstacle(self) -> str | None:
        """Why nothing can be saved, if that is so."""
        config = self._monitor.config
        if config.path is None:
            return "There is no config file to save to. Start edgebgs with --config."
        if not config.edit:
            return "Saving from the page is switched off."
        try:
            if os.access(config.path, os.W_OK) and config.path.stat().st_mode & (
                stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
            ):
                return None
        except OSError:
            pass
        return f"{config.path} is read-only to edgebgs. Let it write the file, or edit it yourself and send SIGHUP."

    def save_zone(self, camera: str, zone: object, replacing: str | None = None) -> None:
        given = checked_table(zone, "the zone", {"name": str, "points": list, "ignore": bool}, ("name", "points"))
        name = given.pop("name").strip()
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise SettingError(f"A zone's name needs from 1 to {LONGEST_NAME} printable characters.")
        points = [[round(float(part), 4) for part in point] for point in read_zone(name, given, "the zone").points]
        values = {"points": points, "ignore": given.get("ignore") or None}

        def change(table: _Table, nest: _Nest) -> None:
            in_force = next((one.zones for one in self._monitor.config.cameras if one.name == camera), ())
            if name != replacing and name in (*table.get("zones", ()), *(one.name for one in in_force)):
                raise SettingError(f"There is already a zone called '{name}'. Choose another name.")
            if replacing is not None:
                _check_own(table, replacing)
            if name == replacing:
                return _assign(table["zones"][name], values)
            fresh = nest({key: value for key, value in values.items() if value})
            if "zones" in table:
                table["zones"][name] = fresh
            else:
                table["zones"] = nest({name: fresh})
            if replacing is not None:
                del table["zones"][replacing]

        self._edit(camera, change)

    def remove_zone(self, camera: str, name: str) -> None:
        def change(table: _Table, _nest: _Nest) -> None:
            _check_own(table, name)
            del table["zones"][name]
            if "zones" in table and not table["zones"]:
                del table["zones"]

        self._edit(camera, change)

    def tune(self, camera: str, values: object) -> None:
        """None removes the camera's own value."""
        if not isinstance(values, dict):
            raise SettingError(f"Give an object with any of {', '.join(_TUNING)}.")
        checked_table({key: 0 if value is None else value for key, value in values.items()}, "the settings", _TUNING)
        self._edit(camera, lambda table, _nest: _assign(table, values))

    def _edit(self, camera: str, change: _Change) -> None:
        with self._monitor.changing:
            path = self._monitor.config.path
            if (obstacle := self.obstacle()) or path is None:
                raise OutputError(obstacle)
            earlier = read_text(path)
            if camera not in (one.name for one in self._monitor.check_config(earlier).cameras):
                raise SettingError(f"{path} no longer has this camera. Send SIGHUP to reload it.")
            text = _edited(earlier, path, camera, change)
            self._monitor.check_config(text)
            _replace(path, text)
            try:
                self._monitor.reload()
            except BaseException:
                _replace(path, earlier)
                raise


def _edited(text: str, path: Path, camera: str, change: _Change) -> str:
    """Beside dotted keys tomlkit can misplace a table, so its text is checked against the same change to plain data."""
    expected = parse_toml(text, path)
    change(expected["cameras"][camera], dict)
    for nest in (dict, _inline):
        with suppress(TOMLKitError, ValueError, KeyError):
            document: _Table = tomlkit.parse(text.replace("\r\n", "\n"))
            change(document["cameras"][camera], nest)
            if _tidy(parse_toml(document.as_string(), path)) == _tidy(expected):
                return document.as_string().replace("\n", "\r\n" if "\r\n" in text else "\n")
    raise SettingError(f"The layout of {path} cannot be kept. Give the camera a [cameras.NAME] table.")


def _inline(values: Mapping[str, object]) -> object:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _assign(table: _Table, values: Mapping[str, object]) -> None:
    for key, value in values.items():
        if value is not None:
            table[key] = value
        elif key in table:
            del table[key]


def _check_own(table: _Table, zone: str) -> None:
    if zone not in table.get("zones", ()):
        raise SettingError(f"The zone '{zone}' is not this camera's own. Change it in [defaults].")


def _tidy(data: object) -> object:
    """Comparable even if it holds NaN, and without empty tables."""
    if not isinstance(data, dict):
        return repr(data)
    return {key: _tidy(value) for key, value in data.items() if value != {}}


def _replace(path: Path, text: str) -> None:
    """At once and durably, keeping the owner and mode: the file may hold passwords."""
    path = path.resolve()
    with writing(path):
        content = codecs.BOM_UTF8 * path.read_bytes().startswith(codecs.BOM_UTF8) + text.encode()
        if os.access(path.parent, os.W_OK):
            handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
            try:
                _write(Path(draft), content)
                with suppress(OSError):  # it is another user's, or mounted by itself as in a container
                    shutil.copymode(path, draft)
                    if hasattr(os, "chown"):
                        os.chown(draft, path.stat().st_uid, path.stat().st_gid)
                    return os.replace(draft, path)
            finally:
                os.close(handle)
                Path(draft).unlink(missing_ok=True)
        _write(path, content)


def _write(path: Path, content: bytes) -> None:
    with path.open("r+b") as file:
        if (growth := len(content) - file.seek(0, os.SEEK_END)) > 0:  # a full disk then fails before any change
            file.write(b"\n" * growth)
            file.flush()
        file.seek(0)
        file.write(content)
        file.truncate()
        os.fsync(file.fileno())
