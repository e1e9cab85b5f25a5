"""What the builder does as it creates, for nodes that were wired by hand or whose inputs have since changed."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.passes import rule
from mo.ops.builder import Builder, find_twin


@rule()
def fold_constants(b: Builder, node: Node) -> list[Tensor] | None:
    for tensor in node.outputs:
        if tensor.constant is not None and tensor.readers:
            return [x if x.constant is None else b.const(x.constant) for x in node.outputs]
    return None


@rule()
def drop_noops(b: Builder, node: Node) -> Tensor | None:
    inputs = [source for source in node.inputs if source is not None]
    return inputs[0] if node.definition.is_noop(node, *inputs) else None


@rule()
def merge_duplicates(b: Builder, node: Node) -> list[Tensor] | None:
    if node.bodies or None in node.inputs:
        return None
    twin = find_twin(node.definition, node.inputs, node.attrs, node.meta, other_than=node)
    return twin.outputs if twin and twin.refresh() else None
