import numpy as np
import pytest

from mo.error import Error
from tests.front.onnx.translators.single_ops import Single, floats, ints
from tests.oracles import noise

X, TIES, INF = noise(2, 3, 4), np.sign(noise(4, 40)), np.inf


@pytest.mark.parametrize(
    "single",
    [
        Single("ReduceSum", 11, X, axes=[-1, 0], keepdims=0),
        Single("ReduceMean", 18, X),
        Single("ReduceL1", 18, X, [], noop_with_empty_axes=1),
        Single("ReduceSumSquare", 13, X, axes=[1]),
        Single("ReduceLogSumExp", 18, X * 100, [1], keepdims=0),
        Single("ReduceMax", 20, X > 1, [1]),
        Single("ReduceMin", 20, noise(2, 0), [1]),
        Single("ReduceMax", 20, floats([-INF, -INF], [-INF, np.finfo(np.float32).min]), [1]),
        Single("GlobalMaxPool", 13, X),
        Single("GlobalLpPool", 13, X, p=3),
        Single("ArgMax", 11, TIES),
        Single("ArgMin", 13, TIES, axis=-1, keepdims=0, select_last_index=1),
        Single("TopK", 9, TIES, k=3, outputs=2),
        Single("TopK", 10, TIES, ints(2), axis=0, outputs=2),
        Single("TopK", 11, TIES, [30], largest=0, outputs=2),
        Single("TopK", 11, TIES, [0], outputs=2),
        Single("CumSum", 14, X, -2, exclusive=1, reverse=1),
        Single("Gemm", 13, noise(3, 2), noise(4, 3), noise(4), transA=1, transB=1, alpha=0.5, beta=2.0),
        Single("MatMul", 13, noise(2, 3, 0), noise(0, 7)),
        Single("Einsum", 12, X, noise(4, 3), equation="...aB, Ba"),
        Single("Einsum", 12, noise(5, 2, 3, 4), noise(5, 2, 4, 2), equation="...ij,...jk->...ik"),
        Single("Det", 11, noise(2, 4, 4)),
        Single("Det", 11, floats([0, 1], [0, 2])),
    ],
    ids=repr,
)
def test_agrees_with_onnxruntime(single):
    single.check()


def test_computed_axes():
    Single("ReduceMax", 20, X > 1, ints(-1, 0), keepdims=0).check(forms=["static"])
    Single("ReduceSum", 13, X, ints(1)).check()


def test_cumulative_product():
    x = 1 + noise(2, 11) / 4
    Single("CumProd", 26, x, np.array(-1), reverse=1).check(np.cumprod(x[:, ::-1], 1)[:, ::-1])


@pytest.mark.parametrize(
    ("single", "message"),
    [
        (Single("TopK", 11, X), "inputs or attributes do not fit"),
        (Single("TopK", 9, X, [1], k=1), "inputs or attributes do not fit"),
        (Single("TopK", 11, X > 0, [1]), "must be numeric"),
        (Single("TopK", 11, np.array(1, np.float32), [1]), "cannot be a scalar"),
        (Single("TopK", 11, X, [1, 2]), "k must be one integer"),
        (Single("TopK", 11, X, [1.0]), "k must be one integer"),
        (Single("TopK", 11, X, [-1]), "k is negative"),
        (Single("TopK", 11, X, [5]), "has only 4 elements"),
        (Single("TopK", 11, X, [1], axis=3), "axis 3 is out of range"),
        (Single("ReduceSum", 13, X, [3]), "axis 3 is out of range"),
        (Single("Einsum", 12, X, equation="ab->a"), "do not fit rank 3"),
    ],
)
def test_refusals_name_the_node(single, message):
    with pytest.raises(Error, match=f"'node'.*{message}"):
        single.convert()
