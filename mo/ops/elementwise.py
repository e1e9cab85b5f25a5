"""Element-wise ops of several operands, with numpy's broadcasting: arithmetic, comparison, logic and Select."""

from __future__ import annotations

import math
import operator
from typing import Any, ClassVar

import numpy as np

from mo.graph import dim
from mo.graph.dim import Dim, Shape, high, low
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, Array, DType
from mo.ops.definition import Op
from mo.ops.shape_rules import broadcast_shapes
from mo.ops.values import symbolic


class Elementwise(Op, abstract=True):
    function: ClassVar[Any] = None  # on arrays
    on_sizes: ClassVar[Any] = None  # on single dimensions; it returns None where it cannot tell
    by_element = True

    @classmethod
    def evaluate(cls, node: Node, *values: Array) -> Any:
        return cls.function(*values)

    @classmethod
    def folds(cls, node: Node, *inputs: Tensor) -> bool:
        return cls.function is not None

    @classmethod
    def size_rule(cls, node: Node) -> Any:
        return cls.on_sizes

    @classmethod
    def infer_symbolic_value(cls, node: Node, *inputs: Tensor) -> Array | None:
        rule, operands = cls.size_rule(node), [symbolic(x) for x in inputs]
        if rule is None or any(operand is None for operand in operands):
            return None
        sizes = np.asarray(np.frompyfunc(rule, len(operands), 1)(*operands), object)
        return None if any(size is None for size in sizes.flat) else sizes


class Binary(Elementwise, abstract=True):
    attributes = {"auto_broadcast": "numpy"}
    same_type = (0, 1)
    commutative: ClassVar[bool] = False
    neutral: ClassVar[int | None] = None  # the second operand that changes nothing
    choices = {"auto_broadcast": ("numpy", "none")}

    @classmethod
    def infer_shape(cls, node: Node, a: Tensor, b: Tensor) -> Shape:
        return broadcast_shapes(node, a.dims, b.dims)

    @classmethod
    def is_noop(cls, node: Node, a: Tensor, b: Tensor) -> bool:
        if cls.neutral is None or b.scalar != cls.neutral:
            return False
        return b.shape == () or (a.shape is not None and a.shape == node.output.shape)


class Add(Binary):
    """`a + b`."""

    function, on_sizes, commutative, neutral = np.add, operator.add, True, 0


class Subtract(Binary):
    """`a - b`."""

    op = "Sub"
    function, on_sizes, neutral = np.subtract, operator.sub, 0


class Multiply(Binary):
    """`a * b`."""

    op = "Mul"
    function, on_sizes, commutative, neutral = np.multiply, operator.mul, True, 1


def _floor_quotient(a: Dim, b: Dim) -> Dim | None:
    return None if b == 0 else a // b


def _truncated_quotient(a: Dim, b: Dim) -> Dim | None:
    a_sign, b_sign = (1 if low(x) >= 0 else -1 if high(x) <= 0 else 0 for x in (a, b))
    if not a_sign and b_sign and b != 0 and all(atom.low > -math.inf for atom in dim.atoms_of(a)):
        # Such as `size - 1`. Either term vanishes once a later op settles the sign.
        return b_sign * (dim.maximum(a, 0) // (b * b_sign) - dim.maximum(-a, 0) // (b * b_sign))
    return a_sign * b_sign * ((a * a_sign) // (b * b_sign)) if a_sign and b_sign and b != 0 else None


class Divide(Binary):
    """`a / b`. Integers round down, or towards zero without `m_pythondiv`."""

    op = "Div"
    attributes = {**Binary.attributes, "m_pythondiv": True}
    function, neutral = np.divide, 1

    @classmethod
    def evaluate(cls, node: Node, a: Array, b: Array) -> Any:  # type: ignore[override]
        if a.dtype.kind not in "iu":
            return a / b
        return a // b if node.m_pythondiv else (a - np.fmod(a, b)) // b

    @classmethod
    def size_rule(cls, node: Node) -> Any:
        return _floor_quotient if node.m_pythondiv else _truncated_quotient


class FloorMod(Binary):
    """The remainder, with the sign of `b`."""

    function = np.mod

    @staticmethod
    def on_sizes(a: Dim, b: Dim) -> Dim | None:
        return None if b == 0 else a % b


class Mod(Binary):
    """The remainder, with the sign of `a`."""

    function = np.fmod

    @staticmethod
    def on_sizes(a: Dim, b: Dim) -> Dim | None:
        whole = _truncated_quotient(a, b)
        return None if whole is None else a - whole * b


class Power(Binary):
    """`a ** b`."""

    op = "Pow"
    neutral = 1

    @staticmethod
    def function(base: Array, exponent: Array) -> Any:
        if base.dtype.kind != "i":
            return np.power(base, exponent)
        # numpy refuses negative integer exponents; truncated, only 1 and -1 survive them
        return np.where((exponent < 0) & (np.abs(base) != 1), 0, np.power(base, np.abs(exponent)))


class SquaredDifference(Binary):
    """`(a - b) ** 2`."""

    commutative = True

    @staticmethod
    def function(a: Array, b: Array) -> Any:
        return np.square(a - b)


class Maximum(Binary):
    """The greater of the two."""

    function, on_sizes, commutative = np.maximum, dim.maximum, True


class Minimum(Binary):
    """The lesser of the two."""

    function, on_sizes, commutative = np.minimum, dim.minimum, True


class Comparison(Binary, abstract=True):
    @classmethod
    def infer_type(cls, node: Node, a: Tensor, b: Tensor) -> DType:
        return BOOL


class Equal(Comparison):
    """`a == b`."""

    function, on_sizes, commutative = np.equal, dim.equal, True


class NotEqual(Comparison):
    """`a != b`."""

    function, on_sizes, commutative = np.not_equal, lambda a, b: 1 - dim.equal(a, b), True


class Less(Comparison):
    """`a < b`."""

    function, on_sizes = np.less, dim.less


class LessEqual(Comparison):
    """`a <= b`."""

    function, on_sizes = np.less_equal, lambda a, b: dim.less(a, b + 1)


class Greater(Comparison):
    """`a > b`."""

    function, on_sizes = np.greater, lambda a, b: dim.less(b, a)


class GreaterEqual(Comparison):
    """`a >= b`."""

    function, on_sizes = np.greater_equal, lambda a, b: dim.less(b, a + 1)


class LogicalAnd(Binary):
    """`a and b`, for booleans."""

    function, on_sizes, commutative, neutral = np.logical_and, dim.minimum, True, 1


class LogicalOr(Binary):
    """`a or b`, for booleans."""

    function, on_sizes, commutative, neutral = np.logical_or, dim.maximum, True, 0


class LogicalXor(Binary):
    """`a != b`, for booleans."""

    function, on_sizes, commutative, neutral = np.logical_xor, NotEqual.on_sizes, True, 0


class Select(Elementwise):
    """`then` where the condition holds, and else `otherwise`."""

    attributes = Binary.attributes
    same_type = (1, 2)
    choices = Binary.choices
    data_ports = (1, 2)

    @classmethod
    def infer_shape(cls, node: Node, condition: Tensor, then: Tensor, otherwise: Tensor) -> Shape:
        return broadcast_shapes(node, broadcast_shapes(node, then.dims, otherwise.dims), condition.dims)

    @staticmethod
    def function(condition: Array, then: Array, otherwise: Array) -> Array:
        return np.where(condition, then, otherwise)

    @staticmethod
    def on_sizes(condition: Dim, then: Dim, otherwise: Dim) -> Dim:
        return otherwise + condition * (then - otherwise)
