"""ONNX's graphs, nodes and attributes, as source records."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.source import Dialect, Input, Output, Record, Source
from mo.front.common.translators import Catalog, Translator, catalog_of
from mo.front.onnx.attributes import domain_of, read_tensor, value_of
from mo.front.onnx.estimators import Estimator, is_estimator
from mo.front.onnx.front_end import FRONT_END
from mo.front.onnx.functions import call_local, check_expansion, find_by_schema
from mo.front.onnx.names import as_text, with_text_names
from mo.front.onnx.proto import messages
from mo.front.onnx.tensors import TensorReader, element_type
from mo.front.onnx.torch_types import with_torch_types
from mo.graph.dim import Dim, Shape, Symbol
from mo.graph.types import F32
from mo.ops.operand_rules import check_indices, check_operands

_OPS_WITH_GRAPHS = {"If", "Loop", "Scan", "SequenceMap", "FlexAttention"}
_OPS_WITH_INDICES = {"Gather", "GatherElements", "GatherND", "Scatter", "ScatterElements", "ScatterND", "ATen"}
_PROCESSOR_DOMAINS = ("com.microsoft.nchwc", "com.ms.internal.nhwc")
# The opsets that the translators were written against.
NEWEST_OPSETS = {"": 29, "ai.onnx.ml": 5}


def catalog() -> Catalog:
    return catalog_of(FRONT_END.translators)


class OnnxDialect(Dialect):
    """Reads the graphs of a model, or the body of a function, which has opsets of its own."""

    front_end = FRONT_END

    def __init__(self, model: Any, tensors: TensorReader) -> None:
        self.model, self.tensors = model, tensors
        self.opsets = _opsets(model)
        self.functions = {(domain_of(entry), entry.name, entry.overload): entry for entry in model.functions}
        if self.functions:
            check_expansion(model.graph, self.functions)

    def source(self, graph: Any, nested: bool = False) -> Source:
        opset = self.opsets.get("", 1)
        stored = [(t.name, t) for t in graph.initializer] + [(t.values.name, t) for t in graph.sparse_initializer]
        records = [Record(name, "Initializer", [], [name], tensor, "", opset) for name, tensor in stored]
        names, inputs = {name for name, _ in stored}, []
        for info in graph.input:
            if info.name in names:
                continue
            if nested:
                inputs.append(_untyped(info.name, _shape(info)))
            elif info.type.HasField("tensor_type"):
                inputs.append(_input(info))
            else:  # as a record, it is refused only if an output needs it
                records.append(Record(info.name, "NonTensorInput", [], [info.name], messages.NodeProto(), "", opset))
        records += map(self._record, graph.node)
        outputs = [Output(info.name, info.name) for info in graph.output]
        source = with_text_names(Source(graph.name, inputs, outputs, records, self))
        return Estimator.of(source) if not nested and is_estimator(self.model) else source

    def function_source(self, function: Any, nodes: Iterable[Any], outputs: Iterable[str]) -> Source:
        """A function's body, from its `nodes` with their attributes bound."""
        scope = copy.copy(self)
        scope.opsets = self.opsets | _opsets(function)
        inputs, records = list(map(_untyped, function.input)), list(map(scope._record, nodes))
        return with_text_names(Source(function.name, inputs, [Output(name, name) for name in outputs], records, scope))

    def _record(self, node: Any) -> Record:
        op, outputs, domain = node.op_type, node.output[:], domain_of(node)
        name = node.name or next(filter(None, outputs), op)
        record = Record(name, op, node.input[:], outputs, node, domain, self.opsets.get(domain, 1))
        if op in _OPS_WITH_GRAPHS or domain:
            record.subgraphs = [self.source(entry.g, nested=True) for entry in node.attribute if entry.HasField("g")]
        return record

    def stated(self, tensor: str) -> Input | None:
        infos = (*self.model.graph.value_info, *self.model.graph.output)
        return next((_input(info) for info in infos if info.name == tensor and info.type.tensor_type.elem_type), None)

    def function(self, record: Record) -> Any:
        """The model's own function that a record calls, if it calls one."""
        return self.functions.get((record.domain, record.op, getattr(record.payload, "overload", "")))

    def find(self, record: Record) -> Translator | None:
        is_local = self.functions and self.function(record)
        found = None if is_local else catalog().find(record.domain, record.op, record.opset)
        if found and record.opset <= NEWEST_OPSETS.get(record.domain, record.opset):
            return found
        if is_local:
            return Translator(record.domain, record.op, 0, call_local)
        if record.domain in _PROCESSOR_DOMAINS:
            return Translator(record.domain, record.op, 0, _refuse_layout)
        return find_by_schema(record, found, NEWEST_OPSETS.get(record.domain))

    def call(self, translator: Translator, b: Any, operands: Sequence[Any], attributes: dict[str, Any]) -> Any:
        if self.model.producer_name == "pytorch" and not translator.domain:
            operands = with_torch_types(b, translator.op, operands)
        results = translator.function(b, *operands, **attributes)
        for node in b.created:
            if node.alive and not node.state:
                check_operands(node)
                if translator.op in _OPS_WITH_INDICES and not b.path and not b.forks:  # a body may never run
                    check_indices(node)
        return results

    def violation(self, record: Record, operands: Sequence[Any]) -> str | None:
        from mo.front.onnx.diagnosis import violation  # it imports all of `onnx`

        return violation(record, operands)

    def message(self, record: Record) -> Any:
        return self.tensors.file.whole(record.payload)

    def attributes(self, record: Record) -> dict[str, Any]:
        if record.op == "Initializer":
            return {"value": read_tensor(record.payload, self.tensors)}
        subgraphs = iter(record.subgraphs)
        return {
            entry.name: next(subgraphs) if record.subgraphs and entry.HasField("g") else value_of(entry, self.tensors)
            for entry in record.payload.attribute
            if entry.name != "consumed_inputs"  # opset 1's hint on reusing memory
        }


def _refuse_layout(b: Any, /, *inputs: Any, **attributes: Any) -> None:
    raise UnsupportedError(
        "onnxruntime has laid this model out for one processor; convert the original, or save it again at the "
        "optimization level ORT_ENABLE_EXTENDED"
    )


def _opsets(owner: Any) -> dict[str, int]:
    return {domain_of(entry): entry.version for entry in owner.opset_import}


def _untyped(name: str, shape: Shape | None = None) -> Input:
    """An input of a subgraph or function, which is whatever it is given."""
    return Input(name, F32, shape)


def _input(info: Any) -> Input:
    return Input(info.name, element_type(info.type.tensor_type.elem_type), _shape(info))


def _shape(info: Any) -> Shape | None:
    declared = info.type.tensor_type
    return tuple(map(_size, declared.shape.dim)) if declared.HasField("shape") else None


def _size(dim: Any) -> Dim:
    size: int = dim.dim_value
    return size if dim.HasField("dim_value") and size >= 0 else Symbol(as_text(dim.dim_param) or "?")
