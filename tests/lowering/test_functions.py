"""Activations and special functions, to their relative accuracy."""

import itertools
import math

import numpy as np
import pytest

from mo.error import UnsupportedError
from mo.lowering import activations, special
from tests.lowering.formulas import check_formula, graph_for, layers_of
from tests.oracles import noise

SMALL = np.float32([-0.9, -0.3, -0.019, -1e-4, -1e-20, 0, 1e-12, 1e-7, 0.021, 0.5, 3, 80])
X = np.float32([-7, -2, -0.5, 0, 0.3, 1, 2.5, 7])


@pytest.mark.parametrize("name", ["expm1", "log1p"])
def test_accuracy_near_zero(name):
    check_formula(getattr(special, name), SMALL, want=getattr(np, name)(SMALL), rtol=1e-5, atol=0)


def test_the_tail_of_softplus():
    x = np.float32([*np.linspace(-80, 30, 221), -np.inf, np.inf])
    check_formula(activations.softplus, x, want=np.logaddexp(x, 0), atol=0)


def test_softplus_stays_one_layer_where_an_offset_hides_its_error():
    assert layers_of(lambda b, x: b.Add(activations.softplus(b, x), 1e-3), X) == ["Add", "SoftPlus"]


def test_the_tail_of_erfc():
    x = np.float32([*np.linspace(-6, 9, 151), -np.inf, np.inf])
    check_formula(lambda b, x: b.Erfc(x), x, want=[math.erfc(each) for each in x], rtol=2e-5, atol=0)


def test_gelu_by_erfc_is_one_layer():
    assert layers_of(lambda b, x: b.Multiply(b.Multiply(x, 0.5), b.Erfc(b.Divide(x, -(2**0.5)))), X) == ["Gelu"]


def test_atan2_of_zeros_and_infinities():
    values = [0.0, -0.0, 1, -1, 1e-8, -3, math.inf, -math.inf, math.nan]
    y, x = np.float32(list(itertools.product(values, values))).T.copy()
    check_formula(special.atan2, y, x, want=np.arctan2(y, x), atol=0)


@pytest.mark.parametrize(
    ("name", "parameters", "want"),
    [
        ("Relu", [0.3], np.maximum(X, 0)),
        ("Relu6", [], X.clip(0, 6)),
        ("leaky_relu", [None], np.where(X < 0, 0.01 * X, X)),
        ("ThresholdedRelu", [0.5], np.where(X > 0.5, X, 0)),
        ("Elu", [2], np.where(X < 0, 2 * np.expm1(X), X)),
        *[("Celu", [a], np.maximum(X, 0) + np.minimum(a * np.expm1(X / a), 0)) for a in (2, -2)],
        ("Selu", [None, 2], 2 * np.where(X < 0, activations.SELU_ALPHA * np.expm1(X), X)),
        *[("HardSigmoid", [a], (a * X + 0.5).clip(0, 1)) for a in (0.3, 1 / 6)],
        ("HardSwish", [], X * (X / 6 + 0.5).clip(0, 1)),
        ("Swish", [1.7], X / (1 + np.exp(-1.7 * X))),
        ("Gelu", [], [x * math.erfc(-x / 2**0.5) / 2 for x in X]),
        ("Clip", [2, 1], np.ones_like(X)),
        ("Affine", [2, 1], 2 * X + 1),
        ("ScaledTanh", [2, 0.5], 2 * np.tanh(X / 2)),
    ],
)
def test_activations_by_name(name, parameters, want):
    check_formula(lambda b, x: activations.activate(b, x, name, *parameters), X, want=want)


def test_an_unknown_activation_is_refused():
    with pytest.raises(UnsupportedError, match="'Rleu'"):
        graph_for(lambda b, x: activations.activate(b, x, "Rleu"), X)


def test_the_slopes_of_prelu_lie_along_the_last_axis():
    x, slope = noise(2, 3, 3), noise(3)
    check_formula(activations.prelu, x, slope, want=np.where(x < 0, x * slope, x))


def test_shrink():
    check_formula(lambda b, x: activations.shrink(b, x, 1, 0.5), X, want=np.where(abs(X) > 1, X - np.sign(X) / 2, 0))
