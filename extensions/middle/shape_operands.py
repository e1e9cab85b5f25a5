"""Rebuilds each operand that is computed from shapes in its cheapest proved form."""

from __future__ import annotations

from collections.abc import Callable

from mo.graph.checkpoint import Checkpoint
from mo.graph.dim import Dim, Expr, Shape, Symbol, at_most, is_static, low, may_be
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import BOOL, INT32_MAX
from mo.graph.walk import carries_data, downstream, upstream
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder

from .reshapes import constant_target
from .size_expressions import Carrier, SizeExpressions, UnbuildableError

# A shared expression may cost this many more nodes than the one that it replaces: later operands will reuse it.
_SHARING_ALLOWANCE = 1

# Other elements that give a node the same result, and the attributes that must go with them.
Restated = tuple[Shape, dict[str, object]]


@graph_pass()
def rebuild_shape_operands(graph: Graph) -> None:
    if not graph.of_type("ShapeOf"):
        return
    if graph.graph.get("fw") != "ir":
        _Rebuilder(graph).run()
        return
    # An IR may be at its best already, and another form that is as good would be a change for nothing.
    checkpoint, before = Checkpoint(graph), _layer_count(graph)
    _Rebuilder(graph).run()
    if _layer_count(graph) >= before:
        checkpoint.restore()


def _layer_count(graph: Graph) -> int:
    return sum(node.type != "Const" for node in graph.ordered())


class _Rebuilder:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.b = graph, Builder(graph)
        self.expressions = SizeExpressions(self.b)
        self.order = [node for node in graph.ordered() if node.type != "Const"]
        self.needed = _needed_for_data(self.order)
        self.on_state = _moving_state(graph)
        self.kept: set[Node] = set()  # nodes that stay, whatever is decided from here on

    def run(self) -> None:
        for node in self.order:
            is_arithmetic = self.only_combines_sizes(node)
            if not is_arithmetic:
                for port, source in zip(node.input_ports, node.inputs, strict=True):
                    if source is not None and _lists_sizes(source):
                        self.rebuild(port, source)
                if node in self.needed:
                    self.kept.add(node)
            last_resort = is_arithmetic or node not in self.needed or node in self.on_state
            for tensor in node.outputs:
                if tensor.shape:
                    self.expressions.offer(Carrier(tensor, in_shape=True), last_resort)
                if _lists_sizes(tensor):
                    self.expressions.offer(Carrier(tensor, in_shape=False), last_resort)

    def only_combines_sizes(self, node: Node) -> bool:
        """Whether the node's value follows from sizes that earlier tensors carry."""
        if node.type == "ShapeOf":
            return True
        made = [
            size
            for x in node.outputs
            if x.symbolic_value is not None and x.dtype != BOOL
            for size in x.symbolic_value.flat
        ]
        if not made or not node.inputs:
            return False
        known = {
            size
            for source in node.inputs
            if source and source.symbolic_value is not None
            for size in source.symbolic_value.flat
        }
        return all(size in known or not isinstance(size, Symbol) for size in made)

    def rebuild(self, port: InPort, old: Tensor) -> None:
        node, b = port.node, self.b
        if node.meta.workarounds or old.node.meta.workarounds:
            self.kept |= self.added_by(old)
            return
        restate = _RESTATEMENTS.get(node.type)
        restated = restate(node, port.idx) if restate and node.output.shape is not None else None
        sizes, attrs = restated or (old.elements or (), {})
        b.name = node.name
        try:
            new = b.Convert(self.expressions.build(sizes, old.rank), destination_type=old.dtype)
        except UnbuildableError:
            new = old
        old_cost, new_cost = self.added_by(old), self.added_by(new)
        if len(new_cost) <= len(old_cost) + _SHARING_ALLOWANCE or not self.needed >= old_cost:
            if new is not old:
                self.graph.unlink(port)  # the node's result stays the same, so nothing needs to be inferred again
                self.graph.link(new, port)
                node.attrs.update(attrs)
            self.kept |= new_cost
        else:
            self.kept |= old_cost

    def added_by(self, tensor: Tensor) -> set[Node]:
        """The nodes that keeping this tensor would add to the graph."""
        behind = upstream([tensor], lambda node: () if node in self.kept else node.inputs)
        return {x.node for x in behind if x.node not in self.kept and x.node.type != "Const"}


def _lists_sizes(tensor: Tensor) -> bool:
    """Whether this is an integer scalar or vector of symbolic sizes."""
    return tensor.symbolic_value is not None and tensor.dtype != BOOL and tensor.rank <= 1


def _needed_for_data(order: list[Node]) -> set[Node]:
    """The nodes that an output needs for more than their shape."""
    needed = {node for node in order if node.type in ("Result", "Parameter") or node.definition.has_effect}
    for node in reversed(order):
        if node in needed and node.type != "ShapeOf":
            needed.update([source.node for source in node.inputs if source is not None])
    return needed


def _moving_state(graph: Graph) -> set[Node]:
    """The nodes that reorder and extend state. The runtime fuses those only while nothing measures them."""
    ports = downstream([node.output for node in graph.of_type("ReadValue")], carries_data)
    return {port.node for port in ports if carries_data(port)}


def _reshape_target(node: Node, idx: int) -> Restated | None:
    if idx != 1:
        return None
    shape = node.output.dims
    if (target := constant_target(node.inputs[0].shape, shape)) is not None:
        return target, {"special_zero": 0 not in shape}
    entries = node.inputs[1].elements or ()
    if any(entry not in (size, -1, 0) for entry, size in zip(entries, shape, strict=True)):
        return None
    if -1 in entries and not isinstance(rest := shape[entries.index(-1)], int):
        if any(may_be(size, 0) for size in shape if size is not rest) or shape.count(rest) > 1:
            return None
        shape = tuple(-1 if size is rest else size for size in shape)
    return shape, {"special_zero": False}


def _broadcast_target(node: Node, idx: int) -> Restated | None:
    """A constant that leaves out the sizes that the input has, or else the whole shape, which runs faster."""
    have, shape = node.inputs[0].shape, node.output.dims
    if idx != 1 or have is None:
        return None
    have = (1,) * (len(shape) - len(have)) + have
    target = tuple(1 if size == own else size for own, size in zip(have, shape, strict=True))
    return (
        (target, {"mode": "bidirectional"})
        if is_static(target) and not is_static(shape)
        else (shape, {"mode": "numpy"})
    )


def _slice_bounds(node: Node, idx: int) -> Restated | None:
    """A bound at a fixed distance from the end of its axis is a constant."""
    x, _, _, step, *rest = node.inputs
    bounds = node.inputs[idx].elements or ()
    axes = rest[0].ints if rest and rest[0] else range(len(bounds))
    if idx not in (1, 2) or axes is None or step.ints is None:
        return None

    def from_the_end(bound: Dim, size: Dim) -> Dim:
        if not isinstance(bound, Expr) or low(bound) < 0:
            return bound
        return INT32_MAX if at_most(size, bound) else bound - size if isinstance(bound - size, int) else bound

    return tuple(from_the_end(bound, x.dims[axis]) for bound, axis in zip(bounds, axes, strict=True)), {}


def _split_lengths(node: Node, idx: int) -> Restated | None:
    lengths = node.inputs[idx].elements or ()
    unknown = [length for length in lengths if isinstance(length, Expr) or length == -1]
    return (
        (tuple(-1 if length in unknown else length for length in lengths), {})
        if idx == 2 and len(unknown) == 1
        else None
    )


_RESTATEMENTS: dict[str, Callable[[Node, int], Restated | None]] = {
    "Reshape": _reshape_target,
    "Broadcast": _broadcast_target,
    "Slice": _slice_bounds,
    "VariadicSplit": _split_lengths,
}
