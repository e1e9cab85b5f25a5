"""The rows as Paddle programs."""

import numpy as np

from tests.front.neutral.adapters import Inexpressible
from tests.front.neutral.table import ArgExtreme, Cast, Pool, Reduce, Resize, Suppress, TopK
from tests.front.paddle.writing import Writer

CANNOT_SAY = {
    "max_pool_same_lower",
    "max_pool_ceil_starts_no_window_in_padding",
    "nms_takes_flipped_corners",
    "nearest_half_pixel_tie_up",
    "nearest_half_pixel_tie_down",
    "linear_to_one_pixel",
    "cubic_repeats_edge",
    "sum_over_no_axes",
    "arg_min_takes_last",
}
_INTERPOLATIONS = {
    ("nearest", "asymmetric"): ("nearest_interp", False, 1),
    ("nearest", "align_corners"): ("nearest_interp", True, 1),
    ("linear", "asymmetric"): ("bilinear_interp", False, 1),
    ("linear", "half_pixel"): ("bilinear_interp", False, 0),
    ("linear", "align_corners"): ("bilinear_interp", True, 0),
}


def spell(row, is_open, folder=None):
    w = Writer()
    typed = enumerate(zip(row.inputs, row.input_shapes(is_open), strict=True))
    return w.program(*_results(w, row, *(w.input(f"x{idx}", shape, x.dtype) for idx, (x, shape) in typed)))


def _results(w, row, x, scores=None):
    match row.operation:
        case Pool(kind, kernel, strides, padding, ceil_mode, count_padding):
            if padding == "same_lower" or (ceil_mode and any(padding)):
                raise Inexpressible
            pads = [0, 0] if padding == "same_upper" else [padding[side] for side in (0, 2, 1, 3)]
            window = {"strides": strides, "paddings": pads, "ceil_mode": ceil_mode, "exclusive": not count_padding}
            window["padding_algorithm"] = "SAME" if padding == "same_upper" else "EXPLICIT"
            return [w.op("pool2d", x, w.ints(*kernel), pooling_type="max" if kind == "max" else "avg", **window)]
        case Cast(types):
            for name in types:
                x = w.op("cast", x, dtype=np.dtype(name))
            return [x]
        case Suppress(overlap, least, most) if (row.inputs[0][:, :2] <= row.inputs[0][:, 2:]).all():
            batch = w.op("unsqueeze", x, w.ints(0)), w.op("unsqueeze", scores, w.ints(0, 1))
            limits = {"score_threshold": least, "nms_top_k": -1, "keep_top_k": most, "nms_threshold": overlap}
            _, indices, _ = w.op("multiclass_nms3", *batch, results=3, background_label=-1, **limits)
            return [w.op("cast", w.op("squeeze", indices, w.ints(1)), dtype=np.dtype("int64"))]
        case Resize((height, width), mode, coordinates, _) if (mode, coordinates) in _INTERPOLATIONS:
            if (height, width) == (1, 1):  # where Paddle takes the first pixel
                raise Inexpressible
            op, align_corners, align_mode = _INTERPOLATIONS[mode, coordinates]
            return [w.op(op, x, out_h=height, out_w=width, align_corners=align_corners, align_mode=align_mode)]
        case Reduce(kind, axes, keep) if axes:
            op = {"product": "prod", "l2": "frobenius_norm"}.get(kind, kind)
            return [w.op(op, x, w.ints(*axes), keepdim=keep)]
        case TopK(k, largest):
            return w.op("topk", x, w.ints(k), results=2, largest=largest)
        case ArgExtreme(axis, largest, False):
            return [w.op("argmax" if largest else "argmin", x, w.ints(axis))]
    raise Inexpressible
