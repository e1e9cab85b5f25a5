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
_HARD_SIGMOID = [1 / 6, 0.5, 0, 1]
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
    if inner is None:
        return None
    if not _agree(inner, wanted, x):
        return _decline(b, "Gelu", "the gate's argument is a polynomial in x with the factors", inner, wanted)
    if not _agree(outer := [abs(gate.scale), gate.offset], [0.5, 0.5], x):
        return _decline(b, "Gelu", "the gate is scaled and shifted by", outer, [0.5, 0.5])
    return b.Gelu(x, approximation_mode="ERF" if is_erf else "TANH")


def _erfc_gate(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    """Keras writes Gelu with erfc(-y), which is 1 + erf(y)."""
    return _gelu(b, x, Affine(gate.base, -gate.scale, gate.offset + gate.scale))


def _tanh_gate(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    softplus = made_by(gate.base.node.inputs[0], "SoftPlus")
    if softplus and softplus.inputs[0] is x:
        return b.Mish(x) if _is_plain(gate) else _decline_gate(b, "Mish", gate)
    return _gelu(b, x, gate)


def _swish(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    inner = _polynomial(gate.base.node.inputs[0], x)
    if inner is None:
        return None
    if len(inner) != 2 or inner[0]:
        return b.decline("it is no Swish, since the argument of Sigmoid is not a multiple of x")
    if not _is_plain(gate):
        return _decline_gate(b, "Swish", gate)
    return b.Swish(x) if inner[1] == 1 else b.Swish(x, inner[1])


def _hswish(b: Builder, x: Tensor, gate: Affine) -> Tensor | None:
    source, found = _ramp(gate)
    if source is not x:
        return None
    if not _is_hard_sigmoid(gate, found):
        return _decline(b, "HSwish", "the gate's slope, middle, least and most are", found, _HARD_SIGMOID)
    return b.HSwish(x)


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
    gate = affine_step(node.output) or Affine(node.output)
    x, found = _ramp(gate)
    return b.HSigmoid(x) if x is not None and _is_hard_sigmoid(gate, found) else None


def _ramp(gate: Affine) -> tuple[Tensor | None, list[float]]:
    """The gate as clamp(slope * x + middle, least, most): `x`, and those four numbers."""
    node = gate.base.node
    if node.type == "HSigmoid":
        x, inner = node.inputs[0], _HARD_SIGMOID
    elif node.type == "HardSigmoid" and None not in (numbers := [each.scalar for each in node.inputs[1:]]):
        x, inner = node.inputs[0], [*numbers, 0, 1]
    elif node.type == "Clamp" and is_float(gate.base.dtype):
        x, slope, middle = affine(node.inputs[0])
        inner = [slope, middle, node.min, node.max]
    else:
        return None, []
    return x, [inner[0] * gate.scale, *(value * gate.scale + gate.offset for value in inner[1:])]


def _is_hard_sigmoid(gate: Affine, ramp: list[float]) -> bool:
    return not gate.offset and _agree(ramp, _HARD_SIGMOID, gate.base)


def _decline(b: Builder, op: str, what: str, found: list[float], wanted: list[float]) -> Tensor | None:
    if not b.explains:
        return None
    listed = (", ".join(f"{value + 0:.6g}" for value in values) for values in (found, wanted))
    return b.decline("it is no {}, since {} ({}) and not ({})", op, what, *listed)


def _decline_gate(b: Builder, op: str, gate: Affine) -> Tensor | None:
    return _decline(b, op, "the gate is scaled and shifted by", [gate.scale, gate.offset], [1, 0])


def _is_plain(gate: Affine) -> bool:
    return gate.scale == 1 and gate.offset == 0


def _agree(found: list[float], wanted: list[float], like: Tensor) -> bool:
    return all(is_close(a, b, like) for a, b in zip_longest(found, wanted, fillvalue=0.0))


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
