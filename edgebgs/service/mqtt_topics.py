"""A box's MQTT topics, and how Home Assistant is told of them."""

import json
from collections.abc import Collection, Sequence

from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.names import slug
from edgebgs.service.settings import MqttSettings
from edgebgs.service.status import CameraStatus


class Topics:
    def __init__(self, settings: MqttSettings) -> None:
        self._settings, self._device = settings, f"edgebgs_{slug(settings.box)}"
        self._root = f"{settings.prefix}/{slug(settings.box)}"
        self.status = f"{self._root}/status"

    def of(self, camera: str, leaf: str) -> str:
        return f"{self._root}/{slug(camera)}/{leaf}"

    def patterns(self) -> list[str]:
        """All that this box may have retained for any camera."""
        own = [f"{self._root}/+/{leaf}" for leaf in ("motion", "status", "snapshot", "zones/+")]
        prefix = self._settings.discovery_prefix
        return own + [f"{prefix}/+/{self._device}/+/config"] * bool(prefix)

    def state(self, camera: CameraStatus) -> dict[str, str]:
        return {
            self.of(camera.name, "motion"): "ON" if camera.motion else "OFF",
            self.of(camera.name, "status"): "online" if camera.live and camera.online else "offline",
            **self.zone_state(camera.name, camera.zones, camera.occupied),
        }

    def zone_state(self, camera: str, zones: Sequence[Zone], occupied: Collection[str]) -> dict[str, str]:
        names = (zone.name for zone in zones if not zone.ignore)
        return {self.of(camera, f"zones/{slug(name)}"): "ON" if name in occupied else "OFF" for name in names}

    def discovery(self, camera: CameraStatus) -> dict[str, str]:
        if not self._settings.discovery_prefix:
            return {}
        name = camera.name
        entities = self._entity(name, "binary_sensor", "", name, _sensor(self.of(name, "motion")))
        for zone in camera.zones:
            if not zone.ignore:
                leaf = f"zones/{slug(zone.name)}"
                entities |= self._entity(
                    name, "binary_sensor", leaf, f"{name} {zone.name}", _sensor(self.of(name, leaf))
                )
        if camera.recorded:
            image = {"image_topic": self.of(name, "snapshot"), "content_type": "image/jpeg"}
            entities |= self._entity(name, "image", "snapshot", f"{name} snapshot", image)
        return entities

    def _entity(self, camera: str, component: str, leaf: str, name: str, fields: dict[str, str]) -> dict[str, str]:
        path = f"{slug(camera)}/{leaf}".rstrip("/")
        config = {
            "name": name,
            "unique_id": f"{self._root}/{path}",
            **fields,
            "availability": [{"topic": self.status}, {"topic": self.of(camera, "status")}],
            "availability_mode": "all",
            "device": {"identifiers": [self._device], "name": f"edgebgs on {self._settings.box}"},
        }
        return {f"{self._settings.discovery_prefix}/{component}/{self._device}/{slug(path)}/config": json.dumps(config)}


def _sensor(topic: str) -> dict[str, str]:
    return {"device_class": "motion", "state_topic": topic}
