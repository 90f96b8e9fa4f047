"""A bundle's README: all that is needed to run its graphs without edgebgs."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

import onnx

from edgebgs.runtime.inference.bundle import EMPTY_PICTURE, FP32_GRAPH, Bundle
from edgebgs.runtime.inference.history import MEDIAN_FRAMES
from edgebgs.runtime.inference.recipe import Input, Recipe
from edgebgs.runtime.inference.tensor import graph_shape

_BACKGROUNDS = {
    "feedback": "the background: the scene with nothing moving in it, such as an average of the frames that leaves "
    "out what the mask covers",
    "mog2": "the background: `getBackgroundImage()` of OpenCV's MOG2",
    "subsense": "the background: SuBSENSE's background picture",
}


def readme(bundle: Bundle) -> str:
    graph = onnx.load_from_string(bundle.read(FP32_GRAPH)).graph
    source, result = graph.input[0].name, graph.output[0].name
    sections = [
        [f"# {_code(bundle.model)}", "", *_summary(bundle)],
        ["## Graphs", "", *_graphs(bundle)],
        ["## Input", "", *_input(bundle, source)],
        ["## Output", "", *_output(bundle.recipe, result)],
        ["## With ONNX Runtime and NumPy", "", *_python(bundle, source)],
        ["## Timing it on a device", "", *_commands(bundle, source)],
        ["## Parity", "", *_parity(bundle)],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def _code(text: object) -> str:
    """A user's text, which must not act as Markdown or end a table's cell."""
    return f"`{re.sub(r'[`|]|[^ -~]', '?', str(text))}`"


def _table(rows: Sequence[Sequence[object]]) -> list[str]:
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    return [lines[0], "|" + "---|" * len(rows[0]), *lines[1:]]


def _summary(bundle: Bundle) -> Iterator[str]:
    if bundle.failure:
        yield f"**This export failed, and was kept only for inspection. Do not deploy it.** {_code(bundle.failure)}"
        yield ""
    yield "A network that scores each pixel of a fixed camera's picture as foreground or background."
    if bundle.recipe.per_scene:
        yield "It knows only the scene that it was made for."
    yield f"edgebgs {bundle.report['versions']['edgebgs']} wrote this folder. The graphs need nothing from edgebgs."


def _graphs(bundle: Bundle) -> list[str]:
    rows = [(", ".join(map(_code, one.files)), one.precision.upper(), ", ".join(one.engines)) for one in bundle.graphs]
    return [
        "All take the same input and give the same output. Use only the engines named: others may miscompute it.",
        "",
        *_table([("Files", "Precision", "Engines"), *rows]),
    ]


def _input(bundle: Bundle, name: str) -> Iterator[str]:
    recipe = bundle.recipe
    shape = list(graph_shape(recipe, (recipe.width, recipe.height)))
    kind, patch = "float32" if bundle.float_io else "uint8", recipe.patch
    if patch == 1:
        yield f"`{name}` is {kind} of shape {shape}: batch, channel, row, column."
    else:
        yield f"`{name}` is {kind} of shape {shape}: batch, row times {recipe.channels} plus channel, column divided by"
        yield f"{patch}, and the column's remainder. `edgebgs export --float-io` makes a graph in plain NCHW instead."
    if recipe.takes_tensors:
        yield "It holds the tensors that your own code makes, exactly as in the .npz file that it was calibrated on."
        return
    yield "Values run from 0 to 255. Do not scale them: any mean and standard deviation are inside the graph."
    if recipe.keep_shape:
        yield f"Other sizes work too, if both sides are multiples of {recipe.multiple}. edgebgs shrinks each frame"
        yield f"to about as many pixels as {recipe.width}x{recipe.height}, and keeps its shape."
    else:
        yield f"Stretch each frame to {recipe.width}x{recipe.height} first."
    rows, start = [("Channels", "What they hold")], 0
    for item in recipe.inputs:
        rows.append((f"{start} to {start + 2}" if item.channels > 1 else str(start), _describe(item, recipe)))
        start += item.channels
    yield from ["", *_table(rows)]
    if any(item.form == "grey" or item.source == "past" for item in recipe.inputs):
        yield from ["", "Grey is 0.299 red + 0.587 green + 0.114 blue, rounded."]
    if recipe.past_inputs:
        yield "Until there is a frame that old, the first one stands in."


def _describe(item: Input, recipe: Recipe) -> str:
    median = f"the median of up to {MEDIAN_FRAMES} frames spread over the"
    lag = f"{item.lag_frames} frames" if item.lag_frames else f"{item.lag_s:g} s"
    picture = {
        "frame": "the current frame",
        "background": _BACKGROUNDS[recipe.background],
        "past": f"the newest frame that is at least {lag} old",
        "empty": f"{median} first {item.window_s:g} s" if item.window_s else f"the empty scene in `{EMPTY_PICTURE}`",
        "recent": f"{median} latest {item.window_s:g} s",
        "mog2": "OpenCV's MOG2 with its default settings",
    }[item.source]
    if item.form == "difference":
        how = "in grey" if item.source == "past" else "the largest of the three colours"
        return f"Four times the absolute difference ({how}), cut off at 255, between the current frame and {picture}"
    return {
        "rgb": f"Red, green and blue of {picture}",
        "bgr": f"Blue, green and red of {picture}",
        "grey": f"The grey of {picture}",
        "mask": f"The mask, 0 or 255, of {picture} but `detectShadows=False`",
        "shadow_mask": f"The mask of {picture}: 0, 255, and 127 for shadows",
    }[item.form]


def _output(recipe: Recipe, name: str) -> Iterator[str]:
    patch = recipe.patch
    if patch == 1:
        yield f"`{name}` is float32 of shape {[1, 1, recipe.height, recipe.width]}, with one logit for each pixel."
    else:
        shape = [1, recipe.height // patch, recipe.width // patch, patch * patch]
        yield f"`{name}` is float32 of shape {shape}: for each {patch}x{patch} patch, its pixels' logits row by row."
    logit = math.log(recipe.threshold / (1 - recipe.threshold))
    yield "A pixel's probability is `1 / (1 + exp(-logit))`. It is foreground when that is above"
    yield f"{recipe.threshold:g}, that is, when its logit is above {logit:.4g}."


def _python(bundle: Bundle, source: str) -> Iterator[str]:
    patch, kind = bundle.recipe.patch, "float32" if bundle.float_io else "uint8"
    yield from [
        "```python",
        "import numpy as np",
        "import onnxruntime",
        "",
        "# That optimiser would quantise any layers that the export left in float.",
        "session = onnxruntime.InferenceSession(",
        f'    "{bundle.graph_for("onnxruntime").files[0]}", providers=["CPUExecutionProvider"], '
        'disabled_optimizers=["WeightBiasQuantization"]',
        ")",
        "",
        "",
        "def probabilities(planes):",
        '    """From the input by channel, row and column, to each pixel\'s probability by row and column."""',
    ]
    if patch == 1:
        yield f'    logits = session.run(None, {{"{source}": planes[None].astype(np.{kind})}})[0][0, 0]'
    else:
        yield "    _, height, width = planes.shape"
        yield f"    pixels = planes.transpose(1, 0, 2).reshape(1, -1, width // {patch}, {patch}).astype(np.{kind})"
        yield f'    patches = session.run(None, {{"{source}": pixels}})[0]'
        yield f"    patches = patches.reshape(height // {patch}, width // {patch}, {patch}, {patch})"
        yield "    logits = patches.transpose(0, 2, 1, 3).reshape(height, width)"
    yield from ["    return 0.5 + 0.5 * np.tanh(0.5 * logits)", "```"]


def _commands(bundle: Bundle, source: str) -> list[str]:
    recipe = bundle.recipe
    shape = list(map(str, graph_shape(recipe, (recipe.width, recipe.height))))
    trtexec = f"trtexec --onnx={bundle.graph_for('tensorrt').files[0]} --stronglyTyped --noTF32 --saveEngine=model.plan"
    benchmark = f"benchmark_app -m {bundle.graph_for('openvino').files[0]} -hint latency -infer_precision f32 -t 10"
    if recipe.keep_shape:
        trtexec += f" --shapes={source}:{'x'.join(shape)}"
        benchmark += f' -shape "[{",".join(shape)}]"'
    return [
        "Run these in this folder, for TensorRT 10.3 or later and for OpenVINO.",
        "",
        "```sh",
        trtexec,
        benchmark,
        "```",
    ]


def _parity(bundle: Bundle) -> Iterator[str]:
    def row(what: str, result: dict[str, Any]) -> tuple[str, ...]:
        labelled = result["reference_f"] is not None
        return (
            what,
            f"{_code(result.get('footage', 'not recorded'))} ({result['frames']} frames)",
            f"{result['mask_f']:.4f}",
            f"{result['reference_f']:.4f} to {result['exported_f']:.4f}" if labelled else "no labels",
            ", ".join(f"{key} {value}" for key, value in result.get("budget", {}).items() if key != "labels_first"),
            f"{result['reference_fps']:.0f} to {result['exported_fps']:.0f}",
            "passed" if result["passed"] else "failed",
        )

    report = bundle.report
    rows = [row("pruned against unpruned", report["pruning"])] if "pruning" in report else []
    rows += [
        row(f"{one['engine']} {one['precision']} against {one['reference']}", one) for one in report.get("parity", [])
    ]
    yield f"Measured on {_code(report['cpu'])}. Mask F is the agreement of the two sides' masks, and 1 means identical."
    if "command" in report:
        yield f"The command was {_code(report['command'])}."
    yield ""
    yield from _table([("Compared", "Footage", "Mask F", "F against labels", "Budget", "Network FPS", "Result"), *rows])
    yield from ["", "`edgebgs parity BUNDLE FOOTAGE` repeats the check on another machine."]
