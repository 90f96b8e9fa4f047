import os
import signal
from pathlib import Path

from tests.live.servers import Run, free_port
from tests.service.helpers import assert_paired, read_video
from tests.support import wait_for


def reload(run, text, outcome):
    Path("c.toml").write_text(text)
    seen = len(run.lines)
    run.process.send_signal(signal.SIGHUP)
    return wait_for(lambda: [line for line in run.lines[seen:] if outcome in line])[0]


def test_a_hangup_changes_only_what_the_file_changes(rtsp):
    def table(name, extra=""):
        return f'[cameras.{name}]\nsource = "{rtsp.url}"\n{extra}\n'

    Path("c.toml").write_text(table("same") + table("changed") + table("removed"))
    with Run("--config", "c.toml", "--overlay", "o.mp4") as run:
        wait_for(lambda: run.kinds().count("motion_start") == 3)
        for wrong in ("hold_s = 'long'", "engine = 'nonsense'", "overlay = 'o-same.mp4'", "[oops"):
            assert reload(run, table("same") + table("new", wrong), "earlier settings stay").startswith("Error")
        assert "offline" not in run.kinds()
        tuned = table("same", "zones.z.points = [[0, 0], [1, 0], [1, 1], [0, 1]]\nthreshold = 0.4")
        reload(run, tuned + table("changed", "size = '160x120'") + table("new"), "Reloaded")
        wait_for(lambda: run.kinds("changed").count("motion_start") == 2 and "motion_start" in run.kinds("new"))
        frames = {source["source"]: source["frames"] - source["unwritten"] for source in run.finish()["sources"]}
    turn = ["online", "motion_start", "motion_end"]
    assert run.kinds("same") == run.kinds("new") == turn
    assert run.kinds("removed") == [*turn, "offline"]
    assert run.kinds("changed") == [*turn, "offline", *turn]
    assert [event["zones"] for event in run.events("same")[1:]] == [[], ["z"]]
    assert_paired(run.events())
    times = [event["time_s"] for event in run.events("changed")]
    assert times[-1] > times[-3] > times[1]
    assert frames == {name: len(read_video(f"o-{name}.mp4")) for name in ("same", "changed", "new")}
    assert len(os.listdir()) == 6  # with the removed camera's overlay, and the two settings files


def test_with_no_config_a_hangup_stops_cleanly(rtsp):
    with Run(rtsp.url) as run:
        wait_for(lambda: "motion_start" in run.kinds())
        run.process.send_signal(signal.SIGHUP)
        assert run.process.wait(30) == 0
    assert run.kinds()[-1] == "motion_end"


def test_under_nohup_a_hangup_is_ignored(rtsp):
    earlier = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        run = Run(f"rtsp://127.0.0.1:{free_port()}/", rtsp.url)
    finally:
        signal.signal(signal.SIGHUP, earlier)
    with run:
        wait_for(lambda: "offline" in run.kinds())
        run.process.send_signal(signal.SIGHUP)
        wait_for(lambda: "motion_start" in run.kinds())
        run.finish()
