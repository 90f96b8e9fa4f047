"""The accuracy gate: INT8 or FP16 passes parity, with its most sensitive layers in FP32 if need be, or is refused."""

from collections.abc import Callable, Sequence

from edgebgs.evaluation.parity import LEAST_FOREGROUND, Parity


def pass_gate(
    attempt: Callable[[Sequence[str]], Parity], rank: Callable[[], Sequence[str]]
) -> tuple[Parity, list[str]]:
    """Leave the worst 0, 1, 2, 4, ... layers in FP32, up to half of them, until parity passes.

    `attempt` converts all but the given layers, and measures. Return the last result and its layers in FP32.
    """
    parity = attempt([])
    if parity.passed or parity.foreground_pixels < LEAST_FOREGROUND:
        return parity, []
    ranked, count = list(rank()), 0
    while not parity.passed and count < len(ranked) // 2:
        count = min(max(1, 2 * count), len(ranked) // 2)
        parity = attempt(ranked[:count])
    return parity, ranked[:count]
