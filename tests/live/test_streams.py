import base64
import os
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest

from edgebgs import Subtractor
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.sources.base import Outage
from tests.live.servers import Rtsp, Run, free_port, tcp_server
from tests.reading import source_at
from tests.support import cli_events, texture, wait_for, with_box


def reply(connection, body, head="200 OK"):
    connection.recv(4096)
    connection.sendall(f"HTTP/1.1 {head}\r\n\r\n".encode() + body)


@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_a_server_that_never_answers(scheme):
    with tcp_server(lambda connection: None) as (port, connections):
        with closing(source_at(f"{scheme}://127.0.0.1:{port}/", deadline_s=0.3).read(threading.Event())) as items:
            assert "nothing came for 0.3 s" in next(items).reason
            wait_for(lambda: len(connections) >= 3)


def test_a_server_that_falls_silent(busy_clip):
    with tcp_server(lambda connection: reply(connection, busy_clip.read_bytes())) as (port, _):
        with closing(source_at(f"http://127.0.0.1:{port}/", deadline_s=0.5).read(threading.Event())) as items:
            next(item for item in items if isinstance(item, Frame))
            assert "nothing came" in next(item for item in items if isinstance(item, Outage)).reason
            assert isinstance(next(items), Frame)


def test_stopping_does_not_wait_for_a_silent_server():
    with tcp_server(lambda connection: None) as (port, connections), Run(f"rtsp://127.0.0.1:{port}/") as run:
        wait_for(lambda: connections)
        assert run.finish()["sources"][0]["frames"] == 0
        assert len(connections) == 1


def test_a_file_over_http_is_read_whole_and_once(clip):
    head = f"200 OK\r\nContent-Length: {clip.stat().st_size}"
    with tcp_server(lambda connection: reply(connection, clip.read_bytes(), head)) as (port, _):
        events = cli_events(f"http://127.0.0.1:{port}/a.mp4")
    assert [event["type"] for event in events] == ["motion_start", "motion_end"]
    assert [event["time_s"] for event in events] == pytest.approx([4, 5.9], abs=0.11)


def test_an_outage_and_then_sigterm_each_close_the_event(rtsp):
    with Run(rtsp.url) as run:
        wait_for(lambda: "motion_start" in run.kinds())
        rtsp.stop()
        wait_for(lambda: run.kinds()[-1] == "offline")
        time.sleep(5)  # several retries
        rtsp.start()
        wait_for(lambda: run.kinds()[-1] == "motion_start")
        run.finish()
    kinds = run.kinds()[run.kinds().index("online") :]
    assert kinds == ["online", "motion_start", "motion_end", "offline", "online", "motion_start", "motion_end"]
    assert [event["time"] for event in run.events()] == sorted(event["time"] for event in run.events())


def test_one_cameras_trouble_is_its_own(rtsp):
    with tcp_server(lambda connection: None) as (port, _):
        sources = {
            "a": rtsp.url,
            "silent": f"rtsp://127.0.0.1:{port}/",
            "gone": f"rtsp://127.0.0.1:{free_port()}/",
            "b": rtsp.url,
        }
        Path("c.toml").write_text("".join(f'[cameras.{name}]\nsource = "{url}"\n' for name, url in sources.items()))
        with Run("--config", "c.toml") as run:
            wait_for(lambda: all("motion_start" in run.kinds(name) for name in "ab") and run.kinds("silent"))
            assert [source["frames"] > 30 for source in run.finish()["sources"]] == [True, False, False, True]
    assert run.kinds("gone") == run.kinds("silent") == ["offline"]


@pytest.mark.parametrize(("password", "outcome"), [("p@ss#word!", "online"), ("wrong@ss#word", "offline")])
def test_rtsp_logins_work_and_are_never_printed(busy_clip, tmp_path, password, outcome):
    with (
        Rtsp(busy_clip, tmp_path, "p@ss#word!") as server,
        Run(server.url.replace("//", f"//viewer:{password}@")) as run,
    ):
        wait_for(lambda: outcome in run.kinds())
        run.finish()
    assert not any(part in "".join(run.lines) for part in ("ss#word", "ss%23word"))


def test_any_punctuation_from_the_environment(busy_clip):
    def answer(connection):
        if base64.b64encode(b"me:a@#/:%41 +b") in connection.recv(4096):
            connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n" + busy_clip.read_bytes())
        else:
            connection.sendall(b'HTTP/1.1 401 No\r\nWWW-Authenticate: Basic realm="a"\r\nConnection: close\r\n\r\n')

    env = os.environ | {"EDGEBGS_USERNAME": "me", "EDGEBGS_PASSWORD": "a@#/:%41 +b"}
    with tcp_server(answer) as (port, _), Run(f"http://127.0.0.1:{port}/", env=env) as run:
        assert wait_for(run.kinds)[0] == "online"


@pytest.mark.parametrize("count", [6000, pytest.param(100_000, marks=pytest.mark.slow)])
def test_nothing_leaks_frame_by_frame(engine, count):
    frames = [with_box(texture((64, 48)), x)[0] for x in np.linspace(0, 0.8, 50)] + [texture((64, 48))] * 100
    subtractor, process, readings = Subtractor(engine, hold_s=1), psutil.Process(), []
    for index in range(count):
        subtractor.apply(frames[index % 150])
        if index in (1500, count - 1):
            readings.append((process.memory_info().rss, process.num_threads(), process.num_fds()))
    assert (np.subtract(readings[1], readings[0]) <= (2e6, 0, 0)).all()
