"""Finds the tensors whose rounding would not stay a small error, by walking back from where it would grow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.graph.walk import data_inputs, origins, upstream, value_inputs
from mo.graph.wiring import Wiring

from .precision import STEPS, WAVES

_STEPS = (*STEPS, "Round")
_WAVES = dict.fromkeys(WAVES, (0,))
_SCORES = {"Softmax": (0,), "LogSoftmax": (0,), "ScaledDotProductAttention": (3,)}
_ARITHMETIC = frozenset(("Add", "Subtract", "Multiply", "Divide", "Negative", "Convert", "CumSum", "ReduceSum"))
_PRODUCTS = ("MatMul", "Einsum")


def sensitive_tensors(wiring: Wiring) -> dict[Tensor, str]:
    """Each with the reason. Later reasons in this list take precedence."""
    casts = [node.inputs[0] for node in wiring.of_type("Convert") if not is_float(node.output.dtype)]
    conditions = [link.node.inputs[0] for node in wiring.owners for body in (node.bodies or {}).values()
                  for link in body.outputs if link.port < 0]  # fmt: skip
    walks = [
        ("a mask", _operands(wiring, _SCORES), _terms),
        ("rounded or compared", [*(x for node in wiring.of_type(*_STEPS) for x in node.inputs), *casts], _terms),
        ("a frequency table", _rotation_factors(wiring), data_inputs),
        ("a frequency table", _operands(wiring, _WAVES), _angles),
        ("decides a shape", [*_shape_operands(wiring), *conditions], _last_layer),
    ]
    return {tensor: reason for reason, ends, step in walks for tensor in upstream(ends, step, wiring)}


def _operands(wiring: Wiring, ports: Mapping[str, Sequence[int]]) -> Iterator[Tensor]:
    for node in wiring.of_type(*ports):
        yield from (x for idx, x in enumerate(node.inputs) if idx in ports[node.type] and x is not None)


def _shape_operands(wiring: Wiring) -> Iterator[Tensor]:
    for node in wiring.nodes:
        if ports := node.definition.shape_ports:
            yield from (x for idx, x in enumerate(node.inputs) if idx in ports and x is not None)


def _rotation_factors(wiring: Wiring) -> Iterator[Tensor]:
    """What scales the data element by element, in a sum of two such products: the cosines and sines of a rotation."""
    for node in wiring.of_type("Add", "Subtract"):
        products = [x.node for x in node.inputs if x.node.type == "Multiply"]
        if len(products) == 2 and all(x.constant is None for product in products for x in product.inputs):
            yield from (x for product in products for x in product.inputs)


def _terms(node: Node) -> Sequence[Tensor]:
    return node.inputs if node.type in _ARITHMETIC else data_inputs(node)


def _angles(node: Node) -> Sequence[Tensor]:
    return _weights(node) if node.type in _PRODUCTS else _terms(node)


def _last_layer(node: Node) -> Sequence[Tensor]:
    """Everything, up to and with the nearest weights. Before those, an error is as likely to come from the data."""
    return _weights(node) if node.definition.weight_ports and not node.definition.data_ports else value_inputs(node)


def _weights(layer: Node) -> list[Tensor]:
    """The operands that are constants, or views of constants. A body's parameter may be either."""
    operands = (x for x in layer.inputs if x is not None)
    return [x for x in operands if any(origin.node.type in ("Const", "Parameter") for origin in origins(x))]
