"""Ops that group rows by number: segment reductions, counting, partitions and searches."""

from __future__ import annotations

from collections.abc import Sequence

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import INT32, element_type
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering import features
from mo.lowering.features import on_raw_features
from mo.lowering.indexing import segment_count, segment_reduce, segment_sizes
from mo.lowering.operands import cast, positions, reshaped
from mo.utils import shape

_KINDS = ("Sum", "Prod", "Min", "Max")


@translator(*(f"UnsortedSegment{kind}" for kind in _KINDS))
def unsorted_segment(b: Translation, x: Tensor, ids: Tensor, count: Tensor) -> Tensor:
    return segment_reduce(b, b.record.op.removeprefix("UnsortedSegment").lower(), x, ids, count)


@translator(*(f"Segment{kind}" for kind in (*_KINDS, "Mean")))
def segment(b: Translation, x: Tensor, ids: Tensor) -> Tensor:
    return _sorted_segments(b, b.record.op.removeprefix("Segment"), x, ids, segment_count(b, ids))


@translator(*(f"SparseSegment{kind}{end}" for kind in ("Sum", "Mean", "SqrtN") for end in ("", "WithNumSegments")))
def sparse_segment(b: Translation, x: Tensor, indices: Tensor, ids: Tensor, count: Tensor | None = None) -> Tensor:
    kind = b.record.op.removeprefix("SparseSegment").removesuffix("WithNumSegments")
    return _sorted_segments(b, kind, b.Gather(x, indices, 0), ids, count or segment_count(b, ids))


def _sorted_segments(b: Translation, kind: str, x: Tensor, ids: Tensor, count: Tensor) -> Tensor:
    """An empty segment gives 0, but for the product."""
    y = segment_reduce(b, kind.lower() if kind in _KINDS else "sum", x, ids, count)
    if kind in ("Sum", "Prod"):
        return y
    members = segment_sizes(b, ids, count, y)
    if kind in ("Min", "Max"):
        return b.Select(b.Equal(members, 0), 0, y)
    members = cast(b, b.Maximum(members, 1), y.dtype)
    return b.Divide(y, b.Sqrt(members) if kind == "SqrtN" else members, m_pythondiv=False)


@translator("Bincount", "DenseBincount")
def bincount(b: Translation, ids: Tensor, count: Tensor, weights: Tensor, *, binary_output: bool = False) -> Tensor:
    """Without weights each id counts 1. DenseBincount counts each row of a matrix by itself."""
    ids, count = shape.as_int64(b, ids), shape.as_int64(b, count)
    dtype = weights.dtype
    if 0 in weights.dims:
        weights = b.Broadcast(b.const(1, I32), b.ShapeOf(ids))
    if b.record.op == "Bincount" or ids.rank < 2:
        totals = segment_reduce(b, "sum", weights, ids, count)
    else:
        rows = shape.sizes_of(b, ids, 0)
        apart = b.Add(ids, b.Unsqueeze(b.Multiply(positions(b, rows), count), [1]))
        totals = segment_reduce(b, "sum", weights, b.Select(b.Less(ids, count), apart, -1), b.Multiply(rows, count))
        totals = reshaped(b, totals, rows, count)
    return cast(b, b.Minimum(totals, 1) if binary_output else totals, dtype)


@translator("DynamicPartition")
def dynamic_partition(b: Translation, x: Tensor, ids: Tensor, *, num_partitions: int) -> list[Tensor]:
    if not ids.rank:
        x, ids = b.Unsqueeze(x, [0]), b.Unsqueeze(ids, [0])
    return [b.GatherND(x, b.Transpose(b.NonZero(b.Equal(ids, part)), [1, 0])) for part in range(num_partitions)]


@translator("DynamicStitch", "ParallelDynamicStitch")
def dynamic_stitch(b: Translation, *operands: Tensor) -> Tensor:
    """The first half of the operands says where the rows of the second half go. A later row overwrites an earlier."""
    places, parts = operands[: len(operands) // 2], operands[len(operands) // 2 :]
    count = segment_count(b, shape.join(b, *(shape.as_vector(b, ids) for ids in places)))
    y = b.Broadcast(b.const(0, parts[0].dtype), shape.join(b, count, shape.sizes_between(b, parts[0], places[0].rank)))
    for ids, part in zip(places, parts, strict=True):
        y = b.ScatterNDUpdate(y, b.Unsqueeze(ids, [-1]), part)
    return y


@translator("Unique", "UniqueWithCounts")
def unique_elements(b: Translation, x: Tensor, *, out_idx: int = INT32) -> list[Tensor]:
    values, _, *numbers = b.make("Unique", x, sorted=False)
    return [values, *(cast(b, x, element_type(out_idx)) for x in numbers)]


@translator("ListDiff")
def list_diff(b: Translation, x: Tensor, unwanted: Tensor, *, out_idx: int = INT32) -> list[Tensor]:
    is_kept = b.ReduceLogicalAnd(b.NotEqual(b.Unsqueeze(x, [1]), unwanted), [1])
    places = b.Squeeze(b.NonZero(is_kept), [0])
    return [b.Gather(x, places, 0), cast(b, places, element_type(out_idx))]


@translator("Bucketize")
def bucketize(b: Translation, x: Tensor, *, boundaries: Sequence[float]) -> Tensor:
    return features.bucketize(b, x, boundaries)


@translator("LowerBound", "UpperBound")
def search_sorted(b: Translation, rows: Tensor, values: Tensor, *, out_type: int = INT32) -> Tensor:
    b = on_raw_features(b, rows, values)
    compare = b.Less if b.record.op == "LowerBound" else b.LessEqual
    is_before = compare(b.Unsqueeze(rows, [1]), b.Unsqueeze(values, [2]))
    return b.ReduceSum(cast(b, is_before, element_type(out_type)), [2])
