import csv
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import av
import cv2
import numpy as np
import psutil
import pytest

from edgebgs import Zone
from edgebgs.archive.scanner import scan
from tests.live.browser import chromium
from tests.reading import ffmpeg
from tests.service.helpers import write_stroll
from tests.support import COMMAND, cli, cli_json, python, real_data, refusal, texture, wait_for, with_box, write_video

STARTS = [4, 16, 28, 40]


def spans(events):
    return np.array([(event.time_s, event.time_s + event.duration_s) for event in events])


def assert_crossings(events, starts=STARTS):
    assert spans(events) == pytest.approx(np.array([(start, start + 1.9) for start in starts]), abs=0.25)


def frame_times(path):
    with av.open(str(path)) as container:
        return np.array([frame.time for frame in container.decode(video=0) if not frame.is_corrupt])


def test_files_are_one_recording_with_times_clips_and_snapshots(export):
    result = scan(export, "out", timezone="Europe/Berlin", jobs=1)
    assert_crossings(result.events)
    assert [(camera.name, camera.timed_by, camera.files) for camera in result.cameras] == [("door", "names", 3)]
    assert [event.start[:19] + event.start[-6:] for event in result.events[1:3]] == [
        "2025-01-31T23:59:59+01:00",
        "2025-02-01T00:00:11+01:00",
    ]
    assert (result.events[2].file, result.events[2].file_time_s) == ("2025-02-01/door_000000.mp4", pytest.approx(11))
    for event in result.events:
        times = frame_times(f"out/{event.clip}")
        assert np.diff(times)[:-1] == pytest.approx(0.1, abs=0.002)
        assert 7.7 < times[-1] - times[0] < 9.4
        ((x, y, width, height),) = event.boxes
        middle = cv2.imread(f"out/{event.snapshot}")[round(240 * (y + height / 2)), round(320 * (x + width / 2))]
        assert middle.tolist() == pytest.approx((30, 40, 210), abs=15)
    lines = [json.loads(line) for line in Path("out/events.jsonl").read_text().splitlines()]
    assert [(line["type"], line["id"]) for line in lines] == [
        (kind, event.id) for event in result.events for kind in ("motion_start", "motion_end")
    ]


@pytest.mark.parametrize(
    "made",
    [
        "-c copy a.mp4",
        "-c copy a.ts",
        "-c copy a.mkv",
        "-c copy a.h264",
        "-c:v mpeg4 -q:v 3 a.avi",
        "-c copy -metadata:s:v rotate=90 a.mp4",
        "-c:v libx265 -preset ultrafast -x265-params log-level=0:keyint=25 a.mp4",
    ],
)
def test_stretches_of_any_file_give_the_events_of_the_whole(whole, made, monkeypatch):
    monkeypatch.setattr("edgebgs.archive.tasks.LEAD_IN_S", 7)
    ffmpeg(f"-i {whole} {made}")
    result = scan(made.split()[-1], "out", stretch_s=14.5, jobs=1)
    assert_crossings(result.events)
    assert not result.problems
    assert 75 < len(frame_times(f"out/{result.events[-1].clip}")) < 110


def test_a_start_that_is_announced_long_after_a_cut_keeps_its_time():
    (event,) = scan(write_stroll("a.mp4"), "out", stretch_s=10, min_duration_s=8, jobs=1).events
    assert event.time_s == pytest.approx(8, abs=0.3)


def test_someone_who_stands_across_a_cut_is_one_event():
    def picture(time_s):
        return (
            with_box(texture(), 0.05 + 0.2 * (min(time_s - 4, 2) + max(time_s - 60, 0)))[0] if time_s > 4 else texture()
        )

    write_video("a.mp4", ((number / 5, picture(number / 5)) for number in range(350)), fps=5)
    whole, cut = (spans(scan("a.mp4", f"out{seconds}", stretch_s=seconds, jobs=1).events) for seconds in (600, 45))
    assert len(whole) == 1
    assert cut == pytest.approx(whole, abs=0.5)


def test_several_processes_from_a_script_with_no_guard(export):
    Path("script.py").write_text(
        f"from edgebgs.archive.scanner import scan\nscan({str(export)!r}, 'two', jobs=2, stretch_s=15)"
    )
    python("import runpy; runpy.run_path('script.py', run_name='__main__')")
    scan(export, "one", jobs=1, stretch_s=15)
    assert Path("two/events.jsonl").read_text() == Path("one/events.jsonl").read_text() != ""


def test_from_to_zones_and_a_config(export):
    window = ("--from", "2025-02-01 00:00:05", "--to", "2025-02-01T00:00:18")
    assert [event["time_s"] for event in cli_json("scan", export, "-o", "a", *window, "--jobs", 1)["events"]] == [28]
    assert not scan(export, "b", jobs=1, zones=[Zone("sky", [[0, 0], [1, 0], [1, 0.2]])]).events
    Path("c.toml").write_text(
        '[cameras.Door]\nsource = "rtsp://cam/"\nzones.far.points = [[0.7,0],[1,0],[1,1],[0.7,1]]'
    )
    events = scan(export, "c", jobs=1, config="c.toml").events
    assert [(event.zones, event.time_s % 12 > 5) for event in events] == [(["far"], True)] * 4


def test_times_from_metadata_or_a_start(whole):
    ffmpeg(f"-i {whole} -t 8 -c copy -metadata creation_time=2024-05-01T10:00:00Z a.mp4")
    assert scan("a.mp4", "a", timezone="+02:00").events[0].start == "2024-05-01T12:00:04.000+02:00"
    assert scan("a.mp4", "b", timezone="utc", start="2020/01/02 03:04").events[0].start[:19] == "2020-01-02T03:04:04"


def test_bad_files_are_named_and_the_scan_goes_on(export, whole):
    shutil.copytree(export, "in")
    Path("in/2025-02-01/door_000100.mp4").write_text("not video")
    ffmpeg(f"-i {whole} -c copy -movflags faststart long.mp4")
    Path("in/2025-02-01/door_000200.mp4").write_bytes(Path("long.mp4").read_bytes()[: whole.stat().st_size // 5])
    for _ in range(2):  # the second must not read the first one's clips
        result = cli_json("scan", "in", "-o", "in/found", "--jobs", 1, code=4)
        assert ["door_000100" in result["problems"][0], "cut short" in result["problems"][1]] == [True, True]
        assert len(result["events"]) == 5


def test_what_is_refused(export):
    scan(export, "out", jobs=1)
    assert "other settings" in refusal("scan", export, "-o", "out", "--merge-gap", 20)
    cli("scan", export, "-o", "out", "--merge-gap", 20, "--overwrite", "--jobs", 1)
    assert len(list(Path("out/clips").iterdir())) == 1
    Path("mine").mkdir()
    Path("mine/index.html").write_text("mine")
    assert "not from a scan" in refusal("scan", export, "-o", "mine")
    for wrong, words in [
        (("gone",), "does not exist"),
        (("--timezone", "Mars"), "no time zone"),
        (("--from", "1.2.2025"), "year first"),
        (("--from", "2030-01-01"), "Choose times between 2025-01-31 23:59:43"),
        (("--jobs", 0), "jobs must"),
    ]:
        assert words in refusal("scan", export, "-o", "other", *wrong, code=2)


@pytest.mark.parametrize("how", ["kill", pytest.param("terminate", marks=pytest.mark.slow)])
def test_a_scan_resumes_without_redoing_or_doubling(whole, how):
    def finished():
        with closing(sqlite3.connect("out/.edgebgs-scan.sqlite")) as journal:
            return journal.execute("SELECT count(*) FROM done WHERE result LIKE '%visits%'").fetchone()[0]

    ffmpeg(f"-stream_loop 4 -i {whole} -c copy a.mp4")
    with subprocess.Popen([*COMMAND, "scan", "a.mp4", "-o", "out", "--stretch", "12", "--jobs", "2"]) as process:
        wait_for(lambda: len(psutil.Process(process.pid).children()) >= 2 and finished(), 90)
        workers = psutil.Process(process.pid).children()
        getattr(process, how)()
    wait_for(lambda: all(not it.is_running() or it.status() == psutil.STATUS_ZOMBIE for it in workers))
    before, totals = finished(), {}
    assert (process.returncode, before < 20) == (-9 if how == "kill" else 130, True)

    def count(items, title, total):
        totals[title] = total
        return items

    assert_crossings(scan("a.mp4", "out", stretch_s=12, jobs=1, progress=count).events, range(4, 240, 12))
    assert totals == {"Listing": 0, "Scanning": 20 - before, "Cutting": 20}
    next(Path("out/clips").iterdir()).unlink()
    scan("a.mp4", "out", stretch_s=12, jobs=1, progress=count)
    assert totals == {"Listing": 0, "Scanning": 0, "Cutting": 1}


def test_the_page_works_from_a_disk_and_names_stay_text(export):
    name = "=1+1;<img src=x onerror=document.title=1><!--<script>"
    shutil.copytree(export, f"in/{name}")
    Path("in/<b>.mp4").touch()
    scan("in", "out", jobs=1, timezone="Asia/Tokyo")
    with open("out/events.csv", encoding="utf-8-sig", newline="") as file:
        assert {(row["camera"][:6], row["file"][:6]) for row in csv.DictReader(file)} == {("'=1+1;", "'=1+1;")}
    Path("out").rename("stick")
    with chromium() as browser:
        browser.get(Path("stick/index.html").resolve().as_uri())
        text = browser.find_element("tag name", "body").text
        assert (name in text, "<b>.mp4 is empty" in text, browser.title) == (True, True, "edgebgs scan")
        wait_for(lambda: browser.execute_script("return [...document.images].filter(i => i.naturalWidth).length") == 4)
        browser.find_elements("css selector", ".track button")[1].click()
        assert "11:59:59" in browser.find_element("css selector", "dialog h2").text.replace("23:", "11:")
        wait_for(lambda: browser.execute_script("return document.querySelector('video').currentTime") > 0.2)
        browser.execute_script("document.querySelector('video').currentTime = 7")
        wait_for(lambda: browser.execute_script("return document.querySelector('video').ended"))

        browser.get(scan(export, "drawn", draw_zones=True).page.as_uri())
        browser.find_element("css selector", ".draw").click()
        for _ in range(4):
            browser.find_element("css selector", ".add-corner").click()
        browser.find_element("css selector", ".save").click()
        option, table = (it.get_attribute("value") for it in browser.find_elements("css selector", ".answer"))
    Path("c.toml").write_text(table)
    for output, given in (("a", option.replace('"', "").split()), ("b", ("--config", "c.toml"))):
        events = cli_json("scan", export, "-o", output, "--jobs", 1, *given)["events"]
        assert [event["zones"] for event in events] == [["zone_1"]] * 4


def test_six_real_visits_in_files_of_35_s_across_midnight():
    source, first = real_data() / "clips/one-by-one-person-detection.mp4", datetime(2025, 1, 31, 23, 58, 50)
    ffmpeg("-i", source, *["-an", "-s", "512x288", "-preset", "veryfast", "-g", "50", "-sc_threshold", "0", "all.mp4"])
    ffmpeg("-i all.mp4 -c copy -f segment -segment_time 35 -reset_timestamps 1 %d.mp4")
    for number in range(4):
        path = Path(f"in/{first + timedelta(seconds=35 * number):%Y-%m-%d/%H.%M.%S}.mp4")
        path.parent.mkdir(parents=True, exist_ok=True)
        Path(f"{number}.mp4").rename(path)
    visits = np.array([(6.0, 19.9), (22.7, 44.9), (50.2, 70.0), (74.5, 86.9), (92.1, 120.1), (123.4, 136.1)])
    events = scan("in", "out", timezone="UTC", jobs=1).events
    on_the_wall = [[datetime.fromisoformat(time[:-6]) - first for time in (it.start, it.end)] for it in events]
    assert np.array(on_the_wall) / timedelta(seconds=1) == pytest.approx(visits, abs=0.7)
    assert all(len(frame_times(f"out/{it.clip}")) > 10 * it.duration_s + 50 for it in events)
    assert spans(scan("in", "cut", stretch_s=40, jobs=1).events) == pytest.approx(spans(events), abs=0.5)
