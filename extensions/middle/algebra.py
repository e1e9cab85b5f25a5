"""Identities that save a node."""

from __future__ import annotations

from itertools import islice

import numpy as np

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.middle.matching import either_order, made_by, made_only_for, number, unscaled
from mo.middle.passes import rule
from mo.ops.builder import Builder

_NEGATIONS = {"Equal": "NotEqual", "NotEqual": "Equal"}


@rule("Convert")
def merge_converts(b: Builder, node: Node) -> Tensor | None:
    """A first conversion that loses nothing can be skipped. A chain on a constant is a dequantization, and stays."""
    inner = made_by(node.inputs[0], "Convert")
    if not inner or (x := inner.inputs[0]).constant is not None:
        return None
    first, middle, last = x.dtype, inner.output.dtype, node.output.dtype
    if any(dtype.kind not in "biuf" or dtype.isbuiltin != 1 for dtype in (first, middle, last)):
        return None
    is_lossless = np.can_cast(first, middle) and (middle.kind != "f" or first.kind == "f" or first.itemsize < 8)
    # Out of range, a float and an integer convert to a narrower integer differently.
    is_same_way = first.kind == "b" or (first.kind == "f") == (middle.kind == "f") or np.can_cast(first, last)
    return b.Convert(x, destination_type=last) if is_lossless and is_same_way else None


@rule("LogicalNot", "Negative")
def cancel_negations(b: Builder, node: Node) -> Tensor | None:
    if inner := made_by(node.inputs[0], node.type):
        return inner.inputs[0]
    comparison = made_only_for(node.inputs[0], *_NEGATIONS)
    return b.make(_NEGATIONS[comparison.type], *comparison.inputs)[0] if comparison else None


@rule("Multiply")
def multiply_by_reciprocal(b: Builder, node: Node) -> Tensor | None:
    for x, other in either_order(node):
        reciprocal = made_only_for(other, "Divide")
        if reciprocal and is_float(x.dtype) and number(*reciprocal.inputs) == 1:
            return b.Divide(x, reciprocal.inputs[1])
    return None


@rule("MatMul")
def merge_matmul_scales(b: Builder, node: Node) -> Tensor | None:
    """Attention scales both its query and its key by a square root; one scale on the query does the same."""
    if any(x.node.type not in ("Multiply", "Divide") for x in node.inputs):
        return None
    (left, left_scale), (right, right_scale) = map(unscaled, node.inputs)
    if left_scale == 1 or right_scale == 1 or not 1e-4 < abs(left_scale * right_scale) < 1e4:
        return None
    return b.rebuild(node, b.Multiply(left, left_scale * right_scale), right)


@rule("Concat")
def flatten_concat(b: Builder, node: Node) -> Tensor | None:
    """Absorb nested Concats, and leave out parts that are always empty."""
    if not node.output.shape or any(_is_nested(port.node, node.output) for port in islice(node.output.readers, 1)):
        return None  # the outermost one absorbs a whole chain at once
    parts, pending = [], node.inputs[::-1]
    while pending:
        if _is_nested(node, x := pending.pop()):
            pending += x.node.inputs[::-1]
        elif x.shape is None or x.shape[node.axis] != 0:
            parts.append(x)
    return b.Concat(*parts, axis=node.axis) if parts and parts != node.inputs else None


def _is_nested(outer: Node, x: Tensor) -> bool:
    inner = made_only_for(x, "Concat")
    return bool(inner and outer.type == "Concat" and x.shape and (inner.axis - outer.axis) % x.rank == 0)


@rule("Slice")
def merge_slices(b: Builder, node: Node) -> Tensor | None:
    """Two constant Slices on different axes are one."""
    inner = made_only_for(node.inputs[0], "Slice")
    if not inner or not node.output.shape or not len(node.inputs) == len(inner.inputs) == 5:
        return None
    pairs = [(first.ints, second.ints) for first, second in zip(inner.inputs[1:], node.inputs[1:], strict=True)]
    joined = [first + second for first, second in pairs if first is not None and second is not None]
    if len(joined) < len(pairs) or len({axis % node.output.rank for axis in joined[-1]}) < len(joined[-1]):
        return None
    return b.Slice(inner.inputs[0], *joined)


@rule("Minimum", "Maximum")
def fuse_clamp(b: Builder, node: Node) -> Tensor | None:
    for x, limit in either_order(node):
        inner = made_only_for(x, "Relu", "Maximum") if node.type == "Minimum" else made_only_for(x, "Minimum")
        if not inner or (outer_limit := number(limit, x)) is None or not is_float(x.dtype):
            continue
        pairs = (
            [(inner.inputs[0], 0.0)] if inner.type == "Relu" else [(y, number(c, y)) for y, c in either_order(inner)]
        )
        for y, inner_limit in pairs:
            if inner_limit is not None:
                least, most = (inner_limit, outer_limit) if node.type == "Minimum" else (outer_limit, inner_limit)
                return b.Clamp(y, min=least, max=most) if least <= most else None
    return None
