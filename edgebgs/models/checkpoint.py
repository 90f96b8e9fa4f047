"""Checkpoints: one safetensors file that names its architecture, widths and recipe. No pickle."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from edgebgs.errors import ModelError
from edgebgs.models import base, mdnet, nano, st_unet
from edgebgs.models.network import Network, fit_widths
from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.inference.bundle import CHECKPOINT, WEIGHTS
from edgebgs.runtime.inference.recipe import Recipe

FORMAT_VERSION = 1
ARCHITECTURES: dict[str, tuple[Callable[..., Network], Recipe]] = {
    "nano": (nano.Nano, nano.RECIPE),
    "base": (base.Base, base.RECIPE),
    "st-unet": (st_unet.StUnet, st_unet.RECIPE),
    "mdnet-lbpc": (mdnet.MdNet, mdnet.RECIPE),
}


@dataclass(frozen=True)
class Model:
    architecture: str
    network: Network
    recipe: Recipe


def new_model(architecture: str, seed: int = 0, **settings: Any) -> Model:
    torch.manual_seed(seed)
    build, recipe = ARCHITECTURES[architecture]
    return Model(architecture, build(**settings), recipe)


def write_tensors(path: Path, tensors: dict[str, Tensor], description: dict[str, object]) -> None:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    with staged(path) as draft, writing(path):
        draft.write_bytes(save(plain, {"edgebgs": json.dumps({"format_version": FORMAT_VERSION, **description})}))


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    try:
        with safe_open(path, "pt") as file:
            description = json.loads(file.metadata()["edgebgs"])
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        newer = description["format_version"] > FORMAT_VERSION
    except (SafetensorError, OSError, KeyError, TypeError, ValueError) as error:
        raise ModelError(
            f"{path} is damaged or is not an edgebgs checkpoint ({error}). Use a file written by `edgebgs train`."
        ) from error
    if newer:
        raise ModelError(f"{path} was written by a newer edgebgs. Upgrade edgebgs to open it.")
    return tensors, description


def save_checkpoint(model: Model, path: Path, half: bool = False) -> None:
    description: dict[str, object] = {
        "architecture": model.architecture,
        "settings": model.network.settings,
        "recipe": model.recipe.to_dict(),
    }
    tensors = model.network.state_dict()
    write_tensors(
        path,
        {name: value.half() if half and value.ndim == 4 else value for name, value in tensors.items()},
        description,
    )


def find_checkpoint(model: str | Path) -> Path:
    """The file of a shipped model's name, of a bundle, or of a checkpoint's own path."""
    shipped = {path.parent.name: path for path in WEIGHTS.glob(f"*/{CHECKPOINT}")}
    path = shipped.get(str(model), Path(model) / CHECKPOINT if Path(model).is_dir() else Path(model))
    if not path.is_file():
        raise ModelError(
            f"'{model}' is neither a shipped model ({', '.join(sorted(shipped))}) nor a checkpoint. "
            "Check the path, or make one with `edgebgs train`."
        )
    return path


def load_checkpoint(path: Path) -> Model:
    tensors, description = read_tensors(path)
    try:
        build, _ = ARCHITECTURES[description["architecture"]]
        network = build(**description["settings"])
        fit_widths(network, tensors)
        network.load_state_dict(tensors)
        recipe = Recipe.from_dict(description["recipe"])
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        raise ModelError(
            f"{path} does not hold a whole {' or '.join(ARCHITECTURES)} network ({str(error).splitlines()[0]}). "
            "Use the checkpoint that `edgebgs train` names when it ends."
        ) from error
    return Model(description["architecture"], network.eval(), recipe)
