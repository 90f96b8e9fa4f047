"""The settings of one camera, by the names that the config file, Monitor and the command line share."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from edgebgs.errors import SettingError
from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.inference.bundle import MANIFEST, shipped_bundles
from edgebgs.runtime.inference.engines import MAX_THREADS
from edgebgs.runtime.inference.recipe import BACKGROUND_NAMES
from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.sinks.overlay import CONTAINERS
from edgebgs.runtime.sources.address import is_url
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.locate import locate_one
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.subtractor import check_view
from edgebgs.runtime.tables import Kinds, checked_table, parse_numbers, parse_size
from edgebgs.service.settings import CameraSettings, ClipSettings, EngineSettings, OutputPath, RecordSettings

MAX_ZONES, MAX_CORNERS = 256, 1000
OUTPUT_KEYS = ("masks", "overlay", "tracks")
_EVENT_KEYS: Kinds = {item.name: float for item in fields(EventSettings)}
_SOURCE_KEYS: Kinds = {
    "username": str,
    "password": str,
    "fps": float,
    "ca_file": str,
    "verify": bool,
    "camera_size": (str, list),
    "camera_format": str,
    "frozen_s": float,
    "live": bool,
}
ENGINE_KEYS: Kinds = {"model": str, "engine": str, "device": str}
CAMERA_KEYS: Kinds = {
    **_EVENT_KEYS,
    "hold_s": float,
    "threshold": float,
    "size": (str, list),
    "crop": (str, list),
    "background": str,
    "zones": dict,
    **ENGINE_KEYS,
    **_SOURCE_KEYS,
    **dict.fromkeys(OUTPUT_KEYS, str),
    "record": (str, bool),
    "record_before_s": float,
    "record_after_s": float,
    "record_source": str,
}
RUN_KEYS: Kinds = {"threads": int, "record_days": float, "record_gb": float, "edit": bool}


def from_arguments(arguments: Mapping[str, Any], kinds: Kinds) -> dict[str, Any]:
    """Keyword arguments, checked as a table of the file is. None leaves a setting out."""
    given = {key: _as_in_toml(value) for key, value in arguments.items() if value is not None and key != "zones"}
    zones = arguments.get("zones") or ()
    if not isinstance(zones, Sequence) or not all(isinstance(zone, Zone) for zone in zones):
        raise SettingError("zones must be a list of edgebgs.Zone.")
    return interpreted(checked_table(given, "the settings", kinds), Path(), "") | {"zones": tuple(zones)}


def _as_in_toml(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, tuple):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value


def interpreted(table: dict[str, Any], folder: Path, owner: str) -> dict[str, Any]:
    """A checked table, with its paths, sizes and zones made into values. Paths start from `folder`.

    owner: the table's name in the file, or nothing for arguments.
    """
    for key in table.keys() & {"ca_file", *OUTPUT_KEYS}:
        table[key] = path_from(folder, table[key])
    for key in table.keys() & {"size", "camera_size"}:
        size = parse_size(table[key]) if isinstance(table[key], str) else tuple(table[key])
        if size is None or len(size) != 2 or any(type(side) is not int for side in size):
            raise SettingError(f'{key} must be a width and a height in pixels, such as "640x360".')
        table[key] = size
    if isinstance(table.get("record"), str):
        table["record"] = path_from(folder, table["record"])
    if "crop" in table:
        table["crop"] = tuple(parse_numbers(table["crop"]) or () if isinstance(table["crop"], str) else table["crop"])
    if "model" in table:
        table["model"] = _model(table["model"], folder, in_file=bool(owner))
    if "zones" in table:
        table["zones"] = tuple(read_zone(name, zone, owner) for name, zone in table["zones"].items())
    if not 1 <= table.get("threads", 1) <= MAX_THREADS:
        raise SettingError(f"threads must be from 1 to {MAX_THREADS}.")
    return table


def path_from(folder: Path, text: str) -> Path:
    if not text.strip():
        raise SettingError("A path is empty. Name a file or a folder, or leave the setting out.")
    return folder / os.path.expanduser(text)


def _model(text: str, folder: Path, in_file: bool) -> str | Path:
    if text in shipped_bundles():
        return text
    path = path_from(folder, text)
    if not os.path.exists(path / MANIFEST if in_file else path):
        raise SettingError(
            f"The model '{path}' is neither a shipped model ({', '.join(shipped_bundles())}) nor a folder with a "
            f"{MANIFEST}. `edgebgs export` turns a checkpoint into such a bundle."
        )
    return path


def read_zone(name: str, table: object, owner: str) -> Zone:
    settings = checked_table(table, f"[{owner}.zones.{name}]", {"points": list, "ignore": bool}, ("points",))
    if len(settings["points"]) > MAX_CORNERS:
        raise SettingError(f"Zone '{name}' has over {MAX_CORNERS} points. Draw it with fewer.")
    return Zone(name, **settings)


def merged(*tables: Mapping[str, Any]) -> dict[str, Any]:
    """Later tables win, but zones add up, and `record = true` keeps an earlier folder."""
    zones = tuple(zone for table in tables for zone in table.get("zones", ()))
    items = [item for table in tables for item in table.items()]
    has_folder = any(isinstance(table.get("record"), Path) for table in tables)
    return dict(item for item in items if not (has_folder and item == ("record", True))) | {"zones": zones}


def source_options(table: Mapping[str, Any], must_open: bool) -> SourceOptions:
    return SourceOptions(**{key: table[key] for key in _SOURCE_KEYS if key in table}, must_open=must_open)


def camera_settings(
    source: Source, place: object, options: SourceOptions, table: Mapping[str, Any], own: Mapping[str, Any]
) -> CameraSettings:
    """own: what was given for this camera alone."""
    hold_s, background = table.get("hold_s", DEFAULT_HOLD_S), table.get("background", "").lower() or None
    if not hold_s > 0:
        raise SettingError(f"hold_s must be a positive number of seconds, not {hold_s}.")
    if background not in (None, *BACKGROUND_NAMES):
        raise SettingError(f"There is no background '{background}'. Choose {', '.join(BACKGROUND_NAMES)}.")
    if "overlay" in table and table["overlay"].suffix.lower() not in CONTAINERS:
        raise SettingError(f"The overlay's name must end in {', '.join(CONTAINERS)}.")
    if len(table["zones"]) > MAX_ZONES:
        raise SettingError(f"A camera can have at most {MAX_ZONES} zones. Join some of them.")
    view = {key: table.get(key) for key in ("size", "crop", "threshold")}
    check_view(**view)
    engine = table.get("model", "nano"), table.get("engine", "auto").lower(), table.get("device", "CPU").upper()
    return CameraSettings(
        source,
        (place,),
        options,
        EngineSettings(*engine, table.get("threads")),
        EventSettings(**{key: table[key] for key in _EVENT_KEYS if key in table}),
        table["zones"],
        hold_s=hold_s,
        background=background,
        outputs=tuple(OutputPath(key, table[key], key not in own) for key in OUTPUT_KEYS if key in table),
        record=table.get("record") or None,
        clips=_clip_settings(table, options),
        own_zones=own.get("zones", ()),
        **view,
    )


def _clip_settings(table: Mapping[str, Any], options: SourceOptions) -> ClipSettings:
    if table.get("record") is True:
        raise SettingError('record needs a folder, as in record = "events".')
    origin = table.get("record_source")
    if origin is not None and not is_url(origin):
        raise SettingError("record_source must be a stream's URL, such as rtsp://host/main.")
    margins = {name: table[f"record_{name}"] for name in ("before_s", "after_s") if f"record_{name}" in table}
    return ClipSettings(**margins, origin=origin, source=locate_one(origin, 1, options) if origin else None)


def record_settings(cameras: Sequence[CameraSettings], table: Mapping[str, Any]) -> RecordSettings:
    folders = {camera.record for camera in cameras if camera.record}
    if isinstance(table.get("record"), Path):
        folders.add(table["record"])
    if len(folders) > 1:
        raise SettingError("All cameras record into one folder. Name it once, at the top of the file.")
    limits = {name: table[key] for name, key in (("days", "record_days"), ("gigabytes", "record_gb")) if key in table}
    return RecordSettings(next(iter(folders), None), **limits)
