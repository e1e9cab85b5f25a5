"""Equivalents for the ops that crash on a tensor of no elements, reject it, or leave their result unwritten."""

from __future__ import annotations

from mo.graph.dim import Symbol, atoms_of, hinted, is_static, may_be, roots
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.lowering.operands import slice_axis
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_indices
from mo.utils import shape


@workaround("Gather")
def pad_empty_data_to_gather(b: Builder, node: Node) -> Tensor | None:
    """Give each empty axis one more element and cut that off afterwards, which is right at any other size too."""
    x, indices, axis = node.inputs
    if x.shape is None or indices.shape is None or axis.scalar is None or node.batch_dims:
        return None
    sizes, along = [hinted(size) for size in x.shape], axis.scalar % x.rank
    empty = [i for i, size in enumerate(sizes) if size == 0 and i != along]
    if not empty or not is_static(sizes):
        return None
    y = b.Gather(b.Pad(x, [0] * x.rank, [int(i in empty) for i in range(x.rank)]), indices, axis)
    for i in empty:
        y = slice_axis(b, y, i if i < along else i + indices.rank - 1, stop=-1)
    return y


@workaround("Gather")
def pad_empty_indices_to_gather(b: Builder, node: Node) -> Tensor | None:
    """Gather one more element on each empty axis and cut that off afterwards, which is right at any other size too."""
    x, indices, axis = node.inputs
    if x.shape is None or indices.shape is None or axis.scalar is None or node.batch_dims:
        return None
    spare = [int(hinted(size) == 0) for size in indices.shape]
    if not any(spare) or not is_static(map(hinted, x.shape)):
        return None
    y = b.Gather(x, b.Pad(indices, [0] * indices.rank, spare), axis)
    for place in (place for place, count in enumerate(spare) if count):
        y = slice_axis(b, y, axis.scalar % x.rank + place, stop=-1)
    return y


@workaround("Unsqueeze")
def rebuild_what_is_always_empty(b: Builder, node: Node) -> Tensor | None:
    """The plugin would make this a Reshape with -1 for an open size, which no count of 0 elements can resolve."""
    x, axes = node.inputs
    if x.shape is None or 0 not in map(hinted, x.shape) or is_static(x.shape) or axes.ints is None:
        return None
    added, kept = axis_indices(axes.ints, node.output.rank), iter(range(x.rank))
    picks = [x.rank if axis in added else next(kept) for axis in range(node.output.rank)]
    sizes = b.Gather(b.Concat(b.ShapeOf(x), [1], axis=0), picks, 0)
    return b.Broadcast(b.const(0, x.dtype), sizes) if 0 in x.shape else b.Reshape(x, sizes, special_zero=False)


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
    """Pooling fails on an empty batch. Where the data may leave none, pool a blank image and drop it again."""
    (x,) = node.inputs
    if x.shape is None or not may_be(x.dims[0], 0):
        return None
    if {atom for atom in atoms_of(x.dims[0]) if isinstance(atom, Symbol)} <= _input_symbols(node.graph):
        return None
    count, zeros = shape.sizes_of(b, x, 0), [0] * x.rank
    padded = b.Pad(x, zeros, shape.join(b, b.Maximum(b.Subtract(1, count), 0), zeros[1:]), 0)
    return [slice_axis(b, y, 0, stop=count) for y in b.rebuild_all(node, padded)]


def _input_symbols(graph: Graph) -> set[object]:
    sizes = (size for node in graph.parameters for size in graph.facts.resolve_all(node.output.shape or ()))
    return {atom for size in sizes for atom in atoms_of(size)}
