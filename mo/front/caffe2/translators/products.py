"""Fully connected layers, matrix products and distances."""

from __future__ import annotations

from mo.error import ShapeError
from mo.front.caffe2.translators.windows import biased
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.operands import product_of, reshaped
from mo.lowering.reshaping import flatten
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("FC", "FCTransposed")
def fully_connected(
    b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None, *, axis: int = 1, axis_w: int = 1
) -> Tensor:
    """The axes of `x` from `axis` on are the features."""
    axis = axis_index(axis, x.rank)
    if axis < x.rank - 1:
        x = reshaped(b, x, shape.sizes_between(b, x, 0, axis), product_of(b, shape.sizes_between(b, x, axis)))
    return biased(b, b.MatMul(x, flatten(b, weights, axis_w), transpose_b=b.record.op != "FCTransposed"), bias, -1)


@translator("MatMul")
def matmul(
    b: Translation,
    x: Tensor,
    y: Tensor,
    *,
    axis_a: int = 1,
    axis_b: int = 1,
    trans_a: bool = False,
    trans_b: bool = False,
) -> Tensor:
    return b.MatMul(flatten(b, x, axis_a), flatten(b, y, axis_b), transpose_a=bool(trans_a), transpose_b=bool(trans_b))


@translator("BatchMatMul")
def batch_matmul(b: Translation, x: Tensor, y: Tensor, *, trans_a: bool = False, trans_b: bool = False) -> Tensor:
    product = b.MatMul(x, y, transpose_a=bool(trans_a), transpose_b=bool(trans_b))
    return shape.as_vector(b, product) if x.rank == y.rank == 1 else product


@translator("ElementwiseLinear")
def elementwise_linear(b: Translation, x: Tensor, weights: Tensor, bias: Tensor, *, axis: int = 1) -> Tensor:
    sizes = shape.sizes_between(b, x, axis_index(axis, x.rank))
    return b.Add(b.Multiply(x, reshaped(b, weights, sizes)), reshaped(b, bias, sizes))


def _row_sums(b: Translation, x: Tensor) -> Tensor:
    if not x.rank:
        raise ShapeError("its inputs have no rows")
    return b.ReduceSum(x, shape.axes_between(b, x, 1)) if x.rank > 1 else x


@translator("DotProduct")
def dot_product(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return _row_sums(b, b.Multiply(x, y))


@translator("SquaredL2Distance")
def squared_l2_distance(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.Multiply(_row_sums(b, b.SquaredDifference(x, y)), 0.5)


@translator("L1Distance")
def l1_distance(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return _row_sums(b, b.Abs(b.Subtract(x, y)))


@translator("CosineSimilarity")
def cosine_similarity(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    squares = (b.Maximum(dot_product(b, z, z), 1e-12) for z in (x, y))
    return b.Divide(dot_product(b, x, y), b.Sqrt(b.Multiply(*squares)))
