"""Ports: the numbered inputs and outputs of a node. An output port is also the tensor that leaves it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from mo.error import Error, UnknownRankError
from mo.graph.connection import Connection
from mo.graph.dim import Shape, show
from mo.graph.port_data import PortData
from mo.graph.types import Array, DType, short_name
from mo.graph.weights import Constant, load

if TYPE_CHECKING:
    from mo.graph.node import Node


class Port:
    """What both sides share. Wiring ports by hand marks the nodes downstream stale; they are inferred on demand."""

    __slots__ = ("idx", "node")
    idx: int
    node: Node

    def get_source(self) -> Tensor | None:
        """The tensor at this port."""
        raise NotImplementedError

    def get_destinations(self) -> list[InPort]:
        """The input ports on this port's connection."""
        raise NotImplementedError

    def get_destination(self) -> InPort | None:
        return self.get_connection().get_destination()

    def get_connection(self) -> Connection:
        return Connection(self.get_source(), self.get_destinations())

    def connect(self, other: Port) -> None:
        """Join an output port and a free input port, from either end."""
        source, destination = (self, other) if isinstance(self, Tensor) else (other, self)
        if not (isinstance(source, Tensor) and isinstance(destination, InPort)):
            raise Error(f"cannot connect {self} to {other}: one must be an input port and the other an output port")
        if destination.get_source() not in (None, source):
            raise Error(f"{destination} is already connected: use get_connection().set_source(), or disconnect it")
        destination.set_source(source)

    def disconnect(self) -> None:
        self.get_connection().remove()

    def disconnected(self) -> bool:
        return self.get_source() is None or not self.get_destinations()

    @property
    def data(self) -> PortData:
        return PortData(self)

    def get_data_type(self) -> DType | None:
        tensor = self.data.tensor()
        return None if tensor.node.state else tensor.dtype

    def set_data_type(self, dtype: Any, override: bool = False) -> None:
        self.data.set_type(np.dtype(dtype))


class InPort(Port):
    __slots__ = ()

    def __init__(self, node: Node, idx: int) -> None:
        self.node, self.idx = node, idx

    def get_source(self) -> Tensor | None:
        return self.node.inputs[self.idx]

    def get_destinations(self) -> list[InPort]:
        return [self]

    def set_source(self, source: Tensor | None) -> None:
        """Read `source` from now on, or nothing."""
        graph = self.node.graph
        graph.unlink(self)
        if source is not None:
            graph.link(source, self)
        self.node.invalidate()

    def __repr__(self) -> str:
        return f"input {self.idx} of '{self.node.name}'"


class Tensor(Port):
    """An output port, with what is known of the tensor there.

    shape           None where the rank is unknown
    constant        the value, where it is known; `value` loads it
    symbolic_value  the elements of a small integer tensor, as an array of dimensions, where they follow from shapes
    """

    __slots__ = ("constant", "dtype", "facts_applied", "names", "readers", "shape", "symbolic_value")

    def __init__(self, node: Node, idx: int) -> None:
        self.node, self.idx = node, idx
        self.readers: dict[InPort, None] = {}
        self.names: list[str] = []
        self.dtype: DType = None  # type: ignore[assignment]  # until the node is inferred
        self.shape: Shape | None = None
        self.constant: Constant | None = None
        self.symbolic_value: Array | None = None
        self.facts_applied = 0

    def get_source(self) -> Tensor:
        return self

    def get_destinations(self) -> list[InPort]:
        return list(self.readers)

    @property
    def dims(self) -> Shape:
        """The shape, for code that needs the rank."""
        if self.shape is None:
            raise UnknownRankError(f"the rank of '{self.label}' must be known")
        return self.shape

    @property
    def rank(self) -> int:
        return len(self.dims)

    @property
    def value(self) -> Array | None:
        return None if self.constant is None else load(self.constant)

    @property
    def ints(self) -> list[int] | None:
        """The elements of a constant, flattened."""
        value = self.value
        return None if value is None else value.ravel().tolist()

    @property
    def elements(self) -> Shape | None:
        """The elements as dimensions, flattened, where they are constant or follow from shapes."""
        known = self.value if self.symbolic_value is None else self.symbolic_value
        return None if known is None else tuple(known.ravel().tolist())

    @property
    def scalar(self) -> Any:
        """The value of a one-element constant as a Python number, else None."""
        constant = self.constant
        return constant.item() if isinstance(constant, np.ndarray) and constant.size == 1 else None

    @property
    def label(self) -> str:
        return self.names[0] if self.names else self.node.name

    @property
    def signature(self) -> str:
        return f"{short_name(self.dtype)}{show(self.shape)}"

    def __repr__(self) -> str:
        return f"{self.node.name}:{self.idx} {self.signature}"
