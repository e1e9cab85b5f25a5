"""Reading and writing at indices."""

from __future__ import annotations

from typing import Any

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Scalar, aten, axis_of, countable, scalars_as_vectors, stated_argument, typed
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I32
from mo.lowering import bags, fancy_indexing
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.indexing import scatter_elements, scatter_slices
from mo.lowering.operands import cast, from_front, reshaped
from mo.utils import shape

_REDUCTIONS = {None: "none", "add": "sum", "sum": "sum", "multiply": "prod", "prod": "prod", "mean": "mean",
               "amax": "max", "amin": "min"}  # fmt: skip


@aten("index", "_unsafe_index")
def index(b: Translation, x: Tensor, indices: list[Tensor | None]) -> Tensor:
    return fancy_indexing.read(b, x, fancy_indexing.masks_as_booleans(b, indices))


@aten("index_put", "_unsafe_index_put", "_index_put_impl")
def index_put(
    b: Translation,
    x: Tensor,
    indices: list[Tensor | None],
    values: Scalar,
    accumulate: bool = False,
    unsafe: Any = None,
) -> Tensor:
    x, values = (countable(b, y) if accumulate else y for y in (x, typed(b, values, x.dtype)))
    return fancy_indexing.write(b, x, fancy_indexing.masks_as_booleans(b, indices), values, accumulate)


@aten("_unsafe_masked_index")
def masked_index(b: Translation, x: Tensor, mask: Tensor, indices: list[Tensor | None], fill: Scalar) -> Tensor:
    """Where the mask is false, the indices may lie outside."""
    limits = (b.Subtract(shape.sizes_of(b, x, axis), 1) for axis in range(x.rank))
    inside = [
        at and b.Minimum(b.Maximum(shape.as_int64(b, at), b.Subtract(-1, last)), last)
        for at, last in zip(indices, limits, strict=False)
    ]
    return b.Select(mask, index(b, x, inside), typed(b, fill, x.dtype))


@aten("embedding")
def embedding(b: Translation, weight: Tensor, indices: Tensor, padding_idx: Any = -1) -> Tensor:
    return b.Gather(weight, indices, 0)


@aten("index_select")
@scalars_as_vectors
def index_select(b: Translation, x: Tensor, dim: int, index: Tensor) -> Tensor:
    return b.Gather(x, shape.as_vector(b, index), axis_of(x, dim))


@aten("gather")
def gather(b: Translation, x: Tensor, dim: int, index: Tensor) -> Tensor:
    if not x.rank or x.rank != index.rank:  # one of them is a scalar, or the index is empty
        return take(b, x, index)
    return b.GatherElements(x, index, axis=axis_of(x, dim))


@aten("take")
def take(b: Translation, x: Tensor, index: Tensor) -> Tensor:
    return b.Gather(shape.as_vector(b, x), index, 0)


@aten("take_along_dim")
def take_along(b: Translation, x: Tensor, indices: Tensor, dim: int | None = None) -> Tensor:
    if dim is None:
        return take(b, x, shape.as_vector(b, indices))
    axis = axis_of(x, dim)

    def spread(y: Tensor, other: Tensor) -> Tensor:
        sizes = shape.join(b, shape.sizes_between(b, other, 0, axis), 1, shape.sizes_between(b, other, axis + 1))
        return b.Broadcast(y, sizes, mode="bidirectional")

    return gather(b, spread(x, indices), axis, spread(indices, x))


@aten("put")
def put(b: Translation, x: Tensor, index: Tensor, source: Tensor, accumulate: bool = False) -> Tensor:
    flat, places, values = (shape.as_vector(b, y) for y in (x, index, source))
    places = from_front(b, places, shape.sizes_of(b, flat, 0))
    return reshaped(b, scatter_elements(b, flat, 0, places, values, "sum" if accumulate else "none"), b.ShapeOf(x))


@aten("scatter", "scatter_add", "scatter_reduce")
@scalars_as_vectors
def scatter(
    b: Translation,
    x: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor | None = None,
    value: Scalar = 0,
    reduce: str | None = None,
    include_self: bool = True,
) -> Tensor:
    """`src` may be larger than `index`."""
    index = index if index.rank else shape.as_vector(b, index)
    if index.rank != x.rank:  # which only an empty one may
        return x
    sizes, updates = b.ShapeOf(index), typed(b, src or value, x.dtype)
    if not updates.rank:
        updates = b.Broadcast(updates, sizes)
    elif stated_argument(b, 3).sizes != stated_argument(b, 2).sizes:
        updates = b.Slice(updates, [0] * x.rank, sizes, [1] * x.rank, list(range(x.rank)))
    reduction = "sum" if b.record.op == "scatter_add" else parse_enum("reduce", reduce, _REDUCTIONS)
    return scatter_elements(b, x, axis_of(x, dim), index, updates, reduction, include_self)


@aten("index_copy", "index_add", "index_reduce")
@scalars_as_vectors
def update_slices(
    b: Translation,
    x: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor,
    alpha: Scalar = 1,
    reduce: str | None = None,
    include_self: bool = True,
) -> Tensor:
    updates = source if source.rank else shape.as_vector(b, source)
    if alpha != 1:
        updates = b.Multiply(countable(b, updates), countable(b, typed(b, alpha, x.dtype)))
    reduction = "sum" if b.record.op == "index_add" else parse_enum("reduce", reduce, _REDUCTIONS)
    return scatter_slices(b, x, axis_of(x, dim), shape.as_vector(b, index), updates, reduction, include_self)


@aten("index_fill")
@scalars_as_vectors
def fill_slices(b: Translation, x: Tensor, dim: int, index: Tensor, value: Scalar) -> Tensor:
    return fancy_indexing.write(b, x, [*[None] * axis_of(x, dim), shape.as_vector(b, index)], typed(b, value, x.dtype))


@aten("masked_select")
def masked_select(b: Translation, x: Tensor, mask: Tensor) -> Tensor:
    values, chosen = (shape.as_vector(b, y) for y in broadcast_together(b, [x, typed(b, mask, BOOL)]))
    return fancy_indexing.read(b, values, [chosen])


@aten("masked_scatter")
def masked_scatter(b: Translation, x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """Each chosen element takes the next of `source`. The first of the values is for those before any is chosen."""
    x, mask = broadcast_together(b, [x, typed(b, mask, BOOL)])
    counts = b.CumSum(cast(b, shape.as_vector(b, mask), I32), 0)
    values = b.Concat(b.const([0], x.dtype), shape.as_vector(b, source), axis=0)
    return b.Select(mask, reshaped(b, b.Gather(values, counts, 0), b.ShapeOf(x)), x)


@aten("embedding_bag", "_embedding_bag", "_embedding_bag_forward_only")
def embedding_bag(
    b: Translation,
    weight: Tensor,
    indices: Tensor,
    offsets: Tensor,
    mode: int = 0,
    per_sample_weights: Tensor | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    if padding_idx is not None and padding_idx < 0 and b.record.op != "embedding_bag":  # to the others, -1 is none
        padding_idx = None
    reduction = parse_enum("mode", mode, bags.TORCH_MODES)
    return bags.embedding_bag(
        b, weight, indices, offsets, reduction, per_sample_weights, include_last_offset, padding_idx
    )
