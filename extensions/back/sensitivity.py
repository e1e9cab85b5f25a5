"""Finds the tensors whose rounding would not stay a small error, by walking back from where it would grow."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import is_float

from .wiring import Wiring, carries_data

_SHAPE_PORTS = {
    "Reshape": (1,), "Broadcast": (1, 2), "Tile": (1,), "Range": (0, 1, 2), "Interpolate": (1, 2), "Pad": (1, 2),
    "Slice": (1, 2, 3), "StridedSlice": (1, 2, 3), "VariadicSplit": (2,), "TopK": (1,), "OneHot": (1,), "Eye": (0, 1),
    "NonZero": (0,), "Unique": (0,), "NonMaxSuppression": (0, 1, 2, 3, 4), "RandomUniform": (0,), "Loop": (0, 1),
    "If": (0,), "AdaptiveAvgPool": (1,), "AdaptiveMaxPool": (1,), "ConvolutionBackpropData": (2,),
}  # fmt: skip
_STEPS = dict.fromkeys(("Floor", "Ceiling", "Round", "Mod", "FloorMod", "Equal", "NotEqual", "Less", "LessEqual",
                        "Greater", "GreaterEqual"), (0, 1))  # fmt: skip
_WAVES = dict.fromkeys(("Sin", "Cos", "Tan"), (0,))
_SCORES = {"Softmax": (0,), "LogSoftmax": (0,), "ScaledDotProductAttention": (3,)}
_ARITHMETIC = frozenset(("Add", "Subtract", "Multiply", "Divide", "Negative", "Convert", "CumSum", "ReduceSum"))
_PRODUCTS = ("MatMul", "Einsum")
_LAYERS = frozenset((*_PRODUCTS, "Convolution", "GroupConvolution", "ConvolutionBackpropData", "LSTMSequence",
                     "GroupConvolutionBackpropData", "GRUSequence", "RNNSequence"))  # fmt: skip

Step = Callable[[Node], Sequence[Tensor]]


def sensitive_tensors(wiring: Wiring) -> dict[Tensor, str]:
    """Each with the reason. Later reasons in this list take precedence."""
    casts = [node.inputs[0] for node in wiring.of_type("Convert") if not is_float(node.output.dtype)]
    conditions = [link.node.inputs[0] for node in wiring.owners for body in (node.bodies or {}).values()
                  for link in body.outputs if link.port < 0]  # fmt: skip
    walks = [
        ("a mask", _operands(wiring, _SCORES), _terms),
        ("rounded or compared", [*_operands(wiring, _STEPS), *casts], _terms),
        ("a frequency table", _factors(wiring), _moved),
        ("a frequency table", _operands(wiring, _WAVES), _angles),
        ("decides a shape", [*_operands(wiring, _SHAPE_PORTS), *conditions], _last_layer),
    ]
    return {tensor: reason for reason, ends, step in walks for tensor in _upstream(wiring, ends, step)}


def _operands(wiring: Wiring, ports: Mapping[str, Sequence[int]]) -> Iterator[Tensor]:
    for node in wiring.of_type(*ports):
        yield from (x for idx, x in enumerate(node.inputs) if idx in ports[node.type] and x is not None)


def _factors(wiring: Wiring) -> Iterator[Tensor]:
    """What scales the data element by element, in a sum of two such products: the cosines and sines of a rotation."""
    for node in wiring.of_type("Add", "Subtract"):
        products = [x.node for x in node.inputs if x.node.type == "Multiply"]
        if len(products) == 2 and all(x.constant is None for product in products for x in product.inputs):
            yield from (x for product in products for x in product.inputs)


def _upstream(wiring: Wiring, ends: Iterable[Tensor], step: Step) -> set[Tensor]:
    seen = set(ends)
    pending = list(seen)
    while pending:
        tensor = pending.pop()
        for source in wiring.behind(tensor) or step(tensor.node):
            if source is not None and source not in seen:
                seen.add(source)
                pending.append(source)
    return seen


def _moved(node: Node) -> Sequence[Tensor]:
    return [node.inputs[port.idx] for port in node.input_ports if carries_data(port)]


def _terms(node: Node) -> Sequence[Tensor]:
    return node.inputs if node.type in _ARITHMETIC else _moved(node)


def _angles(node: Node) -> Sequence[Tensor]:
    return _weights(node) if node.type in _PRODUCTS else _terms(node)


def _last_layer(node: Node) -> Sequence[Tensor]:
    """Everything, up to and with the nearest weights. Before those, an error is as likely to come from the data."""
    if node.type == "ShapeOf":
        return ()
    return _weights(node) if node.type in _LAYERS else node.inputs


def _weights(layer: Node) -> list[Tensor]:
    """The operands that are constants, or views of constants. A body's parameter may be either."""
    found = []
    for operand in layer.inputs:
        origin = operand
        while origin is not None and (sources := _moved(origin.node)):
            origin = sources[0]
        if origin is not None and origin.node.type in ("Const", "Parameter"):
            found.append(operand)
    return found
