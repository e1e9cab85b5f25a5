"""The sliding window that convolution and pooling share, and the layout in which the runtime slides it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from mo.error import Error
from mo.graph.dim import Dim
from mo.graph.port import Tensor
from mo.ops.builder import Builder
from mo.utils import shape


class Window(NamedTuple):
    """The fields are OpenVINO's attributes. The methods compute vectors with an entry for each spatial axis.

    `auto_pad` is `explicit`, or `same_upper` or `same_lower`: as many windows as strides fit, with an odd unit of
    padding at the end or at the beginning.
    """

    strides: list[int]
    dilations: list[int]
    pads_begin: list[int]
    pads_end: list[int]
    auto_pad: str

    @staticmethod
    def of(
        rank: int,
        strides: Sequence[int] | None = None,
        dilations: Sequence[int] | None = None,
        pads_begin: Sequence[int] | None = None,
        pads_end: Sequence[int] | None = None,
        auto_pad: str = "explicit",
    ) -> Window:
        """A checked window over `rank` spatial axes. By default it is dense, steps by one and has no padding."""
        if rank < 1:
            raise Error("its input has no spatial axis")
        steps, gaps = (list(given or [1] * rank) for given in (strides, dilations))
        begin, end = (list(given or [0] * rank) for given in (pads_begin, pads_end))
        if not len(steps) == len(gaps) == len(begin) == len(end) == rank:
            raise Error(f"its strides, dilations and pads do not fit {rank} spatial axes")
        if min(steps + gaps) < 1 or min(begin + end) < 0:
            raise Error("its strides and dilations must be positive, and its pads cannot be negative")
        return Window(steps, gaps, begin, end, auto_pad)

    @property
    def rank(self) -> int:
        return len(self.strides)

    def padded(self, begin: list[int], end: list[int]) -> Window:
        return self._replace(pads_begin=begin, pads_end=end, auto_pad="explicit")

    def unpadded(self) -> Window:
        return self.padded([0] * self.rank, [0] * self.rank)

    def settled(self, kernel: Sequence[Dim]) -> Window:
        """This window, with SAME padding made explicit if it does not depend on the input's sizes."""
        if self.auto_pad == "explicit":
            return self
        totals: list[Any] = [(width - 1) * gap for width, gap in zip(kernel, self.dilations, strict=True)]
        axes = zip(totals, self.strides, strict=True)
        if not all(isinstance(total, int) and (stride == 1 or total == 0) for total, stride in axes):
            return self
        less, more = [total // 2 for total in totals], [total - total // 2 for total in totals]
        return self.padded(less, more) if self.auto_pad == "same_upper" else self.padded(more, less)

    def extents(self, b: Builder, kernel: Tensor) -> Tensor:
        """How far a dilated kernel reaches."""
        return b.Add(b.Multiply(b.Subtract(kernel, 1), self.dilations), 1)

    def padding(self, b: Builder, sizes: Tensor, kernel: Tensor) -> tuple[Tensor, Tensor]:
        """The amounts before and after."""
        if self.auto_pad == "explicit":
            return b.const(self.pads_begin), b.const(self.pads_end)
        last_start = b.Multiply(b.Divide(b.Subtract(sizes, 1), self.strides, m_pythondiv=False), self.strides)
        return self.share(b, b.Maximum(b.Subtract(b.Add(last_start, self.extents(b, kernel)), sizes), 0))

    def share(self, b: Builder, amount: Tensor) -> tuple[Tensor, Tensor]:
        """SAME padding divided between the two ends. A negative amount goes to the far one."""
        before = b.Divide(b.Add(b.Maximum(amount, 0), int(self.auto_pad == "same_lower")), 2)
        return before, b.Subtract(amount, before)

    def counts(self, b: Builder, padded: Tensor, kernel: Tensor) -> Tensor:
        """How many whole windows fit."""
        room = b.Add(b.Subtract(padded, self.extents(b, kernel)), self.strides)
        return b.Divide(b.Maximum(room, 0), self.strides)

    def span(self, b: Builder, counts: Tensor, kernel: Tensor) -> Tensor:
        """How far so many windows reach."""
        return b.Add(b.Multiply(b.Subtract(counts, 1), self.strides), self.extents(b, kernel))


def spatial_sizes(b: Builder, x: Tensor) -> Tensor:
    """The sizes after the first two."""
    return shape.sizes_between(b, x, 2)


def pad_spatially(b: Builder, x: Tensor, before: Any, after: Any, fill: float = 0) -> Tensor:
    """Channels-first `x`, padded. A negative amount crops."""
    return b.Pad(x, shape.join(b, 0, 0, before), shape.join(b, 0, 0, after), fill)


def to_channels_first(b: Builder, x: Tensor, spatial_rank: int, channels_last: bool = True) -> Tensor:
    """`x` as [batch, channels, *spatial]. The passes cancel the Transposes between the ops that want that."""
    return b.Transpose(x, [0, spatial_rank + 1, *range(1, spatial_rank + 1)]) if channels_last else x


def from_channels_first(b: Builder, x: Tensor, spatial_rank: int, channels_last: bool = True) -> Tensor:
    """Undo `to_channels_first`."""
    return b.Transpose(x, [0, *range(2, spatial_rank + 2), 1]) if channels_last else x
