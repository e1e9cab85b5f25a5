"""The sizes that Interpolate infers."""

import pytest

from mo.graph.dim import Symbol, hinted
from mo.graph.graph import Graph
from mo.graph.types import F32
from mo.ops.builder import Builder
from mo.ops.control import declare


@pytest.mark.parametrize(("later", "expected"), [(20, 26), (None, None)])
def test_the_hint_of_a_scaled_size_follows_the_input(later, expected):
    """An input's size changes like this when a Loop finds that its state grows."""
    b = Builder(Graph())
    x = b.parameter("x", F32, (1, 1, Symbol(hint=10)))
    y = b.Interpolate(x, b.const([1.33], F32), b.const([2]), shape_calculation_mode="scales")
    b.result(y)
    assert hinted(y.dims[2]) == 13
    declare(x.node, F32, (1, 1, Symbol(hint=later)))
    b.graph.clean_up()
    assert hinted(y.dims[2]) == (expected or y.dims[2])
