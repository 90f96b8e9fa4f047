"""`Monitor`: any number of cameras or recordings, watched, with their outputs."""

import os
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import cv2

from edgebgs.errors import OutputError, SettingError, SourceError, needs_extra
from edgebgs.runtime.motion.events import Event
from edgebgs.service.camera import Camera
from edgebgs.service.config import Place, config_for, read_config
from edgebgs.service.delivery import Delivery
from edgebgs.service.engines import Engines
from edgebgs.service.outputs import Inputs, Layout, check_free
from edgebgs.service.settings import CameraSettings, Config
from edgebgs.service.status import Status

_CHECK_S = 0.25
_STOPPING_S = 15.0


class Monitor:
    """Watches live sources side by side, and recordings in turn. Iterate over it for their events.

    sources: files, folders, URLs or camera numbers.
    events: a JSON Lines file for the events.
    overwrite, append: what to do with earlier results, which are otherwise refused. Only `events` is appended to.
    listen: "PORT" or "HOST:PORT" for the page, /healthz and /metrics.
    token: the page's secret, in place of EDGEBGS_TOKEN.
    settings: any key of the config file's [defaults], or of its top level. `zones` is a list of Zone.

        with edgebgs.Monitor.from_config("cameras.toml") as monitor:
            for event in monitor:
                print(event.source, event.type)
    """

    def __init__(
        self,
        sources: Place | Sequence[Place] | Config,
        *,
        events: str | Path | None = None,
        overwrite: bool = False,
        append: bool = False,
        listen: str | int | None = None,
        token: str | None = None,
        **settings: Any,
    ) -> None:
        if not isinstance(sources, Config):
            sources = config_for([sources] if isinstance(sources, Place) else sources, settings)
        self.config, self._arguments = sources, settings
        self.url: str | None = None
        """The page's address, once it is served."""
        self._events, self._append = None if events is None else Path(events), append
        self._overwrite, self._listen, self._token = overwrite, listen, token or os.environ.get("EDGEBGS_TOKEN")
        self._layout, self._engines, self._delivery = Layout(overwrite), Engines(), Delivery()
        self._cameras: dict[str, Camera] = {}
        self._recordings: deque[Camera] = deque()
        self._reading = threading.Lock()
        self.changing = threading.RLock()
        """Held while its settings change."""
        self._open, self._closed, self._started = ExitStack(), threading.Event(), False
        self._stopped = self._reloading = False

    @classmethod
    def from_config(cls, path: str | Path, **arguments: Any) -> "Monitor":
        """It takes the same arguments. Settings among them replace the file's top-level keys and [defaults]."""
        own = ("events", "overwrite", "append", "listen", "token")
        return cls(read_config(Path(path), {k: v for k, v in arguments.items() if k not in own}), **arguments)

    def __enter__(self) -> "Monitor":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[Event]:
        """Events until every source has ended, or until `stop`. It then raises if anything was not read or written."""
        self.start()
        while not self._is_over():
            if event := self.poll(_CHECK_S):
                yield event
        self.close()
        yield from iter(lambda: self.poll(0), None)
        status = self.status()
        if lost := status.losses:
            raise OutputError(" ".join(lost[:3]))
        if failures := [camera.reason or "" for camera in status.cameras if camera.state == "failed"]:
            raise SourceError(" ".join(failures[:3]))

    @property
    def running(self) -> bool:
        """False once every source has ended, or after `stop`."""
        return self._started and not self._is_over()

    def poll(self, timeout_s: float) -> Event | None:
        """The next event, or None if none comes in time. Events can still be taken after `close`."""
        return self._delivery.take(timeout_s, self._is_over)

    def status(self) -> Status:
        return Status(tuple(camera.status() for camera in self._cameras.values()), self._delivery.faults.status())

    def camera(self, name: str) -> Camera | None:
        return self._cameras.get(name)

    def start(self) -> None:
        """Check the outputs, load the models and begin. A refusal leaves nothing behind."""
        with self.changing:
            if self._started or self._closed.is_set():
                return
            try:
                self._start()
            except BaseException:
                self.close()
                raise
            self._started = True

    def stop(self) -> None:
        """End the iteration. Any thread, or a signal handler, may call this."""
        self._stopped = True

    def close(self) -> None:
        """End open events, and finish every output."""
        with self.changing:
            if self._closed.is_set():
                return
            self._closed.set()
            self._retire(list(self._cameras.values()))
            self._open.close()
            self._delivery.close(any(camera.watcher.frames for camera in self._cameras.values()))

    def reload(self) -> None:
        """Read the config file again. Unchanged cameras go on undisturbed, and so does everything if it is wrong."""
        if self.config.path is None:
            raise SettingError("This monitor has no config file to reload. Make it with Monitor.from_config.")
        with self.changing:
            if not self._started or self._closed.is_set():
                raise SettingError("Only a running monitor can reload. Call reload inside its `with` block.")
            self._reloading = True
            try:
                self._launch(self._apply(self.check_config()))
            finally:
                self._reloading = False

    def check_config(self, text: str | None = None) -> Config:
        """The settings that the config file, or this text in its place, would give."""
        assert self.config.path is not None
        return read_config(self.config.path, self._arguments, text)

    def _start(self) -> None:
        if self._events:
            self._layout.reserve(self._events)
            check_free(self._events, self._overwrite or self._append, Inputs.of(self.config))
            self._delivery.open_file(self._events, self._append)
        record, page = self.config.record, None
        if record.folder:
            self._layout.reserve(record.folder)
        store = self._delivery.open_store(record) if record.folder or self._listen is not None else None
        if store and self._listen is not None:
            with needs_extra("web"):
                from edgebgs.service.web.page import Page
            page = Page(self, store, str(self._listen), self._token)
            self._open.callback(page.close)
        cameras = self._apply(self.config)
        if store:
            store.start(self._delivery.tell)
        self._launch(cameras)
        if page:
            self.url = page.url
            page.start()
        threading.Thread(target=self._keep_checking, name="check health", daemon=True).start()

    def _apply(self, config: Config) -> list[Camera]:
        """Return the new cameras. All that can be refused comes before the first change."""
        engines = dict(zip((one.name for one in config.cameras), self._engines.load(config.cameras), strict=True))
        put_in_force = self._delivery.prepare(config)
        kept = {one.name: self._cameras[one.name] for one in config.cameras if self._can_go_on(one)}
        fresh = [one for one in config.cameras if one.name not in kept]
        added = {}
        with ExitStack() as claims:
            for settings, paths in zip(fresh, self._layout.place(fresh, Inputs.of(config)), strict=True):
                camera = Camera(settings, engines[settings.name], paths, self._delivery.tell, self._delivery.store)
                added[settings.name] = camera
                claims.callback(camera.release_outputs)
                if settings.source.live or settings is fresh[0]:  # a batch may have more files than a process can hold
                    camera.claim_outputs()
            claims.pop_all()

        if config.threads:
            cv2.setNumThreads(config.threads)
        gone = [camera for name, camera in self._cameras.items() if name not in kept]
        self._retire(gone, "It was changed or removed in the config file.")
        for settings in config.cameras:
            if settings.name in kept:
                kept[settings.name].update(settings, engines[settings.name])
        self.config, self._cameras = config, {one.name: kept.get(one.name) or added[one.name] for one in config.cameras}
        self._engines.keep_only(list(engines.values()))
        put_in_force(lambda: self.status().cameras)
        return list(added.values())

    def _can_go_on(self, settings: CameraSettings) -> bool:
        camera = self._cameras.get(settings.name)
        return camera is not None and camera.can_take(settings)

    def _launch(self, cameras: Sequence[Camera]) -> None:
        live = [camera for camera in cameras if camera.settings.source.live]
        self._recordings.extend(camera for camera in cameras if not camera.settings.source.live)
        for camera in live:
            threading.Thread(
                target=self._watch, args=[camera], name=f"watch {camera.settings.name}", daemon=True
            ).start()
        if len(live) < len(cameras):
            threading.Thread(target=self._watch_recordings, name="watch recordings", daemon=True).start()

    def _watch(self, camera: Camera) -> None:
        camera.watch()
        self._delivery.wake()

    def _watch_recordings(self) -> None:
        with self._reading:
            while self._recordings:
                self._watch(self._recordings.popleft())

    def _retire(self, cameras: Sequence[Camera], reason: str | None = None) -> None:
        for camera in cameras:
            camera.stop(reason)
        deadline_s = time.monotonic() + _STOPPING_S
        for camera in cameras:
            camera.finish(deadline_s - time.monotonic())

    def _is_over(self) -> bool:
        if self._stopped or self._closed.is_set():
            return True
        return not self._reloading and all(camera.done.is_set() for camera in reversed(self._cameras.values()))

    def _keep_checking(self) -> None:
        while not self._closed.wait(_CHECK_S):
            self._delivery.check()
            for name, camera in self._cameras.items():
                camera.check()
                if publisher := self._delivery.mqtt:
                    publisher.show_zones(name, camera.settings.zones, camera.occupied)
