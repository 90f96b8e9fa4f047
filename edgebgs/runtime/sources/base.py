"""What every source has in common."""

import math
import threading
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Literal

from edgebgs.runtime.frame import Frame

DEADLINE_S = 5.0


@dataclass(frozen=True)
class Outage:
    """A live source gives no picture worth analysing. The next sound frame means that it is back."""

    reason: str
    """Whole sentences with the cause and the remedy, and no secret."""
    kind: Literal["offline", "frozen", "damaged"] = "offline"


class Source:
    live = False
    ahead = False
    """It never waits, so frames may be read well before they are needed."""
    decodes = True
    """Set it to False for a stream whose frames are wanted only for their packets."""

    def __init__(self, name: str, path: Path | None = None) -> None:
        self.name = name
        """Safe to show: it holds no password."""
        self.path = path
        self.total: int | None = None
        """About how many frames there are, once that is known."""
        self.dropped = 0
        self.problem: str | None = None
        """Set when some of the input could not be read."""
        self.deadline_s = DEADLINE_S
        """A live source that has been silent for this long yields an Outage. It grows for slow cameras."""
        self.zero_s: float | None = None
        """When a live source's time began, by `time.monotonic`."""
        self._came_back = (math.inf, 0.0)
        """The time of the first sound frame since the last outage, and when that was by `time.monotonic`."""

    def now_s(self) -> float:
        """A live source's time at this moment."""
        return 0.0 if self.zero_s is None else time.monotonic() - self.zero_s

    def wall_time(self, time_s: float) -> datetime:
        """When a live source's `time_s` was. Counted back from now, since a board may set its clock after starting."""
        ago_s, (back_s, at_s) = self.now_s() - time_s, self._came_back
        if time_s >= back_s - 1e-3:  # the first burst moves the zero back, but nothing is dated before it came online
            ago_s = min(ago_s, time.monotonic() - at_s - (time_s - back_s) / 100)
        return (datetime.now(timezone.utc) - timedelta(seconds=ago_s)).astimezone()

    def check(self) -> None:
        """Raise SettingError for what no retry can mend, such as a mistyped path. It is quick, and opens nothing."""

    def read(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        """Open the source and yield until it ends. A source that waits must give up when `stop` is set."""
        raise NotImplementedError

    def frames(self) -> Generator[Frame, None, None]:
        """Just the sound frames."""
        with closing(self.read(threading.Event())) as items:
            yield from (item for item in items if isinstance(item, Frame) and not item.damaged)
