import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest

from benchmarks import adaptation as measures
from edgebgs import Subtractor
from edgebgs.adaptation.checks import Check, compare
from edgebgs.adaptation.clips import Moment, find_clips, replay, thinned
from edgebgs.adaptation.labels import Labels
from edgebgs.adaptation.recurrence import find_novelty
from edgebgs.adaptation.restlessness import billow, stir
from edgebgs.evaluation.progress import quietly
from edgebgs.export.origins import credits_of
from edgebgs.training.stage import Stage
from tests.support import cli_json, f_measure, program, real_data, refusal, texture, with_box, write_video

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

    options = ("--model", "nano-open", "--steps", 100, "--threads", 1)
    held_out, _ = cli_json("adapt", "drafts", "-o", "tuned", *options)["checks"]
    assert Path("tuned/CREDITS.txt").read_bytes() == credits_of("nano-open")
    assert held_out["before"] < 0.8 < held_out["after"]
    tuned = Subtractor("tuned", threads=1, fps=10)
    tuned.apply(texture((160, 120)))
    assert tuned.engine.precision == "int8"
    assert f_measure((tuned.apply(picture), truth) for picture, truth in map(two_lanes, range(1, 40))) > 0.8
    assert "--overwrite" in refusal("adapt", "drafts", "-o", "tuned")


def test_a_model_that_came_out_worse_is_not_written(drafts):
    for index, path in drafts.items():
        red, both = two_lanes(index)[1], cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
        cv2.imwrite(str(path), red if index == sorted(drafts)[2] else both & ~red)  # the one set aside disagrees
    line = refusal("adapt", "drafts", "-o", "tuned", "--steps", 50, "--threads", 1, code=3)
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
    moments = list(replay(engine, find_clips(["road.mp4"])[0], quietly, "", follow=True))
    masks = np.stack([moment.mask for moment in moments]) > 0
    assert masks.mean() > 0.03
    assert (np.stack(find_novelty(moments))[masks] > 0).mean() > 0.97


def test_of_a_folder_with_many_files_only_a_few_are_watched(engine):
    Path("day").mkdir()
    write_video("day/00.mp4", ((index / 10, texture((64, 48))) for index in range(20)))
    for hour in range(1, 24):
        shutil.copy("day/00.mp4", f"day/{hour:02}.mp4")
    watched = []
    Labels(find_clips(["day"], ["day/01.mp4"]), engine, lambda items, title, total: watched.append(title) or items)
    assert [title[-6:-4] for title in watched] == ["00", "04", "08", "12", "16", "20", "01"]


@pytest.mark.parametrize(("width", "label", "billows"), [(0.3, 0, True), (0.02, 0, False), (0.3, 255, False)])
def test_only_solid_background_that_has_moved_is_made_to_billow(width, label, billows):
    scene = texture((128, 128))
    picture, box = with_box(scene, 0.3, width=width, colour=(255, 0, 0))
    stage = Stage([picture, scene, scene, scene], box & label, np.full_like(box, 255))
    billow(Random(0), stage)
    assert (stage.views[0] != picture).any() == billows
    assert (stage.views[3] == scene).all()


def test_stirring_moves_the_scenery_of_the_background_and_leaves_the_frame():
    scene, _ = with_box(np.full((128, 128, 3), 90, np.uint8), 0.7, colour=(250, 250, 250))
    picture, visitor = with_box(scene, 0.1)
    stage = Stage([picture, picture, picture, picture], visitor, np.full_like(visitor, 255))
    stir(Random(0), stage)
    moved = (stage.views[3] != picture).any(2)
    assert (stage.views[0] == picture).all()
    assert (moved[:, :64].any(), moved[:, 64:].any()) == (False, True)


def test_long_footage_is_thinned_evenly():
    assert thinned(range(1000), 100) == list(range(0, 1000, 16))


def test_a_check_knows_which_way_is_worse():
    assert [Check("", 0.5, after, 0.01).worse for after in (0.4, 0.495, 0.6)] == [True, False, False]
    assert [Check("", 0.5, after, 0.01, higher_is_better=False).worse for after in (0.4, 0.6)] == [False, True]


@pytest.mark.slow
def test_a_model_that_has_only_forgotten_too_much_is_drawn_back_to_the_original(drafts, monkeypatch):
    def strict_at_first(*arguments):
        *own, general = compare(*arguments)
        scores.append(general.after)
        return [*own, replace(general, allowance=0) if len(scores) == 1 else general]

    scores = []
    monkeypatch.setattr("edgebgs.adaptation.adapter.compare", strict_at_first)
    for index, path in drafts.items():
        cv2.imwrite(str(path), two_lanes(index)[1])
    held_out, general = cli_json("adapt", "drafts", "-o", "tuned", "--steps", 100, "--threads", 1)["checks"]
    assert scores[0] < scores[1] == general["after"]
    assert held_out["after"] > held_out["before"] + 0.1


@pytest.mark.slow
def test_five_masks_teach_it_birds_in_surf_and_it_still_knows_people():
    _, after, six = measures.with_masks(real_data(), "birds", Path("birds"))
    assert after > 0.7
    assert six > 0.95


@pytest.mark.slow
@pytest.mark.parametrize("measure", [measures.curtain, measures.tarp])
def test_with_no_labels_it_learns_cloth_and_still_sees_visitors(measure):
    program("ffmpeg")
    fall, kept = measure(real_data(), Path("cloth"))
    assert fall > 10
    assert kept > 0.8
