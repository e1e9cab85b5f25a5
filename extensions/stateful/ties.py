"""Ties the sizes that are equal once the caches are state.

All caches start empty and grow together, so they have one length. The inputs that describe the new tokens have one
length too, and the mask has a column for each old and new token. The file's names for these axes are not needed.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from mo.error import about
from mo.graph.dim import Dim, Shape, Symbol, atoms_of, hinted, show
from mo.graph.graph import Graph, Node
from mo.middle.input_sizes import declared_shape, redeclare
from mo.middle.states import StateError, Step

from .caches import Cache, added_length, length_axis
from .carried import Carried
from .roles import Roles, candidates
from .trial import StepTrial, UnknowableError

_TRIAL_STEPS = ((2, 3, 4), (3, 37, 41))


class Ties(NamedTuple):
    """The sizes of a step, the input that has its tokens, and the one with a column for each token so far."""

    step: Step
    tokens: Node
    mask: Node | None


def tie_sizes(
    graph: Graph,
    caches: list[Cache],
    carried: list[Carried],
    traced: Collection[Node] = (),
    takes_one_token: bool = False,
) -> Ties:
    """The `traced` inputs were only ever meant for one token, so a length of 1 in them says nothing."""
    extending = {concat for cache in caches for concat in cache.extensions}
    concats = [node for node in graph.ordered() if node in extending]
    stored = [cache.parameter for cache in caches] + [state.parameter for state in carried]
    roles = Roles(concats[0], set(stored), takes_one_token)
    step = roles.step
    shapes = {node: roles.tied_shape(node, node in traced) for node in roles.inputs}
    shapes |= {cache.parameter: _with_length(cache, step.past) for cache in caches}
    shapes |= {state.parameter: _with_batch(state, step.batch) for state in carried}
    for size in step[:2]:
        graph.facts.bound(size, 1)
    with about("with caches of one length"):
        redeclare(graph, shapes, graph.facts)
        for concat in concats:
            _tie_new_part(concat, step)
        graph.clean_up()
    ties = Ties(step, roles.tokens, roles.mask)
    _check_even_growth(concats, ties)
    return ties


def _with_length(cache: Cache, past: Dim) -> Shape:
    node, concat = cache.parameter, cache.extensions[0]
    resolve, shape = node.graph.facts.resolve, declared_shape(node) or ()
    length = resolve(concat.inputs[0].dims[length_axis(concat)])
    if isinstance(hinted(length), int) or list(map(resolve, shape)).count(length) != 1:
        declared = show(tuple(map(hinted, shape)))
        raise StateError(f"the cache '{node.output.label}' {declared} cannot grow: give its length as ? in --input")
    return tuple(past if resolve(size) == length else size for size in shape)


def _with_batch(state: Carried, batch: Dim) -> Shape:
    shape = declared_shape(state.parameter) or ()
    sizes = zip(shape, state.first_sizes, strict=True)
    return tuple(batch if first is None and hinted(size) in (size, hinted(batch)) else size for size, first in sizes)


def _tie_new_part(concat: Node, step: Step) -> None:
    facts = concat.graph.facts
    if facts.resolve(step.new) in candidates(added := added_length(concat)):  # or a slice of a table of positions
        facts.equate(added, step.new)
    sizes = facts.resolve_all(concat.inputs[0].dims)
    if not any(facts.resolve(step.batch) in (size, *atoms_of(size)) for size in sizes):
        # torch.export takes equal sizes from any input, so the batch may come from the cache alone.
        rows = [size for size in sizes[: length_axis(concat)] if isinstance(size, Symbol) and size.hint is None]
        if rows:
            facts.equate(rows[0], step.batch)


def _check_even_growth(concats: list[Node], ties: Ties) -> None:
    """One length serves all caches, and the mask, only if each step adds as much to all."""
    graph = concats[0].graph
    usual = graph.facts.resolve(ties.step.new) if ties.mask else added_length(concats[0])
    for concat in concats:
        if (added := added_length(concat)) != usual and not _agree(graph, ties.step, (added, usual)):
            other = f"the mask '{ties.mask.output.label}'" if ties.mask else f"'{concats[0].name}'"
            raise StateError(
                f"a step adds {hinted(added)} to the cache of '{concat.name}', but {hinted(usual)} to {other}; "
                'name such state yourself, as in --stateful "h=h_out"'
            )


def _agree(graph: Graph, step: Step, sizes: Shape) -> bool:
    try:
        return all(len(set(StepTrial(graph, step, wanted).numbers(sizes))) == 1 for wanted in _TRIAL_STEPS)
    except UnknowableError:
        return False
