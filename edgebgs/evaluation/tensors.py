"""The user's own network inputs, from an .npz file, in place of footage."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from edgebgs.errors import DatasetError
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import graph_shape, planes_of
from edgebgs.runtime.pixels import Array

_SAVE = "Save it with numpy.savez(path, inputs=...), shaped (count, channels, height, width)."


@dataclass(frozen=True)
class Tensors:
    name: str
    inputs: Array
    """By sample, channel, row and column."""
    labels: Array | None
    """A mask for each sample."""
    chosen: Sequence[int]

    @property
    def total(self) -> int:
        return len(self.chosen)

    def only(self, chosen: Sequence[int]) -> "Tensors":
        return replace(self, chosen=chosen)

    def arrays(self, recipe: Recipe) -> Iterator[Array]:
        """Each chosen sample, laid out as the graph takes it."""
        _, channels, height, width = self.inputs.shape
        if channels != recipe.channels or (width, height) != recipe.working_size((width, height)):
            raise DatasetError(
                f"{self.name} holds inputs of {[channels, height, width]}, and the model takes "
                f"{[recipe.channels, recipe.height, recipe.width]}. Save them at that size."
            )
        if not recipe.takes_tensors and self.inputs.dtype != np.uint8:
            raise DatasetError(
                f"This model's recipe describes pictures, so {self.name} must hold them as uint8, before mean and std. "
                "For tensors as the network takes them, export with no inputs in the recipe."
            )
        for index in self.chosen:
            array = np.empty(graph_shape(recipe, (width, height)), np.float32 if recipe.takes_tensors else np.uint8)
            planes_of(recipe, array)[:] = self.inputs[index]
            yield array


def is_tensor_file(place: str | Path) -> bool:
    return Path(place).suffix.lower() == ".npz"


def read_tensors(path: Path) -> Tensors:
    try:
        with path.open("rb") as stream, np.lib.npyio.NpzFile(stream) as file:
            names = [name for name in file.files if name != "labels"]
            if "inputs" not in names and len(names) != 1:
                raise DatasetError(f"{path} holds {', '.join(names) or 'nothing'}, and no 'inputs'. {_SAVE}")
            inputs, labels = file["inputs" if "inputs" in names else names[0]], file.get("labels")
    except (OSError, ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        raise DatasetError(f"Cannot read {path} as plain arrays ({error}). {_SAVE}") from error
    inputs = np.asarray(inputs)
    if inputs.ndim == 5 and inputs.shape[1] == 1:  # a list of batches of one
        inputs = inputs[:, 0]
    if inputs.ndim != 4 or not inputs.size or inputs.dtype.kind not in "uif":
        raise DatasetError(f"{path} holds {inputs.dtype} of shape {list(inputs.shape)}. {_SAVE}")
    if not all(np.isfinite(one).all() for one in inputs):
        raise DatasetError(f"{path} holds values that are not finite. Mend the code that made it.")
    if labels is not None:
        shape = (len(inputs), *inputs.shape[2:])
        if labels.shape[-2:] != shape[1:] or labels.size != np.prod(shape) or labels.dtype.kind not in "buif":
            raise DatasetError(f"The labels in {path} are {list(labels.shape)}, and must be {list(shape)}.")
        labels = (labels * 255 if labels.max() <= 1 else labels).astype(np.uint8).reshape(shape)
    return Tensors(str(path), inputs, labels, range(len(inputs)))
