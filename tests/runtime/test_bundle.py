import json
import logging
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edgebgs import EdgeBGSError, Subtractor
from edgebgs.errors import EngineError
from edgebgs.runtime.inference.bundle import WEIGHTS, open_bundle
from tests.support import cli, python, refusal, texture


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
        ({"sha256": {"a\0b": ""}}, "damaged"),
        ({"failure": "masks disagree"}, "failed its export"),
    ],
)
def test_wrong_manifests(bundle, clip, change, cause):
    path = bundle / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert cause in refusal("run", clip, "--model", bundle)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda recipe: {"width": 320.0}, "width must be a whole number"),
        (lambda recipe: {"inputs": recipe["inputs"][:-1]}, "cannot run"),
        (lambda recipe: {"inputs": recipe["inputs"][:1]}, "cannot run"),
    ],
)
def test_wrong_recipes(bundle, monkeypatch, caplog, change, cause):
    monkeypatch.setattr(logging.getLogger("edgebgs"), "propagate", True)
    manifest = json.loads((bundle / "manifest.json").read_text())
    manifest["recipe"] |= change(manifest["recipe"])
    (bundle / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(EdgeBGSError, match=cause):
        Subtractor(bundle, threads=1).apply(texture())
    assert not caplog.text


def places(value, path=()):
    yield path
    if isinstance(value, dict | list) and path != ("report",):
        for key in value if isinstance(value, dict) else range(min(len(value), 5)):
            yield from places(value[key], (*path, key))


ODD = [None, True, 0, -1, 4, 320.0, 1e308, float("nan"), 10**400, "", "\0", "..", "int8", "fp32.onnx", [], [[]], {}]


@settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_manifest_runs_or_is_refused_in_one_line(bundle, data):
    pytest.importorskip("onnxruntime")
    manifest = json.loads((WEIGHTS / "nano/manifest.json").read_text())
    *path, last = data.draw(st.sampled_from(list(places(manifest))[1:]))
    parent = manifest
    for key in path:
        parent = parent[key]
    if data.draw(st.integers(0, 9)):
        parent[last] = data.draw(st.sampled_from(ODD))
    else:
        del parent[last]
    (bundle / "manifest.json").write_text(json.dumps(manifest))
    try:
        assert Subtractor(bundle, "onnxruntime", 1).apply(texture()).shape == (240, 320)
    except EdgeBGSError as error:
        assert "\n" not in str(error)


def test_line_ends_that_git_changed(bundle, clip):
    for name in ("int8.xml", "manifest.json"):
        (bundle / name).write_bytes((bundle / name).read_bytes().replace(b"\n", b"\r\n"))
    assert open_bundle(bundle).read("int8.xml") == open_bundle("nano").read("int8.xml")
    cli("run", clip, "--model", bundle)


def test_info_does_not_import_onnxruntime():
    code = "import sys, edgebgs.cli; edgebgs.cli.main(['info'], standalone_mode=False); print(*sys.modules)"
    assert "onnxruntime" not in python(code).splitlines()[-1].split()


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
