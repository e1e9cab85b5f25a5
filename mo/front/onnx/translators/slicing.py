"""Ops that cut tensors and join them."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.ops.shape_rules import axis_index, length
from mo.utils import shape


@translator("Concat")
def concat(b: Translation, *parts: Tensor, axis: int = 1) -> Tensor:
    return b.Concat(*parts, axis=axis)


@translator("Slice", since=10)
def slice_(
    b: Translation, x: Tensor, starts: Tensor, ends: Tensor, axes: Tensor | None = None, steps: Tensor | None = None
) -> Tensor:
    steps = steps or b.Broadcast(b.const(1, starts.dtype), b.ShapeOf(starts))
    return b.Slice(x, starts, ends, steps, axes or list(range(length(starts))))


@translator("Split", since=13)
def split(
    b: Translation, x: Tensor, lengths: Tensor | None = None, *, axis: int = 0, num_outputs: int = 0
) -> list[Tensor]:
    if lengths is not None:
        return b.make("VariadicSplit", x, axis, lengths)
    return b.make("Split", x, axis_index(axis, x.rank), num_splits=len(b.record.outputs))


@translator("Pad", since=11)
def pad(b: Translation, x: Tensor, pads: Tensor, fill: Tensor | None = None, *, mode: str = "constant") -> Tensor:
    before, after = b.make("Split", pads, 0, num_splits=2)
    return b.Pad(x, before, after, shape.as_scalar(b, fill) if fill else 0, pad_mode=mode)
