"""Keeps Loop and If clear of the cases in which the CPU plugin departs from their specification."""

from __future__ import annotations

from functools import reduce

import numpy as np

from mo.graph.dim import Dim, Shape, hinted, is_static, low, may_be
from mo.graph.graph import Graph, Node
from mo.graph.node import Body, Link
from mo.graph.port import InPort, Tensor
from mo.graph.types import BOOL, F32, INT32_MAX, STRING
from mo.graph.walk import upstream
from mo.lowering.control_flow import join_branches
from mo.lowering.operands import cast, slice_axis, zero_like
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.control import VARIES, bodies_of, iterations, output_links, results_of
from mo.ops.shape_rules import axis_index, with_size
from mo.utils.shape import as_scalar, join, sizes_between, sizes_of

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


@workaround("If", "Loop")
def copy_branch_results(b: Builder, node: Node) -> list[Tensor] | None:
    """On an inference that enlarges its buffers, the plugin can lose an If's dynamic results before they are read.

    A Broadcast to its own shape, which has to wait for the data, avoids that. OpenVINO 2024.6 also loses the floats of
    a precise Loop on their way to bf16, where values decide their size. A barrier narrows those itself.
    """

    def is_exposed(x: Tensor) -> bool:
        readers = (port.node for port in x.readers if not port.node.is_op("Result", "ShapeOf"))
        is_read = any(copy_branch_results.name not in reader.meta.workarounds for reader in readers)
        return is_read and bool(x.shape) and not is_static(x.shape) and x.dtype != STRING

    if node.type == "If":
        return [literal(b).Broadcast(x, b.ShapeOf(x)) if is_exposed(x) else x for x in node.outputs]
    if not node.meta.precise or node.inputs[0].scalar != 1:
        return None
    given = {size for x in node.inputs for size in x.shape or ()}
    floats = [x for x in node.outputs if x.dtype == F32 and is_exposed(x)]
    lost = [x for x in floats if not is_static([size for size in x.dims if size not in given])]
    return [barrier(b, x) if x in lost else x for x in node.outputs]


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
