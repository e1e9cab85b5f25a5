"""`port.data`: the shape and value at a port, as arrays, inferred on demand."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from mo.error import Error
from mo.graph.dim import Expr
from mo.graph.types import I64, Array, DType

if TYPE_CHECKING:
    from mo.graph.port import Port, Tensor


class PortData:
    __slots__ = ("_port",)

    def __init__(self, port: Port) -> None:
        self._port = port

    def tensor(self) -> Tensor:
        tensor = self._port.get_source()
        if tensor is None:
            raise Error(f"the port {self._port} is not connected")
        tensor.node.refresh()
        return tensor

    def get_shape(self) -> Array | None:
        """An int64 array with -1 for each size that is not a number, or None where the rank is unknown."""
        shape = self.tensor().shape
        return None if shape is None else np.array([-1 if isinstance(dim, Expr) else dim for dim in shape], I64)

    def get_value(self) -> Array | None:
        return self.tensor().value

    def set_shape(self, shape: Iterable[Any]) -> None:
        tensor = self.tensor()
        tensor.shape = tuple(
            dim if isinstance(dim, Expr) else tensor.node.unknown((tensor.idx, axis)) if dim < 0 else int(dim)
            for axis, dim in enumerate(shape)
        )
        tensor.node.invalidate_readers()

    def set_type(self, dtype: DType) -> None:
        tensor = self.tensor()
        tensor.dtype = dtype
        tensor.node.invalidate_readers()

    def set_value(self, value: Any) -> None:
        tensor = self.tensor()
        tensor.constant = array = np.asarray(value)
        tensor.dtype, tensor.shape, tensor.sizes = array.dtype, array.shape, None
        tensor.node.invalidate_readers()
