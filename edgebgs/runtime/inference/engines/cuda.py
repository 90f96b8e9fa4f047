"""The CUDA calls that the TensorRT engine needs, with every status checked."""

import ctypes
import weakref
from collections.abc import Callable
from typing import Any

import numpy as np

from edgebgs.errors import EngineError, MissingExtraError
from edgebgs.runtime.pixels import Array

try:
    from cuda.bindings import runtime
except ImportError:
    raise MissingExtraError("cuda-bindings", "tensorrt") from None

_NO_GPU = "TensorRT finds no NVIDIA GPU or driver"


def call(name: str, *arguments: object) -> Any:
    """Make a runtime call and return its result. The bindings report errors, and never raise them."""
    status, *results = getattr(runtime, name)(*arguments)
    if status != runtime.cudaError_t.cudaSuccess:
        raise EngineError(f"CUDA's {name} failed with {status.name}. Check the driver and the GPU's free memory.")
    return results[0] if results else None


def gpus() -> list[str]:
    """Names and compute capabilities. Call this first: without a driver, TensorRT crashes the process."""
    try:
        status, count = runtime.cudaGetDeviceCount()
        driver = runtime.cudaDriverGetVersion()[1]
    except RuntimeError as error:  # cuda-bindings 12.8 raises when it finds no driver
        raise EngineError(f"{_NO_GPU} ({error}). Install the driver, or choose another engine.") from error
    if status != runtime.cudaError_t.cudaSuccess or not count:
        raise EngineError(_why_not(status.name, driver))
    found = (call("cudaGetDeviceProperties", index) for index in range(count))
    return [f"{gpu.name.decode().rstrip(chr(0))} (SM {gpu.major}.{gpu.minor})" for gpu in found]


def _why_not(status: str, driver: int | None) -> str:
    """CUDA numbers its versions as 1000 times the major one plus 10 times the minor."""
    if not driver:
        return f"{_NO_GPU} (CUDA says {status}). Install the driver, or choose another engine."
    major, minor, ours = driver // 1000, driver % 1000 // 10, runtime.CUDART_VERSION // 1000
    remedy = "Check that nvidia-smi lists the GPU for this user, and CUDA_VISIBLE_DEVICES."
    if major < ours:
        remedy = f'Upgrade the driver, or run: pip install "cuda-bindings=={major}.*"'
    return f"CUDA says {status}. The driver supports CUDA {major}.{minor}, and cuda-bindings is for {ours}. {remedy}"


class Buffer:
    """The same bytes in pinned memory, seen as `host`, and on the GPU."""

    def __init__(self, shape: tuple[int, ...], kind: type) -> None:
        self._size = int(np.prod(shape)) * np.dtype(kind).itemsize
        self._pinned = call("cudaMallocHost", self._size)
        memory = (ctypes.c_byte * self._size).from_address(self._pinned)
        weakref.finalize(memory, runtime.cudaFreeHost, self._pinned)  # views of `host` may outlive us
        self.host: Array = np.ctypeslib.as_array(memory).view(kind).reshape(shape)
        self.address = call("cudaMalloc", self._size)
        weakref.finalize(self, runtime.cudaFree, self.address)

    def upload(self, stream: object) -> None:
        call(
            "cudaMemcpyAsync",
            self.address,
            self._pinned,
            self._size,
            runtime.cudaMemcpyKind.cudaMemcpyHostToDevice,
            stream,
        )

    def download(self, stream: object) -> None:
        call(
            "cudaMemcpyAsync",
            self._pinned,
            self.address,
            self._size,
            runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost,
            stream,
        )


class Replay:
    """Runs `enqueue` on a stream of its own: as one CUDA graph, or plainly where capture fails."""

    def __init__(self, enqueue: Callable[[Any], None]) -> None:
        self._enqueue, self._graph = enqueue, None
        self._stream = call("cudaStreamCreateWithFlags", runtime.cudaStreamNonBlocking)
        weakref.finalize(self, runtime.cudaStreamDestroy, self._stream)
        self()  # TensorRT allocates on its first run, which a capture forbids
        call("cudaStreamBeginCapture", self._stream, runtime.cudaStreamCaptureMode.cudaStreamCaptureModeThreadLocal)
        try:
            try:
                enqueue(self._stream)
            finally:
                captured = call("cudaStreamEndCapture", self._stream)
                weakref.finalize(self, runtime.cudaGraphDestroy, captured)
            self._graph = call("cudaGraphInstantiate", captured, 0)
            weakref.finalize(self, runtime.cudaGraphExecDestroy, self._graph)
        except EngineError:
            runtime.cudaGetLastError()  # clears it

    def __call__(self) -> None:
        if self._graph is None:
            self._enqueue(self._stream)
        else:
            call("cudaGraphLaunch", self._graph, self._stream)
        call("cudaStreamSynchronize", self._stream)
