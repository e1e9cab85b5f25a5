"""Element-wise ops of one operand."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor

_SAME_NAME = ("Abs", "Cos", "Erf", "Exp", "Floor", "Identity", "IsNaN", "Log", "Relu", "Sigmoid", "Sin", "Sqrt", "Tanh")
_RENAMED = {"Ceil": "Ceiling", "Neg": "Negative", "Not": "LogicalNot", "Softplus": "SoftPlus"}


@translator(*_SAME_NAME, *_RENAMED)
def unary(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_RENAMED.get(b.record.op, b.record.op), x)


@translator("LeakyRelu")
def leaky_relu(b: Translation, x: Tensor, *, alpha: float = 0.01) -> Tensor:
    return b.PRelu(x, [alpha])


@translator("Gelu")
def gelu(b: Translation, x: Tensor, *, approximate: str = "none") -> Tensor:
    return b.Gelu(x, approximation_mode="TANH" if approximate == "tanh" else "ERF")


@translator("Clip", since=11)
def clip(b: Translation, x: Tensor, least: Tensor | None = None, most: Tensor | None = None) -> Tensor:
    x = x if least is None else b.Maximum(x, least)
    return x if most is None else b.Minimum(x, most)
