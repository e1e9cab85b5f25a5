"""Makes nodes from `Op(graph, attrs)` objects, and accepts attributes as the Model Optimizer spelled them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, I64
from mo.graph.weights import Deferred
from mo.ops.builder import Builder
from mo.ops.legacy.hand_inferred import hand_inferred_class
from mo.ops.op import Op

_RENAMED = {"Convert": {"dst_type": "destination_type"}, "Parameter": {"data_type": "element_type"}}
# Attributes that are inputs in the IR, and their ports.
_OPERANDS = {
    "Reshape": {"dim": 1}, "Transpose": {"order": 1}, "Squeeze": {"squeeze_dims": 1},
    "Unsqueeze": {"unsqueeze_dims": 1}, "Gather": {"axis": 2}, "Split": {"axis": 1}, "TopK": {"k": 1},
}  # fmt: skip
_NOT_FOR_DECLARED_OPS = ("op", "type", "infer", "type_infer", "in_ports_count", "out_ports_count")


def create_node(factory: Op, inputs: Sequence[Any], extra: dict[str, Any]) -> Node:
    given = {**factory.attrs, **extra}
    definition, attrs = _definition_and_attributes(factory, given)
    name = attrs.pop("name", None)
    node = factory.graph.add(Node.draft(factory.graph, definition, str(name or definition.op), [], attrs))
    node.name = name or node.name
    for idx, source in enumerate(inputs):
        node.in_port(idx).connect(_as_tensor(source))
    _add_ports(node, given)
    if node.type == "Parameter":
        node.output.names = [node.name]
    if node.type in ("Parameter", "Const"):
        node.refresh()
    return node


def retype_node(factory: Op, node: Node) -> None:
    definition, attrs = _definition_and_attributes(factory, factory.attrs)
    node.name = attrs.pop("name", node.name)
    for key in (*_NOT_FOR_DECLARED_OPS, "version", "factory"):
        node.attrs.pop(key, None)
    node.attrs.update(attrs)
    node.graph.retype(node, definition)
    _add_ports(node, factory.attrs)


def _definition_and_attributes(factory: Op, given: dict[str, Any]) -> tuple[type[Op], dict[str, Any]]:
    cls = type(factory)
    if not cls.declares_inference():
        hooks = {hook: getattr(cls, hook, None) for hook in ("infer", "type_infer")}
        attrs = {
            "op": getattr(cls, "op", None),
            "type": cls.declared_type,
            "version": cls.version,
            **hooks,
            **given,
            "factory": factory,
        }
        return hand_inferred_class(attrs["op"] or cls.__name__, attrs["type"], attrs["version"] or cls.version), attrs
    renamed = _RENAMED.get(cls.type, {})
    attrs = {key: value for key, value in given.items() if key not in (*_NOT_FOR_DECLARED_OPS, *renamed)}
    attrs |= {new: given[old] for old, new in renamed.items() if given.get(old) is not None}
    for key, default in cls.attributes.items():
        if attrs[key] is not None and isinstance(default, tuple):
            attrs[key] = tuple(np.ma.filled(attrs[key], -1).ravel().tolist())
        elif isinstance(default, np.dtype):
            attrs[key] = np.dtype(attrs[key])
        elif isinstance(attrs[key], np.ndarray | np.generic) and isinstance(default, int | float):
            attrs[key] = type(default)(attrs[key].item())
    if cls.type == "TopK" and attrs["sort"] == "none":  # the runtime keeps ties in order only if it sorts
        attrs["sort"] = "value"
    if cls.type == "Const":
        attrs |= {"value": _constant(given), "adapts": True}
    return cls, attrs


def _constant(attrs: dict[str, Any]) -> Any:
    if (value := attrs.get("value")) is None:
        raise Error("a Const needs a 'value'")
    if isinstance(value, Deferred):
        return value
    array = np.asarray(value, attrs.get("data_type"))
    return array.astype(F32) if array.dtype == F64 and attrs.get("data_type") is None else array


def _add_ports(node: Node, given: dict[str, Any]) -> None:
    for idx in range(max(node.definition.required_inputs, given.get("in_ports_count") or 0)):
        node.in_port(idx)
    if node.type != "Result":
        count = node.get("num_splits") or given.get("out_ports_count") or (2 if node.type == "TopK" else 1)
        node.out_port(count - 1)
    for key, idx in _OPERANDS.get(node.type, {}).items():
        if (value := node.attrs.pop(key, None)) is not None and not node.is_in_port_connected(idx):
            node.in_port(idx).connect(Builder(node.graph, node.name, simplify=False).const(value, I64))


def _as_tensor(source: Tensor | Node | tuple[Node, int]) -> Tensor:
    if isinstance(source, tuple):
        return source[0].out_port(source[1])
    return source.out_port(0) if isinstance(source, Node) else source
