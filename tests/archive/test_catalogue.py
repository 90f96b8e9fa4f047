"""From names to cameras, times and recordings, with no video."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from edgebgs.archive.catalogue import File, cameras_of
from edgebgs.archive.naming import read_names
from edgebgs.archive.reading import Probe
from edgebgs.archive.stretches import Visit, stitched, stretches_of
from edgebgs.archive.wall_clock import WallClock
from edgebgs.errors import SettingError

CLOCK = WallClock("europe/berlin")
FIRST = datetime(2025, 3, 9, 23, 58, 0)


def cameras(paths, seconds=60, start=None, date_order=None):
    names = read_names([f"export/{path}" for path in paths], date_order)
    probe = Probe(seconds, (640, 360), None)
    files = [File(Path(f"{path}.mp4"), path, (1, 0), name, probe) for path, name in zip(paths, names, strict=True)]
    return cameras_of(reversed(files), "export", CLOCK, CLOCK.read(start, "start"))


def shape(camera):
    return [[part.file.shown for part in recording] for recording in camera.recordings]


@pytest.mark.parametrize(
    ("layout", "name"),
    [
        ("{t:%Y-%m-%d}/{t:%H-%M-%S}", "export"),
        ("{t:%Y-%m-%d}/Door{c}_{t:%Y%m%d_%H%M%S}", "Door{c}"),
        ("{t:%Y%m%d}/cam{c}/{t:%H%M%S}", "cam{c}"),
        ("{t:%Y-%m-%d}/yard{c}_{t:%H%M%S}", "yard{c}"),
        ("{t:%Y-%m-%d/%H}/door{c}/{t:%M.%S}", "door{c}"),
        ("{c}/{t:%Y/%m/%d}/RecM01_{t:%Y%m%d_%H%M%S}_{e:%H%M%S}", "{c}/RecM01"),
        ("ch0{c}_{t:%Y%m%d%H%M%S}_{e:%Y%m%d%H%M%S}", "ch0{c}"),
        ("cam{c}/{t:%d-%m-%Y %H.%M.%S}_{n:04d}", "cam{c}"),
        ("cam{c}/{t:%m-%d-%Y %I.%M.%S %p}", "cam{c}"),
        ("{t:%A}/gate{c} {t:%d %b %Y %H.%M.%S}", "gate{c}"),
        ("day{t.day}/{t:%y%m%d_%H%M%S}", "export"),
        ("{t:%Y-%m-%d}/00{c}/dav/{t:%H/%H.%M.%S}-{e:%H.%M.%S}", "00{c}/dav"),
        ("cam{c}-{u}", "cam{c}"),
    ],
)
def test_layouts_across_midnight(layout, name):
    def path(camera, number):
        start = FIRST + timedelta(minutes=number)
        unix = int(CLOCK.instants(start)[0])
        return layout.format(t=start, e=start + timedelta(minutes=1), c=camera, n=number, u=unix)

    wanted = {name.format(c=camera): [path(camera, number) for number in range(4)] for camera in (1, 2)}
    found = cameras([path for paths in wanted.values() for path in paths])
    assert {camera.name: shape(camera) for camera in found} == {name: [paths] for name, paths in wanted.items()}
    for camera in found:
        assert (CLOCK.text(camera.files[0].start_s), camera.notes) == ("2025-03-09 23:58:00+01:00", [])


def test_a_date_that_reads_two_ways_needs_its_order():
    with pytest.raises(SettingError, match="date_order to dmy or mdy"):
        cameras(["03-04-2025_10.00.00"])
    assert CLOCK.at(cameras(["03-04-2025_10.00.00"], date_order="mdy")[0].files[0].start_s).month == 3


def test_undated_files_follow_on_in_the_order_of_their_numbers():
    (camera,) = cameras(["a/part9", "a/part10", "b/part11", "b/part12"], start="2025-03-09 23:58")
    assert (camera.timed_by, shape(camera)) == ("start", [["a/part9", "a/part10", "b/part11", "b/part12"]])
    assert CLOCK.text(camera.files[-1].start_s) == "2025-03-10 00:01:00+01:00"
    assert [camera.name for camera in cameras(["cam1", "cam2", "yard"])] == ["cam1", "cam2", "yard"]


def test_gaps_and_overlaps():
    times = ["100000", "100101", "100156", "100400", "100410"]
    (camera,) = cameras([f"20250309_{time}" for time in times])
    assert [[(part.offset_s, part.skip_s) for part in parts] for parts in camera.recordings] == [
        [(0, 0), (60, 0), (115, 5)],
        [(0, 0)],
        [(0, 0)],
    ]
    for note, words in zip(camera.notes, ("5 s, which are scanned once", "for 64 s", "listed twice"), strict=True):
        assert words in note


@pytest.mark.parametrize(
    ("first", "count", "seconds"),
    [("2025-10-25 23:30", 30, 610), ("2025-10-26 00:58", 6, 35), ("2025-03-30 00:58", 6, 35)],
)
def test_a_change_of_the_clocks_leaves_one_recording(first, count, seconds):
    first_s = CLOCK.read(f"{first}Z", "start")
    paths = [f"{CLOCK.at(first_s + number * seconds):%Y%m%d_%H%M%S}" for number in range(count)]
    (camera,) = cameras(paths, seconds)
    assert shape(camera) == [paths]
    assert [note.startswith("The clocks changed") for note in camera.notes] == [True]


@pytest.mark.parametrize("length_s", [1, 600, 629, 631, 1200, 1231, 7000])
def test_stretches_tile_a_recording(length_s):
    (recording,) = cameras(["a"], length_s)[0].recordings
    edges = [(stretch.start_s, stretch.end_s) for stretch in stretches_of(recording, 0, length_s, 600)]
    assert [0, *(end for _, end in edges)] == [*(start for start, _ in edges), length_s]


def test_stitching_joins_only_what_meets():
    visits = [
        Visit(600, 640, [], zones=["b"], merit=2, best_s=610),
        Visit(590, 603, [], zones=["a"]),
        Visit(650, 651, []),
    ]
    joined = [(visit.start_s, visit.end_s, visit.zones, visit.best_s) for visit in stitched(visits, 2)]
    assert joined == [(590, 640, ["a", "b"], 610), (650, 651, [], 0)]
