"""How a Monitor and its cameras are doing, as immutable snapshots."""

from dataclasses import dataclass
from pathlib import Path

from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.pixels import Box, Size
from edgebgs.runtime.watcher import State


@dataclass(frozen=True)
class OutputStatus:
    """An output that has had trouble."""

    name: str
    """Such as masks, overlay, tracks, record, events, history, mqtt or webhook."""
    fault: str | None
    """Why it does not work now. None if it does."""
    dropped: int
    """How many frames or events never reached it."""


@dataclass(frozen=True)
class CameraStatus:
    name: str
    state: State
    live: bool
    reason: str | None
    """Why it is offline or has failed. For a camera that is still online, why its pictures are late."""
    size: Size | None
    """Of its latest frame."""
    fps: float
    frame_age_s: float | None
    """Since the latest analysed frame arrived."""
    frames: int
    analysed: int
    """Of those frames. Unless masks, an overlay or tracks are written, events need only some."""
    total: int | None
    """About how many frames a recording has."""
    seconds: float
    """For how long it has been read."""
    dropped: int
    damaged: int
    restless: float
    zones: tuple[Zone, ...]
    own_zones: tuple[Zone, ...]
    """Those that it does not share with other cameras."""
    occupied: frozenset[str]
    """The zones in which something has just moved."""
    settings: EventSettings
    least_area: float | None
    """What `min_area` comes to when it is None."""
    threshold: float
    crop: Box | None
    engine: str
    precision: str
    recorded: bool
    """Whether its events get snapshots and clips."""
    paths: tuple[Path, ...]
    """Its masks, overlay and tracks."""
    outputs: tuple[OutputStatus, ...]

    @property
    def online(self) -> bool:
        """Sound, changing pictures are being analysed now."""
        return self.state in ("warming up", "quiet", "motion")

    @property
    def motion(self) -> bool:
        return self.state == "motion"

    @property
    def down(self) -> bool:
        """It should be watching and is not. A recording is down only if it has failed."""
        return not self.online if self.live else self.state == "failed"


@dataclass(frozen=True)
class Status:
    cameras: tuple[CameraStatus, ...]
    outputs: tuple[OutputStatus, ...]
    """Those that the cameras share."""

    @property
    def faults(self) -> tuple[OutputStatus, ...]:
        """Every output that does not work now."""
        return tuple(output for output in self._all_outputs() if output.fault)

    @property
    def losses(self) -> tuple[str, ...]:
        """Why results are missing at the end of a run. For live cameras, a receiver that is away is only an outage."""
        if any(camera.live for camera in self.cameras):
            return tuple(one.fault or "" for one in self.faults if one.name not in ("mqtt", "webhook", "record_source"))
        troubled = (one for one in self._all_outputs() if one.fault or one.dropped)
        return tuple(one.fault or f"The {one.name} output missed {one.dropped} results." for one in troubled)

    def _all_outputs(self) -> tuple[OutputStatus, ...]:
        return (*self.outputs, *(output for camera in self.cameras for output in camera.outputs))

    @property
    def ok(self) -> bool:
        """No camera is down, and every output works."""
        return not self.faults and not any(camera.down for camera in self.cameras)
