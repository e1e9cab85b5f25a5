"""`in_node()` and `out_node()`, by which the Model Optimizer's extensions reach tensors as if those were nodes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, cast

import numpy as np

from mo.error import Error
from mo.graph.port import InPort, Port, Tensor
from mo.graph.types import I64, Array, DType

if TYPE_CHECKING:
    from mo.graph.node import Node

# For each output of the node that is being inferred: the array that stands for its shape, and what that held at first.
_LENT_SHAPES: ContextVar[dict[Tensor, tuple[Any, list[int]]]] = ContextVar("lent_shapes")
_LENT_VALUES: ContextVar[dict[Port, _LentValue]] = ContextVar("lent_values")


@contextmanager
def lending_shapes() -> Iterator[None]:
    """While an `infer` function runs, it may edit its outputs' shapes in place: `node.out_node().shape[1] = 8`."""
    lent: dict[Tensor, tuple[Any, list[int]]] = {}
    token = _LENT_SHAPES.set(lent)
    try:
        yield
    finally:
        _LENT_SHAPES.reset(token)
    for tensor, (shape, at_first) in lent.items():
        if _sizes(shape) != at_first == _sizes(tensor.data.get_shape()):  # unless it was set anew since
            tensor.data.set_shape(_sizes(shape))


class _LentValue(NamedTuple):
    """A copy of a small value that a pass has read through a port."""

    tensor: Tensor
    array: Array
    at_first: bytes
    had_one_reader: bool


@contextmanager
def lending_values() -> Iterator[None]:
    """While a pass runs, it may edit small values in place: `node.in_node(1).value[0] = 8`."""
    lent: dict[Port, _LentValue] = {}
    token = _LENT_VALUES.set(lent)
    try:
        yield
    finally:
        _LENT_VALUES.reset(token)
    for port, (tensor, array, at_first, had_one_reader) in lent.items():
        is_connected = port.node.alive and port.get_source() is tensor
        # If the pass has rewired the tensor, the edit goes with it, unless other readers would see it too.
        if array.tobytes() != at_first and tensor.node.alive and (is_connected or had_one_reader):
            data = port.data if is_connected else tensor.data
            if _bytes(data.get_value()) == at_first:  # unless it was set anew since
                data.set_value(array)


def _bytes(value: Array | None) -> bytes | None:
    return None if value is None else value.tobytes()


def _sizes(shape: Any) -> list[int]:
    return [-1 if size is np.ma.masked else int(size) for size in shape]


class DataNode:
    """The tensor at a port, with `port.data` as attributes. It is a view, and no part of the graph."""

    __slots__ = ("_port",)
    kind = "data"

    def __init__(self, port: Port) -> None:
        self._port = port

    @property
    def tensor(self) -> Tensor:
        return self._port.data.tensor()

    @property
    def name(self) -> str:
        return self.tensor.label

    @property
    def id(self) -> str:
        return f"{self.tensor.node.id}:{self.tensor.idx}"

    @property
    def shape(self) -> Array | None:
        shape = self._port.data.get_shape()
        if shape is None or not self._is_being_inferred:
            return shape
        lent, at_first = _LENT_SHAPES.get({}).get(self.tensor, (None, None))
        return lent if at_first == shape.tolist() else self._lend(shape)

    @shape.setter
    def shape(self, shape: Any) -> None:
        if shape is not None and self._may_change("shape", shape):
            self._port.data.set_shape(_sizes(shape))
            if self._is_being_inferred:
                self._lend(shape if isinstance(shape, np.ndarray) else np.array(_sizes(shape), I64))

    def _lend(self, shape: Array) -> Array:
        _LENT_SHAPES.get({})[self.tensor] = shape, _sizes(shape)
        return shape

    @property
    def value(self) -> Array | None:
        if self._is_being_inferred:
            return self.tensor.value
        tensor, value = self.tensor, self._port.data.get_value()
        if value is None or value is tensor.constant or not value.flags.writeable or self._port.node.is_inferring:
            return value
        lent = _LENT_VALUES.get({})
        earlier = lent.get(self._port)
        if not earlier or earlier.tensor is not tensor or earlier.at_first != value.tobytes():
            lent[self._port] = _LentValue(tensor, value, value.tobytes(), len(tensor.readers) == 1)
        return lent[self._port].array

    @value.setter
    def value(self, value: Any) -> None:
        if value is not None and self._may_change("value", value):
            _LENT_VALUES.get({}).pop(self._port, None)
            self._port.data.set_value(value)

    @property
    def data_type(self) -> DType | None:
        return self._port.get_data_type()

    @data_type.setter
    def data_type(self, dtype: Any) -> None:
        if self._may_change("data_type", np.dtype(dtype)):
            self._port.set_data_type(dtype)

    @property
    def _is_being_inferred(self) -> bool:
        return isinstance(self._port, Tensor) and self._port.node.is_inferring

    def _may_change(self, key: str, new: Any) -> bool:
        """`infer` runs more than once, so what it did to an input would be done again."""
        if isinstance(self._port, Tensor) or not self._port.node.is_inferring:
            return True
        if not np.array_equal(self[key], new):
            raise Error(f"`infer` cannot change the {key} of {self._port}: do that in a pass, through port.data")
        return False

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key)

    def __setitem__(self, key: str, value: Any) -> None:
        setattr(self, key, value)

    def __contains__(self, key: str) -> bool:
        return key in ("kind", "name", "id", "shape", "value", "data_type")

    has = __contains__

    def has_valid(self, key: str) -> bool:
        return key in self and self[key] is not None

    def soft_get(self, key: str, default: Any = "<UNKNOWN>") -> Any:
        return self[key] if self.has_valid(key) else default

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DataNode) and other.tensor is self.tensor

    def __hash__(self) -> int:
        return hash(self.tensor)

    def in_node(self, key: int = 0) -> Node:
        return self.in_nodes()[key]

    def in_nodes(self) -> list[Node]:
        return [self.tensor.node]

    def out_node(self, key: int = 0) -> Node:
        return self.out_nodes()[key]

    def out_nodes(self) -> list[Node]:
        return [port.node for port in self.tensor.readers]


class Neighbours:
    """A base of Node. Its neighbours are ops in the front phase, and data nodes in `infer` and in the later phases."""

    __slots__ = ()

    def in_node(self, key: int = 0) -> Any:
        node = cast("Node", self)
        if not node.is_in_port_connected(key):
            raise Error(f"{node.describe()} has no input {key}")
        return self._feeder(node.in_port(key))

    def in_nodes(self) -> dict[int, Any]:
        ports = cast("Node", self).input_ports
        return {port.idx: self._feeder(port) for port in ports if not port.disconnected()}

    def out_node(self, key: int = 0) -> Any:
        node = cast("Node", self)
        if node.is_inferring:
            node.out_port(key)
        if key not in (found := self.out_nodes()):
            raise Error(f"nothing reads output {key} of {node.describe()}")
        return found[key]

    def out_nodes(self) -> dict[int, Any]:
        outputs = cast("Node", self).outputs
        if self._sees_data_nodes():
            return {tensor.idx: DataNode(tensor) for tensor in outputs}
        return {tensor.idx: next(iter(tensor.readers)).node for tensor in outputs if tensor.readers}

    def in_edge(self, key: int = 0) -> NoReturn:
        raise Error("edges are not edited directly: use in_port(i).get_connection() and out_port(i).get_connection()")

    out_edge = in_edges = out_edges = in_edge

    def _sees_data_nodes(self) -> bool:
        node = cast("Node", self)
        return node.is_inferring or node.graph.stage != "front"

    def _feeder(self, port: InPort) -> Any:
        if self._sees_data_nodes():
            return DataNode(port)
        source = port.node.inputs[port.idx]
        if source.idx:  # given the node, `create_node` would read its output 0
            raise Error(f"{port} reads output {source.idx} of a node: write in_port({port.idx}).get_source()")
        return source.node
