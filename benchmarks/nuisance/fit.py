"""Fit the evidence's weights: python -m benchmarks.nuisance.fit FOLDER [SCENE...]

Every track in the tuning seeds, and in any labelled scenes, is labelled by the truth under it. The tracks depend a
little on the weights in use, so run it again after changing them.
"""

import sys
from pathlib import Path

import cv2
import numpy as np

import edgebgs
from benchmarks.nuisance.cases import CASES, drawn_case, plan_case
from edgebgs.evaluation.scenes import FOREGROUND, SHADOW, UNKNOWN, find_scenes
from edgebgs.runtime.motion.evidence import Cues
from edgebgs.runtime.sources.locate import locate_one

SEEDS = (0, 1)
RIDGE = 0.3


def drawn_frames(folder, name, seed):
    """Timed frames and their labels. Where a crosser's shadow may fall is not counted."""
    *_, crossings = plan_case(name, seed)
    for frame in locate_one(drawn_case(folder, name, seed)[0]).frames():
        truth = np.zeros(frame.size[::-1], np.uint8)
        for crossing in (one for one in crossings if one.start_s <= frame.time_s <= one.end_s):
            x, ground, tall = crossing.place(frame.time_s)
            half = tall * (1.2 if crossing.car else 0.2)
            for margin, label in ((1.5 * tall + 14, UNKNOWN), (2, FOREGROUND)):
                corners = np.int32([(x - half - margin, ground - tall - margin), (x + half + margin, ground + margin)])
                cv2.rectangle(truth, *corners.tolist(), label, -1)
        yield frame.time_s, frame, truth


def scene_frames(scene):
    for index, (number, path) in enumerate(scene.frames.items()):
        yield index / 25, cv2.imread(str(path)), scene.truth(number) if number in scene.masks else None


def samples(engine, frames):
    """Rows of a label, a weight and the cues. No one video may outweigh the rest, and a track's start counts most."""
    detector, rows, previous_s = edgebgs.MotionDetector(edgebgs.Subtractor(engine)), ([], []), 0.0
    for time_s, frame, truth in frames:
        detection, step_s, previous_s = detector.update(frame, time_s).detection, time_s - previous_s, time_s
        for track in detector.finder.tracker.tracks if truth is not None and not detector.warming_up else ():
            if track.last_s == time_s and track.seen_s >= detector.settings.min_duration_s:
                component = track.component
                labels = cv2.resize(truth, detection.size, interpolation=cv2.INTER_NEAREST)[component.region.pixels]
                labels = labels[component.shape > 0]
                real = np.mean(labels == FOREGROUND) > 0.3
                if real or np.mean(labels <= SHADOW) > 0.9:
                    weight = step_s * (3 if time_s - track.first_s < 1.5 else 1)
                    rows[int(real)].append((real, weight, *track.evidence.cues))
    for group in map(np.array, filter(None, rows)):
        group[:, 1] /= max(1, group[:, 1].sum() / 30) ** 0.5
        yield group


def logistic_regression(cues, labels, weights):
    fitted = np.zeros(cues.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-cues @ fitted))
        curvature = (cues.T * weights * chance * (1 - chance)) @ cues + RIDGE * np.eye(len(fitted))
        fitted -= np.linalg.solve(curvature, cues.T @ (weights * (chance - labels)) + RIDGE * fitted)
    return fitted


if __name__ == "__main__":
    cv2.setNumThreads(1)
    folder, *roots = map(Path, sys.argv[1:])
    engine = edgebgs.Subtractor(threads=1).engine
    videos = [drawn_frames(folder, name, seed) for name in CASES for seed in SEEDS]
    videos += map(scene_frames, find_scenes(*roots))
    table = np.vstack([group for frames in videos for group in samples(engine, frames)])
    *weights, prior = logistic_regression(np.c_[table[:, 2:], np.ones(len(table))], *table.T[:2]).round(1).tolist()
    print(f"WEIGHTS = {Cues(*weights)}, PRIOR = {prior}")
