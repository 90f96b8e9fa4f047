"""The short TOML file that describes a user's own network."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from edgebgs.errors import SettingError
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.pixels import Image
from edgebgs.runtime.tables import checked_table, read_toml

SURE = 0.999
"""Probabilities are cut off here on their way to logits, so that they stay finite in FP16."""


@dataclass(frozen=True)
class Convention:
    """The network takes (pixels - mean) / std, with pixels from 0 to 255."""

    mean: Image
    std: Image
    probabilities: bool


def read_recipe(path: Path) -> tuple[Recipe, Convention]:
    kinds: dict[str, type | tuple[type, ...]] = {
        "width": int,
        "height": int,
        "inputs": list,
        "mean": (float, list),
        "std": (float, list),
        "output": str,
        "background": str,
        "threshold": float,
        "per_scene": bool,
    }
    table = checked_table(read_toml(path), str(path), kinds, ("width", "height", "inputs", "mean", "std", "output"))
    input_kinds: dict[str, type | tuple[type, ...]] = {"source": str, "form": str, "lag_s": float, "lag_frames": int}
    inputs = tuple(
        Input(**checked_table(item, f"input {number} of {path}", input_kinds, ("source", "form")))
        for number, item in enumerate(table.pop("inputs"), 1)
    )
    mean, std, output = (table.pop(key) for key in ("mean", "std", "output"))
    recipe = Recipe(inputs=inputs, multiple=4, **table)
    if output not in ("logits", "probabilities"):
        raise SettingError(f'In {path}, output must be "logits" or "probabilities".')
    try:
        mean, std = (
            np.broadcast_to(np.array(value, np.float32), recipe.channels).reshape(1, -1, 1, 1).copy()
            for value in (mean, std)
        )
    except (TypeError, ValueError):
        raise SettingError(
            f"In {path}, mean and std are each one number, or {recipe.channels}: one a channel."
        ) from None
    if not (std > 0).all():
        raise SettingError(f"In {path}, std must be above 0. For inputs from 0 to 1, use mean = 0 and std = 255.")
    return recipe, Convention(mean, std, output == "probabilities")
