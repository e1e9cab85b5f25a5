"""The Model Optimizer's small helpers: nodes with constant inputs, a common `infer` function, and arrays."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from mo.graph.graph import Graph, Node
from mo.graph.types import F32, F64, I64, Array
from mo.legacy.factory import Op

OPEN_SIZE = -1


def create_op_with_const_inputs(
    graph: Graph,
    op: Callable[..., Op],
    port_value_dict: Mapping[int, Any],
    op_attrs: dict[str, Any] | None = None,
    input_node: Node | None = None,
) -> Node:
    """A new node with constants on the listed ports, and `input_node` on port 0."""
    node = op(graph, op_attrs or {}).create_node([] if input_node is None else [input_node])
    for idx, value in port_value_dict.items():
        constant = Op.get_op_class_by_name("Const")(
            graph, {"name": f"{node.name}/input_{idx}", "value": value}
        ).create_node()
        node.in_port(idx).connect(constant.out_port(0))
    return node


def create_op_node_with_second_input(
    graph: Graph,
    op: Callable[..., Op],
    second_input_value: Any,
    op_attrs: dict[str, Any] | None = None,
    input_node: Node | None = None,
) -> Node:
    return create_op_with_const_inputs(graph, op, {1: second_input_value}, op_attrs, input_node)


def single_output_infer(
    node: Node, shape_infer: Callable[[Node], Any], value_infer: Callable[[Node], Any] | None = None
) -> None:
    node.out_node().shape = shape_infer(node)
    if value_infer and node.in_node().value is not None:
        node.out_node().value = value_infer(node)


def copy_shape_infer(node: Node, value_infer: Callable[[Node], Any] | None = None) -> None:
    source = node.in_port(0).data.tensor()
    node.out_port(0).data.set_shape(source.dims)
    if value_infer and source.constant is not None and (value := value_infer(node)) is not None:
        node.out_port(0).data.set_value(value)


def int64_array(values: Any) -> Array:
    return np.array(values, I64)


def float32_array(values: Any) -> Array:
    return np.array(values, F32)


def mo_array(values: Any, dtype: Any = None) -> Array:
    """As `np.array`, but Python's floats become f32."""
    array = np.array(values, dtype)
    return array.astype(F32) if array.dtype == F64 and dtype is None and not hasattr(values, "dtype") else array


def shape_array(sizes: Any) -> Array:
    return int64_array(np.ma.filled(sizes, OPEN_SIZE))


def is_fully_defined(value: Any) -> bool:
    """Whether a shape has no open size. A value with a -1 in it cannot be told from such a shape."""
    return value is not None and not (np.asarray(value).dtype.kind == "i" and np.any(np.equal(value, OPEN_SIZE)))
