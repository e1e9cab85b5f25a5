"""Running sums and products."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL
from mo.lowering.reductions import running_product
from mo.utils import shape


@translator("CumSum")
def cum_sum(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    return b.CumSum(x, shape.as_scalar(b, axis), exclusive=bool(exclusive), reverse=bool(reverse))


@translator("CumProd")
def cum_prod(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    if x.dtype == BOOL:
        raise Error("booleans cannot be multiplied")
    return running_product(b, x, axis, bool(exclusive), bool(reverse))
