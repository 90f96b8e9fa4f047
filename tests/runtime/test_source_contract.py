"""What every kind of source promises."""

import os
import threading
import time
from contextlib import ExitStack, suppress
from itertools import count, islice
from pathlib import Path

import cv2
import numpy as np
import psutil
import pytest

from edgebgs.runtime.sources.demo import DemoScene
from tests.live.servers import Rtsp, web_server
from tests.reading import ffmpeg, is_sound, source_at
from tests.support import texture, wait_for, with_box, write_video

RECORDED = ["demo", "file", "images", "pipe", "http file", "hls file"]
LIVE = ["camera", "live pipe", "rtsp", "http stream", "snapshot"]
FRAMES = 30


def picture(number):
    return with_box(texture(), number % FRAMES / 40)[0]


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    frames = ((number / 25, picture(number)) for number in range(FRAMES))
    return write_video(tmp_path_factory.mktemp("contract") / "a.ts", frames, fps=25, options={"bf": "0"})


class Device:
    def __init__(self, *_):
        self.isOpened = self.release = self.set = lambda *_: True
        self._numbers = count()

    def read(self):
        time.sleep(0.02)
        return True, picture(next(self._numbers))


def keep_writing(pipe, data, done):
    while not done.wait(0.3):
        with suppress(OSError), open(os.open(pipe, os.O_WRONLY | os.O_NONBLOCK), "wb") as file:
            os.set_blocking(file.fileno(), True)
            file.write(data)


@pytest.fixture
def source(request, video, tmp_path, monkeypatch):
    kind, numbers, place = request.param, count(), video
    with ExitStack() as stack:
        if kind == "images":
            place = tmp_path
            for number in range(FRAMES):
                cv2.imwrite(f"{number + 1}.bmp", picture(number))
        elif kind == "camera":
            place = 0
            monkeypatch.setattr(cv2, "VideoCapture", Device)
        elif kind.endswith("pipe"):
            os.mkfifo(place := tmp_path / "pipe")
            stack.callback((done := threading.Event()).set)
            threading.Thread(target=keep_writing, args=(place, video.read_bytes(), done), daemon=True).start()
        elif kind == "rtsp":
            place = stack.enter_context(Rtsp(video, tmp_path)).url
        elif kind == "http file":
            place = stack.enter_context(web_server(folder=video.parent)) + "/a.ts"
        elif kind == "hls file":
            ffmpeg(f"-i {video} -c copy -hls_time 0.4 -hls_list_size 0 a.m3u8")
            place = stack.enter_context(web_server()) + "/a.m3u8"
        elif kind == "http stream":
            place = stack.enter_context(web_server(lambda handler: handler.reply(video.read_bytes())))
        elif kind == "snapshot":
            serve = web_server(lambda handler: handler.reply(cv2.imencode(".png", picture(next(numbers)))[1]))
            place = stack.enter_context(serve)
        if isinstance(place, str):
            place += "?token=hunter2"
        yield DemoScene(frames=FRAMES) if kind == "demo" else source_at(place, fps=25, live=kind == "live pipe")


def in_use():
    """This process's threads that read, and its open video files."""
    files = [item.path for item in psutil.Process().open_files() if Path(item.path).suffix == ".ts"]
    return [thread.name for thread in threading.enumerate() if thread.name.startswith("read ")] + files


@pytest.mark.parametrize("source", RECORDED + LIVE, indirect=True)
def test_frames_come_in_order_until_the_stop_and_nothing_is_left_open(source):
    source.check()
    assert "hunter2" not in source.name
    for _ in range(2):
        stop = threading.Event()
        items = source.read(stop)
        frames = list(islice(filter(is_sound, items), 5))
        stop.set()
        assert len(list(items)) <= 1
        wait_for(lambda: not in_use())
        assert (np.diff([(frame.time_s, frame.number) for frame in frames], axis=0) > 0).all()
        whole, part = frames[0].shrunk(frames[0].size), frames[0].shrunk((40, 30), (0.5, 0.5, 0.5, 0.5))
        assert whole.dtype == np.uint8
        assert (whole.shape[1], whole.shape[0], whole.shape[2]) == (*frames[0].size, 3)
        corner = whole[whole.shape[0] // 2 :, whole.shape[1] // 2 :]
        assert cv2.absdiff(part, cv2.resize(corner, (40, 30), interpolation=cv2.INTER_AREA)).mean() < 4
        if source.path and source.path.is_fifo():
            break


@pytest.mark.parametrize("source", RECORDED, indirect=True)
def test_a_recording_gives_every_frame_once_however_slowly_it_is_read(source):
    frames = [time.sleep(0.05 * (frame.number < 8)) or frame for frame in source.frames()]
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(FRAMES) / 25)
    assert (source.live, source.dropped, source.problem) == (False, 0, None)


@pytest.mark.parametrize("source", LIVE, indirect=True)
def test_a_live_source_outlasts_its_video_and_knows_the_time(source):
    frames = list(islice(source.frames(), FRAMES + 5))
    assert len(frames) == FRAMES + 5
    assert source.live
    assert frames[-1].time_s <= source.now_s() + 0.1
    assert source.wall_time(frames[0].time_s) < source.wall_time(frames[-1].time_s)
    assert abs(source.wall_time(source.now_s()).timestamp() - time.time()) < 1
