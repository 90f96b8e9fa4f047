import logging
import shutil
from dataclasses import replace

import numpy as np
import pytest

from edgebgs import Subtractor
from edgebgs.errors import EngineError
from edgebgs.runtime.inference import engines
from edgebgs.runtime.inference.bundle import WEIGHTS, open_bundle
from edgebgs.runtime.inference.engines import load_engine, open_engine
from edgebgs.runtime.inference.self_test import answer_of, sample_logits, sizes_answered
from tests.released.scores import RELEASED, largest_error
from tests.support import cli_json, refusal, texture

pytest.importorskip("openvino")
pytest.importorskip("onnxruntime")


@pytest.fixture
def answered():
    bundle = open_bundle(shutil.copytree(WEIGHTS / "nano", "bundle"))
    for index, graph in enumerate(bundle.graphs):
        engine = open_engine(bundle, graph.engines[-1], graph, 1)
        samples = [sample_logits(engine.bind, bundle.recipe, size) for size in sizes_answered(bundle.recipe)]
        bundle.graphs[index] = replace(graph, answer=answer_of(samples, samples[0]))
    bundle.save_manifest()
    return bundle.folder


def spoil(monkeypatch, fault):
    """Pass OpenVINO's logits through `fault`. Returns the list of shapes that it is bound to."""
    from edgebgs.runtime.inference.engines.openvino import OpenVinoEngine

    bind, shapes = OpenVinoEngine.bind, []

    def spoilt(self, array):
        shapes.append(array.shape)
        infer = bind(self, array)
        return lambda: fault(infer())

    monkeypatch.setattr(OpenVinoEngine, "bind", spoilt)
    return shapes


@pytest.mark.parametrize(
    "fault", [np.zeros_like, lambda logits: logits * np.nan, lambda logits: logits[:, ::-1], lambda logits: logits - 2]
)
def test_a_wrong_engine_is_passed_over_or_refused(answered, clip, monkeypatch, caplog, fault):
    spoil(monkeypatch, fault)
    monkeypatch.setattr(logging.getLogger("edgebgs"), "propagate", True)
    subtractor = Subtractor(answered, threads=1)
    subtractor.apply(texture())
    assert (subtractor.engine.name, subtractor.engine.precision) == ("onnxruntime", "int8")
    assert "openvino cannot run" in caplog.text
    assert "openvino cannot run" in refusal("run", clip, "--model", answered, "--engine", "openvino")


@pytest.mark.parametrize(("size", "compiles"), [((640, 480), 1), ((640, 360), 1), ((360, 640), 1), ((900, 100), 2)])
def test_usual_shapes_are_tested_with_no_second_compilation(answered, monkeypatch, size, compiles):
    shapes = spoil(monkeypatch, lambda logits: logits)
    subtractor = Subtractor(answered, threads=1)
    subtractor.apply(texture(size))
    assert (subtractor.engine.name, len(shapes), len(set(shapes))) == ("openvino", 2, compiles)


def test_the_input_never_changes():
    """Every bundle in use stores an answer to it."""
    bundle = open_bundle(RELEASED / "bundle-1")
    logits = sample_logits(load_engine(bundle, "onnxruntime", 1).bind, bundle.recipe, (128, 96))
    assert logits[::17] == pytest.approx([-8.184, -7.51, 4.872, -13.475, -16.686, -20.384], abs=0.01)


@pytest.mark.parametrize(
    ("engine", "precision", "error"),
    [("openvino", "int8", 1), ("openvino", "fp32", 1e-3), ("onnxruntime", "fp32", 1e-3)],
)
def test_version_1_gives_its_scores(engine, precision, error):
    assert largest_error(load_engine(open_bundle(RELEASED / "bundle-1"), engine, 1, precision), precision) < error


def test_version_1_runs_and_passes_parity(clip, scene):
    assert cli_json("run", clip, "--model", RELEASED / "bundle-1")["precision"] == "int8"
    assert cli_json("parity", RELEASED / "bundle-1", scene, "--engine", "onnxruntime")["passed"]


def test_version_1_refuses_scores_that_are_not_finite(monkeypatch):
    gain = [1.0]
    spoil(monkeypatch, lambda logits: logits * gain[0])
    subtractor = Subtractor(RELEASED / "bundle-1", threads=1)
    subtractor.apply(texture())
    gain[0] = np.nan
    with pytest.raises(EngineError, match="not finite"):
        subtractor.apply(texture())
    assert Subtractor(RELEASED / "bundle-1", threads=1).engine.name == "onnxruntime"


def test_version_1_int8_is_not_chosen_for_openvino_on_arm(monkeypatch):
    monkeypatch.setattr(engines.platform, "machine", lambda: "aarch64")
    assert load_engine(open_bundle(RELEASED / "bundle-1"), threads=1).precision == "fp32"
