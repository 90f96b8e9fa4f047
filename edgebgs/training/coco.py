"""COCO in its published layout: photographs, the objects in them, and their licences."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from edgebgs.errors import DatasetError
from edgebgs.runtime.files import read_image
from edgebgs.runtime.pixels import Array, Mask, Picture

MAX_PHOTOS = 2500
_COMMERCIAL = {4: "CC BY 2.0", 7: "No known copyright restrictions", 8: "United States Government Work"}
"""By COCO's numbers. Its other licences forbid commercial use or derived works, or bind what is derived."""
_KINDS = {
    "person": "person",
    **dict.fromkeys(("car", "bus", "truck", "motorcycle", "bicycle", "boat", "train"), "vehicle"),
    **dict.fromkeys(("dog", "cat", "horse", "sheep", "cow", "bear", "bird"), "mover"),
}


def _listing(root: Path, commercial: bool) -> tuple[dict[str, Any], Path]:
    listing = min(root.glob("annotations/instances*.json"), default=None)
    if listing is None:
        raise DatasetError(f"{root} is not COCO: it needs annotations/instances*.json beside the images' folder.")
    split = listing.stem.partition("_")[2] or "images"
    coco = json.loads(listing.read_bytes())
    allowed = [entry for entry in coco["images"] if not commercial or entry.get("license") in _COMMERCIAL]
    if not allowed:
        raise DatasetError(f"{listing} lists no photograph that may be used. Give another part of COCO.")
    coco["images"] = allowed[:MAX_PHOTOS]
    return coco, root / "images" / split if (root / "images" / split).is_dir() else root / split


def commercial_credits(root: Path) -> list[tuple[str, str]]:
    """The address and licence of each photograph that `read_coco` takes for commercial use."""
    return [(entry["flickr_url"], _COMMERCIAL[entry["license"]]) for entry in _listing(root, True)[0]["images"]]


def read_coco(root: Path, commercial: bool) -> Iterator[tuple[Picture, Mask, list[tuple[str, Mask]]]]:
    """Yield each photograph, the mask of its people, and the kind and mask of each object that can be cut out."""
    coco, folder = _listing(root, commercial)
    names = {category["id"]: category["name"] for category in coco["categories"]}
    annotations = defaultdict(list)
    for annotation in coco["annotations"]:
        annotations[annotation["image_id"]].append(annotation)
    for entry in coco["images"]:
        image = read_image(folder / entry["file_name"], cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        people: Mask = np.zeros((image.shape[0], image.shape[1]), np.uint8)
        objects = []
        for annotation in annotations[entry["id"]]:
            name, mask = names[annotation["category_id"]], np.zeros_like(people)
            if annotation["iscrowd"]:
                x, y, width, height = map(round, annotation["bbox"])
                mask[y : y + height, x : x + width] = 255
                wanted = name != "person" and name in _KINDS
                if wanted and (outlined := _outline_in_box(image, (x, y, width, height))) is not None:
                    objects.append((_KINDS[name], outlined))
            else:
                for outline in annotation["segmentation"]:
                    cv2.fillPoly(mask, [np.array(outline).reshape(-1, 2).round().astype(np.int32)], (255,))
                if cv2.countNonZero(mask) > 1200 and len(annotation["segmentation"]) <= 2:
                    objects.append((_KINDS.get(name, "thing"), mask))
            if name == "person":
                people |= mask
        yield image, people, objects


def _outline_in_box(image: Picture, box: tuple[int, int, int, int]) -> Array | None:
    """GrabCut's outline of an object that has only a box, if it is one piece that fills the box as an object would."""
    x, y, width, height = box
    margin = max(width, height) // 8
    left, top = max(0, x - margin), max(0, y - margin)
    if min(width, height) < 32 or width * height > 0.6 * image.shape[0] * image.shape[1]:
        return None
    picture = image[top : y + height + margin, left : x + width + margin]
    scale = min(1, 110 / max(width, height))
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    inner = [round(value * scale) for value in (x - left, y - top, width, height)]
    cv2.setRNGSeed(0)
    labels = np.zeros(small.shape[:2], np.uint8)
    cv2.grabCut(small, labels, inner, np.zeros((1, 65)), np.zeros((1, 65)), 2, cv2.GC_INIT_WITH_RECT)
    outlines, _ = cv2.findContours(labels & 1, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outline = max(outlines, key=cv2.contourArea, default=None)
    if outline is None or not 0.4 < cv2.contourArea(outline) / (inner[2] * inner[3]) < 0.9:
        return None
    mask = np.zeros(image.shape[:2], np.uint8)
    return cv2.fillPoly(mask, [(outline / scale).astype(np.int32)], (255,), offset=(left, top))
