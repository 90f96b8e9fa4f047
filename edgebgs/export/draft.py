"""Drafting a recipe from what a network takes and gives. What cannot be measured is marked as a guess."""

import json
from pathlib import Path

from torch import nn

from edgebgs.errors import ModelError
from edgebgs.export.foreign import Foreign, one_line, open_foreign
from edgebgs.export.reading import candidates, gives_probabilities, noise, shape_of, working_size
from edgebgs.runtime.pixels import Size

_FRAME, _BACKGROUND = '"frame", form = "rgb"', '"background", form = "rgb"'
_GREY_FRAME = '"frame", form = "grey"'
_LAYOUTS = {
    1: [_GREY_FRAME],
    2: [_GREY_FRAME, '"background", form = "grey"'],
    3: [_FRAME],
    4: [_FRAME, '"mog2", form = "mask"'],
    6: [_FRAME, _BACKGROUND],
    9: ['"empty", form = "rgb", window_s = 4', '"recent", form = "rgb", window_s = 4', _FRAME],
}
"""The commonest layout for each number of channels."""
_IMAGENET = {"mean": [123.675, 116.28, 103.53], "std": [58.395, 57.12, 57.375]}


def draft_recipe(model: str | Path | nn.Module, network: str | None = None, trust: bool = False) -> str:
    """The text of a recipe file, with comments, that fits the network's shapes."""
    foreign = open_foreign(model, network, trust)
    split, size = _what_it_takes(foreign)
    width = foreign.shapes[0][-1]
    example = noise(sum(split), size)
    outputs = foreign.run(example.split(split, 1))
    name, *others = candidates(outputs, size)
    classes, rows, columns = shape_of(outputs[name])
    channels = sum(split)
    inputs = _LAYOUTS.get(channels) or [
        _GREY_FRAME,
        *(f'"past", form = "grey", lag_frames = {lag}' for lag in range(1, channels)),
    ]
    scaling = {key: values * (channels // 3) for key, values in _IMAGENET.items()}
    if channels not in (3, 6, 9):
        scaling = {"mean": [0] * channels, "std": [255] * channels}

    lines = [
        "# Check each GUESS against your training code: a wrong one gives poor masks, and no error.",
        "",
        "# The network takes only this size."
        if width
        else "# GUESS: it runs at this size. Use the one that it was trained at.",
        f"width = {size[0]}",
        f"height = {size[1]}",
        "",
        f"# GUESS: it takes {channels} channels. List what they are, in order.",
        "# Sources: frame, background, empty, recent, past, mog2. Forms: rgb, bgr, grey, difference, mask.",
        "inputs = [",
        *(f"  {{ source = {item} }}," for item in inputs),
        "]",
        "",
        "# GUESS: the network gets (pixels - mean) / std, with pixels from 0 to 255.",
        "# For values from 0 to 1, use mean = 0 and std = 255.",
        *(f"{key} = {values}" for key, values in scaling.items()),
        "",
        f"# Found by running it: {classes} {'class' if classes == 1 else 'classes'} at {columns}x{rows}.",
        f'output = "{"probabilities" if gives_probabilities(foreign, example, split, name) else "logits"}"',
    ]
    if len(outputs) > 1:
        lines += [
            f"# {'GUESS: it' if others else 'It'} returns {json.dumps(list(outputs))}.",
            f"output_key = {json.dumps(name)}",
        ]
    if classes > 1:
        lines += ["# GUESS: class 0 is the background.", f"foreground = {list(range(1, classes))}"]
    lines += ["", "# threshold = 0.5", "# per_scene = false  # true if it knows only the scene that it was trained on"]
    return "\n".join(lines) + "\n"


def _what_it_takes(foreign: Foreign) -> tuple[list[int], Size]:
    """The channels of each argument, and a size. A module may split its input before its first convolution."""
    likeliest, (height, width) = [shape[1] or 3 for shape in foreign.shapes], foreign.shapes[0][-2:]
    wanted = (width or 320, height or 240)
    for split in [likeliest, *([channels] * len(likeliest) for channels in _LAYOUTS)]:
        if size := working_size(foreign, split, wanted):
            return split, size
    try:
        foreign.run(noise(sum(likeliest), wanted).split(likeliest, 1))
    except Exception as error:  # the user's code may raise anything
        raise ModelError(
            f"The network fails on {sum(likeliest)} channels at {wanted[0]}x{wanted[1]}, and on other usual inputs "
            f"({one_line(error)}). Write its recipe by hand, from docs/own-network.md."
        ) from error
    return likeliest, wanted
