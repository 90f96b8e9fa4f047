"""Choosing samples from footage, INT8 and FP16, and the gate that they must pass."""
