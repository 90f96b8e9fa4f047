"""The ONNX Runtime engine, on the CPU."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

import onnxruntime as ort

from edgebgs.errors import EngineError
from edgebgs.runtime.inference.bundle import Bundle, Graph
from edgebgs.runtime.pixels import Array, Floats


def open_session(graph: bytes, threads: int | None = None, profile: Path | None = None) -> ort.InferenceSession:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads or 0
    if profile:
        options.enable_profiling, options.profile_file_prefix = True, str(profile)
    options.log_severity_level = 4  # it would log each error that it raises
    # Idle workers would otherwise burn a core between a camera's frames.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    try:
        # That optimiser would quantise the layers that the accuracy gate left in float.
        return ort.InferenceSession(
            graph, options, ["CPUExecutionProvider"], disabled_optimizers=["WeightBiasQuantization"]
        )
    except Exception as error:  # its exceptions share no base class
        raise _refusal(error) from error


def _refusal(error: Exception) -> EngineError:
    cause = " ".join(str(error).split())[:400]
    return EngineError(f"ONNX Runtime {ort.__version__} refuses the model ({cause}). Upgrade it, or export again.")


class OnnxRuntimeEngine:
    name = "onnxruntime"

    def __init__(self, bundle: Bundle, graph: Graph, threads: int | None, device: str) -> None:
        self.recipe, self.precision = bundle.recipe, graph.precision
        self._graph = bundle.read(graph.files[0])
        self._session = open_session(self._graph, threads)

    def bind(self, array: Array) -> Callable[[], Floats]:
        feed = {self._session.get_inputs()[0].name: array}

        def infer() -> Floats:
            try:
                return self._session.run(None, feed)[0]
            except Exception as error:
                raise _refusal(error) from error

        return infer

    def kernel_types(self, array: Array) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:
            session = open_session(self._graph, 1, Path(folder) / "profile")
            session.run(None, {session.get_inputs()[0].name: array})
            steps = [step["args"] for step in json.loads(Path(session.end_profiling()).read_bytes())]
        types = [next(iter(step["input_type_shape"][0])) for step in steps if "Conv" in step.get("op_name", "")]
        return [{"float": "f32", "float16": "f16", "uint8": "int8"}.get(name, name) for name in types]


load = OnnxRuntimeEngine
