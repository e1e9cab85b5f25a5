"""Ops that run a graph: If and Loop.

Inference carries the inputs' shapes, symbols and all, into the bodies. A symbol that is born in a body stands for one
run of it, so it never comes out again.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from mo.error import Error, ShapeError
from mo.graph.dim import Atom, Dim, Expr, Shape, Symbol, atoms_of, high, low, maximum
from mo.graph.node import Body, Link, Node
from mo.graph.port import Tensor
from mo.graph.types import DType, short_name
from mo.ops.definition import Op
from mo.ops.shape_rules import axis_index, with_size

# In the shape of a Parameter: a size that changes from one iteration to the next.
VARIES = -1


def bodies_of(node: Node) -> list[Body]:
    if not node.bodies:
        raise Error(f"{node.type} needs a body")
    return list(node.bodies.values())


def output_links(body: Body) -> list[Link]:
    """The links to the node's outputs, in their order."""
    return sorted((link for link in body.outputs if link.port >= 0), key=lambda link: link.port)


def results_of(body: Body) -> list[Tensor]:
    return [link.node.inputs[0] for link in output_links(body)]


def declare(parameter: Node, dtype: DType, shape: Shape | None) -> None:
    if (parameter.element_type, parameter.shape) != (dtype, shape):
        parameter.element_type, parameter.shape = dtype, shape
        parameter.invalidate()


def widened(declared: Shape | None, found: Shape | None) -> Shape | None:
    """A Parameter's shape, loosened so that it also admits `found`."""
    if declared is None or found is None or len(declared) != len(found):
        return None
    return tuple(size if size == other else VARIES for size, other in zip(declared, found, strict=True))


class If(Op):
    """Runs `then_body` or `else_body` on the `inputs`, as the condition says. The keyword `bodies` gives both."""

    version = "opset8"
    pure = False
    shape_ports = (0,)

    @classmethod
    def infer_type(cls, node: Node, *inputs: Tensor) -> list[DType]:
        for body in bodies_of(node):
            try:
                _feed(body, inputs, [x.shape for x in inputs])
            except ShapeError:
                if body is not untaken_branch(node):
                    raise
                _feed(body, inputs, [x.shape and (VARIES,) * len(x.shape) for x in inputs])
        first, second = ([x.dtype for x in results_of(body)] for body in bodies_of(node))
        if first != second:
            listed = (", ".join(map(short_name, dtypes)) for dtypes in (first, second))
            raise Error("one branch yields ({}) and the other ({})", *listed)
        return first

    @classmethod
    def infer_shape(cls, node: Node, condition: Tensor, *inputs: Tensor) -> list[Shape | None]:
        pairs = zip(*map(results_of, bodies_of(node)), strict=True)
        return [_either(node, output, a.shape, b.shape) for output, (a, b) in enumerate(pairs)]


def untaken_branch(node: Node) -> Body | None:
    """The body that an If is proved not to run. It need not fit the sizes of the If's inputs."""
    taken = node.inputs[0].scalar
    return None if taken is None or not node.bodies else node.bodies["else_body" if taken else "then_body"]


def _feed(branch: Body, inputs: Sequence[Tensor], shapes: Sequence[Shape | None]) -> None:
    for link in branch.inputs:
        declare(link.node, inputs[link.port].dtype, shapes[link.port])
    branch.graph.clean_up()


def _either(node: Node, output: int, first: Shape | None, second: Shape | None) -> Shape | None:
    if first is None or second is None or len(first) != len(second):
        return None
    return tuple(
        a if a == b else node.unknown((output, axis), max(min(low(a), low(b)), 0), max(high(a), high(b)))
        for axis, (a, b) in enumerate(zip(first, second, strict=True))
    )


class Loop(Op):
    """Runs `body` at most `trips` times, or with -1 for as long as it asks. `condition` says whether to begin.

    The keyword `bodies` gives the body. A link with an `axis` slices its input, or concatenates its output over the
    iterations. A link with a `purpose` marks the `current_iteration` or the `execution_condition`.
    """

    version = "opset5"
    pure = False
    shape_ports = (0, 1)

    @classmethod
    def infer_type(cls, node: Node, *inputs: Tensor) -> list[DType]:
        (body,) = bodies_of(node)
        carried = {parameter for _, parameter in body.back_edges}
        for link in body.inputs:
            if link.port >= 0:
                declare(link.node, inputs[link.port].dtype, _first_shape(link, inputs[link.port], link.node in carried))
        body.graph.clean_up()
        while not _is_stable(body):
            body.graph.clean_up()
        return [x.dtype for x in results_of(body)]

    @classmethod
    def infer_shape(cls, node: Node, trips: Tensor, condition: Tensor, *inputs: Tensor) -> list[Shape | None]:
        (body,) = bodies_of(node)
        count, carried = iterations(node), dict(body.back_edges)
        given = {size for x in inputs for size in x.shape or ()}
        outer = _symbols_in(given)
        shapes: list[Shape | None] = []
        for link in output_links(body):
            is_state = link.node in carried and "axis" not in link.attrs
            shape = (carried[link.node].output if is_state else link.node.inputs[0]).shape
            if shape is not None:
                # After no iteration at all, only a size that is static or an input's can be told.
                is_computed = is_state or low(count) > 0
                shape = tuple(
                    size
                    if size in given or _symbols_in([size]) <= (outer if is_computed else set())
                    else node.unknown((link.port, axis))
                    for axis, size in enumerate(shape)
                )
                if "axis" in link.attrs:
                    axis = axis_index(int(link.attrs["axis"]), len(shape))
                    shape = with_size(shape, axis, shape[axis] * count)
            shapes.append(shape)
        return shapes


def forget_what_varies(loop: Node) -> None:
    """Have inference find again which sizes of a Loop's state change. As numbers, fewer may."""
    for _, parameter in bodies_of(loop)[0].back_edges:
        declare(parameter, parameter.element_type, parameter.shape and (0,) * len(parameter.shape))


def _first_shape(link: Link, x: Tensor, is_carried: bool) -> Shape | None:
    """The shape that an input gives its Parameter. Sizes that were found to vary still do."""
    declared = link.node.shape
    if x.shape is None or (is_carried and declared is None):
        return None
    if "axis" in link.attrs:
        return with_size(x.shape, axis_index(int(link.attrs["axis"]), x.rank), int(link.attrs.get("part_size", 1)))
    if not is_carried or len(declared) != x.rank:
        return x.shape
    return tuple(VARIES if old == VARIES else size for old, size in zip(declared, x.shape, strict=True))


def _is_stable(body: Body) -> bool:
    """Whether each back edge fits its Parameter. Those that do not are widened."""
    is_stable, resolve = True, body.graph.facts.resolve_all
    for result, parameter in body.back_edges:
        (x,) = result.inputs
        if x.dtype != parameter.output.dtype:
            raise Error(f"a loop's state changes from {short_name(parameter.output.dtype)} to {short_name(x.dtype)}")
        declared = parameter.shape and resolve(parameter.shape)
        if (shape := widened(declared, x.shape)) != declared:
            declare(parameter, x.dtype, shape)
            is_stable = False
    return is_stable


def iterations(node: Node) -> Dim:
    """How often a Loop runs its body."""
    (body,), (trips, condition) = bodies_of(node), node.inputs[:2]
    limit = (trips.elements or [-1])[0]
    goes_on = [link.node.inputs[0].scalar for link in body.outputs if link.port < 0]
    if low(limit) >= 0 and condition.scalar and all(goes_on):
        return maximum(limit, 0)
    begins = bool(condition.scalar) and (low(limit) > 0 or limit == -1)
    return node.unknown("iterations", int(begins), high(limit) if low(limit) >= 0 else math.inf)


def _symbols_in(dims: Iterable[Dim]) -> set[Atom]:
    return {atom for dim in dims if isinstance(dim, Expr) for atom in atoms_of(dim) if isinstance(atom, Symbol)}
