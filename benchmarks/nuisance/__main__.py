"""python -m benchmarks.nuisance FOLDER: draw the cases into FOLDER, unless they are there, and score each method."""

from pathlib import Path

import click
import cv2
import numpy as np

import edgebgs
from benchmarks.nuisance.cases import CASES, drawn_case
from edgebgs.evaluation.baselines import BASELINES
from edgebgs.runtime.sources.locate import locate_one

SEEDS = (20, 21, 22)
"""For reporting. The evidence weights were fitted on 0 and 1."""
PROMPT_S = 1.0
MARGIN_S = 0.5
"""An event may reach this far beyond its crossing and not count as false."""


def alarms(path, subtractor):
    """For each event: when it was announced, and its start and end."""
    detector, told = edgebgs.MotionDetector(subtractor), []
    for frame in locate_one(path).frames():
        if result := detector.update_if_due(frame, frame.time_s):
            told += [(frame.time_s, event) for event in result.events]
    told += [(None, event) for event in detector.close()]
    starts = {event.id: (told_s, event.time_s) for told_s, event in told if event.type == "motion_start"}
    return [(*starts[event.id], event.time_s) for _, event in told if event.type == "motion_end"]


def score(events, crossings):
    """Events that no crossing started, false-alarm seconds, crossings that started an event in time, and crossings."""
    false_events = false_s = 0
    for _, start_s, end_s in events:
        shared = [min(end_s, last + MARGIN_S) - max(start_s, first - MARGIN_S) for first, last in crossings]
        false_events += not any(first - MARGIN_S <= start_s <= last for first, last in crossings)
        false_s += end_s - start_s - sum(part for part in shared if part > 0)
    prompt = sum(any(0 <= told_s - first <= PROMPT_S + 1e-3 for told_s, *_ in events) for first, _ in crossings)
    return np.array([false_events, false_s, prompt, len(crossings)])


def score_case(folder, name, seed, methods):
    video, crossings = drawn_case(folder, name, seed)
    subtractors = (
        BASELINES[method]() if method in BASELINES else edgebgs.Subtractor(method, threads=1) for method in methods
    )
    return np.array([score(alarms(video, subtractor), crossings) for subtractor in subtractors])


def show(name, scores):
    cells = (f"{events:4.0f} {seconds:6.1f} s {prompt:4.0f}/{count:<3.0f}" for events, seconds, prompt, count in scores)
    print(f"{name:12}", *cells, sep=" | ", flush=True)


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--seed", "seeds", multiple=True, default=SEEDS)
@click.option("--method", "methods", multiple=True, default=("mog2", "nano"), help="mog2, or a model.")
@click.option("--case", "cases", type=click.Choice(CASES), multiple=True, default=tuple(CASES))
def main(folder, seeds, methods, cases):
    cv2.setNumThreads(1)
    print(f"False events, false-alarm seconds, and crossings announced within {PROMPT_S:g} s: {', '.join(methods)}")
    totals = np.zeros((len(methods), 4))
    for name in cases:
        scores = sum(score_case(folder, name, seed, methods) for seed in seeds)
        show(name, scores)
        totals += scores
    show("all", totals)


if __name__ == "__main__":
    main()
