"""Inference engines. Importing this package switches their telemetry off, so import it before any of them."""

import importlib
import importlib.util
import logging
import os
import platform
import sys
import threading
from collections.abc import Callable
from typing import Protocol, runtime_checkable

import numpy as np

from edgebgs.errors import EngineError, MissingExtraError, ModelError, SettingError
from edgebgs.runtime.inference.bundle import ENGINES, Bundle, EngineName, Graph, Precision
from edgebgs.runtime.inference.recipe import Recipe
from edgebgs.runtime.inference.self_test import require_finite, self_test
from edgebgs.runtime.inference.tensor import planes_of
from edgebgs.runtime.pixels import Array, Floats, Size

__all__ = ["ENGINES", "Engine", "choices", "devices", "is_installed", "is_usable", "load_engine", "open_engine"]

os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1")
# Releases of this package before 2026.5 ignore the switch; OpenVINO and NNCF work without it.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]

MAX_THREADS = 1024
_log = logging.getLogger(__name__)


@runtime_checkable
class Engine(Protocol):
    """A compiled network. Several streams may share one, each with a binding of its own."""

    @property
    def name(self) -> str: ...

    @property
    def precision(self) -> str: ...

    @property
    def recipe(self) -> Recipe: ...

    def bind(self, array: Array) -> Callable[[], Floats]:
        """Return a call that gives the logits for what `array` then holds. The next call overwrites them."""

    def kernel_types(self, array: Array) -> list[str]:
        """The number type, such as f32 or int8, in which each convolution really runs on such an input."""


def is_installed(name: str) -> bool:
    return importlib.util.find_spec(name) is not None


def devices(name: EngineName) -> list[str]:
    """What an engine can run on here; nothing if it is not installed. Raises if CUDA cannot start."""
    if not is_installed(name):
        return []
    if name == "onnxruntime":  # merely importing 1.23 aborts the process when some cores are offline
        return ["CPU"]
    return list(importlib.import_module(f"{__name__}.{name}").devices())


def is_usable(name: EngineName) -> bool:
    # Only TensorRT can lack a device, and asking OpenVINO would load every one of its plug-ins.
    try:
        return bool(devices(name)) if name == "tensorrt" else is_installed(name)
    except (EngineError, MissingExtraError):
        return False


def load_engine(
    bundle: Bundle,
    name: str = "auto",
    threads: int | None = None,
    precision: Precision | None = None,
    device: str = "CPU",
) -> Engine:
    """Load the best graph of `bundle` that the engine may run. It must pass the self-test before its first frame.

    Under `auto`, one that fails is passed over with a warning. A named engine is used or refused, never swapped.
    """
    if bundle.failure:
        raise ModelError(
            f"{bundle.folder} failed its export, and was kept only for inspection with `edgebgs parity`. "
            "Export the model again."
        )
    if bundle.recipe.takes_tensors:
        raise ModelError(
            f"{bundle.folder} takes tensors that your own code makes, so edgebgs cannot run it on video. "
            "Its README.md shows how to call it."
        )
    return _Tested(bundle, choices(bundle, name, precision, device), threads, device)


def choices(
    bundle: Bundle, name: str = "auto", precision: Precision | None = None, device: str = "CPU"
) -> list[tuple[EngineName, Graph]]:
    """The engines to try, each with its graph, best first."""
    if name == "auto" and device != "CPU":
        name = "openvino"
    if name in ENGINES:
        if device != "CPU" and name != "openvino":
            raise SettingError(f"Only OpenVINO takes a device, and the engine is {name}. Leave the device out.")
        return [(name, bundle.graph_for(name, precision))]
    if name != "auto":
        raise SettingError(f"There is no engine '{name}'. Choose auto, {', '.join(ENGINES)}.")
    found = [
        (engine, graph)
        for graph in bundle.graphs
        for engine in ENGINES
        if engine in graph.engines and precision in (None, graph.precision) and _suits(engine, graph, bundle)
    ]
    if not any(is_installed(engine) for engine, _ in found):
        raise EngineError(
            f'No installed engine can run {bundle.folder}. In your edgebgs checkout: pip install ".[onnxruntime]"'
        )
    return found


def _suits(name: EngineName, graph: Graph, bundle: Bundle) -> bool:
    if name == "tensorrt":  # it takes minutes to build an engine, so only a bundle made for it chooses it unasked
        return bundle.target == name
    # On ARM, OpenVINO's INT8 can be wrong and yet finite, which only a stored answer would show.
    doubtful = (name, graph.precision, graph.answer) == ("openvino", "int8", None)
    return is_installed(name) and not (doubtful and platform.machine().lower() in ("aarch64", "arm64"))


def open_engine(
    bundle: Bundle, name: EngineName, graph: Graph, threads: int | None = None, device: str = "CPU"
) -> Engine:
    """One engine on one graph, untested: for export and parity, which judge it themselves."""
    if threads is not None and not (isinstance(threads, int | np.integer) and 1 <= threads <= MAX_THREADS):
        raise SettingError(f"threads must be a whole number from 1 to {MAX_THREADS}, not {threads!r:.20}.")
    if not is_installed(name):
        raise MissingExtraError(name, name)
    engine: Engine = importlib.import_module(f"{__name__}.{name}").load(bundle, graph, threads, device)
    return _FromBytes(engine) if bundle.float_io else engine


class _FromBytes:
    """Feeds the uint8 input tensor to a graph that takes float32."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self.name, self.precision, self.recipe = engine, engine.name, engine.precision, engine.recipe

    def bind(self, array: Array) -> Callable[[], Floats]:
        floats = array.astype(np.float32)
        infer = self._engine.bind(floats)

        def convert_and_infer() -> Floats:
            floats[:] = array
            return infer()

        return convert_and_infer

    def kernel_types(self, array: Array) -> list[str]:
        return self._engine.kernel_types(array.astype(np.float32))


class _Tested:
    """The first of the choices that loads, and passes the self-test at each size that it is bound to."""

    def __init__(self, bundle: Bundle, ranked: list[tuple[EngineName, Graph]], threads: int | None, device: str):
        self.recipe = bundle.recipe
        self._bundle, self._ranked, self._threads, self._device = bundle, ranked, threads, device
        self._engine: Engine | None = None
        self._passed: set[tuple[str, tuple[str, ...], Size]] = set()
        self._testing = threading.Lock()
        # A network of free size is tested once the first frame has told the size.
        self._tested(None if self.recipe.keep_shape else (self.recipe.width, self.recipe.height))

    @property
    def name(self) -> str:
        return self._ranked[0][0]

    @property
    def precision(self) -> str:
        return self._ranked[0][1].precision

    def bind(self, array: Array) -> Callable[[], Floats]:
        _, height, width = planes_of(self.recipe, array).shape
        with self._testing:
            engine, graph = self._tested((width, height)), self._ranked[0][1]
        infer = engine.bind(array)
        # A tested patch network in FP32 or INT8 has no step that could overflow, and is too quick to pay for the check.
        if graph.answer and self.recipe.patch > 1 and graph.precision != "fp16" and self._device == "CPU":
            return infer
        return lambda: require_finite(infer())

    def kernel_types(self, array: Array) -> list[str]:
        return self._tested(None).kernel_types(array)

    def _tested(self, size: Size | None) -> Engine:
        engine, ranked = self._engine, self._ranked
        failures: list[EngineError | MissingExtraError] = []
        while ranked:
            name, graph = ranked[0]
            try:
                engine = engine or open_engine(self._bundle, name, graph, self._threads, self._device)
                if size and (name, graph.files, size) not in self._passed:
                    self_test(engine.bind, self.recipe, graph.answer, size)
                    self._passed.add((name, graph.files, size))
            except (EngineError, MissingExtraError) as error:
                failure = EngineError(f"{name} cannot run {self._bundle.folder / graph.files[0]} here. {error}")
                failures.append(error if isinstance(error, MissingExtraError) and len(ranked) == 1 else failure)
                # What keeps an engine from loading one graph would keep it from the next.
                engine, ranked = None, [choice for choice in ranked[1:] if engine or choice[0] != name]
                continue
            for reason in failures:
                _log.warning("Using %s in %s instead, since %s", name, graph.precision, reason)
            self._engine, self._ranked = engine, ranked
            return engine
        raise failures[0]
