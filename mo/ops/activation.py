"""Element-wise ops of one operand: functions, activations and Convert."""

from __future__ import annotations

import math
import operator
from typing import Any

import numpy as np

from mo.graph import dim
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, Array, DType, bits, is_float
from mo.ops.casts import is_quantized_weight
from mo.ops.definition import Op
from mo.ops.elementwise import Elementwise
from mo.ops.shape_rules import broadcast_shapes


class Unary(Elementwise, abstract=True):
    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        return x.dims


class Convert(Unary):
    """`x` in the element type `destination_type`. A float that becomes an integer is rounded towards zero."""

    op = "Cast"
    attributes = {"destination_type": F32}

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> DType:
        return np.dtype(node.attrs.get("dst_type", node.destination_type))

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        return {"destination_type": node.output.dtype}

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Array:  # type: ignore[override]
        return x.astype(node.output.dtype)

    @classmethod
    def folds(cls, node: Node, x: Tensor) -> bool:  # type: ignore[override]
        return not (is_quantized_weight(x) and is_float(node.output.dtype) and bits(node.output.dtype) > 8)

    @classmethod
    def size_rule(cls, node: Node) -> Any:
        return (lambda size: 1 - dim.equal(size, 0)) if node.output.dtype == BOOL else (lambda size: size)

    @classmethod
    def is_noop(cls, node: Node, x: Tensor) -> bool:
        return x.dtype == node.output.dtype


class Identity(Unary):
    """`x` itself."""

    version = "opset16"
    data_ports = (0,)

    @classmethod
    def is_noop(cls, node: Node, x: Tensor) -> bool:
        return True


class Abs(Unary):
    """The absolute value."""

    function, on_sizes = np.abs, lambda size: dim.maximum(size, -size)


class Negative(Unary):
    """`-x`."""

    function, on_sizes = np.negative, operator.neg


class LogicalNot(Unary):
    """`not x`, for booleans."""

    function, on_sizes = np.logical_not, lambda truth: 1 - truth


class Sign(Unary):
    """-1, 0 or 1."""

    function = np.sign


class Floor(Unary):
    """Rounds down."""

    function = np.floor


class Ceiling(Unary):
    """Rounds up."""

    function = np.ceil


class Round(Unary):
    """Rounds to the nearest integer. `mode` says where a tie goes."""

    version = "opset5"
    attributes = {"mode": "half_to_even"}
    function = np.rint
    choices = {"mode": ("half_to_even", "half_away_from_zero")}

    @classmethod
    def folds(cls, node: Node, x: Tensor) -> bool:  # type: ignore[override]
        return bool(node.mode == "half_to_even")


class Sqrt(Unary):
    """The square root."""

    function = np.sqrt


class Exp(Unary):
    """`e ** x`."""

    function = np.exp


class Log(Unary):
    """The natural logarithm."""

    function = np.log


class Erf(Unary):
    """The error function."""

    function = np.vectorize(math.erf, otypes=[float])


class Erfc(Unary):
    """`1 - erf(x)`. The IR has no such op: it is fused into Gelu, or else spelled out late."""

    version = "internal"
    function = np.vectorize(math.erfc, otypes=[float])


class Test(Unary, abstract=True):
    version = "opset10"

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> DType:
        return BOOL


class IsNaN(Test):
    """Whether `x` is NaN."""

    function = np.isnan


class IsFinite(Test):
    """Whether `x` is neither infinite nor NaN."""

    function = np.isfinite


class IsInf(Test):
    """Whether `x` is infinite, with a sign that the attributes admit."""

    attributes = {"detect_negative": True, "detect_positive": True}
    function = np.isinf

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Any:  # type: ignore[override]
        return np.isinf(x) & np.where(x > 0, node.detect_positive, node.detect_negative)


class Relu(Unary):
    """`max(x, 0)`."""

    op = "ReLU"
    function, on_sizes = lambda x: np.maximum(x, 0), lambda size: dim.maximum(size, 0)


class Clamp(Unary):
    """`x`, limited to the range from `min` to `max`."""

    attributes = {"min": -math.inf, "max": math.inf}
    function = np.clip

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Any:  # type: ignore[override]
        return np.clip(x, node.min, node.max)


class Sigmoid(Unary):
    """`1 / (1 + exp(-x))`."""

    @staticmethod
    def function(x: Array) -> Any:
        return 1 / (1 + np.exp(-x))


class SoftPlus(Unary):
    """`log(1 + exp(x))`."""

    version = "opset4"

    @staticmethod
    def function(x: Array) -> Any:
        return np.logaddexp(x, 0)


class SoftSign(Unary):
    """`x / (1 + abs(x))`."""

    version = "opset9"


class Elu(Unary):
    """`x` where it is positive, and else `alpha * (exp(x) - 1)`."""

    attributes = {"alpha": 1.0}


class Gelu(Unary):
    """`x * (1 + erf(x / sqrt(2))) / 2`, or its approximation by tanh."""

    version = "opset7"
    attributes = {"approximation_mode": "ERF"}
    choices = {"approximation_mode": ("ERF", "TANH")}


class HSwish(Unary):
    """`x * clip(x + 3, 0, 6) / 6`."""

    version = "opset4"


class HSigmoid(Unary):
    """`clip(x + 3, 0, 6) / 6`."""

    version = "opset5"


class Mish(Unary):
    """`x * tanh(softplus(x))`."""

    version = "opset4"


class Parametric(Op, abstract=True):
    """Its coefficients are inputs, of the type of `x`."""

    same_type = (0, 1, 2)


class Swish(Parametric):
    """`x * sigmoid(beta * x)`. `beta` is a scalar, by default 1."""

    version = "opset4"

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, beta: Tensor | None = None) -> Shape:
        return x.dims


class PRelu(Parametric):
    """`x` where it is positive, and else `slope * x`.

    A vector of slopes as long as the channels runs along them. Any other slope broadcasts as in numpy.
    """

    op = "PReLU"

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, slope: Tensor) -> Shape:
        if slope.shape is not None and not (
            slope.rank == 1 and x.rank > 1 and dim.may_be(slope.dims[0] - x.dims[1], 0)
        ):
            broadcast_shapes(node, x.dims, slope.dims)
        return x.dims


class Selu(Parametric):
    """`scale * x` where `x` is positive, and else `scale * alpha * (exp(x) - 1)`."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, alpha: Tensor, scale: Tensor) -> Shape:
        return x.dims


class HardSigmoid(Parametric):
    """`clip(alpha * x + beta, 0, 1)`, for scalar coefficients."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, alpha: Tensor, beta: Tensor) -> Shape:
        return x.dims
