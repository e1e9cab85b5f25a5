"""Reads an ONNX file into source records."""

from __future__ import annotations

from collections import Counter

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.source import DamagedError, Source
from mo.front.common.wire import Schema, WireFile
from mo.front.onnx.dialect import OnnxDialect
from mo.front.onnx.names import as_text
from mo.front.onnx.proto import messages
from mo.front.onnx.tensors import TensorReader

_WAYS_TO_WEIGHTS: Schema = {
    "model": {7: "graph", 25: "function"},
    "function": {7: "node"},
    "graph": {1: "node", 5: "tensor"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph"},
    "tensor": {9: 1, 4: 4, 10: 8},  # raw_data, float_data, double_data
}


def read_onnx(origin: Origin) -> Source:
    file = WireFile(origin.data)
    model = file.parse(messages.ModelProto(), _WAYS_TO_WEIGHTS, "model")
    if not model.HasField("graph"):
        raise DamagedError("it holds no graph, so it is damaged or not ONNX")
    if not model.opset_import and model.ir_version not in (1, 2):  # the list comes after the graph
        raise DamagedError("it does not say which opset it uses, so it is truncated or damaged")
    if not model.graph.output:
        raise Error("its graph has no outputs")
    source = OnnxDialect(model, TensorReader(file, origin)).source(model.graph)
    _check_inputs(source)
    # Of two entries with one key, the runtime's own reader keeps the first.
    source.metadata = {as_text(entry.key): as_text(entry.value) for entry in reversed(model.metadata_props)}
    return source


def _check_inputs(source: Source) -> None:
    """Later an input may hide a node's output, where the model is cut. In the file that is a fault."""
    fed = Counter(entry.tensor for entry in source.inputs)
    if repeated := [name for name, count in fed.items() if count > 1]:
        raise Error(f"the input '{repeated[0]}' is listed twice")
    for record in source.records:
        for name in record.outputs:
            if name in fed:
                raise Error(f"the tensor '{name}' is made twice: it is an input, and an output of '{record.name}'")
