"""Labelled frames at a network's size, checked before any training starts."""

from dataclasses import dataclass

import cv2
import numpy as np

from edgebgs.errors import DatasetError
from edgebgs.evaluation.scenes import FOREGROUND, SHADOW, Scene
from edgebgs.runtime.files import read_image
from edgebgs.runtime.pixels import Picture, Plane, Size, shrink, size_of


@dataclass(frozen=True)
class LabelledFrame:
    number: int
    frame: Picture
    target: Plane
    weight: Plane


def read_pair(scene: Scene, number: int) -> tuple[Picture, Plane]:
    frame, truth = read_image(scene.frames[number]), scene.truth(number)
    if size_of(truth) != size_of(frame):
        sizes = ["x".join(map(str, size_of(image))) for image in (truth, frame)]
        raise DatasetError(
            f"{scene.masks[number]} is {sizes[0]}, but its frame is {sizes[1]}. Save it at the frame's size."
        )
    return frame, truth


def target_and_weight(truth: Plane) -> tuple[Plane, Plane]:
    target = (truth == FOREGROUND).view(np.uint8) * np.uint8(255)
    return target, target | (truth <= SHADOW).view(np.uint8) * np.uint8(255)


def no_foreground(scene: Scene) -> DatasetError:
    first = next(iter(scene.masks.values()))
    return DatasetError(
        f"{first} and the other masks chosen beside it show no foreground. Paint foreground white (255)."
    )


def read_labelled(scene: Scene, count: int, size: Size) -> list[LabelledFrame]:
    """`count` frames, spread evenly over the labelled ones."""
    frames = []
    for number in scene.spread(count):
        frame, truth = read_pair(scene, number)
        truth = cv2.resize(truth, size, interpolation=cv2.INTER_NEAREST_EXACT)
        frames.append(LabelledFrame(number, shrink(frame, size), *target_and_weight(truth)))
    if not any(item.target.any() for item in frames):
        raise no_foreground(scene)
    return frames
