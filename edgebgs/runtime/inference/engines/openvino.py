"""The OpenVINO engine."""

import threading
from collections.abc import Callable
from functools import lru_cache

import openvino as ov

from edgebgs.errors import EngineError
from edgebgs.runtime.files import cache_folder
from edgebgs.runtime.inference.bundle import Bundle, Graph
from edgebgs.runtime.pixels import Array, Floats


def devices() -> list[str]:
    return list(ov.Core().available_devices)


class OpenVinoEngine:
    name = "openvino"

    def __init__(self, bundle: Bundle, graph: Graph, threads: int | None, device: str) -> None:
        self.recipe, self.precision = bundle.recipe, graph.precision
        self._core, self._device = ov.Core(), device
        if device != "CPU" and device.partition(".")[0] not in {name.partition(".")[0] for name in devices()}:
            raise EngineError(f"OpenVINO finds no device '{device}'. Choose from: {', '.join(devices())}.")
        try:
            self._model = self._core.read_model(*map(bundle.read, graph.files))
        except Exception as error:  # its readers' exceptions share no base class
            raise self._refusal(error) from error
        # Left alone, the CPU plug-in computes in bf16 or f16 where it can, and pins threads that decoders need.
        self._config: dict[str, object] = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
        if threads:
            self._config["INFERENCE_NUM_THREADS"] = threads
        if device != "CPU":
            exact = self.precision == "fp32" and not device.startswith("NPU")
            self._config = {
                "INFERENCE_PRECISION_HINT": "f32" if exact else "f16",
                "CACHE_DIR": str(cache_folder(self.name)),
            }
        self._compiled = lru_cache(maxsize=8)(self._compile)
        self._compiling = threading.Lock()

    def bind(self, array: Array) -> Callable[[], Floats]:
        try:
            with self._compiling:
                request = self._compiled(array.shape).create_infer_request()
            request.set_input_tensor(ov.Tensor(array, shared_memory=True))
            output: Floats = request.get_output_tensor().data
        except RuntimeError as error:
            raise self._refusal(error) from error

        def infer() -> Floats:
            try:
                request.infer(share_outputs=True)
            except RuntimeError as error:
                raise self._refusal(error) from error
            return output

        return infer

    def kernel_types(self, array: Array) -> list[str]:
        if self._device.startswith("NPU"):  # it compiles the network whole, and tells nothing of its layers
            return []
        layers = (op.get_rt_info() for op in self._compiled(array.shape).get_runtime_model().get_ops())
        types = [
            layer["runtimePrecision"].astype(str) for layer in layers if "onvolution" in layer["layerType"].astype(str)
        ]
        return ["int8" if name in ("u8", "i8") else name for name in types]

    def _compile(self, shape: tuple[int, ...]) -> ov.CompiledModel:
        model = self._model.clone()
        try:
            model.reshape(list(shape))
            return self._core.compile_model(model, self._device, self._config)
        except RuntimeError as error:
            raise self._refusal(error) from error

    @staticmethod
    def _refusal(error: Exception) -> EngineError:
        cause = str(error).strip().splitlines()[-1]
        return EngineError(f"OpenVINO {ov.__version__} refuses the model ({cause}). Upgrade it, or export again.")


load = OpenVinoEngine
