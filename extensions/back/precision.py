"""Marks the floats that carry positions, sizes or integers, so that the runtime does not narrow them.

bf16 holds the integers up to 256, and f16 those up to 2,048. Rounding an activation is a small error, but rounding a
position picks another element. The marks stop at convolutions and matrix products, which is where narrow floats pay.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from mo.graph.dim import hinted
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import BOOL, bits, is_integer
from mo.graph.walk import data_inputs, downstream, origins, upstream
from mo.graph.wiring import Wiring
from mo.lowering.precision import is_wide
from mo.middle.passes import graph_pass
from mo.ops.einsum import parse_equation
from mo.ops.elementwise import Comparison
from mo.ops.indexing import Scatter
from mo.ops.reduction import Reduce

# The ops that turn a small relative error of a large operand into a large one.
STEPS = ("Floor", "Ceiling", "Mod", "FloorMod", Comparison)
WAVES = ("Sin", "Cos", "Tan")
# The inputs that take coordinates. All that leads to one is kept exact, since a layer's offsets add to large positions.
_COORDINATE_PORTS = {
    "GridSample": 1,
    "ROIAlign": 1,
    "ROIPooling": 1,
    "PSROIPooling": 1,
    "Proposal": 2,
    "DeformableConvolution": 1,
    "NonMaxSuppression": 0,
    "MulticlassNms": 0,
    "MatrixNms": 0,
}
_MOST_COORDINATES = 4  # of a point in space, in homogeneous form


@graph_pass(in_bodies=False)
def mark_precise_floats(graph: Graph) -> None:
    """Annotate as `precise` the nodes that compute or read a float which must not be rounded."""
    wiring = Wiring(graph)
    marked = position_nodes(graph, wiring) | {x.node for x in _made_from_sizes(wiring) if is_arithmetic(x.node)}
    # For f16 the runtime spreads a mark to a node's readers, so a constant that others share gets none.
    constants = (node.output for node in wiring.of_type("Const") if is_wide(node.output))
    for node in (*marked, *(x.node for x in constants if _serves_only(x, marked))):
        if not node.meta.precise:
            node.annotate(precise=True)
            node.graph.revision += 1  # so that logs and dumps show the pass


def position_nodes(graph: Graph, wiring: Wiring, *, but_signals: bool = False) -> set[Node]:
    """The nodes that read a float whose rounding would be a gross error, and those that compute it.

    `but_signals` leaves out thresholds and logarithms of float inputs alone, which as a rule are pixels or samples.
    """
    sources, inputs = [*_exact_sources(wiring)], [node.output for node in graph.parameters if is_wide(node.output)]
    unblurred = _spread([*inputs, *sources], _keeps_sharp, wiring)
    coordinates = [node.input_ports[_COORDINATE_PORTS[node.type]] for node in wiring.of_type(*_COORDINATE_PORTS)]
    coordinates = [port for port in coordinates if is_wide(port.get_source())]
    counts = [port for port in _sensitive_ports(wiring) if is_wide(x := port.get_source()) and x in unblurred]
    if but_signals:
        counted = _spread(sources, lambda node, _: not unblurred.isdisjoint(node.outputs), wiring)
        counts = [p for p in counts if not (p.node.is_op(Comparison, "Log") and counted.isdisjoint(p.node.inputs))]

    def unblurred_operands(node: Node) -> list[Tensor]:
        return [x for x in _float_operands(node) if x in unblurred]

    exact = {
        *upstream(_read_by(coordinates), _float_operands, wiring),
        *upstream(_read_by(counts), unblurred_operands, wiring),
    }
    # Interpolate takes its scales in f32 anyway, and its data may well be narrow.
    nodes = {port.node for port in (*coordinates, *counts) if port.node.type != "Interpolate"}
    nodes.update(x.node for x in exact if is_arithmetic(x.node) or x.node.bodies or x.node.type == "RandomUniform")
    nodes.update(node for node in wiring.owners if any(_enters(port, exact, wiring) for port in node.input_ports))
    return nodes


def _sensitive_ports(wiring: Wiring) -> Iterator[InPort]:
    """The ports at which a float decides a shape or becomes an index, or at which its rounding grows."""
    for node in wiring.nodes:
        if (ports := node.definition.shape_ports) and not node.bodies:
            yield from (port for port in node.input_ports if port.idx in ports)
    from_sizes = _made_from_sizes(wiring)
    distances = [node for node in wiring.of_type("Subtract") if from_sizes.issuperset(node.inputs)]
    casts = [node for node in wiring.of_type("Convert") if _is_index(node.output)]
    for node in (*wiring.of_type(*STEPS, *WAVES, "Log"), *distances, *casts):
        if not _is_guard(node):
            yield from node.input_ports


def _is_guard(node: Node) -> bool:
    """Whether it tests for zero or NaN, neither of which rounding changes."""
    return node.is_op("Equal", "NotEqual") and (node.inputs[0] is node.inputs[1] or node.inputs[1].scalar == 0)


def _exact_sources(wiring: Wiring) -> Iterator[Tensor]:
    """The computed values that no layer has blurred: integers, ranges, tallies and random fractions."""
    yield from (node.output for node in wiring.of_type("Range", "Floor", "Ceiling", "CumSum", "RandomUniform"))
    yield from (node.output for node in wiring.of_type("Convert") if _is_index(node.inputs[0]))
    for node in wiring.of_type("ReduceSum"):
        if all(x.node.type == "Convert" and x.node.inputs[0].dtype == BOOL for x in origins(node.inputs[0])):
            yield node.output


def _made_from_sizes(wiring: Wiring) -> set[Tensor]:
    """The floats that follow from sizes, ranges and constants alone, whatever they are for."""
    starts = [node.output for node in wiring.of_type("Convert", "Range") if is_wide(node.output)]
    starts = [x for x in starts if x.node.type == "Range" or _is_size(x.node.inputs[0], wiring)]
    return _spread(starts, lambda node, found: is_wide(node.output) and _reads_only(node, found), wiring)


def _is_size(x: Tensor, wiring: Wiring) -> bool:
    """Whether it is an integer that follows from sizes, ranges and constants alone."""

    def operands(node: Node) -> list[Tensor]:
        return _value_operands(node) if node.type != "Range" and is_arithmetic(node) else []

    return all(
        _is_index(y) and (y.node.is_op("ShapeOf", "Range", "Const") or operands(y.node) or wiring.behind(y))
        for y in upstream([x], operands, wiring)
    )


def _spread(sources: Iterable[Tensor], passes: Callable[[Node, set[Tensor]], bool], wiring: Wiring) -> set[Tensor]:
    """`sources`, and the results of the arithmetic that `passes` accepts, given the tensors found so far."""
    found: set[Tensor] = set()
    for port in downstream(sources, lambda port: is_arithmetic(port.node) and passes(port.node, found), wiring):
        found.add(port.node.inputs[port.idx])
    return found


def _keeps_sharp(node: Node, unblurred: set[Tensor]) -> bool:
    """A position stays one when an activation is added to it or put beside it, but not when one scales it."""
    if node.type in WAVES or not is_wide(node.output):
        return False
    if node.definition.data_ports or node.is_op("Add", "Subtract"):
        return not unblurred.isdisjoint(_value_operands(node))
    return _reads_only(node, unblurred)


def _reads_only(node: Node, tensors: set[Tensor]) -> bool:
    operands = [x for x in _value_operands(node) if x.constant is None]
    return bool(operands) and tensors.issuperset(operands)


def is_arithmetic(node: Node) -> bool:
    """Whether it moves or combines values at little cost. Unpacking a narrow weight does not count."""
    op = node.definition
    if op.by_element or op.data_ports or node.is_op(Reduce, Scatter, "CumSum", "Range"):
        return node.meta.foldable
    return _is_thin_product(node)


def _is_thin_product(node: Node) -> bool:
    """An outer product, such as of positions and frequencies, or a transform of coordinates."""
    if node.type == "Einsum":
        terms, result = parse_equation(node.equation)
        return set("".join(terms)) <= set(result)
    if node.type != "MatMul":
        return False
    (a, b), axes = node.inputs, (-2 if node.transpose_a else -1, -1 if node.transpose_b else -2)
    depths = [x.shape[axis if len(x.shape) > 1 else 0] for x, axis in zip((a, b), axes, strict=True) if x.shape]
    return any(isinstance(depth := hinted(size), int) and depth <= _MOST_COORDINATES for size in depths)


def _value_operands(node: Node) -> list[Tensor]:
    """The inputs from whose values the outputs' are made, as against indices, axes and shapes."""
    return data_inputs(node) or [x for x in node.inputs if x is not None and x.dtype == node.inputs[0].dtype]


def _float_operands(node: Node) -> list[Tensor]:
    return [x for x in node.inputs if is_wide(x)] if is_arithmetic(node) else []


def _read_by(ports: Iterable[InPort]) -> list[Tensor]:
    return [port.node.inputs[port.idx] for port in ports]


def _enters(port: InPort, exact: set[Tensor], wiring: Wiring) -> bool:
    return not exact.isdisjoint(wiring.beyond(port) or ())


def _serves_only(constant: Tensor, marked: set[Node]) -> bool:
    return all(port.node in marked or port.idx in port.node.definition.shape_ports for port in constant.readers)


def _is_index(x: Tensor) -> bool:
    """Whether it is an integer that may count things. Narrower ones are pixels and quantized values."""
    return is_integer(x.dtype) and bits(x.dtype) > 8
