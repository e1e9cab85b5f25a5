"""The ops that reshape, join, cut and gather."""

from __future__ import annotations

from mo.error import Error, ShapeError
from mo.front.caffe2.arguments import is_channels_last
from mo.front.caffe2.translators.normalization import channels_first
from mo.front.common.attributes import constant_ints, input_or_attribute
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, I64, INT64_MAX
from mo.lowering import indexing, reshaping
from mo.lowering.operands import cast, product_of, reshaped, stacked, with_length
from mo.lowering.slicing import unstacked
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.shape_rules import axis_index
from mo.utils import shape as sizes


def _joining_axis(axis: int | None, order: str) -> int:
    return axis if axis is not None else 3 if is_channels_last(order) else 1


@translator("Concat", "DepthConcat")
def concat(
    b: Translation, first: Tensor, *others: Tensor, axis: int | None = None, add_axis: bool = False, order: str = "NCHW"
) -> list[Tensor]:
    """The second output has the parts' sizes, for a Split."""
    parts, at, is_new = (first, *others), _joining_axis(axis, order), add_axis and axis is not None
    joined = stacked(b, parts, at) if is_new else b.Concat(*parts, axis=at)
    if not b.wants(1):
        return [joined]
    return [joined, cast(b, sizes.join(b, *(1 if is_new else sizes.sizes_of(b, x, at) for x in parts)), I32)]


@translator("Split", "DepthSplit")
def split_(
    b: Translation,
    x: Tensor,
    lengths: Tensor | None = None,
    *,
    split: list[int] | None = None,
    axis: int | None = None,
    add_axis: bool = False,
    order: str = "NCHW",
) -> list[Tensor]:
    at = _joining_axis(axis, order)
    if add_axis and axis is not None:
        return unstacked(b, x, at, len(b.record.outputs))
    if lengths is None and not split:
        return b.make("Split", x, at, num_splits=len(b.record.outputs))
    return b.make("VariadicSplit", x, at, sizes.as_int64(b, input_or_attribute(b, lengths, split, "split")))


@translator("Reshape")
def reshape(b: Translation, x: Tensor, target: Tensor | None = None, *, shape: list[int] | None = None) -> list[Tensor]:
    """The second output is the old shape."""
    target = input_or_attribute(b, target, shape, "shape")
    y = b.Reshape(x, sizes.as_int64(b, target), special_zero=True)
    return [y, cast(b, b.ShapeOf(x), target.dtype)] if b.wants(1) else [y]


@translator("Flatten")
def flatten(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    return reshaping.flatten(b, x, axis)


@translator("FlattenToVec")
def flatten_to_vector(b: Translation, x: Tensor) -> Tensor:
    return sizes.as_vector(b, x)


@translator("ResizeLike")
def resize_like(b: Translation, x: Tensor, like: Tensor) -> Tensor:
    return reshaped(b, x, b.ShapeOf(like))


@translator("Squeeze")
def squeeze(b: Translation, x: Tensor, *, dims: list[int]) -> Tensor:
    return b.Squeeze(x, sorted(set(dims))) if dims else x


@translator("ExpandDims")
def expand_dims(b: Translation, x: Tensor, *, dims: list[int]) -> Tensor:
    return b.Unsqueeze(x, sorted(set(dims))) if dims else x


@translator("PrependDim")
def prepend_dim(b: Translation, x: Tensor, *, dim_size: int) -> Tensor:
    if dim_size < 1:
        raise Error("its dim_size must be positive")
    return reshaped(b, x, dim_size, b.Divide(sizes.sizes_of(b, x, 0), dim_size), sizes.sizes_between(b, x, 1))


@translator("MergeDim")
def merge_dim(b: Translation, x: Tensor) -> Tensor:
    return reshaped(b, x, product_of(b, sizes.sizes_of(b, x, [0, 1])), sizes.sizes_between(b, x, 2))


@translator("Transpose")
def transpose(b: Translation, x: Tensor, *, axes: list[int] | None = None) -> Tensor:
    return b.Transpose(x, axes or list(reversed(range(x.rank))))


@translator("NCHW2NHWC")
def to_nhwc(b: Translation, x: Tensor) -> Tensor:
    return from_channels_first(b, x, x.rank - 2)


@translator("NHWC2NCHW")
def to_nchw(b: Translation, x: Tensor) -> Tensor:
    return to_channels_first(b, x, x.rank - 2)


@translator("ChannelShuffle")
def channel_shuffle(b: Translation, x: Tensor, *, group: int = 1, order: str = "NCHW") -> Tensor:
    return channels_first(b, x, order, lambda x: reshaping.shuffle_channels(b, x, group))


@translator("Slice")
def slice_(
    b: Translation,
    x: Tensor,
    first: Tensor | None = None,
    last: Tensor | None = None,
    *,
    starts: list[int] | None = None,
    ends: list[int] | None = None,
) -> Tensor:
    """A bound of -1 is the end of its axis."""
    first, last = input_or_attribute(b, first, starts, "starts"), input_or_attribute(b, last, ends, "ends")
    count = hinted(first.dims[0]) if first.rank == last.rank == 1 else None
    if not isinstance(count, int) or count > x.rank or hinted(last.dims[0]) != count:
        raise ShapeError("its starts and ends must be vectors of one fixed length, within its input's rank")

    def bounds(given: Tensor) -> Tensor:
        given = with_length(b, given, count)
        if given.ints is not None:
            return b.const([INT64_MAX if bound == -1 else bound + (bound < 0) for bound in given.ints], I64)
        return b.Select(b.Less(given, 0), b.Add(given, b.Add(sizes.sizes_between(b, x, 0, count), 1)), given)

    return b.Slice(x, bounds(first), bounds(last), [1] * count, list(range(count))) if count else x


@translator("Tile")
def tile(
    b: Translation,
    x: Tensor,
    count: Tensor | None = None,
    along: Tensor | None = None,
    *,
    tiles: int = 1,
    axis: int = 0,
) -> Tensor:
    at = axis_index(axis if along is None else constant_ints(sizes.as_scalar(b, along), "axis")[0], x.rank)
    return b.Tile(x, sizes.join(b, [1] * at, count or tiles, [1] * (x.rank - 1 - at)))


@translator("NumpyTile")
def numpy_tile(b: Translation, x: Tensor, repeats: Tensor) -> Tensor:
    return b.Tile(x, sizes.as_int64(b, repeats))


@translator("Expand")
def expand(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    """A size of -1 keeps that of `x`."""
    return b.Broadcast(x, b.Abs(sizes.as_int64(b, target)), mode="bidirectional")


@translator("Gather", "BatchGather", "BatchPermutation")
def gather(b: Translation, x: Tensor, indices: Tensor, *, axis: int | None = None, match_outer: bool = False) -> Tensor:
    at = axis_index(int(b.record.op == "BatchGather") if axis is None else axis, x.rank)
    return b.Gather(x, indices, at, batch_dims=at if match_outer else 0)


@translator("OneHot")
def one_hot(b: Translation, indices: Tensor, depth: Tensor) -> Tensor:
    return indexing.one_hot(b, indices, depth, b.const(1, F32), b.const(0, F32))


@translator("Shape")
def shape_of(b: Translation, x: Tensor, *, axes: list[int] | None = None) -> Tensor:
    return sizes.sizes_of(b, x, axes) if axes else b.ShapeOf(x)


@translator("Size")
def size_of(b: Translation, x: Tensor) -> Tensor:
    return b.ReduceProd(b.ShapeOf(x), [0])


@translator("IsEmpty", "HasElements")
def is_empty(b: Translation, x: Tensor) -> Tensor:
    return b.Equal(size_of(b, x), 0) if b.record.op == "IsEmpty" else b.Greater(size_of(b, x), 0)
