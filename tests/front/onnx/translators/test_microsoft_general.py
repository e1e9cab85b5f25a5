"""The ops of com.microsoft that are not part of a transformer."""

import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Stored, check_against, check_op, codes, ints, op_model, twin
from tests.oracles import compile_ir, layers, noise, onnxruntime_answers

f32, u8, i8, i32 = np.float32, np.uint8, np.int8, np.int32
IMAGES = noise(2, 3, 5, 6)
BOXES = f32([[0.1, 0.2, 0.8, 0.9], [-0.2, 0.1, 0.6, 1.3]]), i32([1, 0]), Stored(i32([3, 4]))
QUANTIZED_CONV = [Stored(x) for x in (f32(0.02), u8(120), codes(u8, 4, 3, 2, 2), f32(0.01), u8(128), f32(0.37), u8(99))]


@pytest.mark.parametrize(
    ("op", "operands", "attributes"),
    [
        ("Trilu", [noise(3, 4), np.array(1)], {"upper": 0}),
        ("Inverse", [noise(2, 3, 3) + 4 * np.eye(3, dtype=f32)], {}),
        ("GridSample", [IMAGES, noise(2, 3, 2, 2)], {"mode": "bilinear", "padding_mode": "border"}),
        ("GatherND", [IMAGES, Stored(np.array([[1, 2], [0, 1]]))], {}),
        ("Pad", [noise(2, 3), Stored(ints([0, 1, 2, 1])), Stored(f32([4]))], {}),
        ("Range", [np.array(2), np.array(7)], {}),
        ("Range", [np.array(2), np.array(9), np.array(3)], {}),
        ("ExpandDims", [noise(2, 3), Stored(i32(-1))], {}),
        ("Unique", [f32([2, 1, 1, 3, 2])], {"outputs": "y,i,n"}),
        ("UnfoldTensor", [IMAGES], {"dim": 2, "size": 2, "step": 2}),
        ("CDist", [noise(4, 3), noise(5, 3)], {"metric": "euclidean"}),
        ("CDist", [noise(4, 3), Stored(noise(5, 3))], {"metric": "sqeuclidean"}),
        ("CropAndResize", [IMAGES, *BOXES], {"extrapolation_value": 7.0}),
        ("CropAndResize", [IMAGES, *BOXES], {"mode": "nearest"}),
        ("ConvTransposeWithDynamicPads", [IMAGES, Stored(noise(3, 2, 3, 3)), Stored(ints(1, 0, 1, 2))], {}),
        ("NhwcMaxPool", [codes(u8, 2, 5, 6, 3)], {"kernel_shape": [2, 3], "strides": [2, 1], "pads": [1, 0, 0, 1]}),
        ("QLinearConv", [codes(u8, 2, 5, 6, 3), *QUANTIZED_CONV], {"channels_last": 1}),
    ],
)
def test_op(op, operands, attributes):
    check_op(f"ms.{op}", *operands, **attributes)


def softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


def as_pairs(z):
    return np.stack([z.real, z.imag], -1).astype(f32)


X, Y = noise(2, 3, 4), noise(2, 3, 4, seed=1)
Z = X + 1j * Y


@pytest.mark.parametrize(
    ("op", "operands", "attributes", "answer"),
    [
        ("TorchEmbedding", [X[0], ints(2, 0)], {}, X[0][[2, 0]]),
        ("ComplexMul", [as_pairs(Z), as_pairs(Z[0])], {}, as_pairs(Z * Z[0])),
        ("ComplexMulConj", [as_pairs(Z), as_pairs(Z[0])], {}, as_pairs(Z * Z[0].conj())),
        ("Rfft", [X], {}, as_pairs(np.fft.rfft(X))),
        ("Irfft", [as_pairs(np.fft.rfft(X))], {"signal_ndim": 1}, X),
        ("BiasDropout", [X, Y[0, 0], Y], {}, X + Y[0, 0] + Y),
        ("BiasSoftmax", [X, Y[:, :1]], {"axis": 2, "is_inner_broadcast": 1}, softmax(X + Y[:, :1])),
        ("BiasSoftmax", [X, Y[:1]], {"axis": 2, "is_inner_broadcast": 0}, softmax(X + Y[:1])),
        ("FusedMatMulActivation", [X, Y[0]], {"transB": 1, "activation": "Softmax"}, softmax(X @ Y[0].T)),
        ("MulInteger", [u8([3, 250]), u8(5), u8([200, 1]), u8(2)], {}, i32([-396, -245])),
        ("QLinearReduceMean", [u8([[2, 6]]), *map(Stored, (f32(1), u8(1), f32(0.5), u8(3)))],
         {"axes": [1], "keepdims": 0}, u8([9])),
    ],
)  # fmt: skip
def test_op_without_a_cpu_kernel(op, operands, attributes, answer):
    check_against([answer], f"ms.{op}", *operands, **attributes)


def test_channels_last_fused_conv():
    weights, last = Stored(noise(4, 3, 2, 2)), (0, 2, 3, 1)
    (answer,) = twin("ms.FusedConv", IMAGES, weights, activation="Relu")
    check_against([answer.transpose(last)], "ms.NhwcFusedConv", IMAGES.transpose(last), weights, activation="Relu")


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize(("dtype", "per_channel", "directions"), [(i8, False, 1), (i8, True, 2), (u8, False, 2)])
def test_quantized_lstm(dtype, per_channel, directions, dynamic):
    sizes = (directions, 32) if per_channel else (directions,)
    grid = Stored((1 + abs(noise(*sizes))) / 300), Stored(np.full(sizes, 3 if dtype is u8 else 0, dtype))
    weights = [Stored(codes(dtype, directions, rows, 32) // 2) for rows in (5, 8)]
    rest = Stored(noise(directions, 64)), i32([6, 6]), noise(directions, 2, 8) / 4, noise(directions, 2, 8), None
    settings = {"hidden_size": 8, "direction": ["forward", "bidirectional"][directions - 1], "outputs": "y,h,c"}
    model, feed = op_model(
        "ms.DynamicQuantizeLSTM", noise(6, 2, 5), *weights, *rest, *grid, *grid, dynamic=dynamic, **settings
    )
    got = compile_ir(converted := mo.convert_model(model))(feed)
    assert layers(converted)["LSTMSequence"] and not layers(converted)["Loop"]
    for name, want in onnxruntime_answers(model, feed).items():
        np.testing.assert_allclose(got[name], want, atol=0.01)  # onnxruntime rounds the hidden state
