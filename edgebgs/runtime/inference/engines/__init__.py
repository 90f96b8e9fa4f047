"""Inference engines. Importing this package switches their telemetry off, so import it before any of them."""

import importlib
import importlib.util
import os
import sys
from collections.abc import Callable
from typing import Protocol, runtime_checkable

from edgebgs.errors import EngineError, MissingExtraError, SettingError
from edgebgs.runtime.inference.bundle import Bundle
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.pixels import Image

os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1")
# Releases of this package before 2026.5 ignore the switch; OpenVINO and NNCF work without it.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]

ENGINES = ("tensorrt", "openvino", "onnxruntime")
"""Fastest first. Each is the name of its library, of its extra and of its module here."""


@runtime_checkable
class Engine(Protocol):
    """A compiled network. Several streams may share one, each with a binding of its own."""

    @property
    def name(self) -> str: ...

    @property
    def precision(self) -> str: ...

    @property
    def recipe(self) -> Recipe: ...

    def bind(self, array: Image) -> Callable[[], Image]:
        """Return a call that gives the logits for what `array` then holds. The next call overwrites them."""

    def kernel_types(self, array: Image) -> list[str]:
        """The number type, such as f32 or int8, in which each convolution really runs on such an input."""


def is_installed(name: str) -> bool:
    return importlib.util.find_spec(name) is not None


def devices(name: str) -> list[str]:
    """What an engine can run on here; nothing if it, or what it needs, is not installed."""
    try:
        return list(importlib.import_module(f"{__name__}.{name}").devices()) if is_installed(name) else []
    except MissingExtraError:
        return []


def is_usable(name: str) -> bool:
    # Only TensorRT can lack a device, and asking OpenVINO would load every one of its plug-ins.
    return bool(devices(name)) if name == "tensorrt" else is_installed(name)


def load_engine(
    bundle: Bundle, name: str = "auto", threads: int | None = None, precision: str | None = None, device: str = "CPU"
) -> Engine:
    """Load the best graph of `bundle` that the engine may run. A named engine is used or refused, never swapped."""
    if threads is not None and threads < 1:
        raise SettingError(f"threads must be at least 1, not {threads}.")
    if name == "auto":
        name = "openvino" if device != "CPU" else _fastest_engine(bundle, precision)
    if name not in ENGINES:
        raise SettingError(f"There is no engine '{name}'. Choose auto, {', '.join(ENGINES)}.")
    if device != "CPU" and name != "openvino":
        raise SettingError(f"Only OpenVINO takes a device, and the engine is {name}. Leave the device out.")
    if not is_installed(name):
        raise MissingExtraError(name, name)
    module = importlib.import_module(f"{__name__}.{name}")
    engine: Engine = module.load(bundle, bundle.graph_for(name, precision), threads, device)
    return engine


def _fastest_engine(bundle: Bundle, precision: str | None) -> str:
    for graph in bundle.graphs:
        for name in ENGINES:
            # TensorRT takes minutes to build an engine, so only a bundle made for it chooses it unasked.
            suits = name in graph.engines and precision in (None, graph.precision)
            suits &= name != "tensorrt" or bundle.target == name
            if suits and is_usable(name):
                return name
    raise EngineError(
        f'No installed engine can run {bundle.folder}. In your edgebgs checkout: pip install ".[onnxruntime]"'
    )
