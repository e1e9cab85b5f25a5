"""Paddle passes sizes, axes and numbers as operands of any type and rank, or as lists of such."""

from __future__ import annotations

from typing import Any, TypeAlias

from mo.error import Error
from mo.front.common.attributes import constant_ints, parse_enum
from mo.graph.port import Tensor
from mo.graph.types import DType
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.utils import shape

Tensors: TypeAlias = tuple[Tensor, ...]
Integers: TypeAlias = "Tensor | Tensors"

_CHANNELS_LAST = {
    **dict.fromkeys(("NC", "NCL", "NCW", "NCHW", "NCDHW", "AnyLayout", "ANYLAYOUT"), False),
    **dict.fromkeys(("NLC", "NWC", "NHWC", "NDHWC"), True),
}


def listed(value: Any) -> Tensors:
    if not isinstance(value, tuple) or not value or not all(isinstance(x, Tensor) for x in value):
        raise Error("it needs a list of tensors")
    return value


def vector(b: Builder, integers: Integers) -> Tensor:
    """As int64."""
    if isinstance(integers, Tensor):
        return shape.as_int64(b, shape.as_vector(b, integers))
    return shape.join(b, *listed(integers))


def ints(b: Builder, integers: Integers | None, what: str) -> list[int]:
    return [] if integers is None else constant_ints(vector(b, integers), what)


def one_int(b: Builder, integer: Integers, what: str) -> int:
    if len(found := ints(b, integer, what)) != 1:
        raise Error(f"its {what} must be one number")
    return found[0]


def scalar(b: Builder, number: Tensor, dtype: DType) -> Tensor:
    return cast(b, shape.as_scalar(b, number), dtype)


def is_channels_last(data_format: str) -> bool:
    return parse_enum("data_format", data_format, _CHANNELS_LAST)
