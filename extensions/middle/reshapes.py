"""Merges and removes Reshape, Squeeze and Unsqueeze."""

from __future__ import annotations

from functools import lru_cache

from mo.graph.dim import Expr, Shape, is_static, may_be, product
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.matching import made_by, made_only_for
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.elementwise import Elementwise
from mo.ops.reduction import Reduce
from mo.ops.reshaping import Reshaping
from mo.utils.shape import join

_MAX_CHAIN = 8
_MAX_FAST_RANK = 4  # the CPU plugin's fast kernels stop here


@lru_cache(maxsize=256)
def constant_target(have: Shape | None, want: Shape) -> Shape | None:
    """A target of numbers, 0 and -1 that reshapes `have` to `want` at every size, 0 included."""
    if is_static(want):
        return want
    if have is None or 0 in want:
        return None
    copied = {axis for axis, size in enumerate(want[: len(have)]) if isinstance(size, Expr) and size == have[axis]}
    target = tuple(0 if axis in copied else -1 if isinstance(size, Expr) else size for axis, size in enumerate(want))
    if -1 in target:
        # The runtime resolves -1 from the axes that are not copied, so an empty copied axis does no harm.
        counts = {product(size for axis, size in enumerate(shape) if axis not in copied) for shape in (have, want)}
        if target.count(-1) > 1 or len(counts) > 1:
            return None
    return target


def _added_ones(short: Shape, long: Shape) -> list[int] | None:
    """The axes of size 1 by which `long` exceeds `short`, if that is the whole difference."""
    added: list[int] = []
    for axis, size in enumerate(long):
        position = axis - len(added)
        if position >= len(short) or short[position] != size:
            if size != 1:
                return None
            added.append(axis)
    return added if len(long) - len(added) == len(short) else None


def reshape_like(b: Builder, x: Tensor, node: Node) -> Tensor | None:
    """`x` in the shape of a reshaping node's output, if one node can do that with no new size computation."""
    shape = node.output.shape
    if shape is None or x.shape is None:
        return None
    if (reshaped := reshape_to(b, x, shape)) is not None:
        return reshaped
    if node.type == "Reshape" and node.inputs[1].elements == shape:
        return b.Reshape(x, node.inputs[1], special_zero=False)
    return None


def reshape_to(b: Builder, x: Tensor, shape: Shape) -> Tensor | None:
    """`x` in that shape, if a constant operand can say it."""
    if x.shape == shape:
        return x
    if axes := _added_ones(x.dims, shape):
        return b.Unsqueeze(x, axes)
    if axes := _added_ones(shape, x.dims):
        return b.Squeeze(x, axes)
    target = constant_target(x.shape, shape)
    return None if target is None else b.Reshape(x, list(target), special_zero=0 not in shape)


@rule(Reshaping)
def merge_reshapes(b: Builder, node: Node) -> Tensor | None:
    x = node.inputs[0]
    for _ in range(_MAX_CHAIN):
        if not made_by(x, Reshaping):
            break
        x = x.node.inputs[0]
        if (merged := reshape_like(b, x, node)) is not None:
            return merged
    return None


@rule(Reshaping)
def reshape_by_reduction(b: Builder, node: Node) -> Tensor | None:
    """A reduction can itself keep or drop the axes that it reduces."""
    reduction = made_only_for(node.inputs[0], Reduce)
    if not reduction or node.output.shape is None:
        return None
    other = b.make(reduction.definition, *reduction.inputs, keep_dims=not reduction.keep_dims)[0]
    return other if other.shape == node.output.shape else None


@rule(Reshaping)
def cancel_reshapes_around_rows(b: Builder, node: Node) -> Tensor | None:
    """Ops that treat each row alike need no reshaping of the rows before and after: Gemm becomes a batched MatMul."""
    chain: list[tuple[Node, int]] = []
    x = node.inputs[0]
    while len(chain) < _MAX_CHAIN and len(x.readers) == 1 and (idx := row_operand(x.node)) is not None:
        chain.append((x.node, idx))
        x = x.node.inputs[idx]
    if not chain or not made_by(x, Reshaping) or not x.shape or not isinstance(width := x.shape[-1], int):
        return None
    source, shape = x.node.inputs[0], node.output.shape
    if not source.shape or not shape or not width:
        return None
    rows, max_rank = None, max(_MAX_FAST_RANK, x.rank)
    if shape[-1] == node.inputs[0].dims[-1] and not may_be(shape[-1], 0) and len(shape) <= max_rank:
        rows = _with_leading_axes_of(b, source, node, width)
    if rows is None and source.shape[-1] == width and source.rank <= max_rank:
        rows = source
    if rows is None or not (made_only_for(x, Reshaping) or (rows is source and rows.dims[:-1] == shape[:-1])):
        return None
    for step, idx in reversed(chain):
        others = [other for i, other in enumerate(step.inputs) if i != idx]
        if step.type != "MatMul":
            others = [b.Reshape(other, [-1]) if other.rank > 1 else other for other in others]
        rows = b.rebuild(step, *others[:idx], rows, *others[idx:])
    return reshape_like(b, rows, node)


def _with_leading_axes_of(b: Builder, x: Tensor, node: Node, width: int) -> Tensor | None:
    """`x` as rows of this width, arranged like the rows of a reshaping node's output."""
    shape = node.output.dims
    if (rows := reshape_to(b, x, (*shape[:-1], width))) is not None:
        return rows
    if node.type != "Reshape" or node.inputs[1].elements != shape:
        return None
    return b.Reshape(x, join(b, b.Slice(node.inputs[1], [0], [-1], [1], [0]), width), special_zero=False)


def row_operand(node: Node) -> int | None:
    """The input whose rows (along the last axis) the node maps one by one, with the same other operands for each."""
    shape = node.output.shape
    if node.type == "MatMul":
        weights = node.inputs[1].shape
        return 0 if weights is not None and len(weights) == 2 and not node.transpose_a else None
    if not shape or not node.is_op(Elementwise):
        return None
    full = [idx for idx, x in enumerate(node.inputs) if x.constant is None or product(x.dims[:-1]) != 1]
    return full[0] if len(full) == 1 and node.inputs[full[0]].shape == shape else None
