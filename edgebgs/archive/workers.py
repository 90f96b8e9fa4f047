"""Where tasks run: in this process, in several, or on Ray. Each gives results as they finish."""

import multiprocessing
import os
import signal
import site
import sys
import tempfile
import threading
import types
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

import cv2

from edgebgs.errors import EdgeBGSError, SettingError, needs_extra

Task = Callable[[], Any]
Runner = Callable[[Sequence[Task]], Iterator[tuple[Task, Any]]]
_RAY_IN_FLIGHT = 2000


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_this_machine(jobs: int) -> Iterator[Runner]:
    """Processes start only when there are several tasks to share."""
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pool: ProcessPoolExecutor | None = None

        def run(tasks: Sequence[Task]) -> Iterator[tuple[Task, Any]]:
            nonlocal pool
            if jobs == 1 or (len(tasks) < 2 and pool is None):
                yield from ((task, task()) for task in tasks)
                return
            if pool is None:
                watched, held = map(stack.enter_context, context.Pipe(duplex=False))
                pool = stack.enter_context(ProcessPoolExecutor(jobs, context, _begin_worker, (watched,)))
                stack.callback(held.close)
            waiting, running = iter(tasks), dict[Future[Any], Task]()
            try:
                while True:
                    with _main_hidden():
                        running |= {pool.submit(task): task for task in islice(waiting, 4 * jobs - len(running))}
                    if not running:
                        return
                    for future in wait(running, return_when=FIRST_COMPLETED).done:
                        yield running.pop(future), future.result()
            except BrokenProcessPool:
                raise EdgeBGSError("A worker died, perhaps for lack of memory. Scan again, with fewer jobs.") from None

        yield run


def _begin_worker(parent: Any) -> None:
    """A worker ends at once when the scan does, however that happens."""

    def outlive_nothing() -> None:
        with suppress(EOFError, OSError):
            parent.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    cv2.setNumThreads(1)
    threading.Thread(target=outlive_nothing, daemon=True).start()


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A new process would run the user's script again, and with it the scan. The tasks need nothing from it."""
    main, sys.modules["__main__"] = sys.modules["__main__"], types.ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def on_ray(address: str, jobs: int) -> Iterator[Runner]:
    """Ray schedules the tasks, and runs again those whose node has died."""
    with ExitStack() as stack:
        with private_ray(stack) if address == "local" else ExitStack():
            with needs_extra("ray"):
                import ray
            if not ray.is_initialized():
                local = {"num_cpus": jobs, "include_dashboard": False} if address == "local" else {}
                try:
                    ray.init(address, logging_level="error", log_to_driver=False, **local)
                except (ConnectionError, ValueError) as error:
                    raise SettingError(f"Cannot reach Ray: {error} Check the address, as in head:6379.") from None
                stack.callback(ray.shutdown)
        remote = ray.remote(num_cpus=1)(_on_node)

        def run(tasks: Sequence[Task]) -> Iterator[tuple[Task, Any]]:
            waiting, running = iter(tasks), dict[Any, Task]()
            while True:
                running |= {remote.remote(task): task for task in islice(waiting, _RAY_IN_FLIGHT - len(running))}
                if not running:
                    return
                (done,), _ = ray.wait(list(running))
                try:
                    result = ray.get(done)
                except ray.exceptions.RayError as error:
                    cause = getattr(error, "cause", None) or error
                    if isinstance(cause, EdgeBGSError):
                        raise cause from None
                    reason = str(cause).strip().splitlines()[-1:]
                    raise EdgeBGSError(f"Ray failed: {''.join(reason)} Check that each node has edgebgs.") from None
                yield running.pop(done), result

        yield run


def _on_node(task: Task) -> Any:
    cv2.setNumThreads(1)
    return task()


@contextmanager
def private_ray(stack: ExitStack) -> Iterator[None]:
    """The environment in which a Ray that is started here keeps to loopback and reports to nobody."""
    # Even with its statistics off, Ray asks the clouds' metadata services where it runs, unless it finds this file.
    home = stack.enter_context(tempfile.TemporaryDirectory())
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    earlier = dict(os.environ)
    os.environ.update(
        XDG_CACHE_HOME=earlier.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
        PYTHONUSERBASE=site.getuserbase(),
        HOME=home,
        USERPROFILE=home,
        RAY_USAGE_STATS_ENABLED="0",
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
    )
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(earlier)
