"""The one piece of code that turns a recipe into a network's input, and its output into a picture."""

from collections.abc import Sequence
from itertools import accumulate
from typing import cast

import cv2
import numpy as np

from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.pixels import Array, Picture, Pixels, Plane, Size


def graph_shape(recipe: Recipe, size: Size) -> tuple[int, int, int, int]:
    """The shape of the uint8 array that an exported graph takes."""
    width, height = size
    if recipe.patch == 1:
        return 1, recipe.channels, height, width
    return 1, height * recipe.channels, width // recipe.patch, recipe.patch


class InputTensor:
    """A reused uint8 buffer, seen as `planes` (channel, row, column) and as the graph's `array`.

    With patches, memory holds each row of every channel in turn. Read as a channels-last picture
    `patch` deep, one tall convolution then covers a whole patch, and nothing is ever interleaved.
    """

    def __init__(self, recipe: Recipe, size: Size) -> None:
        self.array = np.zeros(graph_shape(recipe, size), np.uint8)
        self.planes = planes_of(recipe, self.array)
        ends = list(accumulate(item.channels for item in recipe.inputs))
        self._slots = [
            (item, self.planes[end - item.channels : end]) for item, end in zip(recipe.inputs, ends, strict=True)
        ]
        # Planes that are aligned alike, as the tensor's are, make OpenCV write past the cache, which is slow.
        self._colours = np.zeros((3, size[0] * size[1] + 8), np.uint8)[:, :-8].reshape(3, size[1], size[0])
        self._each_colour = list(self._colours)
        self._change = np.zeros((size[1], size[0], 3), np.uint8)
        self._background: Picture | None = None

    def fill(self, frame: Picture, grey: Plane, background: Picture, history: Sequence[Array]) -> None:
        """Write the input. `history` holds a picture for each of the recipe's `history_inputs`.

        A background is copied only when it is another array than last time.
        """
        fresh, self._background = background is not self._background, background
        earlier, (blue, green, red) = iter(history), self._each_colour
        for item, planes in self._slots:
            picture = frame if item.source == "frame" else background if item.source == "background" else next(earlier)
            if item.form == "difference":
                if item.source == "past":
                    cv2.absdiff(grey, picture, blue)
                else:
                    cv2.split(cv2.absdiff(frame, picture, self._change), self._each_colour)
                    cv2.max(cv2.max(blue, green, blue), red, blue)
                # Times four, saturating: faint changes matter most. Two additions cost a fifth of a table look-up.
                cv2.add(cv2.add(blue, blue, blue), blue, planes[0])
            elif item.source == "frame" and item.form == "grey":
                planes[:] = grey
            elif fresh or item.source != "background":
                planes[:] = self._in_form(picture, item.form)

    def _in_form(self, picture: Array, form: str) -> Array:
        if picture.ndim == 2:
            return picture
        if form == "grey":
            return cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        cv2.split(picture, self._each_colour)
        return self._colours[:: -1 if form == "rgb" else 1]


def planes_of(recipe: Recipe, array: Array) -> Array:
    """View a graph's input as (channel, row, column)."""
    if recipe.patch == 1:
        return array.reshape(array.shape[1:])
    return array.reshape(-1, recipe.channels, array.shape[2] * recipe.patch).transpose(1, 0, 2)


def as_picture(recipe: Recipe, output: Pixels) -> Pixels:
    """Lay out values that are ordered like a graph's output as (row, column)."""
    if recipe.patch == 1:
        return cast(Pixels, output.reshape(output.shape[-2:]))
    _, rows, columns, _ = output.shape
    # Moving each patch row as one wide integer is several times faster than moving its pixels.
    run = recipe.patch * output.itemsize
    runs = output[0].view(f"u{run}" if run in (2, 4, 8) else f"V{run}")
    picture = np.ascontiguousarray(runs.transpose(0, 2, 1)).view(output.dtype)
    return cast(Pixels, picture.reshape(rows * recipe.patch, columns * recipe.patch))
