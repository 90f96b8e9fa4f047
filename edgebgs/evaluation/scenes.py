"""Labelled scenes: `input/` beside `groundtruth/` (CDnet, SBI), or `NAME/` beside `NAME-GT/` (LASIESTA)."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from edgebgs.errors import DatasetError
from edgebgs.runtime.files import numbered_images, read_image
from edgebgs.runtime.pixels import Picture, Plane, size_of

FOREGROUND = 255
SHADOW = 50
OUTSIDE = 85
UNKNOWN = 170

# Soft brushes and JPEG leave other levels, which go to the nearer of black and white.
_LABELS = np.array(
    [level if level in (SHADOW, OUTSIDE, UNKNOWN) else 255 * (level > 127) for level in range(256)], np.uint8
)
_COLOURED = "/coloured"
_LASIESTA_LABELS = np.repeat(np.array([0, UNKNOWN, UNKNOWN, FOREGROUND], np.uint8), 64)


@dataclass(frozen=True)
class Scene:
    name: str
    frames: dict[int, Path]
    masks: dict[int, Path]
    """Only the masks that count: those inside `temporalROI.txt`, where there is one."""
    region_file: Path | None = None
    coloured: bool = False
    """Masks are in LASIESTA's colours."""

    @cached_property
    def _region(self) -> Plane | None:
        return read_image(self.region_file, cv2.IMREAD_GRAYSCALE) if self.region_file else None

    def truth(self, number: int) -> Plane:
        """The frame's labels: 255, 0, and 50 (shadow) count; 85 and 170 do not."""
        mask = _from_colours(read_image(self.masks[number])) if self.coloured else _from_greys(self.masks[number])
        if self._region is not None:
            region = cv2.resize(self._region, size_of(mask), interpolation=cv2.INTER_NEAREST)
            mask[region < 128] = OUTSIDE
        return mask

    def spread(self, count: int) -> list[int]:
        """The numbers of up to `count` labelled frames, evenly spaced."""
        numbers = list(self.masks)
        return [
            numbers[index] for index in np.linspace(0, len(numbers) - 1, min(count, len(numbers))).round().astype(int)
        ]


def _from_colours(mask: Picture) -> Plane:
    """Objects are red, green or yellow, and white while still; grey is their uncertain edge."""
    return _LASIESTA_LABELS[mask.max(axis=2)]


def _from_greys(path: Path) -> Plane:
    mask = read_image(path, cv2.IMREAD_GRAYSCALE)
    labels = cv2.LUT(mask, _LABELS)
    if cv2.countNonZero(cv2.absdiff(mask, labels)) and not (labels == FOREGROUND).any() and not _is_speckled(mask):
        raise DatasetError(f"{path} holds grey level {mask.max()} but no white. Paint foreground white (255) on black.")
    return labels


def _is_speckled(mask: Plane) -> bool:
    """Lossy saving leaves several levels near the true ones, unlike a mask painted in 1 or in a colour."""
    return len(np.unique(mask)) > 6


def find_scenes(*roots: Path) -> list[Scene]:
    """Read every scene in the trees. Each is named after its folder, or by its path where names clash."""
    found = {place: entries for root in roots for place, entries in sorted(_scene_folders(root).items())}
    names = [Path(os.path.abspath(place)).name for place in found]
    return [
        _read_scene(name if names.count(name) == 1 else place.as_posix(), entries)
        for name, (place, entries) in zip(names, found.items(), strict=True)
    ]


def _scene_folders(root: Path) -> dict[Path, dict[str, Path]]:
    """For each scene, its files and folders by their names in lower case."""
    if not root.is_dir():
        raise DatasetError(f"{root} is not a folder. Give a labelled scene, or a tree of them.")
    found: dict[Path, dict[str, Path]] = {}
    visited = set()
    for folder, folders, files in os.walk(root, followlinks=True):
        place = Path(folder)
        entries = {name.lower(): place / name for name in folders + files}
        if place.resolve() in visited:
            folders.clear()
        elif "input" in entries and "groundtruth" in entries:
            found[place] = entries
            folders.clear()
        else:
            for name, labels in entries.items():
                if name.endswith(("-gt", "_gt")) and (frames := entries.get(name[:-3])):
                    found[frames] = {"input": frames, "groundtruth": labels, _COLOURED: frames}
        visited.add(place.resolve())
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
    for labels in (Path(os.path.abspath(root) + ending) for ending in ("-GT", "_GT")):
        if not found and labels.is_dir():
            found[root] = {"input": root, "groundtruth": labels, _COLOURED: root}
    if not found:
        raise DatasetError(f"No labelled scene in {root}. A scene is a folder that holds input/ and groundtruth/.")
    return found


def _read_scene(name: str, entries: dict[str, Path]) -> Scene:
    frames, masks = (
        {number: entries[key] / file for number, file in numbered_images(entries[key]).items()}
        for key in ("input", "groundtruth")
    )
    if "temporalroi.txt" in entries:
        first, last = _read_span(entries["temporalroi.txt"])
        masks = {number: path for number, path in masks.items() if first <= number <= last}
    if not masks:
        raise DatasetError(f"{entries['groundtruth']} holds no mask to score. Number each mask like its frame.")
    for number, path in masks.items():
        if number not in frames:
            raise DatasetError(
                f"{path} has no frame numbered {number} in {entries['input']}. Add it, or remove the mask."
            )
    return Scene(name, frames, masks, entries.get("roi.bmp"), _COLOURED in entries)


def _read_span(path: Path) -> tuple[int, int]:
    try:
        first, last = map(int, path.read_text(encoding="utf-8-sig").split())
    except ValueError:
        raise DatasetError(f"{path} must hold the first and last frame to score, such as '470 1700'.") from None
    return first, last
