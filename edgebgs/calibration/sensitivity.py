"""Looking inside an FP32 graph: how large its values run, and which layers suffer most from fewer bits."""

from collections.abc import Sequence

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from edgebgs.calibration.fp16 import LARGEST, float_names
from edgebgs.calibration.int8 import CONVOLUTIONS
from edgebgs.evaluation.parity import probabilities
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.runtime.inference.engines.onnxruntime import open_session
from edgebgs.runtime.pixels import Array

_PEAK_SAMPLES = 8
_RANKING_SAMPLES = 4


def peaks(graph: bytes, samples: Sequence[Array], threads: int | None = None) -> dict[str, float]:
    """The largest size that each computed float value reaches on a few of the samples."""
    model = onnx.load_from_string(graph)
    floats, nodes = float_names(model), list(model.graph.node)
    names = [name for node in nodes for name in node.output if name in floats]
    del model.graph.output[:]
    for name in names:
        model.graph.node.append(helper.make_node("Abs", [name], [f"{name}_size"]))
        model.graph.node.append(helper.make_node("ReduceMax", [f"{name}_size"], [f"{name}_peak"], keepdims=0))
        model.graph.output.append(helper.make_tensor_value_info(f"{name}_peak", TensorProto.FLOAT, ()))
    few = _few(samples, _PEAK_SAMPLES)
    found = dict(zip(names, map(float, np.max(_run(model, few, threads), axis=0)), strict=True))
    return found | {model.graph.input[0].name: max(float(np.abs(sample).max()) for sample in few)}


def rank_by_sensitivity(
    graph: bytes,
    samples: Sequence[Array],
    precision: str,
    threads: int | None = None,
    progress: Progress = quietly,
) -> dict[str, float]:
    """For each convolution, worst first, the mean error in probability when it alone is rounded to `precision`."""
    few, sizes, original = _few(samples, _RANKING_SAMPLES), peaks(graph, samples, threads), onnx.load_from_string(graph)
    expected, errors = probabilities(_run(original, few, threads)), {}
    places = [place for place, node in enumerate(original.graph.node) if node.op_type in CONVOLUTIONS]
    for place in progress(places, "ranking layers", len(places)):
        model = onnx.load_from_string(graph)
        _round_inputs(model.graph, place, precision, sizes)
        error = np.abs(probabilities(_run(model, few, threads)) - expected)
        errors[original.graph.node[place].name] = float(np.nan_to_num(error, nan=1.0).mean())
    return dict(sorted(errors.items(), key=lambda item: -item[1]))


def _round_inputs(graph: onnx.GraphProto, place: int, precision: str, sizes: dict[str, float]) -> None:
    """Round a convolution's weights and its input. In INT8 that is symmetric, with a scale for each kernel."""
    node = graph.node[place]
    source = node.input[0]
    for tensor in (tensor for tensor in graph.initializer if tensor.name == node.input[1]):
        values = numpy_helper.to_array(tensor)
        if precision == "fp16":
            values = np.clip(values, -LARGEST, LARGEST).astype(np.float16)
        else:
            others = tuple(axis for axis in range(values.ndim) if axis != (node.op_type == "ConvTranspose"))
            step = np.maximum(np.abs(values).max(axis=others, keepdims=True), 1e-12) / 127
            values = np.round(values / step) * step
        tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float32), tensor.name))
    if precision == "fp16":
        steps = [
            helper.make_node("Cast", [source], ["edgebgs_half"], to=TensorProto.FLOAT16),
            helper.make_node("Cast", ["edgebgs_half"], ["edgebgs_rounded"], to=TensorProto.FLOAT),
        ]
    else:
        graph.initializer.append(
            numpy_helper.from_array(np.array((sizes.get(source) or 1) / 127, np.float32), "edgebgs_step")
        )
        steps = [
            helper.make_node("Div", [source, "edgebgs_step"], ["edgebgs_levels"]),
            helper.make_node("Round", ["edgebgs_levels"], ["edgebgs_whole"]),
            helper.make_node("Mul", ["edgebgs_whole", "edgebgs_step"], ["edgebgs_rounded"]),
        ]
    node.input[0] = "edgebgs_rounded"
    for offset, added in enumerate(steps):
        graph.node.insert(place + offset, added)


def _few(samples: Sequence[Array], count: int) -> Sequence[Array]:
    return samples[:: max(1, len(samples) // count)][:count]


def _run(model: onnx.ModelProto, samples: Sequence[Array], threads: int | None) -> Array:
    session, source = open_session(model.SerializeToString(), threads), model.graph.input[0]
    kind = helper.tensor_dtype_to_np_dtype(source.type.tensor_type.elem_type)
    return np.array([session.run(None, {source.name: sample.astype(kind)}) for sample in samples])
