"""Activations that are more than one op without parameters, and any activation by its name."""

from __future__ import annotations

import math
from collections.abc import Callable

from mo.error import UnsupportedError
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering.operands import as_float, cast
from mo.lowering.special import expm1
from mo.ops.builder import Builder
from mo.utils import shape

SELU_ALPHA, SELU_SCALE = 1.6732632423543772, 1.0507009873554805


def leaky_relu(b: Builder, x: Tensor, alpha: float = 0.01) -> Tensor:
    return b.PRelu(x, [alpha] if x.shape else alpha)


def prelu(b: Builder, x: Tensor, slope: Tensor) -> Tensor:
    """`slope` broadcasts as in numpy. OpenVINO's op would lay a vector along axis 1."""
    if not is_float(x.dtype):
        return b.Select(b.Less(x, 0), b.Multiply(x, slope), x)
    if slope.rank == 1 and slope.dims != (1,) and x.rank > 2:
        slope = b.Unsqueeze(slope, list(range(x.rank - 1)))
    return b.PRelu(x, slope)


def thresholded_relu(b: Builder, x: Tensor, alpha: float = 1) -> Tensor:
    return b.Select(b.Greater(x, alpha), x, 0)


def shrink(b: Builder, x: Tensor, threshold: float, bias: float) -> Tensor:
    """0 within the threshold, and elsewhere `x` moved towards 0 by `bias`."""
    b = b if is_float(x.dtype) else b.annotated(precise=True)
    real = as_float(b, x)
    above = b.Select(b.Greater(real, threshold), b.Subtract(real, bias), 0)
    return cast(b, b.Select(b.Less(real, -threshold), b.Add(real, bias), above), x.dtype)


def elu(b: Builder, x: Tensor, alpha: float = 1) -> Tensor:
    return b.Elu(x, alpha=alpha)


def celu(b: Builder, x: Tensor, alpha: float = 1) -> Tensor:
    """`x` where it is positive, and elsewhere alpha * (exp(x / alpha) - 1)."""
    scaled = b.Divide(x, alpha)
    if alpha > 0:
        return b.Multiply(b.Elu(scaled), alpha)
    return b.Select(b.Less(x, 0), b.Multiply(expm1(b, scaled), alpha), x)


def selu(b: Builder, x: Tensor, alpha: float = SELU_ALPHA, scale: float = SELU_SCALE) -> Tensor:
    return b.Multiply(b.Elu(x, alpha=alpha), scale)


def hard_sigmoid(b: Builder, x: Tensor, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    """alpha * x + beta, kept between 0 and 1."""
    return b.HSigmoid(x) if math.isclose(alpha, 1 / 6, rel_tol=1e-6) and beta == 0.5 else b.HardSigmoid(x, alpha, beta)


def swish(b: Builder, x: Tensor, alpha: float = 1) -> Tensor:
    """x * sigmoid(alpha * x)"""
    return b.Swish(x) if alpha == 1 else b.Swish(x, alpha)


def gelu(b: Builder, x: Tensor, approximate: bool = False) -> Tensor:
    """By the error function, or approximated by tanh."""
    return b.Gelu(x, approximation_mode="TANH" if approximate else "ERF")


def affine(b: Builder, x: Tensor, alpha: float = 1, beta: float = 0) -> Tensor:
    return b.Add(b.Multiply(x, alpha), beta)


def scaled_tanh(b: Builder, x: Tensor, alpha: float = 1, beta: float = 1) -> Tensor:
    return b.Multiply(b.Tanh(b.Multiply(x, beta)), alpha)


def clamp(b: Builder, x: Tensor, low: float = -math.inf, high: float = math.inf) -> Tensor:
    """`x` between two numbers. Where they cross, the upper one wins."""
    return b.Clamp(x, min=float(min(low, high)), max=float(high))


def clip(b: Builder, x: Tensor, least: Tensor | None, most: Tensor | None) -> Tensor:
    """`clamp` between tensors of one element, of which either may be missing."""
    if least is None and most is None:
        return x
    low, high = (-math.inf if least is None else least.scalar), (math.inf if most is None else most.scalar)
    if is_float(x.dtype) and low is not None and high is not None:
        return clamp(b, x, low, high)
    x = x if least is None else b.Maximum(x, shape.as_scalar(b, least))
    return x if most is None else b.Minimum(x, shape.as_scalar(b, most))


def softplus(b: Builder, x: Tensor) -> Tensor:
    """log(1 + exp(x)). Models take logarithms and roots of it, so its smallest results must be right too."""
    return b.annotated(correctly_rounded=True).SoftPlus(x)


def scaled_softplus(b: Builder, x: Tensor, alpha: float = 1, beta: float = 1) -> Tensor:
    return b.Multiply(softplus(b, b.Multiply(x, beta)), alpha)


_PLAIN = {op.lower(): op for op in ("Identity", "Relu", "Sigmoid", "Tanh", "SoftSign", "Mish")}
_PLAIN["hardswish"] = "HSwish"
_COMPOSED: dict[str, Callable[..., Tensor]] = {
    "leakyrelu": leaky_relu,
    "thresholdedrelu": thresholded_relu,
    "elu": elu,
    "softplus": softplus,
    "celu": celu,
    "selu": selu,
    "hardsigmoid": hard_sigmoid,
    "swish": swish,
    "gelu": gelu,
    "clip": clamp,
    "relu6": lambda b, x: clamp(b, x, 0, 6),
    "affine": affine,
    "scaledtanh": scaled_tanh,
    "parametricsoftplus": scaled_softplus,
}


def activate(b: Builder, x: Tensor, name: str, *parameters: float | None) -> Tensor:
    """The activation that a fused or recurrent op names, as `LeakyRelu` or `leaky_relu`.

    The parameters are those of its function here, in order. None is the default, and any beyond those are ignored.
    """
    key = name.lower().replace("_", "")
    if key in _PLAIN:
        return b.make(_PLAIN[key], x)[0]
    if key not in _COMPOSED:
        raise UnsupportedError(f"the activation '{name}' is not supported")
    function = _COMPOSED[key]
    pairs = zip(parameters, function.__defaults__ or (), strict=False)
    return function(b, x, *(default if given is None else given for given, default in pairs))
