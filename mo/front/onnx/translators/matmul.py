"""Matrix products."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.reshaping import flatten
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering.operands import as_float, cast, reshaped
from mo.utils import shape


@translator("MatMul")
def matmul(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    product = b.MatMul(x, y)
    if x.shape and x.dims[-1] == 0:  # the runtime leaves such sums of nothing unwritten
        return b.Broadcast(b.const(0, x.dtype), b.ShapeOf(product))
    return product


@translator("Gemm")
def gemm(
    b: Translation,
    x: Tensor,
    y: Tensor,
    bias: Tensor | None = None,
    *,
    alpha: float = 1,
    beta: float = 1,
    transA: int = 0,
    transB: int = 0,
    broadcast: int = 0,
) -> Tensor:
    if b.opset < 7 and x.shape is not None and x.rank > 2:  # exporters of that time left the flattening to Gemm
        x = flatten(b, x)
    if x.shape is None and b.opset < 29 and not transA:  # it can only be a matrix, as after a Squeeze without axes
        x = reshaped(b, x, -1, shape.sizes_of(b, y, 1 if transB else 0))
    result = b.MatMul(x, y, transpose_a=bool(transA), transpose_b=bool(transB))
    if not is_float(x.dtype) and (alpha % 1 or beta % 1):
        result = as_float(b, result)
    result = b.Multiply(result, alpha)
    if bias is not None and beta:
        result = b.Add(result, b.Multiply(cast(b, bias, result.dtype), beta))
    return cast(b, result, x.dtype)


@translator("Einsum")
def einsum(b: Translation, first: Tensor, *others: Tensor, equation: str) -> Tensor:
    from mo.ops.einsum import Einsum, parse_equation

    terms, result = parse_equation(equation)
    return b.make(Einsum, first, *others, equation=f"{','.join(terms)}->{result}".replace(".", "..."))[0]
