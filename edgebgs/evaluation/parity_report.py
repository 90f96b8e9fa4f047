"""A parity result as one HTML file that needs nothing else: agreement over time, worst frames, sensitive layers."""

import base64
from collections.abc import Mapping, Sequence
from html import escape

import cv2
import numpy as np

from edgebgs.evaluation.parity import Parity

_MOST_POINTS = 400
_MOST_LAYERS = 12
_LEFT, _WIDTH, _TOP, _HEIGHT, _AREA_HEIGHT = 56, 820, 10, 170, 50
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; color: #1c2330 }
table { border-collapse: collapse }
td, th { padding: .2rem 1.5rem .2rem 0; text-align: left; border-bottom: 1px solid #dde; overflow-wrap: anywhere }
img, svg { max-width: 100% } svg text { font-size: 13px; fill: #556 } meter { width: 12rem }
.passed { color: #17713a } .failed { color: #b3261e }
"""


def parity_report(model: str, parity: Parity, cpu: str, layers: Mapping[str, float] | None) -> str:
    """`layers` holds the mean error in probability that each layer causes alone, or None if that is not known."""
    verdict = "passed" if parity.passed else "failed"
    budget = parity.budget
    facts = [
        ("Compared", f"{parity.engine} {parity.precision} against {parity.reference}, on {cpu}"),
        ("Footage", f"{parity.footage} ({parity.frames} frames)"),
        ("Mask F", f"{parity.mask_f:.4f}; the budget is {budget.mask_f}"),
        ("Largest probability error", f"{parity.max_abs_error:.2g}; the budget is {budget.max_abs_error}"),
        ("Network FPS", f"{parity.exported_fps:.1f} against {parity.reference_fps:.1f}"),
    ]
    if parity.reference_f is not None:
        facts.append(("F against labels", f"{parity.exported_f:.4f} against {parity.reference_f:.4f}"))
    pictures = (base64.b64encode(cv2.imencode(".png", picture)[1]).decode() for picture in parity.worst_frames)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Parity of {escape(model)}</title><style>{_STYLE}</style>",
            f'<h1>Parity of {escape(model)}: <span class="{verdict}">{verdict}</span></h1>',
            *(f'<p class="failed">{escape(text[0].upper() + text[1:])}.</p>' for text in parity.failures),
            _table([(name, escape(value)) for name, value in facts]),
            "<h2>Agreement over time</h2>",
            "<p>The line is mask F, and the dashes are its budget, which applies to the whole clip. The grey bars show "
            "how much foreground there was: where there is little, a few pixels move F far.</p>",
            _chart(parity),
            "<h2>The worst frames</h2>",
            "<p>White is foreground on both sides, red only in the export, and blue only in the reference.</p>",
            *(f'<img alt="A frame beside its two masks" src="data:image/png;base64,{data}">' for data in pictures),
            "<h2>Sensitive layers</h2>",
            _layers(parity.precision, layers),
            "</html>\n",
        ]
    )


def _table(rows: Sequence[Sequence[str]]) -> str:
    lines = (f"<tr><th>{first}</th>{''.join(f'<td>{cell}</td>' for cell in rest)}</tr>" for first, *rest in rows)
    return f"<table>{''.join(lines)}</table>"


def _layers(precision: str, layers: Mapping[str, float] | None) -> str:
    if precision == "fp32":
        return "<p>No layer of an FP32 graph is rounded.</p>"
    if not layers:
        return '<p>Ranking the layers needs convolutions, and the export extra: pip install ".[export]"</p>'
    most = max(layers.values()) or 1
    rows = [
        (escape(name), f"{error:.2g}", f'<meter value="{error / most:.3f}"></meter>')
        for name, error in list(layers.items())[:_MOST_LAYERS]
    ]
    return f"<p>The mean error in probability with that convolution alone in {precision.upper()}.</p>{_table(rows)}"


def _chart(parity: Parity) -> str:
    groups = np.array_split(np.array(parity.timeline), min(_MOST_POINTS, parity.frames))
    both, extra, missed = np.array([group.mean(axis=0) for group in groups]).T
    found = 2 * both + extra + missed
    agreement = np.divide(2 * both, found, out=np.ones_like(both), where=found > 0)
    low = max(0.0, min(float(agreement.min()), parity.budget.mask_f) - 0.01)
    step, floor = _WIDTH / len(groups), _TOP + _HEIGHT + 10 + _AREA_HEIGHT

    def y_of(value: float) -> str:
        return f"{_TOP + _HEIGHT * (1 - value) / (1 - low):.1f}"

    points = " ".join(f"{_LEFT + (index + 0.5) * step:.1f},{y_of(value)}" for index, value in enumerate(agreement))
    bars = "".join(
        f"M{_LEFT + (index + 0.5) * step:.1f} {floor}v-{_AREA_HEIGHT * area / (found.max() or 1):.1f}"
        for index, area in enumerate(found)
    )
    levels = "".join(
        f'<path d="M{_LEFT} {y_of(value)}h{_WIDTH}" stroke="#dde"/>'
        f'<text x="{_LEFT - 6}" y="{y_of(value)}" dy="4" text-anchor="end">{value:.3f}</text>'
        for value in np.linspace(low, 1, 4)
    )
    return (
        f'<svg viewBox="0 0 {_LEFT + _WIDTH + 4} {floor + 24}" role="img" aria-label="Mask F for each frame">{levels}'
        f'<path d="{bars}" stroke="#b8bfcc" stroke-width="{step:.2f}"/>'
        f'<path d="M{_LEFT} {y_of(parity.budget.mask_f)}h{_WIDTH}" stroke="#b3261e" stroke-dasharray="6 4"/>'
        f'<polyline points="{points}" fill="none" stroke="#1f5fbf" stroke-width="1.5"/>'
        f'<text x="{_LEFT}" y="{floor + 18}">first frame</text>'
        f'<text x="{_LEFT + _WIDTH}" y="{floor + 18}" text-anchor="end">{parity.frames} frames</text></svg>'
    )
