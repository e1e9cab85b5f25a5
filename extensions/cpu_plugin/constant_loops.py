"""Loops that read no data, which the CPU plugin evaluates while it compiles."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import Shape, hinted, is_static
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX
from mo.graph.walk import upstream
from mo.lowering.operands import cast
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.control import bodies_of, output_links


@workaround("Loop")
def keep_loop_from_folding(b: Builder, node: Node) -> list[Tensor] | None:
    """The plugin fails to fold a Loop whose rows have an open size. It folds nothing that reads a random draw."""
    (body,) = bodies_of(node)
    if all(_is_fixed(link.node.inputs[0].shape) for link in output_links(body) if "axis" in link.attrs):
        return None
    if any(x.node.is_op("Parameter", "RandomUniform") for x in upstream(node.inputs, _unless_fixed_shape)):
        return None
    trips, *inputs = node.inputs
    never = b.Greater(b.RandomUniform([1], np.float32(0), np.float32(1)), 2)
    limit = b.Select(b.Less(trips, 0), INT32_MAX, trips)
    return b.rebuild_all(node, b.Maximum(limit, cast(b, never, trips.dtype)), *inputs)


def _is_fixed(shape: Shape | None) -> bool:
    return is_static(shape and map(hinted, shape))


def _unless_fixed_shape(node: Node) -> list[Tensor]:
    return [] if node.type == "ShapeOf" and _is_fixed(node.inputs[0].shape) else node.inputs
