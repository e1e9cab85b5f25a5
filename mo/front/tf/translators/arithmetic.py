"""Element-wise ops of several operands."""

from __future__ import annotations

from functools import reduce
from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.translators.normalization import channel_axis
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering import special
from mo.lowering.broadcasting import aligned_left, along_axis

_BINARY = {
    "Add": "Add", "AddV2": "Add", "Sub": "Subtract", "Mul": "Multiply", "Pow": "Power", "Mod": "Mod",
    "TruncateMod": "Mod", "LeftShift": "BitwiseLeftShift", "RightShift": "BitwiseRightShift",
    **{op: op for op in ("Maximum", "Minimum", "FloorMod", "SquaredDifference", "Equal", "NotEqual", "Less",
                         "LessEqual", "Greater", "GreaterEqual", "LogicalAnd", "LogicalOr", "BitwiseAnd", "BitwiseOr",
                         "BitwiseXor")},
}  # fmt: skip


@translator(*_BINARY)
def binary(b: Translation, x: Tensor, y: Tensor) -> list[Tensor]:
    return b.make(_BINARY[b.record.op], x, y)


@translator("AddN", "AccumulateNV2")
def add_n(b: Translation, first: Tensor, *others: Tensor, **_: Any) -> Tensor:
    return reduce(b.Add, others, first)


@translator("BiasAdd", "BiasAddV1")
def bias_add(b: Translation, x: Tensor, bias: Tensor, *, data_format: str = "NHWC") -> Tensor:
    return b.Add(x, along_axis(b, bias, x, channel_axis(data_format)))


@translator("Div", "RealDiv")
def div(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.Divide(x, y, m_pythondiv=False)


@translator("FloorDiv")
def floor_div(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return special.floor_divide(b, x, y)


@translator("TruncateDiv")
def truncate_div(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    ratio = div(b, x, y)
    return b.Multiply(b.Sign(ratio), b.Floor(b.Abs(ratio))) if is_float(x.dtype) else ratio


@translator("DivNoNan")
def div_no_nan(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.Select(b.Equal(y, 0), 0, div(b, x, y))


@translator("MulNoNan")
def mul_no_nan(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.Select(b.Equal(y, 0), 0, b.Multiply(x, y))


@translator("Xdivy")
def x_div_y(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.Select(b.Equal(x, 0), 0, div(b, x, y))


@translator("Xlogy", "Xlog1py")
def x_log_y(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return mul_no_nan(b, b.Log(y) if b.record.op == "Xlogy" else special.log1p(b, y), x)


@translator("Atan2")
def atan2(b: Translation, y: Tensor, x: Tensor) -> Tensor:
    return special.atan2(b, y, x)


@translator("ApproximateEqual")
def approximate_equal(b: Translation, x: Tensor, y: Tensor, *, tolerance: float = 1e-5) -> Tensor:
    return b.Less(b.Abs(b.Subtract(x, y)), tolerance)


@translator("ClipByValue")
def clip_by_value(b: Translation, x: Tensor, least: Tensor, most: Tensor) -> Tensor:
    return b.Maximum(b.Minimum(x, most), least)


@translator("SelectV2")
def select(b: Translation, condition: Tensor, then: Tensor, otherwise: Tensor) -> Tensor:
    return b.Select(condition, then, otherwise)


@translator("Select")
def select_rows(b: Translation, condition: Tensor, then: Tensor, otherwise: Tensor) -> Tensor:
    """A vector of conditions chooses whole rows."""
    return b.Select(condition if condition.shape == () else aligned_left(b, condition, then), then, otherwise)
