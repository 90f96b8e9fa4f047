from pathlib import Path

import cv2
import numpy as np

from edgebgs.runtime.inference.tensor import InputTensor, as_picture

RELEASED = Path(__file__).parent


def largest_error(engine, name):
    """How far the engine's logits for a box on a pattern are from the stored ones of that name."""
    size = engine.recipe.width, engine.recipe.height
    y, x = np.mgrid[: size[1], : size[0]]
    background = np.dstack([60 + x, 80 + y, 100 + (x // 8 + y // 8) % 2 * 30]).astype(np.uint8)
    frame = background.copy()
    frame[12:36, 20:36] = 30, 40, 210
    tensor = InputTensor(engine.recipe, size)
    past = [background[..., 1].copy(), background[..., 2].copy()]
    tensor.fill(frame, cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), background, past)
    logits = as_picture(engine.recipe, engine.bind(tensor.array)())
    return np.abs(logits[::2, ::2] - np.load(RELEASED / "scores.npz")[name]).max()
