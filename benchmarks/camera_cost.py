"""python -m benchmarks.camera_cost VIDEO [FOLDER]: one camera's CPU time, from H.264 to events. Needs ffmpeg.

The clips are made in FOLDER, unless they are there.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
import cv2
import numpy as np

import edgebgs

WIDTH, HEIGHT, SECONDS, RUNS = 640, 360, 80, 5
SCENES = {"busy": "", "quiet": "trim=end_frame=1,loop=-1:1,setpts=N/{fps}/TB,noise=alls=6:allf=t,"}


def encode(video, scene, fps, path):
    """The busy clip is VIDEO, frame for frame. The quiet one is its first frame under fresh noise."""
    filters = f"setpts=N/{fps}/TB,scale={WIDTH}:{HEIGHT},{SCENES[scene].format(fps=fps)}format=yuv420p"
    options = f"-t {SECONDS} -r {fps} -c:v libx264 -preset veryfast -b:v {50 * fps}k -bf 0 -g {2 * fps}"
    subprocess.run(["ffmpeg", "-v", "error", "-i", video, "-vf", filters, *options.split(), path], check=True)


def decode(path):
    with av.open(path) as container:
        container.streams.video[0].codec_context.thread_count = 1
        for _ in container.decode(video=0):
            pass


def running_average(path):
    """Frigate's way: 5 frames a second from ffmpeg, stretched in contrast, against an average 100 pixels high."""
    command = ["ffmpeg", "-v", "error", "-threads", "1", "-i", path, "-vf", "fps=5", "-f", "rawvideo", "-"]
    size, average, boxes = (100 * WIDTH // HEIGHT, 100), None, []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as ffmpeg:
        while data := ffmpeg.stdout.read(WIDTH * HEIGHT * 3 // 2):
            luma = np.frombuffer(data, np.uint8, WIDTH * HEIGHT).reshape(HEIGHT, WIDTH)
            small = cv2.resize(luma, size, interpolation=cv2.INTER_NEAREST)
            dark, light = np.percentile(small, (4, 96))
            gain = 255 / max(light - dark, 1)
            small = cv2.GaussianBlur(cv2.addWeighted(small, gain, small, 0, -gain * dark), (3, 3), 1)
            average = small.astype(np.float32) if average is None else average
            changed = cv2.threshold(cv2.absdiff(small, cv2.convertScaleAbs(average)), 30, 255, cv2.THRESH_BINARY)[1]
            outlines, _ = cv2.findContours(cv2.dilate(changed, None), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
            boxes = [cv2.boundingRect(outline) for outline in outlines if cv2.contourArea(outline) > 10]
            cv2.accumulateWeighted(small, average, 0.01)
    return boxes


def cpu_seconds(method, path):
    def used():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    before = used()
    method(path)
    return used() - before


def main(video, folder):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    cv2.setNumThreads(1)
    engine = edgebgs.Subtractor(threads=1).engine
    methods = (decode, lambda path: list(edgebgs.watch(path, edgebgs.Subtractor(engine))), running_average)
    print(f"Medians of {RUNS} runs: CPU-seconds to decode, then edgebgs and the running average as multiples of that")
    for fps in (10, 25):
        for scene in SCENES:
            path = Path(folder) / f"{scene}-{fps}.mp4"
            if not path.exists():
                encode(video, scene, fps, path)
            # The first run compiles the network.
            seconds = np.array([[cpu_seconds(method, path) for method in methods] for _ in range(RUNS + 1)])[1:]
            ours, theirs = np.median(seconds[:, 1:] / seconds[:, :1], axis=0)
            print(f"{scene}, {fps} fps: {np.median(seconds[:, 0]):.2f} s, {ours:.2f}x, {theirs:.2f}x", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(*[*sys.argv[1:], scratch][:2])
