"""Reads a TensorFlow GraphDef, binary or text, into source records."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.source import DamagedError, Source
from mo.front.common.wire import Schema, WireFile
from mo.front.tf.dialect import TfDialect
from mo.front.tf.proto import GraphDef
from mo.front.tf.recognition import is_text_graph_def
from mo.graph.types import Array

_WAYS_TO_WEIGHTS: Schema = {
    "graph": {1: "node", 2: "library"},
    "library": {1: "function"},
    "function": {3: "node"},
    "node": {5: "entry"},
    "entry": {2: "attribute"},
    "attribute": {8: "tensor"},
    "tensor": {4: 1, 5: 4, 6: 8},  # tensor_content, float_val, double_val
}


def read_tf(origin: Origin, input_model_is_text: bool = False) -> Source:
    data, file = origin.data, WireFile(origin.data)
    is_text = input_model_is_text or is_text_graph_def(data)
    graph = _parse_text(data) if is_text else file.parse(GraphDef(), _WAYS_TO_WEIGHTS, "graph")
    if not graph.node or not all(node.op for node in graph.node):
        raise DamagedError("it holds no graph, so it is damaged or no GraphDef")
    return TfDialect(graph, file).source()


def _parse_text(data: Array) -> Any:
    from google.protobuf import text_format  # slow to import

    try:
        return text_format.Merge(data.tobytes().decode("utf-8-sig"), GraphDef(), allow_unknown_field=True)
    except UnicodeDecodeError:
        raise Error("it is not text: leave out --input_model_is_text") from None
    except (text_format.ParseError, ValueError, RecursionError) as error:
        raise Error(f"it is not a GraphDef in text format: {str(error)[:200]}") from error
