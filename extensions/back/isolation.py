"""Keeps the arithmetic on positions in f32 where the CPU plugin would drop its `precise` marks.

For bf16 the plugin narrows what leads to a convolution or a product, and loses the mark of each op that it first
rewrites or fuses. It leaves the body of a Loop alone, so such arithmetic moves into a Loop of one trip.
"""

from __future__ import annotations

from collections.abc import Iterator

from mo.graph.dim import Dim, low
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.walk import upstream, value_inputs
from mo.graph.wiring import Wiring
from mo.lowering.precision import in_full_precision, is_heavy
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder
from mo.ops.elementwise import Comparison

from .precision import WAVES, is_arithmetic, position_nodes

# These keep their marks on every release from 2024.6 on.
_KEEP_MARKS = ("Convert", Comparison, *WAVES, "Log", "CumSum", "ReduceSum", "Reshape", "Concat", "Gather", "Slice",
               "Transpose")  # fmt: skip
# These pick elements by their values, and in ordinary use may pick none.
_SELECTIONS = ("NonZero", "NonMaxSuppression")


@graph_pass(in_bodies=False)
def isolate_precise_floats(graph: Graph) -> None:
    """Move each region of marked arithmetic that the plugin would narrow all the same into a Loop of one trip."""
    if not any(node.meta.precise for part in graph.with_bodies() for node in part.ordered()):
        return
    wiring = Wiring(graph)
    positions = position_nodes(graph, wiring, but_signals=True)
    # Inside a body, a MatMul would have the plugin narrow what comes before it again.
    movable = {node for node in positions if is_arithmetic(node) and not node.is_op("MatMul", "Range")}
    conditions = [node.inputs[0].node for node in movable if node.type == "Select"]
    movable.update(node for node in conditions if node.is_op(Comparison))  # or each would cut its region in two
    for part in list(graph.with_bodies()) if movable else ():
        narrowed, tallies = _narrowed(part), _selected_sizes(part)
        for region in list(_regions(part, movable)):
            # OpenVINO 2024.6 crashes on a Loop whose input has an empty last axis.
            may_crash = any(x and x.shape and x.shape[-1] in tallies for node in region for x in node.inputs)
            if not may_crash and any(node in narrowed and not node.is_op(*_KEEP_MARKS) for node in region):
                _isolate(part, region)


def _selected_sizes(graph: Graph) -> set[Dim]:
    sizes = (size for node in graph.of_type(*_SELECTIONS) for x in node.outputs for size in x.shape or ())
    return {size for size in sizes if not low(size)}


def _narrowed(graph: Graph) -> set[Node]:
    """The nodes whose results reach the outputs only through a layer."""
    outputs = [result.inputs[0] for result in graph.results]
    spared = {x.node for x in upstream(outputs, lambda node: [] if is_heavy(node) else value_inputs(node))}
    operands = [x for node in graph.ordered() if is_heavy(node) for x in node.inputs if x is not None]
    return {x.node for x in upstream(operands, lambda node: node.inputs)} - spared


def _regions(graph: Graph, members: set[Node]) -> Iterator[list[Node]]:
    """Connected groups of `members`, each in order, such that no path leaves a group and comes back to it."""
    exits: dict[Node, int] = {}  # the most times that a path to the node has left the members
    groups: dict[Node, list[Node]] = {}
    for node in graph.ordered():
        sources = [x.node for x in node.inputs if x is not None]
        exits[node] = max(
            (exits[source] + (source in members and node not in members) for source in sources), default=0
        )
        if node in members:
            joined = {id(groups[s]): groups[s] for s in sources if s in members and exits[s] == exits[node]}
            group, *others = sorted(joined.values(), key=len, reverse=True) or [[]]
            for member in (*(member for other in others for member in other), node):
                group.append(member)
                groups[member] = group
    yield from {id(group): group for group in groups.values()}.values()


def _isolate(graph: Graph, region: list[Node]) -> None:
    inside = set(region)
    ends = [x for node in region for x in node.outputs if any(port.node not in inside for port in x.readers)]

    def copy(b: Builder) -> list[Tensor]:
        copies: dict[Tensor, Tensor] = {}
        for node in region:
            b.name = node.name
            copies.update(zip(node.outputs, b.rebuild_all(node, *(copies.get(x, x) for x in node.inputs)), strict=True))
        return [copies[x] for x in ends]

    made = in_full_precision(Builder(graph, region[-1].name, simplify=False), copy)
    if made[0].node.bodies:  # else the runtime folds the region when it compiles
        for old, new in zip(ends, made, strict=True):
            graph.replace(old, new)
