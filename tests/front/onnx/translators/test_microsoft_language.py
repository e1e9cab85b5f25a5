"""The ops of com.microsoft for experts, gates, linear attention and positions."""

import numpy as np
import onnxruntime
import pytest

from tests.front.onnx.translators.single_ops import Stored, check_against, check_op, codes, op_model, twin
from tests.oracles import check, noise

f32, u8 = np.float32, np.uint8
X, Y = noise(2, 3, 32), noise(2, 3, 32, seed=1)
TABLES = Stored(np.cos(noise(9, 8))), Stored(np.sin(noise(9, 8)))
PLACES = codes(u8, 3, 2, 3).astype(np.int64) % 9
SWIGLU = {"activation_type": "swiglu", "swiglu_fusion": 1, "activation_alpha": 1.702, "activation_beta": 1.0,
          "swiglu_limit": 2.0}  # fmt: skip


def needs_kernel(op):
    kernels = onnxruntime.capi.onnxruntime_pybind11_state.get_all_opkernel_def()
    if not any((kernel.domain, kernel.op_name) == ("com.microsoft", op) for kernel in kernels):
        pytest.skip(f"this onnxruntime has no {op}")


@pytest.mark.parametrize(
    ("op", "operands", "attributes"),
    [
        ("GatedAdd", [X, Y, noise(2, 3, 1)], {}),
        ("ScaledSiLU", [X], {"alpha": 0.5}),
        *[("GatedRMSNorm", [X, Stored(noise(8)), Y], {"activation": name}) for name in ("silu", "sigmoid")],
        ("LinearAttentionGate", [X, Stored(noise(32)), Stored(noise(32, seed=1)), Y], {"outputs": "d,r"}),
        ("LinearAttention", [X / 4, Y / 4, X, noise(2, 4, 8, 8), -abs(noise(2, 3, 4)), abs(noise(2, 3, 4)) / 3],
         {"q_num_heads": 4, "kv_num_heads": 4, "outputs": "y,s"}),
        ("LinearAttention", [X[..., :16] / 4, Y[..., :16] / 4, X, None, -abs(noise(2, 3, 4)), abs(noise(2, 3, 4)) / 3],
         {"q_num_heads": 2, "kv_num_heads": 4, "outputs": "y,s"}),
        ("LinearAttention", [X / 4, Y[..., :8] / 4, X], {"q_num_heads": 4, "kv_num_heads": 2, "update_rule": "linear",
                                                         "outputs": "y,s"}),
        ("CausalConvWithState", [X, Stored(noise(3, 1, 4)), Stored(noise(3)), noise(2, 3, 3)],
         {"activation": "silu", "ndim": 1, "outputs": "y,s"}),
        ("CausalConvWithState", [X, Stored(noise(32, 1, 3))], {"channels_last": 1, "outputs": "y,s"}),
        ("MRotaryEmbedding", [X, PLACES, *TABLES], {"mrope_section": [2, 3, 3], "scale": 0.5, "num_heads": 2}),
        ("MRotaryEmbedding", [noise(2, 2, 3, 20), PLACES, *TABLES],
         {"mrope_section": [4, 2, 2], "mrope_layout": 1, "interleaved": 1, "rotary_embedding_dim": 16, "num_heads": 2}),
    ],
)  # fmt: skip
def test_op(op, operands, attributes):
    needs_kernel(op)
    check_op(f"ms.{op}", *operands, **attributes)


@pytest.mark.parametrize("normalizes", [0, 1])
@pytest.mark.parametrize("settings", [SWIGLU, *({"activation_type": name} for name in ("relu", "gelu", "silu"))])
def test_experts(settings, normalizes):
    needs_kernel("MoE")
    rows = 32 if settings is SWIGLU else 16
    weights = [Stored(noise(*shape) / 4) for shape in ((4, rows, 32), (4, rows), (4, 32, 16), (4, 32))]
    options = {"k": 2, "normalize_routing_weights": normalizes, "dynamic": True, **settings}
    model, feed = op_model("ms.MoE", X, noise(6, 4), *weights, **options)
    check(model, feed, {"in0": X[:1, :1], "in1": noise(1, 4)}, feed)


@pytest.mark.parametrize(("bits", "blocks", "has_zeros"), [(4, 0, False), (8, 0, False), (4, 2, False), (4, 2, True)])
def test_quantized_experts(bits, blocks, has_zeros):
    needs_kernel("QMoE")
    layers, zeros = [], []
    for rows in (64, 32):
        scales = abs(noise(4, rows, *[blocks][:blocks])) / 2**bits
        layers += map(Stored, (codes(u8, 4, rows, 4 * bits), scales, noise(4, rows)))
        zeros += [Stored(codes(u8, 4, rows, 1))] * has_zeros
    options = {"k": 2, "expert_weight_bits": bits, "normalize_routing_weights": 1, **SWIGLU}
    options |= {"block_size": 16} if blocks else {}
    check_op("ms.QMoE", X, noise(6, 4), *layers, None, None, None, *zeros, tolerance=1e-3, **options)


def test_quantized_experts_need_not_normalize():
    """onnxruntime's kernel always does, so its float op is the reference."""
    needs_kernel("MoE")
    first, second, scales = codes(u8, 4, 32, 32), codes(u8, 4, 32, 32, seed=1), abs(noise(4, 32)) / 256
    real = [Stored((f32(weights) - 128) * scales[..., None]) for weights in (first, second)]
    answers = twin("ms.MoE", X, noise(6, 4), real[0], None, real[1], k=2)
    layers = Stored(first), Stored(scales), None, Stored(second), Stored(scales)
    check_against(answers, "ms.QMoE", X, noise(6, 4), *layers, k=2, expert_weight_bits=8)


def test_swiglu():
    gate, up = np.minimum(X[..., :16], 1), np.clip(X[..., 16:], -1, 1)
    check_against([gate / (1 + np.exp(-gate)) * (up + 0.5)], "ms.SwiGLU", X, limit=1.0, activation_beta=0.5)


def test_gemma_rotary_embedding():
    angles, parts = noise(2, 3, 4), [noise(2, 5, 3, 4, seed=seed) for seed in range(4)]
    answers = [x * np.cos(angles[:, None]) + y * np.sin(angles[:, None]) for x, y in (parts[:2], parts[2:])]
    check_against(answers, "ms.GemmaRotaryEmbedding", angles, *parts, outputs="q,k")


@pytest.mark.parametrize(
    ("both_ways", "ahead", "behind"),
    [(1, [0, 5, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7], [0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3]),
     (0, [0] * 12, [0, 1, 2, 3, 4, 4, 5, 6, 7, 7, 7, 7])],
)  # fmt: skip
def test_relative_position_bias(both_ways, ahead, behind):
    by_head, length = noise(3, 8), np.array(12)
    buckets = [[ahead[key - query] if key > query else behind[query - key] for key in range(12)] for query in range(12)]
    operands = Stored(by_head.reshape(8, 3)), length, length
    check_against(
        [by_head[None][:, :, buckets]],
        "ms.RelativePositionBias",
        *operands,
        max_distance=10,
        is_bidirectional=both_ways,
    )
