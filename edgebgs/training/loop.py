"""The one training loop. It saves as it goes, and a stopped run resumes to the same weights."""

import copy
import json
import math
import time
from collections import defaultdict
from collections.abc import Generator
from dataclasses import asdict, dataclass, replace
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor, nn

from edgebgs.errors import ModelError, SettingError
from edgebgs.models.checkpoint import Model, read_tensors, save_checkpoint, write_tensors
from edgebgs.runtime.inference.bundle import CHECKPOINT
from edgebgs.training.course import STEPS_PER_ROUND, Batch, Course
from edgebgs.training.precision import fast_precision

SAVE_EVERY_S = 60
HALVE_AFTER_EPOCHS, STOP_AFTER_EPOCHS = 5, 10
_STATE = "resume.safetensors"


@dataclass
class _Standing:
    step: int = 0
    best_loss: float = math.inf
    worse_epochs: int = 0
    rate_scale: float = 1.0


class Trainer:
    """Trains `model` in place. With a folder, it saves there and takes up the run already there."""

    def __init__(self, model: Model, course: Course, folder: Path | None = None, device: str = "cpu") -> None:
        if device == "cuda" and not torch.cuda.is_available():
            raise SettingError("PyTorch finds no CUDA device. Use --device cpu, or install a CUDA build of PyTorch.")
        self._model, self._course, self._folder, self._device = model, course, folder, device
        self._network: nn.Module = model.network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._best = copy.deepcopy(model.network) if course.epoch_steps else model.network
        self._optimisers = course.optimisers(self._network)
        self._standing = _Standing()
        self._settings = json.loads(
            json.dumps({"model": model.architecture, **model.network.settings, **course.settings})
        )
        if folder and (folder / _STATE).exists():
            self._resume(folder / _STATE)
        elif folder and (folder / CHECKPOINT).exists():
            raise SettingError(f"{folder} holds a checkpoint, but no run to resume. Choose another folder.")

    @property
    def step(self) -> int:
        return self._standing.step

    @property
    def finished(self) -> bool:
        return self.step >= self._course.steps or self._standing.worse_epochs >= STOP_AFTER_EPOCHS

    def run(self) -> Generator[float, None, None]:
        """Yield the mean loss of each round. Closing the generator saves."""
        self._save()  # an unwritable folder fails now, not after a minute
        saved_at = time.monotonic()
        for batches in () if self.finished else self._course.batches(self.step // STEPS_PER_ROUND):
            losses = [self._learn(batch) for batch in islice(batches, self._course.steps - self.step)]
            if self.finished or time.monotonic() - saved_at > SAVE_EVERY_S:
                self._save()
                saved_at = time.monotonic()
            try:
                yield sum(losses) / len(losses)
            except GeneratorExit:
                self._save()
                raise
            if self.finished:
                return

    def _loss(self, batch: Batch) -> Tensor:
        *inputs, target, weight = (part.to(self._device) for part in batch)
        with fast_precision(self._device) as kind:
            inputs = [part.to(kind, memory_format=torch.channels_last) for part in inputs]
            logits = self._course.logits(self._network, *inputs)
        return self._course.loss(logits.float(), target / 255, weight / 255)

    def _learn(self, batch: Batch) -> float:
        course = self._course
        self._network.train(self.step < course.settle_from * course.steps)
        loss = self._loss(batch)
        loss.backward()
        if not nn.utils.clip_grad_norm_(self._network.parameters(), 2.0).isfinite():
            raise ModelError(f"Training diverged at step {self.step}. Try again with a lower rate or another seed.")
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = course.rate(self.step) * self._standing.rate_scale
            optimiser.step()
        self._network.zero_grad()
        self._standing.step += 1
        if course.epoch_steps and (self.step % course.epoch_steps == 0 or self.step == course.steps):
            self._validate()
        return loss.item()

    @torch.no_grad()
    def _validate(self) -> None:
        self._network.eval()
        standing, loss = self._standing, sum(self._loss(batch).item() for batch in self._course.validation)
        standing.worse_epochs += 1
        if loss < standing.best_loss:
            standing.best_loss, standing.worse_epochs = loss, 0
            self._best.load_state_dict(self._network.state_dict())
        elif standing.worse_epochs % HALVE_AFTER_EPOCHS == 0:
            standing.rate_scale /= 2

    def _save(self) -> None:
        if self._folder is None:
            return
        parts = {"network": self._network.state_dict(), "best": self._best.state_dict()}
        for number, optimiser in enumerate(self._optimisers):
            parts |= {f"{number}.{index}": state for index, state in optimiser.state_dict()["state"].items()}
        tensors = {f"{part}/{name}": value.clone() for part, values in parts.items() for name, value in values.items()}
        write_tensors(self._folder / _STATE, tensors, {"standing": asdict(self._standing), "settings": self._settings})
        best = self._best if self._standing.best_loss < math.inf else self._model.network
        save_checkpoint(replace(self._model, network=best), self._folder / CHECKPOINT)

    def _resume(self, path: Path) -> None:
        tensors, description = read_tensors(path)
        changed = {key: value for key, value in description["settings"].items() if self._settings.get(key) != value}
        if changed:
            raise SettingError(
                f"{path.parent} holds a run with other settings: {changed}. Give those, or another folder."
            )
        parts: defaultdict[str, dict[str, Tensor]] = defaultdict(dict)
        for key, value in tensors.items():
            part, name = key.split("/")
            # Fused optimisers need their state laid out like the weights.
            parts[part][name] = value.contiguous(memory_format=torch.channels_last) if value.ndim == 4 else value
        self._best.load_state_dict(parts.pop("best"))
        self._network.load_state_dict(parts.pop("network"))
        for number, optimiser in enumerate(self._optimisers):
            state = {int(key.split(".")[1]): values for key, values in parts.items() if key.startswith(f"{number}.")}
            optimiser.load_state_dict({**optimiser.state_dict(), "state": state})
        self._standing = _Standing(**description["standing"])
