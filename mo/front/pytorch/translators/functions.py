"""Mathematical functions of one operand. Those with real results take integers and booleans too."""

from __future__ import annotations

import math
from collections.abc import Callable

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import as_result, aten
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering import formulas, special
from mo.ops.builder import Builder
from mo.ops.casts import limits

_DIRECT = {
    "abs": "Abs", "absolute": "Abs", "neg": "Negative", "negative": "Negative", "sign": "Sign", "sgn": "Sign",
    "sqrt": "Sqrt", "exp": "Exp", "log": "Log", "sigmoid": "Sigmoid", "special_expit": "Sigmoid",
    "erf": "Erf", "special_erf": "Erf", "erfc": "Erfc", "special_erfc": "Erfc",
    "sin": "Sin", "cos": "Cos", "tan": "Tan", "sinh": "Sinh", "cosh": "Cosh", "tanh": "Tanh",
    "asin": "Asin", "acos": "Acos", "atan": "Atan", "asinh": "Asinh", "acosh": "Acosh", "atanh": "Atanh",
    "arcsin": "Asin", "arccos": "Acos", "arctan": "Atan", "arcsinh": "Asinh", "arccosh": "Acosh", "arctanh": "Atanh",
}  # fmt: skip
_FORMULAS: dict[str, Callable[[Builder, Tensor], Tensor]] = {
    "rsqrt": lambda b, x: b.Power(b.Sqrt(x), -1),
    "reciprocal": lambda b, x: b.Divide(1, x),
    "square": lambda b, x: b.Power(x, 2) if is_float(x.dtype) else b.Multiply(x, x),
    "exp2": lambda b, x: b.Power(2, x),
    "expm1": special.expm1,
    "log1p": special.log1p,
    "log2": lambda b, x: formulas.logarithm(b, x, 2),
    "log10": lambda b, x: formulas.logarithm(b, x, 10),
    "deg2rad": lambda b, x: b.Multiply(x, math.pi / 180),
    "rad2deg": lambda b, x: b.Multiply(x, 180 / math.pi),
    "frac": lambda b, x: b.Subtract(x, special.truncate(b, x)),
    "angle": lambda b, x: b.Select(b.Less(x, 0), b.const(math.pi, x.dtype), b.Select(b.IsNaN(x), x, 0)),
    "sinc": lambda b, x: b.Select(b.Equal(x, 0), 1, b.Divide(b.Sin(b.Multiply(x, math.pi)), b.Multiply(x, math.pi))),
    "ndtr": lambda b, x: b.Multiply(b.Erfc(b.Multiply(x, -math.sqrt(0.5))), 0.5),
    "entr": lambda b, x: b.Select(
        b.Less(x, 0), -math.inf, b.Select(b.Equal(x, 0), 0, b.Multiply(b.Negative(x), b.Log(x)))
    ),
}
_SPECIAL = ("exp2", "expm1", "log1p", "sinc", "ndtr", "entr")


@aten(*_DIRECT)
def direct(b: Translation, x: Tensor) -> Tensor:
    return b.make(_DIRECT[b.record.op], as_result(b, x))[0]


@aten(*(_FORMULAS.keys() - {"ndtr", "entr"}), *(f"special_{name}" for name in _SPECIAL))
def by_formula(b: Translation, x: Tensor) -> Tensor:
    return _FORMULAS[b.record.op.removeprefix("special_")](b, as_result(b, x))


@aten("floor", "ceil", "trunc", "fix")
def whole_part(b: Translation, x: Tensor) -> Tensor:
    if not is_float(x.dtype):
        return x
    return b.Floor(x) if b.record.op == "floor" else b.Ceiling(x) if b.record.op == "ceil" else special.truncate(b, x)


@aten("round", "special_round")
def rounded(b: Translation, x: Tensor, decimals: int = 0) -> Tensor:
    return formulas.round_to_decimals(b, x, decimals) if is_float(x.dtype) else x


@aten("logit", "special_logit")
def logit(b: Translation, x: Tensor, eps: float | None = None) -> Tensor:
    x = as_result(b, x)
    if eps is not None and eps >= 0:  # the lower limit wins, should they cross
        x = b.Select(b.Less(x, eps), eps, b.Minimum(x, 1 - eps))
    return formulas.logit(b, x)


@aten("nan_to_num")
def finite(
    b: Translation, x: Tensor, nan: float | None = None, posinf: float | None = None, neginf: float | None = None
) -> Tensor:
    if not is_float(x.dtype):
        return x
    most = float(limits(x.dtype).max)
    y = b.Select(b.IsInf(x, detect_negative=False), most if posinf is None else posinf, x)
    y = b.Select(b.IsInf(x, detect_positive=False), -most if neginf is None else neginf, y)
    return b.Select(b.IsNaN(x), nan or 0, y)
