import base64
import json
import os
import signal
from pathlib import Path

import numpy as np
import pytest
from prometheus_client.parser import text_string_to_metric_families

from edgebgs.runtime.names import slug
from edgebgs.service.config import read_config
from tests.live.browser import Visitor, chromium, get
from tests.live.servers import Rtsp, Run, free_port, is_listening, tcp_server
from tests.service.helpers import read_video
from tests.support import cli, noisy, refusal, texture, wait_for, with_box, write_video

NAME = '<img src=x onerror="alert(1)">/'
CAMERA = f"/api/cameras/{slug(NAME)}"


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
    assert get(port, f"{CAMERA}/background.jpg")[1].startswith(b"\xff\xd8")
    assert get(port, "/api/cameras/other/overlay.jpg")[0] == 404
    for path in ("/", "/status", f"{CAMERA}/tuning.jpg"):
        assert [get(port, path, Host=host)[0] for host in ("other.example", f"localhost:{port}")] == [403, 200]
    rtsp.stop()
    wait_for(lambda: get(port, "/healthz")[0] == 503)
    assert json.loads(get(port, "/status")[1])["cameras"][0]["state"] == "offline"


@pytest.fixture
def passers_by(tmp_path):
    """Someone crosses the middle of the view every 6 s."""
    scene = texture((320, 180))
    pictures = (with_box(scene, 0.04 * index - 1.55)[0] if index >= 40 else scene for index in range(60))
    frames = ((index / 10, noisy(picture, 3, index)) for index, picture in enumerate(pictures))
    with Rtsp(write_video(tmp_path / "visits.ts", frames, options={"bf": "0"}), tmp_path) as server:
        yield server


@pytest.mark.slow
def test_an_event_is_reviewed_and_a_zone_drawn_and_both_survive_a_kill(passers_by, rtsp):
    port, corners = free_port(), [(0.3, 0.2), (0.7, 0.3), (0.5, 0.8)]
    text = f"# Mine\n[cameras.'{NAME}']\nsource = '{passers_by.url}'\n[cameras.busy]\nsource = '{rtsp.url}'\n"
    Path("c.toml").write_text(text)
    arguments = "--config", "c.toml", "--listen", port, "--record", "kept", "--merge-gap", 1

    def review():
        page.find("#filters [name=camera]").send_keys("<")
        page.until(lambda: "busy" not in page.find("#events").text)
        page.until(lambda: page.all(".events .motion img")[-1].get_property("naturalWidth"))
        page.until(lambda: page.all(".events .motion button")[-1].click() or True)
        page.until(lambda: page.find("dialog img").get_property("naturalWidth") == 320)
        page.until(lambda: page.find("dialog video").get_property("currentTime") > 0.2)
        assert NAME in page.find("dialog h2").text
        assert "Object" in page.find("dialog ul").text
        page.find("dialog .close").click()

    with chromium() as browser:
        page = Visitor(browser)
        with Run(*arguments) as run:
            wait_for(lambda: run.kinds(NAME).count("motion_end") >= 1 and "motion_start" in run.kinds("busy"))
            browser.get(f"http://127.0.0.1:{port}/")
            page.until(lambda: page.find(".frame img").get_property("naturalWidth") == 320)
            assert page.find("section h2").text == NAME
            page.find("button.draw").click()
            page.click_corners(corners)
            page.find("button.save").click()
            page.until(lambda: page.find(".zones .label").text == "zone_1")
            saved = len(run.events(NAME))
            wait_for(lambda: run.kinds(NAME)[saved:][-2:] == ["motion_start", "motion_end"])
            visit = [event for event in run.events(NAME) if event["type"] == "motion_end"][-1]
            assert visit["zones"] == ["zone_1"]
            assert "offline" not in run.kinds()
            review()

            run.process.send_signal(signal.SIGSTOP)
            page.until(lambda: [state.text for state in page.all(".state")] == ["stale"] * 2)
            assert "does not answer" in page.find(".why").text
        (clip,) = Path("kept").glob(f"*/*/{visit['id']}.mp4")
        in_view = [(picture[..., 2] > picture[..., 0].astype(int) + 100).any() for _, picture in read_video(clip)]
        assert in_view.index(True) >= 20
        (zone,) = read_config(Path("c.toml")).cameras[0].zones
        assert np.allclose(zone.points, corners, atol=0.01)
        assert Path("c.toml").read_text().startswith("# Mine\n")

        Path("c.toml").write_text(Path("c.toml").read_text().replace("zone_1", "renamed"))
        with Run(*arguments) as run:
            page.until(lambda: page.find(".zones .label").text == "renamed")
            assert "cut off" in wait_for(lambda: run.events("busy"))[0]["reason"]
            page.shrink_to_a_phone()
            browser.refresh()
            page.find("section")
            review()
            assert browser.execute_script("return document.documentElement.scrollWidth") == 390
            heights = browser.execute_script("return [...document.querySelectorAll('button')].map(b => b.offsetHeight)")
            assert min(filter(None, heights)) >= 44
            cut_off = json.loads(get(port, "/api/events?camera=busy&type=motion")[1])["events"][-1]
            assert (cut_off["open"], get(port, "/" + cut_off["clip"])[0]) == (False, 200)

        with Run(*arguments, env=os.environ | {"EDGEBGS_TOKEN": "another-secret"}):
            page.until(lambda: page.find("#login").is_displayed())
            browser.get(f"http://me:another-secret@127.0.0.1:{port}/")
            page.until(lambda: page.find("#summary").text == "2 of 2 cameras online")
            page.until(lambda: page.find(".events img").get_property("naturalWidth"))


def test_reviewing_and_editing_by_mouse_and_by_keyboard(tmp_path, clip):
    keys, port = pytest.importorskip("selenium.webdriver").Keys, free_port()
    frames = ((index / 10, noisy(texture((180, 320)), 3, index)) for index in range(20))
    with Rtsp(write_video("portrait.ts", frames, options={"bf": "0"}), tmp_path) as server, chromium() as browser:
        Path("c.toml").write_text(f"[cameras.tall]\nsource = '{server.url}'\n[cameras.file]\nsource = '{clip}'\n")
        page = Visitor(browser)

        def corners():
            return np.array(
                page.find(".draft polygon").get_attribute("points").replace(",", " ").split(), float
            ).tolist()

        with Run("--config", "c.toml", "--listen", port, "--record", "kept") as run:
            wait_for(lambda: "online" in run.kinds() and "motion_end" in run.kinds("file"))
            browser.get(f"http://127.0.0.1:{port}/")
            page.until(lambda: page.find(".frame img").get_property("naturalWidth") == 180)
            assert page.find("section").size["height"] < browser.execute_script("return innerHeight")

            page.until(lambda: page.find(".events .motion img").click() or True)
            page.until(lambda: page.find("dialog video").get_property("currentTime") > 0.2)
            assert page.find("dialog img").get_property("naturalWidth") == 320
            assert page.find("dialog rect").is_displayed()
            page.press(keys.ESCAPE)

            page.find("button.draw").click()
            page.click_corners([(0.5, 0.2), (0.5, 0.5), (0.5, 0.8)])
            assert ("no area" in page.find(".message").text, page.find(".save").is_enabled()) == (True, False)
            page.drag(page.all(".corner")[1], (0.9, 0.5))
            assert corners() == pytest.approx([0.5, 0.2, 0.9, 0.5, 0.5, 0.8], abs=0.01)
            page.press(keys.CONTROL, "z")
            assert corners() == pytest.approx([0.5, 0.2, 0.5, 0.5, 0.5, 0.8], abs=0.01)
            page.press(keys.ESCAPE)
            assert not page.find(".editor").is_displayed()

            for key in [keys.ENTER] * 5 + [keys.DELETE, keys.ARROW_RIGHT]:
                page.press(key)
            assert corners() == [0.3, 0.3, 0.7, 0.3, 0.71, 0.7]
            page.find("input.name").send_keys(keys.ENTER)
            page.until(lambda: page.find(".zones .label").text == "zone_1")
            page.find("button.draw").click()
            page.click_corners([(0.1, 0.1), (0.9, 0.1), (0.5, 0.2)])
            assert page.find("input.name").get_property("value") == "zone_2"
            page.find("input.name").send_keys(keys.BACKSPACE, "1")
            assert ("Another zone" in page.find(".message").text, page.find(".save").is_enabled()) == (True, False)
            page.press(keys.ESCAPE)

            page.find("button.tune").click()
            page.find("[name=threshold]").send_keys(keys.HOME)
            page.until(lambda: "Saved" in page.find(".saved").text)
            assert read_config(Path("c.toml")).cameras[0].threshold == 0.05

            os.chmod("c.toml", 0o444)
            page.until(lambda: "read-only" in page.find(".saved").text)
            page.find(".chip").click()
            assert (
                page.find("textarea")
                .get_property("value")
                .startswith("[cameras.tall.zones.zone_1]\npoints = [[0.3, 0.3]")
            )


def test_a_browser_plays_the_overlay(clip):
    cli("run", clip, "--overlay", "o.mp4")
    with chromium() as browser:
        browser.get(Path("o.mp4").absolute().as_uri())
        video = browser.find_element("tag name", "video")
        wait_for(lambda: video.get_property("readyState") >= 2)
        assert (video.get_property("videoWidth"), video.get_property("duration")) == (320, pytest.approx(8, abs=0.2))


def test_a_token_guards_everything():
    port, token = free_port(), "abcDEF=123456xyz"
    with Run(f"rtsp://127.0.0.1:{free_port()}/", "--listen", port, env=os.environ | {"EDGEBGS_TOKEN": token}) as run:
        wait_for(lambda: is_listening(port))
        for path in ("/", "/status", "/metrics", "/healthz", "/api/events", "/static/page.js"):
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
