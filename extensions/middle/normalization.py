"""Fuses a spelled-out layer, instance or group normalization into MVN."""

from __future__ import annotations

from typing import NamedTuple

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.middle.matching import affine_step, either_order, made_by, number
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_indices

_MAX_EXPLAINED_STEPS = 12


class _Deviation(NamedTuple):
    """The standard deviation of `x` about its `mean`."""

    x: Tensor
    mean: Tensor
    eps: float
    eps_mode: str

    def normalized(self, b: Builder, scale: Tensor | None) -> Tensor:
        result = b.MVN(self.x, _mean_axes(self.mean), eps=self.eps, eps_mode=self.eps_mode)
        return result if scale is None else b.Multiply(result, scale)


@rule("Divide", "Multiply")
def fuse_mvn(b: Builder, node: Node) -> Tensor | None:
    """(x - mean) / deviation, or (x - mean) * (scale / deviation)"""
    for centered, other in either_order(node):
        if made_by(centered, "Subtract"):
            deviation, scale = (_deviation(other), None) if node.type == "Divide" else _gain(other)
            if deviation and centered.node.inputs == [deviation.x, deviation.mean]:
                return deviation.normalized(b, scale)
            if b.explains and (reason := _near_miss(centered, other, deviation)):
                b.decline(reason)
    return None


@rule("Add")
def fuse_distributed_mvn(b: Builder, node: Node) -> Tensor | None:
    """x * gain + (shift - mean * gain), where gain = scale / deviation: how TensorFlow and Keras write it."""
    for product, rest in either_order(node):
        if not made_by(product, "Multiply") or not made_by(rest, "Subtract", "Add", "Multiply"):
            continue
        for x, gain in either_order(product.node):
            deviation, scale = _gain(gain)
            if deviation and deviation.x is x:
                is_matched, shift = _shift(rest, deviation.mean, gain)
                if is_matched:
                    result = deviation.normalized(b, scale)
                    return result if shift is None else b.Add(result, shift)
                b.decline("'{}' is not the shift less the mean times the gain", rest.node.name)
    return None


def _near_miss(centered: Tensor, divisor: Tensor, deviation: _Deviation | None) -> str | None:
    """Why `x - mean` and what looks like its deviation make no MVN. None if they are no normalization at all."""
    x, mean = centered.node.inputs
    if not made_by(mean, "ReduceMean") or mean.node.inputs[0] is not x:
        return None
    if deviation:
        return f"the deviation is about '{deviation.mean.node.name}', and what is subtracted is '{mean.node.name}'"
    steps = _steps_back(divisor)
    variance = next((step for step in steps if made_by(step, "ReduceMean", "ReduceSum") and step is not mean), None)
    if variance is None:
        return None
    if made_by(variance, "ReduceSum"):
        return f"the variance comes from the sum '{variance.node.name}' and not from a mean, as an unbiased one does"
    for moment in (mean, variance):
        if _mean_axes(moment) is None:
            return f"the mean '{moment.node.name}' must be of floats of a known rank, over constant axes that it keeps"
    if _mean_axes(variance) != _mean_axes(mean):
        return f"the mean is over the axes {_mean_axes(mean)}, and the variance over {_mean_axes(variance)}"
    if _from_variance(variance, 0, "") is None:
        return f"'{variance.node.name}' is not the mean of the squares of '{centered.node.name}'"
    between = steps[: steps.index(variance)]
    if (count := sum(bool(_plus_epsilon(step)[1]) for step in between)) != 1:
        return f"MVN adds one positive number as its epsilon, inside the root or outside, and here there are {count}"
    return f"'{divisor.node.name}' is not just the root of the variance, with an epsilon"


def _steps_back(tensor: Tensor) -> list[Tensor]:
    """The tensor, and those that it is computed from by a few element-wise ops, the nearest first."""
    steps = [tensor]
    for step in steps:
        if step.node.definition.by_element and len(steps) < _MAX_EXPLAINED_STEPS:
            steps += [x for x in step.node.inputs if x.constant is None]
    return steps


def _gain(gain: Tensor) -> tuple[_Deviation | None, Tensor | None]:
    if deviation := _inverse_deviation(gain):
        return deviation, None
    if made_by(gain, "Divide"):
        return _deviation(gain.node.inputs[1]), gain.node.inputs[0]
    for inverse, scale in either_order(gain.node) if made_by(gain, "Multiply") else ():
        if deviation := _inverse_deviation(inverse):
            return deviation, scale
    return None, None


def _shift(rest: Tensor, mean: Tensor, gain: Tensor) -> tuple[bool, Tensor | None]:
    """Whether `rest` is `shift - mean * gain`, and the shift if there is one."""

    def sign_of(term: Tensor) -> float:
        for factor, other in either_order(term.node) if made_by(term, "Multiply") else ():
            if other is gain:
                return 1 if factor is mean else -1 if affine_step(factor) == (mean, -1, 0) else 0
        return 0

    if made_by(rest, "Multiply"):
        return sign_of(rest) == -1, None
    wanted = 1 if made_by(rest, "Subtract") else -1
    shift = next((shift for shift, term in either_order(rest.node) if sign_of(term) == wanted), None)
    return shift is not None, shift


def _mean_axes(mean: Tensor) -> list[int] | None:
    node = made_by(mean, "ReduceMean")
    if not node or not node.keep_dims or mean.shape is None or not is_float(mean.dtype):
        return None
    return sorted(set(axis_indices(node.inputs[1].ints or (), mean.rank))) or None


def _raised(tensor: Tensor, exponent: float) -> Tensor | None:
    """The base, if `tensor` is something to this power."""
    node = tensor.node
    if node.type == "Power" and number(node.inputs[1], node.inputs[0]) == exponent:
        return node.inputs[0]
    if node.type == "Divide" and exponent == -1 and number(*node.inputs) == 1:
        return node.inputs[1]
    is_square = node.type == "Multiply" and exponent == 2 and node.inputs[0] is node.inputs[1]
    return node.inputs[0] if is_square or (node.type == "Sqrt" and exponent == 0.5) else None


def _plus_epsilon(tensor: Tensor) -> tuple[Tensor, float]:
    step = affine_step(tensor)
    return (step.base, step.offset) if step and step.scale == 1 and step.offset > 0 else (tensor, 0)


def _deviation(tensor: Tensor) -> _Deviation | None:
    root, outer_eps = _plus_epsilon(tensor)
    if (radicand := _raised(root, 0.5)) is None:
        return None
    return _from_variance(radicand, outer_eps, "OUTSIDE_SQRT") if outer_eps else _from_guarded_variance(radicand)


def _inverse_deviation(tensor: Tensor) -> _Deviation | None:
    if (radicand := _raised(tensor, -0.5)) is not None:
        return _from_guarded_variance(radicand)
    deviation = _raised(tensor, -1)
    return None if deviation is None else _deviation(deviation)


def _from_guarded_variance(radicand: Tensor) -> _Deviation | None:
    variance, eps = _plus_epsilon(radicand)
    return _from_variance(variance, eps, "INSIDE_SQRT") if eps else None


def _from_moments(variance: Tensor) -> tuple[Tensor, Tensor] | None:
    """(x, its mean), for `mean(y * y) - mean(y) ** 2`, where y is x or x less its mean. It may be clamped at 0."""
    for inner, limit in either_order(variance.node) if made_by(variance, "Maximum") else ():
        variance = inner if number(limit, inner) == 0 else variance
    if not made_by(variance, "Subtract"):
        return None
    second, first_squared = variance.node.inputs
    axes, first = _mean_axes(second), _raised(first_squared, 2)
    if not axes or not first or _mean_axes(first) != axes:
        return None
    if (y := first.node.inputs[0]) is not _raised(second.node.inputs[0], 2):
        return None
    x, mean = y.node.inputs if made_by(y, "Subtract") else (y, y)
    return (x, mean) if _mean_axes(mean) == axes and mean.node.inputs[0] is x else (y, first)


def _from_variance(variance: Tensor, eps: float, eps_mode: str) -> _Deviation | None:
    if moments := _from_moments(variance):
        return _Deviation(*moments, eps, eps_mode)
    if (axes := _mean_axes(variance)) is None:
        return None
    squares = variance.node.inputs[0]
    centered = _raised(squares, 2)
    difference = made_by(squares, "SquaredDifference") if centered is None else made_by(centered, "Subtract")
    for x, mean in either_order(difference) if difference else ():
        if _mean_axes(mean) == axes and mean.node.inputs[0] is x:
            return _Deviation(x, mean, eps, eps_mode)
    return None
