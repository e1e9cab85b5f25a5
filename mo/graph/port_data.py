"""`port.data`: the shape and value at a port, as arrays, inferred on demand."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from mo.error import Error
from mo.graph.dim import Expr, Shape, is_static
from mo.graph.facts import Facts
from mo.graph.types import F64, I64, Array, DType, is_float, short_name

if TYPE_CHECKING:
    from mo.graph.node import Node
    from mo.graph.port import Port, Tensor

_MAX_COPIED_BYTES = 1 << 16


class PortData:
    __slots__ = ("_port",)
    const_op: ClassVar[Any]  # the ops lie above the graph, so `mo.ops.boundary` sets this

    def __init__(self, port: Port) -> None:
        self._port = port

    def tensor(self) -> Tensor:
        tensor = self._port.get_source()
        if tensor is None:
            raise Error(f"{self._port} is not connected")
        tensor.node.refresh()
        return tensor

    def get_shape(self) -> Array | None:
        """An int64 array with -1 for each size that is not a number, or None where the rank is unknown."""
        tensor = self.tensor()
        if tensor.shape is None or tensor.node.state:
            return None
        return np.array([-1 if isinstance(dim, Expr) else dim for dim in _as_given(tensor, tensor.shape)], I64)

    def get_value(self) -> Array | None:
        """Small values are copies. Weights are read-only, and change through `set_value`."""
        tensor = self.tensor()
        value = None if tensor.node.state else tensor.value
        if tensor.symbolic_value is not None and not tensor.node.state:
            elements = _as_given(tensor, tensor.elements or ())
            return (
                np.array(elements, tensor.dtype).reshape(tensor.symbolic_value.shape) if is_static(elements) else None
            )
        return value.copy() if value is not None and value.nbytes <= _MAX_COPIED_BYTES else value

    def set_shape(self, shape: Iterable[Any]) -> None:
        """Shapes are inferred, so this has an effect only in `infer`, on a Parameter, or where the rank is unknown."""
        if self._port.get_source() is None:
            return
        tensor = self.tensor()
        node, sizes = tensor.node, [dim if isinstance(dim, Expr) else int(dim) for dim in shape]
        if node.type == "Parameter":
            node["shape"] = tuple(sizes)
        elif node.is_inferring or tensor.shape is None:
            tensor.shape = tuple(
                node.unknown((tensor.idx, axis)) if isinstance(size, int) and size < 0 else size
                for axis, size in enumerate(sizes)
            )
            node.invalidate_readers()

    def set_type(self, dtype: DType) -> None:
        tensor = self.tensor()
        node = tensor.node
        if node.type == "Parameter":
            node["element_type"] = dtype
        elif node.type == "Const":
            self._set_constant(node, np.asarray(tensor.value, dtype))
        elif node.is_inferring or node.state:
            tensor.dtype = dtype
        elif dtype != tensor.dtype:
            raise Error(f"{node.describe()} yields {short_name(tensor.dtype)}: to get {short_name(dtype)}, add a Cast")

    def set_value(self, value: Any) -> None:
        """Through an input port, this changes the value for that reader only. float64 takes the present float type."""
        tensor, array = self.tensor(), np.asarray(value)
        node = tensor.node
        if array.dtype == F64 and tensor.dtype is not None and is_float(tensor.dtype):
            array = array.astype(tensor.dtype)
        if node.is_inferring:
            tensor.constant, tensor.dtype, tensor.shape = array, array.dtype, array.shape
        elif node.type == "Const":
            self._set_constant(node, array)
        elif self._port is not tensor and self.get_value() is not None:  # it follows from sizes that the file fixes
            self._read_new_constant(array)
        else:
            raise Error(f"the value of {node.describe()} is computed: connect a Const in its place instead")

    def _set_constant(self, node: Node, value: Array) -> None:
        if self._port.node is not node and (len(node.output.readers) > 1 or node.meta.shared):
            self._read_new_constant(value)
        else:
            node["value"] = value
            node.refresh()

    def _read_new_constant(self, value: Array) -> None:
        port: Any = self._port
        source = self.tensor().node
        node = source.graph.add(source.draft(source.graph, self.const_op, source.name, [], {"value": value}))
        port.set_source(node.out_port(0))
        node.refresh()


def _as_given(tensor: Tensor, sizes: Shape) -> Shape:
    """`sizes` with the numbers that the inputs are to have, which the graph keeps as symbols to stay reshapeable."""
    graph = tensor.node.graph
    if is_static(sizes) or not (pins := graph.meta.pinned_sizes | graph.meta.fixed_sizes):
        return sizes
    facts = Facts()  # one that learns, in a body too
    facts.bindings.update(graph.facts.bindings)
    for symbol, number in pins.items():
        facts.equate(symbol, number)
    return facts.resolve_all(sizes)
