"""What `adapt` gains: from five masks on each wild scene, and from no labels on a curtain and a tarp. Needs ffmpeg.

    python -m benchmarks.adaptation DATA [NAME]... [--model MODEL] [--keep FOLDER]

DATA holds wild/, sbi/ and clips/. A NAME is a wild scene, `curtain` or `tarp`; with none, all are run.
Times are CPU-seconds on one thread, with export and checks, and without the loading of PyTorch.
"""

import argparse
import shutil
import subprocess
import tempfile
import time
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from edgebgs import Subtractor
from edgebgs.adaptation import adapt
from edgebgs.errors import ParityError
from edgebgs.evaluation.metrics import Counts
from edgebgs.evaluation.scenes import Scene, find_scenes
from edgebgs.runtime.files import read_image
from edgebgs.runtime.sources.recorded import VideoFile
from tests.support import SIX

MASKS = 5
# Model-labelled, as indices of frames, rows and columns.
CURTAIN_EMPTY = np.r_[1700:1745, 1920:2155, 2330:2750, 2945:2964]
CURTAIN_VISITS = np.s_[1775:1890, 2185:2300, 2785:2910]
TARP, BESIDE_TARP = np.s_[300:, 110:, :130], np.s_[300:, :, 130:]
EMERGING = np.s_[300:332, 30:125, :100]
"""Two people come out from behind the tarp."""


def adapted(source: Path, folder: Path, model: str) -> tuple[str | Path, str]:
    """The model that a user would be left with, with the time taken and the checks."""
    began_s = time.process_time()
    try:
        result = adapt([source], folder / "bundle", model=model, threads=1)
        tuned, verdict = result.folder, "; ".join(map(str, result.checks))
    except ParityError as error:
        tuned, verdict = model, f"Refused: {error}"
    return tuned, f"{time.process_time() - began_s:.0f} s\n    {verdict}"


def labelled_span(scene: Scene) -> list[int]:
    return [number for number in scene.frames if number <= max(scene.masks)]


def first_half(scene: Scene, folder: Path) -> Path:
    """Its frames, and masks that are evenly spaced over them."""
    numbers = labelled_span(scene)[: len(labelled_span(scene)) // 2]
    labelled = [number for number in numbers[1:] if number in scene.masks]
    places = np.linspace(0, len(labelled) - 1, MASKS + 1)[1:].round().astype(int)
    for name, paths, chosen in (
        ("input", scene.frames, numbers),
        ("groundtruth", scene.masks, [labelled[place] for place in places]),
    ):
        (folder / name).mkdir(parents=True)
        for number in chosen:
            shutil.copy(paths[number], folder / name)
    return folder


def loaded(scene: Scene) -> list[tuple[np.ndarray, np.ndarray | None]]:
    return [(read_image(scene.frames[n]), scene.truth(n) if n in scene.masks else None) for n in labelled_span(scene)]


@cache
def validation_six(data: Path) -> list[list[tuple[np.ndarray, np.ndarray | None]]]:
    return list(map(loaded, find_scenes(*(data / "sbi" / name for name in SIX))))


def f_measure(model: str | Path, pairs: list[tuple[np.ndarray, np.ndarray | None]], first: int = 0) -> float:
    """The model sees every frame, and is scored from `first` on."""
    subtractor, counts = Subtractor(model, threads=1), Counts()
    for index, (frame, truth) in enumerate(pairs):
        mask = subtractor.apply(frame)
        if index >= first and truth is not None:
            counts.add(cv2.resize(mask, truth.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT), truth)
    return counts.f_measure


def with_masks(data: Path, name: str, folder: Path, model: str = "nano") -> tuple[float, float, float]:
    """F on the second half before and after, and the adapted model's mean F on the validation six."""
    (scene,) = find_scenes(data / "wild" / name)
    (tuned, note), pairs = adapted(first_half(scene, folder / "half"), folder, model), loaded(scene)
    before, after = (f_measure(one, pairs, len(pairs) // 2) for one in (model, tuned))
    six = float(np.mean([f_measure(tuned, other) for other in validation_six(data)]))
    print(f"{name}: F from {before:.3f} to {after:.3f}; validation six {six:.3f}; {note}", flush=True)
    return before, after, six


def without_labels(video: Path, seconds: int, folder: Path, model: str) -> tuple[list[np.ndarray], str]:
    """All the video's masks, before and after learning from its first `seconds`."""
    folder.mkdir(parents=True)
    start = folder / "start.mp4"
    subprocess.run(["ffmpeg", "-v", "error", "-i", video, "-t", str(seconds), "-c", "copy", start], check=True)
    tuned, note = adapted(start, folder, model)
    frames = [(frame.shrunk(frame.size), frame.time_s) for frame in VideoFile(video, 1).frames()]
    subtractors = (Subtractor(one, threads=1) for one in (model, tuned))
    return [np.stack([one.apply(frame, timestamp=s) > 0 for frame, s in frames]) for one in subtractors], note


def curtain(data: Path, folder: Path, model: str = "nano") -> tuple[float, float]:
    """How many times the false foreground falls, and the share that stays of a visitor's smallest mask, at worst."""
    (before, after), note = without_labels(data / "clips/curtain.mp4", 170, folder, model)
    old, new = (100 * masks[CURTAIN_EMPTY].mean() for masks in (before, after))
    least = [[100 * masks[visit].mean((1, 2)).min() for visit in CURTAIN_VISITS] for masks in (before, after)]
    print(
        f"curtain: false foreground from {old:.3f}% to {new:.3f}% of the frame; each visitor's smallest mask "
        f"from {np.round(least[0], 1)}% to {np.round(least[1], 1)}%; {note}",
        flush=True,
    )
    return old / max(new, 1e-9), min(np.divide(least[1], least[0]))


def tarp(data: Path, folder: Path, model: str = "nano") -> tuple[float, float]:
    """How many times the false foreground falls, and the least share that stays of the people near the tarp."""
    both, note = without_labels(data / "clips/arena_tarp.mp4", 12, folder, model)
    (old, new), beside, emerging = (
        [100 * masks[part].sum() / masks[part[0]].size for masks in both] for part in (TARP, BESIDE_TARP, EMERGING)
    )
    print(
        f"tarp: false foreground from {old:.3f}% to {new:.3f}% of the frame; "
        f"people beside it from {beside[0]:.3f}% to {beside[1]:.3f}%, "
        f"and coming from behind it from {emerging[0]:.3f}% to {emerging[1]:.3f}%; {note}",
        flush=True,
    )
    return old / max(new, 1e-9), min(kept / people for people, kept in (beside, emerging))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--model", default="nano")
    parser.add_argument("--keep", type=Path, help="A new folder for the adapted bundles.")
    given, clips = parser.parse_args(), {"curtain": curtain, "tarp": tarp}
    cv2.setNumThreads(1)
    names, scores = given.names or [*(scene.name for scene in find_scenes(given.data / "wild")), *clips], []
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            folder = (given.keep or Path(scratch)) / name
            if name in clips:
                clips[name](given.data, folder, given.model)
            else:
                scores.append(with_masks(given.data, name, folder, given.model))
    if scores:
        before, after, six = np.transpose(scores)
        print(f"Mean F from {before.mean():.3f} to {after.mean():.3f}; validation six at least {six.min():.3f}")


if __name__ == "__main__":
    main()
