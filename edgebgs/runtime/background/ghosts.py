"""Telling something that has left from something that has come.

A plain ghost is told by its outline. For the rest, the network is asked with the two pictures swapped.
"""

import cv2
import numpy as np

from edgebgs.runtime.detection import MIDDLE, SCORES_PER_LOGIT, Detection
from edgebgs.runtime.pixels import Image, above, cell_means, grown

_SURE = MIDDLE + 4 * SCORES_PER_LOGIT
_MARGIN = SCORES_PER_LOGIT / 2
"""Above zero, so that a network to which both orders look alike finds no ghosts."""
_SHARPER = 2.0


def find_outlined_ghosts(detection: Detection, still_cells: Image) -> Image | None:
    """The cells of each still thing whose outline is far sharper in the background than in the frame."""
    masked = above(cell_means(detection.mask), MIDDLE)
    ghosts, moving = np.zeros_like(masked), masked & ~still_cells
    for cells, pixels in detection.regions:
        if cv2.countNonZero(moving[cells]) < 0.2 * cv2.countNonZero(masked[cells]):
            outline = _edges(detection.mask[pixels])
            now, before = (
                sum(cv2.mean(_edges(view[pixels]), outline)) for view in (detection.frame, detection.background)
            )
            if before > _SHARPER * now:
                ghosts[cells] = detection.nearby_cells[cells]
    return ghosts if ghosts.any() else None


def _edges(picture: Image) -> Image:
    return cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))


def find_suspects(detection: Detection, still_cells: Image) -> Image | None:
    """The still cells of the mask, if the network is mostly unsure of them. Asking costs a run of it."""
    scores = cell_means(detection.scores)
    suspects = still_cells & above(scores, MIDDLE)
    if cv2.countNonZero(suspects) <= 2 * cv2.countNonZero(suspects & above(scores, _SURE)):
        return None
    suspects &= detection.changed_cells
    return suspects if cv2.countNonZero(suspects) else None


def find_ghosts(detection: Detection, suspects: Image) -> Image | None:
    """The cells of each object in the background that lies on a suspect, less whatever stands in front of it."""
    if detection.swapped_scores is None:
        return None
    scores, swapped = cell_means(detection.scores), cell_means(detection.swapped_scores)
    inside, objects = swapped > MIDDLE, grown(above(swapped, MIDDLE))
    labels: Image
    count, labels = cv2.connectedComponents(objects)
    ghosts = np.bincount(labels[inside], swapped[inside] - _MARGIN - scores[inside], count) > 0
    ghosts &= np.bincount(labels[suspects > 0], minlength=count) > 0
    if not ghosts.any():
        return None
    in_front = np.where(objects, above(scores, _SURE) & ~suspects, above(scores, MIDDLE))
    return 255 * grown(ghosts[labels].view(np.uint8), 2) & ~grown(in_front)
