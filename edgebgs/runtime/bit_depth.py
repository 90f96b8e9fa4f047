"""Pictures of 9 to 16 bits, brought to 8 with one scale for the whole sequence."""

import cv2
import numpy as np

from edgebgs.runtime.pixels import Array

_SAMPLES = 20_000
_STRAY_PERCENT = 0.1
"""Dead and hot pixels."""
_NARROWEST = 255
"""A count never becomes more than a grey level, so that a blank picture's noise is not amplified."""
_HEADROOM = 0.15
_LOST_SHARE = 0.5


class BitDepth:
    """Converts one sequence of uint16 pictures, of any shape.

    Sensors use 10 or 12 of the 16 bits, and thermal ones a narrow band, so the range is taken from the first picture.
    It is chosen again only if most of a picture falls outside it, which then looks like a change of light.
    """

    def __init__(self) -> None:
        self._range: tuple[float, float] | None = None

    def to_8_bits(self, image: Array) -> Array:
        """A uint16 picture as uint8. Anything else is returned as it is."""
        if not isinstance(image, np.ndarray) or image.dtype != np.uint16 or image.ndim not in (2, 3) or not image.size:
            return image
        step = max(1, round((image.shape[0] * image.shape[1] / _SAMPLES) ** 0.5))
        sample = image[::step, ::step, :3] if image.ndim == 3 else image[::step, ::step]
        if self._range is None or np.mean((sample < self._range[0]) | (sample > self._range[1])) > _LOST_SHARE:
            self._range = _range_of(sample)
        low, high = self._range
        gain = 255 / (high - low)
        return cv2.addWeighted(image, gain, image, 0, -low * gain, dtype=cv2.CV_8U)


def _range_of(sample: Array) -> tuple[float, float]:
    darkest, brightest = np.percentile(sample, (_STRAY_PERCENT, 100 - _STRAY_PERCENT)).tolist()
    full = max(2 ** int(brightest).bit_length() - 1, _NARROWEST)
    if brightest - darkest > full / 3:  # an ordinary picture, in as many bits as it needs
        return 0, full
    span = max((brightest - darkest) * (1 + 2 * _HEADROOM), _NARROWEST)
    low = max((darkest + brightest - span) / 2, 0)
    return low, low + span
