"""A few of PyTorch's logits for a fixed input, kept in the manifest. They vouch for the FP32 graph without torch."""

import numpy as np

from edgebgs.runtime.inference.engines import Engine
from edgebgs.runtime.inference.tensor import graph_shape

_VALUES = 32


def fingerprint(engine: Engine) -> list[float]:
    shape = graph_shape(engine.recipe, (engine.recipe.width, engine.recipe.height))
    # Plain arithmetic, because a random generator's stream may change between releases.
    array = (np.arange(np.prod(shape), dtype=np.int64) ** 2 // 977 % 251).astype(np.uint8).reshape(shape)
    fed = array / np.float32(128) - 1 if engine.recipe.takes_tensors else array
    logits = engine.bind(fed)().ravel()
    return [round(float(value), 5) for value in logits[np.linspace(0, logits.size - 1, _VALUES).astype(int)]]


def matches(engine: Engine, stored: object) -> bool:
    if not (isinstance(stored, list) and len(stored) == _VALUES and all(type(value) is float for value in stored)):
        return False
    return bool(np.allclose(fingerprint(engine), stored, rtol=1e-3, atol=5e-3))
