"""Ops that cut tensors, join them and pad them."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.attributes import input_or_attribute, parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.dim import quotient
from mo.graph.port import Tensor
from mo.graph.types import INT64_MAX
from mo.lowering.operands import cast, positions, replace_at, slice_axis, with_length
from mo.lowering.padding import crop_then_pad
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("Concat")
def concat(b: Translation, first: Tensor, *others: Tensor, axis: int = 1) -> Tensor:
    return b.Concat(first, *others, axis=axis)


@translator("Slice")
def slice_by_attributes(
    b: Translation, x: Tensor, *, starts: list[int], ends: list[int], axes: list[int] | None = None
) -> Tensor:
    return slice_(b, x, b.const(starts), b.const(ends), b.const(axes) if axes else None)


@translator("Slice", since=10)
@translator("DynamicSlice")
def slice_(
    b: Translation, x: Tensor, starts: Tensor, ends: Tensor, axes: Tensor | None = None, steps: Tensor | None = None
) -> Tensor:
    if starts.shape == (0,):
        return x
    starts, ends = _listed(b, starts), _listed(b, ends)
    axes, steps = axes and _listed(b, axes), steps and _listed(b, steps)
    steps = steps or b.Broadcast(b.const(1, starts.dtype), b.ShapeOf(starts))
    axes = axes or positions(b, shape.sizes_of(b, starts, 0))
    if axes.constant is None and axes.shape and x.shape:
        return _slice_every_axis(b, x, shape.as_int64(b, axes), starts, ends, steps)
    return b.Slice(x, starts, ends, steps, axes)


def _slice_every_axis(b: Translation, x: Tensor, axes: Tensor, *bounds: Tensor) -> Tensor:
    """With the bounds moved to their computed axes, on which the runtime would crash."""
    spread = (
        replace_at(b, b.const([whole] * x.rank), axes, shape.as_int64(b, given))
        for whole, given in zip((0, INT64_MAX, 1), bounds, strict=True)
    )
    return b.Slice(x, *spread, list(range(x.rank)))


def _listed(b: Translation, bounds: Tensor) -> Tensor:
    """A scalar can only mean the bound on one axis."""
    return b.Unsqueeze(bounds, [0]) if bounds.shape == () else bounds


@translator("Split")
def split(
    b: Translation,
    x: Tensor,
    lengths: Tensor | None = None,
    *,
    axis: int = 0,
    split: list[int] | None = None,
    num_outputs: int | None = None,
) -> list[Tensor]:
    count = len(b.record.outputs)
    if num_outputs not in (None, count):
        raise Error(f"its num_outputs is {num_outputs}, but it has {count} outputs")
    if split or (lengths is not None and lengths.shape != (0,)):
        return b.make("VariadicSplit", x, axis, with_length(b, input_or_attribute(b, lengths, split, "split"), count))
    if x.shape is not None:
        axis = axis_index(axis, x.rank)
    if num_outputs is None or (x.shape is not None and quotient(x.dims[axis], count) is not None):
        return b.make("Split", x, axis, num_splits=count)
    size = shape.sizes_of(b, x, [axis])
    part = b.Divide(b.Add(size, count - 1), count)
    ends = b.Minimum(b.Multiply(part, list(range(1, count + 1))), size)
    return b.make("VariadicSplit", x, axis, b.Subtract(ends, shape.join(b, 0, slice_axis(b, ends, 0, stop=-1))))


@translator("Pad")
def pad_by_attributes(
    b: Translation,
    x: Tensor,
    *,
    pads: list[int] | None = None,
    paddings: list[int] | None = None,
    mode: str = "constant",
    value: float = 0,
) -> Tensor:
    return pad(b, x, input_or_attribute(b, None, paddings or pads, "pads"), cast(b, b.const(value), x.dtype), mode=mode)


@translator("Pad", since=11)
@microsoft("Pad")
def pad(
    b: Translation,
    x: Tensor,
    pads: Tensor,
    fill: Tensor | None = None,
    axes: Tensor | None = None,
    *,
    mode: str = "constant",
) -> Tensor:
    parse_enum("mode", mode, dict.fromkeys(("constant", "edge", "reflect", "wrap")))
    if x.shape == ():
        return x
    if axes is None and x.shape is not None:
        pads = with_length(b, shape.as_vector(b, pads), 2 * x.rank)
    before, after = b.make("Split", pads, 0, num_splits=2)
    if axes is not None:
        zeros = b.Broadcast(0, shape.join(b, shape.rank_of(b, x)))
        before, after = (replace_at(b, zeros, axes, amounts) for amounts in (before, after))
    return crop_then_pad(b, x, before, after, mode, None if fill is None or fill.shape == (0,) else fill)
