"""Rules for products of quantized operands, which the translators leave as products of whole floats."""

from __future__ import annotations

from mo.graph import dim
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.middle.passes import rule
from mo.ops.builder import Builder

_LARGEST_FACTOR = 255
_LARGEST_WHOLE_F32 = 2**24


@rule("Multiply")
def scale_quantized_weights(b: Builder, node: Node) -> Tensor | None:
    """`(x @ w) * (x_scale * w_scale)` as `(x * x_scale) @ (w * w_scale)`, in which the runtime keeps `w` narrow."""
    product, scales = sorted((x.node for x in node.inputs), key=lambda source: source.type != "MatMul")
    if product.type != "MatMul" or scales.type != "Multiply" or len(product.output.readers) > 1:
        return None
    x, weights = product.inputs
    x_scale, w_scale = sorted(scales.inputs, key=lambda scale: scale.constant is not None)
    if not _is_narrow_matrix(weights) or product.transpose_b or node.output.shape != product.output.shape:
        return None
    if x_scale.shape not in ((), (1,)) or w_scale.constant is None or w_scale.shape not in ((), (1,), weights.dims[1:]):
        return None
    from mo.front.onnx.quantizing import rescaled

    return b.MatMul(rescaled(b, x, x_scale), b.Multiply(weights, w_scale), transpose_a=product.transpose_a)


def _is_narrow_matrix(weights: Tensor) -> bool:
    node = weights.node.inputs[0].node if weights.node.type == "Subtract" else weights.node
    return node.type == "Convert" and not node.get("foldable", True) and weights.rank == 2


@rule("Convert")
def sum_integer_products_exactly(b: Builder, node: Node) -> Tensor | None:
    """A long sum of 8-bit products outgrows f32. Where it is wanted as int32, take the data a few bits at a time."""
    product = node.inputs[0].node
    if not node.get("exact") or node.output.dtype != I32 or product.output.dtype != F32:
        return None
    if product.type not in ("MatMul", "Convolution", "GroupConvolution"):
        return None
    rest, weights = product.inputs
    largest_digit = _LARGEST_WHOLE_F32 // (_LARGEST_FACTOR * _term_count(product))
    if largest_digit >= _LARGEST_FACTOR:
        return None

    def part(digits: Tensor, place: int) -> Tensor:
        (partial,) = b.make(product.definition, digits, weights, **product.attrs)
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
