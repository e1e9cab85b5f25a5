"""State that the runtime keeps between inferences: ReadValue and Assign."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.dim import Expr, Shape
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import DType, named
from mo.ops.definition import Op


class ReadValue(Op):
    """What the Assign with the same `variable_id` stored in the inference before; in the first, the initializer.

    `variable_shape` lists sizes with -1 for an open one, or is spelled as in the IR: "?,8,?,64". It and the type
    default to the initializer's.
    """

    version = "opset6"
    attributes = {"variable_id": "", "variable_type": None, "variable_shape": None}
    pure = False

    @classmethod
    def infer_type(cls, node: Node, initial: Tensor | None = None) -> DType:
        if not node.variable_id:
            raise Error("a state needs a variable_id")
        if initial is None and node.variable_type is None:
            raise Error("a state needs an initializer, or a variable_type and a variable_shape")
        return _dtype(node.variable_type) if initial is None else initial.dtype

    @classmethod
    def infer_shape(cls, node: Node, initial: Tensor | None = None) -> Shape | None:
        if node.variable_shape is None:
            return None if initial is None else initial.shape
        sizes = cls.declared_sizes(node)
        if sizes is None:
            return None
        return tuple(node.unknown(axis) if size is None else size for axis, size in enumerate(sizes))

    @classmethod
    def declared_sizes(cls, node: Node) -> tuple[int | None, ...] | None:
        """Those of `variable_shape`, with None for an open one."""
        sizes = [size.strip() for size in _spelled(node.variable_shape).split(",") if size.strip()]
        return None if sizes == ["..."] else tuple(int(size) if size.isdecimal() else None for size in sizes)

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        x = node.output
        return {
            "variable_id": node.variable_id,
            "variable_type": x.dtype,
            "variable_shape": _spelled(x.shape if node.variable_shape is None else node.variable_shape),
        }


class Assign(Op):
    """Stores its input for the ReadValue with the same `variable_id`, and passes it on."""

    version = "opset6"
    attributes = {"variable_id": ""}
    pure, has_effect = False, True

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        if not node.variable_id:
            raise Error("a state needs a variable_id")
        return x.dims


def check_states(graph: Graph) -> None:
    """Refuse half a state, which the runtime cannot run."""
    read, stored = (
        {node.variable_id for part in graph.with_bodies() for node in part.of_type(op)}
        for op in ("ReadValue", "Assign")
    )
    for name in sorted(read ^ stored):
        raise Error(f"the state '{name}' has no {'Assign' if name in read else 'ReadValue that anything reads'}")


def _dtype(given: Any) -> DType:
    return named(given) if isinstance(given, str) else np.dtype(given)


def _spelled(shape: str | Shape | None) -> str:
    if shape is None or isinstance(shape, str):
        return "..." if shape is None else shape
    return ",".join("?" if isinstance(size, Expr) or size < 0 else str(size) for size in shape)
