"""The shipped models on things of a few pixels."""

import os
from itertools import islice

import cv2
import numpy as np
import pytest

from edgebgs import Subtractor
from tests.support import f_measure, noisy

MODELS = pytest.mark.parametrize("model", ["nano", "nano-open", "base"])


def share_found(subtractor, size, levels, axes, places, fps=25, lead_in=10):
    """The share of masks that touch an ellipse as it visits `places`, and the most pixels found away from it."""
    sky = np.full((size[1], size[0], 3), levels[0], np.uint8)
    skies = [noisy(sky, 1.5, seed) for seed in range(3)]
    found, stray = [], 0
    for index, place in enumerate([None] * lead_in + list(places)):
        picture = skies[index % 3].copy()
        if place is not None:
            centre, radii = (np.rint(np.multiply(values, 16)).astype(int).tolist() for values in (place, axes))
            cv2.ellipse(
                picture, centre, [radius // 2 for radius in radii], 0, 0, 360, (levels[1],) * 3, -1, cv2.LINE_AA, 4
            )
        mask = subtractor.apply(picture, timestamp=index / fps)
        if place is not None:
            x, y, reach = round(place[0]), round(place[1]), max(axes) // 2 + 1
            found.append(mask[y - reach : y + reach, x - reach : x + reach].any())
            mask[max(0, y - 5 * reach) : y + 5 * reach, max(0, x - 5 * reach) : x + 5 * reach] = 0
            stray = max(stray, cv2.countNonZero(mask))
    return np.mean(found), stray


def flight(size, speed, count=80):
    return [(0.1 * size[0] + speed * index, 0.3 * size[1] + 0.3 * speed * index) for index in range(count)]


@MODELS
@pytest.mark.parametrize("levels", [(25, 255), (200, 30)], ids=["lighter", "darker"])
@pytest.mark.parametrize(("diameter", "speed"), [(9, 3), (9, 12), (17, 8)])
def test_a_disc_crossing_the_sky_is_found(request, model, levels, diameter, speed):
    if model == "base" and levels[1] > levels[0]:
        request.applymarker(pytest.mark.xfail(reason="base takes a white dot in the dark for an insect", strict=True))
    size = (1280, 720)
    found, stray = share_found(Subtractor(model, threads=1), size, levels, (diameter,) * 2, flight(size, speed))
    assert found > 0.9
    assert stray == 0


@pytest.mark.parametrize("view", [{"size": (960, 540)}, {"crop": (0.05, 0.25, 0.3, 0.3)}], ids=["size", "crop"])
@pytest.mark.parametrize("diameter", [6, 10])
def test_specks_at_1080p_are_found_with_more_pixels(view, diameter):
    size = (1920, 1080)
    found, _ = share_found(Subtractor(threads=1, **view), size, (190, 40), (diameter,) * 2, flight(size, 6, 50))
    assert found > 0.9


@MODELS
@pytest.mark.parametrize("lead_in", [10, 0], ids=["it comes", "it is there from the start"])
def test_a_creeping_thing_stays_in_the_mask(request, model, lead_in):
    if model == "nano-open" and not lead_in:
        request.applymarker(pytest.mark.xfail(reason="it comes and goes until it has left its place", strict=True))
    subtractor, places = Subtractor(model, threads=1), [(60 + 0.1 * index, 120) for index in range(400)]
    found, _ = share_found(subtractor, (320, 240), (200, 50), (12, 8), places, fps=5, lead_in=lead_in)
    assert found > 0.9


@pytest.mark.skipif(not os.environ.get("EDGEBGS_VTEST"), reason="EDGEBGS_VTEST is not set")
def test_a_small_part_of_a_4k_view_is_seen_with_crop():
    video, wall = cv2.VideoCapture(os.environ["EDGEBGS_VTEST"]), np.full((2160, 3840, 3), 110, np.uint8)
    alone, inset = Subtractor(threads=1, fps=10), Subtractor(threads=1, fps=10, crop=(0.48, 0.48, 0.14, 0.18))
    pairs, window = [], np.s_[1080 : 1080 + 288, 1920 : 1920 + 384]
    for _, frame in islice(iter(lambda: video.read(), None), 60):
        wall[window] = cv2.resize(frame, (384, 288), interpolation=cv2.INTER_AREA)
        pairs.append((inset.apply(wall)[window].copy(), alone.apply(wall[window].copy())))
    assert f_measure(pairs[10:]) > 0.8
