"""The rows as archives, made without torch."""

import numpy as np

from tests.front.neutral.adapters import Inexpressible
from tests.front.neutral.table import ArgExtreme, Cast, Pool, Reduce, Resize, Suppress, TopK
from tests.front.pytorch.archives import Program

CANNOT_SAY = {
    "max_pool_same_upper",
    "max_pool_same_lower",
    "mean_pool_ignores_padding",
    "mean_pool_wider_than_image",
    "nms_tied_scores_go_by_index",
    "nms_drops_score_at_threshold",
    "nms_takes_flipped_corners",
    "nms_keeps_nothing",
    "nearest_half_pixel_tie_down",
    "nearest_align_corners",
    "linear_asymmetric",
    "cubic_repeats_edge",
    "sum_over_no_axes",
    "mean_of_integers_truncates",
    "arg_min_takes_last",
}
_REDUCTIONS = {
    "sum": "sum",
    "mean": "mean",
    "max": "amax",
    "min": "amin",
    "product": "prod",
    "l2": "linalg_vector_norm",
}


def spell(row, is_open, folder=None):
    program, inputs = Program(), []
    for idx, (x, shape) in enumerate(zip(row.inputs, row.input_shapes(is_open), strict=True)):
        sizes = [f"s{axis}" if size < 0 else size for axis, size in enumerate(shape)]
        inputs.append(program.input(f"x{idx}", sizes, x.dtype))
    return program.archive(*_results(program, row, *inputs))


def _results(program, row, x, scores=None):
    gives = [(np.shape(y), y.dtype) for y in row.outputs]
    match row.operation:
        case Pool(kind, kernel, strides, (above, left, below, right), ceil_mode, counts) if (above, left) == (
            below,
            right,
        ):
            window = {"kernel_size": kernel, "stride": strides, "padding": [above, left], "ceil_mode": ceil_mode}
            if kind == "max":
                return program.call("aten.max_pool2d.default", gives, x=x, **window)
            return program.call("aten.avg_pool2d.default", gives, x=x, **window, count_include_pad=counts)
        case Cast(types):
            for dtype in types:
                x = program.call("aten._to_copy.default", (x.shape, dtype), x=x)
            return [x]
        case Suppress(overlap, 0.0, 10) if (row.inputs[0][:, :2] <= row.inputs[0][:, 2:]).all():
            return program.call("torchvision.nms.default", gives, dets=x, scores=scores, iou_threshold=overlap)
        case Resize(size, "nearest", "asymmetric", "floor"):
            return program.call("aten.upsample_nearest2d.default", gives, x=x, output_size=size)
        case Resize(size, "nearest", "half_pixel", "round_prefer_ceil"):
            return program.call("aten._upsample_nearest_exact2d.default", gives, x=x, output_size=size)
        case Resize(size, "linear", "half_pixel" | "align_corners" as coordinates):
            is_aligned = coordinates == "align_corners"
            return program.call(
                "aten.upsample_bilinear2d.default", gives, x=x, output_size=size, align_corners=is_aligned
            )
        case Reduce(kind, axes, keep) if axes and (kind != "mean" or x.dtype == "float32"):
            return program.call(f"aten.{_REDUCTIONS[kind]}.default", gives, x=x, dim=axes, keepdim=keep)
        case TopK(k, largest):
            return program.call("aten.topk.default", gives, x=x, k=k, largest=largest)
        case ArgExtreme(axis, largest, last=False):
            return program.call(f"aten.{'argmax' if largest else 'argmin'}.default", gives, x=x, dim=axis)
    raise Inexpressible
