"""The rows as serialized NetDefs, made without Caffe2."""

import numpy as np

from tests.front.caffe2.nets import net, op
from tests.front.neutral.adapters import Inexpressible
from tests.front.neutral.table import ROWS, ArgExtreme, Cast, Pool, Reduce, Resize, Suppress, TopK

CANNOT_SAY = {
    "max_pool_same_lower",
    "nearest_half_pixel_tie_up",
    "nearest_half_pixel_tie_down",
    "nearest_align_corners",
    "linear_asymmetric",
    "linear_half_pixel",
    "linear_to_one_pixel",
    "cubic_repeats_edge",
    "sum_over_no_axes",
    "product_over_all_axes",
    "top_k_smallest",
    "arg_min_takes_last",
    *(name for name, row in ROWS.items() if isinstance(row.operation, Suppress)),
}
_REDUCTIONS = {"sum": "ReduceSum", "mean": "ReduceMean", "max": "ReduceMax", "min": "ReduceMin", "l2": "ReduceL2"}
_TYPES = {"float32": "float"}


def spell(row, is_open, folder=None):
    outputs = " ".join(f"y{idx}" for idx in range(len(row.outputs)))
    return net(*_ops(row.operation, row.inputs[0].shape), inputs="x0", outputs=outputs).SerializeToString()


def options(row, is_open):
    return {"input": [("x0", row.input_shapes(is_open)[0], row.inputs[0].dtype)]}


def _ops(operation, shape):
    match operation:
        case Pool(kind, kernel, strides, padding, ceil_mode, count_padding) if padding != "same_lower":
            pads = {"legacy_pad": 2} if padding == "same_upper" else {"pads": [*padding], "legacy_pad": 3 * ceil_mode}
            settings = {"kernels": [*kernel], "strides": [*strides], "count_include_pad": count_padding}
            return [op("MaxPool" if kind == "max" else "AveragePool", "x0", "y0", **settings, **pads)]
        case Cast(types):
            return [op("Cast", "y0" if at else "x0", "y0", to=_TYPES.get(to, to)) for at, to in enumerate(types)]
        case Resize(size, "nearest", "asymmetric", "floor") | Resize(size, "linear", "align_corners"):
            height, width = map(float, np.divide(size, shape[2:]))
            kind = "ResizeNearest" if operation.mode == "nearest" else "UpsampleBilinear"
            return [op(kind, "x0", "y0", height_scale=height, width_scale=width)]
        case Reduce(kind, axes, keep) if axes and kind in _REDUCTIONS:
            return [op(_REDUCTIONS[kind], "x0", "y0", axes=[*axes], keepdims=keep)]
        case TopK(k, largest=True):
            return [op("TopK", "x0", "y0 y1", k=k)]
        case ArgExtreme(axis, largest, last=False):
            return [op("ArgMax" if largest else "ArgMin", "x0", "y0", axis=axis, keepdims=0)]
    raise Inexpressible
