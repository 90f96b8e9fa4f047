"""What recording adds to a camera's CPU time and memory, and how quickly a long history opens.

    python -m benchmarks.recording VIDEO

Two runs watch the same RTSP stream at the same time, one with --record, so a busy machine slows both alike.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil

from edgebgs import Event, Monitor
from edgebgs.runtime.sources.demo import DemoScene
from edgebgs.service.history import History
from tests.live.browser import get
from tests.live.servers import Rtsp, Run
from tests.support import wait_for

CAMERAS, EVENTS = 4, 100_000


def cost(video: Path, folder: Path, seconds: float) -> None:
    clip = folder / "clip.ts"
    encoding = "-t 60 -an -vf scale=640:360 -c:v libx264 -preset veryfast -b:v 1M -g 20 -bf 0"
    subprocess.run(["ffmpeg", "-v", "error", "-i", video, *encoding.split(), clip], check=True)
    with ExitStack() as stack:
        urls = [stack.enter_context(Rtsp(clip, folder)).url] * CAMERAS
        runs = [stack.enter_context(Run(*urls, *more)) for more in ((), ("--record", folder / "kept"))]
        wait_for(lambda: all(run.kinds().count("online") == CAMERAS for run in runs))
        processes = [psutil.Process(run.process.pid) for run in runs]
        time.sleep(3)
        before = [sum(process.cpu_times()[:2]) for process in processes]
        time.sleep(seconds)
        plain_s, recording_s = (sum(one.cpu_times()[:2]) - began for one, began in zip(processes, before, strict=True))
        plain_mb, recording_mb = (run.finish()["peak_memory_mb"] for run in runs)
    print(f"{runs[1].kinds().count('motion_start')} events; {plain_s:.2f} CPU-seconds, and {recording_s:.2f} recording")
    print(f"Recording adds {recording_s / plain_s - 1:.1%}, and {(recording_mb - plain_mb) / CAMERAS:.1f} MB a camera")


def listing(folder: Path) -> None:
    objects = [{"id": 1, "box": [0.1] * 4, "area": 0.01, "confidence": 0.9, "path": [[0.123, 0.456]] * 32}]
    with closing(History(folder / "history.sqlite")) as history:
        for number in range(EVENTS):
            camera, zones = ("rare", ["rare"]) if number == 0 else (f"camera {number % 8}", ["porch"])
            history.add(Event("motion_start", camera, 0, zones=zones, id=str(number)), time.time() - EVENTS + number)
            history.note_objects(str(number), objects, 1)
            history.add(Event("motion_end", camera, 1, zones=zones, duration_s=1, id=str(number)), 0)
    with Monitor(DemoScene(frames=1), record=folder, listen=0) as monitor:
        port = int(str(monitor.url).split(":")[2][:-1])
        for query in ("type=motion", "before=100", "camera=rare", "zone=rare"):
            times_s = []
            for _ in range(9):
                began_s = time.perf_counter()
                found = json.loads(get(port, f"/api/events?{query}")[1])["events"]
                times_s.append(time.perf_counter() - began_s)
            print(f"{query}: {len(found)} of {EVENTS} events in {1000 * statistics.median(times_s):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cost(arguments.video, Path(scratch), arguments.seconds)
        listing(Path(scratch, "long"))
