"""A user's network as it comes: a module, a class with its weights, a torch.export program or an ONNX file."""

import ast
import copy
import importlib
import inspect
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnx
import torch
from google.protobuf.message import DecodeError
from torch import Tensor, nn

from edgebgs.errors import ModelError, SettingError
from edgebgs.export.graphs import silenced
from edgebgs.export.state_dicts import load_weights
from edgebgs.runtime.inference.engines.onnxruntime import open_session

Shape = tuple[int | None, ...]
"""Batch, channels, height and width; None where it is free or unknown."""
SUFFIXES = (".onnx", ".pt", ".pth", ".pt2", ".ckpt", ".tar")
_LEAST_OPSET = 13
"""The first with INT8 scales for each channel."""


@dataclass(frozen=True)
class Foreign:
    network: nn.Module | bytes
    """A module in evaluation mode, or an ONNX graph."""
    shapes: list[Shape]
    """One for each argument."""
    run: Callable[[Sequence[Tensor]], dict[str, Tensor]]
    """From the arguments to every tensor that it returns, by name."""


def open_foreign(
    model: str | Path | nn.Module, network: str | None = None, trust: bool = False, weights_key: str | None = None
) -> Foreign:
    if isinstance(model, nn.Module):
        return _from_module(copy.deepcopy(model))
    path = Path(model)
    if not path.is_file():
        raise ModelError(f"{path} is not a file. Check the path.")
    if path.suffix.lower() == ".onnx":
        return from_graph(_read_onnx(path))
    if path.suffix.lower() == ".pt2":
        return _from_program(path, trust)
    if trust and not network:
        return _from_module(_unpickled(path))
    if not network:
        raise SettingError(
            "Weights alone do not say what the network is. Name its class with --network module:Class, "
            "or give --trust if the file holds the whole module."
        )
    return _from_module(load_weights(_make_network(network), path, weights_key))


def named_tensors(value: object, name: str = "") -> dict[str, Tensor]:
    """The tensors in nested dicts, tuples and lists, under their keys and places joined by dots."""
    if isinstance(value, Tensor):
        return {name or "0": value}
    value = value._asdict() if hasattr(value, "_asdict") else value
    parts = value.items() if isinstance(value, Mapping) else enumerate(value) if isinstance(value, tuple | list) else ()
    found: dict[str, Tensor] = {}
    for key, part in parts:
        found |= named_tensors(part, f"{name}.{key}" if name else str(key))
    return found


def one_line(error: BaseException, length: int = 300) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:length]}"


def from_graph(graph: bytes) -> Foreign:
    session = open_session(graph)
    inputs, names = session.get_inputs(), [item.name for item in session.get_outputs()]
    for item in inputs:
        if item.type != "tensor(float)" or len(item.shape) != 4:
            raise ModelError(
                f"The network's input '{item.name}' is {item.type} of shape {item.shape}, and edgebgs gives float32 "
                "of [1, channels, height, width]. Export the ONNX file with such an input."
            )

    def run(arguments: Sequence[Tensor]) -> dict[str, Tensor]:
        feed = {item.name: value.contiguous().numpy() for item, value in zip(inputs, arguments, strict=True)}
        return dict(zip(names, map(torch.as_tensor, session.run(None, feed)), strict=True))

    return Foreign(graph, [_known(item.shape) for item in inputs], run)


def _known(shape: Sequence[object]) -> Shape:
    return tuple(side if type(side) is int else None for side in shape)


def _from_module(module: nn.Module, shapes: list[Shape] | None = None) -> Foreign:
    module = (module.module if isinstance(module, nn.DataParallel) else module).cpu().float().eval()
    if shapes is None:
        parameters = inspect.signature(module.forward).parameters.values()
        count = sum(one.default is one.empty and one.kind <= one.POSITIONAL_OR_KEYWORD for one in parameters)
        channels = next((layer.in_channels for layer in module.modules() if isinstance(layer, nn.Conv2d)), None)
        shapes = [(1, None, None, None)] * count if count > 1 else [(1, channels, None, None)]
    return Foreign(module, shapes, torch.no_grad()(lambda arguments: named_tensors(module(*arguments))))


class _Program(nn.Module):
    """A loaded program, which raises if it is asked to change its mode."""

    def __init__(self, program: nn.Module) -> None:
        super().__init__()
        self.program = program

    def forward(self, *arguments: Tensor) -> Any:
        return self.program(*arguments)

    def train(self, mode: bool = True) -> "_Program":
        self.training = mode
        return self


def _from_program(path: Path, trust: bool) -> Foreign:
    if not trust:
        raise SettingError(f"PyTorch can load {path} only in a way that may run code. If you trust it, give --trust.")
    try:
        with silenced(), path.open("rb") as file:
            program = torch.export.load(file)
    except Exception as error:  # it lets through whatever its readers raise
        raise ModelError(f"{path} is not a torch.export program ({one_line(error)}). Save it again.") from error
    for node in program.graph.nodes:
        names = [argument.name for argument in getattr(getattr(node.target, "_schema", None), "arguments", ())]
        settings = dict(zip(names, node.args, strict=False)) | dict(node.kwargs)
        if settings.get("training") is True or settings.get("train") is True:
            raise ModelError(f"{path} was made in training mode. Call network.eval() before torch.export.export.")
    inputs = [node.meta["val"] for node in program.graph.nodes if node.name in program.graph_signature.user_inputs]
    return _from_module(_Program(program.module()), [_known(value.shape) for value in inputs])


def _read_onnx(path: Path) -> bytes:
    try:
        model = onnx.load(path)
        if any(not item.domain and item.version < _LEAST_OPSET for item in model.opset_import):
            model = onnx.version_converter.convert_version(model, _LEAST_OPSET)
        model.ir_version = max(model.ir_version, 7)  # before 4, every weight had to be an input too
        return bytes(model.SerializeToString())
    except (OSError, RuntimeError, DecodeError, onnx.checker.ValidationError) as error:
        raise ModelError(f"{path} is not a readable ONNX file ({one_line(error)}). Check the path.") from error


@contextmanager
def _importing_from_here() -> Iterator[None]:
    sys.path.insert(0, folder := os.getcwd())
    try:
        yield
    finally:
        sys.path.remove(folder)


def _unpickled(path: Path) -> nn.Module:
    """This runs the user's code, because they said that they trust it."""
    try:
        with _importing_from_here():
            network = torch.load(path, "cpu", weights_only=False)
    except Exception as error:
        raise ModelError(f"Cannot load {path} ({one_line(error)}). Run this from the folder of its code.") from error
    if not isinstance(network, nn.Module):
        raise ModelError(f"{path} holds {type(network).__name__}, not a module. Name its class with --network.")
    return network


def _make_network(name: str) -> nn.Module:
    """From `module:Name` or `module:Name(arguments)`. This runs the user's code, because they named it."""
    module, _, call = name.partition(":")
    try:
        tree = ast.parse(call.strip(), mode="eval").body
        tree = tree if isinstance(tree, ast.Call) else ast.Call(tree, [], [])
        arguments = [ast.literal_eval(value) for value in tree.args]
        keywords = {str(item.arg): ast.literal_eval(item.value) for item in tree.keywords}
    except (SyntaxError, ValueError, TypeError, RecursionError):
        raise SettingError(
            f"'{name}' is not of the form module:Class or module:Class(classes=2), with plain values as arguments."
        ) from None
    try:
        with _importing_from_here():
            maker: Any = importlib.import_module(module.strip().removesuffix(".py"))
            for part in ast.unparse(tree.func).split("."):
                maker = getattr(maker, part)
            network = maker(*arguments, **keywords)
    except Exception as error:
        raise ModelError(
            f"Cannot make '{name}' ({one_line(error)}). Check the name, and give any arguments in brackets after it."
        ) from error
    if not isinstance(network, nn.Module):
        raise ModelError(f"'{name}' returns {type(network).__name__}. It must return a torch.nn.Module.")
    return network
