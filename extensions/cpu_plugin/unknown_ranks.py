"""Says why a rank is unknown, which the CPU plugin cannot compile, and what would settle it."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.graph.dim import Dim, atoms_of, hinted, may_be
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.walk import upstream, value_inputs
from mo.graph.wiring import Wiring

# Ops whose rank may hang on a size. Of any other, such as a custom op, the runtime may know more than we do.
_RANK_FROM_SIZES = ("Squeeze", "Unsqueeze", "Reshape", "Broadcast", "Tile", "GatherND")
# Ops that yield as many elements as the data holds of some kind.
_SELECTIONS = ("NonZero", "Unique", "NonMaxSuppression", "MulticlassNms", "MatrixNms")


def check_ranks(graph: Graph) -> None:
    """An input of unknown rank is no reason to refuse: its shape can be set after loading."""
    for node in [node for part in graph.with_bodies() for node in part.of_type(*_RANK_FROM_SIZES)]:
        if node.output.shape is None and all(x.shape is not None for x in node.inputs):
            raise UnsupportedError(
                f"{node.describe()}: OpenVINO cannot compile a tensor of unknown rank, and the rank of this result "
                f"depends on {_cause(node, graph)}"
            )
    for x in (node.output for node in graph.parameters if node.output.shape is None):
        graph.graph.setdefault("warnings", []).append(
            f"the input '{x.label}' has no rank, and its readers settle none. The CPU plugin needs one: give it as "
            f'in --input "{x.label}[?,?]" ("{x.label}[]" for a scalar), or call reshape() before compiling'
        )


def _cause(node: Node, graph: Graph) -> str:
    operand = node.inputs[-1]
    is_bare_squeeze = len(node.inputs) == 1
    sizes: list[Dim] = [hinted(size) for size in (operand.dims if is_bare_squeeze else operand.dims[-1:])]
    symbols = {atom for size in sizes if may_be(size, 1) or not is_bare_squeeze for atom in atoms_of(size)}
    shapes = [parameter.output.shape for parameter in graph.parameters]
    open_sizes = {atom for shape in shapes for size in shape or () for atom in atoms_of(hinted(size))}
    if None in shapes or (open_sizes and (symbols <= open_sizes or not _follows_data(operand, graph))):
        return "input sizes that are left open. Fix them with --input or --input_shape"
    cure = "Export the Squeeze with its axes, or cut" if is_bare_squeeze else "Cut"
    return f"the data, so no input shape would settle it. {cure} the model before it with --output"


def _follows_data(x: Tensor, graph: Graph) -> bool:
    """Whether the values of an input, as against its sizes, may have a part in the shape of `x`."""
    wiring = Wiring(graph)
    nodes = [y.node for y in upstream([x], lambda node: node.inputs, wiring)]
    operands = [y for node in nodes for port, y in enumerate(node.inputs) if port in node.definition.shape_ports]
    operands += [node.inputs[0] for node in nodes if node.type in _SELECTIONS]
    operands += [y for node in nodes for y in _steering(node)]
    values = upstream(operands, value_inputs, wiring)
    return any(y.node in graph.parameters for y in values)


def _steering(node: Node) -> list[Tensor]:
    """What decides which branch of an If runs, or how often a Loop does."""
    if node.type == "Loop" and node.bodies:
        return [*node.inputs[:2], *(link.node.inputs[0] for link in node.bodies["body"].outputs if link.port < 0)]
    return node.inputs[:1] if node.type == "If" else []
