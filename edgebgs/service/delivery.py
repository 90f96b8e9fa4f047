"""Where events go from all cameras. Telling one never waits."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Condition
from typing import TYPE_CHECKING

from edgebgs.errors import SettingError, needs_extra
from edgebgs.runtime.motion.events import Event, EventType
from edgebgs.runtime.sinks.lines import EventFile
from edgebgs.service.faults import Faults
from edgebgs.service.outlet import Outlet
from edgebgs.service.settings import Config, RecordSettings
from edgebgs.service.status import CameraStatus
from edgebgs.service.store import Store
from edgebgs.service.webhook import Webhook

if TYPE_CHECKING:
    from edgebgs.service.mqtt import MqttPublisher

BOX = "edgebgs"
"""The `source` of events that concern no one camera."""
MOST_UNREAD = 20_000


class Delivery:
    def __init__(self) -> None:
        self.faults = Faults(self._tell_fault)
        self.mqtt: MqttPublisher | None = None
        self.store: Store | None = None
        self._webhook: Webhook | None = None
        self._file: tuple[EventFile, Outlet] | None = None
        self._unread: deque[Event] = deque()
        self._changed = Condition()
        self._started_s = time.monotonic()

    def open_file(self, path: Path, append: bool) -> None:
        file = EventFile(path, append)
        self._file = file, Outlet("events", self.faults, file.close)

    def open_store(self, settings: RecordSettings) -> Store:
        self.store = Store(settings, self.faults, self._show_snapshot)
        return self.store

    def prepare(self, config: Config) -> Callable[[Callable[[], Sequence[CameraStatus]]], None]:
        """Refuse what is wrong with these settings, and return a call that puts them in force."""
        if config.record.folder != (self.store and self.store.folder):
            raise SettingError("The folder of record cannot change while edgebgs runs. Restart it.")
        webhook = self._webhook
        if config.webhook != (webhook and webhook.settings):
            webhook = Webhook(config.webhook) if config.webhook else None
        earlier = publisher = self.mqtt
        if config.mqtt is None:
            publisher = None
        elif earlier is None or earlier.settings != config.mqtt:
            with needs_extra("mqtt"):
                from edgebgs.service.mqtt import MqttPublisher
            publisher = MqttPublisher(config.mqtt, self.faults)

        def apply(cameras: Callable[[], Sequence[CameraStatus]]) -> None:
            self.mqtt = publisher
            if earlier and earlier is not publisher:
                earlier.close(for_good=publisher is None or not earlier.settings.has_topics_of(publisher.settings))
                self.faults.clear("mqtt")
            if publisher:
                publisher.set_cameras(cameras())
                if publisher is not earlier:
                    publisher.start()
            if webhook is not self._webhook:
                if webhook:
                    webhook.start(self.faults)
                replaced, self._webhook = self._webhook, webhook
                if replaced:
                    replaced.close()
                    self.faults.clear("webhook")
            if self.store:
                self.store.settings = config.record

        return apply

    def tell(self, event: Event) -> None:
        if opened := self._file:  # read once, since `close` may be taking it away
            file, outlet = opened
            outlet.put(partial(file.publish, event))
        for receiver in (self.mqtt, self._webhook, self.store):
            if receiver:
                receiver.publish(event)
        with self._changed:
            if len(self._unread) == MOST_UNREAD:
                self._unread.popleft()
                self.faults.drop("iteration")
            self._unread.append(event)
            self._changed.notify_all()

    def take(self, timeout_s: float, is_over: Callable[[], bool]) -> Event | None:
        with self._changed:
            self._changed.wait_for(lambda: self._unread or is_over(), timeout_s)
            return self._unread.popleft() if self._unread else None

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def check(self) -> None:
        file, webhook = self._file, self._webhook
        for outlet in (file and file[1], webhook and webhook.outlet, self.store and self.store.outlet):
            if outlet:
                outlet.check()

    def close(self, anything_read: bool) -> None:
        for receiver in (self.store, self._webhook):
            if receiver:
                receiver.close()
        if self._file:
            (file, outlet), self._file = self._file, None
            if anything_read:  # even with no events, the file is this run's
                outlet.put(partial(file.add, ""), proof=False)
            outlet.close()
        if self.mqtt:
            publisher, self.mqtt = self.mqtt, None
            publisher.close()

    def _show_snapshot(self, camera: str, path: Path) -> None:
        if publisher := self.mqtt:
            publisher.show_snapshot(camera, path.read_bytes())

    def _tell_fault(self, kind: EventType, reason: str) -> None:
        now = datetime.now().astimezone().isoformat(timespec="milliseconds")
        self.tell(Event(kind, BOX, round(time.monotonic() - self._started_s, 3), now, reason=reason))
