import base64
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from edgebgs.errors import OutputError
from edgebgs.service.monitor import Monitor
from tests.service.helpers import Log
from tests.support import wait_for


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr("edgebgs.service.outlet.RETRY_S", 0.01)


@contextmanager
def hooked(clip, answers):
    """A monitor, and the requests that its receiver gets. The answer None is silence."""
    requests, over = [], threading.Event()

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append((event["type"], self.path, self.headers["Authorization"]))
            if status := answers[min(len(requests), len(answers)) - 1]:
                self.send_response_only(status)
                self.send_header("Location", "/elsewhere")
                self.end_headers()
            else:
                over.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://me:hunter2@127.0.0.1:{server.server_port}/hook/hunter2"
        Path("c.toml").write_text(f"cameras.a.source = '{clip}'\n[webhook]\nurl = '{url}'\ntimeout_s = 1")
        try:
            with Monitor.from_config("c.toml") as monitor:
                yield monitor, requests
        finally:
            over.set()
            server.shutdown()


def test_events_arrive_in_order_after_a_refusal_and_a_silence(clip):
    with hooked(clip, [500, None, 200]) as (monitor, requests):
        log = Log(monitor)
        log.wait("recovered")
    assert [kind for kind, *_ in requests] == ["motion_start"] * 3 + ["motion_end"]
    assert requests[0][1:] == ("/hook/hunter2", "Basic " + base64.b64encode(b"me:hunter2").decode())
    assert "answers 500" in log.wait("fault").reason
    assert "hunter2" not in repr(log.of())


def test_retries_are_bounded_and_what_is_dropped_is_counted(clip):
    with hooked(clip, [307]) as (monitor, requests):
        wait_for(lambda: [output for output in monitor.status().outputs if output.dropped == 2])
        with pytest.raises(OutputError, match="answers 307"):
            list(monitor)
    assert [path for _, path, _ in requests] == ["/hook/hunter2"] * 6
