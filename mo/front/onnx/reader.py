"""Reads an ONNX file into source records."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from mo.error import Error
from mo.front.common.source import Source
from mo.front.common.wire import DamagedError, Schema, WireFile
from mo.front.onnx.dialect import OnnxDialect
from mo.front.onnx.proto import messages
from mo.front.onnx.tensors import TensorReader
from mo.graph.types import Array

_RAW_DATA = 9
_WAYS_TO_WEIGHTS: Schema = {
    "model": {7: "graph", 25: "function"},
    "function": {7: "node"},
    "graph": {1: "node", 5: "tensor"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph"},
    "tensor": {_RAW_DATA: _RAW_DATA, 4: _RAW_DATA, 10: _RAW_DATA},  # packed floats and doubles are raw data too
}


def read_onnx(data: Array, path: Path | None) -> Source:
    """`path` is where `data` came from, and so where its external weights are."""
    file = WireFile(data)
    model = file.parse(messages.ModelProto(), _WAYS_TO_WEIGHTS, "model")
    if not model.HasField("graph"):
        raise DamagedError("it holds no graph, so it is damaged or not ONNX")
    if not model.opset_import and model.ir_version not in (1, 2):  # the list comes after the graph
        raise DamagedError("it does not say which opset it uses, so it is truncated or damaged")
    if not model.graph.output:
        raise Error("its graph has no outputs")
    tensors = TensorReader(file, path)
    source = OnnxDialect(model, tensors).source(model.graph)
    _check_inputs(source)
    source.files = tensors.external.files  # it grows as the tensors are read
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
