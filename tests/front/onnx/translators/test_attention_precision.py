"""Masks and positions where the runtime computes in bf16 or f16."""

import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Stored, op_model
from tests.narrowing import at_low_precision, check_narrowed
from tests.oracles import noise, onnxruntime_answers

UNPADDED = np.int32([[1, 1, 1, 1, 1], [0, 0, 1, 1, 1]])
LOWEST = float(np.finfo(np.float32).min)
ANGLES = [
    Stored(turn(np.arange(700, dtype=np.float32)[:, None] / 2 ** np.arange(8, dtype=np.float32)))
    for turn in (np.cos, np.sin)
]


def left_padded(name, dtype, dynamic):
    """Causal attention, whose second batch entry begins with two tokens of padding. The scores are below -16."""
    x = (3 + noise(2, 5, 32) / 8).astype(dtype)
    bias = np.where(UNPADDED[:, None, None].repeat(5, 2), 0, np.finfo(dtype).min).astype(dtype)
    weights = Stored(np.hstack([np.eye(32), -np.eye(32), np.eye(32)]).astype(dtype)), Stored(np.zeros(96, dtype))
    causal = {"num_heads": 2, "unidirectional": 1, "mask_filter_value": LOWEST}
    counts = np.int32([4, 4]), np.int32(5)
    op, operands, attributes = {
        "standard": ("Attention", [x, -x, x, bias], {"q_num_heads": 2, "kv_num_heads": 2, "is_causal": 1}),
        "self": ("ms.Attention", [x, *weights, UNPADDED], causal),
        "self with a bias": ("ms.Attention", [x, *weights, UNPADDED, None, bias], causal),
        "multi-head": ("ms.MultiHeadAttention", [x, -x, x, None, UNPADDED], causal),
        "multi-head with a bias": ("ms.MultiHeadAttention", [x, -x, x, None, None, bias], causal),
        "grouped": (
            "ms.GroupQueryAttention",
            [x, -x, x, None, None, *counts, None, None, None, bias],
            {"num_heads": 2, "kv_num_heads": 2},
        ),
    }[name]
    return op_model(op, *operands, dynamic=dynamic, outputs="y,k,v" if name == "grouped" else "y", **attributes)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize(
    "name", ["standard", "self", "self with a bias", "multi-head", "multi-head with a bias", "grouped"]
)
def test_left_padded_rows_give_no_nan(name, dtype, dynamic):
    model, feed = left_padded(name, dtype, dynamic)
    want, converted = onnxruntime_answers(*left_padded(name, np.float32, dynamic))["y"], mo.convert_model(model)
    for compiled in at_low_precision(converted):
        got = compiled(feed)["y"]
        assert np.isfinite(got).all()
        np.testing.assert_allclose(got[UNPADDED > 0], want[UNPADDED > 0], rtol=0.05)


@pytest.mark.parametrize("dynamic", [False, True])
def test_rotary_positions_beyond_256(dynamic):
    x, ids = noise(1, 2, 3, 16), np.int64([[257, 601, 699]])
    check_narrowed(*op_model("RotaryEmbedding", x, *ANGLES, ids, dynamic=dynamic))
    check_narrowed(*op_model("ms.RotaryEmbedding", x, np.int64([515]), *ANGLES, dynamic=dynamic))


@pytest.mark.parametrize("dynamic", [False, True])
def test_windows_and_caches_beyond_256(dynamic):
    past = noise(1, 1, 600, 16), noise(1, 1, 600, 16, seed=1)
    operands = noise(1, 3, 64) / 2, None, None, *past, np.int32([517]), np.int32(518), *ANGLES
    options = {"num_heads": 2, "kv_num_heads": 1, "do_rotary": 1, "local_window_size": 2, "outputs": "y,k,v"}
    model, feed = op_model("ms.GroupQueryAttention", *operands, dynamic=dynamic, **options)
    del model.graph.output[1:]
    check_narrowed(model, feed)
    cache = past[0], noise(1, 1, 3, 16), np.int64([1199])
    check_narrowed(*op_model("TensorScatter", *cache, opset=24, mode="circular", dynamic=dynamic))


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_causal_mask_beyond_256(dynamic):
    """Each query favours the latest key that it sees."""
    zeros, values = np.zeros((1, 301, 8), np.float32), noise(1, 301, 8)
    rising = np.float32(30 * np.eye(301) + 60 * np.eye(301, k=1))[None, None]
    options = {"num_heads": 1, "unidirectional": 1, "dynamic": dynamic}
    check_narrowed(*op_model("ms.MultiHeadAttention", zeros, zeros, values, None, np.int32([299]), rising, **options))
