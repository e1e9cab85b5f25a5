"""Computes only the token that is read, as by a classifier, in the layers that treat each token by itself."""

from __future__ import annotations

from mo.graph.dim import at_most, hinted
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.passes import rule
from mo.ops.builder import Builder

from .rows import rebuild_on_rows, row_inputs


@rule("Gather", "Slice")
def pick_token_early(b: Builder, node: Node) -> Tensor | None:
    if (axis := _picked_axis(node)) is None:
        return None
    steps = _private_steps(node)
    if not any(step.type == "MatMul" for step in steps):
        return None
    x, *operands = node.inputs
    drops_axis = node.output.rank < x.rank
    if drops_axis:
        operands[0] = b.Unsqueeze(operands[0], [0])
    picked: dict[Tensor, Tensor] = {}
    for step in steps:
        for source in row_inputs(step):
            if source not in picked:
                picked[source] = b.rebuild(node, source, *operands)
        rebuild_on_rows(b, step, picked)
    return b.Squeeze(picked[x], [axis]) if drops_axis else picked[x]


def _picked_axis(node: Node) -> int | None:
    """The batch or length axis of which a Gather or Slice takes one index out of several."""
    x, *operands = node.inputs
    if len(x.shape or ()) != 3 or node.output.shape is None or len(node.inputs) <= (node.definition.axes_port or 0):
        return None
    axes = operands[-1].ints
    if not axes or len(axes) > 1 or (axis := axes[0] % 3) == 2 or hinted(x.dims[axis]) == 1:
        return None
    if node.type == "Gather":  # an index from the data may be out of range on purpose, which gives zeros
        index = operands[0]
        return axis if index.shape in ((), (1,)) and index.elements and not node.batch_dims else None
    return axis if at_most(node.output.dims[axis], 1) else None


def _private_steps(picker: Node) -> list[Node]:
    """The ops on rows whose results reach nothing but the picker, in order."""
    steps, pending = {picker: None}, [picker.inputs[0].node]
    while pending:
        node = pending.pop()
        if node not in steps and all(reader in steps for reader in node.readers()) and (rows := row_inputs(node)):
            steps[node] = None
            pending += [x.node for x in rows]
    return list(steps)[:0:-1]
