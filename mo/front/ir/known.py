"""Tells whether one of our op classes means exactly what a layer says, and reads its attributes for that class."""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.ir.document import Layer
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import is_opaque, named
from mo.ops.catalog import built_in_ops
from mo.ops.definition import Op
from mo.ops.versions import OLDER_VERSIONS, older_version

# The runtime's default for a missing attribute is ours only for these.
_OPTIONAL = {"auto_broadcast", "m_pythondiv", "batch_dims", "transpose_a", "transpose_b"}
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


@cache
def _by_lower_name() -> dict[str, type[Op]]:
    return {op.type.lower(): op for op in built_in_ops().values() if not op.only_written}


def namesake(layer: Layer) -> type[Op] | None:
    """Our class of the layer's name, which may be another version of the op. The runtime ignores case."""
    return _by_lower_name().get(layer.type.lower())


def exact_attributes(definition: type[Op], layer: Layer, inputs: Sequence[Tensor]) -> dict[str, Any] | None:
    """The layer's attributes for `definition`, or None where that would lose or change anything."""
    older = older_version(definition.type, layer.version)
    if not (older or layer.version == definition.version) or not layer.outputs:
        return None
    if not definition.required_inputs <= len(layer.inputs) <= definition.allowed_inputs:
        return None
    if any(port.dtype is not None and is_opaque(port.dtype) for port in (*layer.sources, *layer.outputs)):
        return None
    attrs = typed_attributes(definition, layer)
    lacking = older.lacks.keys() if older else set[str]()
    if len(attrs) < len(layer.data) or not definition.attributes.keys() <= attrs.keys() | _OPTIONAL | lacking:
        return None
    if older:
        if not lacking.isdisjoint(attrs):
            return None
        attrs |= older.implied_attributes(attrs)
        whole = {**definition.attributes, **attrs}
        if not older.suits(Node.draft(inputs[0].node.graph, definition, layer.name, list(inputs), whole)):
            return None
    is_modelled = all(attrs[key] in choices for key, choices in definition.choices.items() if key in attrs)
    # Passes take it for granted that operands broadcast.
    return attrs if is_modelled and attrs.get("auto_broadcast", "numpy") == "numpy" else None


def keep_version(node: Node, layer: Layer) -> None:
    """Have a node of one of our classes state the layer's version, if it could be written in another."""
    if node.type == "Identity" or node.type in OLDER_VERSIONS:
        node.attrs["version"] = layer.version


def typed_attributes(definition: type[Op], layer: Layer) -> dict[str, Any]:
    """Those of the layer's attributes that `definition` has, each of the type of its default."""
    attrs = {}
    for spelling, text in layer.data.items():
        key = spelling.replace("-", "_")
        if key in definition.attributes and (value := _parse(text, definition.attributes[key])) is not None:
            holds_text = isinstance(value, tuple) and str in map(type, value)
            if key == "activations" or not holds_text:
                attrs[key] = value
    return attrs


def _parse(text: str, default: Any) -> Any:
    try:
        if default is None:
            return text
        if isinstance(default, bool):
            return _TRUTHS.get(text.lower())
        if isinstance(default, str):  # the runtime ignores the case of a choice
            return text.upper() if default.isupper() else text.lower() if default.islower() else text
        if isinstance(default, np.dtype):
            return named(text)
        if isinstance(default, tuple):
            return tuple(_element(part.strip()) for part in text.split(",") if part.strip())
        if isinstance(default, float):  # the largest f64 is how an infinity is written
            return number * math.inf if abs(number := float(text)) == sys.float_info.max else number
        return int(text) if isinstance(default, int) else None
    except (ValueError, Error):
        return None


def _element(text: str) -> Any:
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            continue
    return text
