import math
import sys
from argparse import Namespace
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional

from edgebgs.calibration.fp16 import fp16_from_fp32
from edgebgs.errors import EdgeBGSError, ModelError
from edgebgs.evaluation.parity import probabilities
from edgebgs.export import export
from edgebgs.export.draft import draft_recipe
from edgebgs.export.graphs import onnx_from_torch
from edgebgs.export.origins import open_origin
from edgebgs.export.tensorrt_rules import broken_rules
from edgebgs.models.engine import TorchEngine
from edgebgs.runtime.inference.engines.onnxruntime import open_session
from tests.support import cli, cli_json, refusal

RECIPE = """
width = 160
height = 120
mean = 0
std = 255
output = "probabilities"
inputs = [{ source = "frame", form = "rgb" }, { source = "background", form = "rgb" }]
"""


class Difference(nn.Module):
    """Foreground where the frame and the background differ."""

    def __init__(self):
        super().__init__()
        self.compare, self.head = nn.Conv2d(6, 6, 1, bias=False), nn.Conv2d(6, 1, 3, padding=1)
        signed = torch.cat([torch.eye(3), -torch.eye(3)])
        self.compare.weight.data = torch.cat([signed, -signed], 1)[..., None, None]
        nn.init.constant_(self.head.weight, 4)
        nn.init.constant_(self.head.bias, -10)

    def forward(self, pixels):
        return self.head(self.compare(pixels).relu()).sigmoid()


@pytest.fixture(autouse=True)
def _files(monkeypatch):
    Path("r.toml").write_text(RECIPE)
    torch.save({"state_dict": nn.DataParallel(Difference()).state_dict()}, "net.pth")
    monkeypatch.setitem(sys.modules, "mine", sys.modules[__name__])


def as_onnx():
    torch.onnx.export(Difference().eval(), (torch.zeros(1, 6, 120, 160),), "net.onnx", opset_version=18, verbose=False)
    return ["net.onnx"]


def test_a_module(footage):
    result = export(Difference(), "openvino", recipe="r.toml", calibration=[footage])
    assert (result.folder, result.parity.precision) == (Path("difference-openvino-int8"), "int8")
    assert cli_json("eval", footage, "--model", result.folder)["mean"]["f_measure"] > 0.6


@pytest.mark.parametrize(
    "origin", [lambda: ["net.pth", "--network", "mine:Difference"], as_onnx], ids=["state", "onnx"]
)
@pytest.mark.parametrize(("target", "precision"), [("onnx", "fp32"), ("tensorrt", "fp16"), ("tensorrt", "int8")])
def test_files(footage, origin, target, precision):
    cli(
        "export",
        *origin(),
        "--recipe",
        "r.toml",
        "--target",
        target,
        "--precision",
        precision,
        "--calibration",
        footage,
        "-o",
        "b",
    )
    assert cli_json("parity", "b", footage)["exported_f"] > 0.6


@pytest.mark.parametrize(
    "origin", [lambda: ["net.pth", "--network", "mine:Difference"], as_onnx], ids=["state", "onnx"]
)
def test_a_recipe_that_does_not_fit_shows_both_shapes(origin):
    Path("r.toml").write_text(RECIPE.replace('"background", form = "rgb"', '"background", form = "grey"'))
    message = refusal("export", *origin(), "--recipe", "r.toml", "--target", "onnx")
    assert "[1, 4, 120, 160]" in message
    assert "[1, 6, " in message


def test_probabilities_are_not_taken_for_logits():
    Path("r.toml").write_text(RECIPE.replace("probabilities", "logits"))
    assert "probabilities" in refusal("export", *as_onnx(), "--recipe", "r.toml", "--target", "onnx")


def test_no_code_runs_unasked():
    class Trap:
        def __reduce__(self):
            return open, ("ran", "w")

    torch.save({"weight": Trap()}, "net.pth")
    assert "run code" in refusal(
        "export", "net.pth", "--network", "mine:Difference", "--recipe", "r.toml", "--target", "onnx"
    )
    assert not Path("ran").exists()
    assert "--recipe" in refusal("export", "net.pth", "--target", "onnx", code=2)
    torch.save({"model": Difference().state_dict(), "hook": Trap()}, "net.pth")
    cli("recipe", "net.pth", "--network", "mine:Difference")
    assert not Path("ran").exists()
    torch.save(nn.Conv2d(6, 1, 1), "net.pth")
    assert "run code" in refusal("recipe", "net.pth", "--network", "mine:Difference")
    assert "--trust" in refusal("recipe", "net.pth", code=2)
    assert "6 channels" in cli("recipe", "net.pth", "--trust").stdout


class Shaped(Difference):
    """The same network, with its logits handed over in one of the ways that published ones do."""

    def __init__(self, kind):
        super().__init__()
        self.kind = kind

    def forward(self, pixels):
        features = self.compare(pixels).relu()
        logits = self.head(features)
        pair, small = torch.cat([-logits / 2, logits / 2], 1), functional.avg_pool2d(logits, 2)
        three = torch.cat([logits - math.log(2), 0 * logits, logits - math.log(2)], 1)
        return {
            "dict": {"aux": -pair, "out": pair},
            "tuple": (features, small, logits, logits.mean()),
            "twins": [-logits, logits],
            "softmax": pair.softmax(1),
            "classes": three,
            "class shares": three.softmax(1),
            "small": small,
            "flat": logits[:, 0],
            "faint": 0.5 + logits / 2000,
            "labels": pair.argmax(1),
            "scalar": logits.mean((2, 3)),
        }[self.kind]


class Pair(Difference):
    def forward(self, frame, background, debug=False):
        return super().forward(torch.cat([frame, background], 1))


def write_recipe(extra=""):
    Path("r.toml").write_text(RECIPE.replace('output = "probabilities"', extra))
    return Path("r.toml")


def error_of(infer_with):
    """The largest error in probability against the plain network, on smooth stripes."""
    array = np.zeros((1, 6, 120, 160), np.uint8)
    array[0, 0] = 70 + 60 * np.sin(np.arange(160) / 25)
    expected = Difference()(torch.from_numpy(array) / 255).detach().numpy()
    assert expected.min() < 0.1 < 0.9 < expected.max()
    return np.abs(probabilities(infer_with(array)) - expected)[..., 4:-4, 4:-4].max()


@pytest.mark.parametrize(
    ("kind", "extra"),
    [
        ("dict", ""),
        ("tuple", ""),
        ("twins", "output_key = 1"),
        ("softmax", ""),
        ("classes", "foreground = [0, 2]"),
        ("class shares", "foreground = [0, 2]"),
        ("small", ""),
        ("flat", ""),
        ("pair", ""),
    ],
)
@pytest.mark.parametrize("as_file", [False, True], ids=["module", "onnx"])
def test_outputs_as_they_come(kind, extra, as_file):
    model = Pair() if kind == "pair" else Shaped(kind)
    if as_file:
        example = torch.zeros(1, 6, 120, 160).chunk(2 if kind == "pair" else 1, 1)
        names = ["aux", "out"] if kind == "dict" else None
        with pytest.warns(DeprecationWarning):
            torch.onnx.export(model, example, "net.onnx", output_names=names, opset_version=11, dynamo=False)
    origin = open_origin("net.onnx" if as_file else model, write_recipe(extra))
    reference = origin if as_file else TorchEngine(origin, 1)
    graph = origin.wrapped(float_io=False) if as_file else onnx_from_torch(origin)
    assert error_of(lambda array: reference.bind(array)()) < 0.01
    assert error_of(lambda array: open_session(graph, 1).run(None, {"pixels": array})[0]) < 0.01
    assert broken_rules(graph) == broken_rules(fp16_from_fp32(graph)) == []


class Deep(nn.Module):
    def forward(self, pixels):
        small = functional.max_pool2d(pixels, 16)
        return (pixels + functional.interpolate(small, scale_factor=16))[:, :1] - 1


class Siamese(nn.Module):
    def __init__(self):
        super().__init__()
        self.features = nn.Conv2d(3, 2, 1)

    def forward(self, pixels):
        return self.features(pixels[:, :3]) - self.features(pixels[:, 3:])


class Broken(Difference):
    def forward(self, pixels):
        return self.missing(pixels)


@pytest.mark.parametrize(
    ("network", "extra", "words"),
    [
        (Shaped("twins"), "", "Say in the recipe which holds the scores"),
        (Shaped("dict"), 'output_key = "mask"', "'aux' .* 'out' .* Mend output_key"),
        (Shaped("classes"), "", "3 classes. Say in the recipe"),
        (Shaped("classes"), "foreground = 3", "numbered from 0"),
        (Shaped("labels"), "", "int64.*The recipe is not at fault"),
        (Shaped("scalar"), "", "The recipe is not at fault"),
        (Shaped("faint"), 'output = "probabilities"', 'Set output = "logits"'),
        (Deep(), "", "works at 160x128. Mend the recipe's width"),
        (Broken(), "", "The network itself fails .*missing"),
    ],
)
def test_an_error_names_the_side_at_fault(network, extra, words):
    with pytest.raises(ModelError, match=words):
        open_origin(network, write_recipe(extra))


def test_small_logits_are_not_taken_for_probabilities():
    assert open_origin(Shaped("faint"), write_recipe('output = "logits"'))


def prefixed(prefix, gain=1):
    return {prefix + name: gain * value for name, value in Difference().state_dict().items()}


@pytest.mark.parametrize(
    ("content", "extra"),
    [
        ({"net": prefixed(""), "best": np.float64(0.9), "args": Namespace(rate=1), "seen": np.arange(3)}, ""),
        ({"state_dict": prefixed("model.") | {"loss.weight": torch.ones(2)}, "folder": Path("runs")}, ""),
        (
            prefixed("_orig_mod.") | {"_orig_mod.aux.weight": torch.ones(2), "_orig_mod.head.total_ops": torch.ones(1)},
            "",
        ),
        ({"raw": prefixed("", 0), "ema": prefixed("module.")}, 'weights_key = "ema.module"'),
    ],
)
def test_checkpoints_as_they_come(content, extra):
    torch.save(content, "net.ckpt")
    origin = open_origin("net.ckpt", write_recipe(extra), "mine:blank('dict', gain=0)")
    assert error_of(lambda array: TorchEngine(origin, 1).bind(array)()) < 1e-5


def blank(kind, gain):
    network = Shaped(kind)
    network.load_state_dict(prefixed("", gain))
    return network


@pytest.mark.parametrize(
    ("content", "network", "words"),
    [
        ({"raw": prefixed(""), "ema": prefixed("")}, "mine:Difference", "weights_key to one of"),
        (prefixed("") | {"head.0.weight": torch.ones(1)}, "mine:Difference", "a layer that the network lacks"),
        (prefixed("") | {"head.bias": torch.ones(2)}, "mine:Difference", r"\[2\] in net.pth, and \[1\] in the network"),
        ({"head.bias": torch.ones(1)}, "mine:Difference", "lacks 2 of the network's tensors"),
        ({"epoch": 3}, "mine:Difference", "no tensor that is named like"),
        (prefixed(""), "mine:Shaped", "arguments in brackets"),
        (prefixed(""), "mine:Shaped(open('x', 'w'))", "plain values"),
    ],
)
def test_weights_that_do_not_fit(content, network, words):
    torch.save(content, "net.pth")
    with pytest.raises(EdgeBGSError, match=words):
        open_origin("net.pth", write_recipe(), network)


def test_a_program_needs_trust_and_no_class(footage):
    example = (torch.zeros(1, 6, 120, 160),)
    torch.export.save(torch.export.export(Shaped("dict").eval(), example), "net.pt2")
    arguments = ["export", "net.pt2", "--recipe", write_recipe(), "--target", "openvino", "--calibration", footage]
    assert "--trust" in refusal(*arguments, code=2)
    assert cli_json(*arguments, "--trust")["exported_f"] > 0.5
    torch.export.save(torch.export.export(nn.Sequential(nn.BatchNorm2d(6), Difference()), example), "net.pt2")
    assert "training mode" in refusal("recipe", "net.pt2", "--trust")


@pytest.mark.parametrize(
    "network", [Shaped("dict"), Shaped("classes"), Shaped("twins"), Pair(), Deep(), Siamese(), nn.Conv2d(5, 1, 1)]
)
def test_a_draft_fits_its_network(network):
    Path("draft.toml").write_text(draft_recipe(network))
    assert open_origin(network, Path("draft.toml")).recipe.height == 240


def test_a_draft_of_a_file_runs(footage):
    cli("recipe", *as_onnx(), "-o", "draft.toml")
    text = Path("draft.toml").read_text()
    assert all(words in text for words in ("width = 160", 'output = "probabilities"', "GUESS: it takes 6 channels"))
    assert cli_json("export", "net.onnx", "--recipe", "draft.toml", "--target", "onnx", "--calibration", footage)[
        "passed"
    ]
    assert "exists" in refusal("recipe", "net.onnx", "-o", "draft.toml")
