"""State that the runtime keeps between inferences: ReadValue and Assign."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import DType, named
from mo.ops.definition import Op


class ReadValue(Op):
    """What the Assign with the same `variable_id` stored in the inference before; in the first, the initializer.

    `variable_shape` is spelled as in the IR, such as "?,8,?,64". It and the type default to the initializer's.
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
        return named(node.variable_type) if initial is None else initial.dtype

    @classmethod
    def infer_shape(cls, node: Node, initial: Tensor | None = None) -> Shape | None:
        if node.variable_shape is None:
            return None if initial is None else initial.shape
        sizes = [size.strip() for size in node.variable_shape.split(",") if size.strip()]
        if sizes == ["..."]:
            return None
        return tuple(int(size) if size.isdecimal() else node.unknown(axis) for axis, size in enumerate(sizes))

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        x = node.output
        sizes = "..." if x.shape is None else ",".join(str(n) if isinstance(n, int) else "?" for n in x.shape)
        return {
            "variable_id": node.variable_id,
            "variable_type": node.variable_type or x.dtype,
            "variable_shape": sizes if node.variable_shape is None else node.variable_shape,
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
