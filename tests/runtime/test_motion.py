"""The tracker, the evidence and the events, on masks that a script draws in a network's place."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgebgs import EventSettings, MotionDetector, Zone
from edgebgs.runtime.detection import MIDDLE, SURE_SCORES, Detection
from tests.support import noisy, texture

SCENE = texture()
THING = (128, 96, 32, 48)


class Scripted:
    """`script` maps a time to boxes in pixels, or to a mask. They are drawn plainly, or only as a change of tone."""

    fps, threshold = None, 0.5

    def __init__(self, script, certainty=1.0, outlined=True):
        self._script, self.score, self._outlined = script, round(MIDDLE + certainty * SURE_SCORES), outlined

    def detect(self, frame, timestamp):
        mask = self._script(timestamp)
        if isinstance(mask, list):
            boxes, mask = mask, np.zeros((240, 320), np.uint8)
            for box in boxes:
                cv2.rectangle(mask, np.round(box).astype(int), 255, -1)
        background = SCENE if self._outlined else noisy(SCENE, 60, 0)
        shown = background.copy()
        shown[mask > 0] = 0 if self._outlined else 255 - background[mask > 0]
        return Detection(shown, background, mask // 255 * np.uint8(self.score))


def results(script, seconds, fps=10, zones=(), options=None, **looks):
    detector = MotionDetector(Scripted(script, **looks), zones=zones, settings=EventSettings(**options or {}))
    found = [detector.update(SCENE, index / fps) for index in range(round(seconds * fps))]
    found[-1].events += detector.close()
    return found


def spans(*arguments, **options):
    times = [event.time_s for result in results(*arguments, **options) for event in result.events]
    return list(zip(times[::2], times[1::2], strict=True))


def ids(*arguments, **options):
    return {one.id for result in results(*arguments, **options) for one in result.objects}


def during(*times):
    return lambda t: [THING] * any(first <= t <= last for first, last in times)


def strip(left, right):
    return Zone("strip", [[left, 0], [right, 0], [right, 1], [left, 1]])


@pytest.mark.parametrize("fps", [5, 30])
def test_starts_are_dated_back_and_pauses_merge(fps):
    assert spans(during((2, 3), (4.8, 6), (9, 10), (14, 14.2)), 17, fps) == [(2, 6), (9, 10)]


def test_nothing_is_announced_while_warming_up():
    assert spans(during((0, 0.8)), 6, options={"warm_up_s": 3}) == []
    assert not any(result.events for result in results(during((0, 5)), 6, options={"warm_up_s": 3})[:30])


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.floats(0, 12), st.floats(0, 3)), max_size=6), st.floats(0, 3), st.floats(0, 3))
def test_starts_and_ends_alternate_in_time_and_pair_by_id(times, duration_s, gap_s):
    script = during(*((first, first + length) for first, length in times))
    found = results(script, 12, 5, options={"min_duration_s": duration_s, "merge_gap_s": gap_s})
    events = [event for result in found for event in result.events]
    assert [event.type for event in events] == ["motion_start", "motion_end"] * (len(events) // 2)
    assert [event.time_s for event in events] == sorted(event.time_s for event in events)
    assert [event.id for event in events[::2]] == [event.id for event in events[1::2]]
    assert len({event.id for event in events}) == len(events) // 2


def test_one_picture_of_a_time_lapse_is_enough():
    assert spans(during((20, 20)), 60, 0.1) == [(20, 20)]


def test_specks_do_not_count_unless_asked_for():
    def speck(t):
        return [(40 + 10 * t, 100, 3, 3)]

    assert spans(speck, 3) == []
    assert spans(speck, 3, options={"min_area": 0.0001}) == [(0, 2.9)]


def test_a_thing_inside_anothers_box_is_its_own_object():
    mask = cv2.line(np.zeros((240, 320), np.uint8), (20, 20), (300, 220), 255, 9)
    mask[30:60, 240:270] = 255
    corner = Zone("corner", [[0.7, 0], [1, 0], [1, 0.3], [0.7, 0.3]])
    long, small = results(lambda t: mask, 2, zones=[corner])[-1].objects
    assert (long.zones, small.zones) == ([], ["corner"])
    assert (small.box, small.area) == (pytest.approx((0.75, 0.125, 30 / 320, 0.125)), pytest.approx(900 / mask.size))


@pytest.mark.parametrize("fps", [5, 25])
def test_a_zone_counts_from_the_first_touch_however_brief(fps):
    assert spans(lambda t: [(150 * t - 300, 100, 40, 20)], 5, fps, [strip(0.5, 0.52)]) == [
        pytest.approx((2.83, 3.1), abs=1.01 / fps)
    ]


def test_a_zone_that_is_jumped_between_two_frames_counts():
    assert spans(lambda t: [(50 * t - 130, 100, 20, 40)], 10, 1, [strip(0.46, 0.5)]) == [(6, 6)]


def test_a_zone_that_was_left_before_the_thing_was_confirmed_counts():
    assert spans(lambda t: [(150 * t - 325, 100, 40, 20)], 5, 25, [strip(0, 0.01)]) == [(1.92, 2.16)]


def test_a_zone_that_is_never_touched_does_not_count():
    assert spans(lambda t: [(20 * t, 100, 20, 40)], 4, zones=[strip(0.5, 1)]) == []


@pytest.mark.parametrize("fps", [5, 25])
def test_a_walker_keeps_their_id_behind_a_pillar(fps):
    def walker(t):
        mask = cv2.rectangle(np.zeros((240, 320), np.uint8), (round(50 * t), 100, 16, 48), 255, -1)
        mask[:, 120:180] = 0
        return mask

    assert ids(walker, 6, fps) == {1}


def test_two_who_pass_each_other_keep_their_ids():
    found = results(lambda t: [(20 + 50 * t, 100, 16, 48), (280 - 50 * t, 104, 18, 50)], 5)
    assert [[one.box[0] < 0.5 for one in result.objects] for result in (found[10], found[-1])] in (
        [[True, False], [False, True]],
        [[False, True], [True, False]],
    )
    assert {one.id for result in found for one in result.objects} == {1, 2}


def test_one_who_enters_where_another_left_is_someone_else():
    assert ids(lambda t: [(200 + 80 * t if t < 2 else 480 - 80 * t, 100, 30, 40)], 4) == {1, 2}


def test_a_far_thing_does_not_inherit_an_id():
    assert ids(lambda t: [(20 if t < 2 else 280, 100, 12, 12)], 4) == {1, 2}


@pytest.mark.parametrize("fps", [5, 25])
@pytest.mark.parametrize(
    ("script", "counts"),
    [
        (lambda t: [THING], False),
        (lambda t: [(100 + 40 * t, 96, 16, 40)], True),
        (lambda t: [(160 - 5 * 2**t, 120 - 10 * 2**t, 10 * 2**t, 20 * 2**t)], True),
        (lambda t: [(100, 96, 16 + 60 * t, 40)], False),
        (lambda t: [(0, 96, 2 + 40 * t, 40)], True),
    ],
    ids=["still", "walking", "approaching", "spreading", "entering"],
)
def test_what_the_network_doubts_must_travel_or_grow(script, counts, fps):
    assert bool(spans(script, 3, fps, certainty=0.2)) == counts


def test_an_outline_and_the_networks_certainty_each_tip_the_balance():
    assert spans(during((0, 3)), 3, certainty=0.5)
    assert not spans(during((0, 3)), 3, certainty=0.5, outlined=False)
    assert spans(during((0, 3)), 3, certainty=1, outlined=False)


def test_a_doubted_walker_who_pauses_stays_confirmed_for_a_while():
    ((_, end),) = spans(lambda t: [(100 + 40 * min(t, 2), 96, 16, 40)], 8, certainty=0.2)
    assert end > 6


def test_a_walker_who_is_glimpsed_twice_a_second_counts():
    assert spans(lambda t: [(20 + 30 * t, 100, 8, 20)] * (round(10 * t) % 5 == 0), 4, certainty=0.5)


def test_a_start_is_not_dated_back_through_long_doubt():
    ((start, _),) = spans(lambda t: [(100 + 60 * max(t - 10, 0), 96, 16, 40)], 12, certainty=0.2)
    assert 7 < start <= 10


def flapping(t):
    return [(124, 90, 40, 60)] * (t % 1 < 0.6)


def test_clutter_raises_the_evidence_needed_but_never_vetoes():
    assert all(end < 8 for _, end in spans(flapping, 20, certainty=0.5))
    visited = spans(lambda t: flapping(t) if t < 15 else [THING] * (t >= 16), 19, certainty=1)
    assert visited[-1][1] == 18.9


def test_clutter_outlasts_a_lull():
    assert all(end < 8 for _, end in spans(lambda t: flapping(t) * (t % 30 < 12), 42, certainty=0.5))


def test_a_busy_road_gathers_no_clutter():
    detector = MotionDetector(Scripted(lambda t: [(100 * ((t + late) % 4) - 40, 100, 40, 20) for late in (0, 2)]))
    for index in range(300):
        detector.update(SCENE, index / 10)
    assert detector.clutter[26:29, 25:55].max() < 0.2


def test_zones_and_settings_change_at_once():
    detector = MotionDetector(Scripted(during((0, 99))), zones=[strip(0, 0.1)])
    assert not any(detector.update(SCENE, index / 10).events for index in range(30))
    detector.configure(zones=[strip(0.3, 0.6)])
    assert [(event.time_s, event.zones) for event in detector.update(SCENE, 3.0).events] == [(3.0, ["strip"])]
    detector.configure(settings=EventSettings(min_area=0.5, merge_gap_s=0))
    assert [event.type for event in detector.update(SCENE, 3.1).events] == ["motion_end"]


def test_more_is_asked_of_a_speck():
    assert spans(lambda t: [(100, 100, 30, 30)], 3, certainty=0.6)
    assert not spans(lambda t: [(100, 100, 5, 5)], 3, certainty=0.6)


def test_one_misleading_frame_confirms_nothing():
    segmenter = Scripted(during((0, 99)), certainty=0.1)
    detector, usual = MotionDetector(segmenter), segmenter.score
    for index in range(60):
        segmenter.score = 255 if index == 40 else usual
        assert not detector.update(SCENE, index / 10).objects


def test_someone_who_stays_in_a_cluttered_place_comes_to_count():
    assert spans(lambda t: flapping(t) if t < 15 else [(124, 90, 40, 60)], 30, certainty=0.7)[-1][1] == 29.9
