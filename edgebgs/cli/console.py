"""What the commands share on the terminal: exit codes, progress, tables and signals."""

import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum

import click

from edgebgs.evaluation.progress import Item

_HANGUP = [] if sys.platform == "win32" else [signal.SIGHUP]
_SAME_REQUEST_S = 2.0
"""`timeout` and service managers can send a signal twice, to the process and to its group."""


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    USAGE = 2
    CHECK_FAILED = 3
    INCOMPLETE = 4
    INTERRUPTED = 130


def say(message: str, err: bool = True) -> None:
    """A line that clears any progress bar from its way. Standard error is for people, output for results."""
    if sys.stderr.isatty():
        show("\r\x1b[K")
    text = message.encode(errors="replace").decode()
    show(f"{text}\n") if err else click.echo(text)


def show(text: str) -> None:
    """Write to standard error. That nobody is listening there is no reason to fail."""
    try:
        click.echo(text, nl=False, err=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def progress(items: Iterable[Item], title: str, total: int | None) -> Iterable[Item]:
    from tqdm import tqdm  # late, for a quick start

    return tqdm(items, title, total, leave=False, disable=None)


def print_json(result: object) -> None:
    click.echo(json.dumps(result))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        say("  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip(), err=False)


@contextmanager
def stop_on_signals() -> Iterator[threading.Event]:
    """Ctrl-C, SIGTERM or SIGHUP asks for a clean stop. A later Ctrl-C or SIGTERM interrupts."""
    stop, asked_s = threading.Event(), None

    def handle(number: int, _frame: object) -> None:
        nonlocal asked_s
        if asked_s is None:
            asked_s = time.monotonic()
            stop.set()
        elif number not in _HANGUP and time.monotonic() - asked_s > _SAME_REQUEST_S:
            raise KeyboardInterrupt

    heeded = [number for number in _HANGUP if signal.getsignal(number) != signal.SIG_IGN]  # as under nohup
    with _handling([signal.SIGINT, signal.SIGTERM, *heeded], handle):
        yield stop


@contextmanager
def noting_hangups() -> Iterator[list[int]]:
    """SIGHUP only adds to this list."""
    hangups: list[int] = []
    with _handling(_HANGUP, lambda number, _: hangups.append(number)):
        yield hangups


@contextmanager
def _handling(numbers: Sequence[int], handle: Callable[[int, object], None]) -> Iterator[None]:
    earlier = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
