"""Runs a formula of a builder and some tensors in the OpenVINO runtime, without a framework."""

from io import BytesIO

import numpy as np

import mo
from mo.back.ir_writer import write_ir
from mo.built_in import PIPELINE
from mo.graph.graph import Graph
from mo.middle.driver import run_passes
from mo.options import Options
from mo.testing import assert_invariants
from tests.oracles import CORE, EXACT


def graph_for(formula, *arrays, is_open=True):
    """The optimized graph of `formula(b, *tensors)`, with inputs like these arrays."""
    b = mo.Builder(graph := Graph(name="formula", layout="NCHW", cmd_params=Options()))
    shapes = [(-1,) * x.ndim if is_open else x.shape for x in arrays]
    outputs = formula(b, *(b.parameter(f"x{i}", x.dtype, shapes[i]) for i, x in enumerate(arrays)))
    for i, y in enumerate(outputs if isinstance(outputs, list) else [outputs]):
        b.result(y, f"y{i}")
    graph.clean_up()
    for phase, steps in PIPELINE.items():
        run_passes(graph, phase, steps)
    assert_invariants(graph)
    return graph


def layers_of(formula, *arrays):
    """The types of the layers that compute something, at fixed sizes."""
    nodes = graph_for(formula, *arrays, is_open=False).ordered()
    return sorted(node.type for node in nodes if node.type not in ("Parameter", "Const", "Result"))


def compiled(graph, settings=EXACT):
    xml, _ = write_ir(graph, weights := BytesIO())
    return CORE.compile_model(CORE.read_model(xml, weights.getvalue()), "CPU", settings)


def check_formula(formula, *arrays, want, rtol=1e-4, atol=1e-5):
    """Require `want` as the first output, with open sizes and with fixed ones."""
    arrays, want = [np.asarray(x) for x in arrays], np.asarray(want)
    for is_open in (True, False):
        got = compiled(graph_for(formula, *arrays, is_open=is_open))(arrays)[0]
        assert got.shape == want.shape
        if got.dtype.kind == "f":
            np.testing.assert_allclose(got, want, rtol=rtol, atol=atol)
        else:
            np.testing.assert_array_equal(got, want)
