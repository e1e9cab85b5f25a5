"""Keeps Loop and If clear of the cases in which the CPU plugin departs from their specification."""

from __future__ import annotations

from functools import reduce

from mo.graph.dim import Dim, is_static, low
from mo.graph.graph import Graph, Node
from mo.graph.node import Body, Link
from mo.graph.port import InPort, Tensor
from mo.graph.types import BOOL, STRING
from mo.graph.walk import upstream
from mo.lowering.control_flow import join_branches
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.control import VARIES, bodies_of, iterations, output_links
from mo.ops.shape_rules import axis_index, with_size
from mo.utils.shape import as_scalar, join, sizes_of

from .barriers import barrier, literal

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
            if any(y.node in carried and y.node is not parameter for y in upstream([x], _shared_input)):
                b = Builder(body.graph, result.name).annotated(workarounds=(copy_moved_state.name,))
                result.in_port(0).set_source(barrier(b, x))


def _shared_input(node: Node) -> list[Tensor]:
    """The input in whose memory the plugin may leave this node's result."""
    return node.inputs[:1] if node.definition.makes_view or node.is_op(*_IN_PLACE) else []


@workaround("If")
def copy_branch_results(b: Builder, node: Node) -> list[Tensor] | None:
    """On an inference that enlarges its buffers, the plugin can lose an If's dynamic results before they are read.

    A Broadcast to its own shape, which has to wait for the data, avoids that.
    """

    def is_exposed(x: Tensor) -> bool:
        readers = (port.node for port in x.readers if not port.node.is_op("Result", "ShapeOf"))
        is_read = any(copy_branch_results.name not in reader.meta.workarounds for reader in readers)
        return is_read and bool(x.shape) and not is_static(x.shape) and x.dtype != STRING

    return [literal(b).Broadcast(x, b.ShapeOf(x)) if is_exposed(x) else x for x in node.outputs]


@workaround("Loop")
def read_growing_state(b: Builder, node: Node) -> list[Tensor] | None:
    """The plugin lets a state change its shape only if its last value is read. Tie the other results to its size."""
    (body,) = bodies_of(node)
    carried, sizes = dict(body.back_edges), []
    for link in output_links(body):
        x = node.outputs[link.port]
        if link.node in carried and "axis" not in link.attrs and not any(map(_needs_value, x.readers)):
            varying = [axis for axis, size in enumerate(carried[link.node].shape or ()) if size == VARIES]
            sizes += [sizes_of(b, x, axis) for axis in varying[:1]]
    if not sizes:
        return None
    total = reduce(b.Add, sizes)
    never = b.Convert(b.BitwiseXor(total, total), destination_type=BOOL)
    is_wanted = [x.dtype != STRING and any(port.node not in b.created for port in x.readers) for x in node.outputs]
    return [b.Select(never, x, x) if wanted else x for x, wanted in zip(node.outputs, is_wanted, strict=True)]


def _needs_value(port: InPort) -> bool:
    """Whether this reader outlives the plugin's folding of sizes."""
    return port.node.type != "ShapeOf" or read_growing_state.name in port.node.meta.workarounds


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
