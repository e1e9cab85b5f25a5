"""Simplifies If and Loop once more is known about their inputs than when they were built."""

from __future__ import annotations

from collections.abc import Sequence

from mo.graph.graph import Node
from mo.graph.node import Body
from mo.graph.port import Tensor
from mo.graph.walk import upstream
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.control import results_of


@rule("If")
def inline_decided_if(b: Builder, node: Node) -> list[Tensor] | None:
    taken = node.inputs[0].scalar
    if taken is None or not node.bodies:
        return None
    body = node.bodies["then_body" if taken else "else_body"]
    return inlined(b, node, body, results_of(body))


def inlined(b: Builder, node: Node, body: Body, wanted: Sequence[Tensor]) -> list[Tensor]:
    """These tensors of a branch of the If, computed outside it."""
    copies = {link.node.output: node.inputs[link.port] for link in body.inputs}
    ends = [*wanted, *(sink.output for sink in body.graph.sinks)]
    needed = {x.node for x in upstream(ends, lambda inner: inner.inputs)}
    for inner in body.graph.clean_up():
        b.name = inner.name
        if inner not in needed or inner.type == "Parameter":
            continue
        if inner.type == "Const":
            copies[inner.output] = b.const(inner.value, name=inner.name)
        else:
            operands = [copies[x] for x in inner.inputs if x is not None]
            copies.update(zip(inner.outputs, b.rebuild_all(inner, *operands), strict=True))
    return [copies[x] for x in wanted]
