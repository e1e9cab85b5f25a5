"""Fuses quantized ops where only their real values are wanted, and not their codes."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.lowering import quantized_forms as forms
from mo.lowering.operands import cast
from mo.middle.matching import either_order, made_by, made_only_for, with_constant
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.quantization import is_single

from .exact_codes import PRODUCTS, dequantizer_of, moved_from
from .transposes import order_of


@rule("Multiply")
def scale_quantized_weights(b: Builder, node: Node) -> Tensor | None:
    """`(x @ w) * (x_scale * w_scale)` as `(x * x_scale) @ (w * w_scale)`, in which the runtime keeps `w` narrow."""
    for result, scale in either_order(node):
        product, scales = made_only_for(result, *PRODUCTS), made_by(scale, "Multiply")
        if not (product and scales and (pair := with_constant(scales))) or node.output.shape != result.shape:
            continue
        (x, weights), (x_scale, w_scale) = product.inputs, pair
        stored = dequantizer_of(weights)
        if not stored or stored.inputs[0].constant is None or x_scale.shape not in ((), (1,)):
            continue
        has_columns = product.type == "MatMul" and not product.transpose_b and weights.rank == 2
        if w_scale.shape in ((), (1,)) or (has_columns and w_scale.shape == weights.dims[1:]):
            return b.rebuild(product, _scaled(b, x, x_scale), _scaled(b, weights, w_scale))
    return None


def _scaled(b: Builder, x: Tensor, scale: Tensor) -> Tensor:
    """`x` times a number or a vector on its last axis. Codes that are only centered take it as their scale."""
    node = made_by(x, "Dequantize")
    if node and node.inputs[1].scalar == 1 and not node.block_size and (node.axis == -1 or is_single(scale)):
        return b.rebuild(node, node.inputs[0], scale, *node.inputs[2:])
    return b.Multiply(x, scale)


@rule("Dequantize")
def fuse_dynamic_quantization(b: Builder, node: Node) -> Tensor | None:
    """Data that is quantized over its own range and at once dequantized is only rounded."""
    source = made_by(node.inputs[0], "DynamicQuantize")
    return forms.fused_dynamic_pair(b, source.inputs[0]) if source and node.inputs == source.outputs else None


@rule("Dequantize")
def fuse_fake_quantize(b: Builder, node: Node) -> Tensor | None:
    """Quantize and Dequantize as one FakeQuantize. The ops that move the codes between them move its output."""
    *moves, codes = moved_from(node.inputs[0])
    source = made_by(codes, "Quantize")
    if not source or node.inputs[0].dtype != codes.dtype:  # MaxPool's indices are no codes
        return None
    ends = [*forms.real_range(b, source), *forms.real_range(b, source, node)]
    if len(ends) < 4 or (moves and any(end.ndim for end in ends)):
        return None
    y = cast(b, forms.as_fake_quantize(b, source, *ends), node.output.dtype)
    for moved in reversed(moves):
        y = b.rebuild_all(moved.node, y, *moved.node.inputs[1:])[moved.idx]
    return y


@rule("Transpose")
def transpose_stored_codes(b: Builder, node: Node) -> Tensor | None:
    """Store a quantized weight in the order in which it is read."""
    stored, order = made_only_for(node.inputs[0], "Dequantize"), order_of(node)
    if not stored or not order or stored.block_size or stored.inputs[0].constant is None:
        return None
    codes, *grid = stored.inputs
    if not all(is_single(parameter) or len(parameter.shape or ()) == 1 for parameter in grid):
        return None
    return b.rebuild(stored, b.Transpose(codes, order), *grid, axis=order.index(stored.axis % len(order)))


@rule("ShapeOf")
def measure_before_quantizing(b: Builder, node: Node) -> Tensor | None:
    """Read the shape of the data, so that no codes are computed for their shape alone."""
    (x,) = node.inputs
    return b.rebuild(node, x.node.inputs[0]) if made_by(x, "Quantize", "DynamicQuantize") and x.idx == 0 else None
