"""How a source is to be read."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from edgebgs.errors import FrameError, SettingError
from edgebgs.runtime.pixels import Size, check_size

MIN_FPS, MAX_FPS = 1e-5, 1000.0


@dataclass(frozen=True)
class SourceOptions:
    """Each kind of source uses the options that concern it."""

    fps: float | None = None
    """The rate of images and raw streams, which carry no times; of polling a snapshot URL; and of a local camera."""
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    ca_file: Path | None = None
    """PEM certificates to trust in place of the public authorities."""
    verify: bool = True
    """False accepts any TLS certificate."""
    camera_size: Size | None = None
    camera_format: str | None = None
    """A local camera's four-letter pixel format, such as MJPG or YUYV."""
    frozen_s: float = 10.0
    """A live picture that stays the same for this long is frozen. 0 turns the check off."""
    live: bool = False
    """Take a pipe or an HTTP address for a camera, even if it could be a recording."""
    must_open: bool = True
    """A local camera that cannot be opened at the start is an error, not an outage."""

    @classmethod
    def from_environment(cls, **options: Any) -> "SourceOptions":
        """With the login that EDGEBGS_USERNAME and EDGEBGS_PASSWORD hold."""
        return cls(username=os.environ.get("EDGEBGS_USERNAME"), password=os.environ.get("EDGEBGS_PASSWORD"), **options)

    def __post_init__(self) -> None:
        if self.fps is not None and not MIN_FPS <= self.fps <= MAX_FPS:
            raise SettingError(f"fps must be from {MIN_FPS:.5f} to {MAX_FPS:g} frames a second.")
        if not 0 <= self.frozen_s <= 1e9:
            raise SettingError("frozen_s must be a number of seconds, or 0 to turn the check off.")
        if self.ca_file is not None and not self.verify:
            raise SettingError("ca_file has no effect when verify is false. Keep one of them.")
        if self.camera_format is not None and not re.fullmatch(r"[A-Za-z0-9 ]{3,4}", self.camera_format):
            raise SettingError("camera_format must be a four-letter code, such as MJPG or YUYV.")
        if self.camera_size is not None:
            if min(self.camera_size) < 1:
                raise SettingError("camera_size must be a width and a height in pixels, such as 1280x720.")
            try:
                check_size(self.camera_size)
            except FrameError:
                raise SettingError("camera_size is above the limit of 8K (8192x4320). Choose a smaller one.") from None
