"""Made-up video, and ways to call the product as a user would."""

import json
import os
import shutil
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from edgebgs import MotionDetector, Subtractor
from edgebgs.cli import main
from edgebgs.evaluation.metrics import Counts
from edgebgs.runtime.sources.demo import DemoScene
from tests.docs.manual import blocks

COMMAND = [sys.executable, "-m", "edgebgs"]
SIX = ("Board", "CAVIAR1", "HallAndMonitor", "HighwayI", "HumanBody2", "IBMtest2")


def real_data():
    if not os.environ.get("EDGEBGS_DATA"):
        pytest.skip("EDGEBGS_DATA is not set")
    return Path(os.environ["EDGEBGS_DATA"])


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def texture(size=(320, 240), seed=0, low=60, high=190):
    coarse = np.random.default_rng(seed).integers(low, high, (24, 32, 1)) + np.random.default_rng(seed).integers(
        -15, 15, (24, 32, 3)
    )
    return cv2.resize(np.clip(coarse, 0, 255).astype(np.uint8), size, interpolation=cv2.INTER_CUBIC)


def with_box(picture, x, y=0.35, width=0.12, height=0.35, colour=(30, 40, 210)):
    """A copy of the picture with a box at fractions of its size, and the box's mask."""
    rows, columns = picture.shape[:2]
    mask = np.zeros((rows, columns), np.uint8)
    corners = (round(x * columns), round(y * rows)), (round((x + width) * columns) - 1, round((y + height) * rows) - 1)
    cv2.rectangle(mask, *corners, 255, -1)
    picture = picture.copy()
    picture[mask > 0] = colour
    return picture, mask


def noisy(picture, sigma, seed):
    cv2.setRNGSeed(seed)
    return cv2.add(picture, cv2.randn(np.empty(picture.shape, np.int16), (0,) * 3, (sigma,) * 3), dtype=cv2.CV_8U)


def crossing(size=(320, 240), fps=10, seconds=8):
    """Times and frames of a still scene that a box crosses from 4 s to 6 s."""
    scene = texture(size)
    for index in range(seconds * fps):
        time_s = index / fps
        yield time_s, with_box(scene, 0.05 + 0.39 * (time_s - 4))[0] if 4 <= time_s < 6 else scene


def write_video(path, frames, codec="libx264", pixels="yuv420p", fps=10, options=None, container_options=None):
    with av.open(f"file:{path}", "w", options=container_options or {}) as container:
        stream = None
        for time_s, picture in frames:
            if stream is None:
                settings = {"g": "10", "crf": "18", "preset": "veryfast"} if codec == "libx264" else {}
                stream = container.add_stream(codec, rate=fps, options=settings | (options or {}))
                stream.codec_context.height, stream.codec_context.width = picture.shape[:2]
                stream.codec_context.pix_fmt = pixels
                if codec != "libx264":
                    stream.codec_context.bit_rate = 3_000_000
            frame = av.VideoFrame.from_ndarray(picture, format="bgr24")
            frame.pts, frame.time_base = round(time_s * fps), Fraction(1, fps)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def write_scene(folder, indices=range(20, 80, 2), size=(160, 120)):
    """Part of the demo scene, in CDnet's layout."""
    demo = DemoScene()
    for name in ("input", "groundtruth"):
        (folder / name).mkdir(parents=True)
    for number, index in enumerate(indices, 1):
        frame, truth = demo.draw(index)
        cv2.imwrite(str(folder / f"input/in{number:06d}.png"), cv2.resize(frame, size, interpolation=cv2.INTER_AREA))
        cv2.imwrite(
            str(folder / f"groundtruth/gt{number:06d}.png"),
            cv2.resize(truth, size, interpolation=cv2.INTER_NEAREST_EXACT),
        )
    return folder


def f_measure(pairs):
    counts = Counts()
    for mask, truth in pairs:
        counts.add(mask, truth)
    return counts.f_measure


def motion_spans(frames, model, zones=(), ids=None, settings=None, **options):
    """The start and end of each event in timed frames. The objects' ids are added to `ids`."""
    detector, events = MotionDetector(Subtractor(model, **options), zones=zones, settings=settings), []
    for time_s, frame in frames:
        if ids is None:  # as `edgebgs run` does when it writes no tracks
            events += result.events if (result := detector.update_if_due(frame, time_s)) else []
        else:
            result = detector.update(frame, time_s)
            events += result.events
            ids.update(one.id for one in result.objects)
    times = [event.time_s for event in events + detector.close() if event.type != "scene_change"]
    return list(zip(times[::2], times[1::2], strict=True))


def run_example(page, containing):
    """Run the one Python block of a page in docs/ that holds this text, and return what it prints."""
    (code,) = [block.text for block in blocks(page) if block.language == "python" and containing in block.text]
    return python(code)


def cli(*arguments, code=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def cli_json(*arguments, code=0):
    return json.loads(cli(*arguments, "--json", code=code).stdout.splitlines()[-1])


def cli_events(*arguments, code=0):
    return [json.loads(line) for line in cli("run", *arguments, "--events", "-", code=code).stdout.splitlines()]


def refusal(*arguments, code=1):
    """The one error line of a command that must fail."""
    (line,) = [line for line in cli(*arguments, code=code).stderr.splitlines() if line.startswith("Error")]
    return line


def python(code, *arguments, **options):
    done = subprocess.run([sys.executable, "-c", code, *map(str, arguments)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wait_for(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result
