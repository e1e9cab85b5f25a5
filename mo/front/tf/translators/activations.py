"""Element-wise ops of one operand."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import BOOL, is_float

_SAME_NAME = ("Abs", "Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cos", "Cosh", "Elu", "Erf", "Exp", "Floor",
              "IsFinite", "IsInf", "Log", "LogicalNot", "Relu", "Sigmoid", "Sign", "Sin", "Sinh", "Sqrt",
              "Tan", "Tanh")  # fmt: skip
_RENAMED = {"Ceil": "Ceiling", "IsNan": "IsNaN", "Neg": "Negative", "Softplus": "SoftPlus", "Softsign": "SoftSign",
            "Invert": "BitwiseNot"}  # fmt: skip
_SELU_ALPHA, _SELU_SCALE = 1.6732632423543772, 1.0507009873554805
_AFTER_FUSED: dict[str, tuple[str, dict[str, Any]]] = {
    "Relu6": ("Clamp", {"min": 0.0, "max": 6.0}),
    "GeluExact": ("Gelu", {}),
    "GeluApproximate": ("Gelu", {"approximation_mode": "TANH"}),
    "_FusedHardSwish": ("HSwish", {}),
    "_MklSwish": ("Swish", {}),
    **{op: (op, {}) for op in ("Relu", "Elu", "Sigmoid", "Tanh", "Identity")},
}


@translator(*_SAME_NAME, *_RENAMED)
def unary(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_RENAMED.get(b.record.op, b.record.op), x)


@translator("Round", "Rint")
def round_(b: Translation, x: Tensor) -> Tensor:
    return b.Round(x) if is_float(x.dtype) else x


@translator("Relu6")
def relu6(b: Translation, x: Tensor) -> Tensor:
    return b.Clamp(x, min=0.0, max=6.0)


@translator("LeakyRelu")
def leaky_relu(b: Translation, x: Tensor, *, alpha: float = 0.2) -> Tensor:
    return b.PRelu(x, [alpha])


@translator("Selu")
def selu(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(b.Elu(x, alpha=_SELU_ALPHA), _SELU_SCALE)


@translator("Square")
def square(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(x, x)


@translator("Rsqrt")
def rsqrt(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, b.Sqrt(x))


@translator("Reciprocal", "Inv")
def reciprocal(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, x, m_pythondiv=False)


@translator("Erfc")
def erfc(b: Translation, x: Tensor) -> Tensor:
    return b.Subtract(1, b.Erf(x))


@translator("Cast")
def cast(b: Translation, x: Tensor, *, DstT: int, Truncate: bool = False) -> Tensor:
    dtype = element_type(DstT)
    return b.NotEqual(x, 0) if dtype == BOOL and x.dtype != BOOL else b.Convert(x, destination_type=dtype)


def fused_activation(b: Translation, x: Tensor, name: str, leakyrelu_alpha: float = 0.2) -> Tensor:
    """The activation that ends one of the ops that TensorFlow's own optimizer fuses."""
    if name == "LeakyRelu":
        return leaky_relu(b, x, alpha=leakyrelu_alpha)
    if name not in _AFTER_FUSED:
        raise UnsupportedError(f"the fused op {name} is not supported")
    op, attributes = _AFTER_FUSED[name]
    return b.make(op, x, **attributes)[0]
