"""Background that moves, and making it move further than it did: the next gust may be stronger than any yet seen."""

from random import Random

import cv2
import numpy as np

from edgebgs.runtime.pixels import Mask, above, grown, largest_difference, size_of
from edgebgs.training.fields import bent, smooth_field
from edgebgs.training.stage import BACKGROUND, EARLIER, NOW, RECENT, Stage, log_uniform

_CHANGE_LEVELS = 20
_BOLD_LEVELS = 70
"""Fainter scenery is never stirred, since it would then look like a faint visitor."""
_BLOCK = 8
_REACH = 35
"""In pixels, as a standard deviation."""
_HORIZON_S, _MOST_BILLOWING = 20.0, 0.6


def billowing_share(watched_s: float) -> float:
    """Of the samples: the chance that the next 20 s bring a stronger gust than all that were watched.

    Billowing costs some of the outline of whoever stands before the cloth, so long footage gets little of it.
    """
    return min(_HORIZON_S / (_HORIZON_S + watched_s), _MOST_BILLOWING)


def restless_in(stage: Stage) -> Mask:
    """What is labelled as background, and yet differs from the background picture."""
    changed = above(largest_difference(stage.views[NOW], stage.views[BACKGROUND]), _CHANGE_LEVELS)
    return changed & stage.weight & ~grown(stage.target, 4)


def billow(random: Random, stage: Stage) -> None:
    """Bend the frames, but not the background, in and around restless patches.

    Only solid patches count. A thin thing that is thrown about looks like a limb, and would teach it to miss people.
    """
    blocks = cv2.resize(restless_in(stage), None, fx=1 / _BLOCK, fy=1 / _BLOCK, interpolation=cv2.INTER_AREA)
    if not (solid := above(blocks, 127)).any():
        return
    size, span = size_of(stage.target), _REACH // _BLOCK
    near = cv2.resize(cv2.blur(grown(solid, span), (span + 1, span + 1)), size).astype(np.float32) / 255
    flow = smooth_field(random, size, random.choice((2, 3, 4, 6)), 2) * cv2.merge([near, near])
    flow *= random.uniform(0.2, 1) * _REACH
    target, weight = cv2.split(bent(cv2.merge([stage.target, stage.weight]), flow))
    stage.target, stage.weight = target, above(weight, 254)
    for moment, share in ((NOW, 1), (RECENT, random.uniform(0.5, 1)), (EARLIER, random.uniform(-0.3, 1))):
        stage.views[moment] = bent(stage.views[moment], flow * np.float32(share))


def stir(random: Random, stage: Stage) -> None:
    """Show a few bold parts of the scenery as having just leant over. A few masks seldom catch a tuft in the wind."""
    (width, height), pace = size_of(stage.target), random.choice((0, 0.3, 1))
    edges = cv2.morphologyEx(cv2.cvtColor(stage.views[NOW], cv2.COLOR_BGR2GRAY), cv2.MORPH_GRADIENT, np.ones((5, 5)))
    boldness = (
        np.square(edges & above(edges, _BOLD_LEVELS) & ~grown(stage.target, 12), dtype=np.float64).ravel().cumsum()
    )
    flow = np.zeros((height, width, 2), np.float32)
    for _ in range(random.randint(1, 4) if boldness[-1] else 0):
        y, x = divmod(int(boldness.searchsorted(random.uniform(0, boldness[-1]))), width)
        lean = log_uniform(random, 1.5, 6)
        cv2.circle(flow, (x, y), random.randint(8, 16), (random.gauss(0, lean), random.gauss(0, lean / 2)), cv2.FILLED)
    flow = cv2.blur(flow, (9, 9))
    for moment, share in ((RECENT, 0.3 * pace), (EARLIER, pace), (BACKGROUND, 1)):
        stage.views[moment] = bent(stage.views[moment], flow * np.float32(share))
