"""Single files that commands write."""

from pathlib import Path

import cv2

from edgebgs.errors import SettingError
from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.pixels import Picture
from edgebgs.service.outputs import check_free

__all__ = ["check_free", "save_picture"]


def save_picture(path: Path, picture: Picture) -> None:
    if not cv2.haveImageWriter(path.name):
        raise SettingError(f"{path} is not a picture's name. End it in .png or .jpg.")
    with staged(path) as draft, writing(path):
        draft.write_bytes(cv2.imencode(path.suffix, picture)[1].data)
