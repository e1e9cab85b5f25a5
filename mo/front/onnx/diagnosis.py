"""Asks ONNX's own specification what is wrong with a node. That is slow, so it is done only once a node has failed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from onnx import checker, defs, numpy_helper, shape_inference

from mo.front.common.source import Record
from mo.front.onnx.functions import type_of
from mo.graph.port import Tensor

_MAX_SHOWN_ELEMENTS = 64


def violation(record: Record, operands: Sequence[Any]) -> str | None:
    """The rule of its op that the node breaks, if the specification knows of one."""
    node = record.payload
    try:
        schema = defs.get_schema(record.op, record.opset, record.domain)
    except (defs.SchemaError, TypeError):
        return None
    tensors = {name: x for name, x in zip(record.inputs, operands, strict=False) if isinstance(x, Tensor)}
    if record.subgraphs or record.op == "Constant" or set(record.inputs) - {"", *tensors}:
        return None  # the checker needs more than we have at hand
    context = checker.C.CheckerContext()
    context.ir_version, context.opset_imports = onnx.IR_VERSION, {record.domain: record.opset}
    values = {name: numpy_helper.from_array(np.asarray(x.value), name) for name, x in tensors.items() if _is_shown(x)}
    try:
        checker.check_node(node, context)
        shape_inference.infer_node_outputs(schema, node, {name: type_of(x) for name, x in tensors.items()}, values)
    except Exception as error:  # it raises several kinds
        return re.sub(r"^(\[\w+\] *)+", "", str(error).strip().partition("\n")[0])[:300]
    return None


def _is_shown(tensor: Tensor) -> bool:
    value = tensor.constant
    return isinstance(value, np.ndarray) and value.size <= _MAX_SHOWN_ELEMENTS and value.dtype.kind in "biuf"
