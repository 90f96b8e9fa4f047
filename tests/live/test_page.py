import base64
import http.client
import json
import os
from pathlib import Path

import numpy as np
import pytest
from prometheus_client.parser import text_string_to_metric_families

from edgebgs.service.config import read_config
from tests.live.browser import chromium, click_corners
from tests.live.servers import Run, free_port, is_listening, tcp_server
from tests.support import cli, refusal, wait_for

NAME = '<img src=x onerror="alert(1)">'


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        result = response.status, response.read()
    connection.close()
    return result


@pytest.fixture
def port(rtsp):
    port = free_port()
    Path("c.toml").write_text(f"[cameras.'{NAME}']\nsource = '{rtsp.url}'\n")
    with Run("--config", "c.toml", "--serve", "--listen", port) as run:
        wait_for(lambda: "motion_start" in run.kinds())
        yield port
        run.finish()


def test_health_metrics_and_the_host_check(port, rtsp):
    assert get(port, "/healthz")[0] == 200
    metrics = {item.name: item.samples[0] for item in text_string_to_metric_families(get(port, "/metrics")[1].decode())}
    assert (metrics["edgebgs_motion"].value, metrics["edgebgs_motion"].labels) == (1, {"camera": NAME})
    assert metrics["edgebgs_frames"].value > 5
    assert 0 <= metrics["edgebgs_restless_ratio"].value < 0.5
    assert get(port, "/cameras/0/background.jpg")[1].startswith(b"\xff\xd8")
    assert get(port, "/cameras/1/overlay.jpg")[0] == 404
    for path in ("/", "/status", "/cameras/0/overlay.jpg"):
        assert [get(port, path, Host=host)[0] for host in ("other.example", f"localhost:{port}")] == [403, 200]
    rtsp.stop()
    wait_for(lambda: get(port, "/healthz")[0] == 503)
    assert json.loads(get(port, "/status")[1])["cameras"][0]["state"] == "offline"


def test_drawing_a_zone_in_a_browser(port):
    corners = [(0.2, 0.2), (0.8, 0.3), (0.5, 0.7)]
    with chromium() as browser:

        def find(selector):
            return wait_for(lambda: browser.find_elements("css selector", selector))[0]

        browser.get(f"http://127.0.0.1:{port}/")
        wait_for(lambda: find(".view img").get_property("naturalWidth") == 320)
        assert find("section h2").text == NAME
        assert NAME in find("#events").text
        find("button.draw").click()
        browser.execute_script("scrollTo(0, 0)")
        click_corners(browser, find("svg"), corners)
        find("input.ignore").click()
        find("button.copy").click()
        assert find("button.copy").text == "Copied"
        Path("c.toml").write_text(Path("c.toml").read_text() + find("textarea").get_property("value"))
    (zone,) = read_config(Path("c.toml")).cameras[0].zones
    assert zone.ignore
    assert np.allclose(zone.points, corners, atol=0.01)


def test_a_browser_plays_the_overlay(clip):
    cli("run", clip, "--overlay", "o.mp4")
    with chromium() as browser:
        browser.get(Path("o.mp4").absolute().as_uri())
        video = browser.find_element("tag name", "video")
        wait_for(lambda: video.get_property("readyState") >= 2)
        assert (video.get_property("videoWidth"), video.get_property("duration")) == (320, pytest.approx(8, abs=0.2))


def test_a_token_guards_everything():
    port, token = free_port(), "s3cret-s3cret-s3cret"
    with Run(f"rtsp://127.0.0.1:{free_port()}/", "--listen", port, env=os.environ | {"EDGEBGS_TOKEN": token}) as run:
        wait_for(lambda: is_listening(port))
        for path in ("/", "/status", "/metrics", "/healthz", "/cameras/0/overlay.jpg"):
            assert get(port, path)[0] == get(port, path, Authorization="Bearer wrong")[0] == 401
        for login in (f"Bearer {token}", "Basic " + base64.b64encode(f"any:{token}".encode()).decode()):
            assert get(port, "/status", Authorization=login, Host="box.example")[0] == 200
        run.finish()
    assert token not in "".join(run.lines)


def test_other_addresses_need_a_token(clip, monkeypatch):
    monkeypatch.delenv("EDGEBGS_TOKEN", raising=False)
    monkeypatch.setattr("edgebgs.service.web.page.Server", None)  # must be refused before any socket is made
    assert "EDGEBGS_TOKEN" in refusal("run", clip, "--listen", "0.0.0.0:8765", code=2)


def test_a_port_in_use(clip):
    with tcp_server(lambda connection: None) as (port, _):
        assert "in use" in refusal("run", clip, "--listen", port)


def test_show_opens_the_browser(clip, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", opened.append)
    port = free_port()
    cli("run", clip, "--show", "--listen", port)
    assert opened == [f"http://127.0.0.1:{port}/"]
