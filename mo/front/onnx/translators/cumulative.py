"""Running sums and products."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.reductions import running_product
from mo.utils import shape


@translator("CumSum")
def cum_sum(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    return b.CumSum(x, shape.as_scalar(b, axis), exclusive=bool(exclusive), reverse=bool(reverse))


@translator("CumProd")
def cum_prod(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    return running_product(b, x, axis, bool(exclusive), bool(reverse))
