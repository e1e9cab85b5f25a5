"""How far a right IR may be from its original."""

from __future__ import annotations

from collections.abc import Container

from mo.front.common.source import Record, Source
from mo.graph.graph import Graph
from mo.graph.types import F32, is_float

F32_TOLERANCE = 1e-3
FP16_TOLERANCE = 0.1
# Quantizing turns a difference in a value's last bit into a whole step, and the later quantizers compound that.
QUANTIZED_TOLERANCE = 0.15
ONE_QUANTIZER_TOLERANCE = 0.02

_QUANTIZING_OPS = ("Quantize", "DynamicQuantize", "FakeQuant", "QLinear", "QAttention", "QGemm")


def own_tolerance(source: Source, graph: Graph) -> float:
    """The tolerance for the model's own arithmetic, whatever the compression."""
    if any(map(_quantizes, source.ordered())):
        return QUANTIZED_TOLERANCE
    tensors = (x for node in graph.ordered() if node.type != "Const" for x in node.outputs)
    computed = (x for x in tensors if x.constant is None)
    is_narrow = any(is_float(x.dtype) and x.dtype.itemsize < F32.itemsize for x in computed)
    return FP16_TOLERANCE if is_narrow else F32_TOLERANCE


def quantizer_inputs(source: Source, named: Container[str]) -> list[str]:
    """The computed tensors that are quantized, if all are `named`. Where both sides share those, no step compounds."""
    varying, found = {fed.tensor for fed in source.inputs if fed.value is None}, []
    inputs = set(varying)
    for record in source.ordered():
        if varying.isdisjoint(record.needs()):
            continue
        varying.update(filter(None, record.outputs))
        if _quantizes(record):
            if record.subgraphs:
                return []
            found += [name for name in record.inputs[:1] if name in varying and name not in inputs]
    return list(dict.fromkeys(found)) if all(name in named for name in found) else []


def _quantizes(record: Record) -> bool:
    inner = (other for subgraph in record.subgraphs for other in subgraph.records)
    return record.op.startswith(_QUANTIZING_OPS) or any(map(_quantizes, inner))
