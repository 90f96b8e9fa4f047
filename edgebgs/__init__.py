"""Deep background subtraction for edge devices."""

from edgebgs.errors import EdgeBGSError
from edgebgs.runtime.motion.detector import MotionDetector, MovingObject, Result
from edgebgs.runtime.motion.events import Event, EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.runtime.watcher import watch

__version__ = "0.1.0"
__all__ = [
    "EdgeBGSError",
    "Event",
    "EventSettings",
    "MotionDetector",
    "MovingObject",
    "Result",
    "Subtractor",
    "Zone",
    "watch",
]
