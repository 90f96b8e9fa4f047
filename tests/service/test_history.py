"""The history, the files that go with it, and their limits."""

import json
import os
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from edgebgs import Event
from edgebgs.errors import OutputError
from edgebgs.service.faults import Faults
from edgebgs.service.history import History
from edgebgs.service.monitor import Monitor
from edgebgs.service.settings import RecordSettings
from edgebgs.service.store import Store
from tests.live.browser import get
from tests.service.helpers import read_video, write_stroll
from tests.support import cli, refusal, wait_for

ODD = "../x'; DROP TABLE events; --"


def visit(history, number, camera="a", zones=(), ago_s=0.0, ended=True):
    when = datetime.fromtimestamp(round(time.time()) - ago_s).astimezone().isoformat()
    history.add(Event("motion_start", camera, number, when, id=f"e{number}"), 0)
    if ended:
        history.add(Event("motion_end", camera, number + 2, zones=list(zones), duration_s=2, id=f"e{number}"), 0)


def test_filters_and_pages():
    with closing(History(None)) as history:
        for number in range(9):
            visit(history, number, ("a", ODD)[number % 2], [("z", 'x"z', ODD)[number % 3]], 1000 - 100 * (number // 2))
        history.add(Event("offline", "a", 0, reason="Gone."), 0)

        def found(**filters):
            return "".join(row["id"][1] for row in history.search(**{"type": "motion"} | filters))

        assert (found(), found(camera=ODD), found(zone="z"), found(zone=ODD)) == ("876543210", "7531", "630", "852")
        assert (found(limit=2), found(limit=2, before="e7")) == ("87", "65")
        assert found(since=time.time() - 850, until=time.time() - 650) == "7654"
        assert [row["reason"] for row in history.search(type="offline")] == ["Gone."]


def test_a_list_reads_only_the_rows_that_it_returns():
    with closing(History(Path("h.sqlite"))) as history:
        for number in range(300):
            visit(history, number, "old" if number < 2 else "a", ago_s=1000 - number)
    with closing(sqlite3.connect("h.sqlite")) as database:
        query = "EXPLAIN QUERY PLAN SELECT id FROM events WHERE camera = 'old' AND type = 'motion' ORDER BY start DESC"
        assert [step[3] for step in database.execute(query)] == ["SCAN events USING COVERING INDEX by_start"]


def test_an_event_left_open_is_ended_at_the_next_start(clip):
    with closing(History(Path("kept/history.sqlite"))) as history:
        visit(history, 1, ended=False)
        history.note_objects("e1", [], 7.5)
    cli("run", clip, "--record", "kept", "--events", "e.jsonl")
    (end,) = (event for event in map(json.loads, Path("e.jsonl").read_text().splitlines()) if event["id"] == "e1")
    assert (end["type"], end["duration_s"], "cut off" in end["reason"]) == ("motion_end", 7.5, True)
    with closing(History(Path("kept/history.sqlite"))) as history:
        assert [row["open"] for row in history.search()] == [False, False]


@pytest.mark.parametrize(("limits", "left"), [({"days": 2.5}, "235"), ({"gigabytes": 0.00025}, "25"), ({}, "12345")])
def test_limits_remove_the_oldest_of_its_own_files_only(limits, left):
    settings = RecordSettings(Path("kept"), **limits)
    with closing(Store(settings, Faults(print), print)) as store:
        for number, days in ((1, 4), (2, 9), (3, 2), (4, 3), (5, 1)):
            visit(store.history, number, ODD, ago_s=86400 * days, ended=number != 2)
            path = store.path(ODD, f"e{number}", "clip")
            path.parent.mkdir(parents=True)
            path.write_bytes(bytes(100_000))
            store.history.note_bytes(f"e{number}", 100_000)
        mine = store.path(ODD, "e4", "clip").with_name("e0.mp4")
        mine.touch()
        os.utime(mine, (0, 0))
        store.prune()
        assert sorted(row["id"][1] for row in store.history.search()) == list(left)
    assert sorted(path.stem for path in Path("kept").glob("*/*/*.mp4")) == [f"e{number}" for number in "0" + left]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE mine (a)", "another program's"),
        (
            f"CREATE TABLE events (a); PRAGMA application_id = {int.from_bytes(b'ebgs', 'big')}; "
            "PRAGMA user_version = 2",
            "newer",
        ),
        (None, "damaged"),
    ],
)
def test_a_history_that_is_not_ours_is_left_alone(clip, script, cause):
    path = Path("history.sqlite")
    if script:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)
    else:
        path.write_text("words " * 100)
    before = path.read_bytes()
    assert cause in refusal("run", clip, "--record", ".")
    assert path.read_bytes() == before


def test_the_clip_of_a_start_that_is_announced_late_shows_all_of_it():
    cli("run", write_stroll("a.mp4"), "--record", "kept", "--min-duration", 8)
    (path,) = Path("kept").glob("*/*/*.mp4")
    times, _ = zip(*read_video(path), strict=True)
    assert times[-1] - times[0] > 3 + 10 + 2.5


def test_the_api_gives_an_event_with_its_reasons_and_files(clip):
    with Monitor(clip, record="kept", listen=0) as monitor:
        port = int(monitor.url.split(":")[2][:-1])
        with pytest.raises(OutputError, match="Another run"):
            Monitor(clip, record="kept").start()
        wait_for(lambda: not monitor.running)
        (event,) = wait_for(
            lambda: [one for one in json.loads(get(port, "/api/events")[1])["events"] if not one["open"]]
        )
        assert (event["camera"], event["time_s"], event["duration_s"]) == (str(clip), 4, pytest.approx(1.9))
        (thing,) = wait_for(lambda: json.loads(get(port, f"/api/events/{event['id']}")[1])["objects"])
        assert thing["path"][0][0] < 0.3 < 0.7 < thing["path"][-1][0]
        assert (thing["area"], thing["confidence"] > 0.5) == (pytest.approx(0.12 * 0.35, rel=0.2), True)
        assert {get(port, "/" + event[name])[1][:2] for name in ("snapshot", "thumbnail")} == {b"\xff\xd8"}
        assert get(port, "/" + event["clip"], Range="bytes=4-7") == (206, b"ftyp")
        for wrong in ("limit=0", "limit=many", "since=yesterday", "camrea=a"):
            assert get(port, f"/api/events?{wrong}")[0] == 400
        assert json.loads(get(port, "/api/events?until=2001-01-01T00:00:00Z")[1]) == {"events": []}
        assert get(port, "/api/events/nothing/clip.mp4")[0] == 404
