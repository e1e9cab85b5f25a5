"""Bags of embeddings: rows of a table, reduced in groups."""

from __future__ import annotations

from mo.error import ShapeError
from mo.graph.port import Tensor
from mo.lowering.indexing import segment_reduce, segment_sizes
from mo.lowering.operands import cast, from_front, positions, reshaped
from mo.lowering.ordering import count_below
from mo.lowering.reductions import reduced
from mo.ops.builder import Builder
from mo.utils.shape import as_int64, as_vector, sizes_of

TORCH_MODES = {0: "sum", 1: "mean", 2: "max"}


def embedding_bag(
    b: Builder,
    table: Tensor,
    indices: Tensor,
    offsets: Tensor | None,
    reduction: str,
    weights: Tensor | None = None,
    has_end: bool = False,
    padding: int | None = None,
) -> Tensor:
    """The `sum`, `mean` or `max` of each bag's weighted rows. An empty bag gives zeros.

    offsets  where each bag begins among the indices, and with `has_end` where the last ends. Without them, each row
             of the indices is a bag
    padding  an index that counts as absent
    """
    if indices.rank != (1 if offsets else 2):
        raise ShapeError("its indices must be a vector beside offsets, or else a matrix")
    rows = b.Gather(table, indices, 0)
    rows = b.Multiply(rows, b.Unsqueeze(weights, [-1])) if weights else rows
    if offsets is None and padding is None:
        return reduced(b, f"Reduce{reduction.title()}", rows, b.const([1]), False)
    indices, count = as_int64(b, indices), sizes_of(b, offsets or indices, 0)
    if offsets:
        count = b.Subtract(count, int(has_end))
        bags = b.Subtract(count_below(b, as_int64(b, offsets), positions(b, sizes_of(b, indices, 0)), True), 1)
    else:
        bags = b.Broadcast(b.Unsqueeze(positions(b, count), [1]), b.ShapeOf(indices))
    if padding is not None:
        bags = b.Select(b.Equal(indices, from_front(b, b.const(padding), sizes_of(b, table, 0))), -1, bags)
    if offsets is None:
        bags, rows = as_vector(b, bags), reshaped(b, rows, -1, sizes_of(b, table, 1))
    y = segment_reduce(b, "max" if reduction == "max" else "sum", rows, bags, count)
    sizes = segment_sizes(b, bags, count, rows)
    if reduction == "mean":
        return b.Divide(y, cast(b, b.Maximum(sizes, 1), y.dtype))
    return b.Select(b.Greater(sizes, 0), y, 0) if reduction == "max" else y
