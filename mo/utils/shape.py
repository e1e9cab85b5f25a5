"""Subgraphs that compute on shapes. They work in any phase, whether or not sizes and ranks are known.

The functions on tensors take a builder, and fold to constants where they can. The functions on nodes, which
extensions know from the Model Optimizer, always add nodes, named after the node that they hang from.
All values are int64.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error
from mo.graph.graph import Graph, Node
from mo.graph.port import Port, Tensor
from mo.graph.types import I64, INT64_MAX
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index

# On tensors


def rank_of(b: Builder, x: Tensor) -> Tensor:
    """The rank, as a scalar."""
    return b.const(len(x.shape)) if x.shape is not None else as_scalar(b, b.ShapeOf(b.ShapeOf(x)))


def sizes_of(b: Builder, x: Tensor, axes: int | Sequence[int] | Tensor) -> Tensor:
    """The size on one axis as a scalar, or the sizes on several as a vector."""
    return b.Gather(b.ShapeOf(x), axes if isinstance(axes, int | Tensor) else b.const(axes, I64), 0)


def sizes_between(b: Builder, x: Tensor, begin: int = 0, end: int | None = None) -> Tensor:
    """`shape[begin:end]`, clamped as in Python."""
    if x.shape is not None:
        axes = range(len(x.shape))[begin:end]
        return b.ShapeOf(x) if len(axes) == len(x.shape) else sizes_of(b, x, axes)
    return _between(b, b.ShapeOf(x), begin, end)


def _between(b: Builder, vector: Tensor, begin: int, end: int | None) -> Tensor:
    return b.Slice(vector, [begin], [INT64_MAX if end is None else end], [1], [0])


def canonical_axis(b: Builder, rank: Tensor, axis: int, end_too: bool = False) -> Tensor:
    """`axis` counted from the front, as a scalar. With `end_too` it may also be the rank."""
    if rank.scalar is not None and not (end_too and axis == rank.scalar):
        axis_index(axis, rank.scalar)
    return b.Add(rank, b.const(axis, I64)) if axis < 0 else b.const(axis, I64)


def axes_between(b: Builder, x: Tensor, begin: int = 0, end: int | None = None) -> Tensor:
    """The axes of `x` from `begin` up to `end`, by default all of them."""
    rank = rank_of(b, x)
    stop = rank if end is None else canonical_axis(b, rank, end, end_too=True)
    return b.Range(canonical_axis(b, rank, begin, end_too=True), stop, 1)


def as_scalar(b: Builder, x: Tensor) -> Tensor:
    """A tensor of one element, at rank 0."""
    return b.Reshape(x, [], special_zero=False)


def as_vector(b: Builder, x: Tensor) -> Tensor:
    return b.Unsqueeze(x, [0]) if x.shape == () else b.Reshape(x, [-1], special_zero=False)


def as_int64(b: Builder, x: Tensor) -> Tensor:
    return x if x.dtype == I64 else b.Convert(x, destination_type=I64)


def join(b: Builder, *parts: Any) -> Tensor:
    """One vector from numbers, lists, scalars and vectors."""
    tensors = [as_int64(b, part) if isinstance(part, Tensor) else b.const(part, I64) for part in parts]
    vectors = [as_vector(b, x) if x.shape == () else x for x in tensors if x.shape != (0,)]
    return b.Concat(*vectors, axis=0) if vectors else b.const([])


def is_channels_first(graph: Graph) -> bool:
    layout = graph.graph.get("layout")
    if layout not in ("NCHW", "NHWC"):
        raise Error(f"the graph's layout is {layout!r}, not 'NCHW' or 'NHWC'")
    return bool(layout == "NCHW")


def spatial_range(graph: Graph) -> tuple[int, int | None]:
    """Where the spatial axes begin and end, by the graph's layout."""
    return (2, None) if is_channels_first(graph) else (1, -1)


# On nodes


def _beside(node: Node) -> tuple[Builder, Tensor]:
    node.refresh()
    return Builder(node.graph, node.name, simplify=False), node.out_port(0)


def get_shape_and_rank_nodes_by_port(port: Port, return_as_a_scalar: bool = True) -> tuple[Node, Node]:
    """The shape of the tensor at `port`, and its rank as a scalar or else as a one-element vector."""
    tensor = port.data.tensor()
    b, _ = _beside(tensor.node)
    shape = b.ShapeOf(tensor)
    rank = b.ShapeOf(shape)
    return shape.node, (b.Squeeze(rank, [0]) if return_as_a_scalar else rank).node


def get_canonical_axis_index_node(rank: Node, axis: int) -> Node:
    """`axis`, or `rank + axis` when it is negative."""
    return canonical_axis(*_beside(rank), axis).node


def get_range_node_of_idxs(
    rank: Node, begin: int, end: int, include_begin: bool = True, include_end: bool = False
) -> Node:
    """The axes from `begin` to `end`, each end included as asked."""
    b, count = _beside(rank)
    start, stop = canonical_axis(b, count, begin), canonical_axis(b, count, end, end_too=True)
    if include_end:
        stop = b.Minimum(b.Add(stop, b.const(1)), count)
    return b.Range(start if include_begin else b.Add(start, b.const(1)), stop, 1).node


def get_shape_values_by_indices_node(shape_node: Node, indices_node: Node) -> Node:
    """The sizes at the indices that `indices_node` yields."""
    b, shape = _beside(shape_node)
    return _pick(b, shape, _beside(indices_node)[1])


def node_to_get_shape_value_of_indices(shape_node: Node, indices: Sequence[int]) -> Node:
    """The sizes at these indices."""
    b, shape = _beside(shape_node)
    if not len(indices):
        raise Error(f"no indices were given to take from '{shape_node.name}'")
    return _pick(b, shape, b.const(indices, I64))


def _pick(b: Builder, shape: Tensor, indices: Tensor) -> Node:
    if shape.shape and isinstance(rank := shape.shape[0], int):
        for axis in indices.ints or ():
            axis_index(axis, rank)
    return b.Gather(shape, indices, 0).node


def get_shape_values_by_range_idxs(
    shape: Node, rank: Node, begin: int, end: int, include_begin: bool = True, include_end: bool = False
) -> Node:
    """The sizes over a range of axes."""
    return get_shape_values_by_indices_node(shape, get_range_node_of_idxs(rank, begin, end, include_begin, include_end))


def node_to_get_batch_value(shape_node: Node) -> Node:
    """The first size, as a one-element vector."""
    return node_to_get_shape_value_of_indices(shape_node, [0])


def node_to_get_features_dimension_value(shape_node: Node) -> Node:
    """The channel size by the graph's layout, as a one-element vector."""
    return node_to_get_shape_value_of_indices(shape_node, [1 if is_channels_first(shape_node.graph) else -1])


def node_to_get_spatial_dimensions_value(shape_node: Node) -> Node:
    """The sizes that are neither batch nor channels, by the graph's layout."""
    b, shape = _beside(shape_node)
    return _between(b, shape, *spatial_range(shape_node.graph)).node


def new_shape_node_from_shape_nodes(input_shape_nodes: Sequence[Node]) -> Node:
    """The vectors joined in order."""
    if not input_shape_nodes:
        raise Error("a shape cannot be joined from no parts")
    b, _ = _beside(input_shape_nodes[0])
    return b.Concat(*(_beside(node)[1] for node in input_shape_nodes), axis=0).node
