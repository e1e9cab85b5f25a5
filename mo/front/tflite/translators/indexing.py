"""Ops that read or write at indices."""

from __future__ import annotations

from collections.abc import Sequence

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.translators.constants import index_type
from mo.graph.port import Tensor
from mo.graph.types import I32, I64, U8
from mo.lowering import features, indexing
from mo.lowering.broadcasting import aligned_left
from mo.lowering.matrices import with_diagonal
from mo.lowering.operands import cast, slice_axis, zero_like
from mo.lowering.ordering import arg_extreme
from mo.utils import shape


@translator("GATHER")
def gather(b: Translation, x: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    indices = indices if indices.dtype in (I32, I64) else cast(b, indices, I32)
    return b.Gather(x, indices, axis, batch_dims=batch_dims + indices.rank if batch_dims < 0 else batch_dims)


@translator("GATHER_ND")
def gather_nd(b: Translation, x: Tensor, indices: Tensor) -> Tensor:
    return b.GatherND(x, indices if indices.dtype in (I32, I64) else cast(b, indices, I32))


@translator("EMBEDDING_LOOKUP")
def embedding_lookup(b: Translation, ids: Tensor, table: Tensor) -> Tensor:
    return b.Gather(table, ids, 0)


@translator("EMBEDDING_LOOKUP_SPARSE")
def embedding_lookup_sparse(
    b: Translation, ids: Tensor, places: Tensor, sizes: Tensor, weights: Tensor, table: Tensor, *, combiner: str
) -> Tensor:
    """Combines the weighted rows whose places in a sparse tensor differ only on its last axis."""
    outer, owners = shape.as_int64(b, slice_axis(b, sizes, 0, stop=-1)), slice_axis(b, places, 1, stop=-1)

    def summed(x: Tensor) -> Tensor:
        return indexing.scatter_sums(b, owners, x, shape.join(b, outer, shape.sizes_between(b, x, 1)))

    rows = b.Gather(table, ids, 0)
    sums = summed(b.Multiply(rows, aligned_left(b, weights, rows)))
    if combiner == "SUM":
        return sums
    totals = summed(weights) if combiner == "MEAN" else b.Sqrt(summed(b.Multiply(weights, weights)))
    return b.Divide(sums, aligned_left(b, b.Select(b.Equal(totals, 0), 1, totals), sums))


@translator("HASHTABLE_LOOKUP")
def hashtable_lookup(b: Translation, wanted: Tensor, keys: Tensor, table: Tensor) -> list[Tensor]:
    """The row for each key, or zeros, and whether it was found."""
    matches = b.Equal(b.Unsqueeze(wanted, [1]), keys)
    rows, is_found = b.Gather(table, arg_extreme(b, matches, 1), 0), b.ReduceLogicalOr(matches, [1])
    return [b.Select(aligned_left(b, is_found, rows), rows, 0), cast(b, is_found, U8)]


@translator("SCATTER_ND")
def scatter_nd(b: Translation, indices: Tensor, updates: Tensor, sizes: Tensor) -> Tensor:
    return indexing.scatter_sums(b, indices, updates, sizes)


@translator("SPARSE_TO_DENSE")
def sparse_to_dense(b: Translation, indices: Tensor, sizes: Tensor, values: Tensor, default: Tensor) -> Tensor:
    return indexing.sparse_to_dense(b, indices, sizes, values, shape.as_scalar(b, default))


@translator("WHERE")
def where(b: Translation, x: Tensor) -> Tensor:
    return b.Transpose(b.NonZero(x), [1, 0])


@translator("ONE_HOT")
def one_hot(b: Translation, indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int) -> Tensor:
    return indexing.one_hot(b, indices, depth, on, off, axis)


@translator("UNIQUE")
def unique(b: Translation, x: Tensor, *, idx_out_type: str) -> list[Tensor]:
    values, _, places, _ = b.make("Unique", x, sorted=False)
    return [values, cast(b, places, index_type(idx_out_type))]


@translator("BUCKETIZE")
def bucketize(b: Translation, x: Tensor, *, boundaries: Sequence[float]) -> Tensor:
    return features.bucketize(b, x, boundaries)


@translator("MATRIX_DIAG")
def matrix_diag(b: Translation, diagonal: Tensor) -> Tensor:
    size = shape.sizes_of(b, diagonal, -1)
    return with_diagonal(b, diagonal, zero_like(b, diagonal), size, size)


@translator("MATRIX_SET_DIAG")
def matrix_set_diag(b: Translation, x: Tensor, diagonal: Tensor) -> Tensor:
    return with_diagonal(b, diagonal, x, shape.sizes_of(b, x, -2), shape.sizes_of(b, x, -1))
