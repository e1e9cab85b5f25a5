import numpy as np
import pytest
from onnx.reference import ReferenceEvaluator

import mo
from tests.front.onnx.translators.single_ops import Stored, check_op, kernels, op_model
from tests.oracles import assert_same, compile_ir, noise

i32 = np.int32
ANGLES = Stored(np.cos(noise(20, 8))), Stored(np.sin(noise(20, 8)))


def qkv(*shapes):
    return [noise(*shape, seed=seed) for seed, shape in enumerate(shapes)]


@pytest.mark.parametrize(
    ("attributes", "mask"),
    [({}, None), ({"is_causal": 1}, noise(2, 1, 3, 5) > -0.5), ({"softcap": 2.0, "scale": 0.3}, noise(3, 5))],
)
def test_attention_with_grouped_heads_and_a_past(attributes, mask):
    query, key, value, *past = qkv((2, 3, 32), (2, 3, 16), (2, 3, 16), (2, 2, 2, 8), (2, 2, 2, 8))
    check_op("Attention", query, key, value, mask, *past, outputs="y,k,v", q_num_heads=4, kv_num_heads=2, **attributes)


def test_a_query_that_sees_no_key_gives_zeros():
    operands = qkv((1, 2, 3, 8), (1, 2, 4, 8), (1, 2, 4, 8))
    check_op("Attention", *operands, np.tri(3, 4, -1, bool), opset=24)
    check_op("Attention", *operands, None, None, None, np.int64([2]), opset=24, is_causal=1)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("mask", [None, np.ones((3, 0), bool)])
def test_attention_to_no_keys_gives_zeros(dynamic, mask):
    model, feed = op_model("Attention", *qkv((1, 2, 3, 8), (1, 2, 0, 8), (1, 2, 0, 8)), mask, dynamic=dynamic)
    assert_same(compile_ir(mo.convert_model(model))(feed)[0], np.zeros((1, 2, 3, 8), np.float32))


@pytest.mark.parametrize("interleaved", [0, 1])
def test_rotary_embedding(interleaved):
    ids, options = np.int64([[3, 4, 5], [0, 9, 2]]), {"interleaved": interleaved}
    converted = check_op("RotaryEmbedding", noise(2, 4, 3, 16), *ANGLES, ids, **options)
    assert interleaved or any(kernel[0] == "RoPE" for kernel in kernels(converted))
    check_op("RotaryEmbedding", noise(2, 3, 48), *ANGLES, ids, num_heads=2, rotary_embedding_dim=16, **options)
    check_op("ms.RotaryEmbedding", noise(2, 3, 32), ids, *ANGLES, **options)
    check_op("ms.RotaryEmbedding", noise(2, 2, 3, 16), np.int64([4]), *ANGLES, **options)


@pytest.mark.parametrize(("mode", "starts"), [("linear", None), ("linear", [1, 3]), ("circular", [4, 7])])
def test_tensor_scatter(mode, starts):
    check_op("TensorScatter", noise(2, 3, 5, 4), noise(2, 3, 2, 4), starts and np.int64(starts), opset=24, mode=mode)


@pytest.mark.parametrize("given", [Stored, np.asarray])
@pytest.mark.parametrize(("steps", "taps"), [(5, 3), (1, 4), (0, 3), (2, 1)])
def test_causal_convolution(given, steps, taps):
    x, weights, bias, past = qkv((2, 3, steps), (3, 1, taps), (3,), (2, 3, 2 * taps - 2))
    options = {"opset": 29, "dynamic": True, "outputs": "y,state", "dilation": 2, "activation": "silu"}
    model, feed = op_model("CausalConvWithState", x, given(weights), given(bias), past, **options)
    got = compile_ir(mo.convert_model(model))(feed)
    for name, want in zip(("y", "state"), ReferenceEvaluator(model).run(None, feed), strict=True):
        assert_same(got[name], want)


MASKS = [None, i32([5, 2]), i32([5, 4, 1, 2]), i32([[1, 1, 0, 1, 1], [0, 1, 1, 1, 0]]), i32(noise(2, 3, 5) > -1)]


@pytest.mark.parametrize(("mask", "unidirectional"), list(zip(MASKS, [1, 0, 1, 1, 0], strict=True)))
def test_microsoft_attention(mask, unidirectional):
    x, weights, bias, past = qkv((2, 3, 8), (8, 48), (48,), (2, 2, 2, 2, 8))
    options = {"num_heads": 2, "unidirectional": unidirectional, "outputs": "y,present", "tolerance": 1e-3}
    check_op("ms.Attention", x, Stored(weights / 3), Stored(bias), mask, past, **options)


def test_microsoft_attention_with_a_narrower_value_and_a_bias():
    x, weights, bias, extra = qkv((2, 3, 8), (8, 40), (40,), (1, 2, 3, 3))
    check_op(
        "ms.Attention",
        x,
        Stored(weights / 3),
        Stored(bias),
        None,
        None,
        extra,
        num_heads=2,
        qkv_hidden_sizes=[16, 16, 8],
    )


@pytest.mark.parametrize(("mask", "unidirectional"), [(None, 1), (MASKS[1], 0), (MASKS[3], 1)])
def test_multi_head_attention(mask, unidirectional):
    *operands, extra, past_key, past_value = qkv(*[(2, 3, 16)] * 3, (48,), (2, 1, 3, 5), *[(2, 2, 2, 8)] * 2)
    options = {"num_heads": 2, "unidirectional": unidirectional, "outputs": "y,k,v"}
    check_op("ms.MultiHeadAttention", *operands, mask, extra, past_key, past_value, **options)


def test_multi_head_cross_attention():
    check_op("ms.MultiHeadAttention", *qkv((2, 3, 16), (2, 2, 5, 8), (2, 2, 5, 8), (48,)), num_heads=2)
    check_op("ms.MultiHeadAttention", *qkv((2, 3, 16), (2, 5, 16), (2, 5, 8), (40,)), num_heads=2)


@pytest.mark.parametrize(
    "attributes",
    [
        {"do_rotary": 1, "rotary_interleaved": 1, "local_window_size": 2},
        {"softcap": 1.5, "smooth_softmax": 1, "scale": 0.2},
    ],
)
@pytest.mark.parametrize(
    ("tokens", "capacity", "counts"), [(4, 0, [4, 4]), (1, 5, [6, 6]), (1, 9, [3, 7]), (3, 4, [7]), (3, 8, [3])]
)
def test_group_query_attention(attributes, tokens, capacity, counts):
    batch = len(counts)
    packed, *past = qkv((batch, tokens, 128), *[(batch, 2, capacity, 16)] * 2)
    lengths = i32(counts) - 1, i32(max(counts))
    angles = ANGLES if "do_rotary" in attributes else ()
    parts = np.split(packed, [64, 96], 2) if "softcap" in attributes else (packed, None, None)
    options = {"num_heads": 4, "kv_num_heads": 2, "outputs": "y,k,v", **attributes}
    check_op("ms.GroupQueryAttention", *parts, *past, *lengths, *angles, **options)


def test_group_query_attention_with_positions_a_bias_and_sinks():
    packed, past_key, past_value, bias, sinks = qkv((1, 2, 256), *[(1, 2, 3, 32)] * 2, (1, 4, 2, 5), (4,))
    operands = packed, None, None, past_key, past_value, i32([4]), i32(5), *ANGLES, np.int64([[7, 9]]), bias, sinks
    check_op("ms.GroupQueryAttention", *operands, num_heads=4, kv_num_heads=2, do_rotary=1, outputs="y,k,v")


@pytest.mark.parametrize("counts", [[4, 4], [2, 4]])
def test_group_query_attention_without_a_past(counts):
    operands = noise(2, 4, 128), None, None, None, None, i32(counts) - 1, i32(4)
    check_op("ms.GroupQueryAttention", *operands, num_heads=4, kv_num_heads=2, outputs="y,k,v")


@pytest.mark.parametrize(("queries", "keys", "past"), [(3, 5, 0), (5, 3, 0), (1, 4, 0), (2, 4, 2), (4, 2, 2)])
def test_causal_alignment(queries, keys, past):
    operands = qkv((1, queries, 16), (1, keys, 16), (1, keys, 16))
    cache = qkv(*[(1, 2, past, 8)] * 2) if past else [None, None]
    check_op("Attention", *operands, None, *cache, outputs="y,k,v", q_num_heads=2, kv_num_heads=2, is_causal=1)
    options = {"num_heads": 2, "unidirectional": 1, "outputs": "y,k,v" if past else "y"}
    check_op("ms.MultiHeadAttention", *operands, None, None, None, *cache, **options)


@pytest.mark.parametrize("mask_filter_value", [-10000.0, -3.4028234e38])
def test_rows_of_left_padding_are_onnxruntimes(mask_filter_value):
    options = {"num_heads": 2, "unidirectional": 1, "mask_filter_value": mask_filter_value, "tolerance": 2e-2}
    check_op("ms.MultiHeadAttention", *qkv(*[(1, 4, 16)] * 3), None, i32([[0, 0, 1, 1]]), **options)


def test_attention_without_a_number_of_heads_is_refused():
    with pytest.raises(mo.Error, match="number of heads"):
        mo.convert_model(op_model("ms.Attention", noise(1, 3, 8), Stored(noise(8, 24)))[0])
