"""Events on real video. All of it needs EDGEBGS_DATA."""

from itertools import cycle, islice

import cv2
import numpy as np
import pytest

from edgebgs import MotionDetector, Subtractor, Zone
from edgebgs.evaluation.scenes import find_scenes
from edgebgs.evaluation.visits import VisitCounts, score_visits
from edgebgs.runtime.motion.events import BACKDATE_S
from edgebgs.runtime.sources.locate import locate_one
from tests.support import SIX, motion_spans, noisy, real_data, run_example, write_video

ROOM = "one-by-one-person-detection"
ROOM_VISITS = [(6.0, 19.9), (22.7, 44.9), (50.2, 70.0), (74.5, 86.9), (92.1, 120.1), (123.4, 136.1)]
CARS = [(4.4, 8.6), (14.5, 19.0), (25.2, 27.8)]
CURTAIN_VISITS = [(175.5, 190.8), (216.7, 231.7), (276.3, 293.1)]


def timed(path):
    return ((frame.time_s, frame) for frame in locate_one(path, 1).frames())


def clip(name):
    return timed(real_data() / "clips" / f"{name}.mp4")


def pictures(name):
    return ((time_s, frame.shrunk(frame.size)) for time_s, frame in clip(name))


def scene(name):
    return [cv2.imread(str(path)) for path in find_scenes(real_data() / "sbi" / name)[0].frames.values()]


def near(spans, seconds):
    return [pytest.approx(span, abs=seconds) for span in spans]


def test_the_visit_measure_on_the_validation_six(engine):
    scenes = find_scenes(*(real_data() / "sbi" / name for name in SIX))
    total = sum((score_visits(one, lambda: Subtractor(engine)) for one in scenes), VisitCounts()).metrics()
    assert total["found"] == total["visits"] > 40
    assert total["covered"] >= 0.98
    assert total["false"] <= 0.01


def test_a_man_walking_away_under_flickering_lamps(engine, tmp_path):
    frames = scene("HallAndMonitor")
    empty = list(islice(cycle(frames[:4]), 40))
    shown = ((index / 10, cv2.resize(one, (540, 960))) for index, one in enumerate(empty + frames[44:64] + empty))
    assert motion_spans(timed(write_video(tmp_path / "hall.mp4", shown)), engine) == near([(4, 5.9)], 0.11)


def test_cars_count_in_a_zone_that_they_cross_in_a_moment(engine):
    middle = Zone("middle", np.array([[1, 1], [2, 1], [2, 2], [1, 2]]) / 3)
    detector, shown, counted = MotionDetector(Subtractor(engine), zones=[middle]), [], []
    for frame in scene("HighwayI"):
        result = detector.update(frame)
        shown.append(result.time_s > 2 and np.count_nonzero(result.mask[80:160, 107:213]) > 100)
        counted.append(detector.in_motion)
    assert sum(shown) > 100
    assert np.array(counted)[shown].all()


@pytest.mark.parametrize(("name", "every", "visits"), [(ROOM, 100, ROOM_VISITS), ("car-detection", 65, CARS)])
def test_time_lapse(engine, name, every, visits):
    frames = list(islice(pictures(name), 0, None, every))
    spans = motion_spans(((10.0 * index, picture) for index, (_, picture) in enumerate(frames)), engine)
    for first, last in visits:
        taken = [10.0 * index for index, (time_s, _) in enumerate(frames) if first <= time_s <= last]
        assert any(start <= time_s <= end for time_s in taken for start, end in spans)


@pytest.mark.parametrize("start_s", [35, 70, 105])
def test_starting_with_someone_in_view(engine, start_s):
    detector, missed_s = MotionDetector(Subtractor(engine)), 0.0
    for time_s, frame in islice(clip(ROOM), 10 * start_s, 10 * start_s + 150):
        result = detector.update(frame, time_s)
        missed_s += 0.1 * (not detector.in_motion and result.mask.mean() > 0.01 * 255 and not detector.warming_up)
    assert missed_s <= 1


def test_each_visit_to_a_room_is_one_event_and_one_object(engine):
    ids = set()
    assert motion_spans(clip(ROOM), engine, ids=ids) == near(ROOM_VISITS, 0.35)
    assert len(ids) == 6


def test_four_cars_have_four_ids(engine):
    ids = set()
    assert motion_spans(clip("car-detection"), engine, ids=ids) == near(CARS, 0.3)
    assert ids == {1, 2, 3, 4}


def test_the_docs_count_the_cars_over_a_line(tmp_path):
    (tmp_path / "road.mp4").symlink_to(real_data() / "clips" / "car-detection.mp4")
    assert run_example("python.md", "crossed") == "4 crossed\n"


def test_a_curtain_is_learnt_and_its_visitors_are_whole(engine):
    spans = [span for span in motion_spans(clip("curtain"), engine) if span[0] > 30]
    real = [span for span in spans if any(span[0] < last and first < span[1] for first, last in CURTAIN_VISITS)]
    assert real == near(CURTAIN_VISITS, 1.5)
    assert len(spans) - len(real) <= 1


@pytest.mark.parametrize("seconds", [60, pytest.param(240, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("name", "swaying"),
    [
        ("arena_tarp", [(0, 105), (40, 105), (150, 180), (150, 240), (0, 240)]),
        ("park_trees", [(0, 0), (360, 0), (360, 150), (0, 150)]),
    ],
)
def test_wind_is_learnt_and_hides_nobody(engine, name, swaying, seconds):
    """The clip is looped with all but its swaying part held still, and then played once as it is."""
    frames = [picture for _, picture in pictures(name)]
    still = np.median(frames[:: len(frames) // 30], axis=0).astype(np.uint8)
    part = cv2.fillPoly(np.zeros(still.shape[:2], np.uint8), [np.array(swaying)], 255)
    empty = [cv2.copyTo(frame, part, still.copy()) for frame in frames]
    shown = [*islice(cycle(empty), 25 * seconds), *frames]
    *false, visit = motion_spans(((index / 25, frame) for index, frame in enumerate(shown)), engine)
    assert sum(start > 30 for start, _ in false) <= 1
    assert sum(max(end - max(start, 30), 0) for start, end in false) < 10
    # Someone who walks into a patch of the swaying part takes over its past, and is dated back with it.
    assert seconds - BACKDATE_S - 0.4 <= visit[0] <= seconds + 1.5
    assert visit[1] == pytest.approx(len(shown) / 25, abs=1.5)


@pytest.mark.parametrize("name", ["car_leaves", ROOM])
@pytest.mark.parametrize("outlined", [False, True])
def test_a_burned_in_clock_starts_nothing(engine, name, outlined):
    _, still = next(pictures(name))

    def frames():
        for index in range(300):
            frame, second = cv2.resize(still, (640, 480)), 3585 + index // 10
            text = f"{9 + second // 3600:02d}:{second // 60 % 60:02d}:{second % 60:02d}"
            for colour, thickness in [((0, 0, 0), 7)] * outlined + [((255, 255, 255), 3)]:
                cv2.putText(frame, text, (20, 50), cv2.FONT_HERSHEY_SIMPLEX, 1.3, colour, thickness)
            yield index / 10, noisy(frame, 2, index)

    assert motion_spans(frames(), engine) == []


@pytest.mark.parametrize(("bands", "rolls_a_second"), [(1.5, 0.2), (3, 0.5), (6, 1.3)])
def test_rolling_bands_of_light_lose_nobody(engine, bands, rolls_a_second):
    def frames():
        for time_s, picture in islice(pictures(ROOM), 220):
            phase = np.linspace(0, bands, len(picture)) - rolls_a_second * time_s
            yield time_s, (picture * (0.85 + 0.15 * np.cos(2 * np.pi * phase))[:, None, None]).astype(np.uint8)

    assert motion_spans(frames(), engine) == near(ROOM_VISITS[:1], 0.6)
