"""The self-test: a fixed input, and the few logits that a graph gave for it at export.

A network of free size is tested at the stream's own size, since compiling it for a second one would slow the start.
So the input is the same from its top left corner whatever its size, and the logits come from that corner.
Bundles store answers to this very input: it must never change.
"""

from collections.abc import Callable, Sequence

import numpy as np

from edgebgs.errors import EngineError
from edgebgs.runtime.inference.bundle import Answer
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import as_picture, graph_shape, planes_of
from edgebgs.runtime.pixels import Array, Floats, Size

Bind = Callable[[Array], Callable[[], Floats]]
_CORNER = 64
_STEP = 7
"""Odd, so that the samples fall on every place in a patch."""
_LEAST_SIDE = 192
"""In a smaller picture the far edges would change the corner's logits."""


def sizes_answered(recipe: Recipe) -> list[Size]:
    """The recipe's own size, then the extremes of those at which the same answer must hold."""
    own, least = (recipe.width, recipe.height), -(-_LEAST_SIDE // recipe.multiple) * recipe.multiple
    return [own, (least, least), (2 * least, 2 * least)] if _is_free(recipe) else [own]


def _is_free(recipe: Recipe) -> bool:
    return recipe.keep_shape and min(recipe.width, recipe.height) >= _LEAST_SIDE


def sample_logits(bind: Bind, recipe: Recipe, size: Size) -> Floats:
    """Run the network on a box in front of a chequered wall."""
    array = np.zeros(graph_shape(recipe, size), np.uint8)
    across, down = (np.arange(side) // 8 % 2 for side in size)
    wall = np.add.outer((96 + 20 * down).astype(np.uint8), (12 * across).astype(np.uint8))
    box = np.s_[min(size[1], _CORNER) // 4 : _CORNER - 8, min(size[0], _CORNER) // 4 : _CORNER - 20]
    items = [(item, channel) for item in recipe.inputs for channel in range(item.channels)]
    for plane, (item, channel) in zip(planes_of(recipe, array), items, strict=True):
        if item.form == "difference" or item.source == "mog2":
            plane[box] = 255
        else:
            plane[:] = wall
            if item.source == "frame":
                plane[box] = (30, 40, 210)[channel]
    output = bind(array)()
    if output.size != size[0] * size[1]:
        raise EngineError(
            f"The graph returns {output.size} scores for {size[0]}x{size[1]} pixels, "
            "so the recipe in its manifest is not its own. Export the model again."
        )
    require_finite(output)
    return as_picture(recipe, output)[:_CORNER:_STEP, :_CORNER:_STEP].astype(np.float64).ravel()


def require_finite(logits: Floats) -> Floats:
    if not np.isfinite(logits).all():
        raise EngineError("The network gave scores that are not finite. Choose another engine, or export it in fp32.")
    return logits


def answer_of(samples: Sequence[Floats], exact: Floats) -> Answer:
    """From a graph's logits at each of `sizes_answered`, and the FP32 graph's.

    Another engine may round otherwise, so the tolerance grows with the graph's own distance from FP32.
    """
    scale, spread = _rms(samples[0]), max(_rms(sample - samples[0]) for sample in samples)
    tolerance = min(max(2 * spread, 1.5 * _rms(samples[0] - exact), 0.03 * scale), 0.5 * scale) + 0.01
    return Answer(tuple(round(float(value), 3) for value in samples[0]), round(tolerance, 3))


def self_test(bind: Bind, recipe: Recipe, answer: Answer | None, size: Size) -> None:
    """Raise unless the engine gives the answer. Where none is stored, its scores must at least be finite."""
    if answer and not (_is_free(recipe) and min(size) >= _LEAST_SIDE):
        size = recipe.width, recipe.height
    logits = sample_logits(bind, recipe, size)
    if answer is None:
        return
    error = _rms(logits - answer.logits) if len(logits) == len(answer.logits) else np.inf
    if not error <= answer.tolerance:
        raise EngineError(
            f"Its self-test failed: the logits are {error:.3g} from those stored at export, and {answer.tolerance:g} "
            "is allowed. Choose another engine, or export the model again."
        )


def _rms(values: Floats) -> float:
    return float(np.sqrt(np.mean(np.square(values))))
