"""Element-wise ops on the bits of integers."""

from __future__ import annotations

import numpy as np

from mo.ops.activation import Unary
from mo.ops.elementwise import Binary


class BitwiseAnd(Binary):
    """`a & b`."""

    version, function, commutative = "opset13", np.bitwise_and, True


class BitwiseOr(Binary):
    """`a | b`."""

    version, function, commutative, neutral = "opset13", np.bitwise_or, True, 0


class BitwiseXor(Binary):
    """`a ^ b`."""

    version, function, commutative, neutral = "opset13", np.bitwise_xor, True, 0


class BitwiseNot(Unary):
    """`~x`."""

    version, function = "opset13", np.invert


class BitwiseLeftShift(Binary):
    """`a << b`."""

    version, function, neutral = "opset15", np.left_shift, 0


class BitwiseRightShift(Binary):
    """`a >> b`."""

    version, function, neutral = "opset15", np.right_shift, 0
