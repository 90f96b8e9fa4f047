"""A live source that a test steers, and readers of what a run wrote."""

import json
import time
from itertools import count
from pathlib import Path

import av

from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.sources.base import Source
from tests.support import texture, wait_for, with_box, write_video


class Puppet(Source):
    """A box that never stops, at 20 fps on the source's clock and twice that on the wall's."""

    live = True

    def __init__(self, name="puppet", deadline_s=60):
        super().__init__(name)
        self.deadline_s, self.damaged, self.error = deadline_s, False, None
        self._numbers = count(1)

    def read(self, stop):
        scene = texture((160, 120))
        while not stop.wait(0.025):
            if self.error:
                raise self.error
            number = next(self._numbers)
            self.zero_s = time.monotonic() - number / 20
            frame = ArrayFrame(
                with_box(scene, abs(number % 80 - 40) / 50)[0] if number > 3 else scene, number / 20, number
            )
            frame.damaged = self.damaged
            yield frame


class Log:
    """A monitor's events so far."""

    def __init__(self, monitor):
        self.monitor, self.events = monitor, []

    def of(self, source=None):
        self.events += iter(lambda: self.monitor.poll(0), None)
        return [event for event in self.events if source in (None, event.source)]

    def kinds(self, source=None):
        return [event.type for event in self.of(source) if event.type != "scene_change"]

    def wait(self, kind, source=None, times=1):
        wait_for(lambda: self.kinds(source).count(kind) >= times)
        return [event for event in self.of(source) if event.type == kind][times - 1]


def write_stroll(path):
    """24 s, in which a box crosses from 8 s to 18 s."""
    scene = texture((160, 120))
    times = (number / 5 for number in range(120))
    return write_video(path, ((s, with_box(scene, 0.08 * (s - 8))[0] if 8 <= s < 18 else scene) for s in times), fps=5)


def read_video(path):
    with av.open(f"file:{path}") as container:
        stream = container.streams.video[0]
        assert (stream.codec_context.name, stream.codec_context.format.name) == ("h264", "yuv420p")
        return [(frame.time, frame.to_ndarray(format="bgr24")) for frame in container.decode(stream)]


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def assert_paired(events):
    """Each source's starts and ends alternate under one id, and no id is used twice."""
    motion = [event for event in events if event["type"].startswith("motion")]
    for source in {event["source"] for event in motion}:
        own = [event for event in motion if event["source"] == source]
        assert [event["type"] for event in own] == ["motion_start", "motion_end"] * (len(own) // 2)
        assert [event["id"] for event in own[::2]] == [event["id"] for event in own[1::2]]
    assert len({event["id"] for event in motion}) == len(motion) / 2
