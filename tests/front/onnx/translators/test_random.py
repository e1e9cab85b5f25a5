import numpy as np
import pytest

import mo
from tests.narrowing import at_low_precision
from tests.oracles import compile_ir, onnx_model

COUNT = 100_000


def draws(nodes, outputs="y", **weights):
    compiled = compile_ir(mo.convert_model(onnx_model(f"(float[N] x) => ({outputs}) {{ {nodes} }}", **weights)))
    return list(compiled({"x": np.full(COUNT, 0.2, np.float32)}).values())


@pytest.mark.parametrize(
    ("node", "mean", "deviation"),
    [
        ("RandomNormalLike<mean=1.0, scale=2.0>(x)", 1, 2),
        (f"RandomNormal<shape=[{COUNT}], seed=0.0>()", 0, 1),
        ("RandomUniformLike<low=-1.0, high=5.0>(x)", 2, 3**0.5),
        (f"RandomUniform<shape=[{COUNT}], low=2.0, high=2.0>()", 2, 0),
        ("Bernoulli(x)", 0.2, 0.4),
        (f"RandomUniform<shape=[{COUNT}], low=5.0, high=-1.0>()", 2, 3**0.5),
    ],
)
def test_distributions(node, mean, deviation):
    (y,) = draws(f"y = {node}")
    assert (y.shape, y.dtype) == ((COUNT,), np.float32)
    np.testing.assert_allclose([y.mean(), y.std()], [mean, deviation], atol=0.03)


def test_the_deviation_at_low_precision():
    text = "(float[N,2] x) => (y) { r = RandomNormalLike(x) y = MatMul(r, same) }"
    for compiled in at_low_precision(mo.convert_model(onnx_model(text, same=np.eye(2, dtype=np.float32)))):
        assert abs(compiled([np.zeros((COUNT, 2), np.float32)])[0].std() - 1) < 0.01


def test_equal_nodes_draw_independently():
    assert abs(np.corrcoef(*draws("y = RandomNormalLike(x) z = RandomNormalLike(x)", "y, z"))[0, 1]) < 0.02


def test_each_iteration_draws_anew():
    body = "l(int64 i, bool on) => (go, row) { go = Identity(on) row = RandomUniform<shape=[1000]>() }"
    (rows,) = draws(f"y = Loop(two, yes) <body = {body}>", two=2, yes=True)
    assert abs(np.corrcoef(rows)[0, 1]) < 0.15


def test_multinomial():
    (y,) = draws(f"y = Multinomial<sample_size={COUNT}>(p)", p=[[-np.inf, 0, np.log(3), -np.inf]])
    assert y.dtype == np.int32
    np.testing.assert_allclose(np.bincount(y[0], minlength=4) / COUNT, [0, 0.25, 0.75, 0], atol=0.01)
