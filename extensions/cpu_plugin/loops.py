"""Keeps Loop and If clear of the cases in which the CPU plugin departs from their specification."""

from __future__ import annotations

from mo.graph.dim import Dim, is_static, low
from mo.graph.graph import Graph, Node
from mo.graph.node import Body, Link
from mo.graph.port import Tensor
from mo.graph.types import STRING
from mo.lowering.control_flow import join_branches
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.control import bodies_of, iterations, output_links
from mo.ops.shape_rules import axis_index, with_size
from mo.utils.shape import as_scalar, join, sizes_of

# Besides the ops that make views, these may leave their result in their input's memory.
_IN_PLACE = ("Gather", "Concat", "Convert", "Identity", "StridedSlice", "Broadcast")


@graph_pass()
def copy_moved_state(graph: Graph) -> None:
    """The plugin updates a loop's state in place, one value after another, so a value that moves needs a copy."""
    for loop in graph.of_type("Loop"):
        (body,) = bodies_of(loop)
        carried = {parameter for _, parameter in body.back_edges}
        for result, parameter in body.back_edges:
            (x,) = result.inputs
            origin = x.node
            while origin.definition.makes_view or origin.type in _IN_PLACE:
                origin = origin.inputs[0].node
            if origin in carried and origin is not parameter:
                b = Builder(body.graph, result.name, simplify=False)
                result.in_port(0).set_source(b.LogicalOr(x, x) if x.dtype == bool else b.Maximum(x, x))


@graph_pass()
def copy_branch_results(graph: Graph) -> None:
    """On an inference that enlarges its buffers, the plugin can lose an If's dynamic results before they are read.

    A Broadcast to its own shape, which has to wait for the data, avoids that.
    """
    for node in graph.of_type("If"):
        b = Builder(graph, node.name, simplify=False)
        for x in node.outputs:
            readers = [port for port in x.readers if port.node.type not in ("Result", "ShapeOf")]
            if readers and x.shape and not is_static(x.shape) and x.dtype != STRING:
                graph.replace(x, b.Broadcast(x, b.ShapeOf(x)), readers)


@workaround("Loop")
def skip_idle_loops(b: Builder, node: Node) -> list[Tensor] | None:
    """After no iteration the plugin may yield the state and the rows of the inference before."""
    (body,) = bodies_of(node)
    if low(iterations(node)) > 0:
        return None
    trips, condition = (as_scalar(b, x) for x in node.inputs[:2])
    runs = b.LogicalAnd(b.NotEqual(trips, 0), condition)
    idle = [_after_no_iteration(b, node, body, link) for link in output_links(body)]
    then = b.nested()
    limit, _, *inputs = node.inputs
    if low((trips.elements or [-1])[0]) >= 0:
        limit = then.Maximum(limit, 1)  # shows a reader of the IR that the loop runs
    return join_branches(b, runs, (then, then.rebuild_all(node, limit, True, *inputs)), (b.nested(), idle))


def _after_no_iteration(b: Builder, node: Node, body: Body, link: Link) -> Tensor:
    x, parameter = node.outputs[link.port], dict(body.back_edges).get(link.node)
    if parameter is not None and "axis" not in link.attrs:
        return next(node.inputs[fed.port] for fed in body.inputs if fed.node is parameter)
    sizes = x.shape if x.shape is not None else (0,)
    if "axis" in link.attrs:
        sizes = with_size(sizes, axis_index(int(link.attrs["axis"]), len(sizes)), 0)
    return b.Broadcast(b.const(0, x.dtype), join(b, *(_size_among(b, size, node.inputs) for size in sizes)))


def _size_among(b: Builder, size: Dim, tensors: list[Tensor]) -> int | Tensor:
    if isinstance(size, int):
        return size
    return next((sizes_of(b, x, [x.dims.index(size)]) for x in tensors if size in (x.shape or ())), 0)
