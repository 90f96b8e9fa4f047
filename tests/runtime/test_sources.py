import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest

from edgebgs import EdgeBGSError, watch
from edgebgs.runtime.files import numbered_images
from edgebgs.runtime.sources.locate import locate_one
from tests.support import cli, cli_events, cli_json, crossing, program, texture, write_video


def assert_one_crossing(events, start_s=4):
    assert [event["type"] for event in events] == ["motion_start", "motion_end"]
    assert [event["time_s"] for event in events] == pytest.approx([start_s, start_s + 1.9], abs=0.11)


@pytest.mark.parametrize(
    ("name", "codec", "pixels"),
    [
        ("a.mp4", "libx264", "yuv420p"),
        ("12:30 caf\u00e9 100%d #1.MKV", "libx264", "yuv420p10le"),
        ("a.ts", "libx264", "yuv444p"),
        ("a.avi", "mjpeg", "yuvj422p"),
        ("a.avi", "mpeg4", "yuv420p"),
        ("a.mkv", "ffv1", "gray16le"),
        ("a.mov", "png", "rgb24"),
    ],
)
def test_any_codec_depth_and_name(name, codec, pixels):
    assert_one_crossing(cli_events(write_video(name, crossing(), codec, pixels)))


def test_times_are_timestamps():
    slow_start = [(time_s, frame) for time_s, frame in crossing() if time_s >= 4 or round(time_s * 10) % 5 == 0]
    assert_one_crossing(cli_events(write_video("a.mp4", slow_start)))


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"-c copy -metadata:s:v rotate={angle}" for angle in (90, 180, 270)),
        "-vf scale=out_color_matrix=bt709 -colorspace bt709",
        "-c copy -metadata title=caf\udce9 -metadata:s:v handler_name=caf\udce9",  # Latin-1
        "-pix_fmt yuvj420p",
        "-vf scale=321:243 -c:v mpeg4 -q:v 2",
    ],
)
def test_frames_are_what_ffmpeg_shows(arguments):
    picture = texture()
    picture[20:100, 30:120] = (30, 60, 220)
    ffmpeg = [program("ffmpeg"), "-v", "error", "-i"]
    subprocess.run([*ffmpeg, write_video("a.mp4", [(0, picture)]), *arguments.split(), "b.mp4"], check=True)
    subprocess.run([*ffmpeg, "b.mp4", "-sws_flags", "accurate_rnd+full_chroma_int", "shown.png"], check=True)
    expected = cv2.imread("shown.png")
    (frame,) = locate_one("b.mp4").frames()
    assert frame.size == pytest.approx(expected.shape[1::-1], abs=3)
    assert cv2.absdiff(frame.shrunk(expected.shape[1::-1]), expected).mean() < 1.5


def test_pixel_aspect(clip):
    subprocess.run([program("ffmpeg"), "-v", "error", "-i", clip, "-vf", "setsar=4/3", "wide.mp4"], check=True)
    assert next(locate_one("wide.mp4").frames()).size == (427, 240)


def test_a_change_of_size_is_not_motion():
    parts = [
        write_video(f"{width}.ts", crossing((width, 120), seconds=seconds)) for width, seconds in ((160, 3), (120, 8))
    ]
    Path("joined.ts").write_bytes(b"".join(Path(part).read_bytes() for part in parts))
    assert_one_crossing(cli_events("joined.ts", "--masks", "masks", "--overlay", "o.mp4"), start_s=7)
    assert [cv2.imread(f"masks/bin{number:06d}.png").shape[1] for number in (1, 110)] == [160, 120]


def test_lost_packets_are_not_motion():
    data = Path(write_video("a.ts", crossing())).read_bytes()
    cut = len(data) // 188 // 4 * 188
    Path("holed.ts").write_bytes(data[:cut] + data[cut + 1880 :])
    assert_one_crossing(cli_events("holed.ts", code=4))


@pytest.mark.parametrize(("suffix", "codec"), [("mp4", "libx264"), ("mkv", "libx264"), ("avi", "mpeg4")])
@pytest.mark.parametrize("share", [0.4, 0.8])
def test_a_cut_file_is_never_clean(suffix, codec, share):
    path = Path(write_video(f"a.{suffix}", crossing(), codec, container_options={"movflags": "faststart"}))
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    assert "only in part" in cli("run", path, code=4).stderr
    with pytest.raises(EdgeBGSError, match="only in part"):
        list(watch(path))


@pytest.mark.parametrize("suffix", ["mp4", "mkv"])
def test_longer_sound_and_trimming_are_not_a_cut(clip, suffix):
    ffmpeg = [program("ffmpeg"), "-v", "error"]
    subprocess.run(
        [*ffmpeg, "-i", clip, "-f", "lavfi", "-i", "sine=d=11", "-c:v", "copy", "-c:a", "aac", f"a.{suffix}"],
        check=True,
    )
    subprocess.run([*ffmpeg, "-ss", "1.5", "-i", clip, "-c", "copy", f"b.{suffix}"], check=True)
    cli("run", f"a.{suffix}", f"b.{suffix}")


def touch(*names):
    for name in names:
        Path(name).touch()
    return Path()


def test_folders_go_by_number_and_pass_over_strays():
    folder = touch(
        "f10.PNG", "f9.png", "F11.jpg", "f12.png", "._f9.png", "Thumbs.db", "f9 (1).png", "shot 3.png", "ROI.png"
    )
    assert numbered_images(folder) == {9: "f9.png", 10: "f10.PNG", 11: "F11.jpg", 12: "f12.png"}


def test_clock_times_keep_their_order():
    assert numbered_images(touch("12-01-00.jpg", "12-00-59.jpg")) == {1: "12-00-59.jpg", 2: "12-01-00.jpg"}


@pytest.mark.parametrize("names", [("a1.png", "a2.png", "b1.png", "b2.png"), ("a1.png", "a1.jpg")])
def test_two_sequences_are_refused(names):
    with pytest.raises(EdgeBGSError, match="two sequences"):
        numbered_images(touch(*names))


def test_a_bad_image_is_reported_and_passed():
    Path("in").mkdir()
    for number in (5, 6, 8):
        cv2.imwrite(f"in/{number}.png", texture().astype(np.uint16) * 257)
    Path("in/7.png").write_text("no")
    assert "7.png" in cli_json("run", "in", "--masks", "out", code=4)["sources"][0]["error"]
    assert sorted(path.name for path in Path("out").iterdir()) == ["bin000005.png", "bin000006.png", "bin000008.png"]
