"""What has arrived and is not yet analysed: a short buffer of compressed video, and the rule for skipping frames."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from statistics import fmean

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.sources.base import Outage

MAX_BYTES = 32 * 2**20
POLL_S = 0.2
_PIECE_BYTES = 1024
"""What a piece costs beyond its data."""
_HICCUP_S = 3.0
"""How far an analysis that is fast enough may fall behind, beyond the stream's own bursts."""
_EVIDENCE_S = 2.0
"""An analysis is judged too slow by its mean over this long or more. A median would hide the few costly frames."""
_BUSY_MOMENTS = 3
"""The slowest frames are left out of that mean, so that a busy moment loses nothing."""
_FORGETTING = 0.1
_LONGEST_SKIP_S = 0.5


@dataclass
class Piece:
    """A packet or a picture, which is decoded only when it is taken."""

    decode: Callable[[bool], Iterable[tuple[Frame, float | None]]]
    """Given whether pieces were lost just before it, its frames and their stamps."""
    size: int
    key: bool = True
    arrived_s: float = field(default_factory=time.monotonic)
    first: bool = False
    """Of its connection."""
    lost_before: int = 0


Item = Piece | Outage | Exception


class Backlog:
    """Passes pieces, and the news between them, from the thread that reads to the one that analyses."""

    def __init__(self) -> None:
        self.closed = threading.Event()
        self._items: deque[Item] = deque()
        self._changed = threading.Condition()
        self._bytes = 0

    def __bool__(self) -> bool:
        return bool(self._items)

    def put(self, item: Item, longest_s: float | None) -> None:
        """Past `MAX_BYTES` or `longest_s` of waiting, the oldest pieces give way. With None, wait for room."""
        with self._changed:
            while longest_s is None and self._bytes > MAX_BYTES / 8 and not self.closed.is_set():
                self._changed.wait(POLL_S)
            self._items.append(item)
            if isinstance(item, Piece):
                self._bytes += item.size + _PIECE_BYTES
                if longest_s is not None:
                    self._trim(item, item.arrived_s - longest_s)
            self._changed.notify()

    def _trim(self, newest: Piece, oldest_s: float) -> None:
        """Cut to a key frame if there is one, since nothing before it could be decoded. The last news is kept."""
        lost, first, news = 0, False, None
        while True:
            item = self._items[0]
            if isinstance(item, Piece):
                fits = self._bytes <= MAX_BYTES and item.arrived_s >= oldest_s
                if item is newest or (fits and (item.key or not lost)):
                    break
                lost, first = lost + 1 + item.lost_before, first or item.first
                self._bytes -= item.size + _PIECE_BYTES
            else:
                news = item
            self._items.popleft()
        item.lost_before, item.first = item.lost_before + lost, item.first or first
        if news:
            self._items.appendleft(news)

    def take(self) -> Item | None:
        """The oldest item, or None after a short wait."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._items, POLL_S):
                return None
            item = self._items.popleft()
            if isinstance(item, Piece):
                self._bytes -= item.size + _PIECE_BYTES
                self._changed.notify()
            return item


class Pace:
    """Tells a burst, which is worked off, from an analysis that is too slow, for which frames are skipped evenly.

    As in a player, a frame is due when it would have arrived had it been as late as the latest of recent frames.
    """

    def __init__(self) -> None:
        self._costs: deque[float] = deque(maxlen=61)
        self._latest_s, self._time_s = -math.inf, 0.0
        self._done_s = math.inf

    def analysed(self, began_s: float, done_s: float) -> None:
        self._costs.append(done_s - began_s)
        self._done_s = done_s

    def is_overdue(self, frame: Frame, step_s: float, now_s: float) -> bool:
        forgotten_s, self._time_s = _FORGETTING * (frame.time_s - self._time_s), frame.time_s
        self._latest_s = max(frame.arrived_s - frame.time_s, self._latest_s - forgotten_s)
        overdue_s = now_s - frame.time_s - self._latest_s
        if overdue_s <= step_s or now_s - self._done_s > _LONGEST_SKIP_S:  # even decoding may be too slow
            return False
        costs = sorted(self._costs)
        return overdue_s > _HICCUP_S or (sum(costs) > _EVIDENCE_S and fmean(costs[:-_BUSY_MOMENTS] or costs) > step_s)
