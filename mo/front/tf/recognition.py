"""Tells TensorFlow's files apart by their content, without parsing them."""

from __future__ import annotations

import re
from pathlib import Path

from mo.front.common.origin import Origin
from mo.front.common.wire import first_field
from mo.front.tf import refusals
from mo.graph.types import Array

_PEEK = 1 << 14
_TABLE_MAGIC = (0xDB4775248B80FB57).to_bytes(8, "little")  # ends a checkpoint's index
_TEXT_ADVICE = {
    b"saved_model_schema_version": refusals.SAVED_MODEL,
    b"meta_graphs": refusals.SAVED_MODEL,
    b"meta_info_def": refusals.META_GRAPH,
    b"model_checkpoint_path": refusals.CHECKPOINT,
}


def is_graph_def(origin: Origin) -> bool:
    return _holds_node(origin.data.data) or is_text_graph_def(origin.data)


def is_text_graph_def(data: Array) -> bool:
    return _first_word(data) in (b"node", b"library", b"versions")


def advice(origin: Origin) -> str | None:
    return (origin.path and _advice_for_path(origin.path)) or _advice_for_content(origin.data)


def _advice_for_path(path: Path) -> str | None:
    """What a folder, a checkpoint's prefix or a shard of its weights is, and how to get a file that converts."""
    if (path / "saved_model.pb").exists() or (path / "saved_model.pbtxt").exists():
        return refusals.SAVED_MODEL
    is_prefix = not path.exists() and Path(f"{path}.index").exists()
    if is_prefix or (path / "checkpoint").is_file() or re.fullmatch(r"\.data-\d+-of-\d+", path.suffix):
        return refusals.CHECKPOINT
    return None


def _advice_for_content(data: Array) -> str | None:
    """What a file of TensorFlow's that is no GraphDef is, and how to get one that converts."""
    head, tail = data[:8].tobytes(), data[-_PEEK:].tobytes()
    if head[4:] == b"TFL3":
        return refusals.TFLITE
    if head == b"\x89HDF\r\n\x1a\n" or (head.startswith(b"PK\3\4") and b"model.weights.h5" in tail):
        return refusals.KERAS
    if tail.endswith(_TABLE_MAGIC):
        return refusals.CHECKPOINT
    # A MetaGraph holds its graph in field 2, and so does a SavedModel its MetaGraphs.
    if not _holds_node(data.data) and (second := first_field(data.data, 2)):
        if _holds_node(second):
            return refusals.META_GRAPH
        if _holds_node(first_field(second, 2)):
            return refusals.SAVED_MODEL
    return _TEXT_ADVICE.get(_first_word(data))


def _first_word(data: Array) -> bytes:
    text = re.sub(rb"#.*", b"", data[:_PEEK].tobytes().removeprefix(b"\xef\xbb\xbf"))
    found = re.match(rb"\s*(\w+)\s*[:{<]", text)
    return found[1] if found else b""


def _holds_node(graph: memoryview) -> bool:
    node = first_field(graph, 1)
    return bool(first_field(node, 1)) and re.fullmatch(rb"[\w>]+", first_field(node, 2)) is not None
