"""The sliding window that convolution and pooling share."""

from __future__ import annotations

from typing import Any, NamedTuple

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.graph.port import Tensor
from mo.ops.builder import Builder
from mo.utils import shape

_PADDINGS = {
    "NOTSET": "explicit",
    "": "explicit",
    "VALID": "explicit",
    "SAME_UPPER": "same_upper",
    "SAME_LOWER": "same_lower",
}


class Window(NamedTuple):
    """The fields are OpenVINO's attributes. The methods compute vectors with an entry for each spatial axis."""

    strides: list[int]
    dilations: list[int]
    pads_begin: list[int]
    pads_end: list[int]
    auto_pad: str

    @property
    def rank(self) -> int:
        return len(self.strides)

    def padded(self, begin: list[int], end: list[int]) -> Window:
        return self._replace(pads_begin=begin, pads_end=end, auto_pad="explicit")

    def extents(self, b: Builder, kernel: Tensor) -> Tensor:
        """How far a dilated kernel reaches."""
        return b.Add(b.Multiply(b.Subtract(kernel, 1), self.dilations), 1)

    def padding(self, b: Builder, sizes: Tensor, kernel: Tensor) -> tuple[Tensor, Tensor]:
        """The amounts before and after."""
        if self.auto_pad == "explicit":
            return b.const(self.pads_begin), b.const(self.pads_end)
        last_start = b.Multiply(b.Divide(b.Subtract(sizes, 1), self.strides), self.strides)
        return self.share(b, b.Maximum(b.Subtract(b.Add(last_start, self.extents(b, kernel)), sizes), 0))

    def share(self, b: Builder, amount: Tensor) -> tuple[Tensor, Tensor]:
        """Padding divided between the two ends. A negative amount goes to the far one."""
        before = b.Divide(b.Add(b.Maximum(amount, 0), int(self.auto_pad != "same_upper")), 2)
        return before, b.Subtract(amount, before)

    def counts(self, b: Builder, padded: Tensor, kernel: Tensor) -> Tensor:
        """How many whole windows fit."""
        return b.Maximum(b.Add(b.Divide(b.Subtract(padded, self.extents(b, kernel)), self.strides), 1), 0)

    def span(self, b: Builder, counts: Tensor, kernel: Tensor) -> Tensor:
        """How far so many windows reach."""
        return b.Add(b.Multiply(b.Subtract(counts, 1), self.strides), self.extents(b, kernel))


def read_window(
    rank: int,
    *,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
) -> Window:
    padding = parse_enum("auto_pad", auto_pad, _PADDINGS)
    if rank < 1:
        raise Error("its input has no spatial axis")
    strides, dilations = strides or [1] * rank, dilations or [1] * rank
    pads = pads if pads and auto_pad in ("NOTSET", "") else [0] * 2 * rank
    if (len(strides), len(dilations), len(pads)) != (rank, rank, 2 * rank):
        raise Error(f"its strides, dilations and pads do not fit {rank} spatial axes")
    if min(strides + dilations) < 1 or min(pads) < 0:
        raise Error("its strides and dilations must be positive, and its pads cannot be negative")
    return Window(strides, dilations, pads[:rank], pads[rank:], padding)


def spatial_sizes(b: Builder, x: Tensor) -> Tensor:
    return shape.sizes_between(b, x, 2)


def pad_spatially(b: Builder, x: Tensor, before: Any, after: Any, fill: float = 0) -> Tensor:
    return b.Pad(x, shape.join(b, 0, 0, before), shape.join(b, 0, 0, after), fill)
