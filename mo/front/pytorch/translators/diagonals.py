"""Triangles and diagonals of matrices."""

from __future__ import annotations

from functools import reduce
from itertools import accumulate, pairwise

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Scalar, Size, as_result, aten, axis_of, index_tensor, result_type, typed
from mo.front.pytorch.translators.reshaping import at_least
from mo.graph.port import Tensor
from mo.lowering import matrices
from mo.lowering.operands import moved, positions, positions_along, zero_like
from mo.utils import shape


@aten("tril", "triu")
def triangle(b: Translation, x: Tensor, diagonal: Size = 0) -> Tensor:
    edge = index_tensor(b, diagonal)
    return matrices.band(b, x, None, edge) if b.record.op == "tril" else matrices.band(b, x, edge, None)


@aten("diagonal", "linalg_diagonal")
def diagonal(b: Translation, x: Tensor, offset: int = 0, dim1: int | None = None, dim2: int | None = None) -> Tensor:
    first = -2 if b.record.op == "linalg_diagonal" else 0
    axes = [axis_of(x, usual if dim is None else dim) for dim, usual in ((dim1, first), (dim2, first + 1))]
    return matrices.diagonal(b, x, offset, axes)


@aten("trace")
def trace(b: Translation, x: Tensor) -> Tensor:
    return b.ReduceSum(matrices.main_diagonal(b, as_result(b, x)), [0])


def _on_diagonal(b: Translation, values: Tensor, rest: Tensor, rows: Tensor, columns: Tensor, offset: int) -> Tensor:
    """Matrices with `values` on a diagonal. A spare 0 follows them, for the columns that the diagonal misses."""
    count = shape.sizes_of(b, values, -1)
    spare = b.Pad(values, [0] * values.rank, [0] * (values.rank - 1) + [1], zero_like(b, values))
    picks = b.Minimum(b.Maximum(b.Subtract(positions(b, columns), max(offset, 0)), 0), count)
    spread = b.Gather(spare, b.Unsqueeze(picks, [0]), -1)
    return b.Select(matrices.diagonal_mask(b, rows, columns, offset), spread, rest)


@aten("diag_embed")
def embed(b: Translation, x: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    side = b.Add(shape.sizes_of(b, x, -1), abs(offset))
    y = _on_diagonal(b, x, zero_like(b, x), side, side, offset)
    return moved(b, y, [x.rank - 1, x.rank], [axis_of(y, dim1), axis_of(y, dim2)])


@aten("diagonal_scatter")
def with_diagonal(b: Translation, x: Tensor, src: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    axes, last = [axis_of(x, dim1), axis_of(x, dim2)], [x.rank - 2, x.rank - 1]
    rows, columns = (shape.sizes_of(b, x, axis) for axis in axes)
    y = _on_diagonal(b, typed(b, src, x.dtype), moved(b, x, axes, last), rows, columns, offset)
    return moved(b, y, last, axes)


@aten("fill_diagonal")
def fill_diagonal(b: Translation, x: Tensor, fill_value: Scalar, wrap: bool = False) -> Tensor:
    """With `wrap`, the diagonal of a tall matrix begins anew after one row without it."""
    rows, *others = (positions_along(b, x, axis) for axis in range(x.rank))
    if wrap and x.rank == 2:
        rows = b.FloorMod(rows, b.Add(shape.sizes_of(b, x, 1), 1))
    is_on = reduce(b.LogicalAnd, (b.Equal(rows, places) for places in others))
    return b.Select(is_on, typed(b, fill_value, x.dtype), x)


@aten("diag")
def vector_or_matrix(b: Translation, x: Tensor, **offset: int) -> Tensor:
    return (embed if x.rank == 1 else diagonal)(b, x, *offset.values())


@aten("diagflat")
def embed_flattened(b: Translation, x: Tensor, offset: int = 0) -> Tensor:
    return embed(b, shape.as_vector(b, x), offset)


@aten("block_diag")
def blocks(b: Translation, tensors: list[Tensor]) -> Tensor:
    parts = [at_least(b, typed(b, x, result_type(b)), 2) for x in tensors]
    widths = [shape.sizes_of(b, x, 1) for x in parts]
    starts = [b.const(0), *accumulate(widths, b.Add)]
    rows = [
        b.Pad(x, shape.join(b, 0, start), shape.join(b, 0, b.Subtract(starts[-1], end)), zero_like(b, x))
        for x, (start, end) in zip(parts, pairwise(starts), strict=True)
    ]
    return b.Concat(*rows, axis=0)
