"""How far a right IR may be from its original."""

from __future__ import annotations

from mo.front_ends import front_end_named
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import F32, is_float
from mo.graph.walk import downstream
from mo.tools.verify.divergence import nearest_named

F32_TOLERANCE = 1e-3
FP16_TOLERANCE = 0.1
# Quantizing turns a difference in a value's last bit into a whole step, and the later quantizers compound that.
QUANTIZED_TOLERANCE = 0.15
ONE_QUANTIZER_TOLERANCE = 0.02
# What computing in bf16 or f16 may add, and what it may add once the layers that we propose are kept in f32.
NARROW_TOLERANCE, CURED_ERROR = 0.1, 0.01
# The rounding of a number near 1 after a few operations: in f32, and in anything narrower.
F32_NOISE, NARROW_NOISE = 2e-6, 1e-2

_QUANTIZERS = ("Quantize", "DynamicQuantize", "FakeQuantize")


def own_tolerance(translated: Graph, graph: Graph) -> float:
    """The tolerance for the model's own arithmetic, whatever the compression. Passes make `graph` of `translated`."""
    if _quantizers(translated) or _is_quantized_on_the_fly(translated):
        return QUANTIZED_TOLERANCE
    tensors = (x for node in graph.ordered() if node.type != "Const" for x in node.outputs)
    computed = (x for x in tensors if x.constant is None)
    is_narrow = any(is_float(x.dtype) and x.dtype.itemsize < F32.itemsize for x in computed)
    return FP16_TOLERANCE if is_narrow else F32_TOLERANCE


def quantizer_inputs(translated: Graph) -> list[Tensor]:
    """The source's last tensors before each quantizer, unless one is in a body. Sharing those, no step compounds."""
    quantizers = _quantizers(translated)
    if any(node.graph is not translated for node in quantizers):
        return []
    varying = _varying(translated)
    return [x for x in nearest_named(node.inputs[0] for node in quantizers) if x in varying]


def _is_quantized_on_the_fly(graph: Graph) -> bool:
    has_quantized_weights = any(part.of_type("Dequantize") for part in graph.with_bodies())
    return has_quantized_weights and front_end_named(graph.graph["fw"]).quantizes_on_the_fly


def _quantizers(graph: Graph) -> list[Node]:
    """Those of activations, not of weights."""
    found = []
    for part in graph.with_bodies():
        varying = _varying(part)
        found += [node for node in part.ordered() if node.is_op(*_QUANTIZERS) and node.inputs[0] in varying]
    return found


def _varying(graph: Graph) -> set[Tensor]:
    inputs = [node.output for node in graph.parameters]
    return {*inputs, *(x for port in downstream(inputs, lambda port: True) for x in port.node.outputs)}
