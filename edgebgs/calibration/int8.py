"""INT8 graphs, one kind for each engine. Each takes the FP32 ONNX graph and the convolutions to leave in float."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnxruntime import quantization

import edgebgs.runtime.inference.engines  # noqa: F401  (switches telemetry off)
from edgebgs.runtime.pixels import Array

CONVOLUTIONS = ("Conv", "ConvTranspose")


def int8_for_openvino(graph: bytes, samples: Sequence[Array], in_float: Sequence[str]) -> dict[str, bytes]:
    """NNCF on OpenVINO's own form: its CPU plug-in miscomputes some signed Q/DQ graphs."""
    import nncf
    import openvino as ov
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    model = ov.Core().read_model(graph)
    steps = [
        (
            op.get_friendly_name(),
            "Convolution" in op.get_type_name(),
            [value.get_node().get_friendly_name() for value in op.input_values()],
        )
        for op in model.get_ordered_ops()
        if op.get_type_name() not in ("Constant", "Result")
    ]
    # OpenVINO splits a convolution from its bias.
    ignored = _tail(steps) | {name for name, _, _ in steps if name.removesuffix("/WithoutBiases") in in_float}
    scope = getattr(nncf, "Scope", None) or nncf.IgnoredScope  # renamed in NNCF 3.5
    with _workshop() as folder:
        model = nncf.quantize(
            model,
            nncf.Dataset(list(samples)),
            subset_size=len(samples),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=scope(names=sorted(ignored)),
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                # 7-bit weights: without VNNI, a pair of full products overflows 16 bits.
                overflow_fix=nncf.OverflowFix.ENABLE,
                # The default, the mean of each sample's extremes, clips in other light: `base` went blind at night.
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
                backend_params={"compress_weights": True},
            ),
        )
        _pass_pixels_unchanged(model)
        ov.save_model(model, folder / "int8.xml", compress_to_fp16=False)
        return {name: (folder / name).read_bytes() for name in ("int8.xml", "int8.bin")}


def _tail(steps: Sequence[tuple[str, bool, Sequence[str]]]) -> set[str]:
    """The steps that no convolution follows. In 8 bits they would cost accuracy and save nothing.

    Each step, in order, is its name, whether it is a convolution, and the names of the steps that feed it.
    """
    needed: set[str] = set()
    for name, is_convolution, inputs in reversed(steps):
        if is_convolution or name in needed:
            needed.update((name, *inputs))
    return {name for name, _, _ in steps} - needed


def _pass_pixels_unchanged(model: Any) -> None:
    """Pixels are 8-bit already. Given their exact range, their quantiser is lossless and costs no pass over them."""
    from openvino import opset13

    for node in model.get_ops():
        source = node.input_value(0).get_node() if node.get_type_name() == "FakeQuantize" else node
        while source.get_type_name() in ("Convert", "Transpose"):
            source = source.input_value(0).get_node()
        if (
            node.get_type_name() == "FakeQuantize"
            and source.get_type_name() == "Parameter"
            and source.get_element_type().is_integral()
        ):
            for port, limit in enumerate((0, 255, 0, 255), 1):
                node.input(port).replace_source_output(opset13.constant(np.float32(limit)).output(0))


def int8_for_onnxruntime(graph: bytes, samples: Sequence[Array], in_float: Sequence[str]) -> dict[str, bytes]:
    quantised = _with_qdq(
        graph,
        samples,
        in_float,
        activation_type=quantization.QuantType.QUInt8,
        reduce_range=True,
    )
    return {"int8.onnx": quantised}


def int8_for_tensorrt(graph: bytes, samples: Sequence[Array], in_float: Sequence[str]) -> dict[str, bytes]:
    """TensorRT wants signed, symmetric Q/DQ on the inputs of convolutions only, and biases left in float."""
    quantised = _with_qdq(
        graph,
        samples,
        in_float,
        activation_type=quantization.QuantType.QInt8,
        op_types_to_quantize=list(CONVOLUTIONS),
        extra_options={
            "ActivationSymmetric": True,
            "WeightSymmetric": True,
            "QuantizeBias": False,
            "OpTypesToExcludeOutputQuantization": list(CONVOLUTIONS),
        },
    )
    return {"int8-tensorrt.onnx": quantised}


class _Feed(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, name: str, samples: Sequence[Array]) -> None:
        self._feeds = ({name: sample} for sample in samples)

    def get_next(self) -> dict[str, Array] | None:
        return next(self._feeds, None)


def _with_qdq(graph: bytes, samples: Sequence[Array], in_float: Sequence[str], **options: Any) -> bytes:
    model = onnx.load_from_string(graph)
    makers = {output: node.name for node in model.graph.node for output in node.output}
    tail = _tail(
        [
            (node.name, node.op_type in CONVOLUTIONS, [makers.get(name, "") for name in node.input])
            for node in model.graph.node
        ]
    )
    with _workshop() as folder:
        quantization.quantize_static(
            model,
            folder / "int8.onnx",
            _Feed(model.graph.input[0].name, samples),
            quant_format=quantization.QuantFormat.QDQ,
            weight_type=quantization.QuantType.QInt8,
            per_channel=True,
            nodes_to_exclude=[*in_float, *tail],
            **options,
        )
        return (folder / "int8.onnx").read_bytes()


@contextmanager
def _workshop() -> Iterator[Path]:
    """A temporary folder, with the libraries' advice and progress bars kept off our output."""
    logging.disable(logging.WARNING)
    try:
        with tempfile.TemporaryDirectory(prefix="edgebgs-") as folder, redirect_stdout(StringIO()):
            yield Path(folder)
    finally:
        logging.disable(logging.NOTSET)
