"""The kinds of pass: a rule for single nodes, a group of rules that run together, and a function of the graph.

A pass that is `part_of` another is turned off with it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, overload

from mo.error import Error
from mo.graph.graph import Graph, Node
from mo.graph.node import Kind
from mo.graph.port import Tensor
from mo.ops.builder import Builder

Replacement: TypeAlias = "Tensor | Sequence[Tensor] | None"
RuleFunction: TypeAlias = Callable[[Builder, Node], Replacement]
GraphFunction: TypeAlias = Callable[[Graph], object]
PHASES = ("front", "middle", "back")


class Placement(NamedTuple):
    """Where a user's pass is to run. `after` and `before` hold passes, rules, or their names."""

    phase: str | None = None
    after: Sequence[Any] = ()
    before: Sequence[Any] = ()


NO_WISH = Placement()


@dataclass(frozen=True, eq=False)
class Rule:
    """Offers each node of these types or families (of any, if there are none) to `function`, until it declines all."""

    name: str
    types: tuple[Kind, ...]
    function: RuleFunction
    place: Placement = NO_WISH
    is_workaround: bool = False
    part_of: str = ""


@dataclass(frozen=True, eq=False)
class Rewrites:
    """Rules on one worklist, so that each sees what the others leave. Earlier rules are asked first.

    With `spares_workarounds` they are not offered the nodes that a work-around made, which they might undo.
    """

    name: str
    rules: Sequence[Rule]
    place: Placement = NO_WISH
    spares_workarounds: bool = False
    part_of: str = ""


@dataclass(frozen=True, eq=False)
class GraphPass:
    """Calls `function` on the graph and, if `in_bodies`, on each graph nested in it."""

    name: str
    function: GraphFunction
    in_bodies: bool = True
    place: Placement = NO_WISH
    part_of: str = ""


Pass: TypeAlias = "Rule | Rewrites | GraphPass"


def rule(
    *types: Any, phase: str | None = None, run_after: Any = (), run_before: Any = ()
) -> Callable[[RuleFunction], Rule]:
    """Make a rule of a function that returns what replaces a node's outputs, or None to leave it alone."""
    if not all(isinstance(name, str | type) for name in types):
        raise Error('@rule takes the ops that it rewrites, as in @rule("Relu"), or @rule() for all')
    place = _placement(phase, run_after, run_before)
    return lambda function: Rule(function.__name__, types, function, place)


def workaround(*types: Kind) -> Callable[[RuleFunction], Rule]:
    """Make a rule that avoids a fault of the runtime. It is never offered its own nodes, even after a trip to disk."""
    return lambda function: Rule(function.__name__, types, function, is_workaround=True)


@overload
def graph_pass(function: GraphFunction, /) -> GraphPass: ...
@overload
def graph_pass(
    *, in_bodies: bool = True, phase: str | None = None, run_after: Any = (), run_before: Any = ()
) -> Callable[[GraphFunction], GraphPass]: ...
def graph_pass(
    function: GraphFunction | None = None,
    /,
    *,
    in_bodies: bool = True,
    phase: str | None = None,
    run_after: Any = (),
    run_before: Any = (),
) -> Any:
    """Make a pass of a function that edits a graph."""

    def make(function: GraphFunction) -> GraphPass:
        return GraphPass(function.__name__, function, in_bodies, _placement(phase, run_after, run_before))

    return make if function is None else make(function)


def _placement(phase: str | None, *neighbours: Any) -> Placement:
    if phase not in (None, *PHASES):
        raise Error(f"the phase is {phase!r}, not 'front', 'middle' or 'back'")
    return Placement(phase, *(named if isinstance(named, list | tuple) else [named] for named in neighbours))


def names_in(steps: Iterable[Pass]) -> list[str]:
    """The names of these passes and of their rules."""
    return [named.name for step in steps for named in (step, *getattr(step, "rules", ()))]
