"""The kinds of pass: a rule for single nodes, a group of rules that run together, and a function of the graph."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.ops.builder import Builder

Replacement: TypeAlias = "Tensor | Sequence[Tensor] | None"
RuleFunction: TypeAlias = Callable[[Builder, Node], Replacement]


@dataclass(frozen=True, eq=False)
class Rule:
    """Offers each node of these types (of any, if there are none) to `function`, until it declines them all."""

    name: str
    types: tuple[str, ...]
    function: RuleFunction


@dataclass(frozen=True, eq=False)
class Rewrites:
    """Rules on one worklist, so that each sees what the others leave. Earlier rules are asked first."""

    name: str
    rules: Sequence[Rule]


@dataclass(frozen=True, eq=False)
class GraphPass:
    """Calls `function` on the graph and, if `in_bodies`, on each graph nested in it."""

    name: str
    function: Callable[[Graph], object]
    in_bodies: bool = True


Pass: TypeAlias = "Rule | Rewrites | GraphPass"


def rule(*types: str) -> Callable[[RuleFunction], Rule]:
    """Make a rule of a function that returns what replaces a node's outputs, or None to leave it alone."""
    return lambda function: Rule(function.__name__, types, function)


def graph_pass(in_bodies: bool = True) -> Callable[[Callable[[Graph], object]], GraphPass]:
    """Make a pass of a function that edits a graph."""
    return lambda function: GraphPass(function.__name__, function, in_bodies)
