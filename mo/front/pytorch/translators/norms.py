"""Norms and distances."""

from __future__ import annotations

import math
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import (
    alike,
    as_result,
    aten,
    axes_of,
    axis_of,
    promoted,
    stated_argument,
)
from mo.front.pytorch.translators.reductions import Dims, over
from mo.graph.port import Tensor
from mo.graph.types import I32, I64
from mo.lowering import reductions
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.operands import as_float, cast, positions, slice_axis
from mo.lowering.ordering import top_k
from mo.utils import shape


@aten("linalg_vector_norm")
def vector_norm(b: Translation, x: Tensor, ord: float = 2, dim: Dims = None, keepdim: bool = False) -> Tensor:
    x = as_float(b, as_result(b, x))
    if ord == 0:
        return over(b, "ReduceSum", cast(b, b.NotEqual(x, 0), x.dtype), dim, keepdim)
    if math.isinf(ord):
        y = over(b, "ReduceMax" if ord > 0 else "ReduceMin", b.Abs(x), dim, keepdim)
        return b.Select(b.Less(y, 0), 0, y) if stated_argument(b).may_be_empty() else y
    return reductions.lp_norm(b, x, ord, b.const(axes_of(x, dim), I64), keepdim)


@aten("norm", "frobenius_norm")
def norm(b: Translation, x: Tensor, p: float | None = 2, dim: Dims = None, keepdim: bool = False) -> Tensor:
    return vector_norm(b, x, 2 if p is None else p, dim, keepdim)


@aten("linalg_matrix_norm")
def matrix_norm(
    b: Translation, x: Tensor, ord: float | str = "fro", dim: Any = (-2, -1), keepdim: bool = False
) -> Tensor:
    if ord == "fro":
        return vector_norm(b, x, 2, list(dim), keepdim)
    if isinstance(ord, str) or abs(ord) == 2:
        raise UnsupportedError("it needs singular values")
    sums = vector_norm(b, x, 1, dim[math.isinf(ord)], True)
    return vector_norm(b, sums, math.copysign(math.inf, ord), list(dim), keepdim)


@aten("linalg_norm")
def any_norm(b: Translation, x: Tensor, ord: Any = None, dim: Any = None, keepdim: bool = False) -> Tensor:
    if ord is not None and len(dim or x.dims) == 2:
        return matrix_norm(b, x, ord, dim or (0, 1), keepdim)
    return norm(b, x, ord, dim, keepdim)


@aten("renorm")
def renormalize(b: Translation, x: Tensor, p: float, dim: int, maxnorm: float) -> Tensor:
    norms = vector_norm(b, x, p, [axis for axis in range(x.rank) if axis != axis_of(x, dim)], True)
    return b.Multiply(as_float(b, x), b.Select(b.Greater(norms, maxnorm), b.Divide(maxnorm, b.Add(norms, 1e-7)), 1))


# Distances


@aten("dist")
def distance(b: Translation, x: Tensor, other: Tensor, p: float = 2) -> Tensor:
    return vector_norm(b, b.Subtract(*promoted(b, x, other)), p)


@aten("pairwise_distance")
def row_distances(
    b: Translation, x: Tensor, x2: Tensor, p: float = 2, eps: float = 1e-6, keepdim: bool = False
) -> Tensor:
    return vector_norm(b, b.Add(as_result(b, b.Subtract(*alike(b, x, x2))), eps), p, -1, keepdim)


@aten("cdist", "_cdist_forward", "_euclidean_dist")
def all_distances(b: Translation, x: Tensor, x2: Tensor, p: float = 2) -> Tensor:
    return vector_norm(b, b.Subtract(b.Unsqueeze(x, [-2]), b.Unsqueeze(x2, [-3])), p, -1)


@aten("pdist", "_pdist_forward")
def distances_between_rows(b: Translation, x: Tensor, p: float = 2) -> Tensor:
    """The distances above the diagonal of all of them, which a stable sort brings to the front."""
    size = shape.sizes_of(b, x, 0)
    is_above = shape.as_vector(b, b.Less(b.Unsqueeze(positions(b, size), [1]), positions(b, size)))
    _, order = top_k(b, cast(b, is_above, I32), b.Multiply(size, size))
    distances = b.Gather(shape.as_vector(b, all_distances(b, x, x, p)), order, 0)
    return slice_axis(b, distances, 0, 0, b.Divide(b.Multiply(size, b.Subtract(size, 1)), 2))


@aten("cosine_similarity")
def cosine_similarity(b: Translation, x: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
    sides = [as_float(b, side) for side in broadcast_together(b, promoted(b, x, x2))]
    units = [b.Divide(side, b.Maximum(over(b, "ReduceL2", side, dim, True), eps)) for side in sides]
    return over(b, "ReduceSum", b.Multiply(*units), dim, False)
