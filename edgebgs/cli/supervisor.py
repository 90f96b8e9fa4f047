"""Running many watchers: live ones side by side, recorded ones in turn, with their events on the main thread."""

import shutil
import sys
import threading
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack
from queue import Empty, SimpleQueue

import click

from edgebgs.cli.console import say
from edgebgs.cli.outputs import FrameOutputs
from edgebgs.errors import EdgeBGSError, FrameError, SourceError
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.runtime.watcher import Watcher
from edgebgs.service.config import CameraSettings

_REFRESH_S = 0.25


class Supervisor:
    def __init__(self, cameras: Sequence[CameraSettings], outputs: FrameOutputs, served: bool) -> None:
        pictures = served or any(outputs.overlays)
        self.watchers = [Watcher(camera.source, camera.events, camera.zones, pictures) for camera in cameras]
        self.errors: dict[int, str] = {}
        """Why a source failed, by its index."""
        self._cameras, self._outputs = cameras, outputs
        self._news: SimpleQueue[Event | Exception | None] = SimpleQueue()
        self._recording: Watcher | None = None

    def events(
        self, new_subtractor: Callable[..., Subtractor], stop: threading.Event
    ) -> Generator[Event | None, None, None]:
        """Yield events until every source has ended, and None now and then between them."""
        live = [[index] for index, watcher in enumerate(self.watchers) if watcher.source.live]
        recorded = [index for index, watcher in enumerate(self.watchers) if not watcher.source.live]
        threads = [
            threading.Thread(target=self._watch_each, args=(indices, new_subtractor, stop), name="watch", daemon=True)
            for indices in (*live, recorded)
        ]
        for thread in threads:
            thread.start()
        running, failure = len(threads), None
        try:
            while running:
                try:
                    item = self._news.get(timeout=_REFRESH_S)
                except Empty:
                    yield None
                    continue
                if isinstance(item, Event):
                    yield item
                elif item is None:
                    running -= 1
                else:
                    failure = failure or item
                    stop.set()
        finally:
            if running:
                stop.set()
            for thread in threads:
                thread.join()
        if failure:
            raise failure

    def _watch_each(
        self, indices: Sequence[int], new_subtractor: Callable[..., Subtractor], stop: threading.Event
    ) -> None:
        try:
            for index in indices:
                if not stop.is_set():
                    self._watch(index, new_subtractor(hold_s=self._cameras[index].hold_s), stop)
        except Exception as error:
            self._news.put(error)
        self._news.put(None)

    def _watch(self, index: int, subtractor: Subtractor, stop: threading.Event) -> None:
        watcher = self.watchers[index]
        if not watcher.source.live:
            self._recording = watcher
        try:
            with ExitStack() as stack:
                for event in watcher.events(subtractor, stop, self._outputs.open(index, stack)):
                    self._news.put(event)
        except (SourceError, FrameError) as error:
            self._fail(index, error)
        if watcher.source.problem and index not in self.errors:
            self._fail(index, SourceError(f"{watcher.source.name} was read only in part: {watcher.source.problem}."))

    def _fail(self, index: int, error: EdgeBGSError) -> None:
        named = f"{self.watchers[index].source.name}: " if isinstance(error, FrameError) else ""
        self.errors[index] = f"{named}{error}"
        say(f"Error: {self.errors[index]}")

    def show_status(self) -> None:
        """A progress bar for a file, or a status line for cameras."""
        if not sys.stderr.isatty():
            return
        from tqdm import tqdm

        width, file = shutil.get_terminal_size().columns - 1, self._recording
        live = [watcher for watcher in self.watchers if watcher.source.live]
        if file and file.state != "finished":
            line = tqdm.format_meter(
                file.frames, file.source.total or 0, file.seconds, width, file.source.name[-30:], unit="frame"
            )
        elif live:
            states = Counter(watcher.state for watcher in live)
            state = live[0].state if len(live) == 1 else ", ".join(f"{count} {name}" for name, count in states.items())
            fps, dropped = sum(watcher.fps for watcher in live), sum(watcher.source.dropped for watcher in live)
            line = f"{state} | {fps:.1f} fps | {dropped} dropped | Ctrl-C stops"
        else:
            return
        click.echo(f"\r{line[:width]}\x1b[K", nl=False, err=True)
