import json
import os
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from onnx.reference import ReferenceEvaluator
from torch import nn

from edgebgs.errors import ParityError
from edgebgs.export import export
from edgebgs.models.engine import TorchEngine
from edgebgs.runtime.inference.bundle import open_bundle
from tests.export.test_own_networks import RECIPE, Difference
from tests.released.scores import RELEASED
from tests.support import cli, cli_json, refusal

SMALL = RELEASED / "bundle-1"


@pytest.fixture
def options(footage):
    Path("r.toml").write_text(RECIPE.replace("160", "64").replace("120", "48"))
    return {"recipe": "r.toml", "calibration": [footage], "threads": 1}


def test_a_budget_is_recorded_and_used_again(footage):
    arguments = ["export", SMALL, "--target", "onnx", "--calibration", footage, "-o", "b"]
    result = cli(*arguments, "--min-mask-f", 0.9, "--max-f-loss", 0.2)
    assert "Calibrating on" in result.stderr
    report = json.loads(Path("b/manifest.json").read_text())["report"]
    assert report["parity"][0]["budget"].items() >= {"mask_f": 0.9, "f_loss": 0.2}.items()
    assert (
        report["command"]
        == "edgebgs export bundle-1 --target onnx --calibration square --min-mask-f 0.9 --max-f-loss 0.2"
    )
    assert cli_json("parity", "b", footage)["budget"]["mask_f"] == 0.9
    assert "over the budget of 1e-06" in cli_json("parity", "b", footage, "--max-error", 1e-6, code=3)["failures"][0]
    assert "from 0 to 1" in refusal(*arguments, "--min-mask-f", "nan", code=2)


def test_a_failed_export_is_kept_only_on_request_and_never_run(options, footage, clip):
    with pytest.raises(ParityError, match="No bundle was written"):
        export(Difference(), "onnx", "b", max_error=0, **options)
    assert os.listdir() == ["r.toml"]
    for _ in range(2):
        with pytest.raises(ParityError, match=r"kept in .*b-failed"):
            export(Difference(), "onnx", "b", max_error=0, keep_failed=True, **options)
    assert sorted(os.listdir()) == ["b-failed", "r.toml"]
    assert "failed its export" in refusal("run", clip, "--model", "b-failed")
    assert "Do not deploy" in Path("b-failed/README.md").read_text()
    cli("parity", "b-failed", footage, "--report", "r.html", code=3)
    assert "over the budget" in Path("r.html").read_text()


def wide():
    """`Difference`, with idle channels to prune."""
    torch.manual_seed(0)
    narrow, network = (
        Difference(),
        nn.Sequential(nn.Conv2d(6, 16, 1), nn.ReLU(), nn.Conv2d(16, 8, 1), nn.Conv2d(8, 1, 1)),
    )
    for value in network.parameters():
        value.data *= 0.01
    network[0].weight.data[:6] = narrow.compare.weight
    network[2].weight.data[0, :6] = 4
    network[3].weight.data[0, 0], network[3].bias.data[0] = 9, -10
    return network.append(nn.Sigmoid())


def test_labels_outrank_agreement_when_pruning(options, footage):
    options |= {"precision": "fp32", "prune": 0.5, "prune_steps": 20, "prune_agreement": 1}
    pruning = export(wide(), "onnx", "b", **options).pruning
    assert pruning.mask_f < 1
    assert pruning.exported_f > pruning.reference_f - 0.01
    with pytest.raises(ParityError, match="masks agree"):
        export(wide(), "onnx", "c", **options | {"calibration": [footage / "input"]})


def test_pruning_outlives_a_failed_gate_and_is_not_computed_twice(options, footage, monkeypatch):
    seen, bind = [], TorchEngine.bind

    def counting(engine, array):
        infer = bind(engine, array)
        return lambda: seen.append(id(engine)) or infer()

    monkeypatch.setattr(TorchEngine, "bind", counting)
    monkeypatch.setattr("edgebgs.evaluation.reference.network_fps", lambda *_: 1.0)
    with pytest.raises(ParityError, match="no second pruning"):
        export(wide(), "onnx", "b", prune=0.5, prune_steps=20, max_error=0, **options)
    # Two networks, with 30 frames and a few probes each, although the pruned one is compared three times.
    assert all(30 <= seen.count(engine) < 35 for engine in seen)
    assert len(set(seen)) == 2
    bundle = open_bundle(export("b-failed", "openvino", calibration=[footage]).folder)
    assert (bundle.folder.name, bundle.report["pruning"]["ratio"]) == ("sequential-openvino-int8", 0.5)
    assert [8, 6, 1, 1] in [one.dims for one in onnx.load_from_string(bundle.read("fp32.onnx")).graph.initializer]


def test_fp16_leaves_what_would_overflow_in_fp32(options):
    network = nn.Sequential(nn.Conv2d(6, 6, 1, bias=False), Difference())
    nn.init.dirac_(network[0].weight)
    network[1].compare.weight.data *= 2.0**19
    network[1].head.weight.data /= 2.0**19
    result = export(network, "tensorrt", "b", precision="fp16", **options)
    assert {"1.compare", "1.head"} <= set(result.float_layers) - {"0"} == set(result.float_layers)
    # ONNX's own evaluator, unlike the CPU engines, really computes in FP16.
    pixels = {"pixels": np.random.default_rng(0).integers(0, 256, (1, 6, 48, 64), np.uint8) // np.uint8(3)}
    half, full = (ReferenceEvaluator(f"b/{name}.onnx").run(None, pixels)[0] for name in ("fp16", "fp32"))
    assert np.abs(half - full).max() < 0.1


def test_fp16_falls_back_layer_by_layer(options):
    """Weights that cancel, as a folded batch norm's can, do not survive FP16's eleven bits."""
    spread, gather = nn.Conv2d(6, 12, 1, bias=False), nn.Conv2d(12, 6, 1, bias=False)
    gains = torch.tensor([1501.4] * 3 + [1501.0] * 3 + [1500.0] * 6)
    spread.weight.data = (gains[:, None] * torch.eye(6).repeat(2, 1))[..., None, None]
    gather.weight.data = torch.cat([torch.eye(6), -torch.eye(6)], 1)[..., None, None]
    gather.weight.data[:3] /= 1.4
    result = export(nn.Sequential(spread, gather, Difference()), "onnx", "b", precision="fp16", **options)
    assert "0" in result.float_layers
    assert "2.head" not in result.float_layers
