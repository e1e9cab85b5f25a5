import pytest

import mo
from tests.oracles import layers, noise, onnx_model

PLAIN = "s = MatMul(q, k)  p = Softmax(s)  y = MatMul(p, v)"
MASKED = "m = MatMul(q, k)  s = Add(m, mask)  p = Softmax(s)  y = MatMul(p, v)"
FIXED = "float[2,5,8] q, float[2,8,5] k, float[2,5,8] v"


def converted(inputs, body, outputs="y", **options):
    model = onnx_model(f"({inputs}) => ({outputs}) {{ {body} }}", **({"row": noise(5)} if "row" in body else {}))
    return mo.convert_model(model, log_level="DEBUG", **options)


@pytest.mark.parametrize(
    ("inputs", "body", "outputs", "reason"),
    [
        (FIXED, PLAIN, "y, p", "others read the attention's weights"),
        (FIXED, PLAIN, "y, s", "others read those scores"),
        (FIXED, PLAIN.replace("Softmax", "Softmax<axis = 1>"), "y", "not over the last axis"),
        (FIXED, MASKED.replace("mask", "row"), "y", "fewer than 2 axes"),
        ("float[5,8] q, float[8,5] k, float[5,8] v", PLAIN, "y", "of rank 3"),
        ("float[2,5,8] q, float[1,8,5] k, float[1,5,8] v", PLAIN, "y", "queries and keys may differ"),
        ("float[2,5,8] q, float[2,8,5] k, float[1,5,8] v", PLAIN, "y", "keys and values may differ"),
        ("float[2,5,8] q, float[2,8,T] k, float[2,T,8] v", PLAIN, "y", "no keys"),
        ("float[2,5,8] q, float[2,8,5] k, float[2,5,W] v", PLAIN, "y", "width of its heads"),
    ],
)
def test_a_near_match_is_explained(inputs, body, outputs, reason):
    (declined,) = converted(inputs, body, outputs).declined
    assert declined.rule == "fuse_attention" and reason in declined.reason


def test_the_advice_to_tie_sizes_holds():
    inputs = "float[B,5,8] q, float[B,5,5] mask"
    body = "k = Transpose<perm = [0, 2, 1]>(q)  v = Relu(q)  " + MASKED
    (declined,) = converted(inputs, body).declined
    assert "mask may be larger" in declined.reason and "--dims" in declined.reason
    tied = converted(inputs, body, dims="B=?")
    assert not tied.declined and layers(tied)["ScaledDotProductAttention"] == 1
