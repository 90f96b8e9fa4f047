from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from edgebgs import EdgeBGSError, Subtractor, Zone, watch
from edgebgs.runtime.background.view_change import ViewChange
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.demo import DemoScene
from edgebgs.runtime.watcher import Watcher
from tests.runtime.test_feedback import LooksAlone
from tests.support import crossing, noisy, texture, with_box

CROSSING = [("motion_start", pytest.approx(4, abs=0.11)), ("motion_end", pytest.approx(5.9, abs=0.11))]


class Frames(Source):
    def __init__(self, frames):
        super().__init__("frames")
        self._frames = frames

    def read(self, stop):
        return (ArrayFrame(frame, time_s) for time_s, frame in self._frames)


@pytest.fixture
def see(engine):
    def see(frames, zones=(), model=engine):
        return [(event.type, event.time_s) for event in Watcher(Frames(frames), zones=zones).events(Subtractor(model))]

    return see


def test_the_iterator_gives_boxes_and_zones(clip):
    left, right = (
        Zone("left", [[0, 0], [0.5, 0], [0.5, 1], [0, 1]]),
        Zone("right", [[0.7, 0], [1, 0], [1, 1], [0.7, 1]]),
    )
    start, end = watch(clip, zones=[left, right])
    assert (start.zones, end.zones, start.time) == (["left"], ["left", "right"], None)
    assert start.boxes == [pytest.approx((0.05, 0.35, 0.276, 0.35), abs=0.02)]
    assert end.boxes == [pytest.approx((0.79, 0.35, 0.12, 0.35), abs=0.02)]


def test_reading_ahead_changes_no_result_and_loses_no_frame_to_a_failure(engine):
    def results(pictures):
        def frames():
            yield from crossing((640, 360), seconds=5)
            raise EdgeBGSError("gone")

        source, seen = Frames(frames()), []
        source.ahead = True
        sinks = [
            SimpleNamespace(write=lambda frame, result: seen.append((frame.size, frame.time_s, result.mask.sum())))
        ]
        with pytest.raises(EdgeBGSError, match="gone"):
            seen.extend(Watcher(source, pictures=pictures, every_frame=True).events(Subtractor(engine), sinks=sinks))
        return seen

    assert len(ahead := results(False)) == 50 + 2
    assert ahead == results(True)


@pytest.mark.parametrize("size", [(160, 120), (1280, 720)])
def test_zones_are_fractions(see, size):
    events = see(crossing(size), [Zone("right", [[0.5, 0], [1, 0], [1, 1], [0.5, 1]])])
    assert events == [("motion_start", pytest.approx(4.9)), CROSSING[1]]


def test_ignore_zones_add_up(see):
    def frames():
        for time_s, frame in crossing():
            frame = with_box(frame, 0.05 + time_s % 1 / 8, 0.03, 0.06, 0.12)[0]
            yield time_s, with_box(frame, 0.7 + time_s % 1 / 8, 0.85, 0.06, 0.12)[0]

    top, bottom = (Zone("", [[0, a], [1, a], [1, a + 0.2], [0, a + 0.2]], ignore=True) for a in (0, 0.8))
    assert see(frames(), [top, bottom]) == CROSSING
    assert see(frames(), [top]) != CROSSING


@pytest.mark.parametrize(
    "points", [[[0, 0], [1, 1]], [[0, 0], [100, 0], [0, 100]], [[0, 0], [0.5, 0.5], [1, 1]], "abc"]
)
def test_bad_zones(points):
    with pytest.raises(EdgeBGSError, match="door"):
        Zone("door", points)


def test_a_still_scene_has_no_events(see):
    assert see((index / 10, noisy(texture(), 3, index)) for index in range(80)) == []


def test_looks_alone_start_nothing(see):
    poster = with_box(texture(), 0.4)[0]
    assert Subtractor(LooksAlone()).apply(poster).any()
    assert see(((index / 10, noisy(poster, 3, index)) for index in range(60)), model=LooksAlone()) == []


def test_something_there_from_the_start_counts_only_when_it_leaves(see):
    events = see((index / 10, with_box(texture(), 0.4 + 0.03 * max(0, index - 30))[0]) for index in range(120))
    assert events == [("motion_start", pytest.approx(3.1, abs=0.21)), ("motion_end", pytest.approx(4.9, abs=0.21))]


@pytest.mark.parametrize("ramp_s", [0.01, 1])
def test_an_infrared_switch_is_a_scene_change_and_blinds_nothing(see, ramp_s):
    def frames():
        for time_s, frame in crossing():
            infrared = cv2.convertScaleAbs(
                cv2.cvtColor(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR), beta=76
            )
            share = np.clip((time_s - 1.99) / ramp_s, 0, 1)
            yield time_s, cv2.addWeighted(infrared, share, frame, 1 - share, 0)

    assert see(frames()) == [("scene_change", pytest.approx(2.2, abs=0.31)), *CROSSING]


@pytest.mark.parametrize(("shift", "degrees"), [(110, 0), (15, 5)])
def test_a_knocked_camera_is_a_scene_change_and_not_motion(see, shift, degrees):
    scene = DemoScene().draw(0)[0]
    knock = cv2.getRotationMatrix2D((240, 180), degrees, 1) + np.array([(0, 0, shift), (0, 0, shift / 4)])
    turned = cv2.warpAffine(scene, knock, (480, 360), borderMode=cv2.BORDER_REFLECT)
    events = see((index / 10, noisy(turned if index >= 30 else scene, 2, index)) for index in range(70))
    assert events == [("scene_change", pytest.approx(3.2, abs=0.11))]


@pytest.mark.parametrize("frames_to_arrive", [1, 20])
def test_someone_very_close_is_not_a_scene_change(see, frames_to_arrive):
    def frames():
        for index in range(80):
            side = 0.92 * np.clip((index - 20) / frames_to_arrive, 0, 1)
            frame, patch = texture(), texture(seed=5, low=0, high=120)
            box = (
                with_box(frame, 0.5 - side / 2, 0.5 - side / 2, side, side)[1]
                if side
                else np.zeros((240, 320), np.uint8)
            )
            yield index / 10, cv2.copyTo(patch, box, frame)

    assert see(frames()) == [("motion_start", pytest.approx(2.1, abs=0.11)), ("motion_end", 7.9)]


@pytest.mark.parametrize(("seconds", "knocked"), [(0.1, True), (3, False)])
def test_a_view_that_is_covered_slowly_was_not_knocked(seconds, knocked):
    view, scene, told = ViewChange(), noisy(texture(), 6, 0), []
    for index in range(60):
        frame, width = scene.copy(), round(320 * np.clip((index / 10 - 1) / seconds, 0, 1))
        frame[:, :width] = texture(seed=5, low=0, high=40)[:, :width]
        told.append(view.is_new(frame, scene, width > 40, False, index / 10))
    assert any(told) == knocked


def test_insects_start_nothing(see):
    def frames():
        random = np.random.default_rng(0)
        for index in range(200):
            if index % 6 == 0:
                place, heading, life = random.random(2) * (320, 240), random.normal(0, 25, 2), random.integers(1, 4)
            streak = np.zeros((240, 320, 3), np.uint8)
            if index % 6 < life:
                cv2.line(
                    streak, place.astype(int).tolist(), (place := place + heading).astype(int).tolist(), (255,) * 3, 6
                )
            yield index / 10, cv2.add(texture(), cv2.blur(streak, (7, 7)))

    assert see(frames()) == []


def test_a_distant_walker_in_rain(see):
    def frames():
        random = np.random.default_rng(0)
        for index in range(100):
            frame = texture(low=90, high=160)
            if 40 <= index < 70:
                frame = with_box(frame, 0.3 + (index - 40) / 320, 0.5, 4 / 320, 10 / 240, (20, 20, 30))[0]
            starts = (random.random((200, 2)) * (320, 240)).astype(np.int32)
            wet = cv2.polylines(frame.copy(), list(np.stack([starts, starts + np.int32([1, 8])], 1)), False, (255,) * 3)
            yield index / 10, cv2.addWeighted(wet, 0.4, frame, 0.6, 0)

    assert see(frames()) == [("motion_start", pytest.approx(4, abs=0.5)), ("motion_end", pytest.approx(6.9, abs=0.5))]


def test_a_web_in_the_wind_holds_no_event_open_and_is_flagged(see, engine):
    def frames():
        for time_s, frame in crossing(seconds=12):
            yield (
                time_s,
                cv2.line(
                    frame.copy(), (60, 0), (round(110 + 12 * np.sin(5 * time_s)), 239), (240,) * 3, 1, cv2.LINE_AA
                ),
            )

    assert see(frames()) == CROSSING
    dirty, clean = Watcher(Frames(frames())), Watcher(Frames(crossing(seconds=12)))
    for watcher in (dirty, clean):
        list(watcher.events(Subtractor(engine)))
    assert (dirty.restless >= 0.02, clean.restless) == (True, 0)


class AnyChange(LooksAlone):
    """A network that every difference from the background fools."""

    recipe = Recipe(320, 240, (Input("background", "difference"),))

    def bind(self, array):
        return lambda: np.where(array > 80, 5, -5).astype(np.float32)


def test_what_only_sways_is_learnt_even_if_it_fools_the_network(see):
    def frames():
        for index in range(300):
            flag = with_box(texture(), 0.45 + 0.03 * np.sin(0.7 * index), 0.1, 0.02, 0.6, (250, 250, 250))[0]
            yield index / 10, with_box(flag, (index - 200) / 20)[0] if 200 <= index < 220 else flag

    *learning, start, end = see(frames(), model=AnyChange())
    assert all(time_s < 8 for _, time_s in learning)
    assert (start, end) == (("motion_start", 20), ("motion_end", pytest.approx(21.9, abs=0.5)))


def test_someone_who_loiters_keeps_their_event(see):
    def frames():
        for index in range(300):
            x = min(index / 50 - 0.4, 0.4) + 0.01 * np.sin(0.7 * index)
            yield index / 10, with_box(texture(), x, 0.4, 0.05, 0.2)[0] if index >= 20 else texture()

    assert see(frames()) == [("motion_start", 2), ("motion_end", 29.9)]


def test_someone_standing_is_kept_through_a_light_switch(see):
    def frames():
        for index in range(100):
            frame = with_box(texture(), 0.4)[0] if index >= 15 else texture()
            yield index / 10, cv2.convertScaleAbs(frame, alpha=0.5 if index >= 50 else 1)

    assert see(frames()) == [("motion_start", 1.5), ("scene_change", 5), ("motion_end", 9.9)]


def test_night(see):
    dark = ((t, noisy(cv2.convertScaleAbs(frame, alpha=25 / 255, beta=5), 3, round(10 * t))) for t, frame in crossing())
    assert see(dark) == CROSSING
