import os
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from benchmarks.robustness import night
from edgebgs import Subtractor
from edgebgs.evaluation.scenes import find_scenes
from edgebgs.evaluation.scoring import score_scene
from edgebgs.evaluation.visits import VisitCounts, count_visits
from edgebgs.runtime.inference.engines import is_installed
from tests.support import SIX, cli, cli_json, f_measure, real_data, refusal, write_scene

needs_pybgs = pytest.mark.skipif(not is_installed("pybgs"), reason="pybgs is not installed")


def save(path, rows):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(path, np.array(rows, np.uint8))


def score(root):
    """The method's mask is the frame itself."""
    (scene,) = find_scenes(Path(root))
    return score_scene(scene, lambda frame: frame[..., 0])


def test_metrics_by_hand_with_both_regions_of_interest():
    for number in (1, 2, 3):
        save(f"a/Input/in{number}.png", [[255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 255, 255, 255]])
        save(f"a/GroundTruth/gt{number:06d}.png", [[255, 255, 255, 0, 50, 255, 0, 0, 0, 50, 85, 170, 0]])
    save("a/ROI.bmp", [[255] * 12 + [0]])
    Path("a/temporalROI.txt").write_bytes(b"\xef\xbb\xbf2 3\r\n")
    counts = score("a")
    assert list(vars(counts).values()) == [6, 4, 2, 8]
    assert counts.metrics() == pytest.approx(
        {
            "f_measure": 2 / 3,
            "precision": 0.6,
            "recall": 0.75,
            "specificity": 2 / 3,
            "fpr": 1 / 3,
            "fnr": 0.25,
            "pwc": 30,
        }
    )


@pytest.mark.parametrize("root", ["set", "set/I_SI_01/I_SI_01"])
def test_lasiesta(root):
    black, red, green, yellow, white, grey = (0, 0, 0), (0, 0, 255), (0, 255, 0), (0, 255, 255), (255,) * 3, (128,) * 3
    for number in (9, 10):
        save(f"set/I_SI_01/I_SI_01/I_SI_01-{number}.bmp", [[255] * 6])
        save(f"set/I_SI_01/I_SI_01-GT/I_SI_01-GT_{number}.png", [[black, red, green, yellow, white, grey]])
    assert list(vars(score(root)).values()) == [8, 2, 0, 0]


def test_a_tree_with_sparse_labels(scene):
    for name in ("dense", "group/sparse"):
        shutil.copytree(scene, f"tree/{name}")
    for path in sorted(Path("tree/group/sparse/groundtruth").iterdir())[:-3]:
        path.unlink()
    result = cli_json("eval", "tree")
    scores = [result["scenes"][name]["f_measure"] for name in ("dense", "sparse")]
    assert min(scores) > 0.8
    assert result["mean"]["f_measure"] == pytest.approx(np.mean(scores))
    assert f"{np.mean(scores):.4f}" in cli("eval", "tree").stdout.splitlines()[-1]
    assert cli_json("eval", scene, "--leave-out", 10)["mean"]["f_measure"] not in (0, scores[0])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda: os.remove("a/input/in000003.png"), "gt000003.png"),
        (lambda: save("a/groundtruth/gt000003.png", np.zeros((50, 9))), "gt000003.png is 9x50"),
        (lambda: save("a/groundtruth/gt000003.png", np.eye(120, 160)), "no white"),
        (lambda: Path("a/temporalROI.txt").write_text("all"), "temporalROI.txt"),
        (lambda: shutil.rmtree("a/groundtruth"), "No labelled scene"),
    ],
)
def test_bad_data_is_named(scene, spoil, cause):
    shutil.copytree(scene, "a")
    spoil()
    assert cause in refusal("eval", "a")


@needs_pybgs
@pytest.mark.parametrize("baseline", ["subsense", "pawcs"])
def test_pybgs_is_silent_and_keeps_out_of_the_folder(scene, capfd, baseline):
    Path("config").mkdir()
    assert cli_json("eval", scene, "--baseline", baseline)["mean"]["f_measure"] > 0.3
    assert not os.listdir("config")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("baseline", "expected"),
    [
        ("mog2", [0.484, 0.655, 0.572, 0.437, 0.481, 0.518, 0.465, 0.746, 0.639, 0.835, 0.454]),
        ("knn", [0.713, 0.788, 0.273, 0.400, 0.497, 0.532, 0.577, 0.692, 0.751, 0.572, 0.676]),
        pytest.param(
            "subsense",
            [0.579, 0.914, 0.876, 0.399, 0.535, 0.774, 0.552, 0.895, 0.836, 0.942, 0.267],
            marks=[needs_pybgs, pytest.mark.slow],
        ),
    ],
)
def test_baselines_score_as_known_on_sbi(baseline, expected):
    scenes = cli_json("eval", real_data() / "sbi", "--baseline", baseline)["scenes"]
    assert [scenes[name]["f_measure"] for name in sorted(scenes)] == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("model", "least"), [("nano", 0.965), ("base", 0.977)])
def test_the_shipped_models_on_the_validation_six(model, least):
    assert (
        cli_json("eval", *(real_data() / "sbi" / name for name in SIX), "--model", model)["mean"]["f_measure"] >= least
    )


@pytest.mark.parametrize("engine", ["openvino", "onnxruntime"])
@pytest.mark.parametrize("model", ["nano", "base"])
def test_int8_calibrated_by_day_sees_at_night(model, engine):
    (scene,) = find_scenes(real_data() / "sbi/IBMtest2")
    subtractor, random = Subtractor(model, engine), np.random.default_rng(0)
    dark = (night(cv2.imread(path), scene.truth(number), random) for number, path in scene.frames.items())
    assert f_measure((subtractor.apply(frame), truth) for frame, truth in dark) > 0.9


def test_visits_are_counted_by_their_definition():
    frames, occupied = np.arange(500), np.zeros(500, bool)
    for first, last in [(10, 60), (100, 110), (130, 140), (200, 205), (300, 340)]:  # early, one visit, brief, one
        occupied[first : last + 1] = True
    counts = count_visits(frames, occupied, occupied, [(135, 150), (400, 409)])
    assert counts == VisitCounts(
        visits=2, found=1, occupied_frames=80, covered_frames=6, empty_frames=5 + 40 + 132, false_frames=10
    )


@pytest.mark.parametrize("method", [[], ["--baseline", "mog2"]])
def test_eval_scores_events(tmp_path, method):
    scene = write_scene(tmp_path / "square", range(150))
    total = cli_json("eval", scene, "--events", *method)["total"]
    assert total["found"] == total["visits"] > 2
    assert total["covered"] > 0.9
