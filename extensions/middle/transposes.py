"""Merges Transposes with their neighbours."""

from __future__ import annotations

from mo.graph.dim import Dim, Shape
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.matching import made_by, made_only_for
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.reshaping import Reshaping

from .reshapes import reshape_like, reshape_to


def order_of(node: Node | None) -> list[int] | None:
    """The order of a Transpose, where it and the rank are known."""
    if node is None or node.type != "Transpose" or (shape := node.inputs[0].shape) is None:
        return None
    order = node.inputs[1].ints
    return list(range(len(shape)))[::-1] if order == [] else order


def swap_of_last_axes(rank: int) -> list[int]:
    return [*range(rank - 2), rank - 1, rank - 2]


def transpose(b: Builder, x: Tensor, order: list[int]) -> Tensor:
    """A Transpose, merged with the one that makes `x`."""
    if inner := order_of(x.node):
        return b.Transpose(x.node.inputs[0], [inner[axis] for axis in order])
    return b.Transpose(x, order)


def _moves_only_ones(node: Node) -> bool:
    order = order_of(node)
    moved = [axis for axis in order or () if node.inputs[0].dims[axis] != 1]
    return order is not None and moved == sorted(moved)


@rule("Transpose")
def merge_transposes(b: Builder, node: Node) -> Tensor | None:
    order = order_of(node)
    return transpose(b, node.inputs[0], order) if order and order_of(node.inputs[0].node) else None


@rule("Transpose", Reshaping)
def merge_transpose_of_ones(b: Builder, node: Node) -> Tensor | None:
    """A Transpose that moves only axes of size 1 is a reshape, and merges with one beside it."""
    source = node.inputs[0].node
    if node.type == "Transpose" and source.is_op(Reshaping) and _moves_only_ones(node):
        x = source.inputs[0]
        return None if x.shape is None else reshape_to(b, x, node.output.dims)
    return reshape_like(b, source.inputs[0], node) if node.is_op(Reshaping) and _moves_only_ones(source) else None


@rule(Reshaping)
def transpose_without_reshapes(b: Builder, node: Node) -> Tensor | None:
    """Reshape, Transpose, Reshape needs no first Reshape if that only merges axes, or adds or drops axes of size 1."""
    middle = made_only_for(node.inputs[0], "Transpose")
    if not middle or not (order := order_of(middle)) or not (first := made_by(middle.inputs[0], Reshaping)):
        return None
    x = first.inputs[0]
    if x.shape is None or (groups := _merged_axes(x.shape, first.output.dims)) is None:
        return None
    moved = [axis for group in order for axis in groups[group]]
    # Axes of size 1 may go anywhere: put them where the result has them, so that no reshape is left.
    ones, shape = [axis for axis, size in enumerate(x.shape) if size == 1], node.output.shape or ()
    if shape.count(1) == len(ones) and len(shape) == x.rank:
        moved = [(ones if size == 1 else moved).pop(0) for size in shape]
    return reshape_like(b, b.Transpose(x, moved + ones), node)


def _merged_axes(fine: Shape, coarse: Shape) -> list[list[int]] | None:
    """For each axis of `coarse`, the axes of `fine` that it merges. Axes of size 1 are left out."""
    axes = [axis for axis, size in enumerate(fine) if size != 1][::-1]
    groups: list[list[int]] = []
    for size in coarse:
        merged: Dim = 1
        groups.append([])
        while merged != size:
            if not axes:
                return None
            groups[-1].append(axes.pop())
            merged = merged * fine[groups[-1][-1]]
    return None if axes else groups


@rule("MatMul")
def fold_transpose_into_matmul(b: Builder, node: Node) -> Tensor | None:
    operands, flags = list(node.inputs), [node.transpose_a, node.transpose_b]
    for idx, x in enumerate(operands):
        if (order := order_of(x.node)) and order == swap_of_last_axes(len(order)):
            operands[idx], flags[idx] = x.node.inputs[0], not flags[idx]
    return None if operands == node.inputs else b.MatMul(*operands, transpose_a=flags[0], transpose_b=flags[1])
