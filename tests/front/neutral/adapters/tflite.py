"""The rows as TensorFlow Lite files, made without the framework."""

from tests.front.neutral.adapters import Inexpressible
from tests.front.neutral.table import ArgExtreme, Cast, Pool, Reduce, Resize, Suppress, TopK
from tests.front.tflite.writer import Subgraph

CANNOT_SAY = {
    "max_pool_ignores_padding",
    "max_pool_same_lower",
    "max_pool_ceil_keeps_partial_window",
    "max_pool_ceil_starts_no_window_in_padding",
    "mean_pool_counts_padding",
    "mean_pool_ceil_counts_no_overhang",
    "nearest_half_pixel_tie_down",
    "cubic_repeats_edge",
    "top_k_smallest",
    "arg_min_takes_last",
}
_REDUCTIONS = {"sum": "SUM", "mean": "MEAN", "max": "REDUCE_MAX", "min": "REDUCE_MIN", "product": "REDUCE_PROD"}
_PADDINGS = {"same_upper": "SAME", (0, 0, 0, 0): "VALID"}


def spell(row, is_open, folder=None):
    graph = Subgraph()
    inputs = [graph.input(x.dtype, shape) for x, shape in zip(row.inputs, row.input_shapes(is_open), strict=True)]
    return bytes(graph.returns(*_outputs(graph, row.operation, str(row.inputs[0].dtype), *inputs)))


def _outputs(graph, operation, dtype, x, scores=None):
    match operation:
        case Pool(kind, kernel, strides, padding, ceil_mode=False, count_padding=False) if padding in _PADDINGS:
            sizes = dict(zip(("filter_height", "filter_width", "stride_h", "stride_w"), kernel + strides, strict=True))
            op = "MAX_POOL_2D" if kind == "max" else "AVERAGE_POOL_2D"
            return [_channels_last(graph, op, x, padding=_PADDINGS[padding], **sizes)]
        case Cast(types):
            for name in types:
                x = graph.op("CAST", x, to=name)
            return [x]
        case Suppress(iou_threshold, score_threshold, most):
            operands = x, scores, most, iou_threshold, score_threshold
            padded, count = graph.op("NON_MAX_SUPPRESSION_V4", *operands, to=["int32"] * 2)
            kept = graph.op("SLICE", padded, [0], graph.op("RESHAPE", count, [1], to="int32"), to="int32")
            return [graph.op("CAST", kept, to="int64")]
        case Resize(size, "nearest" | "linear" as mode, coordinates, rounding):
            if mode == "nearest" and rounding != ("floor" if coordinates == "asymmetric" else "round_prefer_ceil"):
                raise Inexpressible
            flags = {"align_corners": coordinates == "align_corners", "half_pixel_centers": coordinates == "half_pixel"}
            op = "RESIZE_BILINEAR" if mode == "linear" else "RESIZE_NEAREST_NEIGHBOR"
            return [_channels_last(graph, op, x, size, **flags)]
        case Reduce("l2", axes, keep):
            return [graph.op("SQRT", graph.op("SUM", graph.op("SQUARE", x), axes, keep_dims=keep))]
        case Reduce(kind, axes, keep):
            return [graph.op(_REDUCTIONS[kind], x, axes, to=dtype, keep_dims=keep)]
        case TopK(k, largest=True):
            values, indices = graph.op("TOPK_V2", x, k, to=[dtype, "int32"])
            return [values, graph.op("CAST", indices, to="int64")]
        case ArgExtreme(axis, largest, last=False):
            return [graph.op("ARG_MAX" if largest else "ARG_MIN", x, axis, to="int64", output_type="int64")]
    raise Inexpressible


def _channels_last(graph, op, x, *operands, **options):
    return graph.op(
        "TRANSPOSE", graph.op(op, graph.op("TRANSPOSE", x, [0, 2, 3, 1]), *operands, **options), [0, 3, 1, 2]
    )
