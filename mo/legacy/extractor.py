"""The Model Optimizer's form of a translator, and its way to read the ONNX node behind `node.pb`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from mo.error import Error
from mo.graph.graph import Node

_FIELDS = ("f", "i", "s", "t", "g", "floats", "ints", "strings", "tensors", "graphs")


class FrontExtractorOp:
    """Serves the source's nodes whose op is `op`, in any domain.

    `extract` reads `node.pb`, and gives the node its meaning with `SomeOp.update_node_stat(node, attrs)`.
    """

    op: ClassVar[str | None] = None
    enabled: ClassVar[bool] = True

    @classmethod
    def extract(cls, node: Node) -> Any:
        raise NotImplementedError(f"{cls.__name__} must define extract(node)")


def onnx_attr(
    node: Node, name: str, field: str, default: Any = None, dst_type: Callable[..., Any] | None = None
) -> Any:
    """One `field` of the attribute `name`, such as "f" or "ints", passed through `dst_type`."""
    if field not in _FIELDS:
        raise Error(f"an ONNX attribute has no field '{field}': use one of {', '.join(_FIELDS)}")
    for attribute in node.pb.attribute:
        if attribute.name == name:
            value = getattr(attribute, field)
            return value if dst_type is None else dst_type(value)
    return default


def get_onnx_opset_version(node: Node) -> int:
    return node.opset
