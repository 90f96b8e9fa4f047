"""The buffer of past frames that a recipe looks back to."""

from collections import deque
from collections.abc import Sequence

from edgebgs.runtime.inference.recipe import Input
from edgebgs.runtime.pixels import Plane, Shift, shifted

_SLACK_S = 1e-3
_FINEST_STEP_S = 1 / 120


class FrameBuffer:
    """Grey frames of the recent past. Until it reaches back far enough, its oldest frame stands in."""

    def __init__(self, wanted: Sequence[Input]) -> None:
        # One queue for each lag, whose head is the frame wanted. They share the arrays.
        self._queues: list[tuple[Input, deque[tuple[float, Plane, Shift]]]] = [(item, deque()) for item in wanted]
        self._count = 0

    def push(self, grey: Plane, time_s: float, offset: Shift = (0, 0)) -> list[Plane]:
        """Store a frame, and return for each lag the newest frame that is at least that old, moved to this view."""
        self._count += 1
        past = []
        for item, queue in self._queues:
            now, lag = (self._count, item.lag_frames) if item.lag_frames else (time_s, item.lag_s)
            if not queue or now - queue[-1][0] >= _FINEST_STEP_S:
                queue.append((now, grey, offset))
            while len(queue) > 1 and queue[1][0] <= now - lag + _SLACK_S:
                queue.popleft()
            _, earlier, (x, y) = queue[0]
            past.append(shifted(earlier, (offset[0] - x, offset[1] - y), grey))
        return past
