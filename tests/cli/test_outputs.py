"""Outputs survive crashes and full disks, belong to one run, and never land on an input."""

import os
import resource
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import av
import pytest

from edgebgs.runtime.inference.bundle import WEIGHTS
from tests.service.helpers import read_lines, read_video
from tests.support import COMMAND, cli, refusal, wait_for


@contextmanager
def running(*arguments, **options):
    with subprocess.Popen([*COMMAND, "run", *map(str, arguments)], stderr=subprocess.PIPE, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def playable_frames(path):
    frames = 0
    with av.open(str(path)) as container:
        try:
            for _ in container.decode(video=0):
                frames += 1
        except av.InvalidDataError:  # the very last packet may be cut short
            pass
    return frames


@pytest.mark.parametrize("name", ["o.mp4", "o.mkv"])
def test_the_overlay_plays_after_a_kill(long_clip, name):
    with running(long_clip, "--overlay", name, "--masks", "m"):
        wait_for(Path("m/bin000100.png").exists)
    assert sorted(os.listdir()) == ["m", name]
    assert playable_frames(name) >= len(os.listdir("m")) - 20


def test_the_overlay_plays_after_the_disk_fills(long_clip):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    with running(long_clip, "--overlay", "o.mp4", preexec_fn=limit) as process:
        assert b"Error: Cannot write o.mp4" in process.communicate(timeout=60)[1]
    assert process.returncode == 1
    assert playable_frames("o.mp4") > 20


def test_events_that_cannot_be_written_fail_the_run(clip):
    assert "No space left" in refusal("run", clip, "--events", "/dev/full")


def test_two_runs_cannot_share_an_output(long_clip, clip):
    outputs = {"--events": "e.jsonl", "--overlay": "o.mp4", "--tracks": "t.csv", "--masks": "m"}
    with running(long_clip, *(word for pair in outputs.items() for word in pair)) as process:
        wait_for(Path("m/bin000040.png").exists)
        process.send_signal(signal.SIGSTOP)
        for option, name in outputs.items():
            for leave in ("--overwrite", "--append"):
                assert "Another run is writing" in refusal("run", clip, option, Path(name).absolute(), leave)
    cli("run", clip, "--overlay", "o.mp4", "--overwrite")
    assert len(read_video("o.mp4")) == 80


@pytest.mark.parametrize("other", ["--events", "--tracks", "--masks"])
def test_one_path_cannot_take_two_outputs(clip, other):
    assert "two outputs" in refusal("run", clip, "--overlay", "o.mp4", other, "./o.mp4")
    assert not os.listdir()


@pytest.mark.parametrize(
    ("last", "kept"), [('{"type": "motion_st', 0), ('{"ty', 0), ("\0\0\0", 0), ('{"type": "online"}', 1)]
)
def test_appending_after_a_torn_line(clip, last, kept):
    Path("e.jsonl").write_text('{"type": "online"}\n' + last)
    cli("run", clip, "--events", "e.jsonl", "--append")
    assert [line["type"] for line in read_lines("e.jsonl")] == ["online"] * (1 + kept) + ["motion_start", "motion_end"]


def test_appending_removes_nothing_of_the_users(clip):
    Path("e.jsonl").write_text("my notes")
    cli("run", clip, "--events", "e.jsonl", "--append")
    assert Path("e.jsonl").read_text().startswith("my notes\n{")


@pytest.mark.parametrize("option", ["--events", "--tracks"])
@pytest.mark.parametrize(
    "name", ["in/in000004.png", "in/in000099.png", "link", "hard", "model/manifest.json", "c.toml"]
)
def test_no_file_that_the_run_reads_is_an_output(scene, option, name):
    shutil.copytree(scene / "input", "in")
    shutil.copytree(WEIGHTS / "nano", "model")
    os.symlink("in/in000005.png", "link")
    os.link("in/in000006.png", "hard")
    Path("c.toml").write_text('model = "model"\n[cameras.a]\nsource = "in"')
    assert "one of the inputs" in refusal("run", "--config", "c.toml", option, name, "--overwrite")


def test_results_may_lie_beside_the_images(scene):
    shutil.copytree(scene / "input", "in")
    for _ in range(2):
        cli("run", "in", "--events", "in/e.jsonl", "--overwrite")
    assert read_lines("in/e.jsonl")
