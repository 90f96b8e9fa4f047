"""Bundles and reports, as someone without edgebgs meets them."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest

from edgebgs import Subtractor
from edgebgs.evaluation.parity import probabilities
from edgebgs.export import export
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.tensor import as_picture
from tests.support import cli, cli_json, python, refusal, texture, with_box


@pytest.fixture(scope="module", params=[True, False], ids=["float", "patches"])
def bundle(request, tmp_path_factory, scene):
    folder = tmp_path_factory.mktemp("portable") / "b"
    return export(
        "nano", "onnx", folder, precision="fp32", calibration=[scene], float_io=request.param, threads=1
    ).folder


def block(bundle, language):
    return re.search(f"```{language}\n(.*?)```", (bundle / "README.md").read_text(), re.DOTALL)[1]


# Each line of the README's table of channels, carried out by hand.
USER = """
import re, sys
frame, background = np.load(sys.argv[1])
def picture(text):
    return frame if text.startswith("the current") else background  # all earlier frames were the same
def grey(bgr):
    return np.round(bgr @ [0.114, 0.587, 0.299])
planes = []
for text in re.findall(r"^\\| \\d+(?: to \\d+)? \\| (.*) \\|$", open("README.md").read(), re.MULTILINE):
    if found := re.match("Blue, green and red of (.*)", text):
        planes += list(picture(found[1]).transpose(2, 0, 1))
    else:
        how, other = re.match(r"Four times the absolute difference \\((.*?)\\).* frame and (.*)", text).groups()
        change = abs(grey(frame) - grey(picture(other))) if how == "in grey" else abs(frame - picture(other)).max(2)
        planes.append(np.minimum(4 * change, 255))
np.save(sys.argv[1], probabilities(np.array(planes)))
assert not {"edgebgs", "cv2", "torch"} & set(sys.modules)
"""


@pytest.mark.parametrize("size", [(320, 240), (368, 208)])
def test_the_readme_alone_gives_our_scores(bundle, size):
    wall = texture(size)
    frame, subtractor = with_box(wall, 0.4)[0], Subtractor(bundle, threads=1, skip_still=False)
    for picture in (wall, frame):
        subtractor.apply(picture, learningRate=0)
    ours = probabilities(as_picture(subtractor.engine.recipe, subtractor.pipeline.logits))
    np.save("pictures.npy", np.array([frame, wall], np.float64))
    python(block(bundle, "python") + USER, Path("pictures.npy").absolute(), cwd=bundle)
    assert ours.min() < 0.1 < 0.9 < ours.max()
    assert np.abs(np.load("pictures.npy") - ours).max() < 0.02  # OpenCV rounds a few greys the other way


def test_the_contract_is_the_graphs(bundle, scene):
    graph, text = onnx.load(bundle / "fp32.onnx").graph, (bundle / "README.md").read_text()
    if open_bundle(bundle).float_io:
        assert graph.input[0].type.tensor_type.elem_type == onnx.TensorProto.FLOAT
        assert "`pixels` is float32 of shape [1, 9, 240, 320]" in text
        assert "`logits` is float32 of shape [1, 1, 240, 320]" in text
    report = json.loads((bundle / "manifest.json").read_text())["report"]
    assert all(words in text for words in (report["cpu"], "`square, frames ", "edgebgs export nano --target onnx"))
    assert str(bundle.parent) not in text
    assert cli_json("parity", bundle, scene)["reference"] == "pytorch fp32"


def test_the_benchmark_line_runs(bundle):
    trtexec, (program, *arguments) = map(shlex.split, block(bundle, "sh").splitlines())
    assert "--onnx=fp32.onnx" in trtexec
    command = [Path(sys.executable).with_name(program), *arguments[: arguments.index("-t")], *arguments[-2:]]
    done = subprocess.run([*command, "-niter", "2"], cwd=bundle, capture_output=True, text=True, env=os.environ)
    assert "Throughput" in done.stdout, done.stdout


def test_the_report(scene):
    path = Path(shutil.copytree(Path(__file__).parents[1] / "released/bundle-1", "b")) / "manifest.json"
    path.write_text(path.read_text().replace('"nano"', '"<script>"'))
    cli("parity", "b", scene, "--report", "r.html", "--min-mask-f", 0.9, "--max-f-loss", 0.1)
    page = Path("r.html").read_text()
    assert "<script>" not in page
    assert "http" not in re.sub(r'"data:[^"]*"', "", page)
    assert len(re.search(r'points="(.*?)"', page)[1].split()) == 30
    assert (page.count("data:image/png"), page.count("<meter"), "stem" in page) == (6, 12, True)
    assert "exists" in refusal("parity", "b", scene, "--report", "r.html")
    assert "inputs" in refusal("parity", "b", scene, "--report", path, "--overwrite")
