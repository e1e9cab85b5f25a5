"""Results of an If that have open sizes, and may have the same shape on both branches."""

from __future__ import annotations

from mo.graph.dim import Shape, hinted, is_static, may_be
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import STRING
from mo.lowering.operands import slice_axis
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder
from mo.ops.control import bodies_of, output_links, results_of


@graph_pass()
def tell_branch_shapes_apart(graph: Graph) -> None:
    """OpenVINO 2024.6 measures a branch's result only if the If's output has another shape, and else copies too little.

    So the branches yield one and two copies along a new axis, and the If's readers take the first.
    """
    name = tell_branch_shapes_apart.name
    for node in graph.of_type("If"):
        yielded = zip(node.outputs, *map(results_of, bodies_of(node)), strict=True)
        exposed = [x for x, first, second in yielded if _is_open(x) and _may_coincide(first.dims, second.dims)]
        if name in node.meta.workarounds or not exposed:
            continue
        node.annotate(workarounds=(*node.meta.workarounds, name))
        readers = {x: list(x.readers) for x in exposed}
        for body, copies in zip(bodies_of(node), (1, 2), strict=True):
            inner = Builder(body.graph, node.name).annotated(workarounds=(name,))
            for result in (link.node for link in output_links(body) if node.outputs[link.port] in readers):
                row = inner.Unsqueeze(result.inputs[0], [0])
                result.in_port(0).set_source(inner.Concat(*[row] * copies, axis=0))
        node.invalidate()
        b = Builder(graph, node.name).annotated(workarounds=(name,))
        for x, ports in readers.items():
            graph.replace(x, b.Squeeze(slice_axis(b, x, 0, 0, 1), [0]), ports)


def _is_open(x: Tensor) -> bool:
    return bool(x.readers and x.shape) and not is_static(map(hinted, x.dims)) and x.dtype != STRING


def _may_coincide(first: Shape, second: Shape) -> bool:
    """Whether two shapes may be equal, and not empty."""
    return all(may_be(a - b, 0) and 0 not in (a, b) for a, b in zip(first, second, strict=True))
