"""Attention on tokens without their padding, against onnxruntime's on padded ones, and caches of a fixed size."""

import numpy as np
import pytest

from tests.front.onnx.translators.single_ops import Stored, check_against, check_op, codes, twin
from tests.oracles import noise

i32 = np.int32
X, LENGTHS, BIAS = noise(3, 4, 8), i32([1, 4, 2]), Stored(noise(24))
IS_REAL = np.arange(4) < LENGTHS[:, None]
OFFSETS, BOUNDS = i32([[0, 4, 5, 6], [7, 8, 9, 1], [2, 3, 10, 11]]), i32([0, 1, 5, 7])


def test_padding():
    check_against([X[IS_REAL], OFFSETS, BOUNDS, i32([4])], "ms.RemovePadding", X, LENGTHS, outputs="y,o,b,m")
    check_against([X * IS_REAL[..., None]], "ms.RestorePadding", X[IS_REAL], OFFSETS)


@pytest.mark.parametrize("logits", [None, noise(1, 2, 4, 4)])
def test_packed_attention(logits):
    weights, settings = Stored(noise(8, 24) / 3), {"num_heads": 2, "scale": 0.3}
    (y,) = twin("ms.Attention", X, weights, BIAS, LENGTHS, None, logits, **settings)
    check_against([y[IS_REAL]], "ms.PackedAttention", X[IS_REAL], weights, BIAS, OFFSETS, BOUNDS, logits, **settings)


def test_packed_multi_head_attention():
    parts = [noise(3, 4, 8, seed=seed) for seed in range(3)]
    (y,) = twin("ms.MultiHeadAttention", *parts, BIAS, LENGTHS, num_heads=2)
    apart = [part[IS_REAL] for part in parts]
    together = [np.stack([part.reshape(7, 2, 4) for part in apart], 2), None, None]
    for operands in (apart, together):
        check_against([y[IS_REAL]], "ms.PackedMultiHeadAttention", *operands, BIAS, OFFSETS, BOUNDS, num_heads=2)


STEP, CACHES = [noise(6, 1, 8, seed=seed) for seed in range(3)], [noise(6, 2, 5, 4, seed=seed) for seed in range(2)]
ORIGINS = i32(codes(np.uint8, 2, 3, 5) % 3)


@pytest.mark.parametrize("filled", [0, 3])
def test_a_step_of_beam_search(filled):
    cache, settings = [*CACHES, i32([filled])], {"num_heads": 2, "outputs": "y,k,v"}
    check_op("ms.MultiHeadAttention", *STEP, BIAS, None, None, *cache, ORIGINS, **settings)
    operands = *STEP, None, noise(1, 2, 1, filled + 1), *cache, i32([3]), ORIGINS, BIAS
    check_op("ms.DecoderMaskedMultiHeadAttention", *operands, past_present_share_buffer=1, **settings)


def test_a_step_that_attends_to_the_encoder():
    check_op("ms.DecoderMaskedMultiHeadAttention", STEP[0], *CACHES, *[None] * 7, BIAS, num_heads=2)
