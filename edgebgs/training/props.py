"""Cut-outs and backdrops that the data sets lack, drawn by code: boxes, foliage, cloth, textures and views."""

import cv2
import numpy as np
from numpy.random import Generator

from edgebgs.runtime.pixels import Floats, Mask, Picture, Size


def draw_texture(generator: Generator, size: Size) -> Picture:
    """Flat colour, blotches or tiles."""
    cell = 2 ** generator.uniform(0.5, 5.5)
    shape = (int(size[1] / cell) + 2, int(size[0] / cell) + 2, generator.choice((1, 3)))
    colour = generator.uniform(0, 255) + generator.normal(0, 45, 3)
    coarse = np.clip(colour + generator.normal(0, generator.choice((0, 4, 15, 30, 55)), shape), 0, 255).astype(np.uint8)
    return cv2.resize(coarse, size, interpolation=int(generator.choice((cv2.INTER_NEAREST, cv2.INTER_CUBIC))))


def draw_view(generator: Generator) -> Picture:
    """Overlapping shapes of all sizes, which have edges and plain parts much as a photograph has."""
    width, height = size = (400, 300)
    view, mood = draw_texture(generator, size), generator.uniform(40, 200) + generator.normal(0, 15, 3)
    flatness, tilt = generator.choice((1, 1, 4, 15)), generator.choice((0, 0, 5, 60))
    for extent in np.sort(3 / generator.uniform(0.0002, 1, int(2 ** generator.uniform(6, 10.5))) ** 0.6)[::-1]:
        colour = np.clip(mood + generator.normal(0, 45) + generator.normal(0, 14, 3), 0, 255).tolist()
        sides = (extent * np.exp(generator.normal(0, 0.6, 2)) * (flatness**0.7, flatness**-0.3)).tolist()
        box = ((generator.uniform(0, width), generator.uniform(0, height)), sides, generator.normal(0, tilt))
        if generator.random() < 0.6:
            cv2.fillConvexPoly(view, cv2.boxPoints(box).astype(np.int32), colour, cv2.LINE_AA)
        else:
            cv2.ellipse(view, box, colour, -1, cv2.LINE_AA)
    light = cv2.resize(generator.normal(1, 0.2, (4, 5)), size, interpolation=cv2.INTER_CUBIC)
    light += cv2.resize(generator.normal(0, generator.uniform(0, 0.08), (150, 200)), size)
    return np.clip(cv2.GaussianBlur(view, (3, 3), 0.6) * light[..., None], 0, 255).astype(np.uint8)


def draw_box(generator: Generator, photos: list[Picture]) -> tuple[Picture, Mask]:
    """A parcel, bag or board: a rectangle or an ellipse, and its mask."""
    width, height = int(generator.uniform(50, 200)), int(generator.uniform(90, 200))
    if generator.random() < 0.2:  # a pole or a plank
        width, height = (int(generator.uniform(14, 50)), 200)[:: generator.choice((-1, 1))]
    size = width, height
    picture = draw_texture(generator, size)
    if photos and generator.random() < 0.3:
        picture = cv2.resize(photos[generator.integers(len(photos))], size, interpolation=cv2.INTER_AREA)
    mask: Mask = np.full((height, width), 255, np.uint8)
    if generator.random() < 0.25:
        mask = cv2.ellipse(0 * mask, (width // 2, height // 2), (width // 2, height // 2), 0, 0, 360, (255,), -1)
    return picture, mask


def draw_branch(generator: Generator) -> tuple[Picture, Mask]:
    """Twigs with needles or leaves, and their mask."""
    shades = np.zeros((240, 240), np.uint8)
    leaf = generator.choice((0, 0, 3, 6, 10, 16))
    twigs = [(np.array([120.0, 235]), generator.normal(-np.pi / 2, 0.2), 210.0)]
    for index in range(int(np.exp(generator.uniform(4, 7.5)) / (1 + leaf / 6))):
        start, angle, length = twigs[index]
        reach, shade = length * np.array([np.cos(angle), np.sin(angle)]), (generator.uniform(60, 200),)
        tip = (start + reach).astype(int).tolist()
        cv2.line(shades, start.astype(int).tolist(), tip, shade, 1 + int(length / 70))
        if leaf and length < 70:
            cv2.ellipse(shades, tip, generator.integers(1, leaf, 2).tolist(), np.degrees(angle), 0, 360, shade, -1)
        for _ in range(9):
            turn = generator.choice((-1, 1)) * generator.uniform(0.3, 1.1)
            twigs.append(
                (start + reach * generator.uniform(0.15, 1), angle + turn, length * generator.uniform(0.25, 0.5))
            )
    green = np.array([generator.uniform(0.3, 1), 1, generator.uniform(0.55, 1.15)]) * generator.uniform(0.15, 1.1)
    picture = np.clip(shades[..., None] * green, 0, 255)
    return picture.astype(np.uint8), (shades > 0).view(np.uint8) * np.uint8(255)


def draw_crown(generator: Generator) -> tuple[Picture, Mask]:
    """A tree's crown or a bush: clumps of leaves, lit from one side, with gaps between them. And its mask."""

    def lumps(cells: float) -> Floats:
        coarse = generator.standard_normal((int(cells), int(cells)))
        return cv2.resize(coarse, (240, 240), interpolation=cv2.INTER_CUBIC)

    clumps = 0.8 * lumps(generator.uniform(4, 9)) + 0.6 * lumps(generator.uniform(12, 26))
    leaves = lumps(generator.uniform(45, 160))
    distance = np.hypot(*np.mgrid[-1:1:240j, -1:1:240j])
    cover = generator.uniform(0.5, 2.5) - 7 * distance**4 + clumps + generator.uniform(0.3, 1) * leaves
    slope = np.gradient(clumps)[0]
    light = generator.uniform(0, 0.3) * (clumps + slope / slope.std()) + generator.uniform(0.1, 0.5) * leaves
    colour = np.array([generator.uniform(0.3, 1), 1, generator.uniform(0.55, 1.5)]) * generator.uniform(20, 150)
    picture = np.clip(np.exp(light)[..., None] * colour, 0, 255)
    return picture.astype(np.uint8), (cover > 0).view(np.uint8) * np.uint8(255)


def draw_cloth(generator: Generator) -> tuple[Picture, Mask]:
    """A creased sheet of one colour, lit from one side, and its mask."""
    size, heights = (240, 240), np.zeros((240, 240))
    for cells in (3, 6, 12, 24):
        coarse = generator.standard_normal((cells, max(2, int(cells * generator.uniform(0.25, 1)))))
        heights += np.abs(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)) * cells ** -generator.uniform(1, 1.5)
    slope = np.gradient(heights)[0]
    slope = cv2.GaussianBlur(slope / slope.std(), (0, 0), generator.uniform(0.5, 2))
    colour = generator.uniform(20, 230, 3)
    colour += (colour.mean() - colour) * generator.choice((0, 0, 0.5, 0.95))
    shine = np.maximum(slope - 1, 0) * generator.uniform(0, 50)
    picture = (1 + generator.uniform(0.08, 0.4) * slope)[..., None] * colour + shine[..., None]
    angles = np.sort(generator.uniform(0, 2 * np.pi, generator.integers(8, 16)))
    corners = 120 + np.column_stack([np.cos(angles), np.sin(angles)]) * generator.uniform(85, 118, (len(angles), 1))
    if generator.random() < 0.35:  # a banner
        corners = 120 + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (115, generator.uniform(45, 115))
    mask = cv2.fillPoly(np.zeros(size, np.uint8), [corners.astype(np.int32)], (255,))
    return np.clip(picture, 0, 255).astype(np.uint8), mask
