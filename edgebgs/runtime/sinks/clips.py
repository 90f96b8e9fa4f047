"""A clip for each event, with a few seconds before and after it."""

import math
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import cv2

from edgebgs.errors import OutputError, cause_of
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.motion.events import BACKDATE_S, EventSettings
from edgebgs.runtime.packet import Coding, Packet
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.clip_file import ClipFile, fitted
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.sources.base import Outage, Source

BEFORE_S = AFTER_S = 3.0
LONGEST_S = 600.0
_LEAST_BYTES, _BYTES_PER_PIXEL = 6 * 2**20, 8
"""The pre-roll's limit: 6 MB, or more for large pictures."""
_PACKET_BYTES = 256
_STILLS_STEP_S = 0.06
_FRESH_S, _SHIFT_S = 3.0, 0.2


class PreRoll:
    """The latest packets, from a key frame on. It is bounded in bytes as well as in time."""

    def __init__(self) -> None:
        self._bytes = 0
        self._groups: deque[list[Packet]] = deque()

    @property
    def latest_s(self) -> float:
        return self._groups[-1][-1].time_s if self._groups else -math.inf

    def add(self, packet: Packet, kept_s: float) -> None:
        if packet.key:
            self._groups.append([])
        elif not self._groups:
            return
        self._groups[-1].append(packet)
        self._bytes += len(packet.data) + _PACKET_BYTES
        limit = max(_LEAST_BYTES, _BYTES_PER_PIXEL * math.prod(packet.coding.size))
        while self._bytes > limit or (len(self._groups) > 1 and self._groups[1][0].time_s <= packet.time_s - kept_s):
            self._bytes -= sum(len(old.data) + _PACKET_BYTES for old in self._groups.popleft())

    def since(self, time_s: float) -> list[Packet]:
        first = max((place for place, group in enumerate(self._groups) if group[0].time_s <= time_s), default=0)
        return [packet for group in list(self._groups)[first:] for packet in group]


class Stills:
    """Packets for frames that have none. JPEG costs little while nothing happens, and any one can start a clip."""

    def __init__(self) -> None:
        self._time_s = -math.inf

    def packets_of(self, frame: Frame) -> Sequence[Packet]:
        if frame.packets is not None:
            return frame.packets
        if frame.damaged or 0 <= frame.time_s - self._time_s < _STILLS_STEP_S:
            return ()
        self._time_s, size = frame.time_s, fitted(frame.size)
        data = cv2.imencode(".jpg", frame.shrunk(size), (cv2.IMWRITE_JPEG_QUALITY, 80))[1].tobytes()
        return [Packet(data, frame.time_s, True, 0, Coding("mjpeg", b"", size, None))]


@dataclass
class _OpenClip:
    file: ClipFile
    roll: PreRoll
    """Of the stream that it is cut from."""
    until_s: float


class ClipWriter(Sink):
    """It needs every frame, damaged ones too.

    path_for: from an event's id to its clip's path. done: told that id when the clip is finished.
    min_duration_s: gives that event setting, which may change. It delays a start, so more must be kept for it.
    second: a live source to record in place of the one analysed, whenever it is delivering. It is not decoded.
    """

    def __init__(
        self,
        path_for: Callable[[str], Path],
        done: Callable[[str], None] | None = None,
        *,
        before_s: float = BEFORE_S,
        after_s: float = AFTER_S,
        longest_s: float = LONGEST_S,
        min_duration_s: Callable[[], float] = lambda: EventSettings.min_duration_s,
        second: Source | None = None,
    ) -> None:
        self._path_for, self._done = path_for, done
        self._before_s, self._after_s, self._longest_s = before_s, after_s, longest_s
        self._min_duration_s = min_duration_s
        self._roll, self._second_roll, self._stills = PreRoll(), PreRoll(), Stills()
        self._second = _SecondStream(second) if second else None
        self._clips: dict[str, _OpenClip] = {}

    @property
    def second_outage(self) -> str | None:
        """Why the second stream is not delivering, if it is not."""
        return self._second.outage if self._second else None

    def write(self, frame: Frame, result: Result | None) -> None:
        arrived = {self._roll: self._stills.packets_of(frame)}
        arrived[self._second_roll] = list(self._second.packets(frame)) if self._second else ()
        kept_s = self._before_s + self._min_duration_s() + BACKDATE_S + 1
        for roll, packets in arrived.items():
            for packet in packets:
                roll.add(packet, kept_s)
        if self._clips or (result and result.events):
            # A clip that fails is given up, and the others go on.
            with ExitStack() as steps:
                steps.callback(self._follow, frame.time_s, result)
                for name, clip in self._clips.items():
                    steps.callback(self._extend, name, arrived[clip.roll], frame.time_s)

    def interrupt(self) -> None:
        self._roll = PreRoll()
        self._finish(list(self._clips))

    def close(self) -> None:
        if self._second:
            self._second.stop.set()
        self.interrupt()

    def _follow(self, time_s: float, result: Result | None) -> None:
        for event in result.events if result else ():
            if event.type == "motion_start" and event.id:
                file, roll = ClipFile(self._path_for(event.id)), self._best_roll(time_s)
                for packet in roll.since(event.time_s - self._before_s):
                    file.add(packet)
                self._clips[event.id] = _OpenClip(file, roll, event.time_s + self._longest_s)
            elif event.type == "motion_end" and (clip := self._clips.get(event.id or "")):
                clip.until_s = min(clip.until_s, event.time_s + self._after_s)
        if over := [name for name, clip in self._clips.items() if time_s >= clip.until_s]:
            self._finish(over)

    def _best_roll(self, time_s: float) -> PreRoll:
        return self._second_roll if self._second_roll.latest_s > time_s - _FRESH_S else self._roll

    def _extend(self, name: str, packets: Sequence[Packet], time_s: float) -> None:
        clip = self._clips[name]
        if clip.roll is not self._roll and self._best_roll(time_s) is self._roll:  # the second stream has stopped
            packets, clip.roll = self._roll.since(clip.roll.latest_s), self._roll
        try:
            for packet in packets:
                clip.file.add(packet)
        except OutputError:
            del self._clips[name]
            raise

    def _finish(self, names: Iterable[str]) -> None:
        def finish(name: str) -> None:
            if self._clips.pop(name).file.close() and self._done:
                self._done(name)

        with ExitStack() as steps:
            for name in names:
                steps.callback(finish, name)


class _SecondStream:
    def __init__(self, source: Source) -> None:
        self.stop, self._source = threading.Event(), source
        self._arrived: deque[Packet] = deque(maxlen=1024)
        self._lags: deque[float] = deque(maxlen=256)
        self._shift_s = math.inf
        self.outage: str | None = None
        source.decodes = False
        threading.Thread(target=self._read, name=f"record {source.name}", daemon=True).start()

    def _read(self) -> None:
        try:
            for item in self._source.read(self.stop):
                if isinstance(item, Outage):
                    self.outage = item.reason
                elif item.packets is None:
                    self.outage = f"{self._source.name} cannot be copied into clips. Record an upright H.264 stream."
                else:
                    self._arrived += item.packets
                    self.outage = None
            self.outage = f"{self._source.name} has ended. Record a live stream."
        except Exception as error:
            self.outage = scrub(cause_of(error))

    def packets(self, frame: Frame) -> Iterator[Packet]:
        """What has come since the last call, on the clock of `frame`."""
        self._lags.append(frame.arrived_s - frame.time_s)
        shift_s = (self._source.zero_s or 0.0) - min(self._lags)
        # Small changes would only make the clip's frames uneven.
        self._shift_s = shift_s if abs(shift_s - self._shift_s) > _SHIFT_S else self._shift_s
        while self._arrived:
            packet = self._arrived.popleft()
            yield replace(packet, time_s=packet.time_s + self._shift_s)
