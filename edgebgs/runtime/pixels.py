"""Checking frames, and moving pictures between the frame's size and the working size."""

from typing import Any, TypeAlias, TypeVar, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from edgebgs.errors import FrameError

Picture: TypeAlias = np.ndarray[tuple[int, int, int], np.dtype[np.uint8]]
"""BGR, by row, column and channel."""
Plane: TypeAlias = np.ndarray[tuple[int, int], np.dtype[np.uint8]]
"""One byte a pixel: a grey picture, a difference or labels."""
Mask: TypeAlias = Plane
"""255 on what is chosen, and 0 elsewhere."""
Scores: TypeAlias = Plane
"""The network's logits as bytes: see `Detection`."""
Pixels = TypeVar("Pixels", bound=NDArray[Any])
"""Any of these, where a function returns the kind that it was given."""
Floats: TypeAlias = NDArray[np.floating[Any]]
Array: TypeAlias = NDArray[Any]
Shift: TypeAlias = tuple[int, int]
"""Pixels to the right and down."""
Box = tuple[float, float, float, float]
"""x, y, width and height, in fractions of the frame."""
Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[int, int]
"""Width and height."""

WHOLE: Box = (0.0, 0.0, 1.0, 1.0)
MAX_SIDE = 8192
MAX_PIXELS = 8192 * 4320


def size_of(image: Array) -> Size:
    return image.shape[1], image.shape[0]


def region_of(box: Box, size: Size) -> tuple[slice, slice]:
    """The rows and columns that a box covers in a picture of `size`: at least one of each."""

    def span(start: float, length: float, side: int) -> slice:
        first = min(round(start * side), side - 1)
        return slice(first, min(max(round((start + length) * side), first + 1), side))

    return span(box[1], box[3], size[1]), span(box[0], box[2], size[0])


def cropped(image: Pixels, crop: Box) -> Pixels:
    """A view of the part of `image` inside `crop`."""
    return image if crop == WHOLE else cast(Pixels, image[region_of(crop, size_of(image))])


def check_size(size: Size) -> None:
    if max(size) > MAX_SIDE or size[0] * size[1] > MAX_PIXELS:
        raise FrameError(f"A frame of {size[0]}x{size[1]} is above the limit of 8K (8192x4320). Scale it down first.")


def checked_frame(frame: Array) -> Picture | Plane:
    """Return `frame` as BGR or two-dimensional grey, or say what is wrong with it."""
    if not isinstance(frame, np.ndarray):
        hint = "Check that reading it succeeded." if frame is None else "Convert it with numpy.asarray."
        raise FrameError(f"A frame must be a NumPy array, not {type(frame).__name__}. {hint}")
    if frame.size == 0:
        raise FrameError(f"The frame is empty (shape {frame.shape}). Check that reading it succeeded.")
    if frame.dtype != np.uint8:
        raise FrameError(
            f"A frame must be uint8 or uint16, not {frame.dtype}. Scale it to 0-255 and use .astype('uint8')."
        )
    if frame.ndim != 2 and (frame.ndim != 3 or frame.shape[2] not in (1, 3, 4)):
        raise FrameError(f"A frame's shape must be (height, width, 3) in BGR or (height, width), not {frame.shape}.")
    check_size(size_of(frame))
    if frame.ndim == 2 or frame.shape[2] == 3:
        return frame
    return frame[..., 0] if frame.shape[2] == 1 else cv2.cvtColor(frame, cv2.COLOR_BGRA2BGR)


def resized(image: Pixels, size: Size) -> Pixels:
    """Resize. Beyond 3x, each pixel averages four evenly spaced samples. The result may be `image` itself.

    A true area average of a 1080p frame would cost ten times the network.
    """
    if size_of(image) == size:
        return image
    doubled = (2 * size[0], 2 * size[1])
    across, down = image.shape[1] / doubled[0], image.shape[0] / doubled[1]
    if max(across, down) > 3 or (max(across, down) > 1.5 and image.ndim == 2):
        image = cv2.resize(image, doubled)  # each sample is itself the mean of four pixels
    elif max(across, down) > 1.5:  # the samples lie close, and single pixels of colour are much cheaper
        centres = np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2]])
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        image = cv2.warpAffine(image, centres, doubled, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(image, size)


def shrink(frame: Array, size: Size) -> Picture:
    """Bring a BGR or grey frame to the working size, as BGR. The result may be `frame` itself."""
    frame = resized(frame, size)
    return cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR) if frame.ndim == 2 else frame


def halved(image: Pixels) -> Pixels:
    return cv2.resize(image, (max(1, image.shape[1] // 2), max(1, image.shape[0] // 2)))


def cell_means(image: Pixels) -> Pixels:
    """The mean of each 4x4 cell."""
    return halved(halved(image))


def cells_to_pixels(cells: Plane) -> Plane:
    """Each uint8 cell as 4x4 pixels. One multiplication fills a row of four; resizing is several times slower."""
    return (cells.astype(np.uint32) * 0x01010101).repeat(4, axis=0).view(np.uint8)


def largest_difference(first: Picture, second: Picture) -> Plane:
    """For each pixel of two BGR pictures, the largest difference of any channel."""
    blue, green, red = cv2.split(cv2.absdiff(first, second))
    return cv2.max(cv2.max(blue, green), red)


def median_of(plane: Plane) -> int:
    """The upper median. `np.median` takes ten times as long on so few values."""
    values = np.sort(plane, axis=None)
    return int(values[values.size // 2])


def fine_detail(grey: Plane, limit: float) -> Floats:
    """At half size, and clipped so that faint texture everywhere outvotes one bold object. Blur changes it little."""
    small = halved(grey).astype(np.float32)
    return np.clip(small - cv2.blur(small, (5, 5)), -limit, limit)


def above(image: Plane, level: float) -> Mask:
    """255 where a uint8 picture exceeds `level`, else 0."""
    return cv2.threshold(image, level, 255, cv2.THRESH_BINARY)[1]


def grown(mask: Mask, reach: int = 1) -> Mask:
    return cv2.dilate(mask, np.ones((2 * reach + 1, 2 * reach + 1), np.uint8))


def shifted(image: Pixels, shift: Shift, filler: Pixels) -> Pixels:
    """`image` moved by `shift`, with `filler` where it no longer reaches."""
    if shift == (0, 0):
        return image
    source, target = overlap(size_of(image), shift)
    result = filler.copy()
    result[target] = image[source]
    return result


def overlap(size: tuple[int, int], shift: Shift) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    def span(side: int, step: int) -> slice:
        return slice(max(step, 0), max(side + min(step, 0), 0))

    (width, height), (x, y) = size, shift
    return (span(height, -y), span(width, -x)), (span(height, y), span(width, x))
