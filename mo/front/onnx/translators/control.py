"""If, Loop and Scan."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from mo.error import Error, UnsupportedError
from mo.front.common.rank_polymorphic_if import translate_if
from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import Symbol, atoms_of, high, hinted, low
from mo.graph.port import Tensor
from mo.lowering.control_flow import Iteration, PathsDifferError, build_loop, decided
from mo.lowering.list_splitting import split_to_list
from mo.lowering.operands import flipped, move_first_axis, reshaped
from mo.lowering.ragged_lists import Element, is_ragged, unpacked
from mo.lowering.structured_values import flatten, form_of, in_forms, join_values, rebuild, shared_form
from mo.utils.shape import as_int64, as_scalar, join, sizes_between, sizes_of

# A loop over sequences or constants is unrolled up to this length, so that their lengths or values stay known.
_SHORT_LOOP = 32
# How many iterations may be taken out of a loop whose state has not yet settled in rank.
_MAX_UNROLLED = 1024

# Takes the index and the state, and returns the condition, the next state and the rows.
Step: TypeAlias = Callable[[Translation, Tensor, list[Any], str], list[Any]]


@translator("If")
def if_(b: Translation, condition: Tensor, *, then_branch: Source, else_branch: Source) -> list[Any]:
    return translate_if(
        b, condition, lambda inner: inner.inline(then_branch), lambda inner: inner.inline(else_branch), join_values
    )


@translator("Loop")
def loop(
    b: Translation, trips: Tensor | None = None, condition: Tensor | None = None, *initial: Any, body: Source
) -> list[Any]:
    if len(body.outputs) <= len(initial):
        raise Error(f"the body must yield a condition and {len(initial)} values of state")

    def step(inner: Translation, index: Tensor, state: list[Any], prefix: str) -> list[Any]:
        return inner.inline(body, [index, inner.const(True), *state], prefix)

    # A short ragged sequence is cheaper as a tuple, which may also settle the number of trips.
    for name in body.captures():
        if is_ragged(items := b.values[name]) and high(hinted(items.shapes.dims[0])) <= _SHORT_LOOP:
            b.values[name] = unpacked(b, items)
    if trips:
        trips.node.graph.apply_facts(trips)
    # Unrolled, a loop on constants folds.
    read = (*initial, *(b.values[name] for name in body.captures()))
    folds = all(isinstance(x, Tensor) and x.constant is not None for x in read)
    appended = [place for place, value in enumerate(initial) if value == () and _only_appends(body, place)]
    return repeat(b, trips and as_int64(b, as_scalar(b, trips)), condition, list(initial), step, folds, appended)


def _only_appends(body: Source, place: int) -> bool:
    """Whether a Loop's body does nothing with a sequence of its state but add one element at the end."""
    if len(body.inputs) <= place + 2:
        return False
    before, after = body.inputs[place + 2].tensor, body.outputs[place + 1].tensor
    readers = [record for record in body.records if not {before, after}.isdisjoint(record.needs())]
    if len(readers) != 1 or sum(output.tensor in (before, after) for output in body.outputs) != 1:
        return False
    (insert,) = readers
    return insert.op == "SequenceInsert" and list(insert.outputs) == [after] and not any(insert.inputs[2:])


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
    unrolls = count is not None and count <= _SHORT_LOOP and (folds or not all(isinstance(x, Tensor) for x in state))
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


@translator("Scan", since=9)
def scan(
    b: Translation,
    *inputs: Tensor,
    body: Source,
    num_scan_inputs: int,
    scan_input_axes: Sequence[int] = (),
    scan_input_directions: Sequence[int] = (),
    scan_output_axes: Sequence[int] = (),
    scan_output_directions: Sequence[int] = (),
) -> list[Tensor]:
    kept = len(inputs) - num_scan_inputs
    if not 0 <= kept < len(inputs) or len(body.outputs) < kept:
        raise Error(f"{num_scan_inputs} of its {len(inputs)} inputs cannot be scanned with this body")
    scanned = _with_axes(inputs[kept:], scan_input_axes, scan_input_directions)
    scanned = [(flipped(b, x, axis) if backwards else x, axis, 0) for x, axis, backwards in scanned]

    def step(inner: Translation, index: Tensor, state: list[Any], prefix: str) -> list[Any]:
        slices = [inner.Gather(x, index, axis) for x, axis, _ in scanned]
        return [inner.const(True), *inner.inline(body, [*state, *slices], prefix)]

    results = repeat(b, sizes_of(b, *scanned[0][:2]), None, list(inputs[:kept]), step)
    for index, (x, axis, backwards) in enumerate(_with_axes(results[kept:], scan_output_axes, scan_output_directions)):
        results[kept + index] = move_first_axis(b, flipped(b, x, 0) if backwards else x, axis)
    return results


@translator("Scan", since=8)
def batched_scan(
    b: Translation,
    lengths: Tensor | None,
    *inputs: Tensor,
    body: Source,
    num_scan_inputs: int,
    directions: Sequence[int] = (),
) -> list[Tensor]:
    """Opset 8 scans each entry of a batch by itself, and pads the rows with zeros."""
    kept = len(inputs) - num_scan_inputs

    def entry(inner: Translation, index: Tensor, _: list[Tensor]) -> Iteration:
        items, longest = [inner.Gather(x, index, 0) for x in inputs], sizes_of(inner, inputs[-1], 1)
        length = longest if lengths is None else as_int64(inner, inner.Gather(lengths, index, 0))
        items[kept:] = [inner.Slice(x, [0], join(inner, length), [1], [0]) for x in items[kept:]]
        results = scan(inner, *items, body=body, num_scan_inputs=num_scan_inputs, scan_input_directions=directions)
        missing = inner.Subtract(longest, length)
        padded = [inner.Pad(x, [0] * x.rank, join(inner, missing, [0] * (x.rank - 1)), 0) for x in results[kept:]]
        return Iteration(None, [], [*results[:kept], *padded])

    return build_loop(b, sizes_of(b, inputs[-1], 0), None, [], entry)


def _with_axes(xs: Sequence[Tensor], axes: Sequence[int], directions: Sequence[int]) -> list[tuple[Tensor, int, int]]:
    if any(listed and len(listed) != len(xs) for listed in (axes, directions)):
        raise Error(f"it needs an axis and a direction for each of {len(xs)} tensors")
    return list(zip(xs, axes or [0] * len(xs), directions or [0] * len(xs), strict=True))
