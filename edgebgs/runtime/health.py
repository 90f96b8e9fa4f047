"""Whether a source is being watched now. Events, MQTT, /healthz and /metrics all take it from here."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.sources.base import Source

Link = Literal["connecting", "online", "offline", "finished", "failed"]
Tell = Callable[[Event], None]

_RECENT_FRAMES = 50
_WARNING_S = 2.0
_MARGIN_S = 3.0
"""On top of the source's own deadline, so that it speaks first: it knows the cause."""


class Health:
    """A source's link and its open event. Every event passes through here, so each start gets exactly one end.

    Any thread may call it. `tell` is called under a lock, which keeps events in order, so it must not wait.
    """

    def __init__(self, source: Source, tell: Tell, unique_ids: bool = False) -> None:
        self.source, self.tell, self._unique_ids = source, tell, unique_ids
        self.link: Link = "connecting"
        self.reason: str | None = None
        """Why it is offline, or has failed."""
        self.open: Event | None = None
        """The motion_start that has no end yet."""
        self.busy = False
        """A frame is being analysed."""
        self._lock = threading.RLock()
        self._sound_s, self._damaged, self._given_up = time.monotonic(), False, False
        self._time_s = 0.0
        self.shift_s = 0.0
        """Added to the source's times, so that they run on from those of the source that it replaced."""
        self._analysed_s: deque[float] = deque(maxlen=_RECENT_FRAMES)

    @property
    def now_s(self) -> float:
        return self.source.now_s() + self.shift_s if self.source.live else self._time_s

    @property
    def fps(self) -> float:
        """The recent rate of sound frames: on a live source's own clock, since they may come in bursts."""
        with self._lock:
            recent = self._analysed_s
            span_s = recent[-1] - recent[0] if recent else 0
            return (len(recent) - 1) / span_s if span_s > 0 else 0.0

    def explain(self) -> str | None:
        """`reason`, or else a first warning: why a live source's pictures are late."""
        late = time.monotonic() - self._sound_s > self.source.deadline_s - _WARNING_S
        return self._trouble() if self.source.live and self.link == "online" and late else self.reason

    def saw(self, frame: Frame, events: Sequence[Event]) -> list[Event] | None:
        """Take a sound frame's events, and return them as they were told.

        None means that `check` has ended the open event meanwhile, so the detector must start afresh.
        """
        with self._lock:
            self._sound_s, self._damaged, self._time_s = time.monotonic(), False, frame.time_s
            if self._given_up or self.link in ("finished", "failed"):
                self._given_up = False
                return None
            self._analysed_s.append(frame.time_s if self.source.live else self._sound_s)
            if self.link != "online":
                self.link, self.reason = "online", None
                if self.source.live:
                    self.announce(Event("online", self.source.name, round(frame.time_s, 3)))
            return self._pass_on(events)

    def saw_damage(self) -> None:
        self._damaged = True

    def check(self) -> None:
        """Give up on a live source that has had no sound frame analysed for too long, whatever holds it up."""
        with self._lock:
            waiting = self.source.live and self.link in ("connecting", "online")
            # A start needs time to connect, and then to wait for a key frame.
            patience_s = (self.source.deadline_s + _MARGIN_S) * (2 if self.link == "connecting" else 1)
            if waiting and time.monotonic() - self._sound_s > patience_s:
                was_in_motion = self.open is not None
                self.lose(self._trouble())
                self._given_up = was_in_motion

    def lose(self, reason: str) -> None:
        """Only the first of a run of failures is an event."""
        with self._lock:
            if self.link in ("finished", "failed"):
                return
            self.settle()
            earlier, self.link, self.reason = self.link, "offline", reason
            self._analysed_s.clear()
            if earlier != "offline":
                self.announce(Event("offline", self.source.name, round(self.now_s, 3), reason=reason))

    def reconnect(self, source: Source) -> None:
        """Go on with another source."""
        with self._lock:
            self.lose("Its settings have changed.")
            self.source, self.shift_s = source, self.now_s
            if self.link == "offline":  # so that a failure of the new one is told too
                self.link, self.reason, self._sound_s = "connecting", None, time.monotonic()

    def end(self, error: str | None = None) -> None:
        with self._lock:
            if self.link not in ("finished", "failed"):
                self.settle()
                self.link, self.reason = "failed" if error else "finished", error
                self._analysed_s.clear()

    def settle(self, events: Sequence[Event] = ()) -> None:
        """At a break: take the detector's last events, and end the open one if they do not."""
        with self._lock:
            self._given_up = False
            self._pass_on(events)
            if self.open:
                lasted_s = round(self._time_s - self.open.time_s, 3)
                end = replace(self.open, type="motion_end", time_s=round(self._time_s, 3), duration_s=lasted_s)
                self._pass_on([end])

    def announce(self, event: Event) -> Event:
        with self._lock:
            if self.source.live:
                moment = self.source.wall_time(event.time_s - self.shift_s)
                event = replace(event, time=moment.isoformat(timespec="milliseconds"))
            self.tell(event)
            return event

    def _pass_on(self, events: Sequence[Event]) -> list[Event]:
        told = []
        for event in events:
            if event.type == "motion_start":
                if self._unique_ids or self.source.live:
                    event = replace(
                        event, id=f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{secrets.token_hex(4)}"
                    )
                self.open = event
            elif event.type == "motion_end":
                if self.open is None:
                    continue
                event, self.open = replace(event, id=self.open.id), None
            told.append(self.announce(event))
        return told

    def _trouble(self) -> str:
        waited_s = time.monotonic() - self._sound_s
        if self.busy:
            return f"The analysis has been stuck for {waited_s:.0f} s. Check the engine and the load."
        if self._damaged:
            return "Only damaged frames are arriving. Check the network, or lower the camera's bit rate."
        return f"No picture has come for {waited_s:.0f} s. Check the camera and the network."
