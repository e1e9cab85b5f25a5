"""What every front end must compute: operations in no framework's terms, each with inputs and expected outputs.

Images are [batch, channels, height, width]. Indices are int64.
"""

from typing import NamedTuple

import numpy as np


class Pool(NamedTuple):
    """`max` or `mean`. The padding is the amounts above, left, below and right, or `same_upper` or `same_lower`."""

    kind: str
    kernel: tuple[int, int]
    strides: tuple[int, int] = (1, 1)
    padding: tuple[int, int, int, int] | str = (0, 0, 0, 0)
    ceil_mode: bool = False
    count_padding: bool = False


class Cast(NamedTuple):
    """To each of these numpy types in turn."""

    types: tuple[str, ...]


class Suppress(NamedTuple):
    """From boxes of two corners and their scores, the indices of those that stay."""

    iou_threshold: float
    score_threshold: float = 0.0
    most: int = 10


class Resize(NamedTuple):
    """`nearest`, `linear` or `cubic`. The coordinates and the rounding are named as in OpenVINO's Interpolate."""

    size: tuple[int, int]
    mode: str
    coordinates: str
    rounding: str = "floor"


class Reduce(NamedTuple):
    """`sum`, `mean`, `max`, `min`, `product` or `l2`."""

    kind: str
    axes: tuple[int, ...]
    keep: bool = False


class TopK(NamedTuple):
    """The values and the indices, along the last axis."""

    k: int
    largest: bool = True


class ArgExtreme(NamedTuple):
    """The axis is dropped. With `last`, ties go to the higher index."""

    axis: int
    largest: bool = True
    last: bool = False


class Row(NamedTuple):
    operation: Pool | Cast | Suppress | Resize | Reduce | TopK | ArgExtreme
    inputs: list[np.ndarray]
    outputs: list[np.ndarray]

    def input_shapes(self, is_open):
        """With -1 for the sizes that an open model leaves open: all but an image's channels and a box's corners."""

        def is_fixed(axis):
            return not is_open or (axis == 1 and isinstance(self.operation, Pool | Resize | Suppress))

        return [[size if is_fixed(axis) else -1 for axis, size in enumerate(x.shape)] for x in self.inputs]


f32, i32, i64, inf = np.float32, np.int32, np.int64, np.inf


def image(*rows):
    return f32([[rows]])


NINE = image([1, 2, 3], [4, 5, 6], [7, 8, 9])
FIVE = image([1, 2, 3, 4, 5])
RAMP = image([0, 10, 20, 30])
SIX = f32([[1, -2, 3], [-4, 5, -6]])
TIES = f32([[1, 3, 3, 1, 2], [5, 5, 5, 5, 5]])
HALF_OVERLAP = f32([[0, 0, 1, 1], [0, 0, 1, 2]])
APART = f32([[0, 0, 1, 1], [2, 2, 3, 3], [4, 4, 5, 5]])

# fmt: off
ROWS = {
    "max_pool_ignores_padding": Row(Pool("max", (2, 2), (2, 2), (1, 1, 1, 1)), [-NINE], [image([-1, -2], [-4, -5])]),
    "max_pool_same_upper": Row(Pool("max", (2, 2), (2, 2), "same_upper"), [-NINE], [image([-1, -3], [-7, -9])]),
    "max_pool_same_lower": Row(Pool("max", (2, 2), (2, 2), "same_lower"), [NINE], [image([1, 3], [7, 9])]),
    "max_pool_drops_partial_window": Row(Pool("max", (1, 2), (1, 2)), [FIVE], [image([2, 4])]),
    "max_pool_ceil_keeps_partial_window": Row(Pool("max", (1, 2), (1, 2), ceil_mode=True), [FIVE], [image([2, 4, 5])]),
    "max_pool_ceil_starts_no_window_in_padding":
        Row(Pool("max", (1, 2), (1, 2), (0, 1, 0, 1), ceil_mode=True), [FIVE], [image([1, 3, 5])]),
    "mean_pool_ignores_padding": Row(Pool("mean", (2, 2), (2, 2), "same_upper"), [NINE], [image([3, 4.5], [7.5, 9])]),
    "mean_pool_wider_than_image": Row(Pool("mean", (1, 7), (1, 2), "same_upper"), [FIVE], [image([2.5, 3, 3.5])]),
    "mean_pool_counts_padding":
        Row(Pool("mean", (1, 3), (1, 2), (0, 1, 0, 1), count_padding=True), [FIVE], [image([1, 3, 3])]),
    "mean_pool_ceil_counts_no_overhang":
        Row(Pool("mean", (1, 3), (1, 3), ceil_mode=True), [FIVE], [image([2, 4.5])]),

    "cast_truncates": Row(Cast(("int32",)), [f32([-2.7, -0.5, 0.5, 1.5, 2.7])], [i32([-2, 0, 0, 1, 2])]),
    "cast_through_integer": Row(Cast(("int32", "float32")), [f32([-2.7, 0.9, 2.5])], [f32([-2, 0, 2])]),
    "cast_through_half": Row(Cast(("float16", "float32")), [f32([1.0003, 2049, 70000])], [f32([1, 2048, inf])]),
    "cast_wraps_int16": Row(Cast(("int16", "int32")), [i32([70000, -40000, 7])], [i32([4464, 25536, 7])]),
    "cast_wraps_uint8": Row(Cast(("uint8",)), [i32([-1, 256, 300])], [np.uint8([255, 0, 44])]),
    "cast_through_bool": Row(Cast(("bool", "float32")), [f32([0, 0.25, -3, 256])], [f32([0, 1, 1, 1])]),

    "nms_keeps_overlap_at_threshold": Row(Suppress(0.5), [HALF_OVERLAP, f32([0.9, 0.8])], [i64([0, 1])]),
    "nms_drops_overlap_above_threshold": Row(Suppress(0.49), [HALF_OVERLAP, f32([0.8, 0.9])], [i64([1])]),
    "nms_keeps_disjoint_at_zero": Row(Suppress(0.0), [APART, f32([0.7, 0.9, 0.8])], [i64([1, 2, 0])]),
    "nms_tied_scores_go_by_index": Row(Suppress(0.5, most=2), [APART, f32([0.5, 0.5, 0.5])], [i64([0, 1])]),
    "nms_drops_score_at_threshold": Row(Suppress(0.5, 0.5), [APART, f32([0.5, 0.75, 0.25])], [i64([1])]),
    "nms_takes_flipped_corners": Row(Suppress(0.5), [f32([[1, 1, 0, 0], [0, 0, 1, 1]]), f32([0.9, 0.8])], [i64([0])]),
    "nms_keeps_nothing": Row(Suppress(0.5, 0.95), [APART, f32([0.7, 0.9, 0.8])], [i64([])]),

    "nearest_asymmetric": Row(Resize((1, 6), "nearest", "asymmetric"), [RAMP], [image([0, 0, 10, 20, 20, 30])]),
    "nearest_half_pixel_tie_up":
        Row(Resize((1, 2), "nearest", "half_pixel", "round_prefer_ceil"), [RAMP], [image([10, 30])]),
    "nearest_half_pixel_tie_down":
        Row(Resize((1, 2), "nearest", "half_pixel", "round_prefer_floor"), [RAMP], [image([0, 20])]),
    "nearest_align_corners":
        Row(Resize((1, 3), "nearest", "align_corners", "round_prefer_ceil"), [RAMP], [image([0, 20, 30])]),
    "linear_asymmetric": Row(Resize((1, 8), "linear", "asymmetric"), [RAMP], [image([0, 5, 10, 15, 20, 25, 30, 30])]),
    "linear_half_pixel":
        Row(Resize((1, 8), "linear", "half_pixel"), [RAMP], [image([0, 2.5, 7.5, 12.5, 17.5, 22.5, 27.5, 30])]),
    "linear_align_corners": Row(Resize((2, 5), "linear", "align_corners"), [NINE],
                                [image([1, 1.5, 2, 2.5, 3], [7, 7.5, 8, 8.5, 9])]),
    "linear_to_one_pixel": Row(Resize((1, 1), "linear", "half_pixel"), [NINE], [image([5])]),
    "cubic_repeats_edge": Row(Resize((1, 8), "cubic", "asymmetric"), [RAMP],
                              [image([0, 4.0625, 10, 15, 20, 25.9375, 30, 30.9375])]),

    "sum_keeps_negative_axis": Row(Reduce("sum", (-1,), keep=True), [SIX], [f32([[2], [-5]])]),
    "sum_over_no_axes": Row(Reduce("sum", ()), [SIX], [SIX]),
    "sum_of_nothing": Row(Reduce("sum", (1,)), [f32([[], []])], [f32([0, 0])]),
    "product_over_all_axes": Row(Reduce("product", (0, 1)), [SIX], [f32(-720)]),
    "mean_of_integers_truncates": Row(Reduce("mean", (1,)), [i32([[1, 2], [-1, -2]])], [i32([1, -1])]),
    "max_of_infinities": Row(Reduce("max", (1,)), [f32([[-inf, -inf], [1, inf]])], [f32([-inf, inf])]),
    "min_of_integers": Row(Reduce("min", (0,)), [i32([70001, -70003, 5])], [i32(-70003)]),
    "l2_norm": Row(Reduce("l2", (0,)), [f32([[3, -5], [-4, 12]])], [f32([5, 13])]),

    "top_k_ties_go_by_index": Row(TopK(3), [TIES], [f32([[3, 3, 2], [5, 5, 5]]), i64([[1, 2, 4], [0, 1, 2]])]),
    "top_k_smallest": Row(TopK(2, largest=False), [TIES], [f32([[1, 1], [5, 5]]), i64([[0, 3], [0, 1]])]),
    "arg_max_takes_first": Row(ArgExtreme(1), [TIES], [i64([1, 0])]),
    "arg_min_takes_last": Row(ArgExtreme(-1, largest=False, last=True), [TIES], [i64([3, 4])]),
}
# fmt: on
