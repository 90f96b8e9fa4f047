"""Tuning a shipped model to one camera, with a few painted masks or none."""

from edgebgs.adaptation.adapter import Adaptation, adapt
from edgebgs.adaptation.drafts import write_drafts

__all__ = ["Adaptation", "adapt", "write_drafts"]
