"""Builds If and Loop from functions that build their bodies.

Such a function gets a builder for its body, and may use any tensor from the graphs around it as an operand.
It may be called more than once, each time on a new body.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from mo.error import Error, ShapeError, UnsupportedError
from mo.graph.dim import high, low
from mo.graph.graph import Node
from mo.graph.node import Body, Link
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.graph.weights import load
from mo.ops.builder import Builder
from mo.ops.control import widened
from mo.ops.values import MAX_SYMBOLIC_ELEMENTS
from mo.utils import shape
from mo.utils.value_bounds import proved_truth

B = TypeVar("B", bound=Builder)


class PathsDifferError(UnsupportedError):
    """A tensor's rank, or what kind of value it is, depends on the path taken. The runtime cannot compile that."""


def results(inner: Builder, tensors: Sequence[Tensor]) -> list[Node]:
    return [inner.result(inner.own(x)) for x in tensors]


def link_captures(inner: Builder, operands: list[Tensor]) -> list[Link]:
    """Tie the captured Parameters that a body reads to its node's `operands`, which grow by what they stand for."""
    inner.graph.clean_up()
    links = []
    for outer, x in inner.captured.items():
        if x.node.type == "Parameter" and not x.readers:
            inner.graph.remove(x.node)
        elif x.node.type == "Parameter":
            links.append(Link(len(operands), x.node, {}))
            operands.append(outer)
    return links


# If

Branch: TypeAlias = Callable[[B], Sequence[Any]]
Built: TypeAlias = tuple[Builder, Sequence[Any]]
Join: TypeAlias = Callable[[Builder, Tensor, Built, Built], list[Any]]


def decided(condition: Tensor) -> bool | None:
    """The value of a condition, where it is proved."""
    if condition.shape is not None and any(low(size) > 1 or high(size) < 1 for size in condition.shape):
        raise ShapeError(f"a condition must have one element, and this one is {condition.signature}")
    condition.node.graph.apply_facts(condition)
    return proved_truth(condition) if condition.scalar is None else bool(condition.scalar)


def join_branches(b: Builder, condition: Tensor, *branches: Built) -> list[Tensor]:
    """The If of two bodies that are built, each with its results."""
    (_, first), (_, second) = branches
    if len(first) != len(second):
        raise Error(f"one branch has {len(first)} results and the other {len(second)}")
    for x, y in zip(first, second, strict=True):
        _require_one_rank(x, y, "its branches yield")
    open_ = [i for i in range(len(first)) if not is_same(first[i], second[i])]
    outputs = [x if x.constant is None or i in open_ else b.const(x.constant) for i, x in enumerate(first)]
    if open_:
        operands, bodies = [shape.as_scalar(b, condition)], {}
        for tag, (inner, tensors) in zip(("then_body", "else_body"), branches, strict=True):
            links = [Link(port, node, {}) for port, node in enumerate(results(inner, [tensors[i] for i in open_]))]
            bodies[tag] = Body(inner.graph, link_captures(inner, operands), links, [])
        for i, output in zip(open_, b.make("If", *operands, bodies=bodies), strict=True):
            outputs[i] = output
    return outputs


def is_same(x: Tensor, y: Tensor) -> bool:
    if x.constant is None or y.constant is None or x.constant is y.constant:
        return x is y or (x.constant is not None and x.constant is y.constant)
    is_small = x.constant.size <= MAX_SYMBOLIC_ELEMENTS
    return is_small and x.signature == y.signature and load(x.constant).tobytes() == load(y.constant).tobytes()


def build_if(b: B, condition: Tensor, then: Branch[B], otherwise: Branch[B], join: Join = join_branches) -> list[Any]:
    """On a condition that is proved, only that branch is built, and in place."""
    if (taken := decided(condition)) is not None:
        return list((then if taken else otherwise)(b))
    built, faults = [], []
    for branch in (then, otherwise):
        inner = b.nested()
        try:
            built.append((inner, branch(inner)))
        except ShapeError as error:
            faults.append(error)
    if faults:  # the model is bound to fail here only if both branches do
        raise (Error if built else ShapeError)(str(faults[0])) from faults[0]
    return join(b, condition, *built)


def _require_one_rank(x: Tensor, y: Tensor, what: str) -> None:
    if x.shape is not None and y.shape is not None and x.rank != y.rank:
        raise PathsDifferError(
            f"{what} {x.signature} and {y.signature}, and the runtime needs one rank; "
            "fixing the input shapes or freezing an input may settle it"
        )


# Loop


class Iteration(NamedTuple):
    """What one run of a loop's body yields: whether to go on (None for always), the next state, and rows to stack."""

    condition: Tensor | None
    state: Sequence[Tensor]
    rows: Sequence[Tensor] = ()


Step: TypeAlias = Callable[[B, Tensor, list[Tensor]], Iteration]


def build_loop(
    b: B, trips: Tensor | None, condition: Tensor | None, initial: Sequence[Tensor], step: Step[B]
) -> list[Tensor]:
    """Run `step(builder, index, state)` at most `trips` times, while the condition holds; either may be None.

    Returns the last state, then each of the rows stacked along a new first axis.
    """
    shapes = [x.shape for x in initial]
    while True:
        # Translators rely on the sizes that they see, so a body whose state outgrows them is built again.
        inner = b.nested()
        index = inner.parameter(f"{b.name}/iteration", I64, ())
        state = [inner.fed(x, sizes) for x, sizes in zip(initial, shapes, strict=True)]
        try:
            iteration = step(inner, index, list(state))
        except ShapeError as error:  # the body may never run, so the model is not bound to fail here
            raise Error(str(error)) from error.__cause__
        if len(iteration.state) != len(state):
            raise Error(f"the body takes {len(state)} values of state and yields {len(iteration.state)}")
        for before, after in zip(state, iteration.state, strict=True):
            _require_one_rank(before, after, "its state is by turns")
        resolve = b.graph.facts.resolve_all
        shapes = [sizes and resolve(sizes) for sizes in shapes]
        wider = [widened(sizes, x.shape and resolve(x.shape)) for sizes, x in zip(shapes, iteration.state, strict=True)]
        if wider == shapes:
            break
        shapes = wider
    limit = b.const(-1) if trips is None else b.Maximum(shape.as_int64(b, shape.as_scalar(b, trips)), 0)
    operands = [limit, b.const(True) if condition is None else shape.as_scalar(b, condition), *initial]
    body = _loop_body(inner, operands, index, state, iteration)
    return b.make("Loop", *operands, bodies={"body": body})


def _loop_body(
    inner: Builder, operands: list[Tensor], index: Tensor, state: list[Tensor], iteration: Iteration
) -> Body:
    goes_on = inner.const(True) if iteration.condition is None else shape.as_scalar(inner, iteration.condition)
    carried, stacked = (
        results(inner, iteration.state),
        results(inner, [inner.Unsqueeze(x, [0]) for x in iteration.rows]),
    )
    outputs = [Link(port, node, {}) for port, node in enumerate(carried)]
    outputs += [Link(port, node, {"axis": 0}) for port, node in enumerate(stacked, len(carried))]
    outputs.append(Link(-1, inner.result(goes_on), {"purpose": "execution_condition"}))
    inputs = [Link(port, x.node, {}) for port, x in enumerate(state, 2)] + link_captures(inner, operands)
    if index.readers:
        inputs.append(Link(-1, index.node, {"purpose": "current_iteration"}))
    else:
        inner.graph.remove(index.node)
    return Body(inner.graph, inputs, outputs, [(result, x.node) for result, x in zip(carried, state, strict=True)])
