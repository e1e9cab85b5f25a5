"""Fuses activations that exporters spell out: Gelu, Swish, Mish, HSwish and HSigmoid."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import zip_longest

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.middle.matching import Affine, affine, affine_step, factors, is_close, made_by, number
from mo.middle.passes import rule
from mo.ops.builder import Builder

_MAX_DEPTH = 6
_TANH_GELU = [0, math.sqrt(2 / math.pi), 0, 0.044715 * math.sqrt(2 / math.pi)]


@rule("Multiply", "Divide")
def fuse_gated_activation(b: Builder, node: Node) -> Tensor | None:
    """A product that holds both `x` and a gate computed from `x`, in any order and among any other factors."""
    if not is_float(node.output.dtype):
        return None
    coefficient, parts = factors(node.output)
    for gate in parts if len(parts) > 1 else ():
        base, scale, offset = affine(gate)
        if (fuse := _GATES.get(base.node.type)) is None:
            continue
        for x in parts:
            if x is not gate and (fused := fuse(b, x, Affine(base, scale * coefficient, offset * coefficient))):
                parts.remove(x)
                parts.remove(gate)
                for other in parts:
                    fused = b.Multiply(fused, other)
                return fused
    return None


def _gelu(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    inner = _polynomial(gate.base.node.inputs[0], x)
    sign = math.copysign(1, gate.scale)  # both functions are odd, and 1 - erf(-y) is how erfc comes out
    is_erf = gate.base.node.type != "Tanh"
    wanted = [sign * each for each in ([0, math.sqrt(0.5)] if is_erf else _TANH_GELU)]
    if _agree([abs(gate.scale), gate.offset], [0.5, 0.5], x) and _agree(inner, wanted, x):
        return b.Gelu(x, approximation_mode="ERF" if is_erf else "TANH")
    return None


def _erfc_gate(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    """Keras writes Gelu with erfc(-y), which is 1 + erf(y)."""
    return _gelu(b, x, Affine(gate.base, -gate.scale, gate.offset + gate.scale))


def _tanh_gate(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    softplus = made_by(gate.base.node.inputs[0], "SoftPlus")
    if softplus and softplus.inputs[0] is x and _is_plain(gate):
        return b.Mish(x)
    return _gelu(b, x, gate)


def _swish(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    inner = _polynomial(gate.base.node.inputs[0], x)
    if not _is_plain(gate) or inner is None or len(inner) != 2 or inner[0]:
        return None
    return b.Swish(x) if inner[1] == 1 else b.Swish(x, inner[1])


def _hswish(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    return b.HSwish(x) if _hard_sigmoid_of(gate) is x else None


_GATES: dict[str, Callable[[Builder, Tensor, Affine], Tensor | None]] = {
    "Erf": _gelu,
    "Erfc": _erfc_gate,
    "Tanh": _tanh_gate,
    "Sigmoid": _swish,
    "Clamp": _hswish,
    "HardSigmoid": _hswish,
    "HSigmoid": _hswish,
}


@rule("Multiply", "Divide", "Clamp", "HardSigmoid")
def fuse_hsigmoid(b: Builder, node: Node) -> Tensor | None:
    x = _hard_sigmoid_of(affine_step(node.output) or Affine(node.output))
    return None if x is None else b.HSigmoid(x)


def _hard_sigmoid_of(gate: Affine) -> Tensor | None:
    """The `x` for which the gate is clamp(x / 6 + 1 / 2, 0, 1)."""
    node = gate.base.node
    if node.type == "HSigmoid":
        return node.inputs[0] if _is_plain(gate) else None
    if node.type == "HardSigmoid":
        x, alpha, beta = node.inputs
        return x if _is_plain(gate) and _agree([alpha.scalar, beta.scalar], [1 / 6, 0.5], x) else None
    if node.type != "Clamp" or gate.offset or not is_float(gate.base.dtype):
        return None
    x, slope, middle = affine(node.inputs[0])
    found = [value * gate.scale for value in (slope, middle, node.min, node.max)]
    return x if _agree(found, [1 / 6, 0.5, 0, 1], x) else None


def _is_plain(gate: Affine) -> bool:
    return gate.scale == 1 and gate.offset == 0


def _agree(found: list[float] | None, wanted: list[float], like: Tensor) -> bool:
    return found is not None and all(is_close(a, b, like) for a, b in zip_longest(found, wanted, fillvalue=0.0))


def _polynomial(tensor: Tensor, x: Tensor, depth: int = _MAX_DEPTH) -> list[float] | None:
    """The coefficients of `tensor` as a polynomial in `x`, the constant term first."""
    node = tensor.node
    if tensor is x:
        return [0, 1]
    if not depth:
        return None
    if step := affine_step(tensor):
        inner = _polynomial(step.base, x, depth - 1)
        return inner and [inner[0] * step.scale + step.offset, *(each * step.scale for each in inner[1:])]
    if node.type == "Power" and node.inputs[0] is x and (exponent := number(node.inputs[1], x)) in (2, 3):
        return [0.0] * int(exponent or 0) + [1]
    if node.type not in ("Add", "Multiply"):
        return None
    left = _polynomial(node.inputs[0], x, depth - 1)
    right = left and _polynomial(node.inputs[1], x, depth - 1)
    if not left or not right:
        return None
    if node.type == "Add":
        return [a + b for a, b in zip_longest(left, right, fillvalue=0.0)]
    result = [0.0] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            result[i + j] += a * b
    return result
