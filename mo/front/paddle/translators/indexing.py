"""Reading and writing at indices and under masks."""

from __future__ import annotations

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Tensors, listed, one_int, scalar
from mo.front.paddle.program import element_type
from mo.graph.dim import may_be
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.graph.weights import load_rows
from mo.lowering import fancy_indexing, indexing
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.operands import cast, positions, reshaped, slice_axis
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_REDUCTIONS = {"assign": "none", "add": "sum", "mul": "prod", "multiply": "prod", "amax": "max", "amin": "min"}


def _without_unit_axis(b: Translation, indices: Tensor) -> Tensor:
    """A column of indices stands for a vector."""
    return b.Squeeze(indices, [1]) if indices.rank == 2 and may_be(indices.dims[1], 1) else indices


@translator("embedding")
def embedding(
    b: Translation, ids: Tensor, table: Tensor, *, padding_idx: int = -1, sparse: bool = False, has_unit_axis: int = 0
) -> Tensor:
    """The padding's row reads as zeros, which it nearly always holds."""
    ids = b.Squeeze(ids, [-1]) if has_unit_axis else ids
    rows, stored = b.Gather(table, ids, 0), table.constant
    if padding_idx < 0 or (stored is not None and not load_rows(stored, padding_idx, padding_idx + 1).any()):
        return rows
    return b.Select(b.Unsqueeze(b.Equal(shape.as_int64(b, ids), padding_idx), [-1]), 0, rows)


@translator("gather")
def gather(b: Translation, x: Tensor, indices: Tensor, axis: Tensor | None = None) -> Tensor:
    return b.Gather(x, _without_unit_axis(b, indices), one_int(b, axis, "axis") if axis else 0)


@translator("index_select")
def index_select(b: Translation, x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return b.Gather(x, shape.as_vector(b, indices), axis)


@translator("gather_nd")
def gather_nd(b: Translation, x: Tensor, indices: Tensor) -> Tensor:
    return b.GatherND(x, indices)


@translator("take_along_axis", "index_sample")
def take_along_axis(b: Translation, x: Tensor, indices: Tensor, *, axis: int = 1) -> Tensor:
    """On the other axes, the indices may cover only the beginning of `x`."""
    axis = axis_index(axis, x.rank)
    if others := [at for at in range(min(x.rank, indices.rank)) if at != axis and x.dims[at] != indices.dims[at]]:
        x = b.Slice(x, [0] * len(others), shape.sizes_of(b, indices, others), [1] * len(others), others)
    return b.GatherElements(x, indices, axis=axis)


@translator("put_along_axis")
def put_along_axis(
    b: Translation,
    x: Tensor,
    indices: Tensor,
    values: Tensor,
    *,
    axis: int,
    reduce: str = "assign",
    include_self: bool = True,
) -> Tensor:
    how = parse_enum("reduce", reduce, _REDUCTIONS)
    values = b.Slice(values, [0] * x.rank, b.ShapeOf(indices), [1] * x.rank, list(range(x.rank)))
    return indexing.scatter_elements(b, x, axis_index(axis, x.rank), indices, values, how, include_self)


@translator("scatter")
def scatter(b: Translation, x: Tensor, indices: Tensor, rows: Tensor, *, overwrite: bool = True) -> Tensor:
    """Without `overwrite`, a row becomes the sum of those that name it."""
    places = reshaped(b, indices, -1, 1)
    rows = b.Unsqueeze(rows, [0]) if rows.rank < x.rank else slice_axis(b, rows, 0, 0, shape.sizes_of(b, places, 0))
    if overwrite:
        return b.ScatterNDUpdate(x, places, rows)
    cleared = b.ScatterNDUpdate(x, places, b.Broadcast(b.const(0, x.dtype), b.ShapeOf(rows)))
    return scatter_nd_add(b, cleared, places, rows)


@translator("scatter_nd_add")
def scatter_nd_add(b: Translation, x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return b.ScatterNDUpdate(x, indices, updates, reduction="sum")


@translator("index_add")
def index_add(b: Translation, x: Tensor, indices: Tensor, values: Tensor, *, axis: int = 0) -> Tensor:
    return indexing.scatter_slices(b, x, axis_index(axis, x.rank), indices, values, "sum")


@translator("index_put")
def index_put(b: Translation, x: Tensor, indices: Tensors, values: Tensor, *, accumulate: bool = False) -> Tensor:
    """Each index serves the next axis, and a mask as many as it has."""
    return fancy_indexing.write(b, x, listed(indices), cast(b, values, x.dtype), accumulate)


@translator("nonzero")
def nonzero(b: Translation, x: Tensor) -> Tensor:
    return b.Transpose(b.NonZero(x), [1, 0])


@translator("masked_select")
def masked_select(b: Translation, x: Tensor, mask: Tensor) -> Tensor:
    values, chosen = (shape.as_vector(b, y) for y in broadcast_together(b, [x, mask]))
    return b.Gather(values, b.Squeeze(b.NonZero(chosen), [0]), 0)


@translator("one_hot")
def one_hot(b: Translation, indices: Tensor, depth: Tensor) -> Tensor:
    return indexing.one_hot(b, indices, depth, b.const(1.0), b.const(0.0))


@translator("sequence_mask")
def sequence_mask(b: Translation, lengths: Tensor, longest: Tensor, *, out_dtype: str = "int64") -> Tensor:
    """A negative width is that of the longest row."""
    lengths, width = shape.as_int64(b, lengths), scalar(b, longest, I64)
    if width.scalar is not None and width.scalar < 0:
        width = b.ReduceMax(shape.as_vector(b, lengths), [0], keep_dims=False)
    return cast(b, b.Less(positions(b, width), b.Unsqueeze(lengths, [-1])), element_type(out_dtype))


@translator("repeat_interleave", "repeat_interleave_with_tensor_index")
def repeat_interleave(
    b: Translation, x: Tensor, counts: Tensor | None = None, *, repeats: int = 1, axis: int = 0, output_size: int = -1
) -> Tensor:
    size = shape.sizes_of(b, x, axis)
    if counts is None:
        return b.Gather(x, b.Divide(positions(b, b.Multiply(size, repeats)), repeats), axis)
    return b.Gather(x, indexing.run_numbers(b, b.Broadcast(counts, shape.join(b, size))), axis)
