"""Broadcasts and repeats."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Size, aten, axis_of, index_tensor, stated_argument, vector
from mo.graph.port import Tensor
from mo.lowering import grids
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.indexing import run_numbers
from mo.lowering.operands import reshaped, stacked
from mo.utils import shape


@aten("expand", "broadcast_to")
def expand(b: Translation, x: Tensor, size: list[Size]) -> Tensor:
    sizes = [shape.sizes_of(b, x, axis - len(size)) if count == -1 else count for axis, count in enumerate(size)]
    return b.Broadcast(x, vector(b, sizes))


@aten("expand_as")
def expand_as(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    return b.Broadcast(x, b.ShapeOf(other))


@aten("broadcast_tensors")
def broadcast_tensors(b: Translation, tensors: list[Tensor]) -> list[Tensor]:
    return broadcast_together(b, tensors)


@aten("meshgrid")
def meshgrid(b: Translation, tensors: list[Tensor], indexing: str = "ij") -> list[Tensor]:
    if indexing == "xy":
        return _first_two_swapped(grids.meshgrid(b, _first_two_swapped(tensors)))
    return grids.meshgrid(b, tensors)


def _first_two_swapped(tensors: list[Tensor]) -> list[Tensor]:
    return tensors[:2][::-1] + tensors[2:]


@aten("cartesian_prod")
def cartesian_product(b: Translation, tensors: list[Tensor]) -> Tensor:
    return stacked(b, [shape.as_vector(b, x) for x in meshgrid(b, tensors)], 1) if tensors[1:] else tensors[0]


@aten("repeat", "tile")
def repeat(b: Translation, x: Tensor, repeats: list[Size] | None = None, dims: list[Size] | None = None) -> Tensor:
    counts = repeats or dims or []
    if len(counts) > x.rank:
        x = b.Unsqueeze(x, list(range(len(counts) - x.rank)))
    return b.Tile(x, vector(b, [1] * (x.rank - len(counts)) + counts)) if x.rank else x


@aten("repeat_interleave")
def repeat_elements(
    b: Translation, x: Tensor, repeats: Size | None = None, dim: int | None = None, output_size: Size | None = None
) -> Tensor:
    if repeats is None:
        return run_numbers(b, x)
    x, axis = (shape.as_vector(b, x), 0) if dim is None or not x.rank else (x, axis_of(x, dim))
    counts = index_tensor(b, repeats)
    if counts.rank and stated_argument(b, 1).sizes != [1]:
        return b.Gather(x, run_numbers(b, counts), axis)
    before, after = shape.sizes_between(b, x, 0, axis), shape.sizes_between(b, x, axis + 1)
    length = shape.sizes_of(b, x, axis)
    spread = b.Broadcast(b.Unsqueeze(x, [axis + 1]), shape.join(b, before, length, counts, after))
    return reshaped(b, spread, before, b.Multiply(length, counts), after)
