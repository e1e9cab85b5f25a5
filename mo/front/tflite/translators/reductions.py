"""Ops along axes: reductions, segments, running sums, the largest elements and Fourier transforms."""

from __future__ import annotations

from mo.front.common.attributes import constant_ints
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.translators import constants
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.lowering import ordering
from mo.lowering.indexing import segment_count, segment_reduce
from mo.lowering.reductions import reduced
from mo.lowering.signal import Complex, parts_of, real_spectrum
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_REDUCTIONS = {"SUM": "ReduceSum", "MEAN": "ReduceMean", "REDUCE_MAX": "ReduceMax", "REDUCE_MIN": "ReduceMin",
               "REDUCE_PROD": "ReduceProd", "REDUCE_ALL": "ReduceMin", "REDUCE_ANY": "ReduceMax"}  # fmt: skip


@translator(*_REDUCTIONS)
def reduce_(b: Translation, x: Tensor, axes: Tensor, *, keep_dims: bool) -> Tensor:
    """An axis may be listed twice, and a scalar takes any."""
    if x.shape == ():
        return x
    if x.shape is not None and axes.ints is not None:
        axes = b.const(sorted({axis_index(axis, x.rank) for axis in axes.ints}), I64)
    return reduced(b, _REDUCTIONS[b.record.op], x, shape.as_vector(b, axes), keep_dims)


@translator("ARG_MAX", "ARG_MIN")
def arg_extreme(b: Translation, x: Tensor, dimension: Tensor, *, output_type: str) -> Tensor:
    (axis,) = constant_ints(shape.as_scalar(b, dimension), "axis")
    return ordering.arg_extreme(b, x, axis, b.record.op == "ARG_MAX", index_type=constants.index_type(output_type))


@translator("TOPK_V2")
def top_k(b: Translation, x: Tensor, k: Tensor) -> list[Tensor]:
    return ordering.top_k(b, x, k, index_type=constants.output_type(b, 1))


@translator("CUMSUM")
def cumsum(b: Translation, x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
    return b.CumSum(x, shape.as_scalar(b, axis), exclusive=exclusive, reverse=reverse)


@translator("SEGMENT_SUM")
def segment_sum(b: Translation, x: Tensor, ids: Tensor) -> Tensor:
    return segment_reduce(b, "sum", x, ids, segment_count(b, ids))


@translator(*(f"UNSORTED_SEGMENT_{kind}" for kind in ("SUM", "PROD", "MIN", "MAX")))
def unsorted_segment(b: Translation, x: Tensor, ids: Tensor, count: Tensor) -> Tensor:
    return segment_reduce(b, b.record.op.removeprefix("UNSORTED_SEGMENT_").lower(), x, ids, count)


@translator("RFFT2D")
def rfft(b: Translation, x: Tensor, sizes: Tensor) -> Complex:
    return real_spectrum(b, x, sizes)


@translator("REAL", "IMAG")
def part(b: Translation, z: Complex) -> Tensor:
    return b.Gather(parts_of(z), int(b.record.op == "IMAG"), -1)


@translator("COMPLEX_ABS")
def magnitude(b: Translation, z: Complex) -> Tensor:
    return b.ReduceL2(parts_of(z), [-1])
