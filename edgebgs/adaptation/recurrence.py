"""Labels without a painter: what looks the same in the same place, at many separate times, is background.

What travels never is.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from edgebgs.adaptation.clips import Moment, at_size_of
from edgebgs.runtime.pixels import Mask, cell_means, grown

_SPELLS = 8
_LEAST_SPELLS = 3
"""The footage is cut into spells. A colour recurs if this many other spells show it in the same cell."""
_LEAST_SHARE = 0.04
"""Of all the frames, too: on a busy road, some car of any colour passes in every spell."""
_ALIKE = 14
"""Grey levels, in each channel of a cell's mean colour."""
_MOSTLY_NEW = 0.5


def find_novelty(moments: Sequence[Moment]) -> list[Mask]:
    """For each moment, the places where there may be a visitor."""
    cells = np.stack([cell_means(moment.views[0]) for moment in moments])
    spells = np.arange(len(moments)) * _SPELLS // len(moments)
    starts = np.flatnonzero(np.diff(spells, prepend=-1))
    everything, found = cells.reshape(-1, *cells.shape[2:]), []
    for moment, own, spell in zip(moments, cells, spells, strict=True):
        differences = cv2.absdiff(everything, cv2.repeat(own, len(cells), 1))
        alike = cv2.inRange(differences, (0, 0, 0), (_ALIKE,) * 3).reshape(cells.shape[:3]) > 0
        alike[spells == spell] = False
        recurs = np.logical_or.reduceat(alike, starts).sum(0) >= _LEAST_SPELLS
        recurs &= alike.mean(0) >= _LEAST_SHARE
        found.append(_around_visitors(moment, at_size_of((~recurs).view(np.uint8) * np.uint8(255), moment.mask)))
    return found


def _around_visitors(moment: Moment, new: Mask) -> Mask:
    count, labels = cv2.connectedComponents(moment.mask)
    share = np.bincount(labels[new > 0], minlength=count) / np.maximum(np.bincount(labels.ravel(), minlength=count), 1)
    share[0] = 0
    visitors = (share > _MOSTLY_NEW)[labels].view(np.uint8) * np.uint8(255)
    for component, journey in moment.things:
        if journey.travelled:
            visitors[component.region.pixels] |= component.shape
    # A visitor who touches a tarp is one piece with it, and shows as a solid patch of new cells.
    patches = cv2.morphologyEx(new, cv2.MORPH_OPEN, np.ones((9, 9), np.uint8))
    return grown(visitors, 4) | grown(patches, 8)
