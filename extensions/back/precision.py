"""Marks the floats that carry positions, sizes or integers, so that the runtime does not narrow them.

bf16 holds the integers up to 256, and f16 those up to 2,048. Rounding an activation is a small error, but rounding a
position picks another element. The marks stop at convolutions and matrix products, which is where narrow floats pay.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mo.graph.dim import hinted
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import BOOL, F32, F64, bits, is_integer
from mo.graph.walk import data_inputs, downstream, origins, upstream
from mo.graph.wiring import Wiring
from mo.middle.passes import graph_pass
from mo.ops.einsum import parse_equation
from mo.ops.elementwise import Comparison
from mo.ops.indexing import Scatter
from mo.ops.reduction import Reduce

# The ops that turn a small relative error of a large operand into a large one.
STEPS = ("Floor", "Ceiling", "Mod", "FloorMod", Comparison)
WAVES = ("Sin", "Cos", "Tan")
# Their second input holds coordinates.
_SAMPLERS = ("GridSample", "ROIAlign", "ROIPooling", "DeformableConvolution")
_MOST_COORDINATES = 4  # of a point in space, in homogeneous form


@graph_pass(in_bodies=False)
def mark_precise_floats(graph: Graph) -> None:
    """Annotate as `precise` the nodes that compute or read a float which must not be rounded."""
    wiring = Wiring(graph)
    counts = _with_results(_exact_sources(graph, wiring), wiring)
    deciding = list(_position_ports(wiring))
    amplifying = [port for node in wiring.of_type(*STEPS, *WAVES, "Log") for port in node.input_ports]
    amplifying = [port for port in amplifying if _is_wide(x := port.node.inputs[port.idx]) and x in counts]

    def counted_operands(node: Node) -> list[Tensor]:
        return [x for x in _float_operands(node) if x in counts or x.constant is not None]

    exact = {
        *upstream(_read_by(deciding), _float_operands, wiring),
        *upstream(_read_by(amplifying), counted_operands, wiring),
        *_made_from_sizes(wiring),
    }
    # Interpolate takes its scales in f32 anyway, and its data may well be narrow.
    marked = {port.node for port in (*deciding, *amplifying) if port.node.type != "Interpolate"}
    marked.update(x.node for x in exact if _is_arithmetic(x.node) or x.node.bodies or x.node.type == "RandomUniform")
    marked.update(node for node in wiring.owners if any(_enters(port, exact, wiring) for port in node.input_ports))
    # For f16 the runtime spreads a mark to a node's readers, so a constant that others share gets none.
    marked.update([x.node for x in exact if x.node.type == "Const" and _serves_only(x, marked)])
    for node in marked:
        if not node.meta.precise:
            node.annotate(precise=True)
            node.graph.revision += 1  # so that logs and dumps show the pass


def _position_ports(wiring: Wiring) -> Iterator[InPort]:
    """The ports at which a float decides a shape, becomes an index, or is a coordinate."""
    for node in wiring.nodes:
        ports = node.definition.shape_ports
        if node.type in _SAMPLERS:
            ports = (1,)
        elif node.type == "Convert" and _is_index(node.output):
            ports = (0,)
        if ports and not node.bodies:
            yield from (port for port in node.input_ports if port.idx in ports and _is_wide(port.get_source()))


def _exact_sources(graph: Graph, wiring: Wiring) -> Iterator[Tensor]:
    """The floats that no layer has yet blurred: inputs, integers, ranges, tallies and random fractions."""
    yield from (node.output for node in graph.parameters)
    yield from (node.output for node in wiring.of_type("Range", "Floor", "Ceiling", "CumSum", "RandomUniform"))
    yield from (node.output for node in wiring.of_type("Convert") if _is_index(node.inputs[0]))
    for node in wiring.of_type("ReduceSum"):
        if all(x.node.type == "Convert" and x.node.inputs[0].dtype == BOOL for x in origins(node.inputs[0])):
            yield node.output


def _with_results(sources: Iterable[Tensor], wiring: Wiring) -> set[Tensor]:
    """The floats among `sources`, and those that arithmetic makes of them."""

    def computes(port: InPort) -> bool:
        return _is_arithmetic(port.node) and _is_wide(port.node.output)

    return {port.node.inputs[port.idx] for port in downstream(filter(_is_wide, sources), computes, wiring)}


def _made_from_sizes(wiring: Wiring) -> Iterator[Tensor]:
    """The floats that follow from sizes, ranges and constants alone, whatever they are for."""
    found = {node.output for node in wiring.of_type("ShapeOf", "Range")}
    for node in wiring.nodes:
        if node.type == "Parameter" and not found.isdisjoint(wiring.behind(node.output) or ()):
            found.add(node.output)
        elif not found.isdisjoint(node.inputs) and _is_arithmetic(node):
            operands = [x for x in _value_operands(node) if x.constant is None]
            if operands and found.issuperset(operands):
                found.update(x for x in node.outputs if x.dtype != BOOL)
    return filter(_is_wide, found)


def _is_arithmetic(node: Node) -> bool:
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
    return data_inputs(node) or [x for x in node.inputs if x is not None]


def _float_operands(node: Node) -> list[Tensor]:
    return [x for x in node.inputs if _is_wide(x)] if _is_arithmetic(node) else []


def _read_by(ports: Iterable[InPort]) -> list[Tensor]:
    return [port.node.inputs[port.idx] for port in ports]


def _enters(port: InPort, exact: set[Tensor], wiring: Wiring) -> bool:
    return not exact.isdisjoint(wiring.beyond(port) or ())


def _serves_only(constant: Tensor, marked: set[Node]) -> bool:
    return all(port.node in marked or port.idx in port.node.definition.shape_ports for port in constant.readers)


def _is_wide(x: Tensor | None) -> bool:
    """Whether it is a float that the runtime may narrow."""
    return x is not None and x.dtype in (F32, F64)


def _is_index(x: Tensor) -> bool:
    """Whether it is an integer that may count things. Narrower ones are pixels and quantized values."""
    return is_integer(x.dtype) and bits(x.dtype) > 8
