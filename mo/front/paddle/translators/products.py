"""Products of matrices, and their diagonals."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Tensors, listed
from mo.graph.port import Tensor
from mo.lowering import activations, matrices
from mo.lowering.operands import reshaped
from mo.lowering.reshaping import flatten
from mo.ops.einsum import parse_equation, spell_equation
from mo.ops.shape_rules import axis_indices
from mo.utils import shape


@translator("matmul", "bmm", "mv")
def matmul(
    b: Translation, x: Tensor, y: Tensor, *, transpose_x: bool = False, transpose_y: bool = False, alpha: float = 1
) -> Tensor:
    return matrices.gemm(b, x, y, alpha=alpha, transpose_x=transpose_x, transpose_y=transpose_y)


@translator("linear_v2")
def linear(b: Translation, x: Tensor, weights: Tensor, bias: Tensor, *, transpose_weight: bool = False) -> Tensor:
    return matrices.gemm(b, x, weights, bias, transpose_y=transpose_weight)


@translator("addmm")
def addmm(b: Translation, term: Tensor, x: Tensor, y: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
    return matrices.gemm(b, x, y, term, alpha=alpha, beta=beta)


@translator("fc")
def fully_connected(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    in_num_col_dims: int = 1,
    y_num_col_dims: int = 1,
    activation_type: str = "",
) -> Tensor:
    """Each operand is flattened after so many axes, which the result has too."""
    leading, matrix = shape.sizes_between(b, x, 0, in_num_col_dims), flatten(b, weights, y_num_col_dims)
    y = b.MatMul(reshaped(b, x, leading, shape.sizes_of(b, matrix, 0)), matrix)
    y = reshaped(b, b.Add(y, bias) if bias else y, leading, shape.sizes_between(b, weights, y_num_col_dims))
    return activations.activate(b, y, activation_type) if activation_type else y


@translator("dot")
def dot(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.ReduceSum(b.Multiply(x, y), [-1], keep_dims=False)


@translator("einsum")
def einsum(b: Translation, operands: Tensors, *, equation: str) -> Tensor:
    return b.Einsum(*listed(operands), equation=spell_equation(*parse_equation(equation)))


@translator("tril", "triu")
def triangle(b: Translation, x: Tensor, *, diagonal: int = 0, lower: bool = True) -> Tensor:
    limit = b.const(diagonal)
    return matrices.band(b, x, None, limit) if lower and b.record.op == "tril" else matrices.band(b, x, limit, None)


@translator("diag")
def diag(b: Translation, x: Tensor, *, offset: int = 0, padding_value: float = 0) -> Tensor:
    """A matrix from its diagonal, or the diagonal of a matrix."""
    if x.rank == 2:
        return diagonal(b, x, offset=offset)
    line = b.Pad(shape.as_vector(b, x), [max(offset, 0)], [max(-offset, 0)], 0)
    size = shape.sizes_of(b, line, 0)
    return b.Select(matrices.diagonal_mask(b, size, size, offset), line, padding_value)


@translator("diagonal")
def diagonal(b: Translation, x: Tensor, *, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Tensor:
    return matrices.diagonal(b, x, offset, axis_indices([axis1, axis2], x.rank))


@translator("inverse")
def inverse(b: Translation, x: Tensor) -> Tensor:
    return b.annotated(precise=True).Inverse(x)
