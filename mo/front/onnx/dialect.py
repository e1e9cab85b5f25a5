"""ONNX's graphs, nodes and attributes, as source records."""

from __future__ import annotations

from functools import cache
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.source import Input, Output, Record, Source
from mo.front.common.translators import Catalog, Translator
from mo.front.onnx.proto import messages
from mo.front.onnx.tensors import TensorReader, element_type
from mo.graph.dim import Dim, Symbol

_Attribute = messages.AttributeProto
_COMMON_MODULES = ("constants", "arithmetic", "activations", "reshaping", "slicing", "indexing", "reductions",
                   "matmul", "normalization", "convolution", "pooling", "resize", "ordering", "cumulative",
                   "casting")  # fmt: skip
_OPS_WITH_GRAPHS = {"If", "Loop", "Scan", "SequenceMap"}


@cache
def catalog() -> Catalog:
    return Catalog("mo.front.onnx.translators", _COMMON_MODULES)


class OnnxDialect:
    framework, layout = "onnx", "NCHW"

    def __init__(self, model: Any, tensors: TensorReader) -> None:
        self.model, self.tensors = model, tensors
        self.opsets = {_domain(entry.domain): entry.version for entry in model.opset_import}

    def source(self, graph: Any) -> Source:
        opset = self.opsets.get("", 1)
        records = [Record(t.name, "Initializer", [], [t.name], t, "", opset) for t in graph.initializer]
        stored = {record.name for record in records}
        records += map(self._record, graph.node)
        inputs = [_input(info) for info in graph.input if info.name not in stored]
        return Source(graph.name, inputs, [Output(info.name, info.name) for info in graph.output], records, self)

    def _record(self, node: Any) -> Record:
        op, outputs, domain = node.op_type, node.output[:], _domain(node.domain)
        name = node.name or next(filter(None, outputs), op)
        record = Record(name, op, node.input[:], outputs, node, domain, self.opsets.get(domain, 1))
        if op in _OPS_WITH_GRAPHS:
            record.subgraphs = [self.source(entry.g) for entry in node.attribute if entry.type == _Attribute.GRAPH]
        return record

    def stated(self, tensor: str) -> Input | None:
        infos = (*self.model.graph.value_info, *self.model.graph.output)
        return next((_input(info) for info in infos if info.name == tensor and info.type.tensor_type.elem_type), None)

    def find(self, record: Record) -> Translator | None:
        return catalog().find(record.domain, record.op, record.opset)

    def attributes(self, record: Record) -> dict[str, Any]:
        if record.op == "Initializer":
            return {"value": self.tensors.read(record.payload)}
        subgraphs = iter(record.subgraphs)
        return {
            entry.name: next(subgraphs) if record.subgraphs and entry.type == _Attribute.GRAPH else self._value(entry)
            for entry in record.payload.attribute
            if entry.name != "consumed_inputs"  # opset 1's hint on reusing memory
        }

    def _value(self, entry: Any) -> Any:
        match entry.type:
            case _Attribute.TENSOR:
                return self.tensors.read(entry.t)
            case _Attribute.INT:
                return entry.i
            case _Attribute.INTS:
                return entry.ints[:]
            case _Attribute.FLOAT:
                return entry.f
            case _Attribute.FLOATS:
                return entry.floats[:]
            case _Attribute.STRING:
                return entry.s.decode(errors="replace")
            case _Attribute.STRINGS:
                return [text.decode(errors="replace") for text in entry.strings]
        raise UnsupportedError(f"the attribute '{entry.name}' is of a kind that cannot be read")


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


def _input(info: Any) -> Input:
    if not info.type.HasField("tensor_type"):
        raise UnsupportedError(f"the input '{info.name}' is not a tensor")
    declared = info.type.tensor_type
    shape = tuple(map(_size, declared.shape.dim)) if declared.HasField("shape") else None
    return Input(info.name, element_type(declared.elem_type), shape)


def _size(dim: Any) -> Dim:
    size: int = dim.dim_value
    return size if dim.HasField("dim_value") and size >= 0 else Symbol(dim.dim_param or "?")
