"""A Config, from `cameras.toml` or from a list of sources."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from edgebgs.errors import SettingError
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.locate import is_path, locate, locate_one
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.tables import Kinds, checked_table, parse_toml, read_text
from edgebgs.service import keys
from edgebgs.service.settings import CameraSettings, Config, MqttSettings, WebhookSettings

MAX_CAMERAS = 512
Place = str | int | Path | Source
_ARGUMENTS: Kinds = keys.CAMERA_KEYS | keys.RUN_KEYS
_TABLES: Kinds = dict.fromkeys(("defaults", "cameras", "mqtt", "webhook"), dict)
_TOP_KEYS: Kinds = {**keys.ENGINE_KEYS, **keys.RUN_KEYS, "record": str, **_TABLES}
_WEBHOOK_KEYS: Kinds = {"url": str, "url_env": str, "timeout_s": float, "ca_file": str}
_SHARED_KEYS: Kinds = {**keys.CAMERA_KEYS, "password_env": str}
_LOGIN_KEYS: Kinds = {"username": str, "password": str, "password_env": str}
_MQTT_KEYS: Kinds = {
    "host": str,
    "port": int,
    "tls": bool,
    "ca_file": str,
    "prefix": str,
    "box": str,
    "discovery_prefix": str,
    **_LOGIN_KEYS,
}


def config_for(places: Sequence[Place], arguments: Mapping[str, Any]) -> Config:
    """One camera for each source, and for each video of a folder, all with the same settings."""
    login = SourceOptions.from_environment()
    table: dict[str, Any] = {"username": login.username, "password": login.password}
    table |= keys.from_arguments(arguments, _ARGUMENTS)
    options, cameras, names = keys.source_options(table, must_open=True), [], Counter[str]()
    for place in places:
        for source in [place] if isinstance(place, Source) else locate(place, table.get("threads"), options):
            names[source.name] += 1
            if names[source.name] > 1:  # two addresses may differ only in what is starred
                source.name += f" ({names[source.name]})"
            cameras.append(keys.camera_settings(source, place, options, table, {}))
    if not cameras:
        raise SettingError("There is nothing to watch. Give at least one source.")
    return Config(tuple(cameras), table.get("threads"), keys.record_settings(cameras, table))


def read_config(path: Path, arguments: Mapping[str, Any] | None = None, text: str | None = None) -> Config:
    """`arguments` replace the top-level keys and those of [defaults]. `text` stands in for the file's own."""
    overrides = keys.from_arguments(arguments or {}, _ARGUMENTS)
    data, folder = parse_toml(read_text(path) if text is None else text, path), path.parent
    try:
        top = checked_table(data, "the top level", _TOP_KEYS)
        tables = {key: top.pop(key) for key in _TABLES if key in top}
        defaults = _with_secret(checked_table(tables.get("defaults", {}), "[defaults]", _SHARED_KEYS), "[defaults]")
        shared = {key: value for key, value in (top | defaults).items() if key == "zones" or key not in overrides}
        shared = keys.merged(keys.interpreted(shared, folder, "defaults"), overrides)
        if not 0 < len(tables.get("cameras", ())) <= MAX_CAMERAS:
            raise SettingError(f"It needs from 1 to {MAX_CAMERAS} tables like [cameras.door], each with a source.")
        cameras = tuple(_read_camera(name, table, shared, folder) for name, table in tables["cameras"].items())
        mqtt = _read_mqtt(tables["mqtt"], folder) if "mqtt" in tables else None
        webhook = _read_webhook(tables["webhook"], folder) if "webhook" in tables else None
        record = keys.record_settings(cameras, shared)
        return Config(cameras, shared.get("threads"), record, shared.get("edit", True), mqtt, webhook, path)
    except SettingError as error:
        raise SettingError(f"{path}: {error}") from None


def _read_mqtt(table: object, folder: Path) -> MqttSettings:
    settings = _with_secret(checked_table(table, "[mqtt]", _MQTT_KEYS, ("host",)), "[mqtt]")
    if "ca_file" in settings:
        settings = {"tls": True, **settings, "ca_file": keys.path_from(folder, settings["ca_file"])}
    return MqttSettings(**{"port": 8883 if settings.get("tls") else 1883, **settings})


def _read_webhook(table: object, folder: Path) -> WebhookSettings:
    settings = _with_secret(checked_table(table, "[webhook]", _WEBHOOK_KEYS), "[webhook]", "url")
    if "url" not in settings:
        raise SettingError("[webhook] needs 'url' or 'url_env'. Add one.")
    return WebhookSettings(**keys.interpreted(settings, folder, "webhook"))


def _read_camera(name: str, table: object, shared: Mapping[str, Any], folder: Path) -> CameraSettings:
    where = f"[cameras.{name}]"
    own = _with_secret(checked_table(table, where, {"source": (str, int), **_SHARED_KEYS}, ("source",)), where)
    try:
        settings = keys.merged(shared, keys.interpreted(own, folder, f"cameras.{name}"))
        options = keys.source_options(settings, must_open=False)
        place = _place(own["source"], folder)
        source = locate_one(place, settings.get("threads"), options)
        source.check()
        source.name = name
        return keys.camera_settings(source, place, options, settings, own)
    except SettingError as error:
        raise SettingError(f"In {where}: {error}") from None


def _place(written: str | int, folder: Path) -> str | int | Path:
    text = str(written).strip()
    if isinstance(written, int) or text.isdecimal():
        if not text.isdecimal() or len(text) > 4:
            raise SettingError("A local camera's number must be from 0 to 9999.")
        return int(text)
    if not is_path(text):
        return text
    path = keys.path_from(folder, text)
    if "@" in text and not os.path.exists(path):
        raise SettingError("'source' is neither a file nor a URL. A URL starts like rtsp://.")
    return path


def _with_secret(settings: dict[str, Any], where: str, key: str = "password") -> dict[str, Any]:
    if f"{key}_env" in settings:
        variable = settings.pop(f"{key}_env")
        if variable not in os.environ:  # not quoted, in case the secret itself was put there
            raise SettingError(f"In {where}, the environment variable that {key}_env names is not set. Set it.")
        settings[key] = os.environ[variable]
    return settings
