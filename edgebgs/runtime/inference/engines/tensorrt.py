"""The TensorRT engine."""

import importlib
import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from edgebgs.errors import EngineError
from edgebgs.runtime.inference.bundle import Bundle, Graph
from edgebgs.runtime.inference.engines import cuda
from edgebgs.runtime.inference.engines.plans import cached_plan, logger_of
from edgebgs.runtime.pixels import Array, Floats

devices = cuda.gpus


class TensorRtEngine:
    name = "tensorrt"

    def __init__(self, bundle: Bundle, graph: Graph, threads: int | None, device: str) -> None:
        self._gpu = cuda.gpus()[0]
        self.recipe, self.precision = bundle.recipe, graph.precision
        self._graph = bundle.read(graph.files[0])
        self._trt = importlib.import_module("tensorrt")
        self._runtime = self._trt.Runtime(logger_of(self._trt))
        self._loaded = lru_cache(maxsize=8)(self._load)
        self._loading = threading.Lock()

    def bind(self, array: Array) -> Callable[[], Floats]:
        with self._loading:
            engine = self._loaded(array.shape)
            context = engine.create_execution_context()
        if context is None:
            raise EngineError("TensorRT could not make an execution context. Check the GPU's free memory.")
        names = {
            engine.get_tensor_mode(name): name for name in map(engine.get_tensor_name, range(engine.num_io_tensors))
        }
        input_name, output_name = names[self._trt.TensorIOMode.INPUT], names[self._trt.TensorIOMode.OUTPUT]
        pixels = cuda.Buffer(array.shape, array.dtype.type)
        logits = cuda.Buffer(tuple(engine.get_tensor_shape(output_name)), np.float32)
        for name, buffer in ((input_name, pixels), (output_name, logits)):
            if not context.set_tensor_address(name, buffer.address):
                raise EngineError(f"TensorRT refused the buffer for '{name}'. Export the model again.")

        def enqueue(stream: Any) -> None:
            pixels.upload(stream)
            if not context.execute_async_v3(int(stream)):
                raise EngineError("TensorRT could not run the engine. Check the driver and the GPU's free memory.")
            logits.download(stream)

        replay = cuda.Replay(enqueue)

        def infer() -> Floats:
            pixels.host[:] = array
            replay()
            return logits.host

        return infer

    def kernel_types(self, array: Array) -> list[str]:
        """Strong typing leaves TensorRT no choice."""
        return [self.precision.replace("fp", "f")]

    def _load(self, shape: tuple[int, ...]) -> Any:
        for rebuild in (False, True):
            engine = self._runtime.deserialize_cuda_engine(
                cached_plan(self._trt, self._graph, shape, self._gpu, rebuild)
            )
            if engine is not None:
                return engine
        raise EngineError(f"TensorRT {self._trt.__version__} cannot load the engine it just built. Check the driver.")


load = TensorRtEngine
