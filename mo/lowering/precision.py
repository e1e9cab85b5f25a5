"""Float arithmetic that the runtime cannot narrow, for positions that integers cannot express."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from mo.graph.dim import hinted, is_static
from mo.graph.graph import Graph
from mo.graph.node import Body, Link, Node
from mo.graph.port import Tensor
from mo.graph.types import F32, F64
from mo.graph.walk import upstream
from mo.lowering.control_flow import link_captures, results
from mo.ops.builder import Builder

# Disabling this pass is how a user asks for an IR without these Loops, wherever they come from.
ISOLATING_PASS = "isolate_precise_floats"


def in_full_precision(b: Builder, compute: Callable[[Builder], Sequence[Tensor]]) -> list[Tensor]:
    """What `compute(builder)` returns, in f32 even where the runtime would use bf16. It may be called twice.

    The `precise` mark alone does not do: the CPU plugin drops it from each op that it rewrites or fuses, such as a
    Subtract. But it narrows only what leads to a convolution or a product in the same graph, so the arithmetic becomes
    the body of a Loop of one trip. What follows from fixed sizes alone stays in place, for the runtime to fold.

    Read sizes and make Ranges outside, where their values can be inferred, and return integers as int32.
    OpenVINO 2024.6 crashes on a Loop whose input has an empty last axis, so use no vector that data may leave empty.
    """
    b = b.annotated(precise=True)
    if ISOLATING_PASS in getattr(b.graph.graph.get("cmd_params"), "disable_passes", ()):
        return list(compute(b))
    inner = b.nested()
    tensors = [inner.own(x) for x in compute(inner)]
    if _follow_from_fixed_sizes(inner.captured):
        return list(compute(b))
    outputs = [Link(port, node, {}) for port, node in enumerate(results(inner, tensors))]
    outputs.append(Link(-1, inner.result(inner.const(True)), {"purpose": "execution_condition"}))
    operands = [b.const(1), b.const(True)]
    body = Body(inner.graph, link_captures(inner, operands), outputs, [])
    return b.make("Loop", *operands, bodies={"body": body})


def is_heavy(node: Node) -> bool:
    """Whether the CPU plugin runs it in bf16 even near the outputs."""
    op = node.definition
    return bool(op.weight_ports and not op.data_ports) or node.is_op("ScaledDotProductAttention", "Interpolate")


def is_wide(x: Tensor | None) -> bool:
    """Whether it is a float that the runtime may narrow."""
    return x is not None and x.dtype in (F32, F64)


def isolating_loops(graph: Graph) -> list[Node]:
    """The Loops that `in_full_precision` has made, in bodies too."""
    loops = (node for part in graph.with_bodies() for node in part.of_type("Loop"))
    return [node for node in loops if node.meta.precise and node.inputs[0].scalar == 1]


def _follow_from_fixed_sizes(tensors: Iterable[Tensor]) -> bool:
    def is_fixed(x: Tensor) -> bool:
        return x.constant is not None or (x.symbolic_value is not None and is_static(map(hinted, x.elements or ())))

    def open_inputs(node: Node) -> list[Tensor]:
        return [x for x in node.inputs if not is_fixed(x)]

    open_ = upstream([x for x in tensors if not is_fixed(x)], open_inputs)
    return all(x.node.definition.pure and x.node.type not in ("Parameter", "ShapeOf") for x in open_)
