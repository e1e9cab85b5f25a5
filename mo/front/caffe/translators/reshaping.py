"""The layers that only move, pick or repeat elements."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.error import Error, ShapeError
from mo.front.caffe.prototxt import Message
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import high, hinted, low
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.operands import cast
from mo.lowering.reshaping import shuffle_channels
from mo.ops.shape_rules import axis_index
from mo.utils.shape import as_vector, join, sizes_between, sizes_of


@translator("Split")
def split(b: Translation, x: Tensor) -> list[Tensor]:
    return [x] * len(b.record.outputs)


@translator("Concat")
def concat(b: Translation, x: Tensor, *others: Tensor, axis: int = 1, concat_dim: int | None = None) -> Tensor:
    return b.Concat(x, *others, axis=axis if concat_dim is None else concat_dim)


@translator("Slice")
def slice_(
    b: Translation, x: Tensor, *, axis: int = 1, slice_dim: int | None = None, slice_point: Sequence[int] = ()
) -> list[Tensor]:
    axis, count = axis if slice_dim is None else slice_dim, len(b.record.outputs)
    if not slice_point:
        return b.make("Split", x, axis, num_splits=count)
    lengths = np.diff([0, *slice_point])
    if len(lengths) != count - 1 or lengths.min() < 1:
        raise Error(f"its {count} tops need {count - 1} rising values of slice_point, not {list(slice_point)}")
    return b.make("VariadicSplit", x, axis, [*lengths.tolist(), -1])


@translator("Flatten")
def flatten(b: Translation, x: Tensor, *, axis: int = 1, end_axis: int = -1) -> Tensor:
    first, last = axis_index(axis, x.rank), axis_index(end_axis, x.rank)
    if first > last:
        raise Error("its axis comes after its end_axis")
    return b.Reshape(x, join(b, [0] * first, -1, sizes_between(b, x, last + 1)))


@translator("Reshape")
def reshape(b: Translation, x: Tensor, *, shape: Message | None = None, axis: int = 0, num_axes: int = -1) -> Tensor:
    """The shape replaces `num_axes` axes, from `axis` on. A negative axis counts the places between axes."""
    first = axis if axis >= 0 else x.rank + axis + 1
    end = x.rank if num_axes == -1 else first + num_axes
    if not 0 <= first <= end <= x.rank:
        raise ShapeError(f"its axis {axis} and num_axes {num_axes} do not fit the rank {x.rank}")
    sizes = (shape or Message()).with_only("dim").all("dim", int)
    return b.Reshape(x, join(b, [0] * first, sizes, sizes_between(b, x, end)))


@translator("Permute")
def permute(b: Translation, x: Tensor, *, order: Sequence[int] = ()) -> Tensor:
    """The axes that are not listed follow."""
    return b.Transpose(x, [*order, *(axis for axis in range(x.rank) if axis not in order)])


@translator("ShuffleChannel")
def shuffle_channel(b: Translation, x: Tensor, *, group: int = 1) -> Tensor:
    return shuffle_channels(b, x, group)


@translator("Tile")
def tile(b: Translation, x: Tensor, *, tiles: int, axis: int = 1) -> Tensor:
    if tiles < 1:
        raise Error(f"its tiles must be positive, and is {tiles}")
    return b.Tile(x, [tiles if each == axis_index(axis, x.rank) else 1 for each in range(x.rank)])


@translator("Crop")
def crop(b: Translation, x: Tensor, like: Tensor, *, axis: int = 2, offset: Sequence[int] = (0,)) -> Tensor:
    axes = list(range(axis_index(axis, x.rank), x.rank))
    if len(offset) not in (1, len(axes)) or min(offset) < 0 or like.rank != x.rank:
        raise Error(f"it needs bottoms of one rank, and one offset or {len(axes)}, which are not negative")
    starts = list(offset) * (len(axes) // len(offset))
    for each, start in zip(axes, starts, strict=True):
        if start + low(size := hinted(like.dims[each])) > high(hinted(x.dims[each])):
            raise ShapeError(f"a crop of {size} from {start} on does not fit on axis {each}")
    return b.Slice(x, starts, b.Add(sizes_of(b, like, axes), starts), [1] * len(axes), axes)


@translator("BatchReindex")
def batch_reindex(b: Translation, x: Tensor, rows: Tensor) -> Tensor:
    return b.Gather(x, cast(b, rows, I32), 0)


@translator("Filter")
def filter_(b: Translation, x: Tensor, *others: Tensor) -> list[Tensor]:
    """The last bottom is not zero for the rows that stay in all others."""
    *blobs, selector = x, *others
    rows = b.Squeeze(b.NonZero(as_vector(b, selector)), [0])
    return [b.Gather(blob, rows, 0) for blob in blobs]
