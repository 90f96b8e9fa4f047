"""Published architectures, briefly trained on one scene, with the example recipe and no wrapper code."""

import os
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from torch.nn import functional

from edgebgs.evaluation.scenes import find_scenes
from edgebgs.export.foreign import _make_network
from edgebgs.export.recipe_file import read_recipe
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import plans
from tests.export.test_recipes import RECIPES
from tests.support import cli_json, real_data

pytestmark = pytest.mark.slow
SIZE = (128, 96)
SEGMENTATION = "torchvision.models.segmentation"
NETWORKS = {
    "lraspp": f"{SEGMENTATION}:lraspp_mobilenet_v3_large(num_classes=2, weights_backbone=None)",
    "deeplabv3": f"{SEGMENTATION}:deeplabv3_mobilenet_v3_large(num_classes=2, weights_backbone=None, aux_loss=True)",
    "unet": "segmentation_models_pytorch:Unet('resnet18', encoder_weights=None)",
}


@pytest.fixture(scope="module")
def highway(tmp_path_factory):
    """150 of the scene's labelled frames."""
    (scene,), folder = find_scenes(real_data() / "cdnet/baseline/highway"), tmp_path_factory.mktemp("highway")
    for name, files in (("input", scene.frames), ("groundtruth", scene.masks)):
        (folder / name).mkdir()
        for number in scene.spread(150):
            os.symlink(files[number], folder / name / files[number].name)
    return folder


def train(network, folder, steps=300):
    (scene,), (_, convention) = find_scenes(folder), read_recipe(RECIPES / "single-frame.toml")
    frames = np.stack([cv2.resize(cv2.imread(str(path)), SIZE)[..., ::-1] for path in scene.frames.values()])
    inputs = torch.from_numpy((frames.transpose(0, 3, 1, 2) - convention.mean) / convention.std)
    labels = torch.from_numpy(np.stack([cv2.resize(scene.truth(number), SIZE) > 200 for number in scene.masks])).float()
    optimiser = torch.optim.AdamW(network.to(memory_format=torch.channels_last).parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps)
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 0.1  # MobileNet's own would need thousands of steps to settle
    for _ in range(steps):
        batch = torch.randint(len(inputs), (4,))
        with torch.autocast("cpu"):
            scores = network(inputs[batch])
        logits = scores["out"][:, 1] - scores["out"][:, 0] if isinstance(scores, dict) else scores[:, 0]
        functional.binary_cross_entropy_with_logits(logits.float(), labels[batch]).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return network


@pytest.fixture(scope="module", params=NETWORKS)
def weights(request, highway, tmp_path_factory):
    name, path = NETWORKS[request.param], tmp_path_factory.mktemp("weights") / f"{request.param}.pth"
    pytest.importorskip(name.partition(":")[0])
    torch.manual_seed(0)
    torch.save({"model": train(_make_network(name), highway).state_dict(), "best": np.float32(1)}, path)
    return path


@pytest.mark.parametrize("target", ["onnx", "openvino", "tensorrt"])
def test_int8_on_every_target(weights, highway, target, record_property):
    options = ["--recipe", RECIPES / "single-frame.toml", "--size", "{}x{}".format(*SIZE), "--calibration", highway]
    result = cli_json("export", weights, "--network", NETWORKS[weights.stem], *options, "--target", target, "-o", "b")
    record_property("result", result)
    assert (result["passed"], result["precision"], result["exported_f"] > 0.7) == (True, "int8", True)
    if target == "tensorrt":
        pytest.importorskip("tensorrt_rtx_libs")
        graph = open_bundle(Path("b")).read("int8-tensorrt.onnx")
        assert plans.build_plan(pytest.importorskip("tensorrt_rtx_bindings"), graph, (1, 3, SIZE[1], SIZE[0]))
