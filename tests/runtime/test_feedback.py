from itertools import groupby

import cv2
import numpy as np
import pytest

from edgebgs import MotionDetector, Subtractor
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.inference.frame_buffer import FrameBuffer
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.sources.demo import DemoScene
from tests.support import f_measure, motion_spans, noisy, texture, with_box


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


class Scaled(LooksAlone):
    """Another network, with its logits multiplied."""

    def __init__(self, engine, gain):
        self._engine, self._gain, self.recipe = engine, gain, engine.recipe

    def bind(self, array):
        infer = self._engine.bind(array)
        return lambda: infer() * np.float32(self._gain)


@pytest.mark.parametrize("gain", [0.25, 8])
def test_the_size_of_a_networks_logits_changes_nothing(engine, gain):
    scene = DemoScene(3)
    detectors = [MotionDetector(Subtractor(model)) for model in (engine, Scaled(engine, gain))]
    for index in range(0, 400, 3):
        usual, scaled = (detector.update(scene.draw(index)[0], index / 25) for detector in detectors)
        assert np.array_equal(usual.detection.scores, scaled.detection.scores)
        assert (usual.objects, usual.events) == (scaled.objects, scaled.events)


def test_a_modest_network_keeps_a_still_object_for_the_hold():
    frames = ((index / 5, with_box(texture(), 0.4)[0] if index >= 10 else texture()) for index in range(150))
    assert motion_spans(frames, Scaled(Unsure(), 0.5), hold_s=20) == [pytest.approx((2, 22), abs=1)]


def test_a_thing_inside_anothers_box_has_its_own_hold():
    subtractor, pole = Subtractor(Unsure(), fps=5, hold_s=6), cv2.line(texture(), (20, 20), (300, 220), (0, 0, 0), 9)
    both, box = with_box(pole, 0.75, 0.1, 0.1, 0.15)
    masks = [subtractor.apply(frame) for frame in [texture(), *[pole] * 20, *[both] * 20]]
    assert f_measure([(masks[-1], box)]) > 0.95


def test_a_ghost_goes_in_a_second_or_two_even_if_the_network_takes_it_for_a_thing():
    subtractor = Subtractor(Unsure(), fps=10)
    masks = [subtractor.apply(frame) for frame in [with_box(texture(), 0.4)[0]] * 30 + [texture()] * 16]
    assert masks[30].any()
    assert not masks[-1].any()


def test_a_patch_of_light_without_an_outline_is_learnt_before_the_hold():
    class Graded(Unsure):
        def bind(self, array):
            return lambda: array / np.float32(40) - 2

    scene, glow = noisy(texture(), 12, 0), np.zeros((240, 320, 3), np.uint8)
    lit = cv2.add(scene, cv2.blur(cv2.circle(glow, (160, 120), 30, (32, 32, 32), -1), (25, 25)))
    subtractor = Subtractor(Graded(), fps=10)
    masks = [subtractor.apply(frame) for frame in [scene] * 30 + [lit] * 60]
    assert masks[30].any()
    assert not masks[-1].any()


def test_what_a_light_switch_leaves_in_the_mask_is_absorbed():
    scene = noisy(texture(), 8, 0)
    lit = with_box(cv2.convertScaleAbs(scene, alpha=1.3), 0.4, colour=(255, 255, 255))[0]
    subtractor = Subtractor(Unsure(), fps=10)
    assert not [subtractor.apply(frame) for frame in [scene] * 30 + [lit] * 4][-1].any()


def test_light_from_elsewhere_is_taken_up_without_whoever_stands_in_it():
    scene, gain = noisy(texture(), 8, 0), np.linspace(0.3, 1.6, 320, dtype=np.float32)[:, None]
    frame, truth = with_box(scene, 0.5)
    subtractor = Subtractor(Unsure(), fps=10)
    masks = [subtractor.apply(one) for one in [scene] * 10 + [frame] * 30 + [cv2.convertScaleAbs(frame * gain)] * 30]
    assert min(f_measure([(mask, truth)]) for mask in masks[40:]) > 0.8


def test_rolling_bands_of_light_are_no_foreground():
    scene, subtractor = noisy(texture(), 8, 0), Subtractor(Unsure(), fps=10)
    for index in range(40):
        gain = 0.85 + 0.15 * np.cos(2 * np.pi * (np.linspace(0, 3, 240) - index / 5))
        assert subtractor.apply((scene * gain[:, None, None]).astype(np.uint8)).mean() < 1


def test_someone_who_walks_in_as_the_light_jumps_is_not_absorbed():
    scene, subtractor = noisy(texture(), 8, 0), Subtractor(Unsure(), fps=10)
    for _ in range(30):
        subtractor.apply(scene)
    for step in range(10):
        frame, truth = with_box(cv2.convertScaleAbs(scene, alpha=1.3), 0.1 + 0.03 * step, colour=(0, 0, 0))
        assert f_measure([(subtractor.apply(frame), truth)]) > 0.95


def test_a_mask_that_flickers_still_expires():
    subtractor, scene = Subtractor(LooksAlone(), fps=2, hold_s=10), texture()
    frames = [scene, *([with_box(scene, 0.4)[0]] * 11 + [scene]) * 4]
    shown = [subtractor.apply(frame).any() for frame in frames]
    assert shown[5]
    assert not all(seen for seen, frame in zip(shown, frames, strict=True) if frame is not scene)


def test_small_shakes_are_followed_once_the_camera_is_shaking():
    scene, subtractor = texture((360, 280), low=115, high=135), Subtractor(Unsure())
    for x in (20, 20, 10, 20, 10, 20, 10, 20, 10, 12, 10, 12):
        subtractor.apply(scene[20:260, x : x + 320])
        assert subtractor.pipeline.background.offset == (20 - x, 0)


def test_tones_that_change_places_are_a_scene_change():
    scene, turn = noisy(np.full((240, 320, 3), 120, np.uint8), 30, 0), np.linspace(0, 2 * np.pi, 320)[:, None]
    before, after = (cv2.convertScaleAbs(scene + 18 * wave(turn)) for wave in (np.cos, np.sin))
    subtractor = Subtractor(Unsure())
    subtractor.apply(before)
    assert subtractor.detect(ArrayFrame(after)).scene_changed
