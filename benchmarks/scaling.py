"""CPU time and peak memory of each interface, on a small input and on one ten times larger. Needs ffmpeg and Linux.

    python -m benchmarks.scaling VIDEO [NAME]...

VIDEO has 10 frames a second for at least 72 s. A NAME is a row's first word; with none, every row is run.
Each measure has a process of its own, with one thread, and includes its start-up unless it is given in ms.
"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import cache
from itertools import islice
from pathlib import Path
from urllib.request import urlopen

import cv2
import numpy as np

import edgebgs
from edgebgs.runtime.sources.recorded import VideoFile
from edgebgs.service.history import History

ROOT = Path(__file__).resolve().parent.parent
ORIGINAL = "original"
"""A link to VIDEO."""


def ffmpeg(arguments: str) -> str:
    subprocess.run(["ffmpeg", "-v", "error", *arguments.split()], check=True)
    return arguments.split()[-1]


@cache
def video(width: int, height: int, seconds: float) -> str:
    name = f"{width}x{height}-{seconds}.mp4"
    if seconds > 72:
        return ffmpeg(f"-stream_loop -1 -i {video(width, height, 72)} -t {seconds} -c copy {name}")
    return ffmpeg(f"-i {ORIGINAL} -t {seconds} -s {width}x{height} -preset ultrafast -crf 27 -g 20 {name}")


def sized(times: int) -> str:
    return video(3840, 2160, 5) if times > 1 else video(1216, 684, 5)


def lasting(seconds: float) -> str:
    return video(320, 240, seconds)


@cache
def drawn(movers: int, seconds: int, busy_s: float) -> str:
    """Boxes that circle over the video's first frame for the last `busy_s` of `seconds`."""
    name, view = f"drawn{movers}-{seconds}", cv2.resize(cv2.VideoCapture(ORIGINAL).read()[1], (640, 360))
    writer = cv2.VideoWriter(f"{name}.avi", cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 360))
    for number in range(10 * seconds):
        picture = view.copy()
        for mover in range(movers if number >= 10 * (seconds - busy_s) else 0):
            turn = number / 3 + mover
            x, y = round(15 + mover % 13 * 48 + 9 * np.cos(turn)), round(12 + mover // 13 * 43 + 9 * np.sin(turn))
            picture[y : y + 20, x : x + 16] = (30, 40, 210)
        writer.write(picture)
    writer.release()
    return ffmpeg(f"-i {name}.avi -pix_fmt yuv420p -preset ultrafast -g 20 {name}.mp4")


def visits(count: int) -> str:
    return ffmpeg(f"-stream_loop {count - 1} -i {drawn(3, 5, 1.5)} -c copy visits{count}.mp4")


@cache
def scene(count: int) -> str:
    """A folder of images with masks, most of them links."""
    root = Path(f"scene{count}")
    capture, mog2 = cv2.VideoCapture(lasting(72)), cv2.createBackgroundSubtractorMOG2(detectShadows=False)
    for kind in ("input", "groundtruth"):
        (root / kind).mkdir(parents=True)
    for number in range(count):
        paths = [root / f"input/{number}.jpg", root / f"groundtruth/{number}.png"]
        if number < 100:
            frame = capture.read()[1]
            cv2.imwrite(paths[0], frame)
            cv2.imwrite(paths[1], mog2.apply(frame))
        else:
            for path in paths:
                os.link(path.with_stem(str(number % 100)), path)
    return str(root)


def files(count: int, seconds: float) -> str:
    """A recorder's export, with one file for each hour."""
    folder = Path(f"files{count}-{seconds}")
    folder.mkdir(exist_ok=True)
    for number in range(count):
        os.link(lasting(seconds), folder / time.strftime("%Y-%m-%d_%H-%M-%S.mp4", time.gmtime(1.7e9 + 3600 * number)))
    return str(folder)


def zones(count: int) -> list[str]:
    corners = ((number % 15 / 15, number // 15 / 15) for number in range(0, 200, 200 // count))
    return [f"--zone=z{x:.2f}-{y:.2f}:{x},{y},{x + 0.06},{y},{x},{y + 0.06}" for x, y in corners]


def history(count: int) -> str:
    """Copies of one event, a second apart. Only the oldest is of the camera `rare`."""
    folder = Path(f"history{count}")
    with closing(History(folder / "history.sqlite")) as created:
        created.open()
    objects = json.dumps([{"id": 1, "box": [0.1] * 4, "area": 0.01, "confidence": 0.9, "path": [[0.123, 0.456]] * 32}])
    names = ("rare" if number == 0 else f"camera {number % 8}" for number in range(count))
    rows = (
        (f"{number:07}", name, time.time() - count + number, json.dumps([name]), objects)
        for number, name in enumerate(names)
    )
    with closing(sqlite3.connect(folder / "history.sqlite")) as database, database:
        database.executemany("INSERT INTO events VALUES (?, ?, 'motion', ?, 0, 1, 0, 0, NULL, ?, '[]', ?)", rows)
    return str(folder)


def milliseconds(act: Callable[[], object], repeats: int) -> str:
    began_s = time.process_time()
    for _ in range(repeats):
        act()
    return f"{1000 * (time.process_time() - began_s) / repeats:.1f} ms"


def detector(path: str) -> None:
    """The mask is asked for too. Decoding is not timed."""
    capture, spent_s = cv2.VideoCapture(path), []
    motion = edgebgs.MotionDetector(edgebgs.Subtractor(threads=1, fps=10))
    while (frame := capture.read()[1]) is not None:
        began_s = time.thread_time()
        assert motion.update(frame).mask.size
        spent_s.append(time.thread_time() - began_s)
    print(f"{1000 * np.mean(spent_s[1:]):.1f} ms a frame")


class Paused(VideoFile):
    """A camera that stops after 3 s, so that only the page takes time."""

    live, ahead = True, False

    def read(self, stop):
        self.deadline_s = 600
        yield from islice(super().read(stop), 30)
        stop.wait()


def page(path: str, cameras: int, requests: dict[str, str], record: str | None = None) -> None:
    sources = [Paused(Path(path), 1) for _ in range(cameras)]
    for number, source in enumerate(sources):
        source.name = f"camera{number}"
    areas = [edgebgs.Zone(name, [[0, y], [1, y], [1, y + 0.5]]) for name, y in (("far", 0), ("near", 0.5))]
    with edgebgs.Monitor(sources, listen=0, threads=1, zones=areas, record=record) as monitor:
        while any(camera.frames < 30 for camera in monitor.status().cameras):
            time.sleep(0.2)
        time.sleep(1.5)  # for the outputs to finish

        def fetch(request: str) -> None:
            with urlopen(f"{monitor.url}{request}") as reply:
                reply.read()

        print(", ".join(f"{name} {milliseconds(lambda it=it: fetch(it), 20)}" for name, it in requests.items()))


def command(*arguments: object) -> list[str]:
    return ["-m", "edgebgs", *map(str, arguments), "--jobs" if arguments[0] == "scan" else "--threads", "1"]


def call(function: Callable[..., None], *arguments: object) -> list[str]:
    name = function.__name__
    return ["-c", f"import cv2; cv2.setNumThreads(1); from benchmarks.scaling import {name}; {name}(*{arguments!r})"]


PICTURES = {view: f"api/cameras/camera0/{view}.jpg" for view in ("overlay", "tuning")}
LISTS = {"newest": "api/events", "old": "api/events?before=0000100", "rare": "api/events?zone=rare"}
JOBS: dict[str, Callable[[int, str], list[str]]] = {
    "events, 0.8 to 8.3 megapixels": lambda times, out: command("run", sized(times)),
    "masks, 0.8 to 8.3 megapixels": lambda times, out: command("run", sized(times), "--masks", out),
    "overlay, 0.8 to 8.3 megapixels": lambda times, out: command("run", sized(times), "--overlay", f"{out}.mp4"),
    "detector, 0.8 to 8.3 megapixels": lambda times, out: call(detector, sized(times)),
    "duration, 720 to 7,200 frames": lambda times, out: command("run", lasting(72 * times)),
    "folder, 700 to 7,000 images": lambda times, out: command("run", scene(700 * times)),
    "size, 320x240 to 1008x760": lambda times, out: command(
        "run", video(1216, 684, 30), "--size", "1008x760" if times > 1 else "320x240"
    ),
    "tracks, 10 to 100 things at once": lambda times, out: command(
        "run", drawn(10 * times, 30, 28), "--size", "640x360", "--tracks", f"{out}.csv"
    ),
    "zones, 20 to 200 of them": lambda times, out: command("run", lasting(72), *zones(20 * times)),
    "record, 0.8 to 8.3 megapixels": lambda times, out: command("run", sized(times), "--record", out),
    "record, 10 to 100 events": lambda times, out: command("run", visits(10 * times), "--record", out),
    "scan, 72 s to 12 minutes": lambda times, out: command("scan", lasting(72 * times), "-o", out),
    "scan, 30 to 300 files of 3 s": lambda times, out: command("scan", files(30 * times, 3), "-o", out),
    "page, 0.8 to 8.3 megapixels": lambda times, out: call(page, sized(times), 1, PICTURES),
    "page, 6 to 60 cameras": lambda times, out: call(page, lasting(3), 6 * times, {"status": "status"}),
    "list, 30,000 to 300,000 events": lambda times, out: call(page, lasting(3), 1, LISTS, history(30_000 * times)),
    "eval, 200 to 2,000 frames": lambda times, out: command("eval", scene(200 * times)),
    "parity, 70 to 700 frames": lambda times, out: command("parity", "nano", scene(70 * times)),
    "export, 240 to 2,400 frames": lambda times, out: command(
        "export", "--target", "openvino", "-o", out, "--calibration", lasting(24 * times)
    ),
    "train, 200 to 2,000 frames": lambda times, out: command(
        "train", "nano", scene(200 * times), "--steps", 20, "-o", out
    ),
    "draft, 720 to 7,200 frames": lambda times, out: command("adapt", lasting(72 * times), "--draft", 5, "-o", out),
    "adapt, 720 to 7,200 frames": lambda times, out: command("adapt", lasting(72 * times), "--steps", 100, "-o", out),
}


def measured(arguments: list[str]) -> str:
    """A `call` prints its own times."""
    with tempfile.TemporaryFile("w+") as said:
        process = subprocess.Popen(
            [sys.executable, *arguments], stdout=said, stderr=said, env=os.environ | {"PYTHONPATH": str(ROOT)}
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        last = "".join(said.read().splitlines()[-1:])
    cost = last if arguments[0] == "-c" else f"{usage.ru_utime + usage.ru_stime:.1f} s"
    failure = f" (exit {process.returncode}: {last})" if status else ""
    return f"{cost}, {usage.ru_maxrss * 1024 / 1e6:.0f} MB{failure}"


def main(path: str, *names: str) -> None:
    known = dict.fromkeys(title.split(",")[0] for title in JOBS)
    if set(names) - known.keys():
        sys.exit(f"Choose names from: {' '.join(known)}.")
    original = Path(path).resolve(strict=True)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path(ORIGINAL).symlink_to(original)
        for row, (title, job) in enumerate(JOBS.items()):
            if title.split(",")[0] in (names or known):
                results = (measured(job(times, f"out{row}-{times}")) for times in (1, 10))
                print(f"| {title} | {' | '.join(results)} |", flush=True)
    print(f"All of it took {sum(os.times()[:4]):.0f} CPU-seconds.")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
