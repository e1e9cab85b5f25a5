"""Keras layers, frozen as users freeze them, against TensorFlow."""

import numpy as np
import pytest

from tests.front.tf.oracle import Feed, cases, check, ints, tf

pytestmark = pytest.mark.tensorflow
keras = tf.keras
L = keras.layers
SEQUENCE, IMAGE, TOKENS = Feed("N,H,4"), Feed("N,H,W,4"), ints("N,H", 0, 4)


def attention():
    layer = L.MultiHeadAttention(2, 3)
    return lambda x: layer(x, x, use_causal_mask=True)


def grouped_attention():
    layer = L.GroupQueryAttention(3, 4, 2)
    return lambda x: layer(x, x)


def chain(*layers):
    return keras.Sequential(list(layers))


@cases(
    lstm=(lambda: L.LSTM(3, return_sequences=True, return_state=True), SEQUENCE),
    gru=(lambda: chain(L.GRU(3, return_sequences=True, go_backwards=True), L.SimpleRNN(2)), SEQUENCE),
    masked=(
        lambda: chain(L.Embedding(4, 3, mask_zero=True), L.Bidirectional(L.LSTM(2, return_sequences=True)), L.GRU(2)),
        TOKENS,
    ),
    conv_lstm=(lambda: L.ConvLSTM2D(2, 3, padding="same"), Feed("N,T,5,5,2")),
    attention=(attention, SEQUENCE),
    grouped_attention=(grouped_attention, SEQUENCE),
    text=(
        lambda: chain(
            L.Embedding(4, 4),
            L.Conv1D(3, 3, padding="causal", dilation_rate=2),
            L.MaxPool1D(),
            L.SeparableConv1D(2, 2),
            L.GlobalMaxPool1D(),
            L.Dropout(0.5),
            L.Dense(2, "softmax"),
        ),
        TOKENS,
    ),
    norms=(
        lambda: chain(
            L.LayerNormalization(),
            L.GroupNormalization(2),
            L.UnitNormalization(),
            L.RMSNormalization(),
            L.PReLU("glorot_uniform", shared_axes=[1, 2]),
        ),
        IMAGE,
    ),
    decoder=(
        lambda: chain(
            L.Conv2DTranspose(3, 3, 2, "same"),
            L.UpSampling2D(),
            L.Cropping2D(1),
            L.UpSampling2D(interpolation="bilinear"),
            L.Conv2DTranspose(2, 2, 3),
        ),
        IMAGE,
    ),
    atrous=(
        lambda: chain(
            L.Conv2D(4, 3, dilation_rate=2, padding="same"),
            L.SeparableConv2D(4, 3, dilation_rate=2),
            L.Conv2D(4, 1, groups=2),
        ),
        IMAGE,
    ),
    preprocessing=(
        lambda: chain(
            L.Resizing(9, 9), L.CenterCrop(6, 6), L.Rescaling(0.5, 1), L.Normalization(mean=1, variance=2), L.Flatten()
        ),
        IMAGE,
    ),
    activations=(
        lambda: chain(*map(L.Activation, ["gelu", "hard_silu", "mish", "selu", "celu", "log_sigmoid"])),
        SEQUENCE,
    ),
    categories=(lambda: L.CategoryEncoding(4, "count"), TOKENS),
    buckets=(lambda: L.Discretization([-0.5, 0.0, 1.0]), SEQUENCE),
)
def test_layers(case, dynamic):
    build, feed = case
    keras.utils.set_random_seed(0)
    model = build()
    model(np.ones(feed.sizes(dict.fromkeys("NHWT", 8)), feed.dtype))
    check(model, feed, dynamic=dynamic, tolerance=5e-4)


def test_a_recurrent_layer_that_is_frozen_with_the_defaults():
    model = chain(L.Embedding(4, 3, mask_zero=True), L.Bidirectional(L.GRU(2, return_sequences=True)))
    model(np.ones((1, 2), np.int32))
    check(model, TOKENS, lower_control_flow=True)
