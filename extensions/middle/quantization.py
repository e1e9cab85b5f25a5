"""Rules that finish quantized ops, once it is known whether their integers are wanted or only their real values."""

from __future__ import annotations

from mo.graph import dim
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.middle.matching import either_order, made_by, made_only_for, with_constant
from mo.middle.passes import Pass, Rewrites, rule
from mo.ops.builder import Builder

from ..cpu_plugin.division import divide_to_the_last_bit

_PRODUCTS = ("MatMul", "Convolution", "GroupConvolution")
_LARGEST_FACTOR = 255
_LARGEST_WHOLE_F32 = 2**24


@rule("Multiply")
def scale_quantized_weights(b: Builder, node: Node) -> Tensor | None:
    """`(x @ w) * (x_scale * w_scale)` as `(x * x_scale) @ (w * w_scale)`, in which the runtime keeps `w` narrow."""
    for result, scale in either_order(node):
        product, scales = made_only_for(result, *_PRODUCTS), made_by(scale, "Multiply")
        if not (product and scales and (pair := with_constant(scales))) or node.output.shape != result.shape:
            continue
        (x, weights), (x_scale, w_scale) = product.inputs, pair
        if not _is_narrow(weights) or x_scale.shape not in ((), (1,)):
            continue
        has_columns = product.type == "MatMul" and not product.transpose_b and weights.rank == 2
        if w_scale.shape in ((), (1,)) or (has_columns and w_scale.shape == weights.dims[1:]):
            from mo.front.onnx.translators.quantizing import rescaled

            operands = rescaled(b, x, x_scale), b.Multiply(weights, w_scale)
            return b.rebuild(product, *operands)
    return None


def _is_narrow(weights: Tensor) -> bool:
    for step in ("Reshape", "Subtract"):
        weights = weights.node.inputs[0] if made_by(weights, step) else weights
    return weights.node.type == "Convert" and not weights.node.meta.foldable


@rule("Convert")
def sum_integer_products_exactly(b: Builder, node: Node) -> Tensor | None:
    """A long sum of 8-bit products outgrows f32. Where it is wanted as int32, take the data a few bits at a time."""
    product = node.inputs[0].node
    if not node.meta.exact or node.output.dtype != I32 or product.output.dtype != F32:
        return None
    if product.type not in _PRODUCTS:
        return None
    rest, weights = product.inputs
    largest_digit = _LARGEST_WHOLE_F32 // (_LARGEST_FACTOR * _term_count(product))
    if largest_digit >= _LARGEST_FACTOR:
        return None

    def part(digits: Tensor, place: int) -> Tensor:
        partial = b.rebuild(product, digits, weights)
        return b.Multiply(b.Convert(partial, destination_type=I32), place)

    base, place, total = 2 ** max(largest_digit.bit_length(), 1), 1, b.const(0, I32)
    while place * base // 2 < _LARGEST_FACTOR:
        higher = b.Round(b.Multiply(rest, 1 / base))
        total = b.Add(part(b.Subtract(rest, b.Multiply(higher, base)), place), total)
        rest, place = higher, place * base
    return b.Add(part(rest, place), total)


def _term_count(product: Node) -> int:
    """How many products make one sum. Past the figure for an unknown count, int32 itself may overflow."""
    x, weights = product.inputs
    sizes = x.dims[-1:] if product.type == "MatMul" else weights.dims[1 + (product.type == "GroupConvolution") :]
    count = dim.product(sizes)
    return max(count, 1) if isinstance(count, int) else 2**16


# Quantized ops are finished first, while they still have the form that their translators gave them.
FIRST: list[Pass] = [
    Rewrites("quantization", [scale_quantized_weights, sum_integer_products_exactly]),
    divide_to_the_last_bit,
]
LATE: list[Pass] = []
