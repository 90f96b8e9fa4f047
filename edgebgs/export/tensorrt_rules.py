"""TensorRT's documented rules for ONNX graphs, so that a bundle made without a GPU will build on one."""

import onnx
from onnx import TensorProto, numpy_helper

_OPSETS = range(9, 21)


def broken_rules(graph: bytes) -> list[str]:
    model = onnx.load_from_string(graph)
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return [f"it is not valid ONNX: {str(error).splitlines()[0]}"]
    model = onnx.shape_inference.infer_shapes(model)
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    values = (*model.graph.input, *model.graph.value_info, *model.graph.output)
    types = {value.name: value.type.tensor_type.elem_type for value in values}
    types |= {tensor.name: tensor.data_type for tensor in model.graph.initializer}
    broken = [
        f"opset {item.version} is outside 9 to 20"
        for item in model.opset_import
        if not item.domain and item.version not in _OPSETS
    ]

    for node in model.graph.node:
        settings = {item.name: onnx.helper.get_attribute_value(item) for item in node.attribute}
        if node.domain:
            broken.append(f"{node.name} is not a standard operator")
        to_float = node.op_type == "Cast" and settings["to"] in (TensorProto.FLOAT, TensorProto.FLOAT16)
        if any(types.get(name) == TensorProto.UINT8 for name in node.input) and not to_float:
            broken.append(f"{node.name} works on uint8, which may only be cast to float")
        if node.op_type == "Resize" and (settings.get("mode") == b"cubic" or settings.get("antialias")):
            broken.append(f"{node.name} resizes with cubic interpolation or antialiasing")
        if node.op_type in ("QuantizeLinear", "DequantizeLinear"):
            scale, zero = (constants.get(name) for name in [*node.input, ""][1:3])
            if scale is None or zero is None or zero.dtype != "int8" or zero.any() or (scale <= 0).any():
                broken.append(f"{node.name} is not symmetric int8 with positive, constant scales")
            elif scale.size > 1 and node.input[0] not in constants:
                broken.append(f"{node.name} quantises an activation per channel")
    return broken
