"""Events and retained state on an MQTT broker, with Home Assistant discovery."""

import json
import ssl
import sys
import threading
import time
from collections import deque
from collections.abc import Collection, Sequence
from typing import Any

from paho.mqtt.client import Client, MQTTMessage, MQTTMessageInfo
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode

from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.motion.zones import Zone
from edgebgs.service.faults import Faults
from edgebgs.service.mqtt_topics import Topics
from edgebgs.service.settings import MqttSettings
from edgebgs.service.status import CameraStatus
from edgebgs.service.trust import tls_context

MOST_QUEUED = 1000
_KEEPALIVE_S = 5
_FAREWELL_S = 3.0
_STATE_CHANGES = {
    "motion_start": ("motion", "ON"),
    "motion_end": ("motion", "OFF"),
    "online": ("status", "online"),
    "offline": ("status", "offline"),
}
_AT_REST: dict[str | bytes, str] = {"online": "offline", "ON": "OFF"}


class MqttPublisher:
    """Never blocks: the network is on paho's thread, and every connection sends the whole state again."""

    def __init__(self, settings: MqttSettings, faults: Faults) -> None:
        self.settings, self._faults, self._topics = settings, faults, Topics(settings)
        self._retained: dict[str, str | bytes] = {self._topics.status: "online"}
        self._owned = set(self._retained)
        self._lock = threading.RLock()
        self._accepted = self._refused = self._closing = False
        self._unconfirmed: deque[MQTTMessageInfo] = deque()

        client = self._client = Client(CallbackAPIVersion.VERSION2)
        if settings.username:
            client.username_pw_set(settings.username, settings.password)
        if settings.tls:
            client.tls_set_context(tls_context(settings.ca_file, "[mqtt]"))
        client.will_set(self._topics.status, "offline", qos=1, retain=True)
        client.max_queued_messages_set(MOST_QUEUED)
        client.reconnect_delay_set(1, 5)
        client.on_connect, client.on_disconnect = self._connected, self._disconnected
        client.on_connect_fail, client.on_message = self._unreachable, self._found

    def start(self) -> None:
        """Call `set_cameras` first: whatever else the broker holds for this box is cleared."""
        self._client.connect_async(self.settings.host, self.settings.port, keepalive=_KEEPALIVE_S)
        self._client.loop_start()

    def set_cameras(self, cameras: Sequence[CameraStatus]) -> None:
        first: dict[str, str] = {}
        discovery: dict[str, str] = {}
        owned = {self._topics.status}
        for camera in cameras:
            first |= self._topics.state(camera)
            discovery |= self._topics.discovery(camera)
            owned |= {self._topics.of(camera.name, "snapshot")} if camera.recorded else set()
        with self._lock:
            self._owned = {*owned, *first, *discovery}
            for topic in self._retained.keys() - self._owned:
                self._forget(topic)
            # Events have kept the state of a known camera, and are newer than this status.
            for topic, value in ({t: v for t, v in first.items() if t not in self._retained} | discovery).items():
                self._retain(topic, value)

    def publish(self, event: Event) -> None:
        with self._lock:
            sent = self._client.publish(self._topics.of(event.source, "events"), json.dumps(event.to_dict()), qos=1)
            if sent.rc == MQTTErrorCode.MQTT_ERR_QUEUE_SIZE:
                self._faults.drop("mqtt")
            else:
                sent.rc = MQTTErrorCode.MQTT_ERR_SUCCESS  # paho has queued it, even with no connection
                self._unconfirmed.append(sent)
                self._all_confirmed()
            # An end with a reason belongs to an earlier run, and says nothing of the present.
            if event.type in _STATE_CHANGES and not (event.type == "motion_end" and event.reason):
                leaf, value = _STATE_CHANGES[event.type]
                self._retain(self._topics.of(event.source, leaf), value)

    def show_zones(self, camera: str, zones: Sequence[Zone], occupied: Collection[str]) -> None:
        for topic, value in self._topics.zone_state(camera, zones, occupied).items():
            self._update(topic, value)

    def show_snapshot(self, camera: str, jpeg: bytes) -> None:
        self._update(self._topics.of(camera, "snapshot"), jpeg)

    def close(self, for_good: bool = False) -> None:
        """Mark every camera offline or, if this box is leaving these topics `for_good`, clear them."""
        deadline_s = time.monotonic() + _FAREWELL_S
        while not self._all_confirmed() and time.monotonic() < deadline_s:
            time.sleep(0.02)
        with self._lock:
            self._closing = True
            for topic, value in list(self._retained.items()):
                if for_good:
                    self._forget(topic)
                elif value in _AT_REST:
                    self._retain(topic, _AT_REST[value])
        self._client.disconnect()  # it is sent after all of those
        self._client.loop_stop()
        self._client.on_connect = self._client.on_disconnect = None
        self._client.on_connect_fail = self._client.on_message = None
        if not self._all_confirmed():
            self._faults.drop("mqtt", len(self._unconfirmed))

    def _all_confirmed(self) -> bool:
        with self._lock:
            while self._unconfirmed and (self._unconfirmed[0].rc or self._unconfirmed[0].is_published()):
                self._unconfirmed.popleft()
            return not self._unconfirmed

    def _update(self, topic: str, value: str | bytes) -> None:
        with self._lock:
            if topic in self._owned and not self._closing:
                self._retain(topic, value)

    def _retain(self, topic: str, value: str | bytes) -> None:
        if self._retained.get(topic) != value:
            self._retained[topic] = value
            if self._accepted:  # at most once, so that paho replays no outdated state after an outage
                self._client.publish(topic, value, retain=True)

    def _forget(self, topic: str) -> None:
        self._retained.pop(topic, None)
        if self._accepted:
            self._client.publish(topic, b"", retain=True)

    def _connected(self, client: Client, _data: Any, _flags: Any, reason: Any, _properties: Any) -> None:
        if reason.is_failure:
            self._refused = True
            self._complain(f"refused us ({reason}). Check username and password")
            return
        with self._lock:
            self._accepted = True
            for topic, value in self._retained.items():
                client.publish(topic, value, retain=True)
        client.subscribe([(pattern, 0) for pattern in self._topics.patterns()])
        self._faults.clear("mqtt")

    def _found(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        """What an earlier run left for a camera or a zone that has since gone."""
        with self._lock:
            if message.retain and message.payload and message.topic not in self._owned:
                self._forget(message.topic)

    def _disconnected(self, *_: object) -> None:
        accepted, refused, self._accepted, self._refused = self._accepted, self._refused, False, False
        if accepted:
            self._complain("has gone away. Check it and the network")
        elif not refused:
            self._complain(
                "did not answer as MQTT. "
                + ("Check the port" if self.settings.tls else "If the port is for TLS, set tls = true")
            )

    def _unreachable(self, *_: object) -> None:
        error = sys.exc_info()[1]  # paho calls this while it handles the error
        if isinstance(error, ssl.SSLCertVerificationError):
            self._complain(
                f"has a certificate that is not trusted ({error.verify_message}). "
                "Check host, or give your authority's certificate as ca_file"
            )
        elif isinstance(error, ssl.SSLError | ConnectionResetError) and self.settings.tls:
            self._complain("did not complete a TLS handshake. Check that the port is for TLS")
        else:
            self._complain(f"cannot be reached ({getattr(error, 'strerror', None) or error}). Check host and port")

    def _complain(self, cause: str) -> None:
        if not self._closing:
            self._faults.report("mqtt", f"The MQTT broker {self.settings.host}:{self.settings.port} {cause}.")
