"""Writing beside inference, on another core."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.sinks.base import Sink

_MOST_WAITING = 2


class Behind(Sink):
    """Runs a sink on a thread of its own, a few frames behind. The sink's errors surface a little later."""

    def __init__(self, sink: Sink) -> None:
        self._sink, self._thread = sink, ThreadPoolExecutor(1)
        self._waiting: deque[Future[None]] = deque()

    def write(self, frame: Frame, result: Result | None) -> None:
        self._waiting.append(self._thread.submit(self._sink.write, frame, result))
        if len(self._waiting) > _MOST_WAITING:
            self._waiting.popleft().result()

    def close(self) -> None:
        self._thread.shutdown()
        self._sink.close()
        for job in self._waiting:
            job.result()
