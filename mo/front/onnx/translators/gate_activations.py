"""The activations that RNN, GRU and LSTM name in their attributes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.onnx.translators.activations import elu, hard_sigmoid, leaky_relu, thresholded_relu
from mo.graph.port import Tensor

Activation: TypeAlias = Callable[[Translation, Tensor], Tensor]

# Each activation's op, with the defaults of the alpha and beta that it takes.
_ACTIVATIONS: dict[str, tuple[float, ...]] = {
    "Relu": (), "Tanh": (), "Sigmoid": (), "SoftSign": (), "SoftPlus": (), "LeakyRelu": (0.01,), "Elu": (1.0,),
    "ThresholdedRelu": (1.0,), "HardSigmoid": (0.2, 0.5), "Affine": (1.0, 0.0), "ScaledTanh": (1.0, 1.0),
}  # fmt: skip
_WITH_PARAMETERS: dict[str, Callable[..., Tensor]] = {
    "LeakyRelu": leaky_relu, "Elu": elu, "ThresholdedRelu": thresholded_relu, "HardSigmoid": hard_sigmoid,
}  # fmt: skip


def activations_named(names: list[str], alphas: Sequence[float], betas: Sequence[float]) -> list[Activation]:
    """Each takes the next alpha and beta, if it has a use for them."""
    spellings, given = {name.lower(): name for name in _ACTIVATIONS}, (iter(alphas), iter(betas))
    functions: list[Activation] = []
    for name in names:
        if (op := spellings.get(name.lower())) is None:
            raise Error(f"'{name}' is not an activation")
        values = [next(listed, default) for listed, default in zip(given, _ACTIVATIONS[op], strict=False)]
        functions.append(partial(_activate, op, dict(zip(("alpha", "beta"), values, strict=False))))
    return functions


def _activate(op: str, attributes: dict[str, float], b: Translation, x: Tensor) -> Tensor:
    if op == "Affine":
        return b.Add(b.Multiply(x, attributes["alpha"]), attributes["beta"])
    if op == "ScaledTanh":
        return b.Multiply(b.Tanh(b.Multiply(x, attributes["beta"])), attributes["alpha"])
    if op in _WITH_PARAMETERS:
        return _WITH_PARAMETERS[op](b, x, **attributes)
    return b.make(op, x)[0]
