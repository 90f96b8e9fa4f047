"""The accuracy gate: INT8 passes parity, with its most sensitive layers in float if need be, or is refused."""

from collections.abc import Callable, Sequence

import numpy as np

from edgebgs.calibration.int8 import convolutions, int8_for_tensorrt
from edgebgs.errors import ParityError
from edgebgs.evaluation.parity import LEAST_FOREGROUND, Parity, probabilities
from edgebgs.runtime.inference.engines.onnxruntime import open_session
from edgebgs.runtime.pixels import Image

_RANKING_SAMPLES = 6


def require(parity: Parity, what: str, remedy: str = "") -> Parity:
    if not parity.passed:
        raise ParityError(f"{what} fails parity: {'; '.join(parity.failures)}. {remedy}No bundle was written.")
    return parity


def pass_gate(
    attempt: Callable[[Sequence[str]], Parity], graph: bytes, samples: Sequence[Image]
) -> tuple[Parity, list[str]]:
    """`attempt` quantises all but the given layers and measures. Return the passing result and its float layers."""
    parity = attempt([])
    if parity.passed or parity.foreground_pixels < LEAST_FOREGROUND:
        return require(parity, "The INT8 model"), []
    ranked = rank_by_sensitivity(graph, samples)
    count = 0
    while not parity.passed and count < len(ranked) // 2:
        count = min(max(1, 2 * count), len(ranked) // 2)
        parity = attempt(ranked[:count])
    what = f"Even with its most sensitive layers in float ({', '.join(ranked[:count])}), the INT8 model"
    return require(parity, what, "Calibrate on more typical footage, or use fp16. "), ranked[:count]


def rank_by_sensitivity(graph: bytes, samples: Sequence[Image]) -> list[str]:
    """Convolutions, worst first, by the error that quantising each one alone causes."""
    few = list(samples[:: max(1, len(samples) // _RANKING_SAMPLES)])

    def outputs(candidate: bytes) -> Image:
        session = open_session(candidate)
        return probabilities(np.stack([session.run(None, {session.get_inputs()[0].name: sample})[0] for sample in few]))

    def error(name: str) -> float:
        (alone,) = int8_for_tensorrt(graph, few, [other for other in names if other != name]).values()
        return float(np.abs(outputs(alone) - expected).mean())

    names, expected = convolutions(graph), outputs(graph)
    return sorted(names, key=error, reverse=True)
