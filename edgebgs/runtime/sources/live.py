"""Sources that wait: one thread reads and reconnects for as long as it takes, and the caller's decodes."""

import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import av

from edgebgs.errors import EdgeBGSError, SourceError
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.packet import Packet
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.sources.backlog import Backlog, Pace, Piece
from edgebgs.runtime.sources.base import DEADLINE_S, Outage, Source
from edgebgs.runtime.sources.condition import Damage, Freeze
from edgebgs.runtime.sources.decoder import Decoder
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.sources.timeline import LiveTimeline

_FIRST_RETRY_S, _LONGEST_RETRY_S = 0.25, 2.0
_REPORT_S = 1.0
"""The reading thread knows more about a silence, so it gets this long to report it."""


class FinalError(SourceError):
    """No retry can mend this."""


class Connection:
    """One attempt to read a source, on the reading thread."""

    def __init__(self, source: Source, closed: threading.Event) -> None:
        self._source, self.closed = source, closed
        self.heard_s = time.monotonic()

    @property
    def deadline_s(self) -> float:
        return self._source.deadline_s

    def wait(self, seconds: float = 0.0) -> None:
        """Pause, and raise TimeoutError if nobody is listening any more or video is overdue."""
        overdue = self._source.live and time.monotonic() - self.heard_s > self._source.deadline_s
        if overdue or self.closed.wait(seconds):
            raise TimeoutError


class LiveSource(Source):
    live = True
    _remedy = "Check the address, the login and the network."

    def __init__(self, name: str, options: SourceOptions, path: Path | None = None) -> None:
        super().__init__(name, path)
        self.deadline_s = max(DEADLINE_S, 3 / options.fps) if options.fps else DEADLINE_S
        self._options, self._timeline = options, LiveTimeline()
        self._number, self._delivered = 0, False
        self._recording: Decoder | None = None

    def _connect(self, connection: Connection) -> Generator[Piece, None, None]:
        """Yield one connection's pieces. If it proves to be a recording, set `live` to False before the first."""
        raise NotImplementedError

    def _pieces(self, decoder: Decoder, connection: Connection | None) -> Iterator[Piece]:
        self._recording = None if self.live else decoder
        unpack = decoder.decode if self.decodes else decoder.skim
        for packet in decoder.packets():
            if packet is not None:
                yield Piece(partial(unpack, packet), packet.size, packet.is_keyframe)
            elif connection:  # sound may go on after the picture has stopped
                connection.wait()

    def read(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        backlog = Backlog()
        reader = threading.Thread(target=self._keep_reading, args=(backlog,), name=f"read {self.name}", daemon=True)
        reader.start()
        try:
            reported: set[Outage] = set()
            began = False
            for item in self._watch(backlog, stop):
                if not isinstance(item, Outage):
                    if not item.damaged and (reported or not began):
                        self._came_back, began = (item.time_s, item.time_s + (self.zero_s or 0)), True
                        reported.clear()
                    yield item
                elif item not in reported and len(reported) < 16:
                    reported.add(item)
                    yield item
        finally:
            backlog.closed.set()
            reader.join(1)

    def _watch(self, backlog: Backlog, stop: threading.Event) -> Iterator[Frame | Outage]:
        pace, freeze, damage = Pace(), Freeze(self._options.frozen_s if self.decodes else 0), Damage()
        carried: deque[Packet] = deque(maxlen=1024)
        heard_s = shown_s = time.monotonic()
        offline = keyed = False
        while not stop.is_set():
            item = backlog.take()
            if isinstance(item, Exception):
                raise item
            if item is None:
                if self.live and not offline and time.monotonic() - heard_s > self.deadline_s + _REPORT_S:
                    offline = True
                    yield Outage(self._explain(TimeoutError()))
            elif isinstance(item, Outage):
                offline = True
                yield item
            elif not self.live:
                yield from self._play(item, backlog, stop)
                return
            else:
                shown_s = item.arrived_s if offline or not item.size else shown_s
                heard_s, offline = item.arrived_s, False
                self.dropped, self._number = self.dropped + item.lost_before, self._number + item.lost_before
                if item.first:
                    self._timeline.restart(self.deadline_s)
                    shown_s, keyed = heard_s, False
                keyed |= item.key
                try:
                    frames = [self._timed(*found, heard_s) for found in item.decode(item.lost_before > 0)]
                except Exception as error:
                    yield Outage(self._explain(error), "damaged")
                    continue
                for frame in frames:
                    if frame.damaged and not keyed:  # joining between two key frames is no damage
                        continue
                    shown_s = heard_s
                    carried += frame.packets or ()
                    if damage.is_lasting(frame):
                        frame.damaged = True
                        yield Outage(f"Most of the video from {self.name} is damaged. Check the network.", "damaged")
                    if freeze.is_frozen(frame):
                        carried.clear()
                        remedy = "Restart the camera, or raise frozen_s if its picture is meant to change so seldom."
                        yield Outage(f"The picture from {self.name} is frozen. {remedy}", "frozen")
                    elif pace.is_overdue(frame, self._timeline.step_s, began_s := time.monotonic()) and backlog:
                        self.dropped += 1
                    else:
                        frame.packets = None if frame.packets is None else list(carried)
                        carried.clear()
                        yield frame
                        pace.analysed(began_s, time.monotonic())
                if heard_s - shown_s > self.deadline_s:
                    reason = "no picture that can be decoded. Check its codec, and that it sends key frames often."
                    yield Outage(f"Data comes from {self.name}, but {reason}", "damaged")

    def _timed(self, frame: Frame, stamp_s: float | None, arrived_s: float) -> Frame:
        self._number, frame.arrived_s = self._number + 1, arrived_s
        frame.place(self._timeline.place(stamp_s, arrived_s), self._number)
        self.zero_s = self._timeline.zero_s
        return frame

    def _play(self, first: Piece, backlog: Backlog, stop: threading.Event) -> Iterator[Frame]:
        """The far end is a recording: drop nothing, and end with it."""
        decoder, failure = self._recording, None
        assert decoder is not None

        def stamped() -> Iterator[tuple[Frame, float | None]]:
            nonlocal failure
            item: Any = first
            while not stop.is_set() and not isinstance(item, Exception):
                yield from item.decode(False) if item else ()
                item = backlog.take()
            failure = item if isinstance(item, EdgeBGSError) else None

        self.total, self.problem, frame = decoder.total, None, None
        for frame in decoder.timed(stamped()):
            yield frame
        if not stop.is_set():
            if frame is None:
                raise failure or SourceError(f"{self.name} holds no frame that can be decoded. {self._remedy}")
            self.problem = f"reading failed after {frame.number} frames" if failure else decoder.shortfall()

    def _keep_reading(self, backlog: Backlog) -> None:
        delay_s = _FIRST_RETRY_S
        while not backlog.closed.is_set():
            connection, count = Connection(self, backlog.closed), 0
            try:
                with closing(self._connect(connection)) as pieces:
                    for count, piece in enumerate(pieces, 1):
                        piece.first, self._delivered = count == 1, True
                        backlog.put(piece, self.deadline_s + DEADLINE_S if self.live else None)
                        connection.heard_s = time.monotonic()
                        if backlog.closed.is_set():
                            return
                if not self.live:
                    return backlog.put(EOFError(), None)
                news = f"The stream from {self.name} ended. {self._remedy}"
                final = False
            except Exception as error:
                news, final = self._explain(error), not self.live or isinstance(error, FinalError)
            # A new error, since FFmpeg's own quotes the whole URL.
            backlog.put(SourceError(news) if final else Outage(news), self.deadline_s)
            if final:
                return
            delay_s = _FIRST_RETRY_S if count > 1 else min(2 * delay_s, _LONGEST_RETRY_S)
            backlog.closed.wait(delay_s)

    def _explain(self, error: BaseException) -> str:
        if isinstance(error, EdgeBGSError):
            return str(error)
        if isinstance(error, TimeoutError | av.ExitError):
            cause = f"nothing came for {self.deadline_s:g} s"
        else:
            cause = getattr(error, "strerror", None) or scrub(" ".join(f"{type(error).__name__}: {error}".split()))
        return f"Cannot read {self.name}: {cause.rstrip('.')}. {self._remedy}"
