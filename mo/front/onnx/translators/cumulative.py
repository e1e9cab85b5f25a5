"""Running sums and products."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import high
from mo.graph.port import Tensor
from mo.lowering.operands import from_front, product_of, reshaped, slice_axis
from mo.lowering.reductions import running_product
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("CumSum")
def cum_sum(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    return b.CumSum(x, shape.as_scalar(b, axis), exclusive=bool(exclusive), reverse=bool(reverse))


@translator("CumProd")
def cum_prod(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    if axis.scalar is not None:
        longest = high(x.dims[axis_index(axis.scalar, x.rank)])
        return running_product(b, x, axis.scalar, longest, exclusive, reverse)
    sizes, at = b.ShapeOf(x), from_front(b, reshaped(b, shape.as_int64(b, axis), 1), x.rank)
    rows = reshaped(
        b,
        x,
        product_of(b, slice_axis(b, sizes, 0, stop=at)),
        b.Gather(sizes, at, 0),
        product_of(b, slice_axis(b, sizes, 0, b.Add(at, 1))),
    )
    return reshaped(b, running_product(b, rows, 1, max(map(high, x.dims), default=0), exclusive, reverse), sizes)
