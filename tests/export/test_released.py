import shutil
from pathlib import Path

from edgebgs.export import export
from edgebgs.export.origins import open_origin
from edgebgs.models.checkpoint import load_checkpoint
from edgebgs.models.engine import TorchEngine
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import load_engine
from tests.released.scores import RELEASED, largest_error


def test_checkpoint_1_gives_its_scores_and_exports(footage):
    checkpoint = RELEASED / "bundle-1/checkpoint.safetensors"
    assert largest_error(TorchEngine(load_checkpoint(checkpoint), 1), "checkpoint") < 1e-3
    bundle = open_bundle(export(checkpoint, "onnx", precision="fp32", calibration=[footage], threads=1).folder)
    assert bundle.graphs[0].answer
    assert largest_error(load_engine(bundle, threads=1), "checkpoint") < 1e-3


def test_a_damaged_bundle_is_remade_from_its_checkpoint():
    folder = Path(shutil.copytree(RELEASED / "bundle-1", "damaged"))
    for name in ("int8.bin", "manifest.json"):
        (folder / name).write_text("{")
        assert open_origin(folder).architecture == "nano"


def test_the_recipe_file_gives_its_scores(footage):
    options = {"recipe": RELEASED / "recipe.toml", "precision": "fp32", "calibration": [footage]}
    bundle = open_bundle(export(RELEASED / "network.onnx", "onnx", **options).folder)
    assert (bundle.recipe.background, bundle.recipe.threshold) == ("mog2", 0.4)
    assert [(item.lag_s, item.lag_frames) for item in bundle.recipe.past_inputs] == [(0.5, 0), (0, 3)]
    assert largest_error(load_engine(bundle, threads=1), "recipe") < 1e-3
