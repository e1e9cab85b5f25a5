"""The `Op` that users subclass. Its instances make nodes, from attributes as the Model Optimizer spelled them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NoReturn

import numpy as np

from mo.error import Error
from mo.graph.data_node import DataNode
from mo.graph.graph import Graph
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, I64
from mo.graph.weights import Deferred
from mo.legacy.hand_inferred import hand_inferred_class
from mo.ops import definition as core
from mo.ops.attribute_checks import checked_attributes
from mo.ops.builder import Builder
from mo.ops.catalog import USER_OPS, distinct_type, op_class

_RENAMED = {"Convert": {"dst_type": "destination_type"}, "Parameter": {"data_type": "element_type"}}
# Attributes that are inputs in the IR, and their ports.
_OPERANDS = {
    "Reshape": {"dim": 1}, "Transpose": {"order": 1}, "Squeeze": {"squeeze_dims": 1},
    "Unsqueeze": {"unsqueeze_dims": 1}, "Gather": {"axis": 2}, "Split": {"axis": 1}, "TopK": {"k": 1},
}  # fmt: skip
_NOT_FOR_DECLARED_OPS = ("op", "type", "infer", "type_infer", "in_ports_count", "out_ports_count")


class Op(core.Op, abstract=True):
    """An op's definition, and a factory for its nodes: `Concat(graph, {"axis": 1}).create_node([a, b])`."""

    def __init_subclass__(cls, abstract: bool = False) -> None:
        super().__init_subclass__(abstract)
        if "stands_for" not in vars(cls) and not abstract:
            cls.version = cls.version if _overrides(cls, "version") else "extension"
            cls.type = distinct_type(cls.type, cls.version)

    def __init__(
        self, graph: Graph, attrs1: dict[str, Any] | None = None, attrs2: dict[str, Any] | None = None
    ) -> None:
        self.graph = graph
        self.attrs = {**self.attributes, **(attrs1 or {}), **(attrs2 or {})}

    def create_node(self, inputs: Sequence[Any] | None = None, attrs: dict[str, Any] | None = None) -> Node:
        """Add a node. Inputs are nodes, ports, data nodes or (node, port number) pairs, and may be wired later."""
        return _create_node(self, inputs or (), attrs or {})

    def create_node_with_data(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise Error("data nodes are not made or wired: write create_node(inputs), and connect its out_port(0)")

    @classmethod
    def update_node_stat(cls, node: Node, attrs: dict[str, Any] | None = None) -> None:
        """Make `node` one of this op, in place."""
        _retype_node(cls(node.graph, attrs or {}), node)

    def supported_attrs(self) -> list[Any]:
        return []

    def backend_attrs(self) -> list[Any]:
        """What an op with `infer` writes to the IR: names of attributes, or (name, function of the node) pairs."""
        return self.supported_attrs()

    @staticmethod
    def get_op_class_by_name(name: str) -> Any:
        return (USER_OPS.get() or {}).get(name) or factory_of(name)


def factory_of(name: str) -> type[Op]:
    """The built-in op of this name, as a class whose instances make its nodes."""
    return _factory_of(op_class(name).type)


@cache
def _factory_of(name: str) -> type[Op]:
    op = op_class(name)
    return type(op.type, (op, Op), {"op": op.op, "stands_for": op, "__module__": __name__})


def _create_node(factory: Op, inputs: Sequence[Any], extra: dict[str, Any]) -> Node:
    given = {**factory.attrs, **extra}
    definition, attrs = _definition_and_attributes(factory, given)
    name = attrs.pop("name", None)
    node = factory.graph.add(Node.draft(factory.graph, definition, str(name or definition.op), [], attrs))
    node.name = name or node.name
    node.annotate(adapts=node.type == "Const")
    for idx, source in enumerate(inputs):
        node.in_port(idx).connect(_as_tensor(source))
    _add_ports(node, given)
    if node.type == "Parameter":
        node.output.names = [node.name]
    if node.type in ("Parameter", "Const"):
        node.refresh()
    return node


def _retype_node(factory: Op, node: Node) -> None:
    definition, attrs = _definition_and_attributes(factory, factory.attrs)
    node.name = attrs.pop("name", node.name)
    for key in (*_NOT_FOR_DECLARED_OPS, "version", "factory"):
        node.attrs.pop(key, None)
    node.attrs.update(attrs)
    node.graph.retype(node, definition)
    node.annotate(adapts=node.type == "Const")
    _add_ports(node, factory.attrs)


def _definition_and_attributes(factory: Op, given: dict[str, Any]) -> tuple[type[core.Op], dict[str, Any]]:
    cls = vars(type(factory)).get("stands_for", type(factory))
    if not _declares_inference(cls):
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
    attrs |= checked_attributes(cls, {key: attrs[key] for key in cls.choices})
    if cls.type == "TopK" and attrs["sort"] == "none":  # the runtime keeps ties in order only if it sorts
        attrs["sort"] = "value"
    if cls.type == "Const":
        attrs["value"] = _constant(given)
    return cls, attrs


def _declares_inference(op: type[core.Op]) -> bool:
    """False for an op in the Model Optimizer's form, which has `infer(node)` and `supported_attrs()` instead."""
    return _overrides(op, "infer_shape") or _overrides(op, "update")


def _overrides(op: type[core.Op], member: str) -> bool:
    return any(member in vars(base) for base in op.__mro__ if base is not core.Op)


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


def _as_tensor(source: Tensor | Node | DataNode | tuple[Node, int]) -> Tensor:
    if isinstance(source, DataNode):
        return source.tensor
    if isinstance(source, tuple):
        return source[0].out_port(source[1])
    return source.out_port(0) if isinstance(source, Node) else source
