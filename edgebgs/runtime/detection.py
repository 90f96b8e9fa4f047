"""One frame's result, at the working size."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

import cv2
import numpy as np

from edgebgs.runtime.pixels import (
    WHOLE,
    Array,
    Box,
    Floats,
    Mask,
    Picture,
    Pixels,
    Plane,
    Scores,
    Size,
    above,
    cell_means,
    cells_to_pixels,
    grown,
    largest_difference,
    median_of,
    region_of,
    resized,
    size_of,
)

MIDDLE = 127
"""Scores above this are foreground."""
SURE_SCORES = 100
"""How far above `MIDDLE` a score lies when the network is as sure as it is of a plain object."""
MOST_REGIONS = 64
_MOST_BOXES = 24
NOISE_LEVELS = 7
"""Grey levels. A camera's noise and compression seldom change a pixel by more."""


class Region(NamedTuple):
    """One connected piece of foreground. Parts that lie within about two cells of each other are one piece."""

    cells: tuple[slice, slice]
    """Its bounding box, as an index into cells."""
    pixels: tuple[slice, slice]
    """The same box, as an index into pixels."""
    inside: Mask
    """The cells of that box which are its own."""

    def shape_in(self, mask: Mask) -> Mask:
        """Its own part of `mask`, within its box."""
        return mask[self.pixels] & cells_to_pixels(self.inside)


def regions_of(cells: Mask) -> list[Region]:
    """The largest few, so that a frame full of specks takes no longer than a crowd."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(cells, ltype=cv2.CV_16U)
    boxes = sorted(zip(stats[1:].tolist(), range(1, count), strict=True), key=lambda pair: -pair[0][4])
    regions = []
    for (x, y, width, height, _), label in boxes[:MOST_REGIONS]:
        span = slice(y, y + height), slice(x, x + width)
        pixels = slice(4 * y, 4 * (y + height)), slice(4 * x, 4 * (x + width))
        regions.append(Region(span, pixels, cv2.inRange(labels[span], label, label)))
    return regions


@dataclass
class Detection:
    frame: Picture
    background: Picture
    scores: Scores
    scene_changed: bool = False
    sure_logit: float = 1.0
    """The logit that `SURE_SCORES` stands for."""
    crop: Box = WHOLE
    """The part of the frame that the pictures show."""
    threshold: float = 0.5
    """The probability at which scores pass `MIDDLE`."""
    rested: bool = False
    """The network did not look, since nothing but noise had changed."""
    corrected: bool = False
    """The background had to be moved or relit for this frame."""

    def __post_init__(self) -> None:
        self.size = size_of(self.scores)
        self.mask = above(self.scores, MIDDLE)
        self.empty = not cv2.countNonZero(self.mask)

    @cached_property
    def masked_cells(self) -> Mask:
        """For each 4x4 cell, 255 if it holds foreground."""
        return above(cell_means(self.mask), 0)

    @cached_property
    def nearby_cells(self) -> Mask:
        """For each 4x4 cell, 255 if it or a neighbour holds foreground."""
        return grown(self.masked_cells)

    @cached_property
    def regions(self) -> list[Region]:
        return [] if self.empty else regions_of(self.nearby_cells)

    @cached_property
    def frame_cells(self) -> Picture:
        return cell_means(self.frame)

    @cached_property
    def cell_difference(self) -> Plane:
        """How far each cell is from the background, in grey levels."""
        return largest_difference(self.frame_cells, cell_means(self.background))

    def certainty(self, region: Region, shape: Mask) -> float:
        """The network's mean score over a shape: 0 at the threshold, and 1 as for a plain object."""
        return min((cv2.mean(self.scores[region.pixels], shape)[0] - MIDDLE) / SURE_SCORES, 1.0)

    def differs(self, region: Region, shape: Mask) -> bool:
        """Whether a shape is further from the background than the view at large is."""
        return cv2.mean(cells_to_pixels(self.cell_difference[region.cells]), shape)[0] > self._usual_difference + 1

    @cached_property
    def _usual_difference(self) -> int:
        return min(median_of(self.cell_difference[::4, ::4]), NOISE_LEVELS)

    def outline_sharpness(self, region: Region, shape: Mask) -> float:
        """The edges along a shape's outline in the frame, over those in the background.

        It is well above 1 for what has come, well below for what has left, and near 1 for what only sways.
        """
        outline = _edges(shape)
        now, before = (sum(cv2.mean(_edges(view[region.pixels]), outline)) for view in (self.frame, self.background))
        return (now + 1) / (before + 1)

    def probability_of(self, scores: Floats) -> Floats:
        odds = np.exp((scores - (MIDDLE + 0.5)) * min(self.sure_logit / SURE_SCORES, 0.5)) * (
            self.threshold / (1 - self.threshold)
        )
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
        if width * height < 2 * self.mask.size or len(boxes := self._cell_boxes()) > _MOST_BOXES:
            return above(cv2.resize(self.scores, size), MIDDLE)
        mask = np.zeros((height, width), np.uint8)
        across, down = 4 * width / self.mask.shape[1], 4 * height / self.mask.shape[0]
        for left, top, right, bottom in boxes:
            region = mask[round(top * down) : round(bottom * down), round(left * across) : round(right * across)]
            if region.size:
                cv2.resize(self.scores[4 * top : 4 * bottom, 4 * left : 4 * right], size_of(region), region)
                cv2.threshold(region, MIDDLE, 255, cv2.THRESH_BINARY, region)
        return mask

    def _cell_boxes(self) -> list[tuple[int, int, int, int]]:
        """Left, top, right and bottom around all foreground. Outlines are quicker to find than regions."""
        outlines, _ = cv2.findContours(self.nearby_cells, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        return [(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outlines)]


def _edges(picture: Pixels) -> Pixels:
    return cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, None)
