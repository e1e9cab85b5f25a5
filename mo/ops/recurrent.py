"""Recurrent layers over whole sequences."""

from __future__ import annotations

from typing import Any, ClassVar

from mo.error import ShapeError
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import DType
from mo.ops.definition import Op

# For each of a layer's directions, whether it runs backwards.
DIRECTIONS = {"forward": (False,), "reverse": (True,), "bidirectional": (False, True)}


def _attributes(*activations: str) -> dict[str, Any]:
    return {"direction": "forward", "hidden_size": 1, "activations": activations, "clip": 0.0}


class Recurrent(Op, abstract=True):
    """`x` is [batch, time, features], a state [batch, directions, hidden], and `lengths` [batch].

    `weights` is [directions, gates * hidden, features], `recurrence` [directions, gates * hidden, hidden] and `bias`
    [directions, gates * hidden]. The outputs are every hidden state, as [batch, directions, time, hidden], and the last
    states.
    """

    version = "opset5"
    states: ClassVar[int] = 1
    gates: ClassVar[int] = 1
    choices = {"direction": tuple(DIRECTIONS)}
    weight_ports = {3: 1, 4: 1}

    @classmethod
    def infer_type(cls, node: Node, x: Tensor, *operands: Tensor) -> list[DType]:
        return [x.dtype] * (1 + cls.states)

    @classmethod
    def infer_shape(
        cls, node: Node, x: Tensor, state: Tensor, lengths: Tensor, weights: Tensor, recurrence: Tensor, bias: Tensor
    ) -> list[Shape]:
        if x.rank != 3 or state.rank != 3:
            raise ShapeError("the input and the state must have rank 3")
        batch = node.graph.facts.equate(x.dims[0], state.dims[0], "the batch sizes")
        directions = 2 if node.direction == "bidirectional" else 1
        return [(batch, directions, x.dims[1], node.hidden_size), *[(batch, directions, node.hidden_size)] * cls.states]


class RNNSequence(Recurrent):
    """A plain recurrent layer, of one gate."""

    attributes = _attributes("tanh")


class GRUSequence(Recurrent):
    """A layer of gated recurrent units. The gates are in the order z, r, h; `linear_before_reset` adds a bias."""

    attributes = {**_attributes("sigmoid", "tanh"), "linear_before_reset": False}
    gates = 3


class LSTMSequence(Recurrent):
    """A long short-term memory. The gates are in the order f, i, c, o."""

    attributes = _attributes("sigmoid", "tanh", "tanh")
    states = 2
    gates = 4
    weight_ports = {4: 1, 5: 1}

    @classmethod
    def infer_shape(  # type: ignore[override]
        cls,
        node: Node,
        x: Tensor,
        state: Tensor,
        cell: Tensor,
        lengths: Tensor,
        weights: Tensor,
        recurrence: Tensor,
        bias: Tensor,
    ) -> list[Shape]:
        return super().infer_shape(node, x, state, lengths, weights, recurrence, bias)
