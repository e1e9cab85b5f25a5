"""If, Loop and Scan."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error
from mo.front.common.loops import SHORT_LOOP, repeat
from mo.front.common.rank_polymorphic_if import translate_if
from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import high, hinted
from mo.graph.port import Tensor
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.operands import flipped, move_first_axis
from mo.lowering.ragged_lists import is_ragged, unpacked
from mo.lowering.structured_values import join_values
from mo.utils.shape import as_int64, as_scalar, as_vector, join, sizes_of


@translator("If")
def if_(b: Translation, condition: Tensor, *, then_branch: Source, else_branch: Source) -> list[Any]:
    return translate_if(
        b, condition, lambda inner: inner.inline(then_branch), lambda inner: inner.inline(else_branch), join_values
    )


@translator("Loop")
def loop(
    b: Translation, trips: Tensor | None = None, condition: Tensor | None = None, *initial: Any, body: Source
) -> list[Any]:
    if len(body.inputs) != len(initial) + 2:
        raise Error(f"the body must take a counter, a condition and {len(initial)} values of state")
    if len(body.outputs) <= len(initial):
        raise Error(f"the body must yield a condition and {len(initial)} values of state")

    def step(inner: Translation, index: Tensor, state: list[Any], prefix: str) -> list[Any]:
        counter, goes_on = (
            as_vector(inner, x) if declared.shape else x
            for x, declared in zip((index, inner.const(True)), body.inputs, strict=False)
        )
        return inner.inline(body, [counter, goes_on, *state], prefix)

    # A short ragged sequence is cheaper as a tuple, which may also settle the number of trips.
    for name in body.captures():
        if is_ragged(items := b.values[name]) and high(hinted(items.shapes.dims[0])) <= SHORT_LOOP:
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
    before, after = body.inputs[place + 2].tensor, body.outputs[place + 1].tensor
    readers = [record for record in body.records if not {before, after}.isdisjoint(record.needs())]
    if len(readers) != 1 or sum(output.tensor in (before, after) for output in body.outputs) != 1:
        return False
    (insert,) = readers
    return insert.op == "SequenceInsert" and list(insert.outputs) == [after] and not any(insert.inputs[2:])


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
