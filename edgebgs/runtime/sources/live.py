"""Cameras and streams. A thread keeps only the newest frame, and reconnects for as long as it takes."""

import threading
import time
from collections import deque
from collections.abc import Generator
from contextlib import closing

import av
import cv2

from edgebgs.errors import EdgeBGSError, SourceError
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.pixels import checked_frame
from edgebgs.runtime.sources.address import Address
from edgebgs.runtime.sources.base import DEADLINE_S, Outage, Source
from edgebgs.runtime.sources.decoder import ANY_METADATA, Decoder

_FIRST_RETRY_S, _LONGEST_RETRY_S = 0.25, 2.0
_POLL_S = 0.2
_GRACE_EVERY_S, _LONGEST_GRACE_S = 1.0, 0.07


class LiveSource(Source):
    live = True

    def __init__(self, name: str, must_open: bool = False) -> None:
        super().__init__(name)
        self.must_open = must_open
        self._recording = False
        """The far end turned out to be a file: drop nothing, and end with it."""

    def _connect(self) -> Generator[Frame, None, None]:
        """Yield one connection's frames. Raise SourceError, with no secret in it, when it fails."""
        raise NotImplementedError

    def read(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        mailbox = _Mailbox()
        reader = threading.Thread(target=self._keep_reading, args=(mailbox,), name=f"read {self.name}", daemon=True)
        reader.start()
        try:
            while not stop.is_set():
                item = mailbox.take()
                if isinstance(item, StopIteration):
                    return
                if isinstance(item, Exception):
                    raise item
                if item is not None:
                    yield item
        finally:
            mailbox.closed.set()
            reader.join(1)

    def _keep_reading(self, mailbox: "_Mailbox") -> None:
        first_s, number, delay_s, reported = None, 0, _FIRST_RETRY_S, False
        while not mailbox.closed.is_set():
            try:
                with closing(self._connect()) as frames:
                    for frame in frames:
                        number, delay_s, reported = number + 1, _FIRST_RETRY_S, False
                        first_s = frame.arrived_s if first_s is None else first_s
                        self._zero_s = first_s
                        if not self._recording:
                            frame.time_s, frame.number = frame.arrived_s - first_s, number
                        self.dropped += mailbox.put(frame, wait=self._recording)
                        if mailbox.closed.is_set():
                            return
                raise StopIteration if self._recording else SourceError("The stream ended.")
            except Exception as error:
                if self._recording or (self.must_open and not number) or not isinstance(error, EdgeBGSError):
                    mailbox.put(error)
                    return
                if not reported:
                    mailbox.put(Outage(str(error)))
                reported = True
            mailbox.closed.wait(delay_s)
            delay_s = min(2 * delay_s, _LONGEST_RETRY_S)


class _Mailbox:
    """Holds the newest frame, and the news that came around it, in order."""

    def __init__(self) -> None:
        self.closed = threading.Event()
        self._items: deque[Frame | Outage | Exception] = deque()
        self._changed = threading.Condition()
        self._taking = False
        self._graced_s, self._frames = time.monotonic(), 0

    def put(self, item: Frame | Outage | Exception, wait: bool = False) -> int:
        """Return how many unread frames this pushed out."""
        with self._changed:
            # A taker that is waiting is not slow, just not yet woken: on a busy core, give it its turn.
            while (wait or self._taking) and self._items and not self.closed.is_set():
                self._changed.wait(_POLL_S)
            if isinstance(item, Frame):
                self._grant_grace()
            stale = [old for old in self._items if isinstance(old, Frame) and isinstance(item, Frame)]
            for old in stale:
                self._items.remove(old)
            if not (isinstance(item, Outage) and self._items and isinstance(self._items[-1], Outage)):
                self._items.append(item)
            self._changed.notify_all()
            return len(stale)

    def _grant_grace(self) -> None:
        """Many cameras' key frames can hold up a taker that is fast enough. Now and then, wait under a frame for it."""
        self._frames += 1
        since_s = time.monotonic() - self._graced_s
        if self._items and since_s > _GRACE_EVERY_S:
            self._changed.wait_for(lambda: not self._items, min(0.7 * since_s / self._frames, _LONGEST_GRACE_S))
            self._graced_s, self._frames = time.monotonic(), 0

    def take(self) -> Frame | Outage | Exception | None:
        with self._changed:
            self._taking = True
            self._changed.wait_for(lambda: self._items, _POLL_S)
            self._taking = False
            self._changed.notify_all()
            return self._items.popleft() if self._items else None


class Camera(LiveSource):
    """A local capture device, by number or by path."""

    def __init__(self, device: int | str, must_open: bool = True) -> None:
        super().__init__(f"camera {device}", must_open)
        self._device = device

    def _connect(self) -> Generator[Frame, None, None]:
        capture = cv2.VideoCapture(self._device)
        try:
            if not capture.isOpened():
                raise SourceError(
                    f"Cannot open {self.name}. Check that it is plugged in, that no other program is using it, "
                    "and that you may use it (on Linux, the 'video' group)."
                )
            while (result := capture.read())[0]:
                yield ArrayFrame(checked_frame(result[1]))
            raise SourceError(f"No frames come from {self.name}. Check its cable.")
        finally:
            capture.release()


class Stream(LiveSource):
    """RTSP (over TCP), HTTP, or another network protocol of FFmpeg's."""

    def __init__(
        self, url: str, username: str | None = None, password: str | None = None, deadline_s: float = DEADLINE_S
    ) -> None:
        address = Address(url, username, password)
        super().__init__(str(address))
        self._url, self._deadline_s = address.reveal(), deadline_s

    def _connect(self) -> Generator[Frame, None, None]:
        # A short probe: frames that wait for it arrive late and in a burst.
        options = {"rtsp_transport": "tcp", "analyzeduration": "100000", "fpsprobesize": "0"}
        started_s, opened = time.monotonic(), False
        try:
            with av.open(self._url, options=options, timeout=self._deadline_s, **ANY_METADATA) as container:
                decoder = Decoder(container, self.name, threads=1)  # more threads each delay by a frame
                self._recording = self._url.startswith("http") and decoder.duration_s is not None
                opened = True
                yield from decoder
                self.problem = decoder.shortfall() if self._recording else None
                return
        except av.FFmpegError as error:
            self.must_open |= isinstance(error, av.ProtocolNotFoundError)  # no retry will mend that
            late = isinstance(error, av.ExitError) or (time.monotonic() - started_s >= self._deadline_s and not opened)
            reason = f"nothing came for {self._deadline_s:g} s" if late else error.strerror
        # Raised out here so that it does not even refer to FFmpeg's error, which quotes the whole URL.
        raise SourceError(f"Cannot read {self.name}: {reason}. Check the address, the login and the network.")
