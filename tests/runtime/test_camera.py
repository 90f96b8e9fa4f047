import re
import sys
import threading
import time
from itertools import islice

import cv2
import numpy as np
import pytest

from edgebgs import EdgeBGSError, watch
from edgebgs.runtime.sources.condition import Damage, Freeze
from tests.reading import ffmpeg, is_outage, is_sound, read_until, room, source_at
from tests.support import real_data, refusal


class Device:
    """Stands in for cv2.VideoCapture. Each frame's pixels are its number."""

    def __init__(self):
        self.plugged, self.made, self.opened, self.settings = True, 0, [], []
        self.trouble = lambda: None

    def open(self, *arguments):
        self.opened.append((*arguments, threading.current_thread()))
        return self

    def isOpened(self):  # noqa: N802
        return self.plugged

    def set(self, *setting):
        self.settings.append(setting)

    def read(self):
        time.sleep(0.01)
        self.made += self.plugged
        self.trouble()
        return self.plugged, np.full((48, 64, 3), self.made % 256, np.uint8)

    def release(self):
        pass


@pytest.fixture
def device(monkeypatch):
    device = Device()
    monkeypatch.setattr(cv2, "VideoCapture", device.open)
    return device


def test_an_unplugged_camera_comes_back(device):
    kinds = []
    for event in islice(watch(0), 3):
        kinds.append(event.type)
        assert event.time
        device.plugged = not device.plugged
    assert kinds == ["online", "offline", "online"]


def test_an_empty_buffer_is_an_outage_and_is_retried(device):
    device.trouble = lambda: device.made == 3 and cv2.imdecode(np.empty(0, np.uint8), cv2.IMREAD_COLOR)
    read_until(source_at(0), is_sound, lambda item: is_outage(item) and "imdecode" in item.reason, is_sound)


def test_a_driver_that_hangs_is_an_outage(device):
    freed = threading.Event()
    device.trouble = lambda: device.made == 3 and freed.wait()
    read_until(source_at(0, deadline_s=0.2), lambda item: is_outage(item) and not freed.set(), is_sound)


def test_a_missing_camera_names_the_way_to_a_ribbon_camera(device):
    device.plugged = False
    assert re.search("Cannot open camera 3.*rpicam-vid.*gst:", refusal("run", "--camera", 3))
    assert is_outage(read_until(source_at(3, must_open=False), bool)[0])


def test_linux_gets_v4l2_in_the_mode_asked_for(device, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    read_until(source_at("/dev/video2", camera_size=(64, 48), camera_format="mjpg", fps=15), is_sound)
    assert device.opened[0][:2] == ("/dev/video2", cv2.CAP_V4L2)
    assert device.settings == [
        (cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little")),
        (cv2.CAP_PROP_FRAME_WIDTH, 64),
        (cv2.CAP_PROP_FRAME_HEIGHT, 48),
        (cv2.CAP_PROP_FPS, 15),
    ]
    with pytest.raises(EdgeBGSError, match="offers is 64x48"):
        next(source_at(0, camera_size=(1280, 720)).frames())


def test_macos_is_asked_from_the_main_thread(device, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    source_at(0)
    assert device.opened == [(0, cv2.CAP_ANY, threading.main_thread())]


def test_a_gstreamer_pipeline(device, monkeypatch):
    monkeypatch.setattr(cv2.videoio_registry, "hasBackend", lambda backend: False)
    with pytest.raises(EdgeBGSError, match="gst-launch"):
        source_at("gst:videotestsrc ! appsink")
    monkeypatch.setattr(cv2.videoio_registry, "hasBackend", lambda backend: True)
    source = source_at("gst:videotestsrc name=hunter2 ! appsink")
    read_until(source, is_sound)
    assert device.opened[0][:2] == ("videotestsrc name=hunter2 ! appsink", cv2.CAP_GSTREAMER)
    assert source.name == "gst:videotestsrc"


def frozen_times(path):
    freeze = Freeze(10)
    return [frame.time_s for frame in source_at(path).frames() if freeze.is_frozen(frame)]


@pytest.mark.parametrize("coding", ["-crf 23", "-b:v 200k", "-c:v mjpeg -q:v 4"])
def test_a_freeze_shows_through_an_encoder(coding):
    room("-preset ultrafast a.mp4")
    ffmpeg(f"-i a.mp4 -vf trim=end=10,tpad=stop_mode=clone:stop_duration=20 -preset veryfast -g 20 {coding} b.mkv")
    assert 19.5 < frozen_times("b.mkv")[0] < 28  # a rate control takes a while to settle


@pytest.mark.parametrize("coding", ["-crf 35 -g 20", "-crf 35 -g 300"])
@pytest.mark.parametrize("clip", ["footage/empty_chamber.mp4", "clips/thermal_empty.mp4"])
def test_an_empty_scene_is_not_frozen(clip, coding):
    ffmpeg("-stream_loop -1 -t 25 -i", real_data() / clip, *f"-s 320x240 -r 10 -preset veryfast {coding} a.mp4".split())
    assert not frozen_times("a.mp4")


@pytest.mark.parametrize(("damaged", "lasting"), [(4, False), (18, True)])
def test_damage_lasts_when_it_outweighs_what_is_sound(clip, damaged, lasting):
    damage, frame, verdicts = Damage(), next(source_at(clip).frames()), []
    for number in range(400):
        frame.time_s, frame.damaged = number / 10, number % 20 < damaged and number < 300
        verdicts.append(damage.is_lasting(frame))
    assert set(verdicts[100:300]) == {lasting}
    assert not any(verdicts[315:])
