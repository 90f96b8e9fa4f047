import json
import os
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from edgebgs.calibration import gate
from edgebgs.calibration.sampling import survey
from edgebgs.errors import ParityError
from edgebgs.evaluation.footage import Footage
from edgebgs.evaluation.parity import BUDGETS
from edgebgs.export import export, exporter
from edgebgs.models.checkpoint import load_checkpoint, new_model, save_checkpoint
from edgebgs.runtime.inference.bundle import WEIGHTS, open_bundle
from edgebgs.runtime.inference.engines import is_installed
from tests.runtime.test_events import Frames
from tests.support import COMMAND, cli, cli_json, python, refusal, texture, with_box, write_video

NAMES = ["nano", *(pytest.param(name, marks=pytest.mark.slow) for name in ("base", "st-unet", "mdnet-lbpc"))]
FORMS = [(target, precision) for target in ("openvino", "onnx") for precision in ("fp32", "fp16", "int8")]


def assert_every_form_agrees(model, options, footage):
    for target, precision in FORMS:
        result = export(model, target, f"{target}-{precision}", precision=precision, calibration=[footage], **options)
        parity, budget = result.parity, BUDGETS[precision]
        assert (parity.engine, parity.precision) == ({"onnx": "onnxruntime"}.get(target, target), precision)
        assert parity.mask_f >= budget.mask_f
        assert 0 < parity.max_abs_error <= budget.max_abs_error
        assert parity.exported_f > 0.5
        assert ("int8" in parity.kernels) == (precision == "int8")
        assert "bf16" not in parity.kernels
        assert cli_json("run", footage, "--model", result.folder)["precision"] == precision


@pytest.mark.parametrize("name", NAMES)
def test_every_model_engine_and_precision(models, footage, name):
    assert_every_form_agrees(*models(name), footage)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_pruned_in_every_engine_and_precision(models, footage, name):
    model, options = models(name)
    result = export(
        model,
        "onnx",
        "pruned",
        precision="fp32",
        calibration=[footage],
        prune=0.25,
        prune_steps=300,
        prune_f_loss=0.1,
        **options,
    )
    assert result.exported_bytes < 0.75 * result.fp32_bytes
    assert 0.85 <= result.pruning.mask_f < 1
    kernels = [
        value
        for value in load_checkpoint(Path("pruned/checkpoint.safetensors")).network.parameters()
        if value.ndim == 4
    ]
    assert all(len(kernel) % 8 == 0 or len(kernel) == 1 for kernel in kernels)
    assert_every_form_agrees("pruned", {}, footage)


def test_pruning_too_much_is_refused(footage):
    arguments = ["export", "--target", "onnx", "--prune", 0.8, "--prune-steps", 1]
    assert "pruned network fails" in refusal(*arguments, "--calibration", footage, code=3)
    assert "real footage" in refusal(*arguments, code=2)


@pytest.mark.parametrize("engine", ["openvino", "onnxruntime"])
@pytest.mark.parametrize(("name", "layers"), [("nano", 12), ("base", 46)])
def test_the_shipped_graphs_agree_with_the_shipped_checkpoint(engine, name, layers):
    result = cli_json("parity", name, "--engine", engine, "--worst", "worst.png")
    assert (result["passed"], result["reference"]) == (True, "pytorch fp32")
    assert result["kernels"]["int8"] >= layers
    assert cv2.imread("worst.png").shape == (6 * 240, 640, 3)


def test_defaults_and_the_report():
    result = cli("export", "--target", "onnx")
    assert "demo scene" in result.stderr
    assert "after: onnxruntime fp32" in result.stdout
    assert os.getcwd().encode() not in (graph := Path("nano-onnx-fp32/fp32.onnx").read_bytes())
    assert b".py" not in graph
    assert "Passed" in cli("parity", "nano-onnx-fp32").stdout


def test_footage_without_foreground_never_passes():
    video = write_video("black.mp4", ((index / 10, np.zeros((120, 160, 3), np.uint8)) for index in range(40)))
    assert "proves nothing" in refusal("export", "--target", "openvino", "--calibration", video, code=3)
    assert not cli_json("parity", "nano", video, code=3)["passed"]
    assert not [name for name in os.listdir() if "nano" in name or name.startswith(".edgebgs")]


@pytest.mark.parametrize("target", ["openvino", "onnx"])
def test_a_broken_calibration_fails_and_names_layers(footage, monkeypatch, target):
    def darkened(*arguments):
        found = survey(*arguments)
        found.samples[:] = [sample // 32 for sample in found.samples[:8]]
        return found

    monkeypatch.setattr(exporter, "survey", darkened)
    with pytest.raises(ParityError, match=r"sensitive layers in float \(.*stem"):
        export("nano", target, "out", calibration=[footage])
    assert not Path("out").exists()


@pytest.mark.parametrize("target", ["openvino", "onnx"])
def test_sensitive_layers_go_back_to_float(footage, monkeypatch, target):
    def one_short_at_first(attempt, rank):
        return gate.pass_gate(
            lambda kept: attempt(kept) if len(kept) >= 2 else replace(attempt(kept), passed=False), rank
        )

    monkeypatch.setattr(exporter, "pass_gate", one_short_at_first)
    result = export("nano", target, "out", calibration=[footage])
    assert (len(result.float_layers), result.parity.kernels) == (2, {"int8": 10, "f32": 2})


@pytest.mark.parametrize(("name", "torch"), [("int8.bin", True), ("int8.bin", False), ("fp32.onnx", False)])
def test_a_damaged_weight_fails_parity_even_with_its_hash_mended(footage, monkeypatch, name, torch):
    monkeypatch.setattr("edgebgs.cli.parity.is_installed", lambda _: torch)
    bundle = open_bundle(shutil.copytree(WEIGHTS / "nano", "bundle"))
    assert cli_json("parity", "bundle", footage)["reference"] == ("pytorch fp32" if torch else "onnxruntime fp32")
    content = bytearray(bundle.read(name))
    if name == "fp32.onnx":
        weight = load_checkpoint(WEIGHTS / "nano/checkpoint.safetensors").network.head.weight.detach().numpy()
        content = content.replace(weight.tobytes(), (weight * 1.05).tobytes())
    else:
        start = int(re.search(r'shape="32, 32, 3, 3" offset="(\d+)"', bundle.read("int8.xml").decode())[1])
        content[start : start + 7000] = bytes(7000)
    bundle.write(name, bytes(content))
    bundle.save_manifest()
    cli("parity", "bundle", footage, code=3)


def test_int8_is_right_without_vnni(footage):
    env = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    code = """
import edgebgs
layers = edgebgs.Subtractor().engine._engine._compiled((1, 2160, 80, 4)).get_runtime_model().get_ops()
layers = [op.get_rt_info() for op in layers]
print({layer["primitiveType"].astype(str) for layer in layers if "Conv" in layer["layerType"].astype(str)})
"""
    kernels = python(code, env=env)
    if "avx2" not in kernels:
        pytest.skip("this CPU has no AVX2")
    assert "avx512" not in kernels
    done = subprocess.run([*COMMAND, "parity", "nano", footage, "--json"], env=env, capture_output=True, text=True)
    assert json.loads(done.stdout.splitlines()[-1])["passed"]


def test_an_earlier_bundle_survives(footage, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    shutil.copytree(WEIGHTS / "nano", "out")
    arguments = ["export", "--target", "onnx", "--precision", "fp32", "--calibration", footage, "-o", "out"]
    assert "--overwrite" in refusal(*arguments)
    with monkeypatch.context() as patch:
        patch.setattr(exporter.Builder, "finish", interrupt)
        cli(*arguments, "--overwrite", code=130)
    assert open_bundle("out").hashes == open_bundle("nano").hashes
    Path("out/notes.txt").touch()
    assert "notes.txt" in refusal(*arguments, "--overwrite")
    os.remove("out/notes.txt")
    cli(*arguments, "--overwrite")
    assert sorted(os.listdir("out")) == ["README.md", "checkpoint.safetensors", "fp32.onnx", "manifest.json"]


def test_credits_follow_a_model_into_its_exports(scene):
    export("nano-open", "onnx", "first", precision="fp32", calibration=[scene])
    export("first", "onnx", "first", precision="fp32", calibration=[scene], overwrite=True)
    assert open_bundle("first").read("CREDITS.txt") == open_bundle("nano-open").read("CREDITS.txt")


def test_samples_span_the_footage_and_avoid_the_gate(engine):
    def frames():
        for index in range(240):
            frame = with_box(texture(), index % 40 / 50)[0] if index % 80 >= 40 else texture()
            frame[0, 0] = index
            yield index / 10, frame

    found = survey(engine, [Footage(Frames(list(frames())))], count=32)
    indices = [int(sample.flat[0]) for sample in found.samples]
    assert len(indices) == 32
    assert not set(indices) & set(range(found.held_out.start, found.held_out.stop))
    assert {index % 80 >= 40 for index in indices} == {True, False}
    assert max(indices) - min(indices) > 120


def test_a_per_scene_model_needs_its_scene():
    save_checkpoint(new_model("mdnet-lbpc"), Path("scene.safetensors"))
    assert "real footage" in refusal("export", "scene.safetensors", "--target", "onnx", code=2)


def test_an_unknown_device(clip):
    assert "CPU" in refusal("run", clip, "--device", "FPGA")


@pytest.mark.skipif(not is_installed("pybgs"), reason="pybgs is not installed")
def test_st_unet_runs_and_passes_parity_on_subsense(footage):
    cli("export", "st-unet", "--target", "openvino", "--precision", "fp32", "--calibration", footage)
    assert cli_json("parity", "st-unet-openvino-fp32", footage)["mask_f"] > 0.999
    assert cli_json("run", footage, "--model", "st-unet-openvino-fp32")["sources"][0]["frames"] == 90
