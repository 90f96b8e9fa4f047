"""One frame's result, at the working size."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import cv2
import numpy as np

from edgebgs.runtime.pixels import (
    WHOLE,
    Array,
    Box,
    Floats,
    Image,
    Mask,
    Picture,
    Pixels,
    Size,
    above,
    cell_means,
    grown,
    largest_difference,
    region_of,
    resized,
    size_of,
)

MIDDLE = 127
"""Scores above this are foreground."""
SCORES_PER_LOGIT = 16
_MOST_BOXES = 24

Region = tuple[slice, slice]


@dataclass
class Detection:
    frame: Image
    background: Image
    scores: Image
    scene_changed: bool = False
    swapped_scores: Image | None = None
    """With the frame and the background in each other's place, if the background asked for them."""
    crop: Box = WHOLE
    """The part of the frame that the pictures show."""
    threshold: float = 0.5
    """The probability at which scores pass `MIDDLE`."""

    def __post_init__(self) -> None:
        self.size = size_of(self.scores)
        self.mask = above(self.scores, MIDDLE)
        self.empty = not cv2.countNonZero(self.mask)

    @cached_property
    def nearby_cells(self) -> Image:
        """For each 4x4 cell, 255 if it or a neighbour holds foreground."""
        return grown(above(cell_means(self.mask), 0))

    @cached_property
    def cell_boxes(self) -> list[tuple[int, int, int, int]]:
        """Left, top, right and bottom, in cells, around each group of foreground."""
        outlines, _ = cv2.findContours(self.nearby_cells, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        return [(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outlines)]

    @cached_property
    def regions(self) -> list[tuple[Region, Region]]:
        """Each of `cell_boxes` as an index into cells, and as one into pixels."""
        return [
            (np.s_[top:bottom, left:right], np.s_[4 * top : 4 * bottom, 4 * left : 4 * right])
            for left, top, right, bottom in self.cell_boxes
        ]

    @cached_property
    def cell_colours(self) -> tuple[Image, Image]:
        """The frame's and the background's."""
        return cell_means(self.frame), cell_means(self.background)

    @cached_property
    def changed_cells(self) -> Image:
        """For each 4x4 cell, 255 if it clearly differs from the background."""
        difference = largest_difference(*self.cell_colours)
        sample = np.sort(difference[::4, ::4], axis=None)
        return above(difference, 4 + 2 * min(int(sample[sample.size // 4]), 4))

    def probability_of(self, scores: Floats) -> Floats:
        odds = np.exp((scores - (MIDDLE + 0.5)) / SCORES_PER_LOGIT) * (self.threshold / (1 - self.threshold))
        return odds / (1 + odds)

    def mask_at(self, size: Size) -> Mask:
        """A new mask of the whole frame at `size`."""
        return self._in_frame(size, self._enlarged_mask)

    def probability_at(self, size: Size) -> Floats:
        table = self.probability_of(np.arange(256, dtype=np.float32))
        return self._in_frame(size, lambda part: cv2.LUT(cv2.resize(self.scores, part), table))

    def background_at(self, size: Size) -> Picture:
        return self._in_frame(size, lambda part: resized(self.background, part).copy())

    def _in_frame(self, size: Size, draw: Callable[[Size], Pixels]) -> Pixels:
        """Draw the crop where it belongs, with zeros around it."""
        if self.crop == WHOLE:
            return draw(size)
        rows, columns = region_of(self.crop, size)
        part = draw((columns.stop - columns.start, rows.stop - rows.start))
        whole: Array = np.zeros_like(part, shape=(size[1], size[0], *part.shape[2:]))
        whole[rows, columns] = part
        return cast(Pixels, whole)

    def _enlarged_mask(self, size: Size) -> Mask:
        """The scores are enlarged, not the mask, so outlines stay smooth."""
        width, height = size
        if size == self.size:
            return self.mask.copy()
        if self.empty:
            return np.zeros((height, width), np.uint8)
        if width * height < 2 * self.mask.size or len(self.cell_boxes) > _MOST_BOXES:
            return above(cv2.resize(self.scores, size), MIDDLE)
        mask = np.zeros((height, width), np.uint8)
        across, down = 4 * width / self.mask.shape[1], 4 * height / self.mask.shape[0]
        for left, top, right, bottom in self.cell_boxes:
            region = mask[round(top * down) : round(bottom * down), round(left * across) : round(right * across)]
            if region.size:
                cv2.resize(self.scores[4 * top : 4 * bottom, 4 * left : 4 * right], size_of(region), region)
                cv2.threshold(region, MIDDLE, 255, cv2.THRESH_BINARY, region)
        return mask
