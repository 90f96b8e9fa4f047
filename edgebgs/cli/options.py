"""Options that several commands take."""

from pathlib import Path
from typing import Any

import click
import cv2

from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.inference.engines import ENGINES, MAX_THREADS
from edgebgs.runtime.inference.recipe import BACKGROUND_NAMES
from edgebgs.runtime.motion.events import EventSettings
from edgebgs.runtime.motion.zones import Zone
from edgebgs.runtime.pixels import Size
from edgebgs.runtime.tables import parse_numbers, parse_size


class _SizeType(click.ParamType):  # type: ignore[type-arg]
    name = "WxH"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Size:
        return parse_size(value) or self.fail(f"'{value}' is not a size such as 320x240.", param, ctx)


class _CropType(click.ParamType):  # type: ignore[type-arg]
    name = "X,Y,W,H"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[float, ...]:
        numbers = parse_numbers(value) or []
        if len(numbers) != 4:
            self.fail(f"'{value}' is not four fractions of the frame, such as 0.5,0,0.5,1.", param, ctx)
        return tuple(numbers)


class _ZoneType(click.ParamType):  # type: ignore[type-arg]
    def __init__(self, ignore: bool) -> None:
        self.name, self._ignore = "X,Y,X,Y,..." if ignore else "NAME:X,Y,X,Y,...", ignore

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Zone:
        name, _, corners = value.rpartition(":")
        numbers = parse_numbers(corners) or []
        if len(numbers) < 6 or len(numbers) % 2 or not (name.strip() or self._ignore):
            example = "0,0,0.5,0,0.5,1" if self._ignore else "porch:0,0,0.5,0,0.5,1"
            self.fail(f"'{value}' is not a zone. Give three or more corners in fractions, as in {example}.", param, ctx)
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        return Zone(name.strip() or "ignored", points, self._ignore)


def _limit_opencv(ctx: click.Context, param: click.Parameter, threads: int | None) -> int | None:
    if threads:
        cv2.setNumThreads(threads)
    return threads


SIZE, CROP, ZONE, IGNORED_ZONE = _SizeType(), _CropType(), _ZoneType(ignore=False), _ZoneType(ignore=True)
PATH = click.Path(path_type=Path)
COUNT = click.IntRange(min=1)

model = click.option(
    "--model", default="nano", help="A shipped model (only nano-open allows commercial use), or a bundle."
)
engine = click.option(
    "--engine", type=click.Choice(["auto", *ENGINES], False), default="auto", help="The library that runs the network."
)
device = click.option("--device", type=str.upper, metavar="CPU|GPU|NPU", default="CPU", help="OpenVINO's device.")
threads = click.option(
    "--threads", type=click.IntRange(1, MAX_THREADS), callback=_limit_opencv, help="The most threads for each library."
)
zones = click.option(
    "--zone",
    "zones",
    type=ZONE,
    multiple=True,
    help="Count only motion inside this polygon, given in fractions of the frame.",
)
ignored = click.option(
    "--ignore", "ignored", type=IGNORED_ZONE, multiple=True, help="Count no motion inside this polygon."
)
size = click.option(
    "--size", type=SIZE, metavar="WxH", help="About how many pixels the network sees. More finds smaller things."
)
crop = click.option("--crop", type=CROP, help="The part of the frame to look at, in fractions.")
threshold = click.option(
    "--threshold", type=float, metavar="P", help="The probability above which a pixel is foreground."
)
background = click.option(
    "--background",
    type=click.Choice(BACKGROUND_NAMES, False),
    help="The background model, in place of the model's own.",
)
hold = click.option(
    "--hold", "hold_s", default=DEFAULT_HOLD_S, help="Seconds for which a still object stays foreground."
)
min_area = click.option("--min-area", type=float, help="The smallest thing that counts, as a fraction of the frame.")
min_duration = click.option(
    "--min-duration",
    "min_duration_s",
    default=EventSettings.min_duration_s,
    help="Seconds that an object must last to start an event.",
)
merge_gap = click.option(
    "--merge-gap", "merge_gap_s", default=EventSettings.merge_gap_s, help="Seconds without motion that end an event."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object on standard output.")
overwrite = click.option("--overwrite", is_flag=True, help="Replace earlier results.")
