"""How `st-unet` is trained: Kim and Ha's two augmentations, and their schedule."""

import hashlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from edgebgs.errors import DatasetError
from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.scenes import Scene
from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.background.models import BACKGROUNDS
from edgebgs.runtime.files import cache_folder, read_image, staged, writing
from edgebgs.runtime.inference.frame_buffer import FrameBuffer
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.tensor import InputTensor
from edgebgs.runtime.pixels import Array, Picture, shrink
from edgebgs.training.course import Batch, Course, shuffled
from edgebgs.training.labelled import LabelledFrame, read_labelled

ALTERED_START_FRAMES = 100
_BAKED_IN_SHARE = 0.005
"""With this much foreground in its first mask, a scene's background starts wrong."""


@dataclass(frozen=True)
class Augmentations:
    background: bool = True
    interval: bool = True
    vehicles: Collection[str] = ()
    """Scenes that get no interval copies: a still vehicle is not foreground."""


def altered_start(frames: Sequence[LabelledFrame]) -> LabelledFrame:
    """The frame to start from: an empty one if the background starts wrong, else an early one full of foreground."""
    shares = [float(item.target.mean()) / 255 for item in frames]
    if shares[0] > _BAKED_IN_SHARE >= min(shares):
        return frames[int(np.argmin(shares))]
    later = list(zip(frames, shares, strict=True))[len(frames) // 10 :]  # the first frames would alter nothing
    return next(item for item, share in later if share >= max(share for _, share in later) / 2)


def scene_samples(
    scene: Scene, frames: Sequence[LabelledFrame], recipe: Recipe, augment: Augmentations, progress: Progress
) -> Iterator[tuple[LabelledFrame, Array]]:
    """Yield each labelled frame with every version of its input planes."""
    size, wanted = (recipe.width, recipe.height), {item.number: item for item in frames}
    starts = [None, altered_start(frames)] if augment.background else [None]
    versions = [
        dict(zip(wanted, _backgrounds(scene, frames, start, recipe, progress), strict=True)) for start in starts
    ]
    buffer, tensor = FrameBuffer(recipe.past_inputs), InputTensor(recipe, size)
    for number, frame in _frames_up_to(scene, frames[-1].number, recipe):
        grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        pasts = [buffer.push(grey, 0)]
        if augment.interval and scene.name not in augment.vehicles:
            pasts.append([grey] * len(pasts[0]))
        for backgrounds in versions if number in wanted else ():
            for past in pasts:
                tensor.fill(frame, grey, backgrounds[number], past)
                yield wanted[number], tensor.planes.copy()


def _frames_up_to(scene: Scene, last: int, recipe: Recipe) -> Iterator[tuple[int, Picture]]:
    for number, path in scene.frames.items():
        if number <= last:
            yield number, shrink(read_image(path), (recipe.width, recipe.height))


def _backgrounds(
    scene: Scene, frames: Sequence[LabelledFrame], start: LabelledFrame | None, recipe: Recipe, progress: Progress
) -> Array:
    """The background at each labelled frame. Computed once, then read from the cache."""
    numbers = [item.number for item in frames]
    files = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in scene.frames.values()]
    key = repr((files, numbers, start and start.number, recipe.background, recipe.width, recipe.height))
    path = cache_folder("backgrounds") / f"{hashlib.sha256(key.encode()).hexdigest()}.npy"
    if not path.exists():
        lead_in = [(-1, start.frame)] * ALTERED_START_FRAMES if start else []
        model, images, chosen = None, [], set(numbers)
        for number, frame in progress(
            chain(lead_in, _frames_up_to(scene, numbers[-1], recipe)), f"background of {scene.name}", None
        ):
            model = model or BACKGROUNDS[recipe.background](frame, 0, DEFAULT_HOLD_S)
            model.prepare(frame, 0)
            if number in chosen:
                images.append(model.image)
        with staged(path) as draft, writing(path), draft.open("wb") as file:
            np.save(file, np.stack(images))
    return np.load(path)


class StUnetCourse(Course):
    def __init__(
        self,
        scenes: Sequence[Scene],
        frames: Mapping[str, int],
        recipe: Recipe,
        augment: Augmentations,
        steps: int,
        batch_size: int,
        seed: int,
        progress: Progress,
    ) -> None:
        labelled = [read_labelled(scene, frames[scene.name], (recipe.width, recipe.height)) for scene in scenes]
        keys = [(scene.name, item.number) for scene, items in zip(scenes, labelled, strict=True) for item in items]
        if len(keys) < 2:
            raise DatasetError("st-unet needs at least two labelled frames, since it validates on a fifth. Label more.")
        # Split by frame, so that no copy of a validation frame is trained on.
        held = {keys[index] for index in np.random.default_rng(seed).permutation(len(keys))[: max(1, len(keys) // 5)]}
        sides: tuple[list[tuple[Array, ...]], ...] = ([], [])
        for scene, items in zip(scenes, labelled, strict=True):
            for item, planes in scene_samples(scene, items, recipe, augment, progress):
                sides[(scene.name, item.number) in held].append((planes, item.target[None], item.weight[None]))
        self._training, validation = (
            [torch.from_numpy(np.stack(part)) for part in zip(*side, strict=True)] for side in sides
        )
        self.validation = list(zip(*(part.split(batch_size) for part in validation), strict=True))
        self.steps, self._batch_size, self._seed = steps, batch_size, seed
        self.epoch_steps = max(1, len(sides[0]) // batch_size)
        self.settings = {
            "steps": steps,
            "batch_size": batch_size,
            "seed": seed,
            "samples": sum(map(len, sides)),
            "background_model": recipe.background,
            **asdict(replace(augment, vehicles=sorted(augment.vehicles))),
        }

    def batch(self, step: int) -> Batch:
        chosen = shuffled(len(self._training[0]), self._batch_size, step, self._seed)
        return [part[chosen] for part in self._training]

    def optimisers(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        return [torch.optim.Adam(network.parameters(), fused=True)]

    def rate(self, step: int) -> float:
        return 1e-3

    def loss(self, logits: Tensor, target: Tensor, weight: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(logits, target, weight)
