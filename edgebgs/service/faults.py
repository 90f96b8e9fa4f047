"""The troubles of outputs: each is told once when it begins, and once when it ends."""

import threading
from collections import Counter
from collections.abc import Callable
from typing import Literal

from edgebgs.service.status import OutputStatus


class Faults:
    def __init__(self, tell: Callable[[Literal["fault", "recovered"], str], object]) -> None:
        self._tell, self._lock = tell, threading.Lock()
        self._causes: dict[str, str] = {}
        self._dropped = Counter[str]()

    def report(self, output: str, cause: str) -> None:
        if self.note(output, cause):
            self._tell("fault", f"{output}: {cause}")

    def note(self, output: str, cause: str) -> bool:
        """Without an event. Return whether the output was working until now."""
        with self._lock:
            is_new, self._causes[output] = output not in self._causes, cause
        return is_new

    def clear(self, output: str) -> None:
        if self._causes.pop(output, None):
            self._tell("recovered", f"{output}: It works again.")

    def drop(self, output: str, count: int = 1) -> None:
        with self._lock:
            self._dropped[output] += count

    def status(self) -> tuple[OutputStatus, ...]:
        causes, dropped = self._causes.copy(), self._dropped.copy()
        return tuple(OutputStatus(name, causes.get(name), dropped[name]) for name in sorted({*causes, *dropped}))
