"""Det, by Gaussian elimination with row pivoting."""

from __future__ import annotations

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.operands import as_float, cast, cut, positions_along
from mo.front.onnx.translators.ordering import first_extreme
from mo.graph.port import Tensor
from mo.utils import shape

# Each row costs some twenty layers.
_LARGEST_MATRIX = 256


@translator("Det")
def det(b: Translation, x: Tensor) -> Tensor:
    if x.rank < 2:
        raise Error(f"its input must have two axes or more, and has {x.rank}")
    size = b.graph.facts.equate(x.dims[-2], x.dims[-1], "the sides of the matrix")
    if not isinstance(size, int) or size > _LARGEST_MATRIX:
        raise UnsupportedError(f"the size of the matrix must be fixed, and at most {_LARGEST_MATRIX}")
    rest = as_float(b, x)
    result = b.Broadcast(b.const(1, rest.dtype), shape.join(b, shape.sizes_between(b, x, 0, -2), 1, 1))
    for _ in range(size - 1):
        best = first_extreme(b, b.Abs(cut(b, rest, -1, stop=1)), -2)
        row = b.Gather(rest, b.Squeeze(best, [-1]), x.rank - 2, batch_dims=x.rank - 2)
        pivot = cut(b, row, -1, stop=1)
        result = b.Multiply(result, b.Select(b.Equal(best, 0), pivot, b.Negative(pivot)))
        others = cut(b, b.Select(b.Equal(positions_along(b, rest, -2), best), cut(b, rest, -2, stop=1), rest), -2, 1)
        factors = b.Divide(cut(b, others, -1, stop=1), b.Select(b.Equal(pivot, 0), 1, pivot))
        rest = b.Subtract(cut(b, others, -1, 1), b.Multiply(factors, cut(b, row, -1, 1)))
    return cast(b, b.Squeeze(b.Multiply(result, rest) if size else result, [-2, -1]), x.dtype)
