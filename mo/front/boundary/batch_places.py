"""Follows the batch from an op's inputs to its outputs, and notices where samples would mix."""

from __future__ import annotations

from typing import NamedTuple

from mo.graph.dim import Dim, Shape, Symbol, atoms_of, product, quotient
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.ops.activation import Parametric
from mo.ops.elementwise import Elementwise
from mo.ops.reshaping import Reshaping

# For these the shapes alone show whether the samples stay apart. Any other op must have the batch first.
_ANY_AXIS = {"Transpose", "Broadcast", "Tile", "Pad", "Slice", "Concat", "MatMul", "Einsum", "Interpolate", "OneHot",
             "FakeQuantize", "Quantize", "Dequantize", "Result"}  # fmt: skip
# These address samples by number, and in indices that come from data a hard-coded 0 cannot be seen.
_BY_INDEX = {"GatherND", "ScatterNDUpdate", "ROIAlign"}
INDEXING = {"Gather", "GatherND", "ScatterNDUpdate"}


class Place(NamedTuple):
    """The batch lies on `axis`, where each sample takes `inner` neighbouring positions, perhaps more than once."""

    axis: int
    inner: Dim


def batch_axes(shape: Shape | None, batch: Symbol) -> list[int]:
    return [axis for axis, size in enumerate(shape or ()) if batch in atoms_of(size)]


def fresh_place(y: Tensor, batch: Symbol) -> Place | None:
    """The place in a tensor that has the batch's size but none of its data, such as a mask of ones."""
    axes = batch_axes(y.shape, batch)
    inner = quotient(y.dims[axes[0]], batch) if len(axes) == 1 else None
    return None if inner is None else Place(axes[0], inner)


def place_after(node: Node, placed: dict[int, Place], y: Tensor, batch: Symbol) -> Place | None:
    """The place in the output `y`, from those in the inputs by their numbers. None if the samples do not stay apart."""
    axes = batch_axes(y.shape, batch)
    if len(axes) != 1:
        return None
    (axis,) = axes
    if node.type == "Loop":
        return _place_after_loop(node, placed, y, axis, batch)
    if node.is_op(Reshaping):
        if placed.keys() != {0}:
            return None
        inner = place_in(y.dims, axis, *split_around(node.inputs[0].dims, placed[0], batch))
        return None if inner is None else Place(axis, inner)
    extents = {(node.inputs[idx].dims[place.axis], place.inner) for idx, place in placed.items()}
    size, inner = extents.pop()
    if extents or size != y.dims[axis] or not all(_keeps_apart(node, idx, at.axis) for idx, at in placed.items()):
        return None
    return Place(axis, inner)


def _place_after_loop(loop: Node, placed: dict[int, Place], y: Tensor, axis: int, batch: Symbol) -> Place | None:
    """Follows the batch through one iteration, which must leave it in the state where it found it."""
    (body,) = (loop.bodies or {}).values()
    places = {link.node.output: placed[link.port] for link in body.inputs if link.port in placed}
    if len(places) < len(placed):  # the samples decide how often it runs
        return None
    for node in body.graph.ordered():
        reads = {idx: places[x] for idx, x in enumerate(node.inputs) if x in places}
        for x in node.outputs if node.type != "ShapeOf" else ():
            body.graph.apply_facts(x)
            if place := place_after(node, reads, x, batch) if reads else places.get(x) or fresh_place(x, batch):
                places[x] = place
            elif reads:
                return None
    if any(places.get(result.inputs[0]) != places.get(fed.output) for result, fed in body.back_edges):
        return None
    place = next(places.get(link.node.inputs[0]) for link in body.outputs if link.port == y.idx)
    return place if place and place.axis == axis else None


def place_after_indexing(node: Node, placed: dict[int, Place], y: Tensor, batch: Symbol) -> Place | None:
    """The same for one of `INDEXING` whose indices count the samples: the result follows the indices."""
    if node.type == "ScatterNDUpdate":
        return placed.get(0) if placed.get(1) == placed.get(2) else None
    axes = batch_axes(y.shape, batch)
    return Place(axes[0], placed[1].inner) if len(axes) == 1 and 1 in placed else None


def computes_with_merged_size(node: Node, batch: Symbol) -> bool:
    """Whether a size such as batch * rows becomes data. One sample by itself would have seen only the rows."""
    if not node.is_op("Range", Elementwise):
        return False
    sizes = [size for x in node.inputs if x.symbolic_value is not None for size in x.elements or ()]
    is_data = node.output.symbolic_value is None and node.output.constant is None
    return is_data and any(size != batch and batch in atoms_of(size) for size in sizes)


def split_around(shape: Shape, place: Place, batch: Symbol) -> tuple[Dim, Dim]:
    """The flat tensor is [before, batch, after]. Returns before and after."""
    outer = shape[place.axis] // (batch * place.inner)
    return product(shape[: place.axis]) * outer, place.inner * product(shape[place.axis + 1 :])


def place_in(shape: Shape, axis: int, before: Dim, after: Dim) -> Dim | None:
    """The `inner` of a flat [before, batch, after] reshaped to `shape`, if all of the batch falls on `axis`."""
    if quotient(before, product(shape[:axis])) is None:
        return None
    return quotient(after, product(shape[axis + 1 :]))


def _keeps_apart(node: Node, idx: int, axis: int) -> bool:
    """Whether the op works on each index of that axis of that input by itself."""
    rank = node.inputs[idx].rank
    if node.type in _ANY_AXIS or node.is_op(Elementwise, Parametric):
        return True
    if node.type == "ScaledDotProductAttention":
        return axis < rank - 2
    if node.type in _BY_INDEX and idx == 0:
        return axis < node.get("batch_dims", 0)
    if node.type == "Gather" and idx == 1:
        return True
    if (operand := node.definition.axes_port) is not None:
        worked = node.inputs[operand].ints if operand < len(node.inputs) else None
    elif "axis" in node and node.type != "MaxPool":
        worked = [node.axis]
    else:
        return axis == 0
    return worked is not None and axis not in [each % rank for each in worked]
