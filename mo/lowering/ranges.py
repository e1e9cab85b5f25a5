"""Evenly spaced numbers. Those in floats are precise, since their count and their places depend on every bit."""

from __future__ import annotations

from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering.operands import as_float, cast, positions
from mo.ops.builder import Builder
from mo.utils import shape


def arange(b: Builder, start: Tensor, stop: Tensor, step: Tensor) -> Tensor:
    """As in numpy, in the type of `start`. Narrow floats are computed in 32 bits."""
    b = b.annotated(precise=True) if is_float(start.dtype) else b
    operands = [shape.as_scalar(b, as_float(b, x) if is_float(x.dtype) else x) for x in (start, stop, step)]
    return cast(b, b.Range(*operands, output_type=operands[0].dtype), start.dtype)


def linspace(b: Builder, start: Tensor, stop: Tensor, count: Tensor) -> Tensor:
    """`count` floats, both ends among them."""
    b = b.annotated(precise=True)
    gaps = cast(b, b.Maximum(b.Subtract(count, 1), 1), start.dtype)
    steps = cast(b, positions(b, count), start.dtype)
    return b.Add(b.Multiply(steps, b.Divide(b.Subtract(stop, start), gaps)), start)
