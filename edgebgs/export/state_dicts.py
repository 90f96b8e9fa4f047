"""Finding a network's weights in a training checkpoint, without running any code that the file names."""

import logging
import pickle
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from edgebgs.errors import ModelError

_USUAL_KEYS = ("state_dict", "model_state_dict", "model")
_DEEPEST = 3
_SAVE = "Save it with torch.save(network.state_dict(), ...)."
_log = logging.getLogger(__name__)


class _Inert:
    """Stands in for each object that is not a tensor, such as a NumPy score or the training arguments."""

    def __init__(self, *arguments: object, **keywords: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


def load_weights(network: nn.Module, path: Path, key: str | None = None) -> nn.Module:
    """`key` says where in the file they are, if it holds several sets that fit."""
    content, foreign = _read(path)
    wanted = [name for name in network.state_dict() if not name.endswith("num_batches_tracked")]
    sets = {
        f"{place}{prefix}".rstrip("."): {
            name[len(prefix) :]: value for name, value in tensors.items() if name.startswith(prefix)
        }
        for place, tensors in _tables(content)
        for prefix in _prefixes(tensors, wanted)
    }
    if not sets and foreign:
        raise ModelError(f"{path} holds its weights inside objects, and loading those could run code. {_SAVE}")
    if not sets:
        raise ModelError(f"{path} holds no tensor that is named like the network's. Check the file and the class.")
    whole = [place for place, tensors in sets.items() if tensors.keys() >= set(wanted)]
    if key is not None and key not in sets:
        raise ModelError(f"{path} has no weights under '{key}'. In the recipe, set weights_key to one of {list(sets)}.")
    usual = [place for usual in _USUAL_KEYS for place in whole if place in (usual, f"{usual}.module")]
    if key is None and len(whole) > 1 and not usual:
        raise ModelError(f"{path} holds several sets of weights. In the recipe, set weights_key to one of {whole}.")
    place = key if key is not None else next(iter(usual or whole or sorted(sets, key=lambda one: -len(sets[one]))))
    _load(network, sets[place], path)
    return network


def _read(path: Path) -> tuple[object, list[str]]:
    """The file's content, and the names of the classes and functions that were replaced in it."""
    try:
        if path.suffix.lower() == ".safetensors":
            return load_file(path), []
        foreign = torch.serialization.get_unsafe_globals_in_checkpoint(path) if zipfile.is_zipfile(path) else []
        with torch.serialization.safe_globals([(_Inert, name) for name in foreign]):
            return torch.load(path, "cpu", weights_only=True), foreign
    except pickle.UnpicklingError as error:
        raise ModelError(f"{path} holds more than tensors, and loading it could run code. {_SAVE}") from error
    except Exception as error:  # a damaged file can fail anywhere in the reader
        cause = " ".join(str(error).split())[:200]
        raise ModelError(f"{path} is not a readable file of weights ({cause}). {_SAVE}") from error


def _tables(content: object, place: str = "", depth: int = 0) -> Iterator[tuple[str, dict[str, Tensor]]]:
    if isinstance(content, Mapping) and depth <= _DEEPEST:
        yield place, {str(name): value for name, value in content.items() if isinstance(value, Tensor)}
        for name, value in content.items():
            yield from _tables(value, f"{place}{name}.", depth + 1)


def _prefixes(tensors: Mapping[str, Any], wanted: list[str]) -> list[str]:
    """What wrappers such as DataParallel and Lightning put before the network's own names."""
    longest = max(wanted, key=len, default="")
    found = [name.removesuffix(longest) for name in tensors if f".{name}".endswith(f".{longest}")]
    return found or ([""] if not tensors.keys().isdisjoint(wanted) else [])


def _load(network: nn.Module, tensors: dict[str, Tensor], path: Path) -> None:
    remedy = "Give the class the arguments that it was trained with, as in module:Class(classes=2)."
    own = network.state_dict()
    for name in own.keys() & tensors.keys():
        if isinstance(own[name], Tensor) and own[name].shape != tensors[name].shape:
            shapes = f"{list(tensors[name].shape)} in {path}, and {list(own[name].shape)} in the network"
            raise ModelError(f"'{name}' is {shapes}. {remedy}")
    missing, extra = network.load_state_dict(tensors, strict=False)
    if missing:
        raise ModelError(f"{path} lacks {len(missing)} of the network's tensors, such as '{missing[0]}'. {remedy}")
    # A whole part, such as a head used only in training, may be left out. Part of a part means another network.
    parts = {name.partition(".")[0] for name in own}
    for name in extra:
        part = name.partition(".")[0]
        if name.endswith((".weight", ".bias")) and (part in parts or part.isdigit()):
            raise ModelError(f"{path} holds '{name}', a layer that the network lacks. {remedy}")
    if extra:
        names = sorted({name.partition(".")[0] for name in extra})
        _log.warning("The network has no place for %d tensors of %s, under: %s.", len(extra), path, ", ".join(names))
