"""Matrix products."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import element_type
from mo.front.tf.translators.normalization import apply_fused
from mo.graph.port import Tensor
from mo.lowering.operands import cast
from mo.ops.shape_rules import require_rank


@translator("MatMul")
def matmul(b: Translation, x: Tensor, y: Tensor, *, transpose_a: bool = False, transpose_b: bool = False) -> Tensor:
    require_rank(2, x, y)
    return b.MatMul(x, y, transpose_a=transpose_a, transpose_b=transpose_b)


@translator("BatchMatMul", "BatchMatMulV2", "BatchMatMulV3")
def batch_matmul(
    b: Translation, x: Tensor, y: Tensor, *, adj_x: bool = False, adj_y: bool = False, Tout: int = 0
) -> Tensor:
    if Tout:
        x, y = (cast(b, operand, element_type(Tout)) for operand in (x, y))
    return b.MatMul(x, y, transpose_a=adj_x, transpose_b=adj_y)


@translator("_FusedMatMul")
def fused_matmul(
    b: Translation,
    x: Tensor,
    y: Tensor,
    *operands: Tensor,
    transpose_a: bool = False,
    transpose_b: bool = False,
    **fusion: Any,
) -> Tensor:
    return apply_fused(b, b.MatMul(x, y, transpose_a=transpose_a, transpose_b=transpose_b), operands, "NHWC", **fusion)


@translator("Einsum", "XlaEinsum")
def einsum(b: Translation, *operands: Tensor, equation: str) -> Tensor:
    return b.Einsum(*operands, equation=equation)
