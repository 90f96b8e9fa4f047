import copy
import json
import os
import shutil
import subprocess
import threading
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from edgebgs.evaluation.progress import quietly
from edgebgs.evaluation.scenes import find_scenes
from edgebgs.models import st_unet
from edgebgs.models.checkpoint import find_checkpoint, load_checkpoint, new_model
from edgebgs.training.coco import commercial_credits, read_coco
from edgebgs.training.course import Course
from edgebgs.training.labelled import read_labelled
from edgebgs.training.loop import Trainer
from edgebgs.training.material import load_material
from edgebgs.training.precision import fast_precision
from edgebgs.training.sampled import SampledCourse
from edgebgs.training.samples import make_stage
from edgebgs.training.st_unet import Augmentations, altered_start, scene_samples
from tests.support import COMMAND, cli, cli_json, real_data, refusal, texture, with_box, write_scene

SMALL = {
    "nano": ["--batch-size", 2, "--workers", 0],
    "st-unet": ["--width", 2, "--frames", 5, "--batch-size", 1, "--background", "mog2"],
    "mdnet-lbpc": ["--size", "32x24", "--frames", 5],
}


@pytest.mark.parametrize("name", SMALL)
def test_a_stopped_run_resumes_to_the_same_weights(scene, vgg, monkeypatch, name):
    arguments = ["train", name, scene, *SMALL[name], "--steps", 30, *(["--vgg", vgg] if name == "mdnet-lbpc" else [])]
    cli(*arguments, "-o", "whole")
    with monkeypatch.context() as patch:
        stop = threading.Event()
        stop.set()
        patch.setattr("edgebgs.cli.train.stop_on_signals", lambda: nullcontext(stop))
        assert "Stopped at step 20" in cli(*arguments, "-o", "halves", code=130).stderr
    assert "other settings" in refusal(*arguments, "--seed", 1, "-o", "halves", code=2)
    assert "from step 20" in cli(*arguments, "-o", "halves").stderr
    torch.testing.assert_close(
        *(load_file(f"{run}/checkpoint.safetensors") for run in ("whole", "halves")), rtol=0, atol=0
    )


def test_nano_learns(scene):
    # In a process of its own: sample makers are forked, which is unsafe among the threads that other tests leave.
    # At the usual rate, a run this short has learnt only that foreground is rare.
    brief = ["--steps", "600", "--batch-size", "4", "--rate", "0.015"]
    subprocess.run([*COMMAND, "train", "nano", scene, *brief], check=True)
    assert cli_json("eval", scene, "--model", "nano-training/checkpoint.safetensors")["mean"]["f_measure"] > 0.5


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("fault", ["missing", "size", "empty"])
def test_bad_masks_are_refused_before_training(scene, name, fault):
    shutil.copytree(scene, "a")
    for path in Path("a/groundtruth").iterdir():
        if fault == "missing":
            path.unlink()
        else:
            cv2.imwrite(
                str(path), np.full((60, 80), 255, np.uint8) if fault == "size" else np.zeros((120, 160), np.uint8)
            )
    assert ("a/groundtruth" if fault == "missing" else "a/groundtruth/gt000001.png") in refusal(
        "train", name, "a", *SMALL[name]
    )
    assert not Path(f"{name}-training").exists()


def test_base_learns_around_its_frozen_encoder(scene, vgg):
    arguments = ["train", "base", scene, "--steps", 5, *SMALL["nano"], "--encoder"]
    assert "does not hold the encoder" in refusal(*arguments, vgg)
    model = load_checkpoint(find_checkpoint("base"))
    before = copy.deepcopy(model.network)
    list(Trainer(model, SampledCourse(load_material(scene), model.recipe, 3, 2, 0, 0, 4e-3, 150)).run())
    for (name, value), earlier in zip(model.network.named_parameters(), before.parameters(), strict=True):
        assert torch.equal(value, earlier) == name.startswith("encoder."), name


def test_a_run_can_start_from_a_model(scene):
    cli("train", "nano", scene, "--start", "nano", "--steps", 1, *SMALL["nano"])
    trained, shipped = (load_checkpoint(find_checkpoint(name)).network for name in ("nano-training", "nano"))
    torch.testing.assert_close(trained.head.weight, shipped.head.weight, rtol=0, atol=1e-3)
    assert "train base" in refusal("train", "nano", scene, "--start", "base", "-o", "other", code=2)


def test_dilated_layers_are_never_trained_in_bf16():
    with fast_precision("cpu") as kind:
        features = torch.zeros(1, 8, 12, 12, dtype=kind)
        assert [torch.nn.Conv2d(8, 8, 3, dilation=step)(features).dtype for step in (1, 3)] == [kind, torch.float32]


def test_every_sample_is_whole(scene, clip):
    material, random = load_material(scene, empty=[clip]), Random(0)
    for _ in range(400):
        stage = make_stage(random, material)
        assert {(view.shape, view.dtype.name) for view in stage.views} == {((*stage.target.shape, 3), "uint8")}


def test_st_unet_augmentations(scene, monkeypatch):
    (found,), recipe = find_scenes(scene), replace(st_unet.RECIPE, background="mog2")
    frames = read_labelled(found, 4, (224, 224))

    def samples(**augment):
        return [planes for _, planes in scene_samples(found, frames, recipe, Augmentations(**augment), quietly)]

    plain, still, altered, _ = samples()[-4:]
    assert (still[1:5] == still[0]).all()
    assert not (plain[1] == plain[0]).all()
    baked = altered_start(frames).target > 0
    assert cv2.absdiff(plain[5], altered[5])[baked].mean() > 10
    monkeypatch.setattr("edgebgs.training.st_unet.BACKGROUNDS", {})  # from here on they must come from the cache
    assert [
        len(samples(**kind)) for kind in ({}, {"vehicles": ["square"]}, {"background": False, "interval": False})
    ] == [16, 8, 4]


def test_a_background_that_starts_wrong_is_made_right():
    (found,) = find_scenes(write_scene(Path("a"), [90, 80, 0, 70]))
    assert altered_start(read_labelled(found, 4, (224, 224))).number == 3


def test_a_scene_that_is_never_empty_is_not_started_where_it_starts_anyway():
    (found,) = find_scenes(write_scene(Path("a"), range(60, 80)))
    frames = read_labelled(found, 20, (224, 224))
    assert all(item.target.mean() > 2 for item in frames)
    assert altered_start(frames).number == 3


def test_the_rate_halves_and_training_stops_on_a_plateau():
    rates = []

    class Stuck(Course):
        steps, epoch_steps, settle_from = 1000, 20, 0
        validation = ((torch.zeros(1, 6, 16, 16), torch.zeros(1, 1, 16, 16), torch.tensor(255)),)

        def batch(self, step):
            return self.validation[0]

        def optimisers(self, network):
            optimiser = torch.optim.SGD([torch.zeros(1, requires_grad=True)])
            optimiser.register_step_pre_hook(lambda *_: rates.append(optimiser.param_groups[0]["lr"]))
            return [optimiser]

        def rate(self, step):
            return 1

    Stuck.settings = {}
    list(Trainer(new_model("st-unet", width=1), Stuck()).run())
    assert rates == [1] * 120 + [0.5] * 100


def test_davis_and_coco_in_their_published_layouts(scene):
    picture, mask = with_box(texture(), 0.3)
    for path, image in (
        ("davis/JPEGImages/480p/dog/00000.jpg", picture),
        ("davis/Annotations/480p/dog/00000.png", mask),
        ("coco/val2017/1.jpg", picture),
    ):
        os.makedirs(Path(path).parent)
        cv2.imwrite(path, image)
    person = {"image_id": 1, "category_id": 1, "iscrowd": 0, "segmentation": [[10, 10, 60, 10, 60, 90, 10, 90]]}
    crowd = {**person, "iscrowd": 1, "bbox": [200, 200, 20, 20], "segmentation": {"counts": []}}
    listing = {
        "images": [{"id": 1, "file_name": "1.jpg", "license": 2, "flickr_url": "http://example.com/1.jpg"}],
        "categories": [{"id": 1, "name": "person"}],
        "annotations": [person, crowd],
    }
    os.mkdir("coco/annotations")
    Path("coco/annotations/instances_val2017.json").write_text(json.dumps(listing))
    material = load_material(scene, Path("davis"), [Path("coco")])
    assert [len(material.cutouts[kind]) - 150 for kind in ("person", "mover")] == [1, 1]  # the rest are drawn
    assert material.photos[1].unsure[[50, 210, 150], [30, 210, 150]].tolist() == [255, 255, 0]

    assert "no photograph that may be used" in refusal("train", "nano-open", "coco")
    listing["images"].append({"id": 2, "file_name": "1.jpg", "license": 4, "flickr_url": "http://example.com/2.jpg"})
    Path("coco/annotations/instances_val2017.json").write_text(json.dumps(listing))
    assert [objects for _, _, objects in read_coco(Path("coco"), commercial=True)] == [[]]
    assert commercial_credits(Path("coco")) == [("http://example.com/2.jpg", "CC BY 2.0")]


@pytest.mark.slow
def test_nano_trains_on_the_real_sets_and_mdnet_on_real_vgg():
    assert "7 scenes" in cli("train", "nano", real_data(), "--steps", 20).stderr
    highway = real_data() / "cdnet/baseline/highway"
    cli("train", "mdnet-lbpc", highway, "--size", "160x120", "--steps", 400)
    assert cli_json("eval", highway, "--model", "mdnet-lbpc-training/checkpoint.safetensors")["mean"]["f_measure"] > 0.9


@pytest.mark.slow
def test_base_starts_from_the_encoder_that_it_ships_with(scene):
    cli("train", "base", scene, "--steps", 1, *SMALL["nano"])
    trained, shipped = (load_checkpoint(find_checkpoint(name)).network.encoder for name in ("base-training", "base"))
    torch.testing.assert_close(trained.state_dict(), shipped.state_dict(), rtol=1e-3, atol=1e-6)
