"""Make model-labelled scenes to train on: python tools/label_footage.py FOLDER VIDEO... [--plain]

`base` sees each frame beside the whole clip's median, a cleaner background than any stream has.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np

from edgebgs import Subtractor
from edgebgs.evaluation.scenes import FOREGROUND, UNKNOWN
from edgebgs.runtime.background.models import IndependentBackground
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.pixels import grown, largest_difference, median_of
from edgebgs.runtime.sources.locate import locate_one

SURE, DOUBTFUL = 0.7, 0.05
BOLD_LEVELS = 40
"""What differs from the median by more, and is not in the mask, may be something that the teacher missed."""


def labelled(video, plain):
    """Yield each frame at the working size, and its labels."""
    sizer = Subtractor("base", threads=1)
    frames = [(one.time_s, one.shrunk(sizer.working_size(one.size))) for one in locate_one(video).frames()]
    median = np.median([picture for _, picture in frames[:: len(frames) // 60 + 1]], axis=0).astype(np.uint8)
    teacher = Subtractor(
        sizer.engine, skip_still=False, background=lambda *_: IndependentBackground(median, lambda _: median)
    )
    teacher.detect(ArrayFrame(frames[0][1]), -1)  # a stream's first mask is always empty
    for time_s, picture in frames:
        detection = teacher.detect(ArrayFrame(picture), time_s)
        probability = detection.probability_at(detection.size)
        difference = largest_difference(picture, median)
        bold = difference > BOLD_LEVELS + median_of(difference)
        truth = grown(((probability > DOUBTFUL) | bold).view(np.uint8)) * np.uint8(UNKNOWN)
        truth[(probability > SURE) | (bold & plain)] = FOREGROUND
        yield picture, truth


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("videos", type=Path, nargs="+")
    parser.add_argument("--plain", action="store_true", help="there are no shadows, so all that is bold is foreground")
    arguments = parser.parse_args()
    folder = arguments.folder
    for video in arguments.videos:
        for number, pictures in enumerate(labelled(video, arguments.plain), 1):
            for kind, picture in zip(("input", "groundtruth"), pictures, strict=True):
                (folder / video.stem / kind).mkdir(parents=True, exist_ok=True)
                cv2.imwrite(str(folder / video.stem / kind / f"{number:06d}.png"), picture)
