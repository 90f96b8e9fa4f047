"""`cameras.toml`: many cameras, their zones and a broker."""

import os
import socket
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from edgebgs.errors import SettingError
from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.inference.bundle import shipped_bundles
from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.sources.address import is_url
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.live import Camera, Stream
from edgebgs.runtime.sources.locate import locate_one
from edgebgs.runtime.tables import checked_table, read_toml

MAX_CAMERAS = 512
_Kinds = dict[str, type | tuple[type, ...]]
_EVENT_KEYS: _Kinds = {item.name: float for item in fields(EventSettings)}
_TUNING_KEYS: _Kinds = {**_EVENT_KEYS, "hold_s": float, "zones": dict}
_LOGIN_KEYS: _Kinds = {"username": str, "password": str, "password_env": str}
_ENGINE_KEYS: _Kinds = {"model": str, "engine": str, "threads": int, "device": str}
_MQTT_KEYS: _Kinds = {"host": str, "port": int, "tls": bool, "prefix": str, "box": str, "discovery_prefix": str}


@dataclass(frozen=True)
class MqttSettings:
    host: str
    port: int = 1883
    tls: bool = False
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    prefix: str = "edgebgs"
    box: str = field(default_factory=socket.gethostname)
    discovery_prefix: str = "homeassistant"

    def __post_init__(self) -> None:
        if not self.host or not 0 < self.port < 65536 or set(self.host) & set("/@") or self.host.count(":") == 1:
            raise SettingError('[mqtt] needs a bare host, as in host = "broker.lan", and a port from 1 to 65535.')
        if not self.prefix or not self.box or set(self.prefix + self.discovery_prefix) & set("+#\0"):
            raise SettingError("In [mqtt], prefix and box cannot be empty, and a prefix cannot hold + or #.")


@dataclass(frozen=True)
class CameraSettings:
    source: Source
    events: EventSettings = field(default_factory=EventSettings)
    zones: tuple[Zone, ...] = ()
    hold_s: float = DEFAULT_HOLD_S


@dataclass(frozen=True)
class Config:
    cameras: list[CameraSettings]
    engine: dict[str, Any] = field(default_factory=dict)
    """Those of model, engine, threads and device that are set."""
    mqtt: MqttSettings | None = None


def tuned(source: Source, tuning: dict[str, Any], zones: tuple[Zone, ...] = ()) -> CameraSettings:
    hold_s = tuning.get("hold_s", DEFAULT_HOLD_S)
    if not hold_s > 0:
        raise SettingError(f"hold_s must be a positive number of seconds, not {hold_s}.")
    return CameraSettings(
        source, EventSettings(**{key: tuning[key] for key in _EVENT_KEYS if key in tuning}), zones, hold_s
    )


def read_config(path: Path, overrides: dict[str, Any] | None = None) -> Config:
    """`overrides` replace what [defaults] says."""
    data = read_toml(path)
    try:
        top = checked_table(data, "the top level", {**_ENGINE_KEYS, "defaults": dict, "cameras": dict, "mqtt": dict})
        defaults = checked_table(top.get("defaults", {}), "[defaults]", _TUNING_KEYS) | (overrides or {})
        if not 0 < len(top.get("cameras", ())) <= MAX_CAMERAS:
            raise SettingError(f"It needs from 1 to {MAX_CAMERAS} tables like [cameras.door], each with a source.")
        cameras = [_read_camera(name, table, defaults, path.parent) for name, table in top["cameras"].items()]
        engine = {key: top[key] for key in _ENGINE_KEYS if key in top}
        if "model" in engine and engine["model"] not in shipped_bundles():
            engine["model"] = path.parent / os.path.expanduser(engine["model"])
        return Config(cameras, engine, _read_mqtt(top["mqtt"]) if "mqtt" in top else None)
    except SettingError as error:
        raise SettingError(f"{path}: {error}") from None


def _read_mqtt(table: object) -> MqttSettings:
    settings = _with_password(checked_table(table, "[mqtt]", _MQTT_KEYS | _LOGIN_KEYS, ("host",)), "[mqtt]")
    return MqttSettings(**{"port": 8883 if settings.get("tls") else 1883, **settings})


def _read_camera(name: str, table: object, defaults: dict[str, Any], folder: Path) -> CameraSettings:
    where = f"[cameras.{name}]"
    settings = _with_password(
        checked_table(table, where, {"source": (str, int), **_LOGIN_KEYS, **_TUNING_KEYS}, ("source",)), where
    )
    place = settings["source"].strip() if isinstance(settings["source"], str) else settings["source"]
    source: Source
    if isinstance(place, int) or place.isdecimal():
        source = Camera(int(place))
    elif is_url(place):
        source = Stream(place, settings.get("username"), settings.get("password"))
    elif "@" in place and not (folder / place).exists():
        raise SettingError(f"In {where}, 'source' is neither a file nor a URL. A URL starts like rtsp://.")
    else:
        source = locate_one(folder / os.path.expanduser(place))
    if isinstance(source, Camera):
        source.must_open = False
    source.name = name
    zones = _read_zones(defaults, "defaults") + _read_zones(settings, f"cameras.{name}")
    return tuned(source, defaults | settings, zones)


def _read_zones(settings: dict[str, Any], owner: str) -> tuple[Zone, ...]:
    return tuple(
        Zone(name, **checked_table(table, f"[{owner}.zones.{name}]", {"points": list, "ignore": bool}, ("points",)))
        for name, table in settings.get("zones", {}).items()
    )


def _with_password(settings: dict[str, Any], where: str) -> dict[str, Any]:
    if "password_env" in settings:
        variable = settings.pop("password_env")
        if variable not in os.environ:  # not quoted, in case the password itself was put there
            raise SettingError(f"In {where}, the environment variable that password_env names is not set. Set it.")
        settings["password"] = os.environ[variable]
    return settings
