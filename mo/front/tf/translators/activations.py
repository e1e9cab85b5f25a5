"""Element-wise ops of one operand."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering import activations, special
from mo.lowering.casts import convert

_SAME_NAME = ("Abs", "Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cos", "Cosh", "Elu", "Erf", "Erfc", "Exp",
              "Floor", "IsFinite", "IsInf", "Log", "LogicalNot", "Relu", "Sigmoid", "Sign", "Sin", "Sinh", "Sqrt",
              "Tan", "Tanh")  # fmt: skip
_RENAMED = {"Ceil": "Ceiling", "IsNan": "IsNaN", "Neg": "Negative", "Softsign": "SoftSign",
            "Invert": "BitwiseNot"}  # fmt: skip
_FUSED_NAMES = {"GeluExact": "Gelu", "_FusedHardSwish": "HardSwish", "_MklSwish": "Swish"}


@translator(*_SAME_NAME, *_RENAMED)
def unary(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_RENAMED.get(b.record.op, b.record.op), x)


@translator("Softplus")
def softplus(b: Translation, x: Tensor) -> Tensor:
    return activations.softplus(b, x)


@translator("Round", "Rint")
def round_(b: Translation, x: Tensor) -> Tensor:
    return b.Round(x) if is_float(x.dtype) else x


@translator("Relu6")
def relu6(b: Translation, x: Tensor) -> Tensor:
    return activations.clamp(b, x, 0, 6)


@translator("LeakyRelu")
def leaky_relu(b: Translation, x: Tensor, *, alpha: float = 0.2) -> Tensor:
    return activations.leaky_relu(b, x, alpha)


@translator("Selu")
def selu(b: Translation, x: Tensor) -> Tensor:
    return activations.selu(b, x)


@translator("Square")
def square(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(x, x)


@translator("Rsqrt")
def rsqrt(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, b.Sqrt(x))


@translator("Reciprocal", "Inv")
def reciprocal(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, x, m_pythondiv=False)


@translator("Log1p")
def log1p(b: Translation, x: Tensor) -> Tensor:
    return special.log1p(b, x)


@translator("Expm1")
def expm1(b: Translation, x: Tensor) -> Tensor:
    return special.expm1(b, x)


@translator("Cast")
def cast(b: Translation, x: Tensor, *, DstT: int, Truncate: bool = False) -> Tensor:
    return convert(b, x, element_type(DstT))


def fused_activation(b: Translation, x: Tensor, name: str, leakyrelu_alpha: float = 0.2) -> Tensor:
    """The activation that ends one of the ops that TensorFlow's own optimizer fuses."""
    if name == "GeluApproximate":
        return activations.gelu(b, x, approximate=True)
    return activations.activate(b, x, _FUSED_NAMES.get(name, name), leakyrelu_alpha if name == "LeakyRelu" else None)
