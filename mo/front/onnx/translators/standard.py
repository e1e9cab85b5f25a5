"""Lets the translator of a fused or quantized op use the standard ONNX op that it is built around."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import Function, translator
from mo.front.onnx.dialect import catalog
from mo.graph.port import Tensor

_OPSET = 23


def microsoft(*ops: str) -> Callable[[Function], Function]:
    """Mark the translator of these ops of onnxruntime's own domain."""
    return translator(*ops, domain="com.microsoft")


def standard(b: Translation, op: str, *inputs: Tensor | None, opset: int = _OPSET, **attributes: Any) -> Tensor:
    """The first output of the standard op."""
    found = catalog().find("", op, opset)
    if found is None:
        raise UnsupportedError(f"the op {op} is not supported")
    record = b.record
    b.record = replace(record, op=op, domain="", opset=opset, outputs=record.outputs[:1])
    try:
        result: Tensor | list[Tensor] = found.function(b, *inputs, **attributes)
    finally:
        b.record = record
    return result[0] if isinstance(result, list) else result
