"""The rows as ONNX models."""

import numpy as np
from onnx.helper import np_dtype_to_tensor_dtype, tensor_dtype_to_string

from tests.front.neutral.table import ArgExtreme, Cast, Pool, Reduce, Resize, Suppress, TopK
from tests.oracles import onnx_model

CANNOT_SAY = set()
_REDUCTIONS = {"sum": "Sum", "mean": "Mean", "max": "Max", "min": "Min", "product": "Prod", "l2": "L2"}


def spell(row, is_open, folder=None):
    typed = zip(row.inputs, row.input_shapes(is_open), strict=True)
    inputs = ", ".join(f"{_signature(x.dtype, shape)} x{idx}" for idx, (x, shape) in enumerate(typed))
    outputs = ", ".join(f"y{idx}" for idx in range(len(row.outputs)))
    nodes, constants = _nodes(row.operation)
    return onnx_model(f"({inputs}) => ({outputs}) {{ {nodes} }}", opset=19, **constants)


def _signature(dtype, shape):
    name = tensor_dtype_to_string(np_dtype_to_tensor_dtype(dtype)).removeprefix("TensorProto.").lower()
    return f"{name}{shape}".replace("-1", "?")


def _nodes(operation):
    """The text of the nodes, and the constants that they read."""
    match operation:
        case Pool(kind, kernel, strides, padding, ceil_mode, count_padding):
            pads = f'auto_pad="{padding.upper()}"' if isinstance(padding, str) else f"pads={list(padding)}"
            window = f"kernel_shape={list(kernel)}, strides={list(strides)}, {pads}, ceil_mode={ceil_mode:d}"
            if kind == "max":
                return f"y0 = MaxPool<{window}>(x0)", {}
            return f"y0 = AveragePool<{window}, count_include_pad={count_padding:d}>(x0)", {}
        case Cast(types):
            names = ["x0", *(f"as_{name}" for name in types[:-1]), "y0"]
            steps = zip(names, names[1:], map(np.dtype, types), strict=False)
            return " ".join(f"{y} = Cast<to={np_dtype_to_tensor_dtype(dtype)}>({x})" for x, y, dtype in steps), {}
        case Suppress(iou_threshold, score_threshold, most):
            text = """boxes = Unsqueeze(x0, one_axis) scores = Unsqueeze(x1, two_axes)
                      rows = NonMaxSuppression(boxes, scores, most, overlap, least) y0 = Gather<axis=1>(rows, column)"""
            limits = {"most": [most], "overlap": [iou_threshold], "least": [score_threshold]}
            return text, {"one_axis": [0], "two_axes": [0, 1], "column": 2, **limits}
        case Resize(size, mode, coordinates, rounding):
            method = f'mode="{mode}", coordinate_transformation_mode="{coordinates}", nearest_mode="{rounding}"'
            return f'y0 = Resize<{method}, axes=[2, 3]>(x0, "", "", size)', {"size": size}
        case Reduce(kind, axes, keep):
            text = f"y0 = Reduce{_REDUCTIONS[kind]}<keepdims={keep:d}, noop_with_empty_axes=1>(x0, axes)"
            return text, {"axes": np.int64(axes)}
        case TopK(k, largest):
            return f"y0, y1 = TopK<largest={largest:d}>(x0, k)", {"k": [k]}
        case ArgExtreme(axis, largest, last):
            op = "ArgMax" if largest else "ArgMin"
            return f"y0 = {op}<axis={axis}, keepdims=0, select_last_index={last:d}>(x0)", {}
