"""Makes state of the inputs and outputs that the user has paired, such as those of a recurrent model."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import Error, about
from mo.front.boundary.places import lookup, suggestions
from mo.graph.dim import Dim, Shape, Symbol, hinted, may_be
from mo.graph.graph import Graph, Node
from mo.graph.walk import carries_data, downstream
from mo.middle.input_sizes import declared_shape
from mo.middle.states import Pair, States
from mo.ops.builder import Builder

from ..middle.size_expressions import UnbuildableError
from .outputs import drop_unasked_outputs
from .step_sizes import StepSizes
from .variables import output_name, read, store, variable_name


def keep_named_pairs(graph: Graph, states: States, names: Sequence[tuple[str, str]]) -> None:
    with about("--stateful"):
        pairs = _nodes(graph, names)
        inputs = [node for node in graph.parameters if node not in pairs]
        sizes = StepSizes(Builder(graph, "state"), inputs)
        shapes = {parameter: _first_shape(parameter, inputs, sizes) for parameter in pairs}
    drop_unasked_outputs(graph, pairs.values())
    b = sizes.b
    for parameter, result in pairs.items():
        x, shape, name = parameter.output, shapes[parameter], variable_name(parameter, result)
        states.pairs.append(Pair(x.label, output_name(result), shape))
        graph.replace(x, read(b, name, b.Broadcast(b.const(0, x.dtype), sizes.of(shape)), x.dims))
        store(b, name, result.inputs[0])
    for node in (*pairs, *pairs.values()):
        graph.remove(node)


def _nodes(graph: Graph, names: Sequence[tuple[str, str]]) -> dict[Node, Node]:
    inputs = {name: node for node in graph.parameters for name in (node.name, *node.output.names)}
    outputs = {name: node for node in graph.results for name in (*node.inputs[0].names, *node.output_names)}
    pairs: dict[Node, Node] = {}
    for fed, made in names:
        if (parameter := lookup(fed, inputs)) is None:
            raise Error(f"the model has no input '{fed}'{suggestions(fed, inputs)}")
        if (result := lookup(made, outputs)) is None:
            raise Error(f"the model has no output '{made}'{suggestions(made, outputs)}")
        if parameter in pairs or result in pairs.values():
            raise Error(f"'{fed if parameter in pairs else made}' is given twice")
        _check_fit(parameter, result)
        pairs[parameter] = result
    return pairs


def _check_fit(parameter: Node, result: Node) -> None:
    x, y = parameter.output, result.inputs[0]
    if x.shape is None:
        raise Error(f"the rank of '{x.label}' is not known: give its shape in --input")
    if not x.readers:
        raise Error(f"nothing reads '{x.label}', so it cannot be state")
    theirs = x.shape if y.shape is None else y.shape
    gaps = (hinted(a) - hinted(b) for a, b in zip(x.shape, theirs, strict=False))
    if x.dtype != y.dtype or len(theirs) != x.rank or not all(may_be(gap, 0) or _grows(parameter) for gap in gaps):
        raise Error(f"'{output_name(result)}' {y.signature} does not fit the input '{x.label}' {x.signature}")


def _grows(parameter: Node) -> bool:
    return any(not isinstance(hinted(size), int) for size in _extended_sizes(parameter))


def _extended_sizes(parameter: Node) -> set[Dim]:
    """The sizes of the input along which something is joined to it."""
    ports = downstream(parameter.outputs, lambda port: carries_data(port) and port.node.type != "Concat")
    joined = ((port.node, port.node.inputs[port.idx]) for port in ports if port.node.type == "Concat")
    return {parameter.graph.facts.resolve(x.dims[node.axis]) for node, x in joined if x.shape}


def _first_shape(parameter: Node, inputs: list[Node], sizes: StepSizes) -> Shape:
    """An open size is that of another input, by the ops or else by its name; or it grows from 0."""
    resolve = parameter.graph.facts.resolve
    open_sizes = (size for node in inputs for size in declared_shape(node) or () if isinstance(size, Symbol))
    by_name = {size.name: size for size in reversed(list(open_sizes)) if size.name != "?" and size.hint is None}

    def first_size(axis: int, size: Dim) -> Dim:
        try:
            sizes.scalar(size)
        except UnbuildableError:
            if isinstance(number := hinted(resolve(size)), int):
                return number
            if isinstance(size, Symbol) and size.name in by_name:
                return by_name[size.name]
            if resolve(size) in _extended_sizes(parameter):
                return 0
            place = f"axis {axis} of '{parameter.output.label}'"
            raise Error(f"nothing says how long {place} is at first: give its shape in --input") from None
        return resolve(size)

    return tuple(first_size(axis, size) for axis, size in enumerate(declared_shape(parameter) or ()))
