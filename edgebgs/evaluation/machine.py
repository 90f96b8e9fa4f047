"""What this machine is, for `info` and for the record of a benchmark."""

import os
import platform
import re
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import cv2

from edgebgs import __version__

_FEATURES = ("avx2", "avx512f", "avx512_vnni", "avx_vnni", "avx512_bf16", "amx_int8", "asimd", "asimddp", "i8mm", "sve")


def _linux_fields(name: str) -> dict[str, str]:
    path = Path("/proc") / name
    return dict(re.findall(r"^(.+?)\s*:\s*(.*)$", path.read_text(), re.MULTILINE)) if path.exists() else {}


def describe_machine() -> dict[str, Any]:
    cpu = _linux_fields("cpuinfo")
    flags = cpu.get("flags", cpu.get("Features", "")).split()
    versions = {"edgebgs": __version__, "python": platform.python_version(), "opencv": cv2.__version__}
    for name in ("numpy", "av", "openvino", "onnxruntime", "tensorrt", "torch", "pybgs"):
        with suppress(PackageNotFoundError):
            versions[name] = version(name)
    return {
        "cpu": cpu.get("model name") or cpu.get("Model") or platform.processor() or platform.machine(),
        "cores": os.cpu_count(),
        "features": [name for name in _FEATURES if name in flags],
        "versions": versions,
    }


def peak_memory_mb() -> float | None:
    """This process's highest resident memory. Known on Linux only."""
    peak = _linux_fields("self/status").get("VmHWM")
    return round(int(peak.split()[0]) * 1024 / 1e6, 1) if peak else None
