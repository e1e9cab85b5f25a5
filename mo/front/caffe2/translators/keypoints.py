"""The last op of Detectron's keypoint models."""

from __future__ import annotations

from mo.error import ShapeError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import cast, reshaped, stacked
from mo.lowering.ordering import arg_extreme
from mo.ops.builder import Builder
from mo.utils import shape

_LONGEST_STEP, _LEAST_CURVATURE = 1.5, 1e-4
_Around = dict[tuple[int, int], Tensor]  # the values near a peak, by their offsets in x and y


@translator("HeatmapMaxKeypoint")
def heatmap_max_keypoint(b: Translation, maps: Tensor, boxes: Tensor, *, should_output_softmax: bool = False) -> Tensor:
    """[boxes, 4, keypoints]: the x and y of each square map's peak, between the pixels, its height and probability."""
    if (maps.rank, boxes.rank) != (4, 2):
        raise ShapeError("it needs heat maps of rank 4, and rows of boxes")
    b, side = b.annotated(precise=True), shape.sizes_of(b, maps, 2)
    flat = reshaped(b, maps, shape.sizes_of(b, maps, [0, 1]), b.Multiply(side, side))
    peak, last = arg_extreme(b, flat, 2), b.Subtract(side, 1)
    place = b.Mod(peak, side), b.Divide(peak, side)

    def mirrored(index: Tensor, offset: int) -> Tensor:
        return b.Subtract(last, b.Abs(b.Subtract(last, b.Abs(b.Add(index, offset)))))

    around = {
        (x, y): b.Gather(flat, b.Add(b.Multiply(mirrored(place[1], y), side), mirrored(place[0], x)), 2, batch_dims=2)
        for x in (-1, 0, 1)
        for y in (-1, 0, 1)
    }
    *steps, height = _summit(b, around)
    rows = []
    for axis, (index, step) in enumerate(zip(place, steps, strict=True)):
        near, far = (b.Gather(boxes, [axis + corner], 1) for corner in (0, 2))
        pixel = b.Divide(b.Maximum(b.Subtract(far, near), 1), cast(b, side, F32))
        rows.append(b.Add(near, b.Multiply(b.Add(b.Add(cast(b, index, F32), 0.5), step), pixel)))
    chance = b.ReduceMax(b.Softmax(flat, axis=2), [2]) if should_output_softmax else b.Broadcast(0.0, b.ShapeOf(peak))
    return stacked(b, [*rows, height, chance], 1)


def _summit(b: Builder, at: _Around) -> tuple[Tensor, Tensor, Tensor]:
    """One step of Newton's method in x and y, of limited length, and the height of the quadric there."""

    def difference(p: Tensor, q: Tensor, r: Tensor, s: Tensor) -> Tensor:
        return b.Subtract(b.Multiply(p, q), b.Multiply(r, s))

    pairs = (at[1, 0], at[-1, 0]), (at[0, 1], at[0, -1])
    gx, gy = (b.Multiply(b.Subtract(*pair), 0.5) for pair in pairs)
    xx, yy = (b.Subtract(b.Add(*pair), b.Multiply(at[0, 0], 2)) for pair in pairs)
    xy = b.Multiply(b.Subtract(b.Add(at[1, 1], at[-1, -1]), b.Add(at[1, -1], at[-1, 1])), 0.25)
    curvature = difference(xx, yy, xy, xy)
    is_flat = b.Less(b.Abs(curvature), _LEAST_CURVATURE)
    x, y = (
        b.Select(is_flat, 0, b.Divide(difference(*terms), curvature)) for terms in ((xy, gy, yy, gx), (xy, gx, xx, gy))
    )
    excess = b.Maximum(b.Divide(b.Maximum(b.Abs(x), b.Abs(y)), _LONGEST_STEP), 1)
    x, y = b.Divide(x, excess), b.Divide(y, excess)
    along_x = b.Add(b.Add(gx, b.Multiply(b.Multiply(xx, x), 0.5)), b.Multiply(xy, y))
    along_y = b.Add(gy, b.Multiply(b.Multiply(yy, y), 0.5))
    return x, y, b.Add(at[0, 0], b.Add(b.Multiply(x, along_x), b.Multiply(y, along_y)))
