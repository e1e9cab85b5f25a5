"""Activations, arithmetic, comparisons and casts."""

from __future__ import annotations

import math
from functools import reduce

from mo.error import Error, ShapeError, UnsupportedError
from mo.front.caffe2.arguments import channel_axis, element_type
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F16, F32, U8
from mo.lowering import activations, casts, formulas, special
from mo.lowering.broadcasting import aligned_left, along_axis
from mo.lowering.reshaping import over_flattened_axes
from mo.utils import shape

_SAME_NAMES = (
    "Abs", "Acos", "Asin", "Atan", "Cos", "Cosh", "Erf", "Exp", "Floor", "Log", "Mish", "Negative", "Relu", "Sigmoid",
    "Sign", "Sin", "Sinh", "Sqrt", "Swish", "Tan", "Tanh",
)  # fmt: skip
_UNARY = {"Ceil": "Ceiling", "Not": "LogicalNot", "Softsign": "SoftSign"} | {op: op for op in _SAME_NAMES}
_BINARY = {
    "Add": "Add", "Sub": "Subtract", "Mul": "Multiply", "Div": "Divide", "EQ": "Equal", "NE": "NotEqual", "LT": "Less",
    "LE": "LessEqual", "GT": "Greater", "GE": "GreaterEqual", "And": "LogicalAnd", "Or": "LogicalOr",
    "Xor": "LogicalXor", "BitwiseAnd": "BitwiseAnd", "BitwiseOr": "BitwiseOr", "BitwiseXor": "BitwiseXor",
    "Pow": "Power",
}  # fmt: skip
_FOLDS = {"Sum": "Add", "SumInt": "Add", "Max": "Maximum", "Min": "Minimum"}


@translator(*_UNARY)
def unary(b: Translation, x: Tensor) -> Tensor:
    return b.make(_UNARY[b.record.op], x)[0]


@translator("Alias", "AliasWithName", "Copy", "CopyCPUToGPU", "CopyGPUToCPU", "CopyFromCPUInput", "EnsureCPUOutput")
@translator("EnsureDense", "StopGradient")
def identity(b: Translation, x: Tensor) -> Tensor:
    return x


@translator("Dropout")
def dropout(b: Translation, x: Tensor, *, is_test: bool = False, ratio: float = 0.5) -> Tensor:
    if ratio and not is_test:
        raise UnsupportedError("it drops values at random, as in training; export the net with is_test=1")
    return x


@translator("Sqr")
def square(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(x, x)


@translator("Cube")
def cube(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(b.Multiply(x, x), x)


@translator("Cbrt")
def cube_root(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(b.Sign(x), b.Power(b.Abs(x), 1 / 3))


@translator("Reciprocal")
def reciprocal(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, x)


@translator("Rsqrt")
def reciprocal_root(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, b.Sqrt(x))


@translator("Log1p")
def log1p(b: Translation, x: Tensor) -> Tensor:
    return special.log1p(b, x)


@translator("Logit")
def logit(b: Translation, x: Tensor, *, eps: float = 1e-6) -> Tensor:
    return formulas.logit(b, activations.clamp(b, x, eps, 1 - eps))


@translator("Scale")
def scale_(b: Translation, x: Tensor, *, scale: float = 1) -> Tensor:
    return b.Multiply(x, scale)


@translator("Clip")
def clip(b: Translation, x: Tensor, *, min: float = -math.inf, max: float = math.inf) -> Tensor:
    return activations.clamp(b, x, min, max)


@translator("ReluN")
def relu_n(b: Translation, x: Tensor, *, n: float = 6) -> Tensor:
    return activations.clamp(b, x, 0, n)


@translator("LeakyRelu")
def leaky_relu(b: Translation, x: Tensor, *, alpha: float = 0.01) -> Tensor:
    return activations.leaky_relu(b, x, alpha)


@translator("PRelu")
def prelu(b: Translation, x: Tensor, slope: Tensor, *, order: str = "NCHW") -> Tensor:
    return activations.prelu(b, x, along_axis(b, shape.as_vector(b, slope), x, channel_axis(order)))


@translator("Elu")
def elu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return activations.elu(b, x, alpha)


@translator("Selu")
def selu(
    b: Translation, x: Tensor, *, alpha: float = activations.SELU_ALPHA, scale: float = activations.SELU_SCALE
) -> Tensor:
    return activations.selu(b, x, alpha, scale)


@translator("ThresholdedRelu")
def thresholded_relu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return activations.thresholded_relu(b, x, alpha)


@translator("HardSigmoid")
def hard_sigmoid(b: Translation, x: Tensor, *, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    return activations.hard_sigmoid(b, x, alpha, beta)


@translator("Softplus")
def softplus(b: Translation, x: Tensor) -> Tensor:
    return activations.softplus(b, x)


@translator("Gelu")
def gelu(b: Translation, x: Tensor, *, fast_gelu: bool = False) -> Tensor:
    return activations.gelu(b, x, bool(fast_gelu))


@translator("Glu")
def glu(b: Translation, x: Tensor, *, dim: int = -1) -> Tensor:
    return formulas.glu(b, x, dim)


@translator("Softmax")
def softmax(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    return over_flattened_axes(b, x, axis, lambda x, axis: b.Softmax(x, axis=axis))


@translator("IsNaN")
def is_nan(b: Translation, x: Tensor) -> Tensor:
    return casts.convert(b, b.IsNaN(x), U8)


@translator("ReplaceNaN")
def replace_nan(b: Translation, x: Tensor, *, value: float = 0) -> Tensor:
    return b.Select(b.IsNaN(x), value, x)


@translator("Cast")
def cast_(b: Translation, x: Tensor, *, to: int | str = 1) -> Tensor:
    return casts.convert(b, x, element_type(to))


@translator("FloatToHalf", "HalfToFloat")
def cast_half(b: Translation, x: Tensor, *, clip: bool = False) -> Tensor:
    x = activations.clamp(b, x, -65504, 65504) if clip else x
    return casts.convert(b, x, F16 if b.record.op == "FloatToHalf" else F32)


def first_aligned_axis(x: Tensor, y: Tensor, axis: int, axis_str: str, order: str) -> int:
    """The axis of `x` that the first of `y` lies on, in the broadcasting that came before numpy's."""
    if axis_str and (axis := order.find(axis_str)) < 0:
        raise Error(f"its axis_str {axis_str!r} is not an axis of {order}")
    axis = x.rank - y.rank if axis == -1 else axis
    if not 0 <= axis <= x.rank - y.rank:
        raise ShapeError("its second input does not fit into the first at that axis")
    return axis


def is_single(y: Tensor, x: Tensor, axis: int) -> bool:
    """Whether `y` is one number, which fits `x` at any axis. Sizes that `reshape()` may change count only at need."""
    has_room = y.rank + max(axis, 0) <= x.rank
    return all((size if has_room else hinted(size)) == 1 for size in y.dims)


@translator(*_BINARY)
def binary(
    b: Translation,
    x: Tensor,
    y: Tensor | None = None,
    *,
    broadcast: bool = False,
    axis: int = -1,
    axis_str: str = "",
    order: str = "NCHW",
    exponent: float | None = None,
) -> Tensor:
    op = _BINARY[b.record.op]
    if y is None:
        if exponent is None:
            raise Error("its second input is missing")
        y = b.const(exponent, x.dtype)
    elif broadcast and is_single(y, x, axis):
        y = shape.as_scalar(b, y)
    elif broadcast:
        y = along_axis(b, y, x, first_aligned_axis(x, y, axis, axis_str, order))
    return b.Divide(x, y, m_pythondiv=x.dtype.kind == "f") if op == "Divide" else b.make(op, x, y)[0]


@translator("Mod")
def mod(b: Translation, x: Tensor, *, divisor: int, sign_follow_divisor: bool = False) -> Tensor:
    if not divisor:
        raise Error("its divisor is 0")
    return b.FloorMod(x, divisor) if sign_follow_divisor else b.Mod(x, divisor)


@translator(*_FOLDS)
def fold(b: Translation, first: Tensor, *others: Tensor) -> Tensor:
    return reduce(lambda x, y: b.make(_FOLDS[b.record.op], x, y)[0], others, first)


@translator("SumRelu")
def sum_relu(b: Translation, first: Tensor, *others: Tensor) -> Tensor:
    return b.Relu(reduce(b.Add, others, first))


@translator("Mean")
def mean(b: Translation, first: Tensor, *others: Tensor) -> Tensor:
    return b.Divide(reduce(b.Add, others, first), len(others) + 1)


@translator("WeightedSum")
def weighted_sum(b: Translation, *operands: Tensor) -> Tensor:
    if not operands or len(operands) % 2:
        raise Error("it needs a weight after each tensor")
    terms = zip(operands[::2], operands[1::2], strict=True)
    return reduce(b.Add, (b.Multiply(x, shape.as_scalar(b, weight)) for x, weight in terms))


@translator("Where", "Conditional")
def where(b: Translation, condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """A vector of conditions chooses whole rows."""
    return b.Select(aligned_left(b, condition, x), x, y)
