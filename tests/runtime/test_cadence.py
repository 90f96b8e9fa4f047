"""Analysing only the frames that events need."""

import cv2
import pytest

from edgebgs import EventSettings, MotionDetector, Subtractor, Zone, watch
from edgebgs.runtime.sources.locate import locate_one
from tests.support import noisy, texture, with_box, write_video

SCENE = texture()
LEFT = Zone("left", [[0, 0], [0.4, 0], [0.4, 1], [0, 1]])
RIGHT = Zone("right", [[0.6, 0], [1, 0], [1, 1], [0.6, 1]])


def filmed(draw, seconds, fps=25):
    return ((index / fps, noisy(draw(index / fps), 2, index % 50)) for index in range(round(seconds * fps)))


def run(detector, frames, every_frame=False):
    """The times of the frames that were analysed, and each event with the time at which it was told."""
    looks, told = [], []
    for time_s, frame in frames:
        if result := (detector.update if every_frame else detector.update_if_due)(frame, time_s):
            looks.append(time_s)
            told += [(event, time_s) for event in result.events]
    return looks, told + [(event, None) for event in detector.close()]


def strolling(time_s, until_s=34):
    return with_box(SCENE, 0.02 + 0.01 * time_s)[0] if 3 <= time_s < until_s else SCENE


def test_a_calm_view_is_looked_at_every_two_seconds_and_a_long_visit_every_second(engine):
    looks, told = run(MotionDetector(Subtractor(engine)), filmed(strolling, 50))
    assert 5 <= sum(25 <= time_s < 30 for time_s in looks) <= 6
    assert 4 <= sum(time_s >= 42 for time_s in looks) <= 6
    (start, _), (end, end_told_s) = told
    assert 2.9 <= start.time_s <= 3
    assert 33.45 <= end.time_s <= 34.5
    assert end_told_s - end.time_s < 2.6


@pytest.mark.parametrize("fps", [5, 10, 30])
@pytest.mark.parametrize("at_s", [4.0, 4.3, 4.6])
def test_a_brief_pass_is_told_as_promptly_as_with_every_frame(engine, fps, at_s):
    def draw(time_s):
        return with_box(SCENE, time_s - at_s)[0] if at_s <= time_s < at_s + 0.7 else SCENE

    thinned, full = (run(MotionDetector(Subtractor(engine)), filmed(draw, 8, fps), every)[1] for every in (False, True))
    assert [event.time_s for event, _ in thinned] == pytest.approx([event.time_s for event, _ in full], abs=0.11)
    assert len(thinned) == 2
    assert thinned[0][1] <= full[0][1] + 0.15


@pytest.mark.parametrize("at_s", [15.0, 15.15, 15.3])
def test_a_long_visit_to_one_zone_hides_no_dash_through_another(engine, at_s):
    def draw(time_s):
        dashing = at_s <= time_s < at_s + 0.7
        return with_box(strolling(time_s), 0.7, time_s - at_s, height=0.25)[0] if dashing else strolling(time_s)

    _, told = run(MotionDetector(Subtractor(engine), zones=[LEFT, RIGHT]), filmed(draw, 17, 10))
    assert [event.zones for event, _ in told] == [["left"], ["left", "right"]]


def test_with_no_least_duration_one_frame_is_enough(engine):
    def draw(time_s):
        return with_box(SCENE, 0.4)[0] if round(25 * time_s) == 101 else SCENE

    _, told = run(MotionDetector(Subtractor(engine), settings=EventSettings(min_duration_s=0)), filmed(draw, 5))
    assert [event.time_s for event, _ in told] == [4.04, 4.04]


@pytest.mark.parametrize("crop", [None, (0.5, 0.25, 0.5, 0.5)])
def test_a_small_faint_thing_in_a_file_is_not_taken_for_noise(engine, tmp_path, crop):
    wall = texture((640, 360), low=110, high=140)

    def draw(time_s):
        _, box = with_box(wall, 0.55 + 0.04 * (time_s - 5.5), 0.4, 0.03, 0.14)
        return cv2.add(wall, cv2.merge([box // 255 * 25 * (time_s >= 5.5)] * 3))

    path = write_video(tmp_path / "faint.mp4", filmed(draw, 9, 10))
    frames = ((frame.time_s, frame) for frame in locate_one(path).frames())
    _, full = run(MotionDetector(Subtractor(engine, crop=crop)), frames, every_frame=True)
    assert [event.time_s for event in watch(path, Subtractor(engine, crop=crop))] == [5.5, 8.9]
    assert [event.time_s for event, _ in full] == [5.5, 8.9]


@pytest.mark.parametrize("at_s", [5.3, 5.6, 5.9])
def test_a_camera_that_is_turned_after_a_long_calm_starts_no_event(engine, at_s):
    other = texture(seed=5)
    _, told = run(MotionDetector(Subtractor(engine)), filmed(lambda time_s: SCENE if time_s < at_s else other, 12, 10))
    assert [event.type for event, _ in told] == ["scene_change"]


@pytest.mark.parametrize("options", [{"skip_still": False}, {"background": "mog2"}])
def test_what_counts_frames_sees_them_all(engine, options):
    looks, _ = run(MotionDetector(Subtractor(engine, **options)), filmed(lambda _: SCENE, 3))
    assert len(looks) == 75
