"""The FP32 ONNX graph of a PyTorch network."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import onnx
import torch

from edgebgs.calibration.int8 import CONVOLUTIONS
from edgebgs.errors import ModelError
from edgebgs.models.checkpoint import Model
from edgebgs.runtime.inference.tensor import graph_shape

OPSET = 18
INPUT, OUTPUT = "pixels", "logits"


@contextmanager
def silenced() -> Iterator[None]:
    """Keep PyTorch's advice to its own developers off our output."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(logging.NOTSET)


def onnx_from_torch(model: Model, float_io: bool = False) -> bytes:
    """With `float_io`, the network as it was trained, and not its deployed form."""
    recipe = model.recipe
    shape = graph_shape(recipe, (recipe.width, recipe.height))
    free = dict.fromkeys((1, 2) if recipe.patch > 1 else (2, 3), torch.export.Dim.DYNAMIC)
    try:
        with silenced():
            program = torch.onnx.export(
                (model.network if float_io else model.network.deployed()).eval(),
                (torch.zeros(shape, dtype=torch.float32 if float_io else torch.uint8),),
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
    taken: set[str] = set()
    for index, node in enumerate(graph.node):
        name = node.name or node.op_type
        if node.op_type in CONVOLUTIONS:
            name = node.input[1].removesuffix(".weight").removeprefix("network.").removeprefix("module.")
        # Layers are chosen by name, and OpenVINO gives weights and steps one set of names.
        node.name = f"{name}_{index}" if name in taken or name in node.input else name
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
