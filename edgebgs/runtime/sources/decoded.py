"""Frames from FFmpeg, shown as a player would show them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import av
import cv2
import numpy as np

from edgebgs.runtime.bit_depth import BitDepth
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.pixels import WHOLE, Array, Box, Picture, Size, check_size, cropped, resized, shrink

# FFmpeg's colour space numbers, and their weights of red and blue in luma.
_LUMA_WEIGHTS = {1: (0.2126, 0.0722), 9: (0.2627, 0.0593)}
_BT601 = (0.299, 0.114)
_FULL_RANGE = 2
_PLANAR_8_BIT = frozenset(f"yuv{full}{layout}p" for full in ("", "j") for layout in (420, 422, 444))


@dataclass(frozen=True)
class Display:
    """How stored pixels become the picture: stretch, then transpose, then flip."""

    pixel_aspect: float = 1.0
    transposed: bool = False
    flip_x: bool = False
    flip_y: bool = False

    @classmethod
    def of(cls, frame: av.VideoFrame, aspect: float) -> "Display":
        matrix = frame.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls(aspect)
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
        return cls(aspect, True, c < 0, b < 0) if abs(b) > abs(a) else cls(aspect, False, a < 0, d < 0)

    def turned(self, size: Size) -> Size:
        return (size[1], size[0]) if self.transposed else size

    def stored(self, box: Box) -> Box:
        """Where a box of the picture lies among the stored pixels."""
        x, y, width, height = box
        x, y = 1 - x - width if self.flip_x else x, 1 - y - height if self.flip_y else y
        return (y, x, height, width) if self.transposed else (x, y, width, height)

    def upright(self, image: Array) -> Array:
        if self.transposed:
            image = cv2.transpose(image)
        if self.flip_x or self.flip_y:
            image = cv2.flip(image, -1 if self.flip_x and self.flip_y else int(self.flip_x))
        return image


class DecodedFrame(Frame):
    def __init__(self, frame: av.VideoFrame, display: Display, depth: BitDepth) -> None:
        size = display.turned((max(1, round(frame.width * display.pixel_aspect)), frame.height))
        check_size(size)
        super().__init__(size, 0.0, 0)
        self.key, self.display = frame.key_frame, display
        self._frame, self._converted = frame, None
        if layout := _layout_of_counts(frame.format.name):
            counts = frame.reformat(format=layout).to_ndarray()
            self._converted = depth.to_8_bits(counts if counts.ndim == 2 else cv2.cvtColor(counts, cv2.COLOR_RGB2BGR))

    def stored(self, crop: Box = WHOLE) -> Array:
        if self._frame.format.name not in _PLANAR_8_BIT:
            return super().stored(crop)
        return cropped(_pixels_of(self._frame.planes[0]), self.display.stored(crop))

    def shrunk(self, size: Size, crop: Box = WHOLE) -> Picture:
        frame, stored, crop = self._frame, self.display.turned(size), self.display.stored(crop)
        if self._converted is not None:
            return self.display.upright(shrink(cropped(self._converted, crop), stored))
        if frame.format.name not in _PLANAR_8_BIT:
            # A reformatter of its own, since the page's threads may ask at the same time.
            bgr = av.video.reformatter.VideoReformatter().reformat(frame, format="bgr24").to_ndarray()
            return self.display.upright(resized(cropped(bgr, crop), stored))
        # Scaling the planes first means converting a few pixels instead of all of them.
        planes = [resized(cropped(_pixels_of(plane), crop), stored) for plane in frame.planes]
        full_range = frame.color_range == _FULL_RANGE or "j" in frame.format.name
        return self.display.upright(cv2.transform(cv2.merge(planes), _yuv_to_bgr(frame.colorspace, full_range)))


@cache
def _layout_of_counts(name: str) -> str | None:
    """For formats that may hold a sensor's raw counts, one of 16 bits to read them in. Graded video has none."""
    parts = [part for part in av.VideoFormat(name).components if not part.is_alpha]
    if len(parts) == 1 and parts[0].bits > 8:
        return "gray16le"
    return "rgb48le" if parts and parts[0].bits == 16 else None


def _pixels_of(plane: Any) -> Array:
    return np.frombuffer(plane, np.uint8).reshape(plane.height, -1)[:, : plane.width]


@cache
def _yuv_to_bgr(colour_space: int, full_range: bool) -> Array:
    red, blue = _LUMA_WEIGHTS.get(colour_space, _BT601)
    green = 1 - red - blue
    matrix = np.array(
        [
            [1, 2 * (1 - blue), 0],
            [1, -2 * blue * (1 - blue) / green, -2 * red * (1 - red) / green],
            [1, 0, 2 * (1 - red)],
        ]
    )
    if not full_range:
        matrix *= (255 / 219, 255 / 224, 255 / 224)
    return np.column_stack([matrix, -matrix @ (0 if full_range else 16, 128, 128)]).astype(np.float32)
