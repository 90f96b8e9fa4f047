"""`Subtractor`: frames in, masks out."""

import os
from collections.abc import Callable
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import numpy as np

from edgebgs.errors import SettingError
from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.background.models import BACKGROUNDS, BackgroundFactory
from edgebgs.runtime.bit_depth import BitDepth
from edgebgs.runtime.clock import Clock
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import Engine, load_engine
from edgebgs.runtime.inference.recipe import MAX_WORKING_SIDE
from edgebgs.runtime.pipeline import Pipeline
from edgebgs.runtime.pixels import WHOLE, Array, Box, Mask, Picture, Size, checked_frame, region_of

_NOT_MOG2 = (
    "MOG2's history, varThreshold and detectShadows do not apply: write Subtractor(), and tune it with hold_s and "
    "threshold. Shadows are always background."
)


class _NoSuchSettingError(SettingError, AttributeError):
    pass


class Subtractor:
    """Background subtraction for one stream; stands in for `cv2.createBackgroundSubtractorMOG2()`.

    model: a shipped model's name, a bundle's path, or another Subtractor's `engine`, to share it.
    fps: the frame rate assumed when `apply` is given no timestamp; 25 if it is left out.
    hold_s: how long a still object stays foreground before it is absorbed.
    skip_still: rest the network while nothing but noise changes.
    device: OpenVINO's device: CPU, GPU or NPU.
    background: feedback, mog2 or subsense, in place of the one that the model's recipe names.
    size: about how many pixels the network sees, as (width, height). More finds smaller things, and costs more.
    crop: the part of the frame to look at, as (x, y, width, height) in fractions. Masks keep the frame's size.
    threshold: the probability above which a pixel is foreground, in place of the model's own.
    """

    def __init__(
        self,
        model: str | Path | Engine = "nano",
        engine: str = "auto",
        threads: int | None = None,
        fps: float | None = None,
        *,
        hold_s: float = DEFAULT_HOLD_S,
        skip_still: bool = True,
        device: str = "CPU",
        background: str | BackgroundFactory | None = None,
        size: Size | None = None,
        crop: Box | None = None,
        threshold: float | None = None,
        **unknown: object,
    ) -> None:
        _check_model(model, unknown, loading=(engine, threads, device))
        check_view(size, crop, threshold)
        if not (_are([hold_s], 1, Real) and hold_s > 0):
            raise SettingError(f"hold_s must be a positive number of seconds, not {hold_s}.")
        self._clock, self._depth, self.fps = Clock(fps), BitDepth(), fps
        self.engine = (
            model if isinstance(model, Engine) else load_engine(open_bundle(model), engine, threads, None, device)
        )
        recipe = self.engine.recipe
        self.size, self.crop = size and (size[0], size[1]), (crop[0], crop[1], crop[2], crop[3]) if crop else WHOLE
        self.threshold = threshold or recipe.threshold
        if not recipe.keep_shape and self.size not in (None, (recipe.width, recipe.height)):
            raise SettingError(
                f"This model works only at {recipe.width}x{recipe.height}. Leave size out, or export it at that size."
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
        image: Array,
        fgmask: Mask | None = None,
        learningRate: float = -1,  # noqa: N803
        *,
        timestamp: float | None = None,
    ) -> Mask:
        """Return the mask of a BGR or grey uint8 frame: a new uint8 array of 0 and 255, at the frame's size.

        learningRate: -1 is automatic, 0 freezes the background, 1 starts it afresh from this frame.
        fgmask: as in OpenCV, an array of the mask's size and type is filled and returned.
        """
        frame = ArrayFrame(checked_frame(self._depth.to_8_bits(image)))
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
            size = self.working_size(frame.size)
            self.pipeline = Pipeline(self.engine, size, self._background, self._hold_s, self._skip_still, self.lap)
            self._frame_size = frame.size
        small = frame.shrunk(self.pipeline.size, self.crop)
        self.lap("shrink")
        detection = self.pipeline.step(small, time_s, rate, self.threshold)
        detection.crop, detection.threshold = self.crop, self.threshold
        return detection

    @property
    def needs_every_frame(self) -> bool:
        """Whether its inputs or its background count frames rather than seconds, or it was told never to rest."""
        counting = any(item.lag_frames or item.source == "mog2" for item in self.engine.recipe.inputs)
        return counting or self._background is not BACKGROUNDS["feedback"] or not self._skip_still

    def working_size(self, frame: Size) -> Size:
        """The size at which the network sees frames of this size."""
        rows, columns = region_of(self.crop, frame)
        return self.engine.recipe.working_size((columns.stop - columns.start, rows.stop - rows.start), self.size)

    def getBackgroundImage(self) -> Picture | None:  # noqa: N802
        """The background as BGR at the frame's size, black outside the crop, or None before the first frame."""
        if self.pipeline is None or self.pipeline.background is None:
            return None
        image = self.pipeline.background.image
        return Detection(image, image, np.zeros(image.shape[:2], np.uint8), crop=self.crop).background_at(
            self._frame_size
        )

    def __reduce__(self) -> NoReturn:
        raise SettingError(
            "A Subtractor cannot be copied or pickled. For another stream write Subtractor(first.engine), "
            "and in another process make a new one there."
        )

    if not TYPE_CHECKING:  # a type checker would take any attribute as right

        def __getattr__(self, name):
            if name.startswith(("set", "get")):
                raise _NoSuchSettingError(f"Subtractor has no {name}. {_NOT_MOG2}")
            return object.__getattribute__(self, name)


def check_view(size: Size | None, crop: Box | None, threshold: float | None) -> None:
    """Refuse a wrong `size`, `crop` or `threshold`, with no model at hand."""
    if size is not None and not (_are(size, 2, Integral) and all(32 <= side <= MAX_WORKING_SIDE for side in size)):
        raise SettingError(
            f"size must be a width and a height from 32 to {MAX_WORKING_SIDE} pixels, such as (640, 360)."
        )
    if crop is not None and not (
        _are(crop, 4, Real) and all(0 <= at < at + extent <= 1 + 1e-6 for at, extent in (crop[::2], crop[1::2]))
    ):
        raise SettingError(
            "crop must be x, y, width and height in fractions of the frame, within it, such as (0.5, 0, 0.5, 1)."
        )
    if threshold is not None and not (_are([threshold], 1, Real) and 0 < threshold < 1):
        raise SettingError(f"threshold must be a probability between 0 and 1, not {threshold!r}.")


def _check_model(model: object, unknown: dict[str, object], loading: tuple[str, int | None, str]) -> None:
    if unknown or not isinstance(model, str | os.PathLike | Engine):
        raise SettingError(
            f"Subtractor takes no {next(iter(unknown), f'{type(model).__name__} as its model')}. {_NOT_MOG2}"
        )
    if isinstance(model, Engine) and loading not in (("auto", None, "CPU"), (model.name, None, "CPU")):
        raise SettingError("A shared engine is loaded already. Leave out engine, threads and device.")


def _are(values: object, count: int, kind: type) -> bool:
    return isinstance(values, tuple | list) and len(values) == count and all(isinstance(one, kind) for one in values)
