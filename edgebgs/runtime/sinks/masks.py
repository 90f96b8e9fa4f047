"""Masks as numbered PNG files, named as CDnet names results."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from edgebgs.errors import OutputError
from edgebgs.runtime.files import writing
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.motion.detector import Result
from edgebgs.runtime.sinks.base import Sink
from edgebgs.runtime.sinks.claims import Claim

_MASK_NAME = re.compile(r"bin[0-9]{6,}\.png")
# Runs of one value compress best, and quickest, with no filter. OpenCV has had the choice since 4.12.
_PNG_OPTIONS = [cv2.IMWRITE_PNG_FILTER, cv2.IMWRITE_PNG_FILTER_NONE] if hasattr(cv2, "IMWRITE_PNG_FILTER") else []


def masks_in(folder: Path) -> Iterator[Path]:
    if folder.is_dir():
        with os.scandir(folder) as entries:
            yield from (folder / entry.name for entry in entries if _MASK_NAME.fullmatch(entry.name))


class MaskWriter(Sink):
    """Its first frame removes the masks already in the folder, so two runs never mix."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._begun = folder, False
        self._claim: Claim | None = Claim(folder, folder=True)

    def write(self, frame: Frame, result: Result | None) -> None:
        self._claim = self._claim or Claim(self._folder, folder=True)
        if not self._claim.holds:
            self.close()
            raise OutputError(f"{self._folder} was moved or removed while masks were being written to it.")
        mask = result.mask if result else np.zeros(frame.size[::-1], np.uint8)
        with writing(self._folder):
            if not self._begun:
                for earlier in list(masks_in(self._folder)):
                    earlier.unlink()
                self._begun = True
            draft = self._folder / ".draft"
            try:
                draft.write_bytes(cv2.imencode(".png", mask, _PNG_OPTIONS)[1].data)
                draft.replace(self._folder / f"bin{frame.number:06d}.png")
            except OSError:
                draft.unlink(missing_ok=True)
                raise

    def close(self) -> None:
        if self._claim:
            self._claim.release(self._begun)
        self._claim = None
