"""A recipe: what a network must be fed, and how to read its scores. It is data, stored with the weights."""

import math
from dataclasses import asdict, dataclass, field, fields
from numbers import Integral, Real
from typing import Any

from edgebgs.errors import ModelError
from edgebgs.runtime.pixels import Size

_FORMS = {
    "frame": ("bgr", "rgb", "grey"),
    "background": ("bgr", "rgb", "grey", "difference"),
    "past": ("grey", "difference"),
    "empty": ("bgr", "rgb", "grey", "difference"),
    "recent": ("bgr", "rgb", "grey", "difference"),
    "mog2": ("mask", "shadow_mask"),
    "tensor": ("float",),
}
MAX_WORKING_SIDE = 4096
MAX_LAG_S = 10.0
MAX_LAG_FRAMES = 500
MAX_WINDOW_S = 3600.0
MAX_INPUTS = 128
BACKGROUND_NAMES = ("feedback", "mog2", "subsense")


def _check_types(record: "Input | Recipe") -> None:
    """JSON, and Python callers, can put anything in a field."""
    kinds = {int: (Integral, "a whole number"), float: (Real, "a number"), bool: (bool, "true or false")}
    for item in fields(record):
        value = getattr(record, item.name)
        kind, name = kinds.get(item.type, (str, "text"))  # type: ignore[arg-type]
        if item.name not in ("inputs", "empty_png") and not (
            isinstance(value, kind) and isinstance(value, bool) == (kind is bool)
        ):
            raise ModelError(f"A recipe's {item.name} must be {name}, not {value!r:.40}.")


@dataclass(frozen=True)
class Input:
    """One picture in the input tensor. A `difference` is taken against the current frame."""

    source: str
    form: str
    lag_s: float = 0.0
    lag_frames: int = 0
    """A past frame is counted back in seconds or in frames, not both."""
    window_s: float = 0.0
    """`recent` is the median of this many latest seconds, and `empty` of the first, or without it a given picture."""

    def __post_init__(self) -> None:
        _check_types(self)
        if self.source not in _FORMS:
            raise ModelError(f"A recipe has no source '{self.source}'. Choose {', '.join(list(_FORMS)[:-1])}.")
        if self.form not in _FORMS[self.source]:
            raise ModelError(
                f"A recipe cannot ask for '{self.source}' as '{self.form}'. Choose {', '.join(_FORMS[self.source])}."
            )
        if self.source != "empty" and bool(self.window_s) != (self.source == "recent"):
            raise ModelError("In a recipe, 'recent' needs window_s, 'empty' may have it, and other inputs may not.")
        if self.window_s and not 0.01 <= self.window_s <= MAX_WINDOW_S:
            raise ModelError(f"A recipe's window_s must be from 0.01 to {MAX_WINDOW_S:g} seconds.")
        if not (0 <= self.lag_s <= MAX_LAG_S and 0 <= self.lag_frames <= MAX_LAG_FRAMES):
            raise ModelError(f"A recipe can look back from 0 to {MAX_LAG_S:g} s, or to {MAX_LAG_FRAMES} frames.")
        if bool(self.lag_s) + bool(self.lag_frames) != (self.source == "past"):
            raise ModelError(
                "In a recipe, each past frame needs one of lag_s and lag_frames, and other inputs neither."
            )

    @property
    def channels(self) -> int:
        return 3 if self.form in ("bgr", "rgb") else 1


@dataclass(frozen=True)
class Recipe:
    width: int
    height: int
    inputs: tuple[Input, ...]
    keep_shape: bool = False
    """Keep the frame's shape at about width x height pixels, instead of stretching to that size."""
    multiple: int = 16
    """Both sides of the working size are multiples of this."""
    patch: int = 1
    """Above 1, the exported graph takes and returns square patches of this side: see `InputTensor`."""
    background: str = "feedback"
    threshold: float = 0.5
    per_scene: bool = False
    """The network knows only the scene that it was trained on."""
    empty_png: bytes = field(default=b"", repr=False)
    """The picture of the empty scene, if one is given. A bundle keeps it as a file."""

    def __post_init__(self) -> None:
        _check_types(self)
        if self.multiple < 4 or self.multiple % 4 or self.patch < 1 or self.multiple % self.patch:
            raise ModelError(
                f"A recipe's multiple must itself be a multiple of 4 and of its patch, not {self.multiple}."
            )
        if not 0 < len(self.inputs) <= MAX_INPUTS:
            raise ModelError(f"A recipe needs from 1 to {MAX_INPUTS} inputs, not {len(self.inputs)}.")
        if self.background not in BACKGROUND_NAMES:
            raise ModelError(f"There is no background '{self.background}'. Choose {', '.join(BACKGROUND_NAMES)}.")
        for side in (self.width, self.height):
            if not 0 < side <= MAX_WORKING_SIDE or side % self.multiple:
                raise ModelError(
                    f"The working size {self.width}x{self.height} does not suit this network: "
                    f"both sides must be multiples of {self.multiple}, up to {MAX_WORKING_SIDE}."
                )
        if not 0 < self.threshold < 1:
            raise ModelError(f"A recipe's threshold must lie between 0 and 1, not {self.threshold}.")

    @property
    def channels(self) -> int:
        return sum(item.channels for item in self.inputs)

    @property
    def past_inputs(self) -> list[Input]:
        return [item for item in self.inputs if item.source == "past"]

    @property
    def history_inputs(self) -> list[Input]:
        return [item for item in self.inputs if item.source not in ("frame", "background")]

    @property
    def compares(self) -> bool:
        """Whether the network is given a background learnt from the stream, which at first is the frame itself."""
        return any(item.source in ("background", "mog2") or item.window_s for item in self.inputs)

    @property
    def takes_tensors(self) -> bool:
        """Whether the user's own code must make the input, so that edgebgs can check the network but not run it."""
        return any(item.source == "tensor" for item in self.inputs)

    def working_size(self, frame: Size, wanted: Size | None = None) -> Size:
        """`wanted` takes the place of the recipe's own width and height, where it keeps the frame's shape."""
        if not self.keep_shape:
            return self.width, self.height
        scale = math.sqrt(math.prod(wanted or (self.width, self.height)) / (frame[0] * frame[1]))
        width, height = (
            min(max(round(side * scale / self.multiple), 2) * self.multiple, MAX_WORKING_SIDE) for side in frame
        )
        return width, height

    def to_dict(self) -> dict[str, Any]:
        data = asdict(self)
        del data["empty_png"]
        for item in data["inputs"]:
            if not item["window_s"]:  # version 1 of the checkpoint has no such key
                del item["window_s"]
        return data

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Recipe":
        return cls(**{**data, "empty_png": b"", "inputs": tuple(Input(**item) for item in data["inputs"])})
