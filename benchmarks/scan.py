"""How fast `scan` is. Needs ffmpeg and Linux.

python -m benchmarks.scan rival VIDEO DVR_SCAN    beside DVR-Scan, on one core
python -m benchmarks.scan cores VIDEO COPIES      the video's copies as one recording, on one core and on two
python -m benchmarks.scan files VIDEO GAP_S COUNT...    that many copies, GAP_S apart
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from edgebgs.archive.reading import probe
from tests.support import COMMAND


def measured(*command: object, cores: int = 1) -> tuple[float, float, float]:
    """Seconds of CPU and on the wall, and the largest process's peak memory in MB."""
    chosen, began_s = sorted(os.sched_getaffinity(0))[-cores:], time.monotonic()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(list(map(str, command)), preexec_fn=lambda: os.sched_setaffinity(0, chosen), **quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0, command
    return usage.ru_utime + usage.ru_stime, time.monotonic() - began_s, usage.ru_maxrss / 1024


def events_in(output: Path) -> list[tuple[float, float]]:
    lines = [json.loads(line) for line in (output / "events.jsonl").read_text().splitlines()]
    return [(start["time_s"], end["time_s"]) for start, end in zip(lines[::2], lines[1::2], strict=True)]


def copies(video: Path, folder: Path, count: int, gap_s: float = 0) -> float:
    length_s = probe(video, None).duration_s
    for number in range(count):
        path = folder / f"{datetime(2025, 1, 1) + timedelta(seconds=number * (length_s + gap_s)):%Y-%m-%d/%H-%M-%S}.mp4"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(video.resolve())
    return count * length_s


def rival(video: Path, folder: Path, dvr_scan: str) -> None:
    commands = {
        "edgebgs scan": (*COMMAND, "scan", video, "-o", folder, "--overwrite"),
        "DVR-Scan": (dvr_scan, "-i", video, "--scan-only"),
        "DVR-Scan -df 6 -fs 1": (dvr_scan, "-i", video, "--scan-only", "-df", 6, "-fs", 1),
    }
    rounds = [{name: measured(*command)[0] for name, command in commands.items()} for _ in range(2)]
    least = {name: min(times[name] for times in rounds) for name in commands}
    for name, cpu_s in least.items():
        print(f"{name}: {cpu_s:.2f} s of CPU, {cpu_s / least['edgebgs scan']:.1f}x")
    print("events:", events_in(folder))


def cores(video: Path, folder: Path, count: str) -> None:
    copies(video, folder / "in", int(count))
    (cpu_1, wall_1, _), (cpu_2, wall_2, _) = (
        measured(*COMMAND, "scan", folder / "in", "-o", folder / str(cores), cores=cores) for cores in (1, 2)
    )
    print(f"one core: {wall_1:.1f} s ({cpu_1:.1f} s of CPU); two: {wall_2:.1f} s ({cpu_2:.1f}); {wall_1 / wall_2:.2f}x")
    assert events_in(folder / "1") == events_in(folder / "2")


def files(video: Path, folder: Path, gap_s: str, *counts: str) -> None:
    for count in counts:
        seconds = copies(video, folder / count, int(count), float(gap_s))
        cpu_s, _, memory = measured(*COMMAND, "scan", folder / count, "-o", folder / f"{count}-out")
        print(
            f"{count} files, {seconds / 3600:.2f} h: {cpu_s:.1f} s of CPU ({seconds / cpu_s:.0f}x real time), "
            f"{memory:.0f} MB, {len(events_in(folder / f'{count}-out'))} events"
        )


if __name__ == "__main__":
    name, video, *rest = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        {"rival": rival, "cores": cores, "files": files}[name](Path(video), Path(folder), *rest)
