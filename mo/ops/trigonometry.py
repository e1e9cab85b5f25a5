"""The circular and hyperbolic functions, element by element. Angles are in radians."""

from __future__ import annotations

import numpy as np

from mo.ops.activation import Unary


class Sin(Unary):
    """The sine."""

    function = np.sin


class Cos(Unary):
    """The cosine."""

    function = np.cos


class Tan(Unary):
    """The tangent."""

    function = np.tan


class Asin(Unary):
    """The inverse sine."""

    function = np.arcsin


class Acos(Unary):
    """The inverse cosine."""

    function = np.arccos


class Atan(Unary):
    """The inverse tangent."""

    function = np.arctan


class Sinh(Unary):
    """The hyperbolic sine."""

    function = np.sinh


class Cosh(Unary):
    """The hyperbolic cosine."""

    function = np.cosh


class Tanh(Unary):
    """The hyperbolic tangent."""

    function = np.tanh


class Asinh(Unary):
    """The inverse hyperbolic sine."""

    version, function = "opset4", np.arcsinh


class Acosh(Unary):
    """The inverse hyperbolic cosine."""

    version, function = "opset4", np.arccosh


class Atanh(Unary):
    """The inverse hyperbolic tangent."""

    version, function = "opset4", np.arctanh
