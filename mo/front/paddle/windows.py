"""How Paddle spells the window of a convolution or a pooling."""

from __future__ import annotations

from collections.abc import Sequence

from mo.front.common.attributes import parse_enum
from mo.lowering.windows import Window


def window_of(
    strides: Sequence[int], paddings: Sequence[int], dilations: Sequence[int] | None = None, algorithm: str = "EXPLICIT"
) -> Window:
    """`paddings` has one amount for each axis, or a pair. SAME ignores the dilations."""
    rank = len(strides)
    if parse_enum("padding_algorithm", algorithm, {"EXPLICIT": False, "VALID": False, "SAME": True}):
        return Window.of(rank, strides, auto_pad="same_upper")
    if algorithm == "VALID":
        return Window.of(rank, strides, dilations)
    begin, end = (paddings, paddings) if len(paddings) == rank else (paddings[::2], paddings[1::2])
    return Window.of(rank, strides, dilations, begin, end)
