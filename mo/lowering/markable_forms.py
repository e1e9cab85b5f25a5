"""The heavy layers that the CPU plugin rewrites, losing their `precise` marks, in forms that it leaves alone."""

from __future__ import annotations

import math
from functools import partial, reduce

from mo.graph.dim import Shape, hinted
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32
from mo.lowering.operands import cast, positions
from mo.ops.builder import Builder
from mo.ops.einsum import parse_equation
from mo.ops.image import Interpolate
from mo.utils import shape


def markable_form(b: Builder, node: Node) -> Tensor | None:
    """What a heavy layer computes, or None if it may stay as it is."""
    if node.type == "ScaledDotProductAttention":
        return _attention(b, node.causal, *node.inputs)
    if node.type == "Einsum":
        return _einsum(b, node)
    if node.type == "MatMul" and node.transpose_a and (rank := len(node.inputs[0].shape or ())) > 1:
        x = b.Transpose(node.inputs[0], [*range(rank - 2), rank - 1, rank - 2])
        return b.rebuild(node, _apart(b, x), node.inputs[1], transpose_a=False)
    if node.definition is Interpolate and "pillow" not in node.mode:
        x, target, *axes = node.inputs
        by_size = node.shape_calculation_mode == "sizes"
        ones = Builder(node.graph, node.name).Broadcast(1.0 if by_size else 1, shape.sizes_between(b, target))
        attributes = {name: node[name] for name in Interpolate.attributes}
        return b.make(_Interpolate4, x, *((target, ones) if by_size else (ones, target)), *axes, **attributes)[0]
    return None


class _Interpolate4(Interpolate, abstract=True):
    """The version that the plugin turns ours into. It takes both sizes and scales, and ignores one of them."""

    type, version = "Interpolate", "opset4"
    shape_ports, axes_port = (1, 2, 3), 3  # type: ignore[assignment]

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, *operands: Tensor) -> Shape:  # type: ignore[override]
        sizes, scales, *axes = operands
        return super().infer_shape(node, x, sizes if node.shape_calculation_mode == "sizes" else scales, *axes)


def _apart(b: Builder, x: Tensor) -> Tensor:
    """A copy, so that the plugin does not make a new product of a Transpose and the one that reads it."""
    return x if x.constant is not None else b.Maximum(x, x)


def _attention(
    b: Builder,
    is_causal: bool,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None = None,
    scale: Tensor | None = None,
) -> Tensor:
    scale = scale or cast(b, b.Power(cast(b, shape.sizes_of(b, query, -1), F32), -0.5), query.dtype)
    logits = b.MatMul(b.Multiply(query, scale), key, transpose_b=True)
    if is_causal:
        rows, columns = (positions(b, shape.sizes_of(b, x, -2)) for x in (query, key))
        mask = b.LessEqual(columns, b.Unsqueeze(rows, [1]))
    if mask:
        logits = b.Select(mask, logits, -math.inf) if mask.dtype == BOOL else b.Add(logits, mask)
    return b.MatMul(b.Softmax(logits, axis=-1), value)


def _einsum(b: Builder, node: Node) -> Tensor | None:
    """One product, for two operands whose labels each stand for one size and occur in two of the three terms or all."""
    terms, result = parse_equation(node.equation)
    labels = "".join(terms)
    if len(terms) != 2 or "." in labels or any(len(set(term)) < len(term) for term in terms):
        return None
    (first, second), pairs = terms, list(zip(terms, node.inputs, strict=True))
    shared = [label for label in first if label in second]
    stretches = any(len({hinted(x.dims[term.index(label)]) == 1 for term, x in pairs}) > 1 for label in shared)
    if stretches or not set(labels) <= {*shared, *result}:
        return None
    batch, summed = ([label for label in shared if (label in result) is stays] for stays in (True, False))
    left, right = ([label for label in term if label not in shared] for term in terms)
    folding = Builder(node.graph, node.name)
    sizes = {label: shape.sizes_of(folding, x, axis) for term, x in pairs for axis, label in enumerate(term)}

    def grouped(x: Tensor, term: str, *groups: list[str]) -> Tensor:
        total = partial(reduce, folding.Multiply)
        target = shape.join(folding, *(total([sizes[label] for label in group], 1) for group in groups))
        moved = b.Transpose(x, [term.index(label) for group in groups for label in group])
        return _apart(b, b.Reshape(moved, target, special_zero=False))

    x, y = node.inputs
    product = b.MatMul(grouped(x, first, batch, left, summed), grouped(y, second, batch, summed, right))
    order = [*batch, *left, *right]
    if not order:
        return b.Squeeze(product, [0, 1, 2])
    spread = b.Reshape(product, shape.join(folding, *map(sizes.get, order)), special_zero=False)
    return b.Transpose(spread, [order.index(label) for label in result])
