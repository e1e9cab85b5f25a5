"""Running sums and products."""

from __future__ import annotations

from mo.front.common.operands import cut, flipped, from_front, reshaped, total
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import high
from mo.graph.port import Tensor
from mo.ops.shape_rules import axis_index
from mo.ops.slicing import ENDLESS
from mo.utils import shape


@translator("CumSum")
def cum_sum(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    return b.CumSum(x, shape.as_scalar(b, axis), exclusive=bool(exclusive), reverse=bool(reverse))


@translator("CumProd")
def cum_prod(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    if axis.scalar is not None:
        longest = high(x.dims[axis_index(axis.scalar, x.rank)])
        return _running_product(b, x, axis.scalar, longest, exclusive, reverse)
    sizes, at = b.ShapeOf(x), from_front(b, reshaped(b, shape.as_int64(b, axis), 1), x.rank)
    rows = reshaped(
        b, x, total(b, cut(b, sizes, 0, stop=at)), b.Gather(sizes, at, 0), total(b, cut(b, sizes, 0, b.Add(at, 1)))
    )
    return reshaped(b, _running_product(b, rows, 1, max(map(high, x.dims), default=0), exclusive, reverse), sizes)


def _running_product(b: Translation, x: Tensor, axis: int, longest: float, exclusive: int, reverse: int) -> Tensor:
    """Each round doubles the number of elements that every product covers."""
    y = flipped(b, x, axis) if reverse else x
    if exclusive:
        ones = b.Broadcast(b.const(1, x.dtype), b.ShapeOf(cut(b, y, axis, stop=1)))
        y = b.Concat(ones, cut(b, y, axis, stop=-1), axis=axis)
    reach = 1
    while reach < min(longest, ENDLESS):
        later = b.Multiply(cut(b, y, axis, reach), cut(b, y, axis, stop=-reach))
        y, reach = b.Concat(cut(b, y, axis, stop=reach), later, axis=axis), 2 * reach
    return flipped(b, y, axis) if reverse else y
