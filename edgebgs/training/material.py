"""The raw material of training samples, read from CDnet, DAVIS and COCO in their published layouts."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from edgebgs.errors import DatasetError
from edgebgs.evaluation.footage import find_footage
from edgebgs.evaluation.scenes import FOREGROUND, SHADOW, UNKNOWN, Scene, find_scenes
from edgebgs.runtime.files import numbered_images, read_image
from edgebgs.runtime.pixels import Array, Mask, Picture, Plane, Size
from edgebgs.training import figures, props
from edgebgs.training.coco import read_coco
from edgebgs.training.labelled import no_foreground, read_pair

# With the limit on photographs, these bound memory at about 6 GB, however large the sets are.
MAX_VIDEO_FRAMES = 13_000
RUN_FRAMES = 200

_DAVIS_VEHICLES = ("car-", "drift-", "bus", "boat", "train")


@dataclass(frozen=True)
class Cutout:
    """An object as premultiplied BGRA, at full size and then halved again and again."""

    levels: list[Picture]

    @classmethod
    def from_mask(cls, image: Picture, mask: Mask) -> "Cutout":
        x, y, width, height = cv2.boundingRect(mask)
        box = np.s_[y : y + height, x : x + width]
        picture = np.dstack([image[box], mask[box]]) * (mask[box] > 0)[..., None]
        levels = [cv2.copyMakeBorder(picture, 2, 2, 2, 2, cv2.BORDER_CONSTANT)]
        while min(levels[-1].shape[:2]) > 12:
            levels.append(cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        return cls([level for level in levels[:-1] if max(level.shape) < 420] + levels[-1:])

    def at_least(self, extent: float) -> Picture:
        """The smallest level that is this large, or else the largest."""
        return next((level for level in reversed(self.levels) if max(level.shape) >= extent), self.levels[0])


@dataclass(frozen=True)
class Photo:
    image: Picture
    unsure: Mask
    """255 on people and other subjects that may as well be called foreground."""


@dataclass(frozen=True)
class Run:
    """Consecutive frames of a labelled scene."""

    frames: list[Picture]
    truths: dict[int, Plane]
    background: Picture


@dataclass
class Material:
    scenes: list[list[Run]] = field(default_factory=list)
    empty_scenes: list[list[Run]] = field(default_factory=list)
    photos: list[Photo] = field(default_factory=list)
    cutouts: defaultdict[str, list[Cutout]] = field(default_factory=lambda: defaultdict(list))
    """By kind: person, vehicle, mover (animals, riders, whatever a video's masks hold), thing, and drawn ones."""


def load_material(
    scenes: Path | None = None,
    davis: Path | None = None,
    coco: Sequence[Path] = (),
    empty: Sequence[Path] = (),
    commercial: bool = False,
) -> Material:
    """With no arguments, only what code draws. `commercial` keeps the COCO photographs that allow such use."""
    material = Material()
    found = find_scenes(scenes) if scenes else []
    for scene in found:
        _add_scene(material, scene, max(1, MAX_VIDEO_FRAMES // RUN_FRAMES // len(found)))
    if davis:
        _add_davis(material, davis)
    for root in coco:
        _add_coco(material, root, commercial)
    for path in empty:
        _add_empty_clip(material, path)
    _add_drawn(material)
    return material


def _add_drawn(material: Material) -> None:
    generator = np.random.default_rng(0)
    photos = [photo.image for photo in material.photos]
    for kind, draw, count in (
        ("box", partial(props.draw_box, photos=photos), 400),
        ("branch", props.draw_branch, 200),
        ("crown", props.draw_crown, 200),
        ("cloth", props.draw_cloth, 200),
        ("person", figures.draw_person, 150),
        ("mover", figures.draw_animal, 150),
        ("vehicle", figures.draw_vehicle, 200),
        ("crawler", figures.draw_crawler, 100),
        ("blob", figures.draw_blob, 100),
    ):
        # Without photographs, this is a short run that should start at once.
        material.cutouts[kind] += [Cutout.from_mask(*draw(generator)) for _ in range(count if photos else count // 4)]
    views = [props.draw_texture(generator, (320, 240)) for _ in range(len(photos) // 12 + 5)]
    views += [props.draw_view(generator) for _ in range(len(photos) // 12 + 30)]
    material.photos += [Photo(view, np.zeros(view.shape[:2], np.uint8)) for view in views]


def _add_empty_clip(material: Material, path: Path) -> None:
    frames = []
    for frame in islice(find_footage(path)[0].frames(), 2 * RUN_FRAMES):
        # Small thermal pictures are enlarged, as they are when the model runs.
        scale = math.sqrt(80_000 / (frame.size[0] * frame.size[1]))
        frames.append(frame.shrunk((round(frame.size[0] * scale), round(frame.size[1] * scale))).copy())
    background = np.median(frames[:: len(frames) // 25 + 1], axis=0).astype(np.uint8)
    usual = cv2.cvtColor(background, cv2.COLOR_BGR2YCrCb)[..., 1]
    truths = {}
    for index, picture in enumerate(frames):
        # Noise, rain and foam are never red. Whatever turns so, such as a boat that strayed in, is not counted.
        red = cv2.subtract(cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb)[..., 1], np.maximum(usual, 128)) > 12
        truths[index] = cv2.dilate(red.view(np.uint8), np.ones((17, 31))) * np.uint8(UNKNOWN)
    material.empty_scenes.append([Run(frames, truths, background)])


def _fitted(image: Picture, pixels: int) -> Size:
    scale = min(1.0, math.sqrt(pixels / (image.shape[0] * image.shape[1])))
    return round(image.shape[1] * scale), round(image.shape[0] * scale)


def _add_scene(material: Material, scene: Scene, most_runs: int) -> None:
    numbers = list(scene.frames)
    labelled = [index for index, number in enumerate(numbers) if number in scene.masks]
    starts = sorted({index - (index - labelled[0]) % RUN_FRAMES for index in labelled})
    starts = [starts[i] for i in np.unique(np.linspace(0, len(starts) - 1, most_runs).round().astype(int))]
    size = _fitted(read_image(scene.frames[numbers[0]]), 100_000)
    clips = [_read_clip(scene, numbers[max(0, start - 30) : start + RUN_FRAMES], size) for start in starts]
    if not any((truth == FOREGROUND).any() for _, truths in clips for truth in truths.values()):
        raise no_foreground(scene)

    sums = [_background_sums(frames, truths) for frames, truths in clips]
    whole = sum(total for total, _ in sums) / sum(weight for _, weight in sums)
    material.scenes.append(
        [
            Run(frames, truths, cv2.convertScaleAbs((total + whole) / (weight + 1)))
            for (frames, truths), (total, weight) in zip(clips, sums, strict=True)
        ]
    )
    for frames, truths in clips:
        for index in list(truths)[::12]:
            _add_movers(material, frames[index], truths[index])


def _read_clip(scene: Scene, numbers: list[int], size: Size) -> tuple[list[Picture], dict[int, Plane]]:
    frames, truths = [], {}
    for index, number in enumerate(numbers):
        frame, truth = read_pair(scene, number) if number in scene.masks else (read_image(scene.frames[number]), None)
        frames.append(cv2.resize(frame, size, interpolation=cv2.INTER_AREA))
        if truth is not None:
            truths[index] = cv2.resize(truth, size, interpolation=cv2.INTER_NEAREST_EXACT)
    return frames, truths


def _background_sums(frames: list[Picture], truths: dict[int, Plane]) -> tuple[Array, Array]:
    total = np.zeros(frames[0].shape, np.float32)
    weights = np.zeros((*total.shape[:2], 1), np.float32)
    for index in list(truths)[::4]:
        covered = cv2.dilate(np.isin(truths[index], (FOREGROUND, UNKNOWN, SHADOW)).view(np.uint8), np.ones((7, 7)))
        weight = np.where(covered, np.float32(1e-4), np.float32(1))[..., None]
        total += frames[index] * weight
        weights += weight
    return total, weights


def _add_movers(material: Material, frame: Picture, truth: Plane) -> None:
    count, labels, stats, _ = cv2.connectedComponentsWithStats((truth == FOREGROUND).view(np.uint8))
    for label in range(1, count):
        if stats[label, cv2.CC_STAT_AREA] > 600:
            material.cutouts["mover"].append(Cutout.from_mask(frame, (labels == label).view(np.uint8) * 255))


def _add_photo(material: Material, image: Picture, unsure: Mask) -> None:
    if cv2.countNonZero(unsure) < 0.25 * unsure.size:
        size = _fitted(image, 130_000)
        unsure = cv2.dilate(cv2.resize(unsure, size, interpolation=cv2.INTER_NEAREST), np.ones((5, 5)))
        material.photos.append(Photo(cv2.resize(image, size, interpolation=cv2.INTER_AREA), unsure))


def _add_davis(material: Material, root: Path) -> None:
    tracks = sorted(track for track in (root / "Annotations" / "480p").glob("*") if track.is_dir())
    if not tracks:
        raise DatasetError(f"{root} is not DAVIS: it needs JPEGImages/480p/ and Annotations/480p/.")
    for track in tracks:
        kind = "vehicle" if track.name.startswith(_DAVIS_VEHICLES) else "mover"
        for index, name in enumerate(list(numbered_images(track).values())[::4]):
            image = read_image((root / "JPEGImages" / "480p" / track.name / name).with_suffix(".jpg"))
            mask = (read_image(track / name, cv2.IMREAD_GRAYSCALE) > 0).view(np.uint8) * 255
            if cv2.countNonZero(mask) > 900:
                material.cutouts[kind].append(Cutout.from_mask(image, mask))
            if index % 5 == 0:
                _add_photo(material, image, mask)


def _add_coco(material: Material, root: Path, commercial: bool) -> None:
    for image, people, objects in read_coco(root, commercial):
        for kind, mask in objects:
            material.cutouts[kind].append(Cutout.from_mask(image, mask))
        _add_photo(material, image, people)
