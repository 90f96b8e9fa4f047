"""A stretch of recorded video that can be read again and again, with its labels where it has any."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from edgebgs.errors import SettingError, SourceError
from edgebgs.evaluation.progress import Progress
from edgebgs.evaluation.scenes import Scene, find_scenes
from edgebgs.evaluation.tensors import Tensors, is_tensor_file, read_tensors
from edgebgs.runtime.frame import Frame
from edgebgs.runtime.pixels import Plane
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.demo import DemoScene
from edgebgs.runtime.sources.locate import locate


@dataclass(frozen=True)
class Footage:
    source: Source
    truth: Callable[[int], Plane | None] | None = None
    """The labels of a frame, by its number."""
    start: int = 0
    stop: int | None = None

    def frames(self) -> Iterator[Frame]:
        yield from islice(self.source.frames(), self.start, self.stop)
        if self.source.problem and self.stop is None:
            raise SourceError(f"{self.source.name} was read only in part: {self.source.problem}. Use whole footage.")

    def counted(self, progress: Progress, title: str) -> Iterable[Frame]:
        """The frames, shown as progress. A source knows its total only once it is open."""
        frames = self.frames()
        first = list(islice(frames, 1))
        return progress(chain(first, frames), title, self.total)

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def total(self) -> int | None:
        return self.source.total if self.stop is None else self.stop - self.start

    def stretch(self, start: int, stop: int) -> "Footage":
        return replace(self, start=start, stop=stop)


Material = Footage | Tensors
"""What a network is calibrated and checked on."""


def demo_footage(seed: int = 0) -> Footage:
    scene = DemoScene(seed)
    return Footage(scene, lambda number: scene.draw(number - 1)[1])


def find_footage(place: str | Path) -> list[Footage]:
    sources = locate(place)
    if sources[0].live:
        raise SettingError(f"{sources[0].name} is live, and this needs recorded video. Record a few minutes of it.")
    if (Path(place) / "groundtruth").is_dir():
        return [Footage(sources[0], _labels_of(find_scenes(Path(place))[0]))]
    return [Footage(source) for source in sources]


def find_material(places: Sequence[str | Path]) -> Sequence[Material]:
    if not any(map(is_tensor_file, places)):
        return [clip for place in places for clip in find_footage(place)]
    if len(places) > 1:
        raise SettingError("An .npz file must be the only source. Put all the tensors in one file.")
    return [read_tensors(Path(places[0]))]


def describe(material: Material) -> str:
    """For a record that others may read, so without the folders that lead to it."""
    path = Path(material.name)
    name = path.parent.name or path.name if path.name.lower() == "input" else path.name
    if isinstance(material, Tensors):
        return f"{name}, {material.total} tensors"
    if isinstance(material.source, DemoScene):
        return "the drawn demo scene"
    return name if material.stop is None else f"{name}, frames {material.start + 1} to {material.stop}"


def _labels_of(scene: Scene) -> Callable[[int], Plane | None]:
    return lambda number: scene.truth(number) if number in scene.masks else None
