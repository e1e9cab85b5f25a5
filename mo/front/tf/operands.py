"""Small things that many translators do with their operands."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.graph.port import Tensor
from mo.ops.builder import Builder
from mo.utils import shape


def known(operand: Tensor, what: str) -> list[int]:
    """The elements of an input that OpenVINO takes as an attribute."""
    if (values := operand.ints) is None:
        raise UnsupportedError(f"its {what} must be constant")
    return values


def positions(b: Builder, count: Tensor) -> Tensor:
    """0, 1, ... up to `count`, as int64."""
    return b.Range(0, shape.as_int64(b, shape.as_scalar(b, count)), 1)
