"""Ways to read a source in a test."""

import subprocess
import threading
from contextlib import closing

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.sources.base import Outage
from edgebgs.runtime.sources.locate import locate_one
from edgebgs.runtime.sources.options import SourceOptions
from tests.support import program, real_data


def source_at(place, deadline_s=None, **options):
    source = locate_one(place, 1, SourceOptions(**options))
    source.deadline_s = deadline_s or source.deadline_s
    return source


def read_until(source, *conditions, seconds=60):
    """Every item up to the one that meets the last condition, after the others have been met in turn."""
    items, waiting, stop = [], list(conditions), threading.Event()
    timer = threading.Timer(seconds, stop.set)
    timer.start()
    try:
        with closing(source.read(stop)) as reading:
            for item in reading:
                items.append(item)
                if waiting[0](item) and waiting.pop(0) and not waiting:
                    return items
    finally:
        timer.cancel()
    raise AssertionError(f"{len(waiting)} conditions unmet after {len(items)} items, with {outages(items)}")


def is_sound(item):
    return isinstance(item, Frame) and not item.damaged


def is_outage(item):
    return isinstance(item, Outage)


def after(seconds):
    return lambda item: is_sound(item) and item.time_s >= seconds


def outages(items):
    return list(filter(is_outage, items))


def ffmpeg(arguments, *more):
    subprocess.run([program("ffmpeg"), "-v", "error", "-y", *arguments.split(), *more], check=True)


def room(arguments):
    """One visit, from 6.0 to 19.9 s of 22, written as `arguments` say."""
    clip = real_data() / "clips/one-by-one-person-detection.mp4"
    ffmpeg("-t 22 -i", clip, "-an", "-vf", "scale=384:216", *arguments.split())
