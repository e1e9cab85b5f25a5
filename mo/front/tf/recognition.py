"""Tells TensorFlow's files and objects apart at a glance, without parsing them or importing it."""

from __future__ import annotations

import re
from typing import Any

from mo.front.common.origin import Origin
from mo.front.common.text import head_without_comments
from mo.front.common.wire import first_field
from mo.front.tf import partners, refusals
from mo.graph.types import Array

TABLE_MAGIC = (0xDB4775248B80FB57).to_bytes(8, "little")  # ends a checkpoint's index
HDF5_MAGIC = b"\x89HDF\r\n\x1a\n"
_PEEK = 1 << 14
_KERAS_WEIGHTS = "model.weights.h5"
_KINDS_OF_TEXT = {
    **dict.fromkeys(("node", "library", "versions"), "Graph"),
    **dict.fromkeys(("meta_info_def", "graph_def"), "MetaGraph"),
    **dict.fromkeys(("saved_model_schema_version", "meta_graphs"), "SavedModel"),
}


def is_model(origin: Origin) -> bool:
    if kind_of(origin.data) or is_object(origin.object) or is_keras_file(origin):
        return True
    path = origin.path
    return bool(path and (partners.saved_model_in(path) or (_is_checkpoint(origin) and partners.meta_graph_of(path))))


def kind_of(data: Array) -> str | None:
    """The message in a file. A MetaGraph holds its graph in field 2, and so does a SavedModel its MetaGraphs."""
    message = data.data
    for kind in ("Graph", "MetaGraph", "SavedModel"):
        if _holds_node(message):
            return kind
        message = first_field(message, 2)
    return _KINDS_OF_TEXT.get(_first_word(data))


def is_text(data: Array) -> bool:
    return _first_word(data) in _KINDS_OF_TEXT


def is_object(model: Any) -> bool:
    """Keras on PyTorch makes PyTorch's modules."""
    packages = packages_of(model)
    return not packages.isdisjoint(("tensorflow", "keras", "tf_keras")) and "torch" not in packages


def packages_of(model: Any) -> set[str]:
    """Those that define its class and that class's bases."""
    return {str(base.__module__).partition(".")[0] for base in type(model).__mro__}


def is_keras_file(origin: Origin) -> bool:
    """A `.keras` archive, the folder that it unpacks to, or the older HDF5 file."""
    head = origin.data[: len(HDF5_MAGIC)].tobytes()
    if head.startswith(b"PK\3\4"):
        tail = origin.data[-_PEEK:].tobytes()
        return _KERAS_WEIGHTS.encode() in tail and b"PK\5\6" in tail  # which ends a whole archive
    if head == HDF5_MAGIC:  # in which Caffe can save weights too
        return not (origin.path and ".caffemodel" in origin.path.suffixes)
    return bool(origin.path and partners.is_file(origin.path / _KERAS_WEIGHTS))


def advice(origin: Origin) -> str | None:
    if origin.path and (origin.path / "variables").is_dir() and not partners.saved_model_in(origin.path):
        return "it has a SavedModel's variables, but its saved_model.pb is missing"
    if origin.path and not is_model(origin) and (folder := partners.saved_model_near(origin.path)):
        return f"it is not a SavedModel's own folder: give '{folder}'"
    if origin.path and origin.path.suffix == ".keras" and origin.data[:2].tobytes() == b"PK":
        return "it is a Keras file that is truncated or damaged"
    return refusals.CHECKPOINT if _is_checkpoint(origin) and not is_model(origin) else None


def _is_checkpoint(origin: Origin) -> bool:
    if origin.data[-len(TABLE_MAGIC) :].tobytes() == TABLE_MAGIC:
        return True
    if origin.path is None or origin.path.name.endswith(".meta"):
        return False
    return bool(re.search(r"\.data-\d+-of-\d+$", origin.path.name) or partners.checkpoint_prefix(origin.path))


def _first_word(data: Array) -> str:
    found = re.match(r"\s*(\w+)\s*[:{<]", head_without_comments(data[:_PEEK]))
    return found[1] if found else ""


def _holds_node(graph: memoryview) -> bool:
    node = first_field(graph, 1)
    return bool(first_field(node, 1)) and re.fullmatch(rb"[\w>]+", first_field(node, 2)) is not None
