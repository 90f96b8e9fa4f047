"""A network's speed in PyTorch, in ONNX Runtime FP32 and in OpenVINO INT8, on the same threads.

python -m benchmarks.networks THREADS st-unet|mdnet-lbpc [BLOCK] [PRUNED_BUNDLE]

The weights are random, so nothing here is checked for accuracy. st-unet is at full width.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from edgebgs.calibration.int8 import int8_for_openvino
from edgebgs.calibration.torch_reference import torch_engine
from edgebgs.evaluation.stopwatch import network_fps
from edgebgs.export.graphs import onnx_from_torch
from edgebgs.models.checkpoint import new_model
from edgebgs.runtime.inference.bundle import Bundle, open_bundle
from edgebgs.runtime.inference.engines import load_engine
from edgebgs.runtime.inference.tensor import graph_shape

threads, name = int(sys.argv[1]), sys.argv[2]
model = new_model(name, **({"block": sys.argv[3]} if sys.argv[3:] else {}))
shape = graph_shape(model.recipe, (model.recipe.width, model.recipe.height))
array, graph = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8), onnx_from_torch(model)
with tempfile.TemporaryDirectory() as folder:
    bundle = Bundle(Path(folder), name, "openvino", model.recipe)
    bundle.add_graph({"fp32.onnx": graph}, "fp32", ("onnxruntime",))
    bundle.add_graph(int8_for_openvino(graph, [array], []), "int8", ("openvino",))
    engines = {
        "PyTorch": torch_engine(model, threads),
        "ONNX Runtime FP32": load_engine(bundle, "onnxruntime", threads),
        "OpenVINO INT8": load_engine(bundle, "openvino", threads),
        **{path: load_engine(open_bundle(path), "openvino", threads) for path in sys.argv[4:]},
    }

median_ms = {}
for title, engine in engines.items():
    median_ms[title] = 1000 / network_fps(engine, array)
    print(f"{title}: {median_ms[title]:.1f} ms, {median_ms['PyTorch'] / median_ms[title]:.1f}x")
