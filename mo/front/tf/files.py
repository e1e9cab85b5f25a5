"""Reads TensorFlow's files, binary or text: a GraphDef, a MetaGraph or a SavedModel, with their checkpoints."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.source import DamagedError
from mo.front.common.text import as_text
from mo.front.common.wire import Schema, WireFile
from mo.front.file_diagnosis import stand_in
from mo.front.tf import partners, proto, refusals
from mo.front.tf.outputs import VARIABLES
from mo.front.tf.recognition import is_text, kind_of
from mo.front.tf.signatures import signature_of, tagged
from mo.front.tf.stored import Stored
from mo.front.tf.walks import reached_nodes
from mo.graph.types import Array

_WAYS_TO_WEIGHTS: Schema = {
    "SavedModel": {2: "MetaGraph"},
    "MetaGraph": {2: "Graph"},
    "Graph": {1: "node", 2: "library"},
    "library": {1: "function"},
    "function": {3: "node"},
    "node": {5: "entry"},
    "entry": {2: "attribute"},
    "attribute": {8: "tensor"},
    "tensor": {4: 1, 5: 4, 6: 8},  # tensor_content, float_val, double_val
}
# Beside a checkpoint a graph is mostly nodes, which protobuf parses faster than they can be searched for weights.
_PARSED_WHOLE_BYTES = 1 << 24
_TITLES = {"Graph": "GraphDef", "MetaGraph": "MetaGraph", "SavedModel": "SavedModel"}


def read_files(
    origin: Origin, is_given_as_text: bool, checkpoint: str | None, tags: str | None, signature: str | None
) -> Stored:
    path, data = _graph_file(origin)
    kind = kind_of(data) or _kind_by_name(path)
    if tags is not None and kind != "SavedModel":
        raise Error(f"it is a {_TITLES[kind]}, and only a SavedModel takes --saved_model_tags")
    file = WireFile(data)
    is_binary = not (is_given_as_text or is_text(data))
    message = parse_binary(file, data, kind) if is_binary else parse_text(data, proto.message_class(kind)())
    index = tagged(message.meta_graphs, tags) if kind == "SavedModel" and message.meta_graphs else 0
    meta = proto.message_class("MetaGraph")() if kind == "Graph" else meta_graph_in(message, kind, index)
    graph = message if kind == "Graph" else meta.graph_def
    if not graph.node or not all(node.op for node in graph.node):
        raise (Error if is_text(data) else DamagedError)(f"it holds no graph, so it is damaged or no {_TITLES[kind]}")
    stored = Stored(data, kind, file, graph, graph.node, index, signature_of(meta, signature))
    if meta.HasField("object_graph_def"):  # its other signatures, and its saver, are functions that need not be read
        if stored.signature is None:
            raise Error(refusals.NO_SIGNATURE)
        ports = [*stored.signature.inputs, *stored.signature.outputs]
        stored = stored._replace(nodes=reached_nodes(graph.node, [port.tensor for port in ports]))
    prefix = _checkpoint_of(path, kind) if checkpoint is None else partners.given_checkpoint(checkpoint)
    if prefix is None or (checkpoint is None and not any(node.op in VARIABLES for node in stored.nodes)):
        return stored
    from mo.front.tf.checkpoint import Checkpoint
    from mo.front.tf.variables import Restored

    variables = Restored(Checkpoint(prefix, origin.files), graph, meta)
    return stored._replace(variables=variables, checkpoint=prefix)


def meta_graph_in(message: Any, kind: str, index: int) -> Any:
    if kind == "SavedModel":
        return message.meta_graphs[index] if message.meta_graphs else message.meta_graphs.add()
    return message


def parse_binary(file: WireFile, data: Array, kind: str) -> Any:
    is_searched = kind == "Graph" or data.size > _PARSED_WHOLE_BYTES
    return file.parse(proto.message_class(kind)(), _WAYS_TO_WEIGHTS if is_searched else {kind: {}}, kind)


def parse_text(data: Array, message: Any) -> Any:
    from google.protobuf import text_format  # slow to import

    text = as_text(data)
    if "\N{REPLACEMENT CHARACTER}" in text and not is_text(data):
        raise Error("it is not text: leave out --input_model_is_text")
    try:
        return text_format.Merge(text, message, allow_unknown_field=True)
    except (text_format.ParseError, ValueError, RecursionError) as error:
        title = _TITLES.get(message.DESCRIPTOR.name, message.DESCRIPTOR.name)
        raise Error(f"it is not a {title} in text format: {str(error)[:200]}") from error


def _graph_file(origin: Origin) -> tuple[Path | None, Array]:
    """The file with the graph, where a SavedModel's folder or a checkpoint was given."""
    if origin.path is None or kind_of(origin.data):
        return origin.path, origin.data
    path = partners.saved_model_in(origin.path) or partners.meta_graph_of(origin.path) or origin.path
    try:
        data = origin.files.map(path)
    except OSError as error:
        raise Error(f"cannot read '{path}': {error.strerror}") from error
    if path != origin.path and (cause := stand_in(data)):
        raise Error(f"cannot read '{path.name}': {cause}")
    return path, data


def _kind_by_name(path: Path | None) -> str:
    """What a file that cannot be recognized was meant to be."""
    if path and path.stem == "saved_model":
        return "SavedModel"
    return "MetaGraph" if path and path.name.endswith(".meta") else "Graph"


def _checkpoint_of(path: Path | None, kind: str) -> str | None:
    if path is None or kind == "Graph":
        return None
    if kind == "SavedModel":
        return str(path.parent / "variables" / "variables")
    return partners.checkpoint_prefix(path) if path.name.endswith(".meta") else None
