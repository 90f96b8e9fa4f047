from pathlib import Path

import cv2
import pytest
import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from edgebgs.models.checkpoint import (
    ARCHITECTURES,
    find_checkpoint,
    load_checkpoint,
    new_model,
    save_checkpoint,
    write_tensors,
)
from edgebgs.models.mdnet import FourthBlock
from edgebgs.runtime.inference.bundle import open_bundle
from tests.support import cli, refusal


def test_st_unet_is_the_papers_size():
    network = new_model("st-unet", width=64).network
    trainable = sum(value.numel() for value in network.parameters())
    statistics = sum(2 * layer.num_features for layer in network.modules() if isinstance(layer, nn.BatchNorm2d))
    assert (trainable, trainable + statistics) == (31_084_225, 31_098_049)


def test_mdnet_is_the_papers_size():
    assert sum(value.numel() for value in new_model("mdnet-lbpc").network.parameters()) == pytest.approx(2.1e6, rel=0.1)


@pytest.mark.parametrize(
    ("kind", "operations"), [("single-linear", 6.5e7), ("classic", 1.9e8), ("inverted", 1.6e8), ("plain", 1.4e9)]
)
def test_fourth_block_operations(kind, operations):
    with FlopCounterMode(display=False) as counter:
        FourthBlock(kind, 512, 512, 0.5)(torch.zeros(1, 512, 14, 14))
    assert counter.get_total_flops() / 2 == pytest.approx(operations, rel=0.13 if kind == "classic" else 0.04)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_checkpoints_come_back_whole(name):
    model = new_model(name, **({"width": 8} if name == "st-unet" else {}))
    save_checkpoint(model, Path("a.safetensors"))
    loaded = load_checkpoint(Path("a.safetensors"))
    planes = torch.rand(1, model.recipe.channels, 32, 48) * 255
    assert loaded.recipe == model.recipe
    assert torch.equal(loaded.network(planes), model.network.eval()(planes))


def test_bad_checkpoints():
    Path("cut.safetensors").write_bytes(find_checkpoint("nano").read_bytes()[:-99])
    write_tensors(Path("new.safetensors"), {}, {"format_version": 99})
    for name, cause in (("cut.safetensors", "damaged"), ("new.safetensors", "newer"), ("nanno", "nano")):
        assert cause in refusal("export", name, "--target", "onnx")


def test_layer_sheets():
    cli("layers", "--frame", 40, "-o", "one.png")
    cli(
        "layers",
        "--frame",
        40,
        "--model",
        "nano",
        "--model",
        find_checkpoint("nano"),
        "--layer",
        "head",
        "-o",
        "two.png",
    )
    one, two = cv2.imread("one.png", 0), cv2.imread("two.png", 0)
    assert two.shape == (one.shape[0] // 8, one.shape[1] * 2)
    assert two[30:, :150].std() > 5
    assert "stem.0" in refusal("layers", "--frame", 2, "--layer", "steam", code=2)


def test_nano_open_ships_with_the_credits_of_its_photographs():
    lines = open_bundle("nano-open").read("CREDITS.txt").decode().splitlines()
    credited = [line for line in lines if "staticflickr.com" in line]
    assert len(credited) == 574
    assert all(line.endswith(("CC BY 2.0", "restrictions", "Government Work")) for line in credited)
