"""Keeps the plugin from losing a state, or misjudging its shape."""

from __future__ import annotations

from mo.graph.dim import Expr, hinted, is_static
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, I32
from mo.graph.walk import carries_data, data_inputs, downstream, upstream
from mo.lowering.operands import cast
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder
from mo.ops.reshaping import Reshaping
from mo.ops.state import ReadValue
from mo.utils.shape import join, sizes_of

from .barriers import barrier, literal

_FUSED = "ScaledDotProductAttention"


@graph_pass()
def copy_before_storing(graph: Graph) -> None:
    """The plugin stores nothing where an Assign gets an input or another state as it is, or just reshaped."""
    for assign in graph.of_type("Assign"):
        sources = upstream(assign.inputs, lambda node: [] if _is_concat(node) else _unchanged_inputs(node))
        if any(x.node.is_op("Parameter", "ReadValue") and not _is_own_state(x, assign) for x in sources):
            b = Builder(graph, assign.name).annotated(workarounds=(copy_before_storing.name,))
            assign.in_port(0).set_source(barrier(b, assign.inputs[0]))


def _is_concat(node: Node) -> bool:
    return node.type == "Concat" and len(node.inputs) > 1


def _unchanged_inputs(node: Node) -> list[Tensor]:
    return node.inputs[:1] if node.type == "Convert" else data_inputs(node)


def _is_own_state(x: Tensor, assign: Node) -> bool:
    return x is assign.inputs[0] and x.node.get("variable_id") == assign.variable_id


@graph_pass()
def store_states_in_32_bits(graph: Graph) -> None:
    """The plugin cannot store f64, nor integers of over 8 bits but int32. It computes on them in 32 bits anyway."""
    assigns = {node.variable_id: node for node in graph.of_type("Assign")}
    for state in graph.of_type("ReadValue"):
        dtype, assign = state.output.dtype, assigns.get(state.variable_id)
        held = F32 if dtype == F64 else I32 if dtype.kind in "iu" and dtype.itemsize > 1 else dtype
        if held == dtype or assign is None:
            continue
        b = Builder(graph, state.name).annotated(workarounds=(store_states_in_32_bits.name,))
        x = b.rebuild(state, *(cast(b, first, held) for first in state.inputs), variable_type=held.name)
        apart = literal(b).BitwiseOr(x, x) if held == I32 else barrier(b, x)  # or it fuses the cast into the state
        for port in list(assign.output.readers):
            port.set_source(assign.inputs[0])
        for port in list(state.output.readers):
            port.set_source(cast(b, apart, dtype))
        assign.in_port(0).set_source(cast(b, assign.inputs[0], held))


@graph_pass()
def copy_state_before_joining(graph: Graph) -> None:
    """The plugin cannot compile a Concat that reads a state whose first value is computed."""
    for state in graph.of_type("ReadValue"):
        views = downstream(state.outputs, lambda port: port.node.is_op(Reshaping) and port.idx == 0)
        ports = [port for port in views if port.node.type == "Concat"]
        for port in ports if state.inputs and state.inputs[0].constant is None else ():
            b = Builder(graph, state.name).annotated(workarounds=(copy_state_before_joining.name,))
            port.set_source(barrier(b, port.node.inputs[port.idx]))


@graph_pass()
def open_growing_state(graph: Graph) -> None:
    """Outside fused attention, a state that is computed to start empty keeps that shape, or survives a reset.

    Neither happens if more than the state reads its first value. So the Assign joins that to what it stores, and its
    length is a quotient that the plugin cannot tell to be 0.
    """
    assigns = {node.variable_id: node for node in graph.of_type("Assign")}
    for state in graph.of_type("ReadValue"):
        first = state.inputs[0] if state.inputs else None
        if not first or not first.shape or first.node.meta.workarounds or is_static(map(hinted, first.shape)):
            continue
        declared = ReadValue.declared_sizes(state) or ()
        grows = [size == 0 and stated is None for size, stated in zip(first.shape, declared, strict=False)]
        if any(grows) and not any(port.node.type == _FUSED for port in downstream(state.outputs, carries_data)):
            b = Builder(graph, state.name).annotated(workarounds=(open_growing_state.name,))
            sizes = [sizes_of(b, first, [axis]) for axis in range(first.rank)]
            some = next(size for size, own in zip(sizes, first.shape, strict=True) if isinstance(hinted(own), Expr))
            nothing = b.Divide(some, b.Add(some, 1))
            target = join(b, *(nothing if grown else size for size, grown in zip(sizes, grows, strict=True)))
            state.in_port(0).set_source(empty := b.Broadcast(b.const(0, first.dtype), target))
            if assign := assigns.get(state.variable_id):
                assign.in_port(0).set_source(b.Concat(empty, assign.inputs[0], axis=grows.index(True)))
