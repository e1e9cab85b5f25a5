"""The largest or smallest elements along an axis. Ties go to the lower index."""

from __future__ import annotations

from mo.error import Error
from mo.graph.dim import may_be, product
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I32, I64, DType
from mo.lowering.operands import cast, flipped, positions_along
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape


def top_k(
    b: Builder, x: Tensor, k: Tensor, axis: int = -1, largest: bool = True, index_type: DType = I64, last: bool = False
) -> list[Tensor]:
    """The values and their indices. They come sorted, and with `last` ties go to the higher index."""
    if k.shape and not may_be(product(k.shape), 1):
        raise Error("k must be one integer")
    mode, native = "max" if largest else "min", I64 if index_type == I64 else I32
    searched = flipped(b, x, axis) if last else x
    values, indices = b.make("TopK", searched, shape.as_scalar(b, k), axis=axis, mode=mode, index_element_type=native)
    indices = cast(b, indices, index_type)
    if last:
        indices = b.Subtract(cast(b, b.Subtract(shape.sizes_of(b, x, axis), 1), index_type), indices)
    return [values, indices]


def arg_extreme(
    b: Builder,
    x: Tensor,
    axis: int,
    largest: bool = True,
    *,
    keep: bool = False,
    last: bool = False,
    index_type: DType = I64,
) -> Tensor:
    """ArgMax or ArgMin. With `keep` the axis stays, and with `last` ties go to the higher index."""
    if x.shape:
        axis_index(axis, x.rank)
    numbers = cast(b, x, I32) if x.dtype == BOOL else x
    _, index = top_k(b, numbers, b.const(1), axis, largest, index_type, last)
    return index if keep else b.Squeeze(index, [axis])


def hardmax(b: Builder, x: Tensor, axis: int) -> Tensor:
    """1 at the first largest element along an axis, and 0 elsewhere."""
    if 0 in (x.shape or ()):
        return x
    return cast(b, b.Equal(arg_extreme(b, x, axis, keep=True), positions_along(b, x, axis)), x.dtype)


def count_below(b: Builder, bounds: Tensor, x: Tensor, or_equal: bool = False) -> Tensor:
    """Where each element would go among sorted `bounds`: a vector, or one for each row of `x`. NaN goes last."""
    rows = b.Unsqueeze(bounds, [-2]) if bounds.rank > 1 else bounds
    is_above = (b.Less if or_equal else b.LessEqual)(b.Unsqueeze(x, [-1]), rows)
    return b.Subtract(shape.sizes_of(b, bounds, -1), b.ReduceSum(cast(b, is_above, I64), [-1]))
