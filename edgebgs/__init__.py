"""Deep background subtraction for edge devices."""

import importlib
from typing import TYPE_CHECKING

from edgebgs.errors import EdgeBGSError
from edgebgs.runtime.motion.detector import MotionDetector, MovingObject, Result
from edgebgs.runtime.motion.events import Event, EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.runtime.watcher import watch

__version__ = "0.1.0"
__all__ = [
    "CameraStatus",
    "EdgeBGSError",
    "Event",
    "EventSettings",
    "Monitor",
    "MotionDetector",
    "MovingObject",
    "Result",
    "ScanEvent",
    "ScanResult",
    "Status",
    "Subtractor",
    "Zone",
    "scan",
    "watch",
]

if TYPE_CHECKING:
    from edgebgs.archive.results import ScanEvent, ScanResult
    from edgebgs.archive.scanner import scan
    from edgebgs.service.monitor import Monitor
    from edgebgs.service.status import CameraStatus, Status
else:
    # Loaded on first use, since a program with frames of its own needs no FFmpeg.
    _LATE = {
        "Monitor": "service.monitor",
        "CameraStatus": "service.status",
        "Status": "service.status",
        "scan": "archive.scanner",
        "ScanEvent": "archive.results",
        "ScanResult": "archive.results",
    }

    def __getattr__(name):
        if name not in _LATE:
            raise AttributeError(f"module 'edgebgs' has no attribute '{name}'")
        return getattr(importlib.import_module(f"edgebgs.{_LATE[name]}"), name)
