"""Choosing the frames most worth painting, and writing them with the model's masks to correct."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from edgebgs.adaptation.adapter import open_model
from edgebgs.adaptation.clips import SOURCE_FILE, Clip, Moment, find_clips, replay, thinned
from edgebgs.errors import OutputError, SettingError
from edgebgs.evaluation.progress import Progress, quietly
from edgebgs.runtime.detection import MIDDLE
from edgebgs.runtime.files import staged, writing
from edgebgs.runtime.pixels import Floats, above

_CANDIDATES = 400
_GRID = (16, 12)
_DOUBT = MIDDLE - 48
"""Scores from here up to the threshold are near misses."""


def write_drafts(
    sources: Sequence[str | Path],
    output: str | Path,
    count: int,
    *,
    model: str | Path = "nano",
    threads: int | None = None,
    progress: Progress = quietly,
) -> list[Path]:
    """Write `count` frames and their masks into a new folder, which `adapt` takes as a source. Return the masks."""
    folder, clips = Path(output), [Clip(clip.footage) for clip in find_clips(sources)]
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise OutputError(f"{folder} exists, and may hold masks that were painted by hand. Name a new folder.")
    _, engine = open_model(model, threads)
    # The first frame is its own background, so nothing can be learnt from it.
    seen = (
        (index, moment)
        for index, clip in enumerate(clips)
        for moment in islice(replay(engine, clip, progress, "watching"), 1, None)
    )
    candidates = thinned(seen, max(2 * count, _CANDIDATES))
    if not 0 < count <= len(candidates):
        raise SettingError(f"This footage can give from 1 to {len(candidates)} drafts, not {count}.")
    chosen = [candidates[place] for place in _most_useful(np.stack([_interest(item) for _, item in candidates]), count)]
    masks = []
    with staged(folder) as draft, writing(folder):
        for index, clip in enumerate(clips):
            part = Path(f"source{index + 1}" if len(clips) > 1 else "")
            if moments := {moment.number: moment for which, moment in chosen if which == index}:
                masks += [folder / path.relative_to(draft) for path in _write(clip, moments, draft / part)]
    return masks


def _interest(moment: Moment) -> Floats:
    """Over a coarse grid, how much the network finds or nearly finds, and how much differs from the background."""
    change = cv2.cvtColor(cv2.absdiff(moment.views[0], moment.views[-1]), cv2.COLOR_BGR2GRAY)
    layers = (moment.mask, above(moment.scores, _DOUBT) & ~moment.mask, above(change, 20))
    grids = [cv2.resize(layer.astype(np.float32), _GRID, interpolation=cv2.INTER_AREA) for layer in layers]
    interest: Floats = np.sqrt(np.stack(grids)).ravel()
    return interest


def _most_useful(interests: Floats, count: int) -> list[int]:
    """Each in turn adds the most that those before it did not show."""
    chosen: list[int] = []
    covered = np.zeros(interests.shape[1])
    for _ in range(count):
        gains = np.maximum(interests - covered, 0).sum(1)
        gains[chosen] = -1
        chosen.append(int(gains.argmax()))
        covered = np.maximum(covered, interests[chosen[-1]])
    return chosen


def _write(clip: Clip, moments: dict[int, Moment], folder: Path) -> list[Path]:
    for name in ("input", "groundtruth"):
        (folder / name).mkdir(parents=True)
    assert clip.footage.source.path is not None
    (folder / SOURCE_FILE).write_text(f"{clip.footage.source.path.absolute()}\n", encoding="utf-8")
    masks = []
    for frame in clip.footage.frames():
        if frame.number in moments:
            masks.append(folder / "groundtruth" / f"gt{frame.number:06}.png")
            mask = above(cv2.resize(moments[frame.number].scores, frame.size), MIDDLE)
            cv2.imencode(".png", mask)[1].tofile(masks[-1])
            cv2.imencode(".png", frame.shrunk(frame.size))[1].tofile(folder / "input" / f"in{frame.number:06}.png")
        if len(masks) == len(moments):
            break
    return masks
