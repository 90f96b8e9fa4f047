"""One compiled network for all the cameras that use the same model."""

from collections.abc import Sequence

from edgebgs.errors import SettingError
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import Engine, load_engine
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.service.settings import CameraSettings


class Engines:
    def __init__(self) -> None:
        self._loaded: dict[object, Engine] = {}

    def load(self, cameras: Sequence[CameraSettings]) -> list[Engine]:
        """Each camera's engine. One is kept from the last call if its bundle has not changed since."""
        # Live sources wait far more than they compute, and run side by side: more threads would only spin.
        default_threads = 1 if any(camera.source.live for camera in cameras) else None
        loaded, chosen = {}, {}
        for settings in dict.fromkeys(camera.engine for camera in cameras):
            bundle = open_bundle(settings.model)
            key = repr((bundle.hashes, bundle.recipe, settings.engine, settings.device, settings.threads))
            if key not in loaded:
                threads = settings.threads or default_threads
                loaded[key] = self._loaded.get(key) or load_engine(
                    bundle, settings.engine, threads, None, settings.device
                )
            chosen[settings] = loaded[key]
        for camera in cameras:
            try:
                new_subtractor(camera, chosen[camera.engine])
            except SettingError as error:
                raise SettingError(f"{camera.name}: {error}") from None
        self._loaded |= loaded.items()
        return [chosen[camera.engine] for camera in cameras]

    def keep_only(self, engines: Sequence[Engine]) -> None:
        self._loaded = {key: engine for key, engine in self._loaded.items() if engine in engines}


def new_subtractor(camera: CameraSettings, engine: Engine) -> Subtractor:
    return Subtractor(
        engine,
        hold_s=camera.hold_s,
        background=camera.background,
        size=camera.size,
        crop=camera.crop,
        threshold=camera.threshold,
    )
