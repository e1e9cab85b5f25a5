"""Det, by Gaussian elimination with row pivoting."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.ordering import first_extreme
from mo.graph.port import Tensor
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.operands import as_float, cast, positions_along, product_of, reshaped
from mo.utils import shape


@translator("Det")
def det(b: Translation, x: Tensor) -> Tensor:
    if x.shape is not None:
        if x.rank < 2:
            raise Error(f"its input must have two axes or more, and has {x.rank}")
        b.graph.facts.equate(x.dims[-2], x.dims[-1], "the sides of the matrix")
    batch, size = shape.sizes_between(b, x, 0, -2), shape.sizes_of(b, x, -1)
    matrices = reshaped(b, as_float(b, x), product_of(b, batch), size, size)
    product = b.Broadcast(b.const(1, matrices.dtype), shape.join(b, product_of(b, batch), 1, 1))
    if 0 not in matrices.dims:
        product, _ = build_loop(b, size, None, [product, matrices], _eliminate)
    return cast(b, reshaped(b, product, batch), x.dtype)


def _eliminate(b: Translation, index: Tensor, state: list[Tensor]) -> Iteration:
    """Clear one column below the diagonal. The rows above are not read again."""
    (product, matrices), at = state, shape.as_vector(b, index)
    rows = positions_along(b, matrices, 1)
    best = first_extreme(b, b.Select(b.Less(rows, index), -1, b.Abs(b.Gather(matrices, at, 2))), 1)
    row = b.Gather(matrices, b.Squeeze(best, [2]), 1, batch_dims=1)
    pivot = b.Gather(row, at, 2)
    swapped = b.Select(b.Equal(rows, best), b.Gather(matrices, at, 1), matrices)
    factors = b.Divide(b.Gather(swapped, at, 2), b.Select(b.Equal(pivot, 0), 1, pivot))
    product = b.Multiply(product, b.Select(b.Equal(best, index), pivot, b.Negative(pivot)))
    return Iteration(None, [product, b.Subtract(swapped, b.Multiply(factors, row))])
