"""Recurrent layers over whole sequences.

The input is [batch, time, features] and a state [batch, directions, hidden]. The outputs are every hidden state, as
[batch, directions, time, hidden], and the last states.
"""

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
    """The inputs are x, the first states, the sequences' lengths, W, R and the bias."""

    version = "opset5"
    states: ClassVar[int] = 1
    gates: ClassVar[int] = 1
    choices = {"direction": tuple(DIRECTIONS)}
    weight_ports = {3: 1, 4: 1}

    @classmethod
    def infer_type(cls, node: Node, x: Tensor, *operands: Tensor) -> list[DType]:
        return [x.dtype] * (1 + cls.states)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, state: Tensor, *operands: Tensor) -> list[Shape]:
        if x.rank != 3 or state.rank != 3:
            raise ShapeError("the input and the state must have rank 3")
        batch = node.graph.facts.equate(x.dims[0], state.dims[0], "the batch sizes")
        directions = 2 if node.direction == "bidirectional" else 1
        return [(batch, directions, x.dims[1], node.hidden_size), *[(batch, directions, node.hidden_size)] * cls.states]


class RNNSequence(Recurrent):
    attributes = _attributes("tanh")


class GRUSequence(Recurrent):
    """The gates are in the order z, r, h."""

    attributes = {**_attributes("sigmoid", "tanh"), "linear_before_reset": False}
    gates = 3


class LSTMSequence(Recurrent):
    """The gates are in the order f, i, c, o."""

    attributes = _attributes("sigmoid", "tanh", "tanh")
    states = 2
    gates = 4
    weight_ports = {4: 1, 5: 1}
