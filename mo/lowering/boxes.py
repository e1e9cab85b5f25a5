"""The boxes of two-stage detectors: anchors, regression, and choosing the best.

A box is (x1, y1, x2, y2) on the last axis. `extra` is 1 where its far corner is a pixel within it, and else 0.
A score of minus infinity rules a box out. A limit that is not positive is none.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from mo.graph.port import Tensor
from mo.graph.types import F32, I32, INT32_MAX
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.nms import non_max_suppression
from mo.lowering.operands import cast, equal_parts, positions, reshaped, stacked
from mo.lowering.ordering import top_k
from mo.ops.builder import Builder
from mo.utils import shape

_MOST_GROWTH = math.log(1000 / 16)


def _corners(b: Builder, boxes: Tensor) -> list[Tensor]:
    return equal_parts(b, boxes, -1)


def centres_and_extents(b: Builder, boxes: Tensor, extra: int) -> tuple[Tensor, Tensor]:
    near, far = _corners(b, boxes)
    extents = b.Add(b.Subtract(far, near), extra)
    return b.Add(near, b.Multiply(extents, 0.5)), extents


def moved(b: Builder, boxes: Tensor, deltas: Tensor, extra: int, most_growth: float | None = _MOST_GROWTH) -> Tensor:
    """A delta is a shift in units of the box's extents, and then the logarithms of their factors."""
    (centres, extents), (shifts, growths) = centres_and_extents(b, boxes, extra), _corners(b, deltas)
    centres = b.Add(b.Multiply(shifts, extents), centres)
    growths = growths if most_growth is None else b.Minimum(growths, most_growth)
    halves = b.Multiply(b.Multiply(b.Exp(growths), extents), 0.5)
    return b.Concat(b.Subtract(centres, halves), b.Subtract(b.Add(centres, halves), extra), axis=-1)


def clipped(b: Builder, boxes: Tensor, sizes: Tensor, extra: int) -> Tensor:
    """Within images of these (width, height)."""
    return b.Maximum(b.Minimum(boxes, b.Subtract(b.Concat(sizes, sizes, axis=-1), extra)), 0)


def best(b: Builder, scores: Tensor, limit: int) -> list[Tensor]:
    """The highest scores on the last axis, and their indices."""
    count = shape.sizes_of(b, scores, -1)
    return top_k(b, scores, b.Minimum(count, limit) if limit > 0 else count)


def sorting(b: Builder, keys: Tensor) -> Tensor:
    """The indices that sort a vector. Equal keys keep their order."""
    return top_k(b, keys, shape.sizes_of(b, keys, 0), largest=False)[1]


def where(b: Builder, flags: Tensor) -> Tensor:
    """The indices at which a vector is true."""
    return b.Squeeze(b.NonZero(flags), [0])


def by_pyramid_level(b: Builder, boxes: Tensor, levels: range, level: int, side: int, extra: int) -> list[Tensor]:
    """For each level, the indices of its boxes. A square of this `side` goes to `level`, and twice that to the next."""
    b = b.annotated(precise=True)
    areas = b.ReduceProd(b.Maximum(centres_and_extents(b, boxes, extra)[1], 0), [1])
    octaves = b.Divide(b.Log(b.Add(b.Divide(b.Sqrt(areas), side), 1e-6)), math.log(2))
    own = b.Clamp(b.Floor(b.Add(octaves, level)), min=float(levels.start), max=float(levels.stop - 1))
    return [where(b, b.Equal(own, each)) for each in levels]


def best_of_groups(b: Builder, scores: Tensor, groups: Tensor, count: Tensor, limit: int) -> Tensor:
    """The indices of the highest scores in each of `count` groups, by falling score."""
    order = best(b, scores, 0)[1]
    if limit <= 0:
        return order
    is_member = cast(b, b.Equal(b.Gather(groups, order, 0), b.Unsqueeze(positions(b, count), [1])), I32)
    ranks = b.ReduceSum(b.Multiply(b.CumSum(is_member, 1), is_member), [0])
    return b.Gather(order, where(b, b.LessEqual(ranks, min(limit, INT32_MAX))), 0)


def best_anchored(
    b: Builder, scores: Tensor, deltas: Tensor, anchors: Tensor, stride: float, limit: int, extra: int
) -> tuple[Tensor, Tensor]:
    """Each image's best boxes and their scores, from maps with a score and four deltas for each anchor."""
    images, kinds, height, width = (shape.sizes_of(b, scores, axis) for axis in range(4))
    cells = b.Multiply(height, width)
    count = b.Multiply(kinds, cells)
    scores, picks = best(b, reshaped(b, scores, images, count), limit)
    deltas = reshaped(b, b.Transpose(reshaped(b, deltas, images, kinds, 4, cells), [0, 1, 3, 2]), images, count, 4)
    x, y = b.Mod(picks, width), b.Divide(b.Mod(picks, cells), width)
    shifts = b.Multiply(cast(b, stacked(b, [x, y, x, y], 2), F32), stride)
    placed = b.Add(b.Gather(reshaped(b, anchors, kinds, 4), b.Divide(picks, cells), 0), shifts)
    return moved(b, placed, b.Gather(deltas, picks, 1, batch_dims=1), extra), scores


def _covering(b: Builder, boxes: Tensor, extra: int) -> Tensor:
    return b.Add(boxes, [0, 0, extra, extra])


def suppress(
    b: Builder, boxes: Tensor, scores: Tensor, limit: int, overlap: float, extra: int
) -> tuple[Tensor, Tensor]:
    """`non_max_suppression` of [sets, boxes, 4] under [sets, rankings, boxes], with a `limit` for each ranking."""
    most = b.const(limit if limit > 0 else INT32_MAX)
    return non_max_suppression(b, _covering(b, boxes, extra), scores, most, b.const(overlap, F32))


class Fading(NamedTuple):
    """A score falls by the share of an overlap above `overlap`, or with `sigma` by a bell curve, until `least`."""

    overlap: float
    sigma: float | None
    least: float


def suppress_softly(
    b: Builder, boxes: Tensor, scores: Tensor, limit: int, fading: Fading, extra: int
) -> tuple[Tensor, Tensor]:
    """`suppress`, where an overlap only lowers a score, and the `limit` is for a ranking in all sets together.

    Scores only fall, so each trip of a loop settles the best that is left in each ranking. The rows come in that order.
    """
    sets, rankings, count = (shape.sizes_of(b, scores, axis) for axis in range(3))
    total, width = b.Multiply(sets, count), b.Maximum(count, 1)
    # One more box, which is ruled out, leaves something to pick where there is none.
    boxes = b.Pad(reshaped(b, _covering(b, boxes, extra), total, 4), [0, 0], [1, 0], 0)
    scores = b.Pad(reshaped(b, b.Transpose(scores, [1, 0, 2]), rankings, total), [0, 0], [0, 1], -math.inf)
    set_of = b.Divide(positions(b, b.Add(total, 1)), width)

    def pick(b: Builder, _: Tensor, state: list[Tensor]) -> Iteration:
        (left,) = state
        score, place = top_k(b, left, b.const(1))
        shares = _overlaps(b, b.Gather(boxes, place, 0), boxes)
        if fading.sigma is None:
            factors = b.Select(b.Greater(shares, fading.overlap), b.Subtract(1, shares), 1)
        else:
            factors = b.Exp(b.Divide(b.Multiply(shares, shares), -fading.sigma))
        faded = b.Multiply(left, factors)
        is_other = b.NotEqual(positions(b, shape.sizes_of(b, left, 1)), place)
        stays = b.LogicalAnd(is_other, b.GreaterEqual(faded, fading.least))
        left = b.Select(b.Equal(set_of, b.Gather(set_of, place, 0)), b.Select(stays, faded, -math.inf), left)
        return Iteration(b.Greater(b.ReduceMax(score, [0, 1]), -math.inf), [left], [score, place])

    _, *picked = build_loop(b, b.const(limit) if limit > 0 else b.Add(total, 1), None, [scores], pick)
    scores, places = (shape.as_vector(b, x) for x in picked)
    found = where(b, b.Greater(scores, -math.inf))
    places = b.Gather(places, found, 0)
    rows = stacked(b, [b.Divide(places, width), b.Mod(found, rankings), b.Mod(places, width)], 1)
    return rows, b.Gather(scores, found, 0)


def _overlaps(b: Builder, first: Tensor, second: Tensor) -> Tensor:
    """The intersections over the unions."""
    (near, far), (other_near, other_far) = _corners(b, first), _corners(b, second)
    shared = b.ReduceProd(b.Maximum(b.Subtract(b.Minimum(far, other_far), b.Maximum(near, other_near)), 0), [-1])
    areas = b.Add(b.ReduceProd(b.Subtract(far, near), [-1]), b.ReduceProd(b.Subtract(other_far, other_near), [-1]))
    return b.Divide(shared, b.Maximum(b.Subtract(areas, shared), 1e-20))
