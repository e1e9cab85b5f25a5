"""Matrix products and determinants."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import matrices
from mo.lowering.operands import reshaped
from mo.lowering.reshaping import flatten
from mo.ops.einsum import parse_equation, spell_equation
from mo.ops.shape_rules import require_rank
from mo.utils import shape


@translator("MatMul")
def matmul(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.MatMul(x, y)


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
    if b.opset < 29:
        require_rank(2, x, y)
    return matrices.gemm(b, x, y, bias, alpha=alpha, beta=beta, transpose_x=bool(transA), transpose_y=bool(transB))


@translator("Einsum")
def einsum(b: Translation, first: Tensor, *others: Tensor, equation: str) -> Tensor:
    return b.Einsum(first, *others, equation=spell_equation(*parse_equation(equation)))


@translator("Det")
def det(b: Translation, x: Tensor) -> Tensor:
    return matrices.determinant(b, x)
