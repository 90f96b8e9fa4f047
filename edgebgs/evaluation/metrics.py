"""CDnet's metrics, from pixel counts summed over a scene."""

from dataclasses import dataclass

import numpy as np

from edgebgs.evaluation.scenes import FOREGROUND, SHADOW
from edgebgs.runtime.pixels import Plane


@dataclass
class Counts:
    true_positives: int = 0
    false_positives: int = 0
    false_negatives: int = 0
    true_negatives: int = 0

    def add(self, mask: Plane, truth: Plane) -> None:
        """Shadow counts as background; the labels between it and foreground are not counted."""
        found, positive, negative = mask > 0, truth == FOREGROUND, truth <= SHADOW
        hits, alarms = int(np.count_nonzero(found & positive)), int(np.count_nonzero(found & negative))
        self.true_positives += hits
        self.false_positives += alarms
        self.false_negatives += int(np.count_nonzero(positive)) - hits
        self.true_negatives += int(np.count_nonzero(negative)) - alarms

    @property
    def f_measure(self) -> float:
        return self.metrics()["f_measure"]

    def metrics(self) -> dict[str, float]:
        """A ratio of nothing to nothing is 0."""
        tp, fp, fn, tn = self.true_positives, self.false_positives, self.false_negatives, self.true_negatives
        ratios = {
            "f_measure": (2 * tp, 2 * tp + fp + fn),
            "precision": (tp, tp + fp),
            "recall": (tp, tp + fn),
            "specificity": (tn, tn + fp),
            "fpr": (fp, tn + fp),
            "fnr": (fn, tp + fn),
            "pwc": (100 * (fp + fn), tp + fp + fn + tn),
        }
        return {name: part / whole if whole else 0.0 for name, (part, whole) in ratios.items()}
