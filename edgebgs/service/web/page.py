"""The live page, /healthz and /metrics. Pictures are drawn only when a browser asks for one."""

import hmac
import ipaddress
import threading
from dataclasses import asdict
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import cv2
from cheroot.wsgi import Server
from flask import Flask, Response, abort, jsonify, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from edgebgs.errors import OutputError, SettingError
from edgebgs.runtime.sinks.drawing import draw_overlay
from edgebgs.service.status import CameraStatus

if TYPE_CHECKING:
    from edgebgs.service.monitor import Monitor

SHORTEST_TOKEN = 12
_PICTURE_SIDE = 800
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_METRICS = (
    (GaugeMetricFamily, "online", "online", "Whether frames are arriving."),
    (GaugeMetricFamily, "motion", "motion", "Whether a motion event is open."),
    (GaugeMetricFamily, "fps", "fps", "Frames analysed each second."),
    (GaugeMetricFamily, "frame_age_seconds", "frame_age_s", "Time since the latest analysed frame arrived."),
    (GaugeMetricFamily, "restless_ratio", "restless", "The share of the view that flickers by habit."),
    (CounterMetricFamily, "frames", "frames", "Frames taken from the source."),
    (CounterMetricFamily, "dropped_frames", "dropped", "Frames passed over for a newer one."),
    (CounterMetricFamily, "damaged_frames", "damaged", "Frames not analysed because data was lost."),
)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _host_and_port(address: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//:{address}" if address.isdecimal() else f"//{address}")
        if parts.port is None:
            raise ValueError(address)
        return parts.hostname or "127.0.0.1", parts.port
    except ValueError:
        raise SettingError("The page's address must be PORT or HOST:PORT, such as 127.0.0.1:8765.") from None


def _describe(camera: CameraStatus) -> dict[str, Any]:
    names = "name state reason online motion fps frame_age_s frames dropped damaged restless"
    return {name: getattr(camera, name) for name in names.split()} | {"zones": [asdict(zone) for zone in camera.zones]}


class Page:
    def __init__(self, monitor: "Monitor", address: str, token: str | None) -> None:
        host, port = _host_and_port(address)
        if (token or not _is_loopback(host)) and len(token or "") < SHORTEST_TOKEN:
            raise SettingError(
                f"The page shows private video. To serve it on {host}, set EDGEBGS_TOKEN to a secret "
                f"of at least {SHORTEST_TOKEN} characters."
            )
        self._monitor, self._token = monitor, token
        self._server = Server((host, port), self._build_app(), numthreads=4)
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

    def collect(self) -> list[Metric]:
        cameras, metrics = list(map(_describe, self._monitor.status().cameras)), []
        for family, name, key, meaning in _METRICS:
            metric = family(f"edgebgs_{name}", meaning, labels=["camera"])
            for camera in cameras:
                if camera[key] is not None:
                    metric.add_metric([camera["name"]], camera[key])
            metrics.append(metric)
        return list(metrics)

    def _build_app(self) -> Flask:
        app = Flask(__name__)
        app.before_request(self._guard)
        app.after_request(_with_headers)
        app.add_url_rule("/", "index", lambda: app.send_static_file("index.html"))
        app.add_url_rule("/status", view_func=self._status)
        app.add_url_rule("/healthz", view_func=self._health)
        app.add_url_rule(
            "/metrics", "metrics", lambda: Response(generate_latest(self), content_type=CONTENT_TYPE_LATEST)
        )
        app.add_url_rule("/cameras/<int:index>/<any(overlay, background):view>.jpg", view_func=self._picture)
        return app

    def _guard(self) -> Response | None:
        if self._token:
            login = request.authorization
            given = (login.token or login.password or "") if login else ""
            if not hmac.compare_digest(given.encode(), self._token.encode()):
                challenge = {"WWW-Authenticate": 'Basic realm="edgebgs", charset="UTF-8"'}
                return Response("Give the token as the password.\n", 401, challenge, "text/plain")
        # A hostile site can point its own name at 127.0.0.1, but cannot hide that name.
        elif not _is_loopback(urlsplit(f"//{request.host}").hostname or ""):
            return Response("Open this page as localhost, or set EDGEBGS_TOKEN.\n", 403, mimetype="text/plain")
        return None

    def _status(self) -> Response:
        events = [event.to_dict() for event in self._monitor.recent.copy()]
        return jsonify(cameras=list(map(_describe, self._monitor.status().cameras)), events=events)

    def _health(self) -> tuple[Response, int]:
        status = self._monitor.status()
        down = [camera.name for camera in status.cameras if camera.down]
        faults = [f"{output.name}: {output.fault}" for output in status.faults]
        return jsonify(ok=status.ok, offline=down, faults=faults), 200 if status.ok else 503

    def _picture(self, index: int, view: str) -> Response:
        cameras = self._monitor.config.cameras
        camera = self._monitor.camera(cameras[index].name) if index < len(cameras) else None
        latest = camera.watcher.latest if camera else None
        if latest is None:
            abort(404)
        frame, result = latest
        scale = min(1, _PICTURE_SIDE / max(frame.size))
        size = (max(1, round(frame.size[0] * scale)), max(1, round(frame.size[1] * scale)))
        picture = draw_overlay(frame, result, size) if view == "overlay" else result.detection.background_at(size)
        return Response(
            cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes(), mimetype="image/jpeg"
        )


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
