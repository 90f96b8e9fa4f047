"""What can be exported: our checkpoints, and users' own networks with a recipe file."""

import copy
import importlib
import os
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from google.protobuf.message import DecodeError
from onnx import TensorProto, helper, numpy_helper
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from edgebgs.errors import ModelError, SettingError
from edgebgs.export.graphs import INPUT, OUTPUT, tidied
from edgebgs.export.recipe_file import SURE, Convention, read_recipe
from edgebgs.models.checkpoint import Model, find_checkpoint, load_checkpoint
from edgebgs.models.network import Network
from edgebgs.runtime.inference.engines.onnxruntime import open_session
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import graph_shape
from edgebgs.runtime.pixels import Image, Size

OWN = "own"


@dataclass(frozen=True)
class OnnxOrigin:
    """A user's ONNX file. It is its own reference, run unchanged in ONNX Runtime."""

    graph: bytes
    recipe: Recipe
    convention: Convention
    name = "onnxruntime"
    precision = "fp32"

    def bind(self, array: Image) -> Callable[[], Image]:
        session, convention = open_session(self.graph), self.convention

        def infer() -> Image:
            output = session.run(None, {session.get_inputs()[0].name: (array - convention.mean) / convention.std})[0]
            if convention.probabilities:
                output = np.clip(output, 1 - SURE, SURE)
                output = np.log(output / (1 - output))
            return output.reshape(1, 1, *array.shape[2:])

        return infer

    def kernel_types(self, array: Image) -> list[str]:
        return ["f32"]

    def wrapped(self) -> bytes:
        """The graph with uint8 going in and logits coming out."""
        model = onnx.load_from_string(self.graph)
        graph, shape = model.graph, graph_shape(self.recipe, (self.recipe.width, self.recipe.height))
        source, result = open_session(self.graph).get_inputs()[0].name, graph.output[0].name
        constants = {
            "mean": self.convention.mean,
            "std": self.convention.std,
            "low": np.float32(1 - SURE),
            "high": np.float32(SURE),
            "one": np.float32(1),
            "shape": np.array([1, 1, *shape[2:]], np.int64),
        }
        before = [("Cast", [INPUT]), ("Sub", ["0", "mean"]), ("Div", ["1", "std"])]
        after = [("Identity", [result])]
        if self.convention.probabilities:
            after += [
                ("Max", ["3", "low"]),
                ("Min", ["4", "high"]),
                ("Sub", ["one", "5"]),
                ("Div", ["5", "6"]),
                ("Log", ["7"]),
            ]
        after.append(("Reshape", [str(2 + len(after)), "shape"]))
        nodes = [
            helper.make_node(
                kind,
                [name if name == result else f"edgebgs_{name}" for name in inputs],
                [f"edgebgs_{index}"],
                f"edgebgs_{kind}{index}",
            )
            for index, (kind, inputs) in enumerate(before + after)
        ]
        nodes[0].attribute.append(helper.make_attribute("to", TensorProto.FLOAT))
        nodes[2].output[0], nodes[-1].output[0] = source, f"edgebgs_{OUTPUT}"
        used = {name for node in nodes for name in node.input}
        added = [numpy_helper.from_array(np.asarray(value), f"edgebgs_{name}") for name, value in constants.items()]
        model.graph.CopyFrom(
            helper.make_graph(
                [*nodes[:3], *graph.node, *nodes[3:]],
                graph.name,
                [helper.make_tensor_value_info(f"edgebgs_{INPUT}", TensorProto.UINT8, shape)],
                [helper.make_tensor_value_info(f"edgebgs_{OUTPUT}", TensorProto.FLOAT, (1, 1, *shape[2:]))],
                [*graph.initializer, *(tensor for tensor in added if tensor.name in used)],
            )
        )
        return tidied(model)


class _OwnNetwork(Network):
    def __init__(self, module: nn.Module, convention: Convention) -> None:
        super().__init__()
        self.settings = {}
        self.module, self._probabilities = module, convention.probabilities
        self.mean, self.std = (nn.Buffer(torch.from_numpy(values)) for values in (convention.mean, convention.std))

    def forward(self, planes: Tensor) -> Tensor:
        output: Tensor = self.module((planes - self.mean) / self.std)
        if self._probabilities:
            output = output.clamp(1 - SURE, SURE)
            output = (output / (1 - output)).log()
        return output.reshape(-1, 1, *planes.shape[2:])


def open_origin(
    model: str | Path | nn.Module, recipe_file: Path | None, network: str | None, size: Size | None
) -> Model | OnnxOrigin:
    is_onnx = not isinstance(model, nn.Module) and Path(model).suffix.lower() == ".onnx"
    if recipe_file is None:
        if isinstance(model, nn.Module) or is_onnx or network or Path(model).suffix.lower() in (".pt", ".pth"):
            raise SettingError(
                "Your own network needs a recipe file that says what to feed it. Give one with --recipe."
            )
        ours = load_checkpoint(find_checkpoint(model))
        return replace(ours, recipe=_sized(ours.recipe, size))

    recipe, convention = read_recipe(recipe_file)
    recipe = _sized(recipe, size)
    if isinstance(model, nn.Module):
        module = model
    elif is_onnx:
        graph = _read_onnx(Path(model))
        session = open_session(graph)
        expected = session.get_inputs()[0]
        _check_fit(recipe, convention, lambda array: session.run(None, {expected.name: array})[0], str(expected.shape))
        return OnnxOrigin(graph, recipe, convention)
    elif network:
        module = _load_weights(_import_network(network), Path(model))
    else:
        raise SettingError("Weights alone do not say what the network is. Name its class with --network module:Class.")
    module = copy.deepcopy(module).cpu().float().eval()
    channels = next((layer.in_channels for layer in module.modules() if isinstance(layer, nn.Conv2d)), "?")
    _check_fit(
        recipe,
        convention,
        lambda array: module(torch.from_numpy(array)).detach().numpy(),
        f"[1, {channels}, height, width]",
    )
    return Model(OWN, _OwnNetwork(module, convention).eval(), recipe)


def _sized(recipe: Recipe, size: Size | None) -> Recipe:
    return recipe if size is None else replace(recipe, width=size[0], height=size[1], keep_shape=False)


def _check_fit(recipe: Recipe, convention: Convention, run: Callable[[Image], Image], expected: str) -> None:
    shape = graph_shape(recipe, (recipe.width, recipe.height))
    try:
        output = run(
            (np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8) - convention.mean) / convention.std
        )
    except Exception as error:  # the user's code may raise anything
        raise ModelError(
            f"The recipe makes an input of {list(shape)}, and the network, which takes {expected}, fails on it "
            f"({' '.join(str(error).split())[:200]}). Mend the recipe's inputs or size."
        ) from error
    if output.shape[-2:] != shape[2:] or output.size != recipe.width * recipe.height:
        raise ModelError(
            f"The network returns {list(output.shape)}, and must return one score a pixel: {[1, 1, *shape[2:]]}. "
            "Wrap it in a module that does."
        )
    if convention.probabilities and not 0 <= output.min() <= output.max() <= 1:
        raise ModelError('The network returns values outside 0 to 1. Set output = "logits" in the recipe.')
    if not convention.probabilities and output.min() >= 0 and output.max() <= 1:
        raise ModelError('The network returns only values from 0 to 1. Set output = "probabilities" in the recipe.')


def _read_onnx(path: Path) -> bytes:
    try:
        return bytes(onnx.load(path).SerializeToString())
    except (OSError, DecodeError, onnx.checker.ValidationError) as error:
        raise ModelError(f"{path} is not a readable ONNX file ({error}). Check the path.") from error


def _import_network(name: str) -> nn.Module:
    """This runs the user's code, because they named it."""
    module, _, attribute = name.partition(":")
    sys.path.insert(0, os.getcwd())
    try:
        network = getattr(importlib.import_module(module), attribute)()
    except Exception as error:
        raise ModelError(
            f"Cannot make '{name}' ({type(error).__name__}: {error}). Give module:Class, callable with no arguments."
        ) from error
    finally:
        sys.path.pop(0)
    if not isinstance(network, nn.Module):
        raise ModelError(f"'{name}' returns {type(network).__name__}. It must return a torch.nn.Module.")
    return network


def _load_weights(network: nn.Module, path: Path) -> nn.Module:
    try:
        tensors: Any = (
            load_file(path) if path.suffix.lower() == ".safetensors" else torch.load(path, "cpu", weights_only=True)
        )
        tensors = next((tensors[key] for key in ("state_dict", "model_state_dict", "model") if key in tensors), tensors)
        nn.modules.utils.consume_prefix_in_state_dict_if_present(tensors, "module.")  # left by DataParallel
        network.load_state_dict(tensors)
    except pickle.UnpicklingError as error:
        raise ModelError(
            f"{path} holds more than tensors, and loading it could run code. "
            "Save it with torch.save(network.state_dict(), ...)."
        ) from error
    except (OSError, EOFError, RuntimeError, TypeError, AttributeError, KeyError, IndexError, SafetensorError) as error:
        raise ModelError(
            f"{path} does not load into that network ({' '.join(str(error).split())[:300]}). Check both."
        ) from error
    return network
