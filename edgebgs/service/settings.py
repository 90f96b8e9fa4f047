"""What a Monitor is told to do, as immutable values. Equal values mean that a reload has nothing to change."""

import socket
from dataclasses import dataclass, field, replace
from pathlib import Path

from edgebgs.errors import SettingError
from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.pixels import Box, Size
from edgebgs.runtime.sinks.clips import AFTER_S, BEFORE_S
from edgebgs.runtime.sources.address import Address
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.options import SourceOptions

HISTORY = "history.sqlite"


@dataclass(frozen=True)
class EngineSettings:
    model: str | Path = "nano"
    engine: str = "auto"
    device: str = "CPU"
    threads: int | None = None


@dataclass(frozen=True)
class OutputPath:
    kind: str
    """masks, overlay or tracks."""
    path: Path
    shared: bool
    """It was given for every camera, so each of several gets a name made from it."""


@dataclass(frozen=True)
class ClipSettings:
    before_s: float = BEFORE_S
    after_s: float = AFTER_S
    origin: str | None = field(default=None, repr=False)
    """The address of another stream to take the clips from."""
    source: Source | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if not (0 <= self.before_s <= 60 and 0 <= self.after_s <= 60):
            raise SettingError("record_before_s and record_after_s must be from 0 to 60 seconds.")


@dataclass(frozen=True)
class CameraSettings:
    source: Source = field(compare=False)
    origin: tuple[object, ...] = field(repr=False)
    """What the user wrote for the source. It may hold a password."""
    options: SourceOptions
    engine: EngineSettings = field(default_factory=EngineSettings)
    events: EventSettings = field(default_factory=EventSettings)
    zones: tuple[Zone, ...] = ()
    threshold: float | None = None
    hold_s: float = DEFAULT_HOLD_S
    background: str | None = None
    size: Size | None = None
    crop: Box | None = None
    outputs: tuple[OutputPath, ...] = ()
    record: Path | None = None
    clips: ClipSettings = field(default_factory=ClipSettings)
    own_zones: tuple[Zone, ...] = ()
    """Those of `zones` that its own table holds."""

    @property
    def name(self) -> str:
        return self.source.name

    def differs_only_in_tuning(self, other: "CameraSettings") -> bool:
        """Zones, event settings and the threshold can change while the camera goes on."""
        tuning = {name: getattr(self, name) for name in ("events", "zones", "own_zones", "threshold")}
        return self == replace(other, **tuning)


@dataclass(frozen=True)
class MqttSettings:
    host: str
    port: int = 1883
    tls: bool = False
    ca_file: Path | None = None
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    prefix: str = "edgebgs"
    box: str = field(default_factory=socket.gethostname)
    discovery_prefix: str = "homeassistant"

    def __post_init__(self) -> None:
        if not self.host or not 0 < self.port < 65536 or set(self.host) & set("/@") or self.host.count(":") == 1:
            raise SettingError('[mqtt] needs a bare host, as in host = "broker.lan", and a port from 1 to 65535.')
        try:
            self.host.encode("idna")
        except UnicodeError:
            raise SettingError("In [mqtt], host is no valid name. Check its dots and its length.") from None
        prefixes = self.prefix + self.discovery_prefix
        if not self.prefix or not self.box or set(prefixes) & set("+#") or not prefixes.isprintable():
            raise SettingError("In [mqtt], prefix and box cannot be empty, and a prefix cannot hold + or #.")
        if self.ca_file and not self.tls:
            raise SettingError("In [mqtt], ca_file has no effect when tls is false. Keep one of them.")

    def has_topics_of(self, other: "MqttSettings") -> bool:
        names = ("host", "prefix", "box", "discovery_prefix")
        return all(getattr(self, name) == getattr(other, name) for name in names)


@dataclass(frozen=True)
class WebhookSettings:
    url: str = field(repr=False)
    timeout_s: float = 5.0
    ca_file: Path | None = None

    def __post_init__(self) -> None:
        address = Address(self.url)
        if address.scheme not in ("http", "https") or not address.host:
            raise SettingError("The webhook's url must start with http:// or https://, and name a host.")
        if not 0 < self.timeout_s <= 60:
            raise SettingError("The webhook's timeout_s must be above 0, and at most 60.")


@dataclass(frozen=True)
class RecordSettings:
    folder: Path | None = None
    days: float = 30.0
    gigabytes: float = 5.0

    def __post_init__(self) -> None:
        if not (self.days > 0 and self.gigabytes > 0):
            raise SettingError("record_days and record_gb must be above 0. Give inf for no limit.")


@dataclass(frozen=True)
class Config:
    cameras: tuple[CameraSettings, ...]
    threads: int | None = None
    record: RecordSettings = field(default_factory=RecordSettings)
    edit: bool = True
    """Whether the page may save to the file."""
    mqtt: MqttSettings | None = None
    webhook: WebhookSettings | None = None
    path: Path | None = None
