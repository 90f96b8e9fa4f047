"""What can be exported: our checkpoints, users' own networks with a recipe file, and bundles made earlier."""

from dataclasses import replace
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from edgebgs.errors import ModelError, SettingError
from edgebgs.evaluation.tensors import Tensors
from edgebgs.export.foreign import SUFFIXES, Foreign, from_graph, named_tensors, open_foreign
from edgebgs.export.onnx_origin import OnnxOrigin
from edgebgs.export.reading import Reading, fit, split_of
from edgebgs.export.recipe_file import Convention, read_recipe
from edgebgs.models.checkpoint import Model, find_checkpoint, load_checkpoint
from edgebgs.models.network import Network
from edgebgs.runtime.inference.bundle import CHECKPOINT, FP32_GRAPH, MANIFEST, Bundle, open_bundle, shipped_bundles
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.pixels import Size

OWN = "own"
CREDITS = "CREDITS.txt"
Origin = Model | OnnxOrigin


class _OwnNetwork(Network):
    def __init__(self, module: nn.Module, convention: Convention, split: list[int], reading: Reading) -> None:
        super().__init__()
        self.settings = {}
        self.module, self._split, self._reading = module, split, reading
        self.mean, self.std = (nn.Buffer(torch.tensor(values)) for values in (convention.mean, convention.std))

    def forward(self, planes: Tensor) -> Tensor:
        planes = (planes - self.mean) / self.std
        outputs = self.module(*planes.split(self._split, 1)) if len(self._split) > 1 else self.module(planes)
        return self._reading.logits(named_tensors(outputs), (planes.shape[3], planes.shape[2]))

    def train(self, mode: bool = True) -> "_OwnNetwork":
        """Only batch norm learns in training mode: a user's network may return other things in it, such as losses."""
        super().train(False)
        for layer in self.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.train(mode)
        return self


def bundle_at(model: str | Path | nn.Module) -> Bundle | None:
    """The bundle that `model` names, if it names a folder that holds one."""
    if isinstance(model, nn.Module) or model in shipped_bundles() or not (Path(model) / MANIFEST).is_file():
        return None
    try:
        return open_bundle(model, check=False)
    except ModelError:
        if (Path(model) / CHECKPOINT).is_file():  # that is all that is needed to remake a damaged bundle
            return None
        raise


def credits_of(model: str | Path) -> bytes | None:
    """The credits in one of our models' folders, which its terms require in whatever is made from it."""
    checkpoint = find_checkpoint(model)
    path = checkpoint.with_name(CREDITS)
    return path.read_bytes() if checkpoint.name == CHECKPOINT and path.is_file() else None


def open_origin(
    model: str | Path | nn.Module,
    recipe_file: Path | None = None,
    network: str | None = None,
    size: Size | None = None,
    trust: bool = False,
    tensors: Tensors | None = None,
) -> Origin:
    if recipe_file or network or isinstance(model, nn.Module) or Path(model).suffix.lower() in SUFFIXES:
        if not (recipe_file or tensors):
            raise SettingError(
                "Your own network needs a recipe file that says what to feed it. "
                "Give one with --recipe; `edgebgs recipe` drafts it."
            )
        recipe, convention = read_recipe(recipe_file, tensors)
        foreign = open_foreign(model, network, trust, convention.weights_key)
        return _own(foreign, _sized(recipe, size), convention)

    bundle = bundle_at(model)
    pruning = bundle.report.get("pruning") if bundle else None
    if isinstance(pruning, dict) and not pruning.get("passed"):
        raise ModelError(f"The network in {model} failed its check after pruning. Prune the original again.")
    if bundle and CHECKPOINT not in bundle.hashes:
        # Its FP32 graph holds the recipe's mean and std, and any pruning.
        bundle = open_bundle(bundle.folder)
        graph = onnx.load_from_string(bundle.read(FP32_GRAPH))
        graph.graph.input[0].type.tensor_type.elem_type = onnx.TensorProto.FLOAT
        convention = Convention.plain(bundle.recipe.channels)
        return _own(from_graph(graph.SerializeToString()), _sized(bundle.recipe, size), convention)
    ours = load_checkpoint(find_checkpoint(model))
    return replace(ours, recipe=_sized(ours.recipe, size))


def _own(foreign: Foreign, recipe: Recipe, convention: Convention) -> Origin:
    split, reading = split_of(foreign, recipe), fit(foreign, recipe, convention)
    if isinstance(foreign.network, bytes):
        return OnnxOrigin(foreign.network, recipe, convention, split, reading)
    return Model(OWN, _OwnNetwork(foreign.network, convention, split, reading).eval(), recipe)


def _sized(recipe: Recipe, size: Size | None) -> Recipe:
    return recipe if size is None else replace(recipe, width=size[0], height=size[1], keep_shape=False)
