import shutil
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import pytest

from edgebgs import Subtractor
from edgebgs.adaptation import adapt
from edgebgs.adaptation.checks import Check
from edgebgs.adaptation.clips import Moment, find_clips, replay, thinned
from edgebgs.adaptation.recurrence import find_novelty
from edgebgs.evaluation.footage import find_footage
from edgebgs.evaluation.progress import quietly
from edgebgs.evaluation.scenes import find_scenes
from tests.support import SIX, cli, cli_json, f_measure, real_data, refusal, texture, with_box, write_video

RED, BLUE = (30, 40, 210), (210, 60, 30)


def two_lanes(index):
    """A red box that counts and a blue one that does not, which no shipped model can know."""
    picture, _ = with_box(texture((160, 120)), 0.85 - index * 0.02 % 0.8, 0.6, height=0.25, colour=BLUE)
    return with_box(picture, 0.02 + index * 0.02 % 0.8, 0.1, height=0.25, colour=RED)


@pytest.fixture
def drafts():
    write_video("lanes.mp4", [(0, texture((160, 120))), *((index / 10, two_lanes(index)[0]) for index in range(1, 60))])
    masks = [Path(name) for name in cli_json("adapt", "lanes.mp4", "--draft", 4, "-o", "drafts")["masks"]]
    assert sorted(masks) == sorted(Path("drafts/groundtruth").iterdir())
    return {int(path.stem[2:]) - 1: path for path in masks}


def test_corrected_drafts_become_a_better_int8_bundle(drafts):
    assert len(drafts) == 4
    for index, path in drafts.items():
        picture, truth = two_lanes(index)
        assert cv2.absdiff(cv2.imread(f"drafts/input/in{index + 1:06}.png"), picture).mean() < 4
        assert cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)[truth > 0].mean() > 200
        cv2.imwrite(str(path), truth)
    assert "painted by hand" in refusal("adapt", "lanes.mp4", "--draft", 4, "-o", "drafts", "--overwrite")

    held_out, _ = cli_json("adapt", "drafts", "-o", "tuned", "--steps", 160, "--threads", 1)["checks"]
    assert held_out["before"] < 0.8 < held_out["after"]
    tuned = Subtractor("tuned", threads=1, fps=10)
    tuned.apply(texture((160, 120)))
    assert tuned.engine.precision == "int8"
    assert f_measure((tuned.apply(picture), truth) for picture, truth in map(two_lanes, range(1, 40))) > 0.8
    assert "--overwrite" in refusal("adapt", "drafts", "-o", "tuned")


def test_a_model_that_came_out_worse_is_not_written(drafts):
    for index, path in drafts.items():
        if index != sorted(drafts)[2]:  # all but the one set aside call the scene foreground, and not the boxes
            cv2.imwrite(str(path), ~cv2.imread(str(path)))
    line = refusal("adapt", "drafts", "-o", "tuned", "--steps", 80, "--threads", 1, code=3)
    assert "F on the masks set aside from" in line
    assert sorted(path.name for path in Path().glob("*") if path.name != ".cache") == ["drafts", "lanes.mp4"]


def test_bad_input_is_refused_before_tuning(drafts):
    first, *others = drafts.values()
    assert "no footage" in refusal("adapt", "-o", "tuned", code=2)
    assert "can be adapted" in refusal("adapt", "drafts", "-o", "tuned", "--model", "st-unet", code=2)
    assert "from 1 to 59" in refusal("adapt", "lanes.mp4", "--draft", 100, "-o", "more", code=2)
    assert "too few" in refusal("adapt", write_video("a.mp4", [(i, texture()) for i in range(5)]), "-o", "tuned")
    for path in others:
        cv2.imwrite(str(path), np.zeros((120, 160), np.uint8))
    assert "at least two" in refusal("adapt", "drafts", "-o", "tuned")
    cv2.imwrite(str(first), np.full((60, 80), 255, np.uint8))
    assert "frame's size" in refusal("adapt", "drafts", "-o", "tuned")
    Path("lanes.mp4").unlink()
    assert "source.txt" in refusal("adapt", "drafts", "-o", "tuned")
    assert not Path("tuned").exists()


def test_what_recurs_in_place_is_background_and_a_visitor_is_not():
    moments = []
    for index in range(80):
        picture, flag = with_box(texture(), 0.1 + 0.05 * (index % 3), colour=BLUE)
        picture, visitor = with_box(picture, 0.6) if 30 <= index < 45 else (picture, 0 * flag)
        moments.append(Moment(index, [picture], flag | visitor, flag))
    novelty = find_novelty(moments)
    assert [bool(places[120, 210]) for places in novelty] == [30 <= index < 45 for index in range(80)]
    assert not any(places[:, :130].any() for places in novelty)


def test_traffic_is_not_taken_for_background_though_it_recurs(engine):
    write_video("road.mp4", [(0, texture((160, 120))), *((index / 10, two_lanes(index)[0]) for index in range(1, 240))])
    moments = list(replay(engine, find_clips(["road.mp4"])[0], quietly, ""))
    masks = np.stack([moment.mask for moment in moments]) > 0
    assert masks.mean() > 0.03
    assert (np.stack(find_novelty(moments))[masks] > 0).mean() > 0.97


def test_long_footage_is_thinned_evenly():
    assert thinned(range(1000), 100) == list(range(0, 1000, 16))


def test_a_check_knows_which_way_is_worse():
    assert [Check("", 0.5, after, 0.01).worse for after in (0.4, 0.495, 0.6)] == [True, False, False]
    assert [Check("", 0.5, after, 0.01, higher_is_better=False).worse for after in (0.4, 0.6)] == [False, True]


@pytest.mark.slow
def test_five_masks_teach_it_birds_in_surf_and_it_still_knows_people():
    (birds,) = find_scenes(real_data() / "wild/birds")
    numbers = list(birds.frames)
    half = len(numbers) // 2
    for name, paths in (("input", birds.frames), ("groundtruth", birds.masks)):
        Path("half", name).mkdir(parents=True)
        for number in numbers[:half] if name == "input" else numbers[6:half:7]:
            shutil.copy(paths[number], Path("half", name))
    tuned = Subtractor(adapt(["half"], "tuned", threads=1).folder, threads=1)
    pairs = [(tuned.apply(cv2.imread(str(birds.frames[number]))), birds.truth(number)) for number in numbers]
    assert f_measure(pairs[half:]) > 0.7
    six = [real_data() / "sbi" / name for name in SIX]
    assert cli_json("eval", *six, "--model", "tuned")["mean"]["f_measure"] > 0.95


@pytest.mark.slow
def test_with_no_labels_it_learns_a_curtain_and_still_sees_visitors():
    (footage,) = find_footage(real_data() / "clips/curtain.mp4")
    frames = [frame.shrunk(frame.size).copy() for frame in footage.frames()]
    write_video("start.mp4", ((index / 10, frame) for index, frame in islice(enumerate(frames), 1700)))
    cli("adapt", "start.mp4", "-o", "tuned", "--threads", 1)
    before, after = (
        np.array([subtractor.apply(frame).mean() / 255 for frame in frames])
        for subtractor in (Subtractor(model, threads=1, fps=10) for model in ("nano", "tuned"))
    )
    empty = np.r_[1700:1745, 1920:2155, 2330:2750, 2945:2964]
    assert after[empty].mean() < before[empty].mean() / 10
    for visit in (np.s_[1775:1890], np.s_[2185:2300], np.s_[2785:2910]):
        assert after[visit].min() > 0.02
