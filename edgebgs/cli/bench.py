"""`edgebgs bench`."""

import os
from pathlib import Path
from typing import Any

import click
import cv2

from edgebgs.cli import options
from edgebgs.cli.console import print_json, print_table, progress, say
from edgebgs.errors import SettingError
from edgebgs.evaluation import processes
from edgebgs.evaluation.benchmark import frames_at, quiet_frames, race
from edgebgs.evaluation.footage import demo_footage, find_footage
from edgebgs.evaluation.machine import describe_machine
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import is_installed, load_engine
from edgebgs.runtime.pixels import Size, check_size

_QUIET_SIZE, _QUIET_FRAMES = (320, 240), 1000


@click.command("bench")
@click.argument("source", required=False)
@options.model
@options.engine
@click.option("--size", "sizes", type=options.SIZE, multiple=True, default=["320x240", "640x480", "1920x1080"])
@click.option("--frames", type=options.COUNT, default=800, help="The most frames to time at each size.")
@click.option("--peers", is_flag=True, help="Also time shrunk MOG2, KNN, SuBSENSE and our other engine.")
@click.option("--file", type=options.PATH, help="Also time this video from file to events.")
@options.as_json
def command(
    source: str | None,
    model: str,
    engine: str,
    sizes: tuple[Size, ...],
    frames: int,
    peers: bool,
    file: Path | None,
    as_json: bool,
) -> None:
    """Time edgebgs beside OpenCV's MOG2, on one core.

    SOURCE is recorded video; without one, the demo scene.
    """
    for size in sizes:
        check_size(size)
    if file and not file.is_file():
        raise SettingError(f"{file} is not a file. Give --file a video.")
    cv2.setNumThreads(1)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    video = (find_footage(source)[0] if source else demo_footage()).source
    bundle = open_bundle(model)
    loaded = load_engine(bundle, engine, threads=1)
    others = ["mog2-shrunk", "knn", *(["subsense"] if is_installed("pybgs") else [])] if peers else []
    also = (
        [load_engine(bundle, "onnxruntime", 1)]
        if peers and loaded.name != "onnxruntime" and is_installed("onnxruntime")
        else []
    )

    result: dict[str, Any] = {"machine": describe_machine(), "engine": loaded.name, "precision": loaded.precision}
    result["sizes"] = [
        race(loaded, progress(frames_at(video, size, frames), f"{size[0]}x{size[1]}", None), size, others, also)
        for size in sizes
    ]
    result["quiet"] = race(loaded, quiet_frames(video, _QUIET_SIZE, min(_QUIET_FRAMES, 2 * frames)), _QUIET_SIZE)
    result["start"] = processes.race_start(model, loaded.name)
    if file:
        result["file"] = processes.race_file(file, model, loaded.name)
    run = result.get("file") or processes.run_once([video.path or "--demo"], model, loaded.name)
    result["peak_memory_mb"] = run["peak_memory_mb"]
    if as_json:
        print_json(result)
    else:
        _print_report(result)


def _print_report(result: dict[str, Any]) -> None:
    races = [(item["size"], item) for item in result["sizes"]] + [(f"{result['quiet']['size']} quiet", result["quiet"])]
    say(f"{result['machine']['cpu']}, one core; {result['engine']}, {result['precision']}\n", err=False)
    rows = [["", "FPS", "p50 ms", "p99 ms", "x MOG2"]]
    for title, item in races:
        for name, times in item["methods"].items():
            ratio = times["fps"] / item["methods"]["mog2"]["fps"]
            rows.append(
                [
                    f"{title} {name}",
                    f"{times['fps']:.1f}",
                    f"{times['p50_ms']:.2f}",
                    f"{times['p99_ms']:.2f}",
                    f"{ratio:.2f}",
                ]
            )
    print_table(rows)
    stages = list(races[0][1]["stages_ms"])
    say("", err=False)
    print_table(
        [
            ["mean ms", *stages],
            *([title, *(f"{item['stages_ms'].get(s, 0):.3f}" for s in stages)] for title, item in races),
        ]
    )
    start, file = result["start"], result.get("file")
    say(
        f"\nStart to first mask: {start['seconds']:.2f} s, {start['times_imports']:.2f}x importing the libraries",
        err=False,
    )
    if file:
        say(
            f"File to events: {file['seconds']:.2f} s, {file['times_mog2']:.2f}x MOG2's loop; "
            f"decoding alone {file['decode_times_mog2']:.2f}x",
            err=False,
        )
    say(f"Peak memory of `edgebgs run`: {result['peak_memory_mb'] or 'unknown'} MB", err=False)
