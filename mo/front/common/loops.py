"""Loops whose state may hold ragged lists and optionals, or may take some iterations to settle in rank."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.graph.dim import Symbol, atoms_of, low
from mo.graph.port import Tensor
from mo.lowering.control_flow import Iteration, PathsDifferError, build_loop, decided
from mo.lowering.list_splitting import split_to_list
from mo.lowering.operands import reshaped
from mo.lowering.ragged_lists import Element
from mo.lowering.structured_values import flatten, form_of, in_forms, rebuild, shared_form
from mo.utils.shape import sizes_between, sizes_of

# A loop over sequences or constants is unrolled up to this length, so that their lengths or values stay known.
SHORT_LOOP = 32
# How many iterations may be taken out of a loop whose state has not yet settled in rank.
_MAX_UNROLLED = 1024

# Takes the index and the state, and returns the condition, the next state and the rows.
Step: TypeAlias = Callable[[Translation, Tensor, list[Any], str], list[Any]]


def repeat(
    b: Translation,
    trips: Tensor | None,
    condition: Tensor | None,
    state: list[Any],
    step: Step,
    folds: bool = False,
    appended: Sequence[int] = (),
) -> list[Any]:
    """A loop on values of any kind. Iterations that are sure to run are taken out of it where that helps.

    `appended` has the places of the sequences that begin empty, and to which each step only adds an element.
    """
    count = None if trips is None else trips.scalar
    unrolls = count is not None and count <= SHORT_LOOP and (folds or not all(isinstance(x, Tensor) for x in state))
    kept, condition = len(state), condition or b.const(True)
    if appended and not unrolls:
        with suppress(PathsDifferError):
            return _stacking_loop(b, trips, condition, state, step, appended)
    early: list[list[Tensor]] = []
    while True:
        done = len(early)
        left = trips and b.Subtract(trips, done)
        runs = decided(condition) and (left is None or low((left.elements or [0])[0]) > 0)
        if done and (decided(condition) is False or done == count):
            return [*state, *(b.Concat(*rows, axis=0) for rows in zip(*early, strict=True))]
        if not (unrolls and runs):
            try:
                results = _loop(b, left, condition, state, step, done)
                break
            except PathsDifferError:
                if not runs or done >= _MAX_UNROLLED:
                    raise
        condition, *results = step(b, b.const(done), state, f"{b.record.name}/{done}/")
        state = results[:kept]
        early.append([b.Unsqueeze(x, [0]) for x in _rows(results[kept:])])
    for index, rows in enumerate(zip(*early, strict=True), kept):
        # After no iteration, the loop's rows lack the sizes that are not static.
        rest = reshaped(b, results[index], sizes_of(b, results[index], 0), sizes_between(b, rows[0], 1))
        results[index] = b.Concat(*rows, rest, axis=0)
    return results


def _stacking_loop(
    b: Translation, trips: Tensor | None, condition: Tensor, state: list[Any], step: Step, appended: Sequence[int]
) -> list[Any]:
    """A loop that yields the `appended` sequences as rows, and so does not copy them in each iteration."""
    carried, newest = [place for place in range(len(state)) if place not in appended], Symbol()

    def in_places(values: dict[int, Any]) -> list[Any]:
        return [values.get(place, ()) for place in range(len(state))]

    def with_rows(inner: Translation, index: Tensor, values: list[Any], prefix: str) -> list[Any]:
        goes_on, *results = step(inner, index, in_places(dict(zip(carried, values, strict=True))), prefix)
        items = _rows([results[place][0] for place in appended])
        if not all(_predates(x, newest) for x in items):
            raise PathsDifferError("the elements of the sequence may differ in shape")
        return [goes_on, *(results[place] for place in carried), *items, *results[len(state) :]]

    outputs = _loop(b, trips, condition, [state[place] for place in carried], with_rows, 0)
    final = dict(zip([*carried, *appended], outputs, strict=False))
    final |= {place: split_to_list(b, final[place], 0, b.const(1), keep_dims=False) for place in appended}
    return [*in_places(final), *outputs[len(state) :]]


def _predates(x: Tensor, newest: Symbol) -> bool:
    """Whether the shape of `x` has no symbol that was born in the body, and so is the same in each iteration."""
    symbols = (atom for size in x.shape or () for atom in atoms_of(size) if isinstance(atom, Symbol))
    return x.shape is not None and all(symbol.serial < newest.serial for symbol in symbols)


class _RepackError(Exception):
    def __init__(self, forms: list[Element | None]) -> None:
        self.forms = forms


def _loop(
    b: Translation, trips: Tensor | None, condition: Tensor, state: list[Any], step: Step, first: int
) -> list[Any]:
    def on_tensors(inner: Translation, index: Tensor, tensors: list[Tensor]) -> Iteration:
        goes_on, *results = step(inner, inner.Add(index, first), rebuild(state, iter(tensors)), "")
        forms = list(map(shared_form, state, results))
        if any(form and form != form_of(value) for form, value in zip(forms, state, strict=True)):
            raise _RepackError(forms)
        return Iteration(goes_on, flatten(in_forms(inner, results[: len(state)], forms)), _rows(results[len(state) :]))

    while True:
        try:
            outputs = iter(build_loop(b, trips, condition, flatten(state), on_tensors))
            return [*rebuild(state, outputs), *outputs]
        except _RepackError as repack:
            state = in_forms(b, state, repack.forms)


def _rows(values: Sequence[Any]) -> Sequence[Tensor]:
    if not all(isinstance(x, Tensor) for x in values):
        raise UnsupportedError("only tensors can be stacked over the iterations")
    return values
