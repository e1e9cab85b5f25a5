"""Runs a formula of a builder and some tensors in the OpenVINO runtime, without a framework."""

import numpy as np

import mo
from mo.graph.graph import Graph
from mo.testing import assert_invariants
from tests.oracles import compile_ir


def model_of(formula, *arrays, is_open=True):
    """The optimized model of `formula(b, *tensors)`, with inputs like these arrays."""
    b = mo.Builder(graph := Graph())
    shapes = [(-1,) * x.ndim if is_open else x.shape for x in arrays]
    outputs = formula(b, *(b.parameter(f"x{i}", x.dtype, shapes[i]) for i, x in enumerate(arrays)))
    for i, y in enumerate(outputs if isinstance(outputs, list) else [outputs]):
        b.result(y, f"y{i}")
    graph.clean_up()
    model = mo.Model(graph).optimize()
    assert_invariants(model.graph)
    return model


def check_formula(formula, *arrays, want, rtol=1e-4, atol=1e-5):
    """Require `want` as the first output, with open sizes and with fixed ones."""
    arrays, want = [np.asarray(x) for x in arrays], np.asarray(want)
    for is_open in (True, False):
        got = compile_ir(model_of(formula, *arrays, is_open=is_open))(arrays)[0]
        assert got.shape == want.shape
        if got.dtype.kind == "f":
            np.testing.assert_allclose(got, want, rtol=rtol, atol=atol)
        else:
            np.testing.assert_array_equal(got, want)
