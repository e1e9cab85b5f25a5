"""Keeps an If whole when the branch that the declared sizes rule out would fail on them."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.types import I64
from mo.ops.builder import Builder
from mo.ops.control import untaken_branch


def hide_sizes_from_unfit_branches(graph: Graph) -> None:
    """The runtime may infer both branches, and after its `reshape()` the other may be the one that runs.

    So that branch broadcasts each input to its own shape, by way of a random 0 that the runtime cannot foresee. A Slice
    of the whole follows, since the runtime drops a Broadcast that arithmetic reads.
    """
    for node in graph.of_type("If"):
        if dead := untaken_branch(node):
            for link in dead.inputs:
                if link.node.shape != node.inputs[link.port].shape:
                    _hide_sizes(link.node)
                    node.invalidate()


def _hide_sizes(parameter: Node) -> None:
    x, readers = parameter.output, list(parameter.output.readers)
    b = Builder(parameter.graph, parameter.name).annotated(workarounds=(hide_sizes_from_unfit_branches.__name__,))
    zeros = b.RandomUniform([x.rank], b.const(0), b.const(1), output_type=I64)
    sizes = b.BitwiseXor(b.ShapeOf(x), zeros)
    parameter.graph.replace(x, b.Slice(b.Broadcast(x, sizes), zeros, sizes, [1] * x.rank), readers)
