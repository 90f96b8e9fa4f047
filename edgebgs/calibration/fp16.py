"""The FP16 form of an FP32 graph, with chosen steps left in FP32."""

from collections.abc import Collection, Mapping

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from edgebgs.calibration.int8 import CONVOLUTIONS

LARGEST = 65504
_HEADROOM = 2
"""Other footage may drive a value further than the samples did."""
_ALWAYS_FP32 = {"Resize": (2,), "Upsample": (1,), "Range": (0, 1, 2)}
"""Inputs, by their places, that ONNX allows in no other type."""


def float_names(model: onnx.ModelProto) -> set[str]:
    graph = onnx.shape_inference.infer_shapes(model).graph
    values = (*graph.input, *graph.value_info, *graph.output)
    names = {value.name for value in values if value.type.tensor_type.elem_type == TensorProto.FLOAT}
    return names | {tensor.name for tensor in graph.initializer if tensor.data_type == TensorProto.FLOAT}


def overflowing(graph: bytes, peaks: Mapping[str, float]) -> list[str]:
    """The steps that take or give values too large for FP16, or that divide by one too small.

    On a CPU, FP16 graphs compute in FP32, so parity there would not show them.
    """
    model = onnx.load_from_string(graph)
    stored = {
        one.name: numpy_helper.to_array(one) for one in model.graph.initializer if one.data_type == TensorProto.FLOAT
    }
    sizes = {name: float(np.abs(values).max(initial=0)) for name, values in stored.items()} | dict(peaks)
    return [
        node.name
        for node in model.graph.node
        if any(sizes.get(name, 0) * _HEADROOM > LARGEST for name in (*node.input, *node.output))
        or (node.op_type == "Div" and sizes.get(node.input[1], 1) < np.finfo(np.float16).tiny)
    ]


def fp16_from_fp32(graph: bytes, in_float: Collection[str] = ()) -> bytes:
    """Weights and arithmetic in FP16, but for the steps `in_float` and what follows each up to the next convolution.

    The graph's input and output keep their types.
    """
    model = onnx.load_from_string(graph)
    floats, body = float_names(model), model.graph
    weights = {tensor.name: tensor for tensor in body.initializer}
    # For each float value, its name in each type in which it exists so far, by whether that type is FP16.
    forms: dict[str, dict[bool, str]] = {name: {False: name} for name in floats}
    wide: set[str] = set()
    nodes: list[onnx.NodeProto] = []

    def in_type(name: str, half: bool) -> str:
        if name in forms and half not in forms[name]:
            new = forms[name][half] = f"{name}_fp16" if half else name
            if name in weights:
                values = np.clip(numpy_helper.to_array(weights[name]), -LARGEST, LARGEST).astype(np.float16)
                body.initializer.append(numpy_helper.from_array(np.asarray(values), new))
            else:
                kind = TensorProto.FLOAT16 if half else TensorProto.FLOAT
                nodes.append(helper.make_node("Cast", [forms[name][not half]], [new], f"{new}_cast", to=kind))
        return forms[name][half] if name in forms else name

    for node in body.node:
        half = node.name not in in_float and (node.op_type in CONVOLUTIONS or wide.isdisjoint(node.input))
        # A step with no float input, such as a constant, makes FP32 unless it is a cast that we can redirect.
        half &= node.op_type != "Range" and (node.op_type == "Cast" or not floats.isdisjoint(node.input))
        fixed = _ALWAYS_FP32.get(node.op_type, ())
        node.input[:] = [in_type(name, half and place not in fixed) for place, name in enumerate(node.input)]
        for item in node.attribute:
            if half and node.op_type == "Cast" and item.name == "to" and item.i == TensorProto.FLOAT:
                item.i = TensorProto.FLOAT16
        for place, name in enumerate(node.output):
            if name in floats and half:
                node.output[place] = f"{name}_fp16"
                forms[name] = {True: node.output[place]}
            elif name in floats and (node.name in in_float or not wide.isdisjoint(node.input)):
                wide.add(name)
        nodes.append(node)
    in_type(body.output[0].name, False)

    used = {name for node in nodes for name in node.input}
    kept = [tensor for tensor in body.initializer if tensor.name in used]
    body.CopyFrom(helper.make_graph(nodes, body.name, body.input, body.output, kept))
    return bytes(model.SerializeToString())
