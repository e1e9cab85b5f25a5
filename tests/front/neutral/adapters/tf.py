"""The rows as serialized GraphDefs, made without TensorFlow."""

import numpy as np

from tests.front.neutral.adapters import Inexpressible
from tests.front.neutral.table import ArgExtreme, Cast, Pool, Reduce, Resize, Suppress, TopK
from tests.front.tf.text import binary, node, placeholder, stored, weights

CANNOT_SAY = {
    "max_pool_same_lower",
    "max_pool_ceil_keeps_partial_window",
    "max_pool_ceil_starts_no_window_in_padding",
    "mean_pool_counts_padding",
    "mean_pool_ceil_counts_no_overhang",
    "nearest_half_pixel_tie_down",
    "top_k_smallest",
    "arg_min_takes_last",
}
_REDUCTIONS = {"sum": "Sum", "mean": "Mean", "max": "Max", "min": "Min", "product": "Prod", "l2": "EuclideanNorm"}
_RESIZES = {"nearest": "ResizeNearestNeighbor", "linear": "ResizeBilinear", "cubic": "ResizeBicubic"}


def spell(row, is_open, folder=None):
    typed = zip(row.inputs, row.input_shapes(is_open), strict=True)
    text = "".join(placeholder(f"x{idx}", shape, _name(x.dtype)) for idx, (x, shape) in enumerate(typed))
    return binary(text + _nodes(row.operation, row.inputs[0].dtype))


def _name(dtype):
    return {"float32": "FLOAT", "float16": "HALF"}.get(str(dtype), str(dtype).upper())


def _type(dtype):
    return f"type: DT_{_name(dtype)}"


def _ints(name, values):
    return stored(name, np.shape(values), f"int_val: {np.ravel(values).tolist()}", dtype="INT32")


def _cast(name, x, old, new):
    return node(name, "Cast", x, SrcT=_type(old), DstT=_type(new))


def _channels_last(op, *operands, **attributes):
    """`y0 = op(x0)` for an op on channels-last images."""
    floats = _type("float32")
    return (
        _ints("to_last", [0, 2, 3, 1])
        + _ints("to_first", [0, 3, 1, 2])
        + node("image", "Transpose", "x0", "to_last", T=floats)
        + node("op", op, "image", *operands, T=floats, **attributes)
        + node("y0", "Transpose", "op", "to_first", T=floats)
    )


def _nodes(operation, dtype):
    match operation:
        case Pool(ceil_mode=False, count_padding=False):
            return _pool(operation)
        case Cast(types):
            names = ["x0", *(f"as_{name}" for name in types[:-1]), "y0"]
            return "".join(map(_cast, names[1:], names, [dtype, *types], types))
        case Suppress(iou_threshold, score_threshold, most):
            return (
                _ints("most", most)
                + weights("overlap", np.float32(iou_threshold))
                + weights("least", np.float32(score_threshold))
                + node("op", "NonMaxSuppressionV3", "x0", "x1", "most", "overlap", "least")
                + _cast("y0", "op", "int32", "int64")
            )
        case Resize():
            return _resize(operation)
        case Reduce(kind, axes, keep):
            return _ints("axes", axes) + node(
                "y0", _REDUCTIONS[kind], "x0", "axes", T=_type(dtype), keep_dims=f"b: {keep}"
            )
        case TopK(k, largest=True):
            return (
                _ints("k", k)
                + node("op", "TopKV2", "x0", "k", T=_type(dtype))
                + node("y0", "Identity", "op", T=_type(dtype))
                + _cast("y1", "op:1", "int32", "int64")
            )
        case ArgExtreme(axis, largest, last=False):
            return _ints("axis", axis) + node("y0", "ArgMax" if largest else "ArgMin", "x0", "axis", T=_type(dtype))
    raise Inexpressible


def _pool(pool):
    match pool.padding:
        case "same_upper":
            padding = {"padding": 's: "SAME"'}
        case (0, 0, 0, 0):
            padding = {"padding": 's: "VALID"'}
        case (above, left, below, right) if pool.kind == "max":
            padding = {"padding": 's: "EXPLICIT"', "explicit_paddings": [0, 0, above, below, left, right, 0, 0]}
        case _:
            raise Inexpressible
    op = "MaxPool" if pool.kind == "max" else "AvgPool"
    return _channels_last(op, ksize=[1, *pool.kernel, 1], strides=[1, *pool.strides, 1], **padding)


def _resize(resize):
    """TensorFlow ties the rounding to the coordinates, and takes another cubic filter with half-pixel centres."""
    is_aligned, is_centred = resize.coordinates == "align_corners", resize.coordinates == "half_pixel"
    if resize.mode == "nearest" and resize.rounding != ("round_prefer_ceil" if is_aligned or is_centred else "floor"):
        raise Inexpressible
    if resize.mode == "cubic" and is_centred:
        raise Inexpressible
    flags = {"align_corners": f"b: {is_aligned}", "half_pixel_centers": f"b: {is_centred}"}
    return _ints("size", resize.size) + _channels_last(_RESIZES[resize.mode], "size", **flags)
