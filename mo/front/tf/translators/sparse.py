"""Ops on sparse tensors, which are three dense ones: the indices, the values and the shape."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.lowering import indexing
from mo.lowering.indexing import segment_reduce, segment_sizes
from mo.lowering.operands import positions
from mo.ops.shape_rules import length
from mo.utils import shape


@translator("SparseToDense")
def sparse_to_dense(b: Translation, indices: Tensor, sizes: Tensor, values: Tensor, default: Tensor) -> Tensor:
    return indexing.sparse_to_dense(b, indices, sizes, values, default)


@translator("SparseTensorDenseMatMul")
def sparse_matmul(
    b: Translation,
    indices: Tensor,
    values: Tensor,
    sizes: Tensor,
    dense: Tensor,
    *,
    adjoint_a: bool = False,
    adjoint_b: bool = False,
) -> Tensor:
    rows, inner = (b.Gather(indices, axis, 1) for axis in ((1, 0) if adjoint_a else (0, 1)))
    terms = b.Multiply(b.Gather(b.Transpose(dense, [1, 0]) if adjoint_b else dense, inner, 0), b.Unsqueeze(values, [1]))
    return segment_reduce(b, "sum", terms, rows, b.Gather(sizes, int(adjoint_a), 0))


@translator("SparseReshape")
def sparse_reshape(b: Translation, indices: Tensor, sizes: Tensor, target: Tensor) -> list[Tensor]:
    rest = b.Divide(b.ReduceProd(sizes, [0]), b.Maximum(b.Abs(b.ReduceProd(target, [0])), 1))
    target = b.Select(b.Less(target, 0), rest, target)
    flat = b.ReduceSum(b.Multiply(indices, _strides(b, sizes)), [1], keep_dims=True)
    return [b.FloorMod(b.Divide(flat, _strides(b, target)), target), target]


def _strides(b: Translation, sizes: Tensor) -> Tensor:
    count = length(sizes)
    return shape.join(b, *(b.ReduceProd(b.Slice(sizes, [i], [count], [1]), [0]) for i in range(1, count)), 1)


@translator("SparseFillEmptyRows")
def fill_empty_rows(b: Translation, indices: Tensor, values: Tensor, sizes: Tensor, default: Tensor) -> list[Tensor]:
    """Each empty row gets one entry at its start. The entries come out by row, and otherwise in their order."""
    rows, count = b.Gather(indices, 0, 1), shape.sizes_of(b, indices, 0)
    is_empty = b.Equal(segment_sizes(b, rows, b.Gather(sizes, 0, 0)), 0)
    empty = b.Transpose(b.NonZero(is_empty), [1, 0])
    indices = b.Concat(indices, b.Pad(empty, [0, 0], [0, length(sizes) - 1], 0), axis=0)
    values = b.Concat(values, b.Broadcast(default, shape.sizes_of(b, empty, [0])), axis=0)
    total = shape.sizes_of(b, indices, 0)
    _, order = b.make("TopK", b.Gather(indices, 0, 1), total, mode="min", index_element_type=I64)
    places = b.ScatterElementsUpdate(order, order, positions(b, total), 0)
    return [b.Gather(indices, order, 0), b.Gather(values, order, 0), is_empty, b.Gather(places, positions(b, count), 0)]
