"""The CPU plugin divides integers in f32, and floats by way of the reciprocal."""

from __future__ import annotations

import math

import numpy as np

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, is_float
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils.value_bounds import bounds

from .integers import is_small


@workaround("Divide", "Mod", "FloorMod")
def divide_large_integers(b: Builder, node: Node) -> Tensor | None:
    """Divide roughly, divide what is left, and step back if the remainder then has the wrong sign."""
    x, y = node.inputs
    if x.dtype.kind not in "iu":
        return None
    if is_small(x) and (node.type != "FloorMod" or is_small(y)):
        return None
    if x.dtype.kind == "u":  # the remainder may be negative on the way
        signed = (b.Convert(operand, destination_type=I64) for operand in (x, y))
        return b.Convert(_divided(b, node, *signed), destination_type=x.dtype)
    return _divided(b, node, x, y)


def _divided(b: Builder, node: Node, x: Tensor, y: Tensor) -> Tensor:
    first = b.Divide(x, y, m_pythondiv=False)
    rest = b.Subtract(x, b.Multiply(first, y))
    second = b.Divide(rest, y, m_pythondiv=False)
    rest = b.Subtract(rest, b.Multiply(second, y))
    leader = y if node.type == "FloorMod" or node.get("m_pythondiv") else x
    rest_sign = _sign(b, rest)
    overshoots = b.Minimum(b.Multiply(rest_sign, _sign(b, leader)), 0)
    step = b.Multiply(overshoots, b.Multiply(rest_sign, _sign(b, y)))
    return b.Subtract(b.Add(first, second), step) if node.type == "Divide" else b.Add(rest, b.Multiply(step, y))


def _sign(b: Builder, x: Tensor) -> Tensor:
    return b.Maximum(b.Minimum(x, 1), -1)


@workaround("Divide")
def round_negative_quotients_down(b: Builder, node: Node) -> Tensor | None:
    """The plugin rounds a quotient of integers towards zero, whatever `m_pythondiv` says."""
    x, y = node.inputs
    if x.dtype.kind != "i" or not node.m_pythondiv or min(bounds(x)[0], bounds(y)[0]) >= 0:
        return None
    return b.Divide(b.Subtract(x, b.FloorMod(x, y)), y, m_pythondiv=False)


@workaround("Floor", "Ceiling", "Convert")
def divide_exactly_before_rounding(b: Builder, node: Node) -> Tensor | None:
    """The plugin multiplies by the reciprocal, so a whole quotient may come out just beside itself."""
    quotient = node.inputs[0].node
    if quotient.type != "Divide" or quotient.output.dtype != F32 or quotient.meta.correctly_rounded:
        return None
    if node.type == "Convert" and node.output.dtype.kind not in "iu":
        return None
    exact = b.annotated(correctly_rounded=True).Divide(*quotient.inputs)
    return b.rebuild(node, exact)


@workaround("Divide")
def divide_to_the_last_bit(b: Builder, node: Node) -> Tensor | None:
    """The CPU plugin multiplies by the reciprocal, which can tip a tie to the next code. Correct by the remainder."""
    x, y = node.inputs
    if not node.meta.correctly_rounded or x.dtype != F32:
        return None
    if y.scalar is not None and math.frexp(y.scalar)[0] == 0.5:
        return None
    estimate = b.Divide(x, y)
    quotient, y_high = _high_bits(b, estimate), _high_bits(b, y)
    remainder = b.Subtract(b.Subtract(x, b.Multiply(quotient, y_high)), b.Multiply(quotient, b.Subtract(y, y_high)))
    corrected = b.Add(quotient, b.Divide(remainder, y))
    return b.Select(b.NotEqual(corrected, corrected), estimate, corrected)


def _high_bits(b: Builder, x: Tensor) -> Tensor:
    """Veltkamp's split: `x` rounded to 12 bits, so that the product of two such numbers is exact."""
    spread = b.Multiply(x, 2**12 + 1)
    return b.Subtract(spread, b.Subtract(spread, x))


@workaround("Mod", "FloorMod")
def allow_infinite_divisors(b: Builder, node: Node) -> Tensor | None:
    """The plugin takes the remainder by infinity to be NaN."""
    x, y = node.inputs
    if not is_float(x.dtype) or ((divisors := y.value) is not None and not np.isinf(divisors).any()):
        return None
    kept = x if node.type == "Mod" else b.Select(b.Less(b.Multiply(x, y), 0), y, x)
    is_special = b.LogicalAnd(b.Equal(b.Abs(y), math.inf), b.Less(b.Abs(x), math.inf))
    return b.Select(is_special, kept, b.make(node.definition, x, y)[0])
