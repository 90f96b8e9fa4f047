"""An output on a thread of its own, so that a slow or broken disk or receiver never delays detection."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from edgebgs.errors import cause_of
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.sinks.base import Sink
from edgebgs.service.faults import Faults

Job = Callable[[], object]
RETRY_S = 1.0
STUCK_S = 8.0
CLOSING_S = 5.0
MOST_EVENTS = 10_000
_BATCH, _LONGEST_WAIT_S = 4, 1.0
"""Waking a thread for each frame would cost about as much as recording it."""
_MOST_FRAMES, _FEWEST_FRAMES, _MOST_PIXELS = 100, 2 * _BATCH, 40_000_000


class Outlet:
    """Does jobs in order. One that fails `tries` times, or finds no room, is dropped and counted."""

    def __init__(self, name: str, faults: Faults, finish: Job | None = None, tries: float = math.inf) -> None:
        self._name, self._faults, self._finish, self._tries = name, faults, finish, tries
        self._jobs: deque[tuple[Job, bool]] = deque()
        self._changed, self._closing = threading.Condition(), threading.Event()
        self._busy_s, self.failing = math.inf, False
        self._thread = threading.Thread(target=self._work, name=f"write {name}", daemon=True)
        self._thread.start()

    def put(self, job: Job, room: float = MOST_EVENTS, proof: bool = True, urgent: bool = True) -> None:
        """proof: whether its success shows that the output works. urgent: whether to start before a few more come."""
        with self._changed:
            if len(self._jobs) >= room:
                self._faults.drop(self._name)
            else:
                self._jobs.append((job, proof))
                if urgent or len(self._jobs) >= _BATCH:
                    self._changed.notify_all()

    def wait_for_room(self, room: int) -> None:
        """Not while the output is failing, since each failure takes a while."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._jobs) < room or self.failing)

    def check(self) -> None:
        if time.monotonic() - self._busy_s > STUCK_S:
            self._faults.report(self._name, f"Writing has been stuck for {STUCK_S:g} s. Check the disk or the reader.")

    def close(self) -> None:
        """Give each waiting job one more try, for as long as they make progress."""
        with self._changed:
            self._closing.set()
            self._changed.notify_all()
        left = math.inf
        while self._thread.is_alive() and len(self._jobs) < left:
            left = len(self._jobs)
            self._thread.join(CLOSING_S)
        if self._thread.is_alive():
            self._faults.report(self._name, "Writing was stuck at the end. Check the disk or the reader.")
            self._give_up()

    def _work(self) -> None:
        while next_job := self._take():
            job, proof = next_job
            tried = 1
            while not self._attempt(job, proof):
                if self._closing.is_set():
                    self._faults.drop(self._name)
                    self._give_up()
                    break
                self._closing.wait(RETRY_S)
                if tried >= self._tries:
                    self._faults.drop(self._name)
                    break
                tried += 1
            del job, next_job  # it may hold a frame
        if self._finish:
            self._attempt(self._finish, proof=False)

    def _take(self) -> tuple[Job, bool] | None:
        with self._changed:
            while not (self._jobs or self._closing.is_set()):
                self._changed.wait(_LONGEST_WAIT_S)
            self._changed.notify_all()
            return self._jobs.popleft() if self._jobs else None

    def _attempt(self, job: Job, proof: bool) -> bool:
        self._busy_s = time.monotonic()
        try:
            job()
        except Exception as error:
            self.failing = True
            self._faults.report(self._name, cause_of(error))
            return False
        finally:
            self._busy_s = math.inf
        if proof:
            self.failing = False
            self._faults.clear(self._name)
        return True

    def _give_up(self) -> None:
        with self._changed:
            self._faults.drop(self._name, len(self._jobs))
            self._jobs.clear()


class LiveSink(Sink):
    """A sink behind an outlet. Frames that fail, or that it is too slow for, are left out.

    is_live: an address can turn out to hold a recording, whose frames then wait for room.
    """

    def __init__(self, sink: Sink, name: str, faults: Faults, is_live: Callable[[], bool]) -> None:
        self._sink, self._is_live, self.outlet = sink, is_live, Outlet(name, faults, sink.close, tries=1)

    def write(self, frame: Frame, result: Result | None) -> None:
        room = min(max(_MOST_PIXELS // math.prod(frame.size), _FEWEST_FRAMES), _MOST_FRAMES)
        if not self._is_live():
            self.outlet.wait_for_room(room)
        urgent = bool(result and result.events)  # a sink must not miss the start or the end of an event
        room = 2 * room if urgent else 1 if self.outlet.failing else room
        self.outlet.put(partial(self._sink.write, frame, result), room, urgent=urgent)

    def interrupt(self) -> None:
        self.outlet.put(self._sink.interrupt, proof=False)

    def close(self) -> None:
        self.outlet.close()
