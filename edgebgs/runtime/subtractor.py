"""`Subtractor`: frames in, masks out."""

from collections.abc import Callable
from pathlib import Path

from edgebgs.errors import SettingError
from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.background.models import BACKGROUNDS, BackgroundFactory
from edgebgs.runtime.clock import Clock
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import Engine, load_engine
from edgebgs.runtime.pipeline import Pipeline
from edgebgs.runtime.pixels import Image, Size, checked_frame, resized


class Subtractor:
    """Background subtraction for one stream; stands in for `cv2.createBackgroundSubtractorMOG2()`.

    model: a shipped model's name, a bundle's path, or another Subtractor's `engine`, to share it.
    fps: the frame rate assumed when `apply` is given no timestamp.
    hold_s: how long a still object stays foreground before it is absorbed.
    skip_still: rest the network while nothing but noise changes.
    device: OpenVINO's device: CPU, GPU or NPU.
    background: feedback, mog2 or subsense, in place of the one that the model's recipe names.
    """

    def __init__(
        self,
        model: str | Path | Engine = "nano",
        engine: str = "auto",
        threads: int | None = None,
        fps: float = 25.0,
        *,
        hold_s: float = DEFAULT_HOLD_S,
        skip_still: bool = True,
        device: str = "CPU",
        background: str | BackgroundFactory | None = None,
    ) -> None:
        if not hold_s > 0:
            raise SettingError(f"hold_s must be a positive number of seconds, not {hold_s}.")
        self._clock = Clock(fps)
        self.engine = (
            model if isinstance(model, Engine) else load_engine(open_bundle(model), engine, threads, None, device)
        )
        background = background or self.engine.recipe.background
        if isinstance(background, str) and background not in BACKGROUNDS:
            raise SettingError(f"There is no background '{background}'. Choose {', '.join(BACKGROUNDS)}.")
        self._background = BACKGROUNDS[background] if isinstance(background, str) else background
        self.pipeline: Pipeline | None = None
        self.lap: Callable[[str], None] = lambda stage: None
        """Called as each stage of a frame ends. Set it before the first frame to profile."""
        self._hold_s, self._skip_still = hold_s, skip_still
        self._frame_size: Size = (0, 0)

    def apply(
        self,
        image: Image,
        fgmask: Image | None = None,
        learningRate: float = -1,  # noqa: N803
        *,
        timestamp: float | None = None,
    ) -> Image:
        """Return the mask of a BGR or grey uint8 frame: a new uint8 array of 0 and 255, at the frame's size.

        learningRate: -1 is automatic, 0 freezes the background, 1 starts it afresh from this frame.
        fgmask: as in OpenCV, an array of the mask's size and type is filled and returned.
        """
        frame = ArrayFrame(checked_frame(image))
        mask = self.detect(frame, timestamp, learningRate).mask_at(frame.size)
        self.lap("enlarge")
        if fgmask is None or (getattr(fgmask, "shape", None), getattr(fgmask, "dtype", None)) != (
            mask.shape,
            mask.dtype,
        ):
            return mask
        fgmask[:] = mask
        return fgmask

    def detect(self, frame: Frame, timestamp: float | None = None, rate: float = -1) -> Detection:
        """Like `apply`, but stops at the working size. A frame of a new size starts the background afresh."""
        time_s = self._clock.advance(timestamp)
        if self.pipeline is None or frame.size != self._frame_size:
            size = self.engine.recipe.working_size(frame.size)
            self.pipeline = Pipeline(self.engine, size, self._background, self._hold_s, self._skip_still, self.lap)
            self._frame_size = frame.size
        small = frame.shrunk(self.pipeline.size)
        self.lap("shrink")
        return self.pipeline.step(small, time_s, rate)

    def getBackgroundImage(self) -> Image | None:  # noqa: N802
        """The background as BGR at the frame's size, or None before the first frame."""
        if self.pipeline is None or self.pipeline.background is None:
            return None
        return resized(self.pipeline.background.image, self._frame_size).copy()
