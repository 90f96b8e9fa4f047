"""Building TensorRT plans, one way for 10.3 and 11, and keeping them."""

import hashlib
import logging
from functools import cache
from typing import Any

from edgebgs.errors import EngineError
from edgebgs.runtime.files import cache_folder, staged, writing

_log = logging.getLogger(__name__)


@cache
def logger_of(trt: Any) -> Any:
    """TensorRT wants one logger, which outlives everything else."""
    return trt.Logger(trt.Logger.ERROR)


def build_plan(trt: Any, graph: bytes, shape: tuple[int, ...]) -> bytes:
    """The network is strongly typed: its precision is whatever the ONNX graph says."""
    builder = trt.Builder(logger_of(trt))
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger_of(trt))
    if not parser.parse(graph):
        causes = "; ".join(parser.get_error(index).desc() for index in range(parser.num_errors))
        raise EngineError(f"TensorRT {trt.__version__} refuses the model ({causes}). Export it with --target tensorrt.")
    config = builder.create_builder_config()
    config.clear_flag(trt.BuilderFlag.TF32)  # else FP32 multiplies with 10 bits
    network.get_input(0).shape = shape
    plan = builder.build_serialized_network(network, config)
    if plan is None:
        raise EngineError(f"TensorRT {trt.__version__} could not build an engine. Check the GPU's free memory.")
    return bytes(plan)


def cached_plan(trt: Any, graph: bytes, shape: tuple[int, ...], gpu: str, rebuild: bool = False) -> bytes:
    """A plan suits one graph, shape, TensorRT version and GPU. Its file starts with its own hash."""
    key = hashlib.sha256(graph + repr((shape, trt.__version__, gpu)).encode()).hexdigest()
    path = cache_folder("tensorrt") / f"{key}.plan"
    if path.exists() and not rebuild:
        stored = path.read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return stored[32:]
    _log.info("Building a TensorRT %s engine for %s. This happens once, and can take minutes.", trt.__version__, gpu)
    plan = build_plan(trt, graph, shape)
    with staged(path) as draft, writing(path):
        draft.write_bytes(hashlib.sha256(plan).digest() + plan)
    return plan
