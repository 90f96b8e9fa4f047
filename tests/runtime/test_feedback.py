from itertools import groupby

import numpy as np
import pytest

from edgebgs import Subtractor
from edgebgs.runtime.inference.frame_buffer import FrameBuffer
from edgebgs.runtime.inference.recipe import Input, Recipe
from tests.support import f_measure, noisy, texture, with_box


@pytest.mark.parametrize("fps", [5, 30])
def test_a_still_object_outlasts_a_minute_and_leaves_no_ghost(engine, fps):
    subtractor, scene = Subtractor(engine, fps=fps), texture()
    subtractor.apply(scene)
    frame, truth = with_box(scene, 0.4)
    takes = [noisy(frame, 2, seed) for seed in range(7)]
    assert min(f_measure([(subtractor.apply(takes[index % 7]), truth)]) for index in range(61 * fps)) > 0.9
    assert not [subtractor.apply(scene) for _ in range(fps)][-1].any()


class LooksAlone:
    """A network that calls anything red foreground, whatever the background holds."""

    name = precision = "test"
    recipe = Recipe(320, 240, (Input("frame", "bgr"),))

    def bind(self, array):
        return lambda: np.where((array[:, 2:] > 200) & (array[:, :1] < 50), 5, -5).astype(np.float32)

    def kernel_types(self, array):
        return []


@pytest.mark.parametrize("fps", [5, 30])
@pytest.mark.parametrize("by_looks", [False, True])
def test_absorbed_once_and_cleanly_until_it_moves(engine, fps, by_looks):
    subtractor, scene = Subtractor(LooksAlone() if by_looks else engine, fps=fps, hold_s=6), texture()
    subtractor.apply(scene)
    shares = []
    for index in range((110 if fps == 5 else 20) * fps):
        frame, truth = with_box(scene, 0.2 + 0.2 * min(index / fps, 1))
        shares.append(round(np.count_nonzero(subtractor.apply(frame)) / np.count_nonzero(truth), 1))
    phases = [(share > 0, len(list(run))) for share, run in groupby(shares, lambda share: share > 0)]
    assert [shown for shown, _ in phases] == [True, False]
    assert 6.5 <= phases[0][1] / fps <= 8
    assert min(shares[fps : phases[0][1]]) >= 0.9

    for step in range(1, fps + 1):
        frame, truth = with_box(scene, 0.4 + 0.2 * step / fps)
        mask = subtractor.apply(frame)
    assert f_measure([(mask, truth)]) > 0.9


@pytest.mark.parametrize("colour", [(30, 40, 210), (20, 200, 220), (20, 20, 20)])
def test_the_ghost_of_a_first_frame_heals(engine, colour):
    subtractor, scene = Subtractor(engine, fps=10), texture()
    for index in range(120):
        mask = subtractor.apply(with_box(scene, 0.4 + 0.04 * max(0, index - 10), colour=colour)[0])
    assert not mask.any()
    assert np.abs(subtractor.getBackgroundImage().astype(int) - scene).max() < 10


class Unsure(LooksAlone):
    """A network that sees only the difference, so that a ghost and an object look alike to it."""

    recipe = Recipe(320, 240, (Input("background", "difference"),))

    def bind(self, array):
        return lambda: np.where(array > 80, 3, -5).astype(np.float32)


def test_a_still_object_is_no_ghost_to_a_network_that_cannot_tell():
    subtractor, (frame, truth) = Subtractor(Unsure(), fps=10), with_box(texture(), 0.4)
    subtractor.apply(texture())
    assert min(f_measure([(subtractor.apply(frame), truth)]) for _ in range(100)) > 0.95


@pytest.mark.parametrize("fps", [5, 30, 1000])
def test_the_buffer_counts_seconds_or_frames(fps):
    buffer = FrameBuffer([Input("past", "grey", lag_s=1.0), Input("past", "grey", lag_frames=3)])
    pasts = [buffer.push(index, index / fps) for index in range(2 * fps + 1)]
    assert pasts[2] == [0, 0]
    assert pasts[-1] == [pytest.approx(fps, abs=fps / 100), 2 * fps - 3]


def test_shake_is_followed_past_a_large_bold_object(engine):
    subtractor, random, corners = Subtractor(engine), np.random.default_rng(0), []
    scene, bold = noisy(texture((360, 280), low=110, high=140), 5, 0), noisy(texture((360, 280), seed=3), 60, 1)
    for index in range(30):
        x, y = random.integers(5, 35, 2)
        box = with_box(scene, 0.05 + index / 60, 0.1, 0.3, 0.8)[1]
        frame = np.where(box[..., None], np.roll(bold, 6 * index, axis=1), scene)
        subtractor.apply(frame[y : y + 240, x : x + 320])
        corners.append(np.add(subtractor.pipeline.background.offset, (x, y)))
    assert np.ptp(corners, axis=0).max() <= 2


def test_a_shaking_camera_is_followed(engine):
    subtractor, scene, random, pairs = Subtractor(engine), texture((360, 280)), np.random.default_rng(0), []
    scene = noisy(scene, 12, 0)
    for index in range(60):
        x, y = random.integers(5, 35, 2)
        frame, truth = with_box(scene, index / 70 - 0.15)
        pairs.append((subtractor.apply(frame[y : y + 240, x : x + 320]), truth[y : y + 240, x : x + 320]))
    assert f_measure(pairs[25:]) > 0.95
