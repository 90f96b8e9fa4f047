from dataclasses import replace

import numpy as np
import pytest

from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.inference.tensor import InputTensor, as_picture

RECIPE = Recipe(
    16,
    16,
    (
        Input("frame", "rgb"),
        Input("background", "grey"),
        Input("background", "difference"),
        Input("past", "difference", 1),
    ),
)


@pytest.mark.parametrize("patch", [1, 4])
def test_planes(patch):
    def flat(*values):
        return np.full((16, 16, len(values)), values, np.uint8).squeeze()

    tensor = InputTensor(replace(RECIPE, patch=patch), (16, 16))
    tensor.fill(flat(10, 20, 30), flat(22), flat(1, 1, 1), [flat(0)])
    tensor.fill(flat(10, 20, 30), flat(22), flat(15, 15, 15), [flat(200)])
    assert [set(plane.ravel()) for plane in tensor.planes] == [{30}, {20}, {10}, {15}, {60}, {255}]
    assert np.shares_memory(tensor.array, tensor.planes)


@pytest.mark.parametrize("kind", [np.uint8, np.float32])
def test_patches_unfold(kind):
    picture = np.arange(8 * 12).astype(kind).reshape(8, 12)
    patches = picture.reshape(2, 4, 3, 4).transpose(0, 2, 1, 3).reshape(1, 2, 3, 16)
    assert np.array_equal(as_picture(replace(RECIPE, patch=4), patches), picture)


def test_the_working_size_keeps_the_shape():
    recipe = replace(RECIPE, width=320, height=240, keep_shape=True)
    assert [recipe.working_size(size) for size in ((768, 576), (1920, 1080), (1080, 1920))] == [
        (320, 240),
        (368, 208),
        (208, 368),
    ]
