"""The FP32 ONNX graph of a PyTorch network, and its FP16 form."""

import logging
import warnings
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from edgebgs.calibration.int8 import CONVOLUTIONS
from edgebgs.errors import ModelError
from edgebgs.models.checkpoint import Model
from edgebgs.runtime.inference.tensor import graph_shape

OPSET = 18
INPUT, OUTPUT = "pixels", "logits"


def onnx_from_torch(model: Model) -> bytes:
    recipe = model.recipe
    example = torch.zeros(graph_shape(recipe, (recipe.width, recipe.height)), dtype=torch.uint8)
    free = dict.fromkeys((1, 2) if recipe.patch > 1 else (2, 3), torch.export.Dim.DYNAMIC)
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            program = torch.onnx.export(
                model.network.deployed().eval(),
                (example,),
                input_names=[INPUT],
                output_names=[OUTPUT],
                opset_version=OPSET,
                dynamic_shapes=(free,) if recipe.keep_shape else None,
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().splitlines()[0]
        raise ModelError(
            f"PyTorch cannot export this network ({cause}). Rewrite that step, or give an ONNX file."
        ) from error
    finally:
        logging.disable(logging.NOTSET)
    assert program is not None
    return tidied(program.model_proto)


def tidied(model: onnx.ModelProto) -> bytes:
    """Drop the notes, which hold source paths, and name each convolution after its weights."""
    graph = model.graph
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer]
    for part in parts:
        del part.metadata_props[:]
        part.doc_string = ""
    _cast_first(graph)
    taken = {node.name for node in graph.node}
    for index, node in enumerate(graph.node):
        if node.op_type in CONVOLUTIONS:
            name = node.input[1].removesuffix(".weight").removeprefix("network.")
            node.name = f"{name}_{index}" if name in taken or name == node.input[1] else name
            taken.add(node.name)
    return bytes(model.SerializeToString())


def _cast_first(graph: onnx.GraphProto) -> None:
    """TensorRT can do nothing to uint8 but convert it, not even read its shape."""
    pixels = graph.input[0].name
    cast = next((node for node in graph.node if node.op_type == "Cast" and node.input[0] == pixels), None)
    if cast is not None:
        for node in graph.node:
            if node.op_type == "Shape" and node.input[0] == pixels:
                node.input[0] = cast.output[0]
        graph.node.sort(key=lambda node: node.output != cast.output)


def fp16_from_fp32(graph: bytes) -> bytes:
    """Weights and arithmetic in FP16; the input stays uint8 and the output FP32."""
    model = onnx.load_from_string(graph)
    nodes = model.graph.node
    scales = {name for node in nodes if node.op_type == "Resize" for name in node.input[1:]}
    constants = [(tensor.name, tensor) for tensor in model.graph.initializer]
    constants += [(node.output[0], item.t) for node in nodes for item in node.attribute if item.HasField("t")]
    for name, tensor in constants:
        if tensor.data_type == TensorProto.FLOAT and name not in scales:
            values = np.clip(numpy_helper.to_array(tensor), -65504, 65504).astype(np.float16)
            tensor.CopyFrom(numpy_helper.from_array(values, tensor.name))
    output = model.graph.output[0].name
    for node in nodes:
        for item in node.attribute:
            if node.op_type == "Cast" and item.name == "to" and item.i == TensorProto.FLOAT:
                item.i = TensorProto.FLOAT16
        node.output[:] = [f"{name}_fp16" if name == output else name for name in node.output]
    nodes.append(helper.make_node("Cast", [f"{output}_fp16"], [output], "to_fp32", to=TensorProto.FLOAT))
    del model.graph.value_info[:]
    return bytes(model.SerializeToString())
