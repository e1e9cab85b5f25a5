"""A loop's state that grows from nothing."""

from __future__ import annotations

from mo.graph.dim import hinted
from mo.graph.graph import Graph
from mo.graph.port import InPort, Tensor
from mo.lowering.operands import slice_axis, zero_like
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder
from mo.ops.control import VARIES, bodies_of, output_links
from mo.utils.shape import join, sizes_between


@graph_pass()
def pad_state_that_starts_empty(graph: Graph) -> None:
    """OpenVINO 2024.6 takes such a state to stay empty, unless it can tell that a step adds to it.

    So each step yields two spare rows, which the next step and the loop's readers cut off. The state starts with one,
    since that release crashes on slicing nothing.
    """
    for loop in graph.of_type("Loop"):
        (body,) = bodies_of(loop)
        first = {link.node: link.port for link in body.inputs if link.port >= 0}
        for result, parameter in body.back_edges:
            sizes = zip(parameter.shape or (), loop.inputs[first[parameter]].shape or (), strict=False)
            axis = next((idx for idx, (size, begun) in enumerate(sizes) if size == VARIES and begun == 0), None)
            (after,), links = result.inputs, [link for link in output_links(body) if link.node is result]
            if axis is None or _is_seen_to_grow(after, axis) or any("axis" in link.attrs for link in links):
                continue
            for padded in (parameter.output, *(loop.outputs[link.port] for link in links)):
                if readers := list(padded.readers):
                    owner = padded.node.graph
                    owner.replace(padded, slice_axis(_builder(owner, loop.name), padded, axis, 0, -2), readers)
            _add_rows(result.in_port(0), axis, 2)
            _add_rows(loop.in_port(first[parameter]), axis, 1)


def _builder(graph: Graph, name: str) -> Builder:
    return Builder(graph, name).annotated(workarounds=(pad_state_that_starts_empty.name,))


def _is_seen_to_grow(x: Tensor, axis: int) -> bool:
    sizes = (hinted(part.dims[axis]) for part in x.node.inputs if part.shape)
    return x.node.type == "Concat" and any(isinstance(size, int) and size > 0 for size in sizes)


def _add_rows(port: InPort, axis: int, count: int) -> None:
    b, x = _builder(port.node.graph, port.node.name), port.node.inputs[port.idx]
    rows = join(b, sizes_between(b, x, 0, axis), count, sizes_between(b, x, axis + 1))
    port.set_source(b.Concat(x, b.Broadcast(zero_like(b, x), rows), axis=axis))
