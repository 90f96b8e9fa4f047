"""The library: a camera's life, its health, and its outputs."""

import os
import shutil
import threading
from dataclasses import FrozenInstanceError
from pathlib import Path

import cv2
import pytest

import edgebgs
from edgebgs.errors import OutputError, SettingError, SourceError
from edgebgs.runtime.sinks.masks import MaskWriter
from edgebgs.service.monitor import Monitor
from tests.service.helpers import Log, Puppet, assert_paired, read_lines
from tests.support import wait_for


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr("edgebgs.service.camera._RETRY_S", 0.05)
    monkeypatch.setattr("edgebgs.service.outlet.RETRY_S", 0.05)
    monkeypatch.setattr("edgebgs.runtime.health._MARGIN_S", 0)


def test_it_gives_what_watch_gives_and_a_snapshot(clip):
    zones = [edgebgs.Zone("left", [[0, 0], [0.5, 0], [0.5, 1], [0, 1]])]
    with Monitor(clip, zones=zones, events="e.jsonl", size=(320, 240)) as monitor:
        events = list(monitor)
    assert events == list(edgebgs.watch(clip, zones=zones)) != []
    assert [line["id"] for line in read_lines("e.jsonl")] == [event.id for event in events]
    (camera,) = monitor.status().cameras
    assert (camera.state, camera.frames, monitor.status().ok) == ("finished", 80, True)
    with pytest.raises(FrozenInstanceError):
        camera.state = "quiet"


def test_a_file_that_fails_is_raised_after_the_others_events(clip):
    events, monitor = [], Monitor(["missing.mp4", clip])
    with pytest.raises(SourceError, match=r"missing\.mp4"):
        events.extend(monitor)
    assert (len(events), monitor.status().ok) == (2, False)


def test_errors_name_arguments(clip):
    Path("e.jsonl").write_text("mine")
    with pytest.raises(OutputError, match="overwrite=True"):
        Monitor(clip, events="e.jsonl", masks="m").start()
    with pytest.raises(SettingError, match="Did you mean 'threshold'"):
        Monitor(clip, treshold=0.3)
    assert os.listdir() == ["e.jsonl"]


def test_cameras_with_one_model_share_its_engine_and_threads_are_obeyed(clip, monkeypatch):
    models, asked = {"a": "nano", "b": "base", "c": "nano"}, []
    tables = (f"[cameras.{name}]\nsource = '{clip}'\nmodel = '{model}'\n" for name, model in models.items())
    Path("c.toml").write_text("threads = 1\n" + "".join(tables))
    monkeypatch.setattr(cv2, "setNumThreads", asked.append)
    with Monitor.from_config("c.toml") as monitor:
        a, b, c = (monitor.camera(name).engine for name in models)
    assert a is c is not b
    assert asked == [1]


def test_live_ids_differ_across_cameras_and_restarts_and_nothing_is_left_running():
    events, threads = [], threading.active_count()
    for _ in range(2):
        with Monitor([Puppet(), Puppet()], events="e.jsonl", append=True) as monitor:
            log = Log(monitor)
            log.wait("motion_start", times=2)
            monitor.stop()
            events += [*log.events, *monitor]
    assert [event.to_dict() for event in events if event.type == "motion_end"]
    assert {event.source for event in events} == {"puppet", "puppet (2)"}
    assert len(read_lines("e.jsonl")) == len(events)
    assert_paired(read_lines("e.jsonl"))
    wait_for(lambda: threading.active_count() <= threads)


@pytest.mark.parametrize("part", ["source", "engine"])
def test_a_failure_stays_with_its_camera_and_is_told_once(part, monkeypatch):
    bad, tries, update = Puppet("bad"), [], edgebgs.MotionDetector.update

    def failing(detector, *arguments):
        if threading.current_thread().name == "watch bad":
            tries.append(1)
            raise cv2.error("empty buffer")
        return update(detector, *arguments)

    with Monitor([bad, Puppet("good")], masks="m") as monitor:
        log = Log(monitor)
        log.wait("motion_start", "bad")
        with monkeypatch.context() as broken:
            if part == "source":
                broken.setattr(bad, "error", cv2.error("empty buffer"))
            else:
                broken.setattr(edgebgs.MotionDetector, "update", failing)
                wait_for(lambda: len(tries) > 3)
            assert "empty buffer" in log.wait("offline", "bad").reason
            assert [camera.down for camera in monitor.status().cameras] == [True, False]
        log.wait("motion_start", "bad", times=2)
        assert monitor.status().ok
    turn = ["online", "motion_start", "motion_end"]
    assert log.kinds("bad") == [*turn, "offline", *turn]
    assert "offline" not in log.kinds("good")


@pytest.mark.parametrize("cause", ["stuck", "damaged"])
def test_a_camera_that_analyses_nothing_is_not_healthy(cause, monkeypatch):
    source, going, detect = Puppet(), threading.Event(), edgebgs.Subtractor.detect
    going.set()
    monkeypatch.setattr(edgebgs.Subtractor, "detect", lambda *arguments: going.wait() and detect(*arguments))
    with Monitor(source) as monitor:
        log = Log(monitor)
        log.wait("motion_start")
        going.clear() if cause == "stuck" else setattr(source, "damaged", True)
        source.deadline_s = 1
        assert cause in log.wait("offline").reason
        (camera,) = monitor.status().cameras
        assert (camera.online, camera.motion, camera.fps, monitor.status().ok) == (False, False, 0, False)
        source.deadline_s, source.damaged = 60, False
        going.set()
        log.wait("motion_start", times=2)
    assert log.kinds()[:5] == ["online", "motion_start", "motion_end", "offline", "online"]
    assert_paired([event.to_dict() for event in log.of()])


def test_closing_does_not_wait_for_ever_on_a_stuck_camera(monkeypatch):
    monkeypatch.setattr("edgebgs.service.monitor._STOPPING_S", 0.2)
    going = threading.Event()
    with Monitor(Puppet()) as monitor:
        log = Log(monitor)
        log.wait("motion_start")
        monkeypatch.setattr(edgebgs.Subtractor, "detect", lambda *_: going.wait())
        wait_for(lambda: monitor.status().cameras[0].frame_age_s > 0.5)
    assert (log.kinds()[-1], monitor.status().cameras[0].state) == ("motion_end", "failed")
    going.set()


def test_a_mask_folder_that_is_moved_is_reported_and_made_again():
    with Monitor([Puppet("a"), Puppet("b")], masks="m") as monitor:
        log = Log(monitor)
        log.wait("motion_start", "a")
        shutil.move("m/a", "elsewhere")
        assert log.wait("fault", "a").reason.startswith("masks: ")
        log.wait("recovered", "a")
    assert min(os.listdir("m/a")) > max(os.listdir("elsewhere"))
    assert [kind for kind in log.kinds() if kind in ("fault", "offline")] == ["fault"]
    assert monitor.status().cameras[0].outputs[0].dropped >= 1


def test_a_stuck_disk_is_reported_and_does_not_delay_detection(monkeypatch):
    going = threading.Event()
    monkeypatch.setattr("edgebgs.service.outlet.STUCK_S", 0.5)
    monkeypatch.setattr("edgebgs.service.outlet._MOST_FRAMES", 5)
    monkeypatch.setattr(MaskWriter, "write", lambda *_: going.wait())
    with Monitor(Puppet(), masks="m") as monitor:
        log = Log(monitor)
        assert "stuck" in log.wait("fault").reason
        log.wait("motion_start")
        (camera,) = monitor.status().cameras
        assert (camera.online, monitor.status().ok) == (True, False)
        assert camera.outputs[0].dropped >= camera.frames - 7 > 0
        going.set()
        wait_for(lambda: monitor.status().ok)


def test_events_wait_for_their_file():
    source = Puppet()
    with Monitor(source, events="logs/e.jsonl") as monitor:
        log = Log(monitor)
        log.wait("motion_start")
        wait_for(lambda: len(read_lines("logs/e.jsonl")) == len(log.of()))
        os.rename("logs", "rotated")
        Path("logs").touch()
        source.error = OSError("gone")
        log.wait("fault", "edgebgs")
        os.remove("logs")
        log.wait("recovered")
    written = read_lines("rotated/e.jsonl") + read_lines("logs/e.jsonl")
    assert sorted(line["type"] for line in written) == sorted(event.type for event in log.of())
