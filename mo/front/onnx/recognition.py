"""Tells ONNX's files by their first bytes."""

from __future__ import annotations

from mo.front.common.origin import Origin
from mo.front.file_diagnosis import first_match

_VERSION_TAG = b"\x08"
# ONNX 1.0 wrote version 3. Other formats begin with the same field, and a FlatBuffer may begin with the offset 8.
_FOREIGN_VERSIONS = (b"\x00", b"\x01")
_NEAR_MISSES = {
    rb"(?s).{4}ORTM": "it is in ONNX Runtime's own format; convert the .onnx file that it was made from",
    rb'\s*(<\s*|\{\s*")?ir_?[vV]ersion"?\s*:': "it is ONNX as text; save it as a binary .onnx file with onnx.save",
}


def is_model(origin: Origin) -> bool:
    return origin.data[:1].tobytes() == _VERSION_TAG and origin.data[1:2].tobytes() not in _FOREIGN_VERSIONS


def advice(origin: Origin) -> str | None:
    return first_match(_NEAR_MISSES, origin.data)
