"""`MotionDetector` and the choice of view, as a program uses them."""

import copy
import pickle

import cv2
import numpy as np
import pytest

from edgebgs import EdgeBGSError, EventSettings, MotionDetector, Subtractor, Zone, watch
from tests.support import crossing, f_measure, motion_spans, texture, with_box


def test_a_result_holds_the_mask_the_probability_and_the_objects(engine):
    detector, subtractor = MotionDetector(Subtractor(engine), name="yard"), Subtractor(engine)
    for time_s, frame in crossing((640, 480), seconds=5):
        result, mask = detector.update(frame, timestamp=time_s), subtractor.apply(frame, timestamp=time_s)
    assert np.array_equal(result.mask, mask)
    assert (result.probability.dtype, result.probability.shape) == (np.float32, (480, 640))
    assert f_measure([(result.probability > 0.5, mask)]) > 0.99
    assert 0 <= result.probability.min() < 0.01 < 0.95 < result.probability.max() <= 1
    (thing,) = result.objects
    assert (thing.id, thing.zones, thing.confidence > 0.9) == (1, [], True)
    assert (*thing.box, thing.area) == pytest.approx((0.4, 0.35, 0.12, 0.35, 0.042), abs=0.01)
    assert thing.path[0][0] < thing.path[-1][0]
    assert [(event.type, event.source, event.time_s) for event in detector.close()] == [("motion_end", "yard", 4.9)]


@pytest.mark.parametrize(
    ("stamp", "start_s"),
    [
        (lambda t: None, 4),
        (lambda t: 1.8e9 + t, 1.8e9 + 4),
        (lambda t: t % 3, 4),
        (lambda t: 0.0 if t == 2 else t, 4),
        (lambda t: np.float32(t), 4),
    ],
    ids=["none", "epoch", "restarting", "stray", "numpy"],
)
def test_events_keep_the_callers_time(engine, stamp, start_s):
    spans = motion_spans(((stamp(time_s), frame) for time_s, frame in crossing()), engine, fps=10)
    assert spans == [pytest.approx((start_s, start_s + 1.9), abs=0.11)]


def test_sixteen_bit_frames_are_read_as_eight_bit_ones(engine):
    deep = ((time_s, frame.astype(np.uint16) * 4) for time_s, frame in crossing())
    assert motion_spans(deep, engine) == [pytest.approx((4, 5.9), abs=0.11)]


def test_a_frame_of_a_new_size_ends_the_event(engine):
    frames = [*crossing(seconds=5), *((5 + index / 10, texture((200, 200))) for index in range(10))]
    assert motion_spans(frames, engine) == [pytest.approx((4, 4.9), abs=0.11)]


def test_a_crop_keeps_masks_boxes_and_zones_in_the_whole_frame(engine):
    crop, zone = (0.5, 0.25, 0.5, 0.6), Zone("far", [[0.8, 0], [1, 0], [1, 1], [0.8, 1]])
    detector, events = MotionDetector(Subtractor(engine, crop=crop), zones=[zone]), []
    for time_s, frame in crossing((640, 480), seconds=6):
        result = detector.update(frame, time_s)
        events += result.events
        assert not result.mask[:, :320].any()
    assert f_measure([(result.mask, with_box(frame, 0.791)[1])]) > 0.95
    assert result.objects[0].box == pytest.approx((0.791, 0.35, 0.12, 0.35), abs=0.01)
    assert [(event.time_s, event.zones) for event in events] == [(pytest.approx(5.7, abs=0.11), ["far"])]
    assert detector.subtractor.getBackgroundImage().shape == frame.shape


def test_a_crop_of_a_file_is_the_crop_of_its_frames(engine, clip):
    times = [event.time_s for event in watch(clip, Subtractor(engine, crop=(0.5, 0, 0.5, 1)))]
    assert times == pytest.approx([4.9, 5.9], abs=0.11)


@pytest.mark.parametrize(("diameter", "view"), [(10, {"size": (1280, 720)}), (6, {"crop": (0.4, 0.4, 0.2, 0.2)})])
def test_a_larger_size_or_a_crop_finds_small_things(engine, diameter, view):
    scene = texture((1920, 1080), low=150, high=200)
    frames = (
        (
            index / 10,
            cv2.circle(scene.copy(), (800 + 8 * index, 540), diameter // 2, (20, 20, 20), -1) if index else scene,
        )
        for index in range(20)
    )
    assert motion_spans(frames, engine, **view) == [pytest.approx((0.1, 1.9), abs=0.11)]


def test_a_higher_threshold_gives_a_smaller_mask_and_the_same_probability(engine):
    frame, found = with_box(texture(), 0.4, colour=(110, 120, 150))[0], []
    for threshold in (0.1, 0.9):
        detector = MotionDetector(Subtractor(engine, threshold=threshold))
        found.append([detector.update(picture) for picture in (texture(), frame)][-1])
    assert found[0].mask.sum() > found[1].mask.sum()
    assert np.abs(found[0].probability - found[1].probability).max() < 0.05


@pytest.mark.parametrize(
    ("call", "remedy"),
    [
        (lambda engine: Subtractor(engine, size=(0, 240)), "size"),
        (lambda engine: Subtractor(engine, size="640x480"), "size"),
        (lambda engine: Subtractor(engine, crop=(100, 100, 300, 200)), "fractions"),
        (lambda engine: Subtractor(engine, crop=(0.5, 0.5, 0, 0.1)), "crop"),
        (lambda engine: Subtractor(engine, threshold=16), "threshold"),
        (lambda engine: Subtractor(engine, hold_s="90"), "hold_s"),
        (lambda engine: Subtractor(engine, engine="nonsense"), "shared engine"),
        (lambda engine: Subtractor(engine, threads=2), "shared engine"),
        (lambda engine: Subtractor(500, 16, False), r"write Subtractor\(\)"),
        (lambda engine: Subtractor(detectShadows=False), r"detectShadows.*write Subtractor\(\)"),
        (lambda engine: Subtractor(engine).setHistory(100), "setHistory.*hold_s"),
        (lambda engine: copy.deepcopy(Subtractor(engine)), r"first\.engine"),
        (lambda engine: pickle.dumps(MotionDetector(Subtractor(engine))), "another process"),
        (lambda engine: MotionDetector("base"), "Subtractor"),
        (lambda engine: MotionDetector(Subtractor(engine), zones=[[0, 0], [1, 1]]), "zones"),
        (lambda engine: MotionDetector(Subtractor(engine), settings={"merge_gap_s": 1}), "EventSettings"),
        (lambda engine: MotionDetector(Subtractor(engine)).update(texture(), "noon"), "timestamp"),
        (lambda engine: EventSettings(merge_gap_s=10**400), "merge_gap_s"),
    ],
)
def test_mistakes_name_their_remedy(engine, call, remedy):
    with pytest.raises(EdgeBGSError, match=remedy):
        call(engine)
