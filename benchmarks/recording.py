"""What recording adds to a camera's CPU time and memory.

    python -m benchmarks.recording VIDEO

Two runs watch the same RTSP stream at the same time, one with --record, so a busy machine slows both alike.
"""

import argparse
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.live.servers import Rtsp, Run
from tests.support import wait_for

CAMERAS = 4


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cost(arguments.video, Path(scratch), arguments.seconds)
