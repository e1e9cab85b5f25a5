"""The `infer` function of ops whose output has the shape of their first input."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mo.graph.graph import Node


def copy_shape_infer(node: Node, value_infer: Callable[[Node], Any] | None = None) -> None:
    source = node.in_port(0).data.tensor()
    node.out_port(0).data.set_shape(source.dims)
    if value_infer and source.constant is not None and (value := value_infer(node)) is not None:
        node.out_port(0).data.set_value(value)
