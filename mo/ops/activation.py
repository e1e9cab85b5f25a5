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
    version = "opset16"
    data_ports = (0,)

    @classmethod
    def is_noop(cls, node: Node, x: Tensor) -> bool:
        return True


class Abs(Unary):
    function, on_sizes = np.abs, lambda size: dim.maximum(size, -size)


class Negative(Unary):
    function, on_sizes = np.negative, operator.neg


class LogicalNot(Unary):
    function, on_sizes = np.logical_not, lambda truth: 1 - truth


class Sign(Unary):
    function = np.sign


class Floor(Unary):
    function = np.floor


class Ceiling(Unary):
    function = np.ceil


class Round(Unary):
    version = "opset5"
    attributes = {"mode": "half_to_even"}
    function = np.rint
    choices = {"mode": ("half_to_even", "half_away_from_zero")}

    @classmethod
    def folds(cls, node: Node, x: Tensor) -> bool:  # type: ignore[override]
        return bool(node.mode == "half_to_even")


class Sqrt(Unary):
    function = np.sqrt


class Exp(Unary):
    function = np.exp


class Log(Unary):
    function = np.log


class Erf(Unary):
    function = np.vectorize(math.erf, otypes=[float])


class Erfc(Unary):
    """1 - erf(x). The IR has no such op: it is fused into Gelu, or else spelled out late."""

    function = np.vectorize(math.erfc, otypes=[float])


class Sin(Unary):
    function = np.sin


class Cos(Unary):
    function = np.cos


class Tan(Unary):
    function = np.tan


class Asin(Unary):
    function = np.arcsin


class Acos(Unary):
    function = np.arccos


class Atan(Unary):
    function = np.arctan


class Sinh(Unary):
    function = np.sinh


class Cosh(Unary):
    function = np.cosh


class Tanh(Unary):
    function = np.tanh


class Asinh(Unary):
    version, function = "opset4", np.arcsinh


class Acosh(Unary):
    version, function = "opset4", np.arccosh


class Atanh(Unary):
    version, function = "opset4", np.arctanh


class Test(Unary, abstract=True):
    version = "opset10"

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> DType:
        return BOOL


class IsNaN(Test):
    function = np.isnan


class IsFinite(Test):
    function = np.isfinite


class IsInf(Test):
    attributes = {"detect_negative": True, "detect_positive": True}
    function = np.isinf

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Any:  # type: ignore[override]
        return np.isinf(x) & np.where(x > 0, node.detect_positive, node.detect_negative)


class Relu(Unary):
    op = "ReLU"
    function, on_sizes = lambda x: np.maximum(x, 0), lambda size: dim.maximum(size, 0)


class Clamp(Unary):
    attributes = {"min": -math.inf, "max": math.inf}
    function = np.clip

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Any:  # type: ignore[override]
        return np.clip(x, node.min, node.max)


class Sigmoid(Unary):
    @staticmethod
    def function(x: Array) -> Any:
        return 1 / (1 + np.exp(-x))


class SoftPlus(Unary):
    version = "opset4"

    @staticmethod
    def function(x: Array) -> Any:
        return np.logaddexp(x, 0)


class SoftSign(Unary):
    version = "opset9"


class Elu(Unary):
    attributes = {"alpha": 1.0}


class Gelu(Unary):
    version = "opset7"
    attributes = {"approximation_mode": "ERF"}
    choices = {"approximation_mode": ("ERF", "TANH")}


class HSwish(Unary):
    version = "opset4"


class HSigmoid(Unary):
    version = "opset5"


class Mish(Unary):
    version = "opset4"


class Parametric(Op, abstract=True):
    """An activation whose coefficients are further inputs."""

    same_type = (0, 1, 2)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, *coefficients: Tensor) -> Shape:
        return x.dims


class Swish(Parametric):
    version = "opset4"


class PRelu(Parametric):
    """A vector of slopes as long as the channels runs along them. Any other slope broadcasts as in numpy."""

    op = "PReLU"

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, slope: Tensor) -> Shape:  # type: ignore[override]
        if slope.shape is not None and not (
            slope.rank == 1 and x.rank > 1 and dim.may_be(slope.dims[0] - x.dims[1], 0)
        ):
            broadcast_shapes(node, x.dims, slope.dims)
        return x.dims


class Selu(Parametric):
    pass


class HardSigmoid(Parametric):
    pass
