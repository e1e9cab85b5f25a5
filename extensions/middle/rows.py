"""Which ops treat each row of a [batch, length, width] tensor alike and by itself."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.ops.activation import Parametric
from mo.ops.builder import Builder
from mo.ops.elementwise import Elementwise
from mo.ops.reduction import Reduce


def row_inputs(node: Node) -> list[Tensor]:
    """Of such an op, the inputs that are not constant. They are proved to have the output's batch and length."""
    if None in node.inputs or node.meta.workarounds or not _works_along_rows(node):
        return []
    rows = [x for x in node.inputs if x.constant is None]
    if any(len(x.shape or ()) != 3 for x in (*rows, *node.outputs)):
        return []
    return rows if all(x.dims[:2] == node.outputs[0].dims[:2] for x in rows) else []


def _works_along_rows(node: Node) -> bool:
    if node.is_op(Elementwise):
        return all(size == 1 for x in node.inputs if x.constant is not None for size in x.dims[:-1])
    operands = node.inputs[1:]
    if any(x.constant is None for x in operands):
        return False
    if node.type == "MatMul":
        return operands[0].rank == 2 and not node.transpose_a
    if node.is_op(Parametric):
        return all(x.scalar is not None for x in operands)
    return node.is_op("MVN", Reduce, "Split", "VariadicSplit") and operands[0].ints in ([-1], [2])


def rebuild_on_rows(b: Builder, node: Node, changed: dict[Tensor, Tensor]) -> None:
    """Make `node` again on what its inputs have become, and record what its outputs become."""
    b.name = node.name
    outputs = b.rebuild_all(node, *(changed.get(x, x) for x in node.inputs))
    outputs[0].node.name = node.name
    changed.update(zip(node.outputs, outputs, strict=True))
