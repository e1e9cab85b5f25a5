"""State that a model keeps from one inference to the next."""

from __future__ import annotations

from mo.graph.port import Tensor
from mo.graph.types import DType
from mo.lowering.operands import reshaped, resized, slice_axis
from mo.ops.builder import Builder
from mo.utils.shape import sizes_of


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
