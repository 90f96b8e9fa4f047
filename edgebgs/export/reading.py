"""How a user's network is fed, and how what it returns is read as one logit for each pixel."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from edgebgs.errors import ModelError
from edgebgs.export.foreign import Foreign, Shape, one_line
from edgebgs.export.recipe_file import Convention
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.pixels import Size

SURE = 0.999
"""Probabilities are cut off here on their way to logits, so that they stay finite in FP16."""
_MAIN_NAMES = ("out", "output", "logits", "mask", "masks", "pred")


@dataclass(frozen=True)
class Reading:
    output: str
    shape: tuple[int, int, int]
    """The output's channels, height and width."""
    probabilities: bool
    foreground: tuple[int, ...]
    """The channels that count as foreground."""

    @property
    def by_softmax(self) -> bool:
        return not self.probabilities and self.shape[0] > 2

    def logits(self, outputs: dict[str, Tensor], size: Size) -> Tensor:
        """`OnnxOrigin.wrapped` takes the same steps."""
        scores = outputs[self.output].float().reshape(-1, *self.shape)  # pruning runs in bf16, where SURE is 1
        first, *others = self.foreground
        if self.probabilities or self.by_softmax:
            scores = scores.softmax(1) if self.by_softmax else scores
            if self.shape[0] > 1:
                scores = sum((scores[:, [one]] for one in others), scores[:, first : first + 1])
            scores = scores.clamp(1 - SURE, SURE)
            scores = (scores / (1 - scores)).log()
        elif self.shape[0] == 2:
            scores = scores[:, first : first + 1] - scores[:, 1 - first : 2 - first]
        if self.shape[1:] != size[::-1]:
            scores = functional.interpolate(scores, size[::-1], mode="bilinear")
        return scores


def split_of(foreign: Foreign, recipe: Recipe) -> list[int]:
    """How many channels each of the network's arguments gets."""
    known = [shape[1] or 0 for shape in foreign.shapes]
    if len(known) == 1:
        return [recipe.channels]
    if all(known) and sum(known) == recipe.channels:
        return known
    if len(known) == len(recipe.inputs):
        return [item.channels for item in recipe.inputs]
    raise ModelError(
        f"The network takes {len(known)} arguments, and the recipe has {len(recipe.inputs)} inputs. "
        "Give the recipe one input for each, in the same order."
    )


def noise(channels: int, size: Size) -> Tensor:
    return torch.rand((1, channels, size[1], size[0]), generator=torch.Generator().manual_seed(0))


def fit(foreign: Foreign, recipe: Recipe, convention: Convention) -> Reading:
    """Try the network on what the recipe makes, and say which of them is at fault if that fails."""
    split, size = split_of(foreign, recipe), (recipe.width, recipe.height)
    example = (255 * noise(recipe.channels, size) - torch.tensor(convention.mean)) / torch.tensor(convention.std)
    example = example / 255 if recipe.takes_tensors else example
    try:
        outputs = foreign.run(example.split(split, 1))
    except Exception as error:  # the user's code may raise anything
        raise ModelError(_blame(foreign, split, size, one_line(error, 200))) from error
    name = choose_output(outputs, size, convention.output_key)
    shape = shape_of(outputs[name])
    bounded = gives_probabilities(foreign, example, split, name)
    if convention.probabilities is True and not bounded:
        raise ModelError('The network returns values outside 0 to 1. Set output = "logits" in the recipe.')
    if convention.probabilities is False and bounded:
        raise ModelError('The network returns only values from 0 to 1. Set output = "probabilities" in the recipe.')
    return Reading(name, shape, bounded, _foreground(shape[0], convention.foreground))


def _blame(foreign: Foreign, split: list[int], size: Size, cause: str) -> str:
    made = [(1, channels, size[1], size[0]) for channels in split]
    both = f"The recipe makes {_shown(made)}, and the network takes {_shown(foreign.shapes)}."
    pairs = [
        pair
        for ours, theirs in zip(made, foreign.shapes, strict=True)
        for pair in enumerate(zip(ours, theirs, strict=False))
    ]
    wrong = {axis for axis, (ours, theirs) in pairs if theirs not in (None, ours)}
    if other := working_size(foreign, split, size):
        return (
            f"The network fails at {size[0]}x{size[1]} ({cause}), and works at {other[0]}x{other[1]}. "
            "Mend the recipe's width and height."
        )
    if 0 in wrong:
        return f"{both} The network is at fault: save it for a batch of one."
    if wrong:
        return f"{both} Mend the recipe's {'inputs' if 1 in wrong else 'width and height'}."
    return f"The network itself fails on {_shown(made)}, and at the usual sizes too ({cause}). Check its code."


def _shown(shapes: list[Shape] | list[tuple[int, int, int, int]]) -> str:
    return " and ".join(f"[{', '.join(str(side or 'any') for side in shape)}]" for shape in shapes)


def working_size(foreign: Foreign, split: list[int], wanted: Size) -> Size | None:
    """The first of `wanted` and some usual sizes at which the network runs."""
    rounded = [(step * math.ceil(wanted[0] / step), step * math.ceil(wanted[1] / step)) for step in (16, 32, 64)]
    for size in dict.fromkeys([wanted, *rounded, (224, 224), (256, 256), (512, 512)]):
        try:
            foreign.run(noise(sum(split), size).split(split, 1))
        except Exception:
            continue
        return size
    return None


def shape_of(output: Tensor) -> tuple[int, int, int]:
    return math.prod(output.shape[:-2]), output.shape[-2], output.shape[-1]


def candidates(outputs: dict[str, Tensor], size: Size) -> list[str]:
    """The outputs that are the likeliest to be the scores. More than one means that the recipe must choose."""
    pictures = {name: shape_of(value) for name, value in outputs.items() if _is_picture(value, size)}
    if not pictures:
        raise ModelError(
            f"The network returns {_listed(outputs) or 'no tensor'}, and none of that is float scores of "
            f"[1, classes, height, width] for a {size[0]}x{size[1]} picture. The recipe is not at fault: "
            "make the network return its logits or probabilities."
        )

    def likelihood(name: str) -> tuple[bool, bool, int]:
        channels, height, _ = pictures[name]
        return name.lower() in _MAIN_NAMES, channels <= 2, height

    return [name for name in pictures if likelihood(name) == max(map(likelihood, pictures))]


def choose_output(outputs: dict[str, Tensor], size: Size, key: str | int | None) -> str:
    if key is None:
        first, *others = candidates(outputs, size)
        if others:
            raise ModelError(
                f"The network returns {_listed(outputs)}. Say in the recipe which holds the scores, "
                f'as in output_key = "{first}".'
            )
        return first
    names = list(outputs)
    name = names[key] if isinstance(key, int) and -len(names) <= key < len(names) else str(key)
    if name not in outputs or not _is_picture(outputs[name], size):
        raise ModelError(
            f"The network returns {_listed(outputs)}, so '{key}' holds no scores. Mend output_key in the recipe."
        )
    return name


def _is_picture(value: Tensor, size: Size) -> bool:
    if not value.is_floating_point() or not 2 <= value.ndim <= 4 or (value.ndim == 4 and len(value) != 1):
        return False
    _, height, width = shape_of(value)
    # Scaled alike both ways, give or take the rounding of each side.
    return min(height, width) > 1 and abs(width * size[1] - height * size[0]) <= size[0] + size[1]


def _listed(outputs: dict[str, Tensor]) -> str:
    return ", ".join(
        f"'{name}' {list(value.shape)}{'' if value.is_floating_point() else f' of {value.dtype}'}"
        for name, value in list(outputs.items())[:12]
    )


def gives_probabilities(foreign: Foreign, example: Tensor, split: list[int], name: str) -> bool:
    """Small logits may happen to lie between 0 and 1, but not for an input a hundred times too strong."""
    for gain in (1, 100, -100):
        scores = foreign.run((gain * example).split(split, 1))[name]
        if (scores < 0).any() or (scores > 1).any():
            return False
    return True


def _foreground(channels: int, chosen: tuple[int, ...] | None) -> tuple[int, ...]:
    if chosen is None and channels > 2:
        raise ModelError(
            f"The network scores {channels} classes. Say in the recipe which are foreground, as in foreground = [1]."
        )
    chosen = (channels - 1,) if chosen is None else chosen
    if not 0 < len(chosen) < max(channels, 2) or not set(chosen) <= set(range(channels)):
        raise ModelError(
            f"The network scores {channels} classes, numbered from 0, and foreground must list some but not all. "
            "Mend the recipe."
        )
    return chosen
