import cv2
import numpy as np
import pytest

from edgebgs.errors import ModelError
from edgebgs.runtime.inference.history import MEDIAN_FRAMES, History, steady_history
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.inference.tensor import InputTensor
from tests.support import texture, with_box


def follow(inputs, frames, fps, **settings):
    """The input's planes for each frame."""
    recipe = Recipe(32, 16, tuple(inputs), **settings)
    history, tensor = History(recipe), InputTensor(recipe, (32, 16))
    for index, frame in enumerate(frames):
        grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        tensor.fill(frame, grey, frame, history.push(frame, grey, index / fps))
        yield tensor.planes.copy()


def test_medians_are_exact():
    frames = np.random.default_rng(0).integers(256, size=(80, 16, 32, 3), dtype=np.uint8)
    inputs = [Input("empty", "bgr", window_s=5), Input("recent", "rgb", window_s=MEDIAN_FRAMES)]
    for count, planes in enumerate(follow(inputs, frames, fps=1), 1):
        empty, recent = (
            np.sort(part, axis=0)[len(part) // 2] for part in (frames[:count][:5], frames[:count][-MEDIAN_FRAMES:])
        )
        assert np.array_equal(planes, np.dstack([empty, recent[..., ::-1]]).transpose(2, 0, 1))


@pytest.mark.parametrize("fps", [2, 25, 120])
def test_a_window_is_in_seconds(fps):
    frames = [np.full((16, 32, 3), 200 * (index >= 10 * fps), np.uint8) for index in range(14 * fps)]
    levels = [planes[0, 0, 0] for planes in follow([Input("recent", "grey", window_s=4)], frames, fps)]
    assert levels.index(200) / fps == pytest.approx(12, abs=0.5)


def test_inputs_keep_their_order():
    wall = texture((32, 16))
    frames = [wall] * 30 + [with_box(wall, 0.3)[0]]
    inputs = [
        Input("mog2", "mask"),
        Input("past", "grey", lag_frames=1),
        Input("empty", "difference"),
        Input("frame", "grey"),
        Input("mog2", "shadow_mask"),
    ]
    png = cv2.imencode(".png", wall)[1].tobytes()
    *_, planes = follow(inputs, frames, 10, empty_png=png)
    box, stock = with_box(wall, 0.3)[1], cv2.createBackgroundSubtractorMOG2()
    assert np.array_equal(planes[0], box)
    assert np.array_equal(planes[1], cv2.cvtColor(wall, cv2.COLOR_BGR2GRAY))
    assert np.array_equal(planes[2] > 0, box > 0)
    assert np.array_equal(planes[4], [stock.apply(frame) for frame in frames][-1])

    recipe = Recipe(32, 16, tuple(inputs), empty_png=png)
    tensor = InputTensor(recipe, (32, 16))
    tensor.fill(frames[-1], planes[3], wall, steady_history(recipe, frames[-1], wall))
    assert np.array_equal(tensor.planes, planes)


def test_skipped_frames_count():
    history = History(Recipe(32, 16, (Input("recent", "bgr", window_s=3),)))
    still, busy = np.zeros((16, 32, 3), np.uint8), np.full((16, 32, 3), 200, np.uint8)
    for index in range(30):
        history.skip(still, index / 10)
    assert not any(history.push(busy, busy[..., 0], 3 + index / 10)[0].any() for index in range(10))


@pytest.mark.parametrize("item", [("recent", "rgb"), ("frame", "rgb", 0, 0, 2), ("recent", "rgb", 0, 0, -1)])
def test_wrong_windows(item):
    with pytest.raises(ModelError, match="window_s"):
        Input(*item)
