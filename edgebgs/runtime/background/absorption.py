"""Which foreground the background takes in. Each rule maps the same `Review` to cells, and none keeps state."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from edgebgs.runtime.detection import NOISE_LEVELS, Detection, Region, regions_of
from edgebgs.runtime.pixels import Floats, Mask, Picture, above, largest_difference

SETTLED_S = 0.7
"""Seconds in place before something may be a ghost. Less would question everyone who passes."""
MOVING_SHARE = 0.15
"""Of a region's cells. If more have changed since the last review, it is moving."""
GHOST_SHARPNESS = 0.6
"""A ghost's outline is at most this sharp in the frame, as a ratio to the background."""
DOUBT = 0.7
"""Certainty times outline sharpness. Tarps and curtains mostly stay under this, and people over twice it."""
RELEARN_S = 2.0
"""Seconds after a jump in the light for which the exposure is still settling."""


@dataclass(frozen=True)
class Review:
    detection: Detection
    earlier_cells: Picture
    """The frame's cells at the last review."""
    age_s: Floats
    """How long each cell has been foreground."""
    hold_s: float
    since_scene_change_s: float

    @cached_property
    def settled(self) -> list[tuple[Region, Mask, float]]:
        """The regions that have stayed in place for a moment, with their shapes and their outlines' sharpness."""
        detection = self.detection
        regions = detection.regions if self.age_s.max() > SETTLED_S else []
        shapes = ((one, one.shape_in(detection.mask)) for one in regions if self.age_of(one) > SETTLED_S)
        return [(region, shape, detection.outline_sharpness(region, shape)) for region, shape in shapes]

    def still(self, region: Region) -> bool:
        change = largest_difference(self.detection.frame_cells[region.cells], self.earlier_cells[region.cells])
        return cv2.mean(above(change, NOISE_LEVELS), region.inside)[0] < 255 * MOVING_SHARE

    def age_of(self, region: Region) -> float:
        return cv2.mean(self.age_s[region.cells], region.inside)[0]


Rule = Callable[[Review], Iterator[Region]]


def ghosts(review: Review) -> Iterator[Region]:
    """What has left: it is still, and its outline is in the background, not in the frame."""
    for region, _, sharpness in review.settled:
        if sharpness < GHOST_SHARPNESS and review.still(region):
            yield region


def doubtful(review: Review) -> Iterator[Region]:
    """What lingers with neither the network's trust nor an outline of its own. Protecting it would feed it."""
    for region, shape, sharpness in review.settled:
        if review.detection.certainty(region, shape) * sharpness < DOUBT:
            yield region


def relit(review: Review) -> Iterator[Region]:
    """What a jump in the light has left in the mask: it is still, and it came with the jump."""
    if review.since_scene_change_s < RELEARN_S:
        for region in review.detection.regions:
            if review.age_of(region) < review.since_scene_change_s + SETTLED_S and review.still(region):
                yield region


def expired(review: Review) -> Iterator[Region]:
    """What has had its hold. It goes all at once, and whoever passes in front of it stays."""
    if review.age_s.max() > review.hold_s:
        lasting = (review.age_s > review.hold_s / 2) * np.uint8(255)
        yield from (region for region in regions_of(lasting) if review.age_of(region) > review.hold_s)


def cells_of(review: Review, *rules: Rule) -> Mask | None:
    """The cells that any of the rules picks, if there are any."""
    regions = [region for rule in rules for region in rule(review)]
    if not regions:
        return None
    cells = np.zeros_like(review.detection.nearby_cells)
    for region in regions:
        cells[region.cells] |= region.inside
    return cells
