"""The example recipes, each with a network of one or two layers that works only if it is fed that layout."""

import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from torch import nn

from edgebgs.errors import EdgeBGSError
from edgebgs.export import export
from edgebgs.export.recipe_file import read_recipe
from tests.export.test_own_networks import Difference
from tests.support import cli_json, refusal, texture, with_box

RECIPES = Path(__file__).parents[2] / "examples/recipes"
SIZE = (96, 64)


@pytest.fixture(scope="module")
def red_box(tmp_path_factory):
    """A labelled scene: a wall for 40 frames, and then a red box that crosses it."""
    folder = tmp_path_factory.mktemp("red") / "box"
    for name in ("input", "groundtruth"):
        (folder / name).mkdir(parents=True)
    for index in range(80):
        pictures = with_box(texture(SIZE), (index - 40) / 45 if index >= 40 else 2)
        for name, picture in zip(("input", "groundtruth"), pictures, strict=True):
            cv2.imwrite(str(folder / name / f"{index + 1:03d}.png"), picture)
    return folder


def weighted(weights, bias):
    layer = nn.Conv2d(len(weights), 1, 1)
    layer.load_state_dict({"weight": torch.tensor(weights).view(1, -1, 1, 1), "bias": torch.tensor([bias])})
    return layer


NETWORKS = {
    # Redder than both backgrounds.
    "bsuv-net-2": nn.Sequential(weighted([-2, 2, 0, -2, 2, 0, 4, -4, 0], -5.0), nn.Sigmoid()),
    # Red, and in MOG2's mask.
    "unet-with-mog2": weighted([10, -10, 0, 10], -13.0),
    "single-frame": weighted([4, -4, 0], -6.0),
}


@pytest.mark.parametrize("name", NETWORKS)
def test_example_recipes(red_box, name):
    options = {"recipe": RECIPES / f"{name}.toml", "calibration": [red_box], "size": SIZE, "threads": 1}
    bundle = export(NETWORKS[name], "openvino", **options).folder
    assert cli_json("eval", red_box, "--model", bundle)["mean"]["f_measure"] > (0.7 if "mog2" in name else 0.95)


def test_an_empty_picture_travels_with_the_bundle(red_box):
    Path("mine").mkdir()
    cv2.imwrite("mine/wall.jpg", texture((640, 480)))
    text = (RECIPES / "bsuv-net-2.toml").read_text()
    Path("mine/r.toml").write_text(text.replace('"rgb", window_s = 4', '"RGB", file = "wall.jpg"', 1))
    network = nn.Sequential(weighted([-4, 4, 0, 0, 0, 0, 4, -4, 0], -5.0), nn.Sigmoid())
    export(network, "onnx", "first", recipe="mine/r.toml", calibration=[red_box], size=SIZE)
    shutil.rmtree("mine")
    export("first", "openvino", "second", calibration=[red_box])
    assert cli_json("eval", red_box, "--model", "second")["mean"]["f_measure"] > 0.95
    assert "`empty.png`" in Path("second/README.md").read_text()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"empty", form = "rgb", window_s = 4', '"empty", form = "rgb"', "one of file and window_s"),
        ('"empty", form = "rgb", window_s = 4', '"empty", form = "rgb", file = "no.png"', "no.png"),
        ('"frame"', '"flow"', "no source 'flow'"),
        ("std = [58.395", "std = [nan", "one number, or 9"),
    ],
)
def test_wrong_recipes(old, new, words):
    Path("r.toml").write_text((RECIPES / "bsuv-net-2.toml").read_text().replace(old, new))
    with pytest.raises(EdgeBGSError, match=words):
        read_recipe(Path("r.toml"))


def save_tensors(**changes):
    """Signed floats, which no recipe could make."""
    wall = texture(SIZE)
    frames, masks = zip(*(with_box(wall, index / 40) for index in range(30)), strict=True)
    inputs = np.stack([np.dstack([frame, wall]).transpose(2, 0, 1) for frame in frames]) / 255 - 0.5
    np.savez("t.npz", **{"inputs": inputs, "labels": np.stack(masks) > 0} | changes)


@pytest.mark.parametrize(("target", "precision"), [("openvino", "int8"), ("onnx", "int8"), ("tensorrt", "fp16")])
def test_the_users_own_tensors(clip, target, precision):
    save_tensors()
    parity = export(Difference(), target, "b", precision=precision, calibration=["t.npz"]).parity
    assert (parity.frames, parity.precision, parity.exported_f > 0.8) == (10, precision, True)
    assert cli_json("parity", "b", "t.npz", "--report", "r.html")["frames"] == 30
    assert "your own code" in refusal("run", clip, "--model", "b")
    assert ".npz" in refusal("parity", "b", clip, code=2)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"inputs": np.zeros((30, 64, 96))}, "count, channels"),
        ({"inputs": np.array([{}])}, "plain arrays"),
        ({"inputs": np.full((30, 6, 64, 96), np.nan)}, "not finite"),
        ({"inputs": np.zeros((30, 5, 64, 96))}, r"\[1, 5, 64, 96\]"),
        ({"labels": np.zeros(3)}, "labels"),
    ],
)
def test_wrong_tensors(changes, words):
    save_tensors(**changes)
    with pytest.raises(EdgeBGSError, match=words):
        export(Difference(), "onnx", calibration=["t.npz"])
