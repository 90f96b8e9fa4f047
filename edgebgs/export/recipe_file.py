"""The short TOML file that describes a user's own network."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from edgebgs.errors import SettingError
from edgebgs.evaluation.tensors import Tensors
from edgebgs.runtime.files import read_image
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.pixels import Floats, shrink
from edgebgs.runtime.tables import checked_table, read_toml

_Kinds = dict[str, type | tuple[type, ...]]
_KEYS: _Kinds = {
    "width": int,
    "height": int,
    "inputs": list,
    "mean": (float, list),
    "std": (float, list),
    "output": str,
    "output_key": (str, int),
    "foreground": (int, list),
    "weights_key": str,
    "background": str,
    "threshold": float,
    "per_scene": bool,
}
_INPUT_KEYS: _Kinds = {"source": str, "form": str, "lag_s": float, "lag_frames": int, "window_s": float, "file": str}


@dataclass(frozen=True)
class Convention:
    """The network takes (pixels - mean) / std, with pixels from 0 to 255. What is None is found by trying it."""

    mean: Floats
    std: Floats
    probabilities: bool | None = None
    output_key: str | int | None = None
    foreground: tuple[int, ...] | None = None
    weights_key: str | None = None

    @classmethod
    def plain(cls, channels: int) -> "Convention":
        return cls(np.zeros((1, channels, 1, 1), np.float32), np.ones((1, channels, 1, 1), np.float32))


def read_recipe(path: Path | None, tensors: Tensors | None = None) -> tuple[Recipe, Convention]:
    """With `tensors`, a recipe that lists no inputs, or no recipe at all, means that the network takes those."""
    table = read_toml(path) if path else {}
    given = tensors if "inputs" not in table else None
    table = checked_table(table, str(path), _KEYS, () if given else ("width", "height", "inputs", "mean", "std"))
    mean, std = table.pop("mean", 0), table.pop("std", 1)
    output, output_key, foreground, weights_key = (
        table.pop(key, None) for key in ("output", "output_key", "foreground", "weights_key")
    )
    if given:
        _, channels, height, width = given.inputs.shape
        recipe = Recipe(
            **{"width": width, "height": height, **table}, inputs=(Input("tensor", "float"),) * channels, multiple=4
        )
    else:
        assert path is not None
        recipe = _described(table, path)

    output = output and output.strip().lower()
    if output not in (None, "logits", "probabilities"):
        raise SettingError(f'In {path}, output must be "logits" or "probabilities".')
    foreground = [foreground] if isinstance(foreground, int) else foreground
    if foreground is not None and not all(type(one) is int for one in foreground):
        raise SettingError(f"In {path}, foreground must list class numbers, such as [1].")
    mean, std = (_per_channel(value, recipe.channels, path) for value in (mean, std))
    if not (std > 0).all():
        raise SettingError(f"In {path}, std must be above 0. For inputs from 0 to 1, use mean = 0 and std = 255.")
    classes = None if foreground is None else tuple(sorted(set(foreground)))
    return recipe, Convention(mean, std, output and output == "probabilities", output_key, classes, weights_key)


def _described(table: dict[str, Any], path: Path) -> Recipe:
    inputs, files = [], set()
    for number, item in enumerate(table.pop("inputs"), 1):
        where = f"input {number} of {path}"
        item = checked_table(item, where, _INPUT_KEYS, ("source", "form"))
        item["source"], item["form"] = (item[key].strip().lower().replace("gray", "grey") for key in ("source", "form"))
        file = item.pop("file", None)
        if item["source"] == "tensor":
            raise SettingError(f"For tensors that your own code makes, leave inputs out of {path}.")
        if (file is not None) != (item["source"] == "empty" and not item.get("window_s")):
            raise SettingError(f"In {where}, 'empty' needs one of file and window_s, and only it takes a file.")
        files |= {path.parent / file} if file is not None else set()
        inputs.append(Input(**item))
    if len(files) > 1:
        raise SettingError(f"{path} names several pictures of the empty scene. Name one.")
    recipe = Recipe(inputs=tuple(inputs), multiple=4, **table)
    for file in files:
        picture = shrink(read_image(file), (recipe.width, recipe.height))
        recipe = replace(recipe, empty_png=cv2.imencode(".png", picture)[1].tobytes(), per_scene=True)
    return recipe


def _per_channel(value: object, channels: int, path: Path | None) -> Floats:
    try:
        with np.errstate(over="ignore"):
            values = np.broadcast_to(np.array(value, np.float32), channels).reshape(1, -1, 1, 1).copy()
        if np.isfinite(values).all():
            return values
    except (TypeError, ValueError, OverflowError):
        pass
    raise SettingError(f"In {path}, mean and std are each one number, or {channels}: one a channel.")
