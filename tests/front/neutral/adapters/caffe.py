"""The rows as prototxts. Caffe computes in floats alone, so its indices are floats too."""

from tests.front.caffe.cases import inputs, layer
from tests.front.neutral.adapters import Inexpressible
from tests.front.neutral.table import ROWS, Pool, Resize

CANNOT_SAY = ROWS.keys() - {
    "max_pool_ignores_padding",
    "max_pool_drops_partial_window",
    "max_pool_ceil_keeps_partial_window",
    "max_pool_ceil_starts_no_window_in_padding",
    "mean_pool_counts_padding",
    "mean_pool_ceil_counts_no_overhang",
    "linear_align_corners",
}


def spell(row, is_open, folder=None):
    return (inputs(*row.input_shapes(is_open)) + _layer(row.operation)).encode()


def _layer(operation):
    match operation:
        case Pool(kind, kernel, strides, (top, left, *ends), ceil_mode, count_padding) if ends == [top, left]:
            if kind == "max" or count_padding or top == left == 0:
                pairs = {"kernel": kernel, "stride": strides, "pad": ends}
                window = {f"{name}_{side}": pair[at] for name, pair in pairs.items() for at, side in enumerate("hw")}
                rounding = "CEIL" if ceil_mode else "FLOOR"
                return layer("Pooling", pool="MAX" if kind == "max" else "AVE", round_mode=rounding, **window)
        case Resize((height, width), "linear", "align_corners"):
            return layer("Interp", height=height, width=width)
    raise Inexpressible
