"""The JSON API. A camera or a zone is addressed by its name or, if that holds a slash, by its `key`."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Any

from flask import Blueprint, Response, abort, jsonify, request, send_file
from werkzeug.exceptions import HTTPException

from edgebgs.errors import EdgeBGSError, SettingError
from edgebgs.runtime.names import slug
from edgebgs.runtime.sources.address import scrub
from edgebgs.service.camera import Camera
from edgebgs.service.editing import Editor
from edgebgs.service.history import Row
from edgebgs.service.status import CameraStatus
from edgebgs.service.store import Store
from edgebgs.service.web.pictures import live_jpeg

if TYPE_CHECKING:
    from edgebgs.service.monitor import Monitor

MOST_LISTED = 1000
_FILES = {"snapshot.jpg": "snapshot", "thumbnail.jpg": "thumbnail", "clip.mp4": "clip"}
_PLAIN = (
    "name state reason live online motion fps frame_age_s frames dropped damaged restless size crop "
    "threshold least_area"
)


class Api:
    def __init__(self, monitor: "Monitor", store: Store) -> None:
        self._monitor, self._store, self._editor = monitor, store, Editor(monitor)
        routes = self.routes = Blueprint("api", __name__, url_prefix="/api")
        routes.get("/cameras/<name>")(self._show_camera)
        routes.patch("/cameras/<name>")(self._tune)
        routes.get("/cameras/<name>/<any(overlay, tuning, background):view>.jpg")(self._picture)
        routes.post("/cameras/<name>/zones")(self._add_zone)
        routes.put("/cameras/<name>/zones/<zone>")(self._replace_zone)
        routes.delete("/cameras/<name>/zones/<zone>")(self._remove_zone)
        routes.get("/events")(self._list_events)
        routes.get("/events/<identity>")(self._show_event)
        routes.get("/events/<identity>/<file>")(self._file)
        routes.errorhandler(EdgeBGSError)(_refused)
        routes.errorhandler(HTTPException)(lambda error: (jsonify(error=error.description), error.code))

    def status(self) -> Response:
        status = self._monitor.status()
        return jsonify(
            ok=status.ok,
            cameras=list(map(_described, status.cameras)),
            outputs=list(map(asdict, status.outputs)),
            recording=self._store.folder is not None,
            revision=self._store.history.revision,
            cannot_save=self._editor.obstacle(),
        )

    def _camera(self, name: str) -> Camera:
        name = _named(name, (camera.name for camera in self._monitor.config.cameras), "camera")
        return self._monitor.camera(name) or abort(404, "There is no such camera.")

    def _show_camera(self, name: str) -> Response:
        return jsonify(_described(self._camera(name).status()))

    def _picture(self, name: str, view: str) -> Response:
        jpeg = live_jpeg(self._camera(name).watcher, view) or abort(404, "This camera has no picture yet.")
        return Response(jpeg, mimetype="image/jpeg")

    def _tune(self, name: str) -> Response:
        self._editor.tune(self._camera(name).settings.name, _body())
        return self._show_camera(name)

    def _add_zone(self, name: str) -> Response:
        self._editor.save_zone(self._camera(name).settings.name, _body())
        return self._show_camera(name)

    def _replace_zone(self, name: str, zone: str) -> Response:
        camera = self._camera(name).settings
        self._editor.save_zone(camera.name, _body(), _named(zone, (one.name for one in camera.zones), "zone"))
        return self._show_camera(name)

    def _remove_zone(self, name: str, zone: str) -> Response:
        camera = self._camera(name).settings
        self._editor.remove_zone(camera.name, _named(zone, (one.name for one in camera.zones), "zone"))
        return self._show_camera(name)

    def _list_events(self) -> Response:
        filters: dict[str, Any] = {name: request.args.get(name) for name in ("camera", "zone", "type", "before")}
        filters |= {name: _moment(name) for name in ("since", "until")}
        if unknown := request.args.keys() - {*filters, "limit"}:
            raise SettingError(f"There is no filter '{min(unknown)}'. Choose from {', '.join(filters)} and limit.")
        limit = request.args.get("limit", 0, int) if "limit" in request.args else 50
        if not 0 < limit <= MOST_LISTED:
            raise SettingError(f"limit must be from 1 to {MOST_LISTED}.")
        return jsonify(events=list(map(self._with_files, self._store.history.search(limit, **filters))))

    def _event(self, identity: str) -> Row:
        return self._store.history.get(identity) or abort(404, "There is no such event.")

    def _show_event(self, identity: str) -> Response:
        return jsonify(self._with_files(self._event(identity)))

    def _with_files(self, event: Row) -> Row:
        files, place = self._store.files(event["camera"], event["id"]), f"api/events/{event['id']}"
        return event | {kind: f"{place}/{file}" if kind in files else None for file, kind in _FILES.items()}

    def _file(self, identity: str, file: str) -> Response:
        files = self._store.files(self._event(identity)["camera"], identity)
        if _FILES.get(file) not in files:
            abort(404, "This event has no such file.")
        return send_file(files[_FILES[file]].absolute())


def _named(given: str, names: Iterable[str], kind: str) -> str:
    listed = list(names)
    found = [given] if given in listed else [name for name in listed if _key(name) == given]
    return found[0] if found else abort(404, f"There is no such {kind}.")


def _key(name: str) -> str:
    return slug(name) or "-"


def _body() -> object:
    try:
        return request.get_json()
    except RecursionError:
        raise SettingError("The request is nested too deeply.") from None


def _moment(name: str) -> float | None:
    if name not in request.args:
        return None
    try:
        return datetime.fromisoformat(request.args[name].replace("Z", "+00:00")).timestamp()
    except (ValueError, OverflowError):
        raise SettingError(f"{name} must be a date or time such as 2030-01-31T08:00:00Z, with + as %2B.") from None


def _described(camera: CameraStatus) -> dict[str, Any]:
    zones = [
        {
            **vars(zone),
            "key": _key(zone.name),
            "own": zone in camera.own_zones,
            "motion": zone.name in camera.occupied,
        }
        for zone in camera.zones
    ]
    return {
        **{name: getattr(camera, name) for name in _PLAIN.split()},
        **vars(camera.settings),
        "key": _key(camera.name),
        "zones": zones,
        "outputs": list(map(asdict, camera.outputs)),
    }


def _refused(error: EdgeBGSError) -> tuple[Response, int]:
    return jsonify(error=scrub(str(error))), 400 if isinstance(error, SettingError) else 409
