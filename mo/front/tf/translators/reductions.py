"""Ops along axes: the reductions, ArgMin and ArgMax, TopK and running totals."""

from __future__ import annotations

from mo.front.common.attributes import constant_ints, require_scalars
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import INT32, INT64, element_type
from mo.graph.port import Tensor
from mo.lowering import ordering
from mo.lowering.operands import cast
from mo.lowering.reductions import reduced, running_product
from mo.utils import shape

_REDUCTIONS = {"Sum": "ReduceSum", "Mean": "ReduceMean", "Max": "ReduceMax", "Min": "ReduceMin", "Prod": "ReduceProd",
               "All": "ReduceMin", "Any": "ReduceMax", "EuclideanNorm": "ReduceL2"}  # fmt: skip


@translator(*_REDUCTIONS)
def reduce(b: Translation, x: Tensor, axes: Tensor, *, keep_dims: bool = False) -> Tensor:
    return reduced(b, _REDUCTIONS[b.record.op], x, shape.as_vector(b, axes), keep_dims)


@translator("ArgMax", "ArgMin")
def arg_extreme(b: Translation, x: Tensor, dimension: Tensor, *, output_type: int = INT64) -> Tensor:
    (axis,) = constant_ints(dimension, "axis")
    return ordering.arg_extreme(b, x, axis, b.record.op == "ArgMax", index_type=element_type(output_type))


@translator("TopK")
def top_k(b: Translation, x: Tensor, *, k: int, sorted: bool = True) -> list[Tensor]:
    return top_k_v2(b, x, b.const(k))


@translator("TopKV2")
def top_k_v2(b: Translation, x: Tensor, k: Tensor, *, sorted: bool = True, index_type: int = INT32) -> list[Tensor]:
    require_scalars(k)
    return ordering.top_k(b, x, k, index_type=element_type(index_type))


@translator("InTopK", "InTopKV2")
def in_top_k(b: Translation, scores: Tensor, targets: Tensor, count: Tensor | None = None, *, k: int = 0) -> Tensor:
    own = b.Gather(scores, targets, 1, batch_dims=1)
    ahead = cast(b, b.Greater(scores, b.Unsqueeze(own, [1])), targets.dtype)
    is_class = b.LogicalAnd(
        b.GreaterEqual(targets, 0), b.Less(shape.as_int64(b, targets), shape.sizes_of(b, scores, 1))
    )
    return b.LogicalAnd(b.Less(b.ReduceSum(ahead, [1]), count or k), b.LogicalAnd(is_class, b.IsFinite(own)))


@translator("Cumsum")
def cumsum(b: Translation, x: Tensor, axis: Tensor, *, exclusive: bool = False, reverse: bool = False) -> Tensor:
    return b.CumSum(x, axis, exclusive=exclusive, reverse=reverse)


@translator("L2Loss")
def l2_loss(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(b.ReduceSum(b.Multiply(x, x), shape.axes_between(b, x)), 0.5)


@translator("Cumprod")
def cumprod(b: Translation, x: Tensor, dimension: Tensor, *, exclusive: bool = False, reverse: bool = False) -> Tensor:
    return running_product(b, x, dimension, exclusive, reverse)
