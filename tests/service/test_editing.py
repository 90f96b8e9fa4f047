"""Saving zones and tuning to the config file, through the API."""

import errno
import json
import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest

from edgebgs.service.config import read_config
from edgebgs.service.monitor import Monitor
from tests.live.browser import get

TRIANGLE = [[0, 0], [1, 0], [1, 1]]
COMMENTED = """# My cameras
[defaults.zones.clock]  # the same on all
points = [[0, 0], [0.3, 0], [0.3, 0.1]]
ignore = true

[cameras.a]
source = 'CLIP'   # the hall

# The second one
[cameras.b]
source = 'CLIP'
"""
LAYOUTS = {
    "tables": COMMENTED,
    "windows": "\ufeff" + COMMENTED.replace("\n", "\r\n"),
    "no last line end": "[cameras.a]\nsource = 'CLIP'",
    "inline": "[cameras]\na = {source = 'CLIP'}  # the hall\nb = {source = 'CLIP'}\n",
    "inline zones": "[cameras.a]\nsource = 'CLIP'\nzones = {z = {points = [[0, 0], [1, 0], [0, 1]]}}\n",
    "dotted zones": "[cameras.a]\nzones.z.points = [[0, 0], [1, 0], [0, 1]]\nsource = 'CLIP'\n",
    "dotted": "[cameras]\na.source = 'CLIP'\nb.source = 'CLIP'\n",
    "pasted at the end": COMMENTED + "[cameras.a.zones.z]\npoints = [[0, 0], [1, 0], [0, 1]]\n",
}


@pytest.fixture
def serving(clip):
    @contextmanager
    def serve(text=COMMENTED, **arguments):
        Path("c.toml").write_bytes(text.replace("CLIP", str(clip)).encode())
        with Monitor.from_config("c.toml", listen=0, threads=1, **arguments) as monitor:

            def call(method, path, body=None, **headers):
                status, reply = get(int(monitor.url.split(":")[2][:-1]), path, method, body, **headers)
                return status, json.loads(reply) if reply.startswith(b"{") else reply

            yield call

    return serve


def saved():
    return read_config(Path("c.toml")).cameras[0]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_changes_keep_the_file_as_it_was_written(serving, layout):
    name = 'by the "door"/\u00fc]\\'
    with serving(LAYOUTS[layout]) as call:
        os.chmod("c.toml", 0o640)
        before, others = Path("c.toml").read_bytes(), read_config(Path("c.toml")).cameras[1:]
        status, camera = call("POST", "/api/cameras/a/zones", {"name": name, "points": TRIANGLE, "ignore": True})
        assert status == 200, camera
        (zone,) = (zone for zone in camera["zones"] if zone["name"] == name)
        assert (zone["own"], zone["ignore"]) == (True, True)
        assert call("PATCH", "/api/cameras/a", {"threshold": 0.3})[1]["threshold"] == saved().threshold == 0.3
        assert call("PUT", f"/api/cameras/a/zones/{zone['key']}", {"name": name, "points": TRIANGLE})[0] == 200
        assert [one.ignore for one in saved().zones if one.name == name] == [False]
        assert call("PUT", f"/api/cameras/a/zones/{zone['key']}", {"name": "a b", "points": TRIANGLE})[0] == 200
        assert call("DELETE", f"/api/cameras/a/zones/{quote('a b')}")[0] == 200
        assert call("PATCH", "/api/cameras/a", {"threshold": None})[0] == 200
    after = Path("c.toml").read_bytes()
    if "inline" not in layout:
        assert after.split() == before.split()
    assert (b"#" in after, b"\r\n" in after) == (b"#" in before, b"\r\n" in before)
    assert read_config(Path("c.toml")).cameras[1:] == others
    assert (os.listdir(), os.stat("c.toml").st_mode & 0o777) == (["c.toml"], 0o640)


def test_what_would_stop_edgebgs_from_starting_cannot_be_saved(serving):
    with serving() as call:
        assert call("POST", "/api/cameras/a/zones", {"name": "z", "points": TRIANGLE})[0] == 200
        before = Path("c.toml").read_bytes()
        for zone, cause in [
            ({"name": "z", "points": TRIANGLE}, "already"),
            ({"name": "clock", "points": TRIANGLE}, "already"),
            ({"name": " ", "points": TRIANGLE}, "name needs"),
            ({"name": "a\ud800", "points": TRIANGLE}, "name needs"),
            ({"name": "y", "points": [[0, 0], [0.5, 0.5], [1, 1]]}, "no area"),
            ({"name": "y", "points": [[0, 0], [0, 1e-6], [1e-6, 0]]}, "no area"),
            ({"name": "y", "points": [[0, 0], [0, None], [1, 1]]}, "points"),
            ([], "must be a table"),
            (b"[" * 50_000, "nested"),
        ]:
            status, reply = call("POST", "/api/cameras/a/zones", zone)
            assert (status, cause in reply["error"]) == (400, True), reply
        for values in ({"threshold": 2}, {"source": "elsewhere"}, {"min_area": float("nan")}):
            assert call("PATCH", "/api/cameras/a", values)[0] == 400
        assert "[defaults]" in call("DELETE", "/api/cameras/a/zones/clock")[1]["error"]
        assert call("PATCH", "/api/cameras/nobody", {})[0] == 404
        assert Path("c.toml").read_bytes() == before


def test_saving_needs_the_token_and_the_pages_own_site(serving):
    token = "abcDEF=123456xyz"
    with serving(token=token) as call:

        def attempt(**headers):
            return call("PATCH", "/api/cameras/a", {"threshold": 0.3}, **headers)[0]

        login = {"Authorization": f"Bearer {token}"}
        assert attempt() == 401
        assert attempt(**login, Origin="http://other.example") == attempt(**login, Origin="null") == 403
        assert attempt(**login, Sec_Fetch_Site="same-site") == 403
        assert attempt(**login, Content_Type="text/plain") == 415
        assert saved().threshold is None
        assert attempt(**login, Origin="http://box:1", Host="box:1") == 200


@pytest.mark.parametrize("obstacle", ["switched off", "read-only"])
def test_it_says_why_it_cannot_save(serving, obstacle):
    with serving("edit = false\n" * (obstacle == "switched off") + COMMENTED) as call:
        os.chmod("c.toml", 0o444 if obstacle == "read-only" else 0o644)
        assert obstacle in call("GET", "/status")[1]["cannot_save"]
        status, reply = call("PATCH", "/api/cameras/a", {"threshold": 0.3})
        assert (status, obstacle in reply["error"], saved().threshold) == (409, True, None)


def test_a_file_that_cannot_be_replaced_is_written_in_place(serving, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EBUSY, "It is mounted by itself")

    with serving() as call:
        before, identity = Path("c.toml").read_bytes(), os.stat("c.toml").st_ino
        monkeypatch.setattr(os, "replace", refuse)
        assert call("PATCH", "/api/cameras/a", {"threshold": 0.3})[1]["threshold"] == saved().threshold == 0.3
        assert call("PATCH", "/api/cameras/a", {"threshold": None})[0] == 200
    assert (Path("c.toml").read_bytes(), os.stat("c.toml").st_ino, os.listdir()) == (before, identity, ["c.toml"])
