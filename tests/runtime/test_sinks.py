"""What every sink must do."""

import os
import resource
import shutil
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import cv2
import numpy as np
import pytest

from edgebgs import MotionDetector, MovingObject, Subtractor, Zone
from edgebgs.errors import OutputError
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.sinks.clips import ClipWriter
from edgebgs.runtime.sinks.drawing import draw_overlay
from edgebgs.runtime.sinks.lines import TrackWriter
from edgebgs.runtime.sinks.masks import MaskWriter
from edgebgs.runtime.sinks.overlay import OverlayWriter
from edgebgs.runtime.sinks.snapshots import SnapshotWriter
from tests.service.helpers import read_video
from tests.support import crossing, texture


def frames_in_masks(folder):
    return sum(cv2.imread(str(path)) is not None for path in folder.iterdir())


def frames_in_videos(path):
    return sum(len(read_video(part)) for part in path.parent.glob(f"{path.stem}*"))


def frames_in_tracks(path):
    return len(np.loadtxt(path, delimiter=",", ndmin=2).reshape(-1, 10))


SINKS = {
    "masks": (MaskWriter, frames_in_masks),
    "o.mp4": (OverlayWriter, frames_in_videos),
    "o.mov": (OverlayWriter, frames_in_videos),
    "o.mkv": (OverlayWriter, frames_in_videos),
    "t.csv": (TrackWriter, frames_in_tracks),
}


@pytest.fixture(params=SINKS)
def kind(request):
    """A way to make the sink, one to count the frames that can be read back, and its path."""
    path, (make, count) = Path("a:b ü", request.param), SINKS[request.param]
    return lambda: make(path), lambda: count(path), path


@pytest.fixture(params=[*SINKS, "clip.mp4", "snapshot.jpg"])
def any_sink(request):
    """With those that write only for events."""
    path = Path("out", request.param)
    if request.param in SINKS:
        return SINKS[request.param][0](path)
    return (ClipWriter if path.suffix == ".mp4" else SnapshotWriter)(lambda _: path)


@pytest.fixture(scope="module")
def seen(engine):
    """Frames and their results, each with one object."""
    detector, pairs = MotionDetector(Subtractor(engine)), []
    for number, (time_s, picture) in enumerate(crossing((161, 121)), 1):
        frame = ArrayFrame(picture, time_s, number)
        result = detector.update(frame, time_s)
        result.objects = [MovingObject(7, (0.25, 0.5, 0.5, 0.25), 0.1, 0.9, [], ())]
        pairs.append((frame, result))
    return pairs


@contextmanager
def disk_with_room(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def write(sink, pairs):
    for pair in pairs:
        sink.write(*pair)


def test_what_is_written_can_be_read_before_and_after_closing(kind, seen):
    make, count, _ = kind
    with closing(make()) as sink:
        write(sink, seen[:40])
        assert count() >= 25
        sink.interrupt()
        write(sink, seen[40:])
        sink.close()
    assert count() == 80


def written():
    return [path for path in Path().rglob("*") if path.is_file() and path.stat().st_size]


def test_any_sink_takes_breaks_and_damage_and_changes_no_frame(any_sink, seen):
    before = [frame.shrunk(frame.size).copy() for frame, _ in seen]
    any_sink.interrupt()
    write(any_sink, [*seen[:55], (ArrayFrame(texture((64, 48)), 5.45, 56), None)])
    any_sink.interrupt()
    write(any_sink, seen[56:])
    any_sink.close()
    any_sink.close()
    assert written()
    assert all((frame.shrunk(frame.size) == picture).all() for (frame, _), picture in zip(seen, before, strict=True))


def test_any_sink_that_is_not_used_leaves_nothing(any_sink):
    any_sink.close()
    assert not os.listdir()


def test_any_sink_fails_only_with_output_errors_and_works_again(any_sink, seen):
    failures = []
    with disk_with_room(0):
        for pair in seen:
            try:
                any_sink.write(*pair)
            except OutputError as error:
                failures.append(str(error))
        with suppress(OutputError):
            any_sink.interrupt()
    assert failures[0].startswith("Cannot write out/")
    assert not written()
    write(any_sink, seen)
    any_sink.close()
    assert written()


def test_damaged_frames_and_a_new_size(kind, seen):
    make, count, _ = kind
    with closing(make()) as sink:
        write(sink, [*seen[:5], (ArrayFrame(texture((64, 48)), 0, 6), None), *seen[6:10]])
    assert count() >= 9


def test_an_unused_sink_destroys_nothing(kind, seen):
    make, count, _ = kind
    for frames in (10, 0):
        with closing(make()) as sink:
            write(sink, seen[:frames])
    assert count() == 10


def test_its_output_is_claimed_until_it_closes(kind):
    with closing(kind[0]()), pytest.raises(OutputError, match="Another run"):
        kind[0]()
    kind[0]().close()


def test_it_reports_a_full_disk_and_goes_on_afterwards(kind, seen):
    make, count, _ = kind
    with closing(make()) as sink:
        write(sink, seen[:30])
        with disk_with_room(0):
            for _ in range(3):
                with pytest.raises(OutputError, match="Cannot write"):
                    write(sink, seen[30:50])
        write(sink, seen[50:])
    assert count() >= 50


def test_it_does_not_write_into_the_void(kind, seen):
    make, count, path = kind
    with closing(make()) as sink:
        write(sink, seen[:10])
        shutil.rmtree(path.parent)
        try:
            write(sink, seen[10:11])
        except OutputError as error:
            assert "moved or removed" in str(error)
        write(sink, seen[11:20])
    assert count() in (9, 10)


def test_tracks_are_whole_motchallenge_rows(seen):
    with closing(TrackWriter(Path("t.csv"))) as sink, disk_with_room(100), pytest.raises(OutputError):
        write(sink, seen)
    assert Path("t.csv").read_text() == "".join(f"{n},7,41.2,61.5,80.5,30.2,0.900,-1,-1,-1\n" for n in (1, 2))


def test_the_overlay_shows_boxes_and_zones(seen):
    zones = [Zone("in", [[0.1, 0.2], [0.9, 0.2], [0.9, 0.3]]), Zone("out", [[0.1, 0.9], [0.9, 0.9], [0.9, 1]], True)]
    picture = draw_overlay(*seen[0], (400, 400), zones)
    assert [picture[y, 200].tolist() for y in (80, 300, 360)] == [[250, 165, 96], [21, 204, 250], [113, 113, 248]]
    assert picture[188:198, 102:110].max(axis=2).min() < 80  # the id, in black on the box's colour
