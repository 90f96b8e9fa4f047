"""Options that several commands take."""

import re
from pathlib import Path
from typing import Any

import click
import cv2

from edgebgs.runtime.inference.engines import ENGINES
from edgebgs.runtime.inference.recipe import BACKGROUND_NAMES
from edgebgs.runtime.pixels import Size


class _SizeType(click.ParamType):  # type: ignore[type-arg]
    name = "WxH"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Size:
        match = re.fullmatch(r"([1-9][0-9]{0,4}) ?[x\u00d7] ?([1-9][0-9]{0,4})", value.strip().lower())
        if not match:
            self.fail(f"'{value}' is not a size such as 320x240.", param, ctx)
        return int(match[1]), int(match[2])


def _limit_opencv(ctx: click.Context, param: click.Parameter, threads: int | None) -> int | None:
    if threads:
        cv2.setNumThreads(threads)
    return threads


SIZE = _SizeType()
PATH = click.Path(path_type=Path)
COUNT = click.IntRange(min=1)

model = click.option("--model", default="nano", help="A shipped model's name, or a bundle.")
engine = click.option("--engine", type=click.Choice(["auto", *ENGINES], False), default="auto")
device = click.option("--device", type=str.upper, metavar="CPU|GPU|NPU", default="CPU", help="OpenVINO's device.")
threads = click.option("--threads", type=COUNT, callback=_limit_opencv, help="The most threads for each library.")
background = click.option(
    "--background", type=click.Choice(BACKGROUND_NAMES, False), help="Use this background model, not the recipe's."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object on standard output.")
overwrite = click.option("--overwrite", is_flag=True, help="Replace earlier results.")
