"""Scoring a method on a labelled scene: frames in order from the first, with no look-ahead or warm-up."""

import cv2

from edgebgs.errors import DatasetError
from edgebgs.evaluation.baselines import Method
from edgebgs.evaluation.metrics import Counts
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.evaluation.scenes import Scene
from edgebgs.runtime.files import read_image
from edgebgs.runtime.pixels import Plane, size_of


def score_scene(scene: Scene, method: Method, progress: Progress = quietly) -> Counts:
    counts, last = Counts(), max(scene.masks)
    numbers = [number for number in scene.frames if number <= last]
    for number in progress(numbers, scene.name, len(numbers)):
        mask = method(read_image(scene.frames[number]))
        if number in scene.masks:
            count_frame(counts, mask, scene, number)
    return counts


def count_frame(counts: Counts, mask: Plane, scene: Scene, number: int) -> None:
    """Count at the labels' own size."""
    truth = scene.truth(number)
    (width, height), (true_width, true_height) = size_of(mask), size_of(truth)
    if abs(width * true_height / (height * true_width) - 1) > 0.05:
        raise DatasetError(
            f"{scene.masks[number]} is {true_width}x{true_height}, but its frame is {width}x{height}. "
            "Save it at the frame's size."
        )
    counts.add(cv2.resize(mask, size_of(truth), interpolation=cv2.INTER_NEAREST_EXACT), truth)
