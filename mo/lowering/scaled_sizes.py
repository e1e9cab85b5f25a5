"""A size times a real factor, as Python computes it in f64, which the runtime lacks."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.operands import cast
from mo.ops.builder import Builder

_MAX_DENOMINATOR = 10_000
_MAX_SIZE = 16384


def floored_product(b: Builder, size: Tensor, factor: float) -> Tensor:
    """`floor(size * factor)`, by a fraction of integers. It is exact up to a size of 16,384, and then within 1.

    The rounded product may fall just short of a whole number, as 90 * 0.7 does. A table corrects those sizes.
    """
    if factor % 1 == 0:
        return b.Multiply(size, int(factor))
    from fractions import Fraction  # slow to import

    numerator, denominator = Fraction(factor).limit_denominator(_MAX_DENOMINATOR).as_integer_ratio()
    y, sizes = b.Divide(b.Multiply(size, numerator), denominator), np.arange(_MAX_SIZE + 1)
    errors = (np.floor(sizes * factor) - sizes * numerator // denominator).astype(I32)
    if not errors.any():
        return y
    (declared,) = map(hinted, size.elements or [-1])
    if isinstance(declared, int) and 0 <= declared <= _MAX_SIZE:  # a number keeps the declared shapes static
        return b.Add(y, int(errors[declared]))
    return b.Add(y, cast(b, b.Gather(errors, b.Minimum(size, _MAX_SIZE), 0), size.dtype))
