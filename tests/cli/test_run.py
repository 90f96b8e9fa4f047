import json
import os
import shutil
import signal
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

import cv2
import pytest
from click.testing import CliRunner

from edgebgs import Monitor, Subtractor
from edgebgs.cli import main
from edgebgs.cli.report import show_progress
from edgebgs.runtime.sources.locate import locate_one
from tests.service.helpers import Log, Puppet, read_video
from tests.support import (
    COMMAND,
    cli,
    cli_events,
    cli_json,
    crossing,
    f_measure,
    refusal,
    texture,
    wait_for,
    with_box,
    write_video,
)


def test_every_output_at_an_odd_size():
    video = write_video("a.mkv", crossing((321, 243)), "ffv1", "yuv444p")
    result = cli_json("run", video, "--masks", "out/m", "--overlay", "out/o.mp4", "--events", "out/e.jsonl")
    assert (result["precision"], result["sources"][0]["frames"], result["sources"][0]["dropped"]) == ("int8", 80, 0)
    assert sorted(os.listdir("out")) == ["e.jsonl", "m", "o.mp4"]
    assert sorted(os.listdir("out/m")) == [f"bin{number:06d}.png" for number in range(1, 81)]
    truth = with_box(texture((321, 243)), 0.44)[1]
    assert f_measure([(cv2.imread("out/m/bin000051.png", cv2.IMREAD_UNCHANGED), truth)]) > 0.95
    frames = read_video("out/o.mp4")
    assert [time_s for time_s, _ in frames] == pytest.approx([index / 10 for index in range(80)])
    assert frames[50][1][120, 160, 1] > 120
    assert [json.loads(line)["type"] for line in Path("out/e.jsonl").read_text().splitlines()] == [
        "motion_start",
        "motion_end",
    ]


def test_with_no_output_it_prints_events(clip):
    assert cli("run", clip).stdout.splitlines()[0] == f"0:00:04.0  {clip}  motion start"


def test_the_demo_says_where_its_video_is_and_keeps_the_last():
    Path("edgebgs-demo.mp4").write_text("mine")
    result = cli("run", "--demo")
    assert str(Path("edgebgs-demo-2.mp4").absolute()) in result.stderr
    assert "motion start" in result.stdout
    assert len(read_video("edgebgs-demo-2.mp4")) == 400
    assert Path("edgebgs-demo.mp4").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.mp4", None, "does not exist"),
        ("a.mp4", "", "is empty"),
        ("a.mp4", "words", "as video"),
        ("a.txt", "words\n" * 900, "video"),
    ],
    ids=["missing", "empty", "renamed", "text"],
)
def test_bad_sources_leave_nothing(name, content, cause):
    if content is not None:
        Path(name).write_text(content)
    message = refusal("run", name, "--masks", "m", "--overlay", "o.mp4", "--events", "e.jsonl")
    assert name in message
    assert cause in message
    assert set(os.listdir()) <= {name}


def test_a_batch_goes_on(clip):
    Path("clips").mkdir()
    for name in ("a.mp4", "a.MOV"):
        shutil.copy(clip, f"clips/{name}")
    for name, text in (("0.mp4", ""), ("1.mp4", "words"), ("notes.txt", "words"), ("thumb1.jpg", "")):
        Path("clips", name).write_text(text)
    result = cli_json("run", "clips", "--masks", "m", code=4)
    assert [(source["frames"], bool(source["error"])) for source in result["sources"]] == [(0, True)] * 2 + [
        (80, False)
    ] * 2
    assert {name: len(os.listdir(f"m/{name}")) for name in os.listdir("m")} == {"a": 80, "a-2": 80}


@pytest.mark.parametrize(("option", "name"), [("--masks", "m"), ("--overlay", "o.mp4"), ("--events", "e.jsonl")])
def test_earlier_results_are_kept_unless_asked(clip, option, name):
    def contents():
        return {path: path.read_bytes() for path in (Path(name), *Path(name).glob("*")) if path.is_file()}

    short = write_video("short.mp4", crossing(seconds=1))
    cli("run", clip, option, name)
    before = contents()
    assert "--overwrite" in refusal("run", short, option, name)
    refusal("run", "missing.mp4", option, name, "--overwrite")
    assert contents() == before
    cli("run", short, option, name, "--overwrite")
    assert contents() != before
    assert len(contents()) == (10 if option == "--masks" else 1)


def test_events_can_be_appended(clip):
    for _ in range(2):
        cli("run", clip, "--events", "e.jsonl", "--append")
    assert len(Path("e.jsonl").read_text().splitlines()) == 4


@pytest.mark.parametrize("option", ["--overlay", "--events"])
def test_an_input_is_never_an_output(clip, option):
    assert "inputs" in refusal("run", shutil.copy(clip, "a.mp4"), option, "a.mp4", "--overwrite")


@pytest.mark.parametrize("option", ["--masks", "--overlay", "--events"])
@pytest.mark.parametrize("place", ["file/out.mp4", "/proc/out.mp4"])
def test_unwritable_outputs(clip, option, place):
    Path("file").touch()
    assert f"Cannot write {place}" in refusal("run", clip, option, place)


@pytest.mark.parametrize(
    "arguments", [[], ["--demo", "--overlay", "a.gif"], ["--demo", "--hold", "0"], ["--demo", "--config", "c"]]
)
def test_wrong_usage(arguments):
    assert refusal("run", *arguments, code=2)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_sent_twice_leaves_whole_outputs(long_clip, number):
    arguments = ["run", long_clip, "--masks", "m", "--overlay", "o.mp4", "--events", "e.jsonl", "--json"]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        wait_for(Path("m/bin000040.png").exists)
        process.send_signal(number)
        time.sleep(0.002)
        process.send_signal(number)
        output, errors = process.communicate(timeout=60)
    assert process.returncode == 130, errors
    assert 40 <= json.loads(output)["sources"][0]["frames"] == len(read_video("o.mp4")) == len(os.listdir("m")) < 3000
    assert json.loads(Path("e.jsonl").read_text().splitlines()[-1])["type"] == "motion_end"


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    monkeypatch.setattr("edgebgs.cli.run._REFRESH_S", 0.001)
    assert "/400" in cli("run", "--demo", "--events", "-").stderr


def test_a_missing_extra_is_one_line():
    code = "import sys; sys.modules['torch'] = None; from edgebgs.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "export", "--target", "onnx"], capture_output=True, text=True)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert 'pip install ".[export]"' in done.stderr


def test_info():
    info = cli_json("info")
    assert "CPU" in info["engines"]["openvino"] + info["engines"]["onnxruntime"]
    assert "int8 (openvino)" in info["models"]["nano"]
    assert "model nano" in cli("info").stdout


def test_bench_reports_every_part(clip):
    arguments = ["bench", clip, "--size", "160x120", "--frames", "55", "--file", clip, "--json"]
    result = json.loads(subprocess.run([*COMMAND, *arguments], capture_output=True, check=True).stdout)
    (race,) = result["sizes"]
    assert race["times_mog2"] == race["methods"]["edgebgs"]["fps"] / race["methods"]["mog2"]["fps"]
    assert 0 < race["methods"]["edgebgs"]["p50_ms"] <= race["methods"]["edgebgs"]["p99_ms"]
    assert set(race["stages_ms"]) == {"shrink", "input", "network", "mask", "background", "enlarge"}
    assert min(result["file"]["times_mog2"], result["start"]["times_imports"], result["quiet"]["times_mog2"]) > 0


@pytest.mark.parametrize("command", ["run", "eval"])
@pytest.mark.parametrize("address", ["rtsp:/me:hunter2@cam/a", "me:hunter2@cam", "nosuch://me:hunter2@127.0.0.1/a"])
def test_a_mistyped_address_fails_without_its_password(command, address):
    result = CliRunner().invoke(main, [command, address, "--json"], catch_exceptions=False)
    assert result.exit_code in (1, 2)
    assert "hunter2" not in result.output


@pytest.mark.parametrize(
    "address",
    ["rtsp://me:hunter2@cam/a", "rtsp://me:my hunter2's@cam/a", "http://cam/a?usr=me&pw=hunter2", "me:hunter2@cam"],
)
@pytest.mark.parametrize(
    "line",
    ["{}", "run --camera {}", "run --camera={}", "run --config {}", "run --demo --model {}", "info {}", "run --{}"],
)
def test_an_address_in_the_wrong_place_shows_no_password(line, address):
    output = cli(*(word.format(address) for word in line.split()), code=2).output
    assert "Error" in output
    assert "hunter2" not in output


@pytest.mark.parametrize(
    "arguments",
    [
        "--threads 99999999999",
        "--fps 1e-300 --overlay o.mp4",
        "--fps nan",
        "--hold nan",
        "--threshold 1",
        "--size 8x8",
        "--crop 0,0,2,1",
        "--crop 0,0,1",
        "--zone 0,0,1,0,1,1",
        "--zone a:0,0,1,1",
        "--zone a:0,0,640,0,640,480",
        "--ignore 0,0,0.5,0.5,1,1",
        "--model nonesuch",
    ],
)
def test_a_wrong_value_is_one_line(clip, arguments):
    assert refusal("run", clip, *arguments.split(), code=2)
    assert not os.listdir()


def test_a_time_lapse_of_a_picture_a_day_makes_an_overlay(scene):
    cli("run", scene, "--fps", 1 / 86400, "--overlay", "o.mp4")
    assert len(read_video("o.mp4")) == 30


@pytest.mark.parametrize("closed", ["2>&-", "2>/dev/full"])
def test_standard_error_is_not_needed(clip, closed):
    done = subprocess.run(["sh", "-c", f'"$@" {closed}', "sh", *COMMAND, "run", clip, "--events", "e.jsonl"])
    assert done.returncode == 0
    assert len(Path("e.jsonl").read_text().splitlines()) == 2


def test_zones_and_settings_reach_every_file_of_a_folder(clip):
    Path("clips").mkdir()
    for name in "ab":
        shutil.copy(clip, f"clips/{name}.mp4")
    events = cli_events("clips", "--zone", "gate:2:0.5,0,1,0,1,1,0.5,1", "--zone", "sky: 0,0, 1,0, 1,0.1")
    assert [(event["source"], event["zones"]) for event in events[1::2]] == [
        ("clips/a.mp4", ["gate:2"]),
        ("clips/b.mp4", ["gate:2"]),
    ]
    for deaf in ("--ignore 0,0.2,1,0.2,1,0.8,0,0.8", "--crop 0,0,1,0.3", "--min-area 0.3"):
        assert cli_events("clips", *deaf.split()) == []


def test_size_crop_and_threshold_reach_the_subtractor(clip):
    cli("run", clip, "--masks", "m", "--size", "160x120", "--crop", "0.5,0,0.5,1", "--threshold", 0.3)
    subtractor = Subtractor(size=(160, 120), crop=(0.5, 0, 0.5, 1), threshold=0.3)
    for frame in islice(locate_one(clip).frames(), 56):
        mask = subtractor.detect(frame, frame.time_s).mask_at(frame.size)
    assert mask.any()
    assert (cv2.imread("m/bin000056.png", cv2.IMREAD_GRAYSCALE) == mask).all()


def test_a_file_url_is_a_file(clip):
    assert cli_json("run", clip.as_uri())["sources"][0]["frames"] == 80


def test_a_terminal_gets_a_status_line_for_live_sources(capsys):
    with Monitor(Puppet()) as monitor:
        Log(monitor).wait("motion_start")
        show_progress(monitor.status())
    assert "motion | 20.0 fps | 0 dropped" in capsys.readouterr().err
