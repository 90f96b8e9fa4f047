"""Live streams against a real RTSP server on loopback. Needs ffmpeg, mediamtx, Linux and two cores.

python -m benchmarks.streams recovery|bursts|slow|cameras|mog2 VIDEO [NUMBER]...
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

import numpy as np
import psutil

import edgebgs
from edgebgs.runtime.sources.locate import locate_one
from tests.live.servers import Rtsp, Run, free_port, is_listening, relay
from tests.support import noisy, wait_for, with_box, write_video

FPS, WINDOW_S = 10, 15
MOG2_LOOP = """
import cv2, sys, threading, time
cv2.setNumThreads(1)
url, counts = sys.argv[1], [0] * int(sys.argv[2])
options = [cv2.CAP_PROP_N_THREADS, 1]
def loop(index):
    capture, mog2 = cv2.VideoCapture(url, cv2.CAP_FFMPEG, options), cv2.createBackgroundSubtractorMOG2()
    while (result := capture.read())[0]:
        mog2.apply(result[1])
        counts[index] += 1
for index in range(len(counts)):
    threading.Thread(target=loop, args=(index,), daemon=True).start()
for _ in sys.stdin:
    print(sum(counts), flush=True)
"""


def recovery(server: Rtsp, restarts: int = 50) -> None:
    """Kill and restart the server, after outages both short and longer than the longest back-off."""
    with Run(server.url) as run:
        process, delays, readings = psutil.Process(run.process.pid), [], []
        wait_for(lambda: "online" in run.kinds())
        for number in range(restarts):
            server.stop()
            wait_for(lambda: run.kinds()[-1] == "offline")
            time.sleep(number / 10 + 4 if number % 10 == 0 else 0)
            online = run.kinds().count("online")
            server.start()
            start_s = time.monotonic()
            wait_for(lambda: run.kinds().count("online") > online)  # noqa: B023
            delays.append(time.monotonic() - start_s)
            readings.append((round(process.memory_info().rss / 1e6, 1), process.num_threads(), process.num_fds()))
    print(f"frames again after {np.median(delays):.2f} s (median), {max(delays):.2f} s (worst)")
    print("MB, threads, files at every tenth restart:", readings[4::10], readings[-1])


def slow(server: Rtsp, inference_ms: int = 250, hold_ms: int = 0, seconds: int = 60) -> None:
    """A model slower than the camera. A frame's age is counted from when the camera's pace made it due."""
    subtractor, process, rows = edgebgs.Subtractor(threads=1), psutil.Process(), []
    with relay(server.port, hold_ms / 1000) as port:
        for frame in locate_one(f"rtsp://127.0.0.1:{port}/cam").frames():
            subtractor.detect(frame, frame.time_s)
            time.sleep(inference_ms / 1000)
            rows.append((frame.number, frame.arrived_s, time.monotonic(), process.memory_info().rss / 1e6))
            if frame.time_s > seconds:
                break
    numbers, arrived_s, done_s, memory = np.array(rows[10:]).T
    ages = done_s - numbers / FPS - (arrived_s - numbers / FPS).min()  # so a backlog in the socket would show too
    print(
        f"results are {np.median(ages):.2f} s old (median), {ages.max():.2f} s (worst), "
        f"at most {np.diff(numbers).max():.0f} frames apart; memory from {memory[0]:.1f} to {memory[-1]:.1f} MB"
    )


def bursts(server: Rtsp, hold_ms: int = 1000, passes: int = 20) -> None:
    """The video with a box that crosses it in 0.7 s every 4 s, at 20 fps, through a relay that holds its data."""
    still = next(locate_one(server.clip).frames()).shrunk((640, 360))
    pictures = (with_box(still, 0.05 * (n - 60))[0] if 60 <= n < 74 else still for n in range(80))
    frames = ((n / 20, noisy(picture, 3, n)) for n, picture in enumerate(pictures))
    clip = write_video(server.clip.with_name("passes.mp4"), frames, fps=20, options={"bf": "0", "g": "20"})
    with (
        Rtsp(clip, clip.parent) as camera,
        relay(camera.port, hold_ms / 1000) as port,
        Run(f"rtsp://127.0.0.1:{port}/cam") as run,
    ):
        wait_for(lambda: run.kinds().count("motion_end") > passes, 8 * passes)
        (source,) = run.finish()["sources"]
    starts = [event["time_s"] for event in run.events() if event["type"] == "motion_start"][1:]
    print(
        f"{source['frames']} frames taken, {source['dropped']} dropped, {source['damaged']} damaged; "
        f"{len(starts)} of {round((starts[-1] - starts[0]) / 4) + 1} passes found, "
        f"{np.diff(starts).min():.2f} to {np.diff(starts).max():.2f} s apart"
    )


def cameras(server: Rtsp, *counts: int) -> None:
    for count in counts or (32,):
        config, port = server.settings.with_name("cameras.toml"), free_port()
        config.write_text("".join(f'[cameras.c{index}]\nsource = "{server.url}"\n' for index in range(count)))

        def totals(port: int = port) -> np.ndarray:
            with urlopen(f"http://127.0.0.1:{port}/metrics") as reply:
                lines = [line.split() for line in reply.read().decode().splitlines()]
            names = [f"edgebgs_{kind}frames_total{{" for kind in ("", "analysed_", "dropped_")]
            return np.array([[float(line[1]) for line in lines if line[0].startswith(name)] for name in names]).T

        with Run("--config", config, "--listen", port, "--threads", 1) as run:
            wait_for(lambda: is_listening(port) and totals()[:, 0].min() > 20)  # noqa: B023
            process = psutil.Process(run.process.pid)
            before, _ = totals(), process.cpu_percent()
            time.sleep(WINDOW_S)
            (frames, analysed, dropped), busy = (totals() - before).sum(0), process.cpu_percent()
            memory = run.finish()["peak_memory_mb"]
        print(
            f"edgebgs, {count} cameras: {frames / WINDOW_S / count:.2f} fps each, "
            f"{analysed / WINDOW_S / count:.2f} analysed, "
            f"{dropped / (analysed + dropped):.2%} dropped, "  # as if every dropped frame had been due
            f"{busy:.0f}% of a core, {memory:.0f} MB"
        )


def mog2(server: Rtsp, *counts: int) -> None:
    for count in counts or (32,):
        with subprocess.Popen(
            [sys.executable, "-c", MOG2_LOOP, server.url, str(count)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as loop:
            totals = []
            for seconds in (12, WINDOW_S):
                time.sleep(seconds)
                print(file=loop.stdin, flush=True)
                totals.append(int(loop.stdout.readline()))
            memory = psutil.Process(loop.pid).memory_info().rss / 1e6
            loop.kill()
        print(f"MOG2, {count} cameras: {(totals[1] - totals[0]) / WINDOW_S / count:.2f} fps each, {memory:.0f} MB")


def main() -> None:
    name, video, *counts = sys.argv[1:]
    server_core, our_core, *_ = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder:
        clip = Path(folder) / "clip.mp4"
        encode = f"-t 40 -vf scale=640:360 -r {FPS} -c:v libx264 -preset veryfast -b:v 500k -bf 0 -g {FPS}"
        subprocess.run(["ffmpeg", "-v", "error", "-i", video, *encode.split(), clip], check=True)
        os.sched_setaffinity(0, {server_core})
        with Rtsp(clip, Path(folder)) as server:
            os.sched_setaffinity(0, {our_core})
            next(locate_one(server.url).frames())  # wait until it is published
            measures = {measure.__name__: measure for measure in (recovery, bursts, slow, cameras, mog2)}
            measures[name](server, *map(int, counts))


if __name__ == "__main__":
    main()
