"""Matrix products."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor


@translator("MatMul")
def matmul(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.MatMul(x, y)


@translator("Gemm", since=7)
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
) -> Tensor:
    product = b.Multiply(b.MatMul(x, y, transpose_a=bool(transA), transpose_b=bool(transB)), alpha)
    return product if bias is None else b.Add(product, b.Multiply(bias, beta))
