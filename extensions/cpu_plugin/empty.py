"""Equivalents for the ops that crash on a tensor of no elements, reject it, or leave their result unwritten."""

from __future__ import annotations

from mo.graph.dim import Symbol, atoms_of, hinted, is_static, may_be, roots
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, STRING
from mo.lowering.operands import slice_axis
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.elementwise import Binary
from mo.ops.shape_rules import axis_indices
from mo.utils import shape

from .outputs import compute_empty_outputs


@workaround("Gather")
def pad_empty_operands_to_gather(b: Builder, node: Node) -> Tensor | None:
    """The plugin divides by zero, and so ends the process, when it compiles an empty Gather at fixed sizes."""
    x, indices, axis = node.inputs
    if x.shape is None or indices.shape is None or axis.scalar is None or node.batch_dims:
        return None
    along = axis.scalar % x.rank
    of_data, of_indices = [i for i in _empty_axes(x) if i != along], _empty_axes(indices)
    if not (of_data or of_indices) or not is_static(map(hinted, x.shape)):
        return None
    y = b.Gather(_lengthened(b, x, of_data), _lengthened(b, indices, of_indices), axis)
    places = [i if i < along else i + indices.rank - 1 for i in of_data] + [along + i for i in of_indices]
    return _shortened(b, y, places)


@workaround("Pad")
def pad_empty_data_to_reflect(b: Builder, node: Node) -> Tensor | None:
    """The runtime refuses to mirror an empty axis, even by nothing."""
    x, before, after, *_ = node.inputs
    if node.pad_mode == "constant" or x.shape is None or before.elements is None or after.elements is None:
        return None
    empty = [axis for axis in _empty_axes(x) if before.elements[axis] == after.elements[axis] == 0]
    return _shortened(b, b.rebuild(node, _lengthened(b, x, empty), before, after), empty) if empty else None


def _empty_axes(x: Tensor) -> list[int]:
    """The axes that are empty at the sizes that the IR is to declare."""
    return [axis for axis, size in enumerate(x.shape or ()) if hinted(size) == 0]


def _lengthened(b: Builder, x: Tensor, axes: list[int]) -> Tensor:
    """`x` with one more element on these axes. An op between this and `_shortened` is right at any size."""
    return b.Pad(x, [0] * x.rank, [int(axis in axes) for axis in range(x.rank)]) if axes else x


def _shortened(b: Builder, x: Tensor, axes: list[int]) -> Tensor:
    for axis in axes:
        x = slice_axis(b, x, axis, stop=-1)
    return x


@workaround("Broadcast")
def broadcast_empty_data_by_product(b: Builder, node: Node) -> Tensor | None:
    """At fixed sizes, a Broadcast of empty data does not compile, or divides by zero. Multiply by ones instead."""
    x, target = node.inputs[:2]
    if node.mode not in ("numpy", "bidirectional") or not _empty_axes(x) or x.dtype == STRING:
        return None
    ones = b.Broadcast(b.const(1, x.dtype), target)
    return b.LogicalAnd(x, ones) if x.dtype == BOOL else b.Multiply(x, ones)


@workaround("Unsqueeze")
def rebuild_what_is_always_empty(b: Builder, node: Node) -> Tensor | None:
    """The plugin would make this a Reshape with -1 for an open size, which no count of 0 elements can resolve."""
    x, axes = node.inputs
    if not _empty_axes(x) or is_static(x.shape) or axes.ints is None:
        return None
    added, kept = axis_indices(axes.ints, node.output.rank), iter(range(x.rank))
    picks = [x.rank if axis in added else next(kept) for axis in range(node.output.rank)]
    sizes = b.Gather(b.Concat(b.ShapeOf(x), [1], axis=0), picks, 0)
    return b.Broadcast(b.const(0, x.dtype), sizes) if 0 in x.dims else b.Reshape(x, sizes, special_zero=False)


@workaround("MatMul")
def fill_empty_products(b: Builder, node: Node) -> Tensor | None:
    """A product over an axis of size 0 is left unwritten, where it should be zeros. 2024.6 rejects no rows too."""
    x, y = node.inputs
    if not x.shape or not y.shape:
        return None
    inner = (x.dims[-2 if node.transpose_a and x.rank > 1 else -1], y.dims[-1 if node.transpose_b else -min(y.rank, 2)])
    return b.Broadcast(b.const(0, x.dtype), b.ShapeOf(node.output)) if 0 in (*inner, *node.output.dims) else None


@workaround("TopK")
def slice_for_top_none(b: Builder, node: Node) -> list[Tensor] | None:
    """TopK rejects a k of 0 unless the data is empty. Where that may happen, take one element and drop it again."""
    x, k = node.inputs
    if x.shape is None:
        return None
    if set(roots(hinted(node.outputs[0].dims[node.axis]))) <= {root for size in x.shape for root in roots(size)}:
        return None
    count = shape.as_int64(b, shape.as_scalar(b, k))
    some = b.Minimum(b.Maximum(count, 1), shape.sizes_of(b, x, node.axis))
    tops = b.rebuild_all(node, x, some)
    return [b.Slice(top, [0], shape.as_vector(b, count), [1], [node.axis]) for top in tops]


@workaround("MaxPool", "AvgPool")
def pool_at_least_one_image(b: Builder, node: Node) -> list[Tensor] | None:
    """Pooling fails on an empty batch. Where one may arise, pool a blank image and drop it again."""
    (x,) = node.inputs
    if x.shape is None or not may_be(x.dims[0], 0):
        return None
    symbols = {atom for atom in atoms_of(x.dims[0]) if isinstance(atom, Symbol)}
    if 0 not in _empty_axes(x) and symbols <= _input_symbols(node.graph):
        return None
    count, zeros = shape.sizes_of(b, x, 0), [0] * x.rank
    padded = b.Pad(x, zeros, shape.join(b, b.Maximum(b.Subtract(1, count), 0), zeros[1:]), 0)
    return [slice_axis(b, y, 0, stop=count) for y in b.rebuild_all(node, padded)]


def _input_symbols(graph: Graph) -> set[object]:
    sizes = (size for node in graph.parameters for size in graph.facts.resolve_all(node.output.shape or ()))
    return {atom for size in sizes for atom in atoms_of(size)}


@workaround(Binary, "Select")
def skip_arithmetic_on_nothing(b: Builder, node: Node) -> Tensor | None:
    """The runtime writes out of bounds when it folds a broadcast of nothing. An empty result needs only its shape."""
    if 0 not in (node.output.shape or ()) or compute_empty_outputs.name in node.meta.workarounds:
        return None
    sizes = (_size(b, node, axis) for axis in range(-node.output.rank, 0))
    return b.Broadcast(b.const(0, node.output.dtype), shape.join(b, *sizes))


def _size(b: Builder, node: Node, axis: int) -> Tensor | int:
    """The result's size on a negative axis. OpenVINO 2024.6 would broadcast 0 against 1 to 1."""
    if isinstance(known := node.output.dims[axis], int):
        return known
    size, *others = (shape.sizes_of(b, x, axis) for x in node.inputs if x.rank >= -axis and x.dims[axis] != 1)
    for other in others:
        size = b.Select(b.Equal(size, 1), other, size)
    return size
