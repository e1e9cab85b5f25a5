"""Formulas whose last bit decides something."""

import numpy as np
import pytest

from mo.lowering import formulas
from tests.lowering.formulas import check_formula


@pytest.mark.parametrize(("base", "exponents"), [(2, range(-40, 40)), (10, range(-10, 11))])
def test_the_logarithm_of_a_power_is_whole(base, exponents):
    x = np.float32([float(base) ** exponent for exponent in exponents])
    check_formula(lambda b, x: formulas.logarithm(b, x, base), x, want=np.float32(exponents), rtol=0, atol=0)


def test_other_logarithms():
    x = np.float32([0.3, 1.5, 7, 1000, 0, np.inf])
    check_formula(lambda b, x: formulas.logarithm(b, x, 2), x, want=np.float32([*np.log2(x[:4]), -np.inf, np.inf]))


def test_rounding_to_decimals_gives_the_nearest_float():
    x, want = np.float32([-0.8599, -1.8397, 0.3575, -3.1973]), np.float32([-0.86, -1.84, 0.36, -3.2])
    check_formula(lambda b, x: formulas.round_to_decimals(b, x, 2), x, want=want, rtol=0, atol=0)
