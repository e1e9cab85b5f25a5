"""Decodes the attributes that convolution and pooling share."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.lowering.windows import Window

_PADDINGS = {
    "NOTSET": "explicit",
    "": "explicit",
    "VALID": "explicit",
    "SAME_UPPER": "same_upper",
    "SAME_LOWER": "same_lower",
}


def read_window(
    rank: int,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
) -> Window:
    """`pads` lists all the beginnings, then all the ends. It counts only without `auto_pad`."""
    pads = pads if pads and auto_pad in ("NOTSET", "") else [0] * 2 * rank
    if len(pads) != 2 * rank:
        raise Error(f"its pads do not fit {rank} spatial axes")
    return Window.of(rank, strides, dilations, pads[:rank], pads[rank:], parse_enum("auto_pad", auto_pad, _PADDINGS))
