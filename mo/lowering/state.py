"""State that a model keeps from one inference to the next."""

from __future__ import annotations

from mo.graph.port import Tensor
from mo.graph.types import DType
from mo.lowering.operands import positions, slice_axis
from mo.ops.builder import Builder
from mo.utils.shape import as_scalar, join, sizes_of


class CarriedRows:
    """A row of `width` numbers for each sample of a batch, whose size may change between inferences.

    Rows begin as zeros, and those beyond the batch in hand wait unchanged. So the state's own shape is open even in a
    model of fixed sizes, and the runtime's `reshape()` still works.
    """

    def __init__(self, b: Builder, name: str, width: int, dtype: DType) -> None:
        self._b, self._name = b, name
        first = b.Broadcast(b.const(0, dtype), [1, width])
        self._rows = b.ReadValue(first, variable_id=name, variable_shape=[-1, width])

    def read(self, batch: Tensor) -> Tensor:
        """In a form whose shape the runtime can tell. Otherwise all later shapes are open, which is far slower."""
        b = self._b
        enough = b.Pad(self._rows, [0, 0], join(b, batch, 0), b.const(0, self._rows.dtype))
        return b.Gather(enough, positions(b, as_scalar(b, batch)), 0)

    def store(self, rows: Tensor) -> None:
        waiting = slice_axis(self._b, self._rows, 0, sizes_of(self._b, rows, [0]))
        self._b.Assign(self._b.Concat(rows, waiting, axis=0), variable_id=self._name)
