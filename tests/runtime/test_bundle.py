import json
import shutil
from pathlib import Path

import pytest

from edgebgs.errors import EngineError
from edgebgs.runtime.inference.bundle import WEIGHTS, open_bundle
from tests.support import refusal


@pytest.fixture
def bundle():
    return Path(shutil.copytree(WEIGHTS / "nano", "bundle"))


@pytest.mark.parametrize("name", ["manifest.json", "int8.bin", "fp32.onnx"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:-9])])
def test_damage_is_named(bundle, clip, name, damage):
    damage(bundle / name)
    assert name in refusal("run", clip, "--model", bundle)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 99}, "newer"),
        ({"sha256": {"../secret": ""}}, "damaged"),
        ({"graphs": []}, "damaged"),
        ({"recipe": 1}, "damaged"),
    ],
)
def test_wrong_manifests(bundle, clip, change, cause):
    path = bundle / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert cause in refusal("run", clip, "--model", bundle)


def test_an_engine_gets_only_its_own_graphs():
    bundle = open_bundle("nano")
    assert bundle.graph_for("openvino").files == ("int8.xml", "int8.bin")
    assert bundle.graph_for("onnxruntime").files == ("int8.onnx",)
    with pytest.raises(EngineError):
        bundle.graph_for("tensorrt", "int8")


def test_a_named_engine_is_never_swapped(clip, monkeypatch):
    monkeypatch.setattr("edgebgs.runtime.inference.engines.is_installed", lambda name: name == "openvino")
    assert 'pip install ".[onnxruntime]"' in refusal("run", clip, "--engine", "onnxruntime")


@pytest.mark.parametrize(("name", "megabytes"), [("nano", 5), ("base", 15)])
def test_shipped_models_are_small(name, megabytes):
    assert sum(path.stat().st_size for path in (WEIGHTS / name).iterdir()) < megabytes * 1e6
