"""Events and retained state on an MQTT broker, with Home Assistant discovery."""

import json
import logging
import threading
from collections.abc import Sequence
from typing import Any

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.names import slug
from edgebgs.service.config import MqttSettings

_log = logging.getLogger(__name__)
MOST_QUEUED = 1000
_STATE_CHANGES = {
    "motion_start": ("motion", "ON"),
    "motion_end": ("motion", "OFF"),
    "online": ("status", "online"),
    "offline": ("status", "offline"),
}


class MqttPublisher:
    """Never blocks: the network is on paho's thread, and every connection sends the whole state again."""

    def __init__(self, settings: MqttSettings, cameras: Sequence[str]) -> None:
        self._settings = settings
        self._root = f"{settings.prefix}/{slug(settings.box)}"
        self._status = f"{self._root}/status"
        self._retained = {self._status: "online"}
        for camera in cameras:
            self._retained |= self._first_state(camera)
        self._lock = threading.Lock()
        self._complained = False

        client = self._client = Client(CallbackAPIVersion.VERSION2)
        if settings.username:
            client.username_pw_set(settings.username, settings.password)
        if settings.tls:
            client.tls_set()
        client.will_set(self._status, "offline", qos=1, retain=True)
        client.max_queued_messages_set(MOST_QUEUED)
        client.reconnect_delay_set(1, 5)
        client.on_connect = self._connected
        client.on_connect_fail = lambda *_: self._complain("it cannot be reached")
        client.connect_async(settings.host, settings.port, keepalive=30)
        client.loop_start()

    def publish(self, event: Event) -> None:
        topic = f"{self._root}/{slug(event.source)}"
        self._client.publish(f"{topic}/events", json.dumps(event.to_dict()), qos=1)
        if event.type in _STATE_CHANGES:
            leaf, value = _STATE_CHANGES[event.type]
            with self._lock:
                self._retained[f"{topic}/{leaf}"] = value
                # At most once, so that paho replays no outdated state after an outage.
                self._client.publish(f"{topic}/{leaf}", value, retain=True)

    def close(self) -> None:
        farewell = self._client.publish(self._status, "offline", retain=True)  # QoS 0 passes a full queue
        if farewell.rc == 0:
            farewell.wait_for_publish(2)
        self._client.disconnect()
        self._client.loop_stop()

    def _connected(self, client: Client, _data: Any, _flags: Any, reason: Any, _properties: Any) -> None:
        if reason.is_failure:
            self._complain(f"it refused us ({reason})")
            return
        self._complained = False
        with self._lock:
            for topic, value in self._retained.items():
                client.publish(topic, value, retain=True)

    def _complain(self, cause: str) -> None:
        if not self._complained:
            _log.warning(
                "MQTT broker %s:%d: %s. Check [mqtt]; retrying.", self._settings.host, self._settings.port, cause
            )
        self._complained = True

    def _first_state(self, camera: str) -> dict[str, str]:
        topic = f"{self._root}/{slug(camera)}"
        state = {f"{topic}/motion": "OFF", f"{topic}/status": "offline"}
        if self._settings.discovery_prefix:
            box = f"edgebgs_{slug(self._settings.box)}"
            state[f"{self._settings.discovery_prefix}/binary_sensor/{box}/{slug(camera)}/config"] = json.dumps(
                {
                    "name": camera,
                    "unique_id": topic,
                    "device_class": "motion",
                    "state_topic": f"{topic}/motion",
                    "availability": [{"topic": self._status}, {"topic": f"{topic}/status"}],
                    "availability_mode": "all",
                    "device": {"identifiers": [box], "name": f"edgebgs on {self._settings.box}"},
                }
            )
        return state
