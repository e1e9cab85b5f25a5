"""Small things that the translators of every framework do with their operands."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, DType, bits, is_float
from mo.ops.builder import Builder


def known(operand: Tensor, what: str) -> list[int]:
    """The elements of an input that OpenVINO takes as an attribute."""
    if (values := operand.ints) is None:
        raise UnsupportedError(f"its {what} must be constant")
    return values


def cast(b: Builder, x: Tensor, dtype: DType) -> Tensor:
    return x if x.dtype == dtype else b.Convert(x, destination_type=dtype)


def as_float(b: Builder, x: Tensor) -> Tensor:
    """`x` in a float type of 32 bits or more."""
    return x if is_float(x.dtype) and bits(x.dtype) >= 32 else cast(b, x, F64 if bits(x.dtype) >= 32 else F32)


def positions(b: Builder, count: Tensor | int) -> Tensor:
    """0, 1, ... up to a scalar count."""
    return b.Range(0, count, 1)
