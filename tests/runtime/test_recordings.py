"""Recordings as they are found: joined, damaged, raw, deep, dated, piped and too large."""

import os
import struct
import subprocess
import sys
import zlib
from datetime import datetime, timedelta
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgebgs import EdgeBGSError
from edgebgs.errors import SettingError
from edgebgs.runtime.files import numbered_images
from edgebgs.runtime.name_dates import readings
from edgebgs.runtime.sources.locate import locate
from tests.reading import ffmpeg, room, source_at
from tests.runtime.test_sources import assert_one_crossing, touch
from tests.support import COMMAND, cli, cli_events, crossing, python, real_data, wait_for


def times(place, **options):
    return [frame.time_s for frame in source_at(place, **options).frames()]


@pytest.mark.parametrize("offsets", [(3600, 0), (0, 3600), (0, 0)])
def test_joined_files_have_the_times_that_a_player_shows(clip, offsets):
    for offset_s in offsets:
        ffmpeg(f"-i {clip} -c copy -output_ts_offset {offset_s} part.ts")
        with open("joined.ts", "ab") as file:
            file.write(Path("part.ts").read_bytes())
    source = source_at("joined.ts")
    assert [frame.time_s for frame in source.frames()] == pytest.approx(np.arange(160) / 10, abs=0.01)
    assert source.problem is None


@pytest.mark.parametrize("codec", ["libx264", "libx264 -bf 0", "libx265"])
@pytest.mark.parametrize("suffix", ["mp4", "ts"])
def test_a_lost_frame_is_damage_until_the_next_key_frame(clip, codec, suffix):
    ffmpeg(f"-i {clip} -c:v {codec} -g 30 -sc_threshold 0 -x265-params log-level=0:scenecut=0 whole.mp4")
    ffmpeg(rf"-i whole.mp4 -c copy -bsf:v noise=drop=eq(n\,1) a.{suffix}")
    source = source_at(f"a.{suffix}")
    sound = [round(frame.time_s * 10) for frame in source.frames()]
    assert set(range(30, 80)) <= set(sound)
    assert not set(range(6, 25)) & set(sound)
    assert "damaged" in source.problem


def test_a_packet_that_the_container_shows_to_be_cut(clip):
    ffmpeg(f"-i {clip} -c:v libx265 -x265-params log-level=0:keyint=10:scenecut=0:bframes=0 -crf 15 a.ts")
    data = Path("a.ts").read_bytes()
    cells = [data[at : at + 188] for at in range(0, len(data), 188)]
    starts = [index for index, cell in enumerate(cells) if cell[1:3] == b"\x41\x00"]
    key, following = starts[20:22]
    Path("cut.ts").write_bytes(b"".join(cells[: following - (following - key) // 5] + cells[following:]))
    assert not {2.0, 2.5} & {round(time_s, 1) for time_s in times("cut.ts")}
    assert_one_crossing(cli_events("cut.ts", code=4))


def test_sound_video_of_every_kind_shows_no_loss(clip):
    kinds = ["-bf 3", "-x264-params intra-refresh=1:keyint=10", "-x264-params open-gop=1:keyint=10:cqm=jvt:slices=3"]
    for kind in (*kinds, "-flags +ildct", "-vf select=mod(n\\,3) -vsync vfr"):
        ffmpeg(f"-i {clip} -preset veryfast {kind} a.mkv")
        source = source_at("a.mkv")
        assert list(source.frames())
        assert source.problem is None, kind


def test_real_clips_show_no_loss():
    for path in sorted(real_data().glob("clips/[a-c]*.mp4")):
        source = source_at(path)
        assert sum(1 for _ in source.frames()) == source.total


def test_h265_with_a_loss_in_a_long_group_of_pictures():
    room("-c:v libx265 -preset ultrafast -x265-params log-level=0:keyint=200:scenecut=0 whole.mp4")
    ffmpeg(r"-i whole.mp4 -c copy -bsf:v noise=drop=eq(n\,45) a.mp4")
    assert "damaged" in cli("run", "a.mp4", code=4).stderr


@pytest.mark.parametrize(("gain", "floor"), [(4, 0), (16, 0), (2, 29000)])
def test_sixteen_bits_as_images_and_as_video(gain, floor):
    Path("in").mkdir()
    for number, (_, picture) in enumerate(crossing()):
        cv2.imwrite(f"in/{number}.tif", picture[..., 1].astype(np.uint16) * gain + floor)
    ffmpeg("-r 10 -i in/%d.tif -c:v ffv1 a.mkv")
    assert_one_crossing(cli_events("in", "--fps", 10))
    assert_one_crossing(cli_events("a.mkv"))


def test_a_raw_stream_takes_the_given_rate_and_a_guess_is_announced(clip, monkeypatch):
    monkeypatch.setattr("logging.Logger.warning", lambda _, text: said.append(text))
    said = []
    ffmpeg(f"-i {clip} -c copy a.h264")
    ffmpeg(f"-i {clip} a.mjpeg")
    assert times("a.h264")[-1] == pytest.approx(7.9)
    assert times("a.h264", fps=5)[-1] == times("a.mjpeg", fps=5)[-1] == pytest.approx(15.8)
    assert not said
    assert times("a.mjpeg")[-1] == pytest.approx(79 / 25)
    assert "25 a second is assumed" in said[0]


SPELLINGS = [
    "%Y-%m-%d_%H-%M-%S",
    "cam2_%Y%m%d%H%M%S_07",
    "%Y%m%dT%H%M%S",
    "%d-%m-%Y_%H.%M.%S",
    "%m.%d.%Y %I.%M.%S %p",
    "%d%m%Y-%H%M%S",
    "%d %b %Y at %H.%M.%S",
    "%B %d, %Y %Hh%Mm%Ss",
    "%Y/%m/%d/%H%M%S",
    "%Y-%m-%d/%H/door/%M.%S",
    "%y%m%d_%H%M%S",
]


@settings(derandomize=True, database=None, deadline=None)
@given(st.datetimes(datetime(2013, 1, 1), datetime(2040, 1, 1)), st.sampled_from(SPELLINGS))
def test_a_date_is_among_the_readings_of_its_name(moment, spelling):
    moment = moment.replace(microsecond=0)
    assert moment in [dates[0] for dates in readings([moment.strftime(spelling)]).values()]


@pytest.mark.parametrize("spelling", [name for name in SPELLINGS if "/" not in name and "%y" not in name])
def test_images_go_by_date_across_the_end_of_a_year(spelling):
    names = [f"{datetime(2024, 12, 30, 9) + timedelta(hours=6 * step):{spelling}}.jpg" for step in range(16)]
    assert list(numbered_images(touch(*names)).values()) == names


def test_dates_whose_order_is_in_doubt_are_refused():
    assert len(numbered_images(touch("01-02-2025_10.00.00.jpg", "02-02-2025_09.00.00.jpg"))) == 2
    with pytest.raises(EdgeBGSError, match="day first or month first"):
        numbered_images(touch("01-03-2025_10.00.00.jpg"))


def test_sub_folders_are_read():
    for folder in ("2025/01/31", "2025/02/01", "@eaDir", ".trash"):
        Path("in", folder).mkdir(parents=True)
        touch(f"in/{folder}/a.mp4", f"in/{folder}/a1.jpg")
    touch("in/top.MP4")
    Path("in/2025/loop").symlink_to("..")
    assert [source.name for source in locate("in")] == ["in/top.MP4", "in/2025/01/31/a.mp4", "in/2025/02/01/a.mp4"]


@pytest.mark.parametrize("place", ["rstp://me:hunter2@cam/a", "rtsp:/me:hunter2@cam/a", "rtsp:///a", "gone.mp4"])
def test_a_mistyped_place_is_refused_before_it_is_read(place):
    with pytest.raises(SettingError) as caught:
        source_at(place).check()
    assert "hunter2" not in str(caught.value)


def test_standard_input(clip):
    ffmpeg(f"-i {clip} -c copy a.h264")
    command = [*COMMAND, "run", "-", "--events", "-"]
    done = subprocess.run(command, input=Path("a.h264").read_bytes(), capture_output=True, check=True)
    assert done.stdout.count(b'"motion_start"') == 1


def test_one_signal_stops_the_wait_for_a_pipe_with_no_writer():
    os.mkfifo("pipe")
    with subprocess.Popen([*COMMAND, "run", "pipe"], stderr=subprocess.PIPE) as process:
        try:
            handles = Path(f"/proc/{process.pid}/fd")
            wait_for(lambda: any(os.path.realpath(item) == os.path.realpath("pipe") for item in handles.iterdir()))
            process.terminate()
            assert process.wait(20) == 130
        finally:
            process.kill()


@pytest.mark.parametrize(("place", "side"), [("in", 20000), ("in", 9000), ("in/1.png", 20000), ("a.mov", 12000)])
def test_a_small_file_of_a_huge_picture_is_refused_before_memory_is_spent(place, side):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    Path("in").mkdir()
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    huge = (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(side**2 // 8 + side))) + chunk(b"IEND", b"")
    )
    Path("in/1.png").write_bytes(huge)
    if place == "a.mov":
        ffmpeg("-i in/1.png -c copy a.mov")
    code = f"""
import edgebgs
from edgebgs.runtime.sources.locate import locate_one
peak = lambda: int(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
before = peak()
try:
    list(locate_one({place!r}).frames())
except edgebgs.EdgeBGSError as error:
    print(peak() - before, error)
"""
    grown_kb, message = python(code).split(" ", 1)
    assert "8K" in message
    assert int(grown_kb) < 30_000


STAGE = """
import os, pathlib, sys
from edgebgs.runtime.files import staged
if sys.argv[2] == "die between":
    pathlib.Path.replace = lambda *_: os._exit(0)
with staged(pathlib.Path(sys.argv[1])) as draft:
    draft.mkdir()
    (draft / sys.argv[2]).touch()
    if sys.argv[2] == "wait":
        print(flush=True)
        input()
"""


def test_what_a_killed_run_staged_is_cleared_by_the_next_and_what_it_moved_is_put_back():
    python(STAGE, "out/a", "first")
    python(STAGE, "out/a", "die between")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", STAGE, "out/b", "wait"], **pipes) as running:
        running.stdout.readline()
        python(STAGE, "out/c", "other")
        assert len(list(Path("out").glob(".edgebgs-*/draft/wait"))) == 1
        running.kill()
    python(STAGE, "out/c", "last")
    assert sorted(map(str, Path("out").rglob("*"))) == ["out/a", "out/a/first", "out/c", "out/c/last"]
