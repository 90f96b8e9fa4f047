"""How a Monitor and its cameras are doing, as immutable snapshots."""

from dataclasses import dataclass
from pathlib import Path

from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.pixels import Box
from edgebgs.runtime.watcher import State


@dataclass(frozen=True)
class OutputStatus:
    """An output that has had trouble."""

    name: str
    """masks, overlay, tracks, record, events, mqtt, webhook or iteration."""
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
    """Why it is offline, or has failed."""
    fps: float
    frame_age_s: float | None
    """Since the latest analysed frame arrived."""
    frames: int
    total: int | None
    """About how many frames a recording has."""
    seconds: float
    """For how long it has been read."""
    dropped: int
    damaged: int
    restless: float
    zones: tuple[Zone, ...]
    occupied: frozenset[str]
    """The zones in which something has just moved."""
    settings: EventSettings
    threshold: float
    crop: Box | None
    engine: str
    precision: str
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
        outputs = (*self.outputs, *(output for camera in self.cameras for output in camera.outputs))
        return tuple(output for output in outputs if output.fault)

    @property
    def losses(self) -> tuple[str, ...]:
        """Why results are missing at the end of a run. For live cameras, a receiver that is away is only an outage."""
        live = any(camera.live for camera in self.cameras)
        return tuple(one.fault or "" for one in self.faults if not (live and one.name in ("mqtt", "webhook")))

    @property
    def ok(self) -> bool:
        """No camera is down, and every output works."""
        return not self.faults and not any(camera.down for camera in self.cameras)
