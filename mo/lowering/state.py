"""State that a model keeps from one inference to the next."""

from __future__ import annotations

from collections.abc import Sequence

from mo.graph.port import Tensor
from mo.graph.types import F32, F64, I32, DType, is_float
from mo.lowering.operands import cast, reshaped, resized, slice_axis
from mo.ops.builder import Builder
from mo.utils.shape import sizes_of


def read(b: Builder, first: Tensor, name: str, sizes: Sequence[int] | None = None) -> Tensor:
    """The state `name`, which begins as `first`. It keeps that shape, unless `sizes` has -1 for an axis."""
    return cast(b, b.ReadValue(_as_held(b, first), variable_id=name, variable_shape=sizes), first.dtype)


def store(b: Builder, x: Tensor, name: str) -> Tensor:
    return b.Assign(_as_held(b, x), variable_id=name)


def _as_held(b: Builder, x: Tensor) -> Tensor:
    """The runtime has no state of 64 bits, which it computes in 32 anyway, and none of 16-bit integers."""
    if is_float(x.dtype):
        return cast(b, x, F32) if x.dtype == F64 else x
    return cast(b, x, I32) if x.dtype.itemsize > 1 else x


class CarriedRows:
    """A row of `width` numbers for each sample of a batch, whose size may change between inferences.

    Rows begin as zeros, and those beyond the batch in hand wait unchanged. So the state's own shape is open even in a
    model of fixed sizes, and the runtime's `reshape()` still works.
    """

    def __init__(self, b: Builder, name: str, width: int, dtype: DType) -> None:
        self._b, self._name, self._width = b, name, width
        first = b.Broadcast(b.const(0, dtype), [1, width])
        self._rows = b.ReadValue(first, variable_id=name, variable_shape=[-1, width])

    def read(self, batch: Tensor) -> Tensor:
        return reshaped(self._b, resized(self._b, self._rows, [0], batch), batch, self._width)

    def store(self, rows: Tensor) -> None:
        waiting = slice_axis(self._b, self._rows, 0, sizes_of(self._b, rows, [0]))
        self._b.Assign(self._b.Concat(rows, waiting, axis=0), variable_id=self._name)
