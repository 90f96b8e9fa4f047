"""What cameras really send: bursts, snapshots, HLS, fragmented MP4, TLS, frozen and damaged pictures."""

import hashlib
import itertools
import re
import shutil
import signal
import time
from contextlib import ExitStack
from pathlib import Path

import cv2
import numpy as np
import pytest

from edgebgs import EdgeBGSError
from tests.live.servers import Rtsp, Run, certificates, free_port, relay, tcp_server, web_server
from tests.reading import after, ffmpeg, is_outage, is_sound, outages, read_until, room, source_at
from tests.support import noisy, texture, wait_for, with_box, write_video


def jpeg(seed):
    return cv2.imencode(".jpg", noisy(texture(), 3, seed))[1].tobytes()


def steps(items):
    return np.diff([item.time_s for item in items if is_sound(item)])


def test_a_burst_is_worked_off_and_keeps_its_timing(rtsp):
    with relay(rtsp.port, 1.0) as port:
        source = source_at(f"rtsp://127.0.0.1:{port}/cam")
        items = read_until(source, lambda item: time.sleep(0.005) or after(5)(item))
    frames = list(filter(is_sound, items))
    assert np.diff([frame.arrived_s for frame in frames]).max() > 0.8
    assert source.dropped == 0
    assert np.percentile(steps(frames), (10, 90)) == pytest.approx(1 / 30, abs=0.003)


def test_a_slow_model_meets_no_backlog_and_misses_no_packet(rtsp):
    source, waits = source_at(rtsp.url), []

    def slowly(item):
        if is_sound(item):
            waits.append(time.monotonic() - item.arrived_s)
            time.sleep(0.2)
        return len(waits) == 25

    frames = list(filter(is_sound, read_until(source, slowly)))
    assert np.median(waits[-10:]) < 1  # with no skipping, 3 s
    assert source.dropped == frames[-1].number - frames[0].number - 24 > 75
    assert set(np.diff([packet.number for frame in frames for packet in frame.packets])) == {1}


def test_a_stall_is_an_outage_after_one_deadline(rtsp):
    def stall(item):
        if after(0.5)(item):
            rtsp.processes[0].send_signal(signal.SIGSTOP)
            return True

    items = read_until(source_at(rtsp.url, deadline_s=2), stall, is_outage)
    assert "nothing came for 2 s" in items[-1].reason
    assert items[-2].arrived_s - items[-3].arrived_s < 1.9  # no packet that FFmpeg had held passes for a fresh one


def test_sound_that_outlasts_the_picture_is_an_outage(busy_clip):
    def answer(connection):
        data = Path("a.ts").read_bytes()
        for at in range(0, len(data), 1880):
            connection.sendall(data[at : at + 1880])
            time.sleep(0.02)

    ffmpeg(f"-i {busy_clip} -f lavfi -i sine=d=300 -c:v copy -c:a mp2 -b:a 64k a.ts")
    with tcp_server(answer) as (port, connections):
        items = read_until(
            source_at(f"tcp://127.0.0.1:{port}", deadline_s=1), is_sound, is_outage, is_sound, seconds=25
        )
        assert len(connections) > 1
    assert "nothing came" in outages(items)[-1].reason


def test_endless_fragmented_mp4_that_is_cut_is_an_outage(busy_clip):
    ffmpeg(f"-i {busy_clip} -c copy -movflags frag_keyframe+empty_moov a.mp4")
    with web_server(lambda handler: handler.reply(Path("a.mp4").read_bytes(), Content_Type="video/mp4")) as url:
        source = source_at(f"{url}/a.mp4")
        items = read_until(source, is_sound, is_outage, is_sound, is_outage)
    assert source.live
    assert sum(map(is_sound, items)) == 180
    assert steps(items).min() > 0


@pytest.mark.parametrize("ranges", [False, True])
def test_a_recording_with_its_index_at_the_end(ranges):
    data = Path(write_video("a.mp4", ((n / 10, noisy(texture(), 20, n)) for n in range(60)))).read_bytes()
    assert len(data) > 2**20

    def answer(handler):
        start = int(re.sub(r"\D", "", handler.headers.get("Range", "0"))) * ranges
        handler.reply(data[start:], 206 if start else 200, Content_Length=len(data) - start)

    with web_server(answer) as url:
        source = source_at(url)
        assert [frame.number for frame in source.frames()] == list(range(1, 61))
    assert (source.live, source.problem) == (False, None)


def test_a_recording_that_is_cut_in_transit_says_so(clip):
    data = clip.read_bytes()
    with web_server(lambda handler: handler.reply(data[: len(data) // 2], Content_Length=len(data))) as url:
        source = source_at(url)
        assert 0 < len(list(source.frames())) < 80
    assert source.problem


@pytest.mark.parametrize(("path", "headers"), [("/now.jpg", {"Content_Type": "image/jpeg"}), ("/cgi?n=1", {})])
def test_a_snapshot_is_polled_and_a_torn_one_is_damage(path, headers):
    count = itertools.count()
    with web_server(lambda handler: handler.reply(jpeg(n := next(count))[: 900 if n == 3 else None], **headers)) as url:
        items = read_until(source_at(url + path, fps=20), lambda item: is_sound(item) and item.number >= 10)
    assert not outages(items)
    assert [item.number for item in items if item.damaged] == [4]
    assert items[-1].time_s >= 0.44


def test_a_digest_login_goes_to_no_other_server():
    def md5(*parts):
        return hashlib.md5(":".join(parts).encode()).hexdigest()

    def camera(handler):
        if md5(md5("me", "r", "p@ss"), "n", md5("GET", handler.path)) not in handler.headers.get("Authorization", ""):
            handler.reply(status=401, WWW_Authenticate='Digest realm="r", nonce="n"')
        elif handler.path == "/moved":
            handler.reply(status=302, Location=other)
        else:
            handler.reply(jpeg(0))

    def stranger(handler):
        heard.append(handler.headers.get("Authorization"))
        handler.reply(status=401, WWW_Authenticate='Basic realm="r"')

    heard = []
    with web_server(stranger) as other, web_server(camera) as url:
        assert is_sound(read_until(source_at(f"{url}/a", username="me", password="p@ss"), bool)[0])
        assert "401" in read_until(source_at(f"{url}/a", username="me", password="no"), bool)[0].reason
        assert "401" in read_until(source_at(f"{url}/moved", username="me", password="p@ss"), bool)[0].reason
    assert set(heard) == {None}


@pytest.mark.parametrize("multipart", [True, False])
def test_motion_jpeg_is_timed_by_its_arrival(multipart):
    def answer(handler):
        handler.reply(Content_Type="multipart/x-mixed-replace; boundary=b" if multipart else "image/jpeg")
        for picture in map(jpeg, itertools.count()):
            head = b"\r\n--b\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(picture)
            handler.wfile.write(head * multipart + picture)
            time.sleep(0.1)

    with web_server(answer) as url:
        items = read_until(source_at(url), after(1))
    assert not outages(items)
    assert 2 < len(items) < 20  # FFmpeg's own stamps would give 25


@pytest.mark.parametrize("layout", ["", "-hls_segment_type fmp4"])
def test_live_hls_gives_each_frame_once_and_a_dead_playlist_is_an_outage(busy_clip, layout):
    ffmpeg(f"-i {busy_clip} -c copy -hls_time 1 -hls_list_size 0 {layout} all.m3u8")
    head, *segments = Path("all.m3u8").read_text().replace("#EXT-X-ENDLIST\n", "").split("#EXTINF")
    Path("top.m3u8").write_text("#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\nlive\n")
    asked = itertools.count(1)

    def answer(handler):
        if handler.path != "/live":
            return False
        handler.reply("#EXTINF".join([head, *segments[: next(asked)]]).encode())

    with web_server(answer) as url, pytest.MonkeyPatch.context() as patch:
        patch.setattr("edgebgs.runtime.sources.web.DEADLINE_S", 1)
        source = source_at(f"{url}/top.m3u8")
        items = read_until(source, is_outage)
        assert "nothing came" in items.pop().reason
        assert len(items) == sum(map(is_sound, items)) == 90
        assert np.median(steps(items)) == pytest.approx(1 / 30, abs=0.001)
        assert is_outage(read_until(source, bool)[0])


@pytest.mark.slow
@pytest.mark.parametrize("variant", [None, "mpegts", "lowLatency"])
def test_a_real_visit_with_sound_and_b_frames_over_rtsp_and_hls(tmp_path, variant):
    room("-preset veryfast -g 20 -sc_threshold 0 silent.mp4")
    ffmpeg("-i silent.mp4 -f lavfi -i sine -shortest -c:v copy a.mp4")
    with Rtsp(tmp_path / "a.mp4", tmp_path, hls=variant) as server, Run(server.url) as run:
        wait_for(lambda: run.kinds().count("motion_end") >= 2, 90)
        (source,) = run.finish()["sources"]
    assert "offline" not in run.kinds()[run.kinds().index("online") :]
    assert source["dropped"] == 0
    assert [event for event in run.events() if "duration_s" in event][1]["duration_s"] == pytest.approx(13.9, abs=0.6)


def test_finished_hls_is_a_recording(busy_clip):
    ffmpeg(f"-i {busy_clip} -c copy -hls_time 1 -hls_list_size 0 all.m3u8")
    with web_server() as url:
        assert len(list(source_at(f"{url}/all.m3u8").frames())) == 90
        assert "has ended" in read_until(source_at(f"{url}/all.m3u8", live=True), bool)[0].reason


@pytest.mark.parametrize(
    ("body", "headers", "cause"),
    [
        (b"<html>Log in</html>", {"Content_Type": "text/html"}, "web page"),
        (b"#EXTM3U\n#EXT-X-MEDIA-SEQUENCE:x\n", {}, "not a valid HLS"),
        (b"#EXTM3U\n#EXT-X-KEY:METHOD=AES-128\n", {}, "encrypted"),
        (b"#EXTM3U\n#EXTINF:1,\nfile:a.ts\n", {}, "not HTTP"),
        (b"nonsense" * 99, {}, "Invalid data"),
        (b"Camera is starting", {"Content_Length": 18}, "Invalid data"),
        (b"", {}, "Cannot read"),
    ],
)
def test_what_is_not_video_is_an_outage_with_its_cause(busy_clip, body, headers, cause):
    shutil.copy(busy_clip, "a.ts")
    with web_server(lambda handler: handler.reply(body, **headers)) as url:
        assert cause in read_until(source_at(url), bool)[0].reason


@pytest.mark.parametrize("scheme", ["rtsps", "https"])
def test_tls_is_verified(busy_clip, tmp_path, scheme):
    authority, certificate = certificates(tmp_path / "ours")
    stranger, _ = certificates(tmp_path / "theirs")
    with ExitStack() as stack:
        if scheme == "rtsps":
            url = stack.enter_context(Rtsp(busy_clip, tmp_path, certificate=certificate)).url
        else:
            url = stack.enter_context(web_server(folder=busy_clip.parent, certificate=certificate)) + "/busy.ts"
        read_until(source_at(url, ca_file=authority), is_sound)
        read_until(source_at(url, verify=False), is_sound)
        for place, file in ((url, None), (url, stranger), (url.replace("127.0.0.1", "localhost"), authority)):
            assert re.match("The certificate .* ca_file", read_until(source_at(place, ca_file=file), bool)[0].reason)
        if scheme == "rtsps":  # FFmpeg's own connection is verified too
            source = source_at(url, ca_file=stranger)
            source._trust.check = lambda *_: None
            assert is_outage(read_until(source, bool)[0])
    with pytest.raises(EdgeBGSError, match="no certificate"):
        source_at(url, ca_file=busy_clip)


def test_a_frozen_picture_is_an_outage_until_it_moves(tmp_path):
    def picture(number):
        return with_box(noisy(texture(), 3, number), number % 40 / 50)[0]

    frames = ((number / 20, picture(number if number < 30 else 30)) for number in range(100))
    with Rtsp(write_video(tmp_path / "a.ts", frames, fps=20, options={"bf": "0"}), tmp_path) as server:
        read_until(source_at(server.url, frozen_s=1), lambda item: is_outage(item) and item.kind == "frozen", is_sound)


@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_lasting_damage_is_an_outage(busy_clip, tmp_path, codec, monkeypatch):
    monkeypatch.setattr("edgebgs.runtime.sources.condition._LASTING_S", 1.5)
    ffmpeg(f"-i {busy_clip} -c:v {codec} -preset ultrafast -bf 0 -g 90 -x265-params log-level=0 whole.mp4")
    ffmpeg(r"-i whole.mp4 -c copy -bsf:v noise=drop=eq(n\,10) a.mp4")
    with Rtsp(tmp_path / "a.mp4", tmp_path) as server:
        items = read_until(source_at(server.url), is_sound, lambda item: is_outage(item) and item.kind == "damaged")
    assert items[-2].damaged


@pytest.mark.parametrize("scheme", ["rtsp", "http"])
def test_no_outage_holds_a_password(scheme):
    source = source_at(f"{scheme}://me:hunter2@127.0.0.1:{free_port()}/a b?usr=me&pw=hunter2")
    (outage,) = read_until(source, bool)
    assert "refused" in outage.reason
    assert "hunter2" not in f"{source.name} {outage} {vars(source)}"
