"""Ops on the bits of integers."""

from __future__ import annotations

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import bits


@translator("BitwiseAnd", "BitwiseOr", "BitwiseXor")
def bitwise(b: Translation, x: Tensor, y: Tensor) -> list[Tensor]:
    return b.make(b.record.op, x, y)


@translator("BitwiseNot")
def bitwise_not(b: Translation, x: Tensor) -> Tensor:
    return b.BitwiseNot(x)


@translator("BitShift")
def bit_shift(b: Translation, x: Tensor, count: Tensor, *, direction: str) -> Tensor:
    op = parse_enum("direction", direction, {"LEFT": "BitwiseLeftShift", "RIGHT": "BitwiseRightShift"})
    (shifted,) = b.make(op, x, count)
    if x.constant is not None and count.constant is not None:
        return shifted
    # OpenVINO leaves a count outside the width undefined, and holds no more than 32 bits.
    fits = b.LogicalAnd(b.GreaterEqual(count, 0), b.Less(count, min(bits(x.dtype), 32)))
    if fits.value is not None and fits.value.all():
        return shifted
    keeps_sign = direction == "RIGHT" and x.dtype.kind == "i"
    return b.Select(fits, shifted, b.BitwiseRightShift(x, min(bits(x.dtype), 32) - 1) if keeps_sign else 0)
