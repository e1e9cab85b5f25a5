"""Functions of one operand."""

from __future__ import annotations

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import is_channels_last, scalar
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, is_float
from mo.lowering import activations, formulas, special
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import cast, reshaped
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_ON_ANY_TYPE = {"abs": "Abs", "sign": "Sign", "relu": "Relu", "logical_not": "LogicalNot"}
_ON_FLOATS = {
    "acos": "Acos", "acosh": "Acosh", "asin": "Asin", "asinh": "Asinh", "atan": "Atan", "atanh": "Atanh", "cos": "Cos",
    "cosh": "Cosh", "erf": "Erf", "exp": "Exp", "isfinite": "IsFinite", "isinf": "IsInf", "isnan": "IsNaN",
    "log": "Log", "sigmoid": "Sigmoid", "silu": "Swish", "sin": "Sin", "sinh": "Sinh", "softsign": "SoftSign",
    "sqrt": "Sqrt", "tan": "Tan", "tanh": "Tanh",
}  # fmt: skip


def _real(b: Translation, x: Tensor) -> Tensor:
    return x if is_float(x.dtype) else cast(b, x, F32)


@translator(*_ON_ANY_TYPE)
def on_any_type(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_ON_ANY_TYPE[b.record.op], cast(b, x, BOOL) if b.record.op == "logical_not" else x)


@translator(*_ON_FLOATS)
def on_floats(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_ON_FLOATS[b.record.op], _real(b, x))


@translator("bitwise_not")
def bitwise_not(b: Translation, x: Tensor) -> Tensor:
    return b.LogicalNot(x) if x.dtype == BOOL else b.BitwiseNot(x)


@translator("floor", "ceil", "trunc")
def whole(b: Translation, x: Tensor) -> Tensor:
    if not is_float(x.dtype):
        return x
    if b.record.op == "trunc":
        return special.truncate(b, x)
    return b.Floor(x) if b.record.op == "floor" else b.Ceiling(x)


@translator("round")
def round_(b: Translation, x: Tensor, *, decimals: int | None = None) -> Tensor:
    """Paddle 2, which has no decimals, takes ties away from zero."""
    mode, decimals = "half_away_from_zero" if decimals is None else "half_to_even", decimals or 0
    if abs(decimals) > 38:
        raise Error(f"it cannot round to {decimals} decimals")
    if not is_float(x.dtype):
        return x
    return formulas.round_to_decimals(b, x, decimals, mode)


@translator("square")
def square(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(x, x)


@translator("reciprocal", "rsqrt")
def reciprocal(b: Translation, x: Tensor) -> Tensor:
    return b.Power(b.Sqrt(_real(b, x)) if b.record.op == "rsqrt" else _real(b, x), -1)


@translator("log2", "log10")
def logarithm(b: Translation, x: Tensor) -> Tensor:
    return formulas.logarithm(b, _real(b, x), int(b.record.op.removeprefix("log")))


@translator("log1p", "expm1")
def near_zero(b: Translation, x: Tensor) -> Tensor:
    return (special.log1p if b.record.op == "log1p" else special.expm1)(b, _real(b, x))


@translator("logit")
def logit(b: Translation, x: Tensor, *, eps: float = 1e-6) -> Tensor:
    return formulas.logit(b, activations.clamp(b, x, eps, 1 - eps) if eps else x)


@translator("logsigmoid")
def log_sigmoid(b: Translation, x: Tensor) -> Tensor:
    return formulas.log_sigmoid(b, x)


@translator("softplus")
def softplus(b: Translation, x: Tensor, *, beta: float = 1, threshold: float = 20) -> Tensor:
    return formulas.thresholded_softplus(b, x, beta, threshold)


@translator("mish")
def mish(b: Translation, x: Tensor, *, threshold: float = 20, **renamed: float) -> Tensor:
    """Paddle 3 calls the softplus's threshold `lambda`."""
    threshold = renamed.get("lambda", threshold)
    if threshold >= formulas.LINEAR_SOFTPLUS:
        return b.Mish(x)
    return b.Multiply(x, b.Tanh(softplus(b, x, threshold=threshold)))


@translator("swish")
def swish(b: Translation, x: Tensor, *, beta: float = 1) -> Tensor:
    return activations.swish(b, x, beta)


@translator("gelu")
def gelu(b: Translation, x: Tensor, *, approximate: bool = False) -> Tensor:
    return activations.gelu(b, x, approximate)


@translator("relu6")
def relu6(b: Translation, x: Tensor, *, threshold: float = 6) -> Tensor:
    return activations.clamp(b, x, 0, threshold)


@translator("hardtanh")
def hardtanh(b: Translation, x: Tensor, *, t_min: float = 0, t_max: float = 24) -> Tensor:
    return activations.clamp(b, x, t_min, t_max)


@translator("hardsigmoid")
def hardsigmoid(b: Translation, x: Tensor, *, slope: float = 0.2, offset: float = 0.5) -> Tensor:
    return activations.hard_sigmoid(b, x, slope, offset)


@translator("hardswish")
def hardswish(b: Translation, x: Tensor, *, threshold: float = 6, scale: float = 6, offset: float = 3) -> Tensor:
    if (threshold, scale, offset) == (6, 6, 3):
        return b.HSwish(x)
    return b.Divide(b.Multiply(x, activations.clamp(b, b.Add(x, offset), 0, threshold)), scale)


@translator("leaky_relu")
def leaky_relu(b: Translation, x: Tensor, *, negative_slope: float = 0.02) -> Tensor:
    return activations.leaky_relu(b, x, negative_slope)


@translator("prelu")
def prelu(b: Translation, x: Tensor, slope: Tensor, *, data_format: str = "NCHW", mode: str = "all") -> Tensor:
    if parse_enum("mode", mode, {"all": True, "channel": True, "element": False}):
        slope = along_axis(b, shape.as_vector(b, slope), x, -1 if is_channels_last(data_format) else 1)
    return activations.prelu(b, x, slope)


@translator("elu", "celu")
def elu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return activations.activate(b, x, b.record.op, alpha)


@translator("selu")
def selu(
    b: Translation, x: Tensor, *, scale: float = activations.SELU_SCALE, alpha: float = activations.SELU_ALPHA
) -> Tensor:
    return activations.selu(b, x, alpha, scale)


@translator("stanh")
def scaled_tanh(b: Translation, x: Tensor, *, scale_a: float = 0.67, scale_b: float = 1.7159) -> Tensor:
    return activations.scaled_tanh(b, x, scale_b, scale_a)


@translator("hardshrink", "softshrink")
def shrink(b: Translation, x: Tensor, *, threshold: float = 0.5) -> Tensor:
    if b.record.op == "hardshrink":  # Paddle keeps a value at the threshold
        return b.Select(b.Less(b.Abs(x), threshold), 0, x)
    return formulas.soft_shrink(b, x, threshold)


@translator("tanh_shrink")
def tanh_shrink(b: Translation, x: Tensor) -> Tensor:
    return b.Subtract(x, b.Tanh(x))


@translator("thresholded_relu")
def thresholded_relu(b: Translation, x: Tensor, *, threshold: float = 1, value: float = 0) -> Tensor:
    return b.Select(b.Greater(x, threshold), x, value)


@translator("softmax", "log_softmax")
def softmax(b: Translation, x: Tensor, *, axis: int = -1) -> list[Tensor]:
    return b.make("Softmax" if b.record.op == "softmax" else "LogSoftmax", x, axis=axis)


@translator("maxout")
def maxout(b: Translation, x: Tensor, *, groups: int, axis: int = 1) -> Tensor:
    axis = axis_index(axis, x.rank)
    grouped = reshaped(b, x, shape.sizes_between(b, x, 0, axis), -1, groups, shape.sizes_between(b, x, axis + 1))
    return b.ReduceMax(grouped, [axis + 1], keep_dims=False)


@translator("dropout")
def dropout(
    b: Translation,
    x: Tensor,
    seed_tensor: Tensor | None = None,
    chance: Tensor | None = None,
    *,
    p: float = 0.5,
    is_test: bool = True,
    mode: str = "downgrade_in_infer",
    seed: int = 0,
    fix_seed: bool = False,
) -> Tensor:
    """The chance was the attribute `p` in Paddle 3.0."""
    kept = b.Subtract(1, scalar(b, chance or b.const(p), x.dtype))
    if not is_test and kept.scalar != 1:
        raise UnsupportedError("it drops at random, as in training; call eval() on the layer before saving it")
    is_scaled = parse_enum("mode", mode, {"downgrade_in_infer": True, "upscale_in_train": False})
    return b.Multiply(x, kept) if is_scaled else x


@translator("swiglu")
def swiglu(b: Translation, gate: Tensor, x: Tensor | None = None) -> Tensor:
    """One operand holds both as its halves."""
    gate, x = (gate, x) if x else b.make("Split", gate, -1, num_splits=2)
    return b.Multiply(b.Swish(gate), x)
