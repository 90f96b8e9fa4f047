"""The server of the page, the API, /healthz and /metrics."""

import threading
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from cheroot.wsgi import Server
from flask import Flask, Response, jsonify
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from edgebgs.errors import OutputError, SettingError
from edgebgs.service.store import Store
from edgebgs.service.web import guard
from edgebgs.service.web.api import Api
from edgebgs.service.web.metrics import Metrics

if TYPE_CHECKING:
    from edgebgs.service.monitor import Monitor

SHORTEST_TOKEN = 12
LARGEST_REQUEST = 100_000
_THREADS = 10
"""More than the six connections of one browser, so that playing clips cannot keep /healthz waiting."""


class Page:
    def __init__(self, monitor: "Monitor", store: Store, address: str, token: str | None) -> None:
        host, port = _host_and_port(address)
        if (token or not guard.is_loopback(host)) and len(token or "") < SHORTEST_TOKEN:
            raise SettingError(
                f"The page shows private video. To serve it on {host}, set EDGEBGS_TOKEN to a secret "
                f"of at least {SHORTEST_TOKEN} characters."
            )
        self._monitor = monitor
        self._server = Server((host, port), self._build_app(store, token), numthreads=_THREADS, shutdown_timeout=1)
        self._server.max_request_header_size = self._server.max_request_body_size = LARGEST_REQUEST
        try:
            self._server.prepare()
        except OSError as error:
            raise OutputError(
                f"Cannot serve on {address}: it is in use, or not this machine's. Choose another."
            ) from error
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self._server.bind_addr[1]}/"

    def start(self) -> None:
        threading.Thread(target=self._server.serve, name="page", daemon=True).start()

    def close(self) -> None:
        self._server.stop()

    def _build_app(self, store: Store, token: str | None) -> Flask:
        app = Flask(__name__)
        app.before_request(lambda: guard.refusal(token))
        app.after_request(_with_headers)
        app.add_url_rule("/", "index", lambda: app.send_static_file("index.html"))
        app.add_url_rule("/healthz", view_func=self._health)
        app.add_url_rule("/metrics", view_func=self._metrics)
        api = Api(self._monitor, store)
        app.add_url_rule("/status", view_func=api.status)
        app.register_blueprint(api.routes)
        return app

    def _health(self) -> tuple[Response, int]:
        status = self._monitor.status()
        down = [camera.name for camera in status.cameras if camera.down]
        faults = [f"{output.name}: {output.fault}" for output in status.faults]
        return jsonify(ok=status.ok, offline=down, faults=faults), 200 if status.ok else 503

    def _metrics(self) -> Response:
        return Response(generate_latest(Metrics(self._monitor.status())), content_type=CONTENT_TYPE_LATEST)


def _host_and_port(address: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//:{address}" if address.isdecimal() else f"//{address}")
        if parts.port is None:
            raise ValueError(address)
        return parts.hostname or "127.0.0.1", parts.port
    except ValueError:
        raise SettingError("The page's address must be PORT or HOST:PORT, such as 127.0.0.1:8765.") from None


def _with_headers(response: Response) -> Response:
    response.headers.update(guard.HEADERS)
    return response
