"""The losses that a model returns when it is exported with its labels."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import aten, promoted
from mo.front.pytorch.translators.reductions import over
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering.activations import softplus
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import cast
from mo.utils import shape

_NONE, _MEAN, _SUM = range(3)
_LEAST_LOGARITHM = -100


def _summary(b: Translation, losses: Tensor, reduction: int, weight: Tensor | None = None) -> Tensor:
    losses = b.Multiply(losses, cast(b, weight, losses.dtype)) if weight else losses
    if reduction == _NONE:
        return losses
    return over(b, "ReduceSum" if reduction == _SUM else "ReduceMean", losses, None, False)


@aten("mse_loss")
def squared_error(b: Translation, x: Tensor, target: Tensor, reduction: int = _MEAN) -> Tensor:
    return _summary(b, b.SquaredDifference(*promoted(b, x, target)), reduction)


@aten("l1_loss", "smooth_l1_loss", "huber_loss")
def absolute_error(
    b: Translation, x: Tensor, target: Tensor, reduction: int = _MEAN, beta: float = 1, delta: float = 1
) -> Tensor:
    gap, edge = b.Abs(b.Subtract(*promoted(b, x, target))), beta * delta
    if b.record.op != "l1_loss" and edge:
        gap = b.Select(b.Less(gap, edge), b.Multiply(b.Multiply(gap, gap), 0.5 / edge), b.Subtract(gap, edge / 2))
    return _summary(b, b.Multiply(gap, delta), reduction)


@aten("binary_cross_entropy")
def binary_cross_entropy(
    b: Translation, x: Tensor, target: Tensor, weight: Tensor | None = None, reduction: int = _MEAN
) -> Tensor:
    yes, no = (b.Maximum(b.Log(chance), _LEAST_LOGARITHM) for chance in (x, b.Subtract(1, x)))
    return _summary(b, b.Subtract(b.Multiply(b.Subtract(target, 1), no), b.Multiply(target, yes)), reduction, weight)


@aten("binary_cross_entropy_with_logits")
def logistic_loss(
    b: Translation,
    x: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    pos_weight: Tensor | None = None,
    reduction: int = _MEAN,
) -> Tensor:
    x, target = promoted(b, x, target)
    yes = b.Multiply(softplus(b, b.Negative(x)), b.Multiply(target, pos_weight) if pos_weight else target)
    return _summary(b, b.Add(yes, b.Multiply(softplus(b, x), b.Subtract(1, target))), reduction, weight)


@aten("kl_div")
def divergence(b: Translation, x: Tensor, target: Tensor, reduction: int = _MEAN, log_target: bool = False) -> Tensor:
    chances, logarithms = (b.Exp(target), target) if log_target else (target, b.Log(target))
    own = b.Select(b.Equal(chances, 0), 0, b.Multiply(chances, logarithms))
    return _summary(b, b.Subtract(own, b.Multiply(chances, x)), reduction)


@aten("cross_entropy_loss", "nll_loss_nd", "nll_loss", "nll_loss2d")
def cross_entropy(
    b: Translation,
    x: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    reduction: int = _MEAN,
    ignore_index: int = -100,
    label_smoothing: float = 0,
) -> Tensor:
    """The target holds classes, or their probabilities. A mean over classes is weighted by them."""
    axis = int(x.rank > 1)
    costs = b.Negative(b.LogSoftmax(x, axis=axis) if b.record.op == "cross_entropy_loss" else x)
    costs = b.Multiply(costs, along_axis(b, weight, x, axis)) if weight else costs
    if is_float(target.dtype):
        losses, is_kept = b.ReduceSum(b.Multiply(costs, target), [axis]), b.const(True)
    else:
        is_kept = b.NotEqual(shape.as_int64(b, target), ignore_index)
        classes = b.Select(is_kept, shape.as_int64(b, target), 0)
        picks = b.Unsqueeze(classes, [axis]) if classes.rank < x.rank else classes
        losses = b.Squeeze(b.GatherElements(costs, picks, axis=axis), [axis])
    if label_smoothing:
        losses = b.Add(
            b.Multiply(losses, 1 - label_smoothing), b.Multiply(b.ReduceMean(costs, [axis]), label_smoothing)
        )
    losses = b.Select(is_kept, losses, 0)
    if reduction != _MEAN or is_float(target.dtype):
        return _summary(b, losses, reduction)
    shares = b.Select(is_kept, b.Gather(weight, classes, 0) if weight else b.const(1, x.dtype), 0)
    return b.Divide(_summary(b, losses, _SUM), _summary(b, shares, _SUM))
