"""Each camera's settings for a scan, from the arguments and the config file that `run` takes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from edgebgs.errors import SettingError
from edgebgs.runtime.inference.bundle import open_bundle, shipped_bundles
from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.tables import checked_table, parse_toml, read_text
from edgebgs.service import keys
from edgebgs.service.settings import EngineSettings

MOST_FPS = 5.0
_VIEW = ("hold_s", "background", "size", "crop", "threshold")
_NAMES = (*EventSettings.__dataclass_fields__, *_VIEW, *keys.ENGINE_KEYS, "zones", "fps")
_KINDS = {name: keys.CAMERA_KEYS[name] for name in _NAMES}


@dataclass(frozen=True)
class Analysis:
    engine: EngineSettings
    model_hash: str
    view: tuple[tuple[str, Any], ...]
    """The Subtractor's arguments."""
    zones: tuple[Zone, ...]
    events: EventSettings
    fps: float | None
    most_fps: float


class Settings:
    """A config's cameras are matched by name. Their sources, outputs and broker play no part."""

    def __init__(self, config: Path | None, arguments: Mapping[str, Any], most_fps: float) -> None:
        if not most_fps >= 0.01:
            raise SettingError("most_fps must be a number of frames a second, from 0.01 up.")
        self._most_fps = most_fps if most_fps < 1000 else math.inf
        self._hashes: dict[object, str] = {}
        shared, own = keys.from_arguments(arguments, _KINDS), dict[str, dict[str, Any]]()
        if config:
            data = parse_toml(read_text(config), config)
            try:
                top = {key: value for key, value in data.items() if key in keys.ENGINE_KEYS}
                defaults = _interpreted(data.get("defaults", {}), config, "defaults")
                shared = keys.merged(_interpreted(top, config, "top level"), defaults, shared)
                tables = checked_table({"cameras": data.get("cameras", {})}, "the top level", {"cameras": dict})
                own = {name: _interpreted(it, config, f"cameras.{name}") for name, it in tables["cameras"].items()}
            except SettingError as error:
                raise SettingError(f"{config}: {error}") from None
        self.shared = self._analysis(shared)
        self.own = {name: self._analysis(keys.merged(shared, table)) for name, table in own.items()}

    def key_of(self, camera: str) -> str | None:
        """The config's name for a camera: its whole name, or a folder or the file name in it."""
        wanted = [part.casefold() for part in (camera, *reversed(camera.split("/")))]
        return next((name for part in wanted for name in self.own if name.casefold() == part), None)

    def of(self, camera: str) -> Analysis:
        key = self.key_of(camera)
        return self.shared if key is None else self.own[key]

    def _analysis(self, table: dict[str, Any]) -> Analysis:
        camera = keys.camera_settings(Source(""), None, keys.source_options(table, False), table, {})
        model = camera.engine.model if camera.engine.model in shipped_bundles() else Path(camera.engine.model).resolve()
        if model not in self._hashes:
            bundle = open_bundle(model)
            self._hashes[model] = repr((bundle.hashes, bundle.recipe))
        return Analysis(
            EngineSettings(model, camera.engine.engine, camera.engine.device),
            self._hashes[model],
            tuple((name, getattr(camera, name)) for name in _VIEW),
            camera.zones,
            camera.events,
            camera.options.fps,
            self._most_fps,
        )


def _interpreted(table: object, config: Path, owner: str) -> dict[str, Any]:
    if isinstance(table, dict):
        for_run = {*keys.CAMERA_KEYS, "source", "password_env"} - _KINDS.keys()
        table = {key: value for key, value in table.items() if key not in for_run}
    return keys.interpreted(checked_table(table, f"[{owner}]", _KINDS), config.parent, owner)
