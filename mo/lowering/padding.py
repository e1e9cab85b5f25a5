"""Padding in every mode, by any amount."""

from __future__ import annotations

from mo.graph.dim import high, hinted, low
from mo.graph.port import Tensor
from mo.lowering.operands import zero_like
from mo.ops.builder import Builder
from mo.utils import shape


def pad(
    b: Builder, x: Tensor, before: Tensor, after: Tensor, mode: str = "constant", fill: Tensor | None = None
) -> Tensor:
    """With an amount for each axis, in numpy's modes `constant`, `edge`, `reflect`, `symmetric` and `wrap`."""
    if mode == "constant":
        return b.Pad(x, before, after, zero_like(b, x) if fill is None else shape.as_scalar(b, fill))
    if mode == "wrap" or (mode == "reflect" and _reflects_twice(x, before, after)):
        return _pad_periodically(b, x, before, after, mirrored=mode == "reflect")
    return b.Pad(x, before, after, pad_mode=mode)


def crop_then_pad(
    b: Builder, x: Tensor, before: Tensor, after: Tensor, mode: str = "constant", fill: Tensor | None = None
) -> Tensor:
    """`pad`, where negative amounts crop first, so that only what is left is repeated or reflected."""
    may_crop = any(amounts.elements is None or min(map(low, amounts.elements)) < 0 for amounts in (before, after))
    if may_crop and mode != "constant":
        x = pad(b, x, b.Minimum(before, 0), b.Minimum(after, 0))
        before, after = b.Maximum(before, 0), b.Maximum(after, 0)
    return pad(b, x, before, after, mode, fill)


def _reflects_twice(x: Tensor, before: Tensor, after: Tensor) -> bool:
    """Whether an amount is known to reach past the far edge, which OpenVINO does not allow."""
    pairs = (pair for amounts in (before, after) for pair in zip(amounts.elements or (), x.shape or (), strict=False))
    return any(low(hinted(amount)) >= max(high(hinted(size)), 1) for amount, size in pairs)


def _pad_periodically(b: Builder, x: Tensor, before: Tensor, after: Tensor, mirrored: bool) -> Tensor:
    for axis in range(x.rank):
        first, last, size = b.Gather(before, axis, 0), b.Gather(after, axis, 0), shape.sizes_of(b, x, axis)
        if first.scalar == last.scalar == 0:
            continue
        period = b.Maximum(b.Multiply(b.Subtract(size, 1), 2) if mirrored else size, 1)
        indices = b.FloorMod(b.Range(b.Negative(first), b.Add(size, last), 1), period)
        x = b.Gather(x, b.Minimum(indices, b.Subtract(period, indices)) if mirrored else indices, axis)
    return x


def sides(b: Builder, pairs: Tensor) -> list[Tensor]:
    """The amounts before and the amounts after, from a pair for each axis."""
    return [b.Gather(shape.as_int64(b, pairs), side, 1) for side in (0, 1)]
