import os
import queue
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from edgebgs import MotionDetector, Subtractor
from edgebgs.errors import OutputError
from edgebgs.runtime.packet import Coding, Packet
from edgebgs.runtime.sinks.clips import ClipWriter, PreRoll
from edgebgs.runtime.sinks.snapshots import SnapshotWriter
from edgebgs.runtime.sources.base import Source
from tests.reading import ffmpeg, source_at
from tests.support import crossing, wait_for, write_video


def record(source, engine, sink, until_s=np.inf):
    detector = MotionDetector(Subtractor(engine))
    for frame in source.frames():
        sink.write(frame, detector.update(frame, frame.time_s))
        if frame.time_s >= until_s:
            break


def decoded(path):
    with av.open(str(path)) as container:
        assert container.streams.video[0].codec_context.name == "h264"
        return [(frame.time, frame.to_ndarray(format="bgr24")) for frame in container.decode(video=0)]


@pytest.fixture(scope="module")
def long_clip(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("long") / "a.mp4", crossing(seconds=12), options={"sc_threshold": "0"})


@pytest.mark.parametrize(
    ("made", "copied"),
    [
        ("-c copy b.mp4", True),
        ("-c copy b.ts", True),
        ("-bf 0 -g 10 b.h264", True),
        ("-c copy b.h264", False),
        ("-pix_fmt yuv444p -g 10 b.mkv", False),
        ("-c:v libx265 -preset ultrafast -x265-params log-level=0:keyint=10 b.mp4", False),
        ("-c:v mjpeg -q:v 3 b.avi", False),
        ("-c:v mpeg4 -q:v 3 -g 10 b.avi", False),
        ("-c:v ffv1 b.mkv", False),
        ("-c copy -metadata:s:v rotate=90 b.mp4", False),
    ],
)
def test_a_clip_shows_the_event_and_the_seconds_around_it(long_clip, engine, made, copied):
    ffmpeg(f"-i {long_clip} {made}")
    done, source = [], source_at(made.split()[-1])
    record(source, engine, ClipWriter(lambda name: Path(f"out/{name}.mp4"), done.append, before_s=1.5, after_s=3))
    (name,) = done
    times, pictures = zip(*decoded(f"out/{name}.mp4"), strict=True)
    assert np.diff(times)[:-1] == pytest.approx(0.1, abs=0.002)  # the last may lack the B-frames before it
    assert 6.2 < times[-1] - times[0] < 7.5
    with av.open(source.name) as container:
        originals = [frame.to_ndarray(format="bgr24") for frame in container.decode(video=0)]
    if not copied:
        originals = [frame.shrunk(frame.size) for frame in source.frames()]
    errors = [
        max(cv2.absdiff(*pair).mean() for pair in zip(pictures[::3], originals[first::3], strict=False))
        for first in range(19, 27)
    ]
    assert min(errors) == 0 if copied else min(errors) < 4


def test_a_clip_that_is_never_closed_plays(long_clip, engine):
    writer = ClipWriter(lambda name: Path("a.mp4"))
    record(source_at(long_clip), engine, writer, until_s=7)
    Path("copy.mp4").write_bytes(Path("a.mp4").read_bytes())
    assert len(decoded("copy.mp4")) >= 40
    writer.close()


def test_a_clip_goes_on_from_the_analysed_stream_when_the_second_one_stops(long_clip, engine):
    class Second(Source):
        def read(self, stop):
            for frame in iter(sent.get, None):
                yield frame
                sent.task_done()
            raise RuntimeError("It broke.")

    ffmpeg(f"-i {long_clip} -t 5 -s 640x480 -preset ultrafast -g 10 large.mp4")
    sent, large = queue.Queue(), source_at("large.mp4").frames()
    writer = ClipWriter(lambda name: Path("a.mp4"), second=Second("large"))
    detector = MotionDetector(Subtractor(engine))
    for frame in source_at(long_clip).frames():
        sent.put(other := next(large, None))
        if other:
            sent.join()
        frame.arrived_s = frame.time_s
        writer.write(frame, detector.update(frame, frame.time_s))
    writer.close()
    assert "It broke" in wait_for(lambda: writer.second_outage)
    times, pictures = zip(*decoded("a.mp4"), strict=True)
    assert (pictures[0].shape[1], pictures[-1].shape[1]) == (640, 320)
    assert times[-1] > 7.5
    assert np.diff(times)[:-1].max() < 0.25


def test_a_long_event_is_cut_off(long_clip, engine):
    record(source_at(long_clip), engine, ClipWriter(lambda name: Path("a.mp4"), before_s=0, longest_s=1))
    assert len(decoded("a.mp4")) < 25


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_after_a_full_disk_the_next_event_is_recorded(long_clip, engine):
    ffmpeg(f"-stream_loop 1 -i {long_clip} -c copy twice.mp4")
    paths, done, failures = iter([Path("/dev/full"), Path("b.mp4")]), [], []
    writer, detector = ClipWriter(lambda name: next(paths), done.append), MotionDetector(Subtractor(engine))
    for frame in source_at("twice.mp4").frames():
        try:
            writer.write(frame, detector.update(frame, frame.time_s))
        except OutputError as error:
            failures.append(str(error))
    assert ["No space" in failure for failure in failures] == [True]
    assert len(done) == 1
    assert len(decoded("b.mp4")) > 70


@pytest.mark.parametrize(("size", "every"), [(100, 10), (2**19, 10), (2**19, 10**6)])
def test_the_pre_roll_is_bounded_and_starts_at_a_key_frame(size, every):
    roll, data, coding = PreRoll(), bytes(size), Coding("h264", b"", (640, 360), None)
    for number in range(1000):
        roll.add(Packet(data, number / 10, number % every == 0, number, coding), 5)
    kept = roll.since(0)
    assert len(kept) == (60 if size == 100 else 10 if every == 10 else 0)
    assert all(packet.key for packet in kept[:1])


def test_a_snapshot_comes_at_the_start_and_the_best_replaces_it(engine):
    def growing():
        for time_s, picture in crossing():
            if 5 <= time_s < 5.5:
                picture[30:84, 60:260] = 250
            yield time_s, picture

    seen = []
    writer = SnapshotWriter(
        lambda name: Path("a.jpg"), lambda name: seen.append(cv2.imread("a.jpg")), thumbnail_for=lambda _: Path("b.jpg")
    )
    record(source_at(write_video("a.mp4", growing())), engine, writer)
    writer.close()
    assert [picture[35:80, 65:255].mean() > 240 for picture in seen] == [False, True]
    assert seen[0].shape == cv2.imread("b.jpg").shape == (240, 320, 3)
