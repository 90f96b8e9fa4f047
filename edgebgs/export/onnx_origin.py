"""A user's ONNX graph: as its own reference, and with the recipe's steps added before and after it."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from edgebgs.export.graphs import INPUT, OUTPUT, tidied
from edgebgs.export.reading import SURE, Reading
from edgebgs.export.recipe_file import Convention
from edgebgs.runtime.inference.engines.onnxruntime import open_session
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import graph_shape
from edgebgs.runtime.pixels import Array, Floats


@dataclass(frozen=True)
class OnnxOrigin:
    graph: bytes
    recipe: Recipe
    convention: Convention
    split: list[int]
    reading: Reading
    threads: int | None = None
    name = "onnxruntime"
    precision = "fp32"

    def bind(self, array: Array) -> Callable[[], Floats]:
        """The graph runs unchanged, so parity covers what `wrapped` adds too."""
        session, output = open_session(self.graph, self.threads), self.reading.output

        def infer() -> Floats:
            parts = np.split((array - self.convention.mean) / self.convention.std, np.cumsum(self.split)[:-1], 1)
            feed = {item.name: part for item, part in zip(session.get_inputs(), parts, strict=True)}
            outputs = {output: torch.from_numpy(session.run([output], feed)[0])}
            return self.reading.logits(outputs, (self.recipe.width, self.recipe.height)).numpy()

        return infer

    def kernel_types(self, array: Array) -> list[str]:
        return ["f32"]

    def wrapped(self, float_io: bool) -> bytes:
        """The graph with pixels going in and logits coming out."""
        from onnxscript.optimizer import remove_unused_nodes

        model = onnx.load_from_string(self.graph)
        graph, shape = model.graph, graph_shape(self.recipe, (self.recipe.width, self.recipe.height))
        stored = {tensor.name for tensor in graph.initializer}
        sources = [value.name for value in graph.input if value.name not in stored]
        steps = _Steps({*sources, *stored, *(name for node in graph.node for name in node.output)})
        source, result = steps.free(INPUT), steps.free(OUTPUT)
        self._feed(steps, source if float_io else steps.add("Cast", source, to=TensorProto.FLOAT), sources)
        steps.nodes += graph.node
        self._read(steps)
        steps.nodes[-1].output[0] = result
        graph.CopyFrom(
            helper.make_graph(
                steps.nodes,
                graph.name,
                [helper.make_tensor_value_info(source, TensorProto.FLOAT if float_io else TensorProto.UINT8, shape)],
                [helper.make_tensor_value_info(result, TensorProto.FLOAT, (1, 1, *shape[2:]))],
                [*graph.initializer, *steps.constants],
            )
        )
        remove_unused_nodes(model)  # those that only the other outputs needed
        return tidied(model)

    def _feed(self, steps: "_Steps", pixels: str, sources: list[str]) -> None:
        if self.convention.mean.any() or (self.convention.std != 1).any():
            pixels = steps.add("Div", steps.add("Sub", pixels, self.convention.mean), self.convention.std)
        for source, count, end in zip(sources, self.split, accumulate(self.split), strict=True):
            if len(sources) > 1:
                steps.channels(pixels, end - count, end)
            else:
                steps.add("Identity", pixels)
            steps.nodes[-1].output[0] = source

    def _read(self, steps: "_Steps") -> None:
        reading, one = self.reading, np.float32(1)
        scores = steps.add("Reshape", reading.output, np.array([1, *reading.shape], np.int64))
        first, *others = reading.foreground
        if reading.probabilities or reading.by_softmax:
            classes = steps.add("Softmax", scores, axis=1) if reading.by_softmax else scores
            scores = steps.channels(classes, first, first + 1) if reading.shape[0] > 1 else classes
            for other in others:
                scores = steps.add("Add", scores, steps.channels(classes, other, other + 1))
            scores = steps.add("Clip", scores, np.float32(1 - SURE), np.float32(SURE))
            scores = steps.add("Log", steps.add("Div", scores, steps.add("Sub", one, scores)))
        elif reading.shape[0] == 2:
            scores = steps.add("Sub", *(steps.channels(scores, index, index + 1) for index in (first, 1 - first)))
        if reading.shape[1:] != (self.recipe.height, self.recipe.width):
            sizes = np.array([1, 1, self.recipe.height, self.recipe.width], np.int64)
            steps.add("Resize", scores, "", "", sizes, mode="linear")


class _Steps:
    """Nodes to add to a graph, under names that it does not use."""

    def __init__(self, taken: set[str]) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._taken = taken

    def free(self, name: str) -> str:
        while name in self._taken:
            name = f"edgebgs_{name}"
        self._taken.add(name)
        return name

    def add(self, kind: str, *inputs: "str | Array | np.float32", **settings: Any) -> str:
        """Return the output's name. An input is a name or a constant."""
        names = []
        for value in inputs:
            names.append(value if isinstance(value, str) else self.free(f"constant{len(self.constants)}"))
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(np.asarray(value), names[-1]))
        name = self.free(f"edgebgs_{kind}{len(self.nodes)}")
        self.nodes.append(helper.make_node(kind, names, [name], name, **settings))
        return name

    def channels(self, name: str, start: int, end: int) -> str:
        return self.add("Slice", name, *(np.array([value], np.int64) for value in (start, end, 1)))
