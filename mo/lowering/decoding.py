"""Turns the scores of a sequence's steps into labels."""

from __future__ import annotations

from typing import NamedTuple

from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.lowering.operands import cast, positions_along, slice_axis, stacked
from mo.lowering.ordering import arg_extreme
from mo.ops.builder import Builder
from mo.utils import shape


class Decoded(NamedTuple):
    """All the `labels`, each with its (sequence, position) among `places` of a matrix of `sizes`.

    `scores` is the sum of each sequence's best scores.
    """

    places: Tensor
    labels: Tensor
    sizes: Tensor
    scores: Tensor


def ctc_greedy(b: Builder, scores: Tensor, lengths: Tensor, blank: int, merges_repeats: bool) -> Decoded:
    """The best class at each step of `scores` [batch, steps, classes], less the blanks. A negative `blank` counts back.

    OpenVINO's own decoder gives no scores, and pads its rows to the number of steps.
    """
    best = arg_extreme(b, scores, 2)
    is_within = b.Less(positions_along(b, best, 1), b.Unsqueeze(shape.as_int64(b, lengths), [1]))
    blank_class = blank if blank >= 0 else b.Add(shape.sizes_of(b, scores, 2), blank)
    is_kept = b.LogicalAnd(is_within, b.NotEqual(best, blank_class))
    if merges_repeats:
        before = slice_axis(b, b.Pad(best, [0, 1], [0, 0], -1), 1, 0, -1)
        is_kept = b.LogicalAnd(is_kept, b.NotEqual(best, before))
    marks, found = cast(b, is_kept, I64), b.NonZero(is_kept)
    steps = b.Transpose(found, [1, 0])
    positions = b.GatherND(b.CumSum(marks, 1, exclusive=True), steps)
    longest = b.ReduceMax(shape.join(b, 0, b.ReduceSum(marks, [1])), [0])
    return Decoded(
        stacked(b, [b.Gather(found, 0, 0), positions], 1),
        b.GatherND(best, steps),
        shape.join(b, shape.sizes_of(b, scores, 0), longest),
        b.ReduceSum(b.Select(is_within, b.ReduceMax(scores, [2]), 0), [1]),
    )
