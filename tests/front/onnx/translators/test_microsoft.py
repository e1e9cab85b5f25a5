import ml_dtypes
import numpy as np
import pytest

import mo
from mo.error import UnsupportedError
from tests.front.onnx.translators.single_ops import Stored, check_op, codes, kernels, op_model, stored_types
from tests.oracles import assert_same, compile_ir, noise, onnx_model, onnxruntime_answers
from tests.versions import needs

f32, u8, i8, i32 = np.float32, np.uint8, np.int8, np.int32
GRID, OUT = (Stored(f32(0.0213)), Stored(u8(120))), (Stored(f32(0.0371)), Stored(u8(100)))


def stored(*shapes):
    return [Stored(noise(*shape, seed=seed + 1)) for seed, shape in enumerate(shapes)]


HAS_U2 = needs("openvino>=2025", "2024.6 misreads u2")


@pytest.mark.parametrize(
    ("bits", "K", "zeros"),
    [
        (4, 64, None),
        (4, 70, "packed"),
        (4, 64, "floats"),
        (8, 96, "packed"),
        pytest.param(2, 64, None, marks=HAS_U2),
        pytest.param(2, 96, "packed", marks=HAS_U2),
    ],
)
def test_matmul_n_bits(bits, K, zeros):
    blocks = -(-K // 32)
    points = {"packed": codes(u8, 16, -(-blocks * bits // 8)), "floats": noise(16, blocks)}.get(zeros)
    weights = Stored(codes(u8, 16, blocks, 4 * bits)), Stored(noise(16, blocks) / 100), zeros and Stored(points)
    options = {"K": K, "N": 16, "bits": bits, "block_size": 32, "tolerance": 1e-3}
    converted = check_op("ms.MatMulNBits", noise(2, 3, K), *weights, None, Stored(noise(16)), **options)
    assert stored_types(converted) == {f"uint{bits}"}
    assert any(kernel[0] == "FullyConnected" and kernel[2] == f"u{bits}" for kernel in kernels(converted))


def test_matmul_n_bits_with_fed_weights_or_shuffled_blocks():
    operands, options = (codes(u8, 4, 2, 8), noise(8) / 10, codes(u8, 4)), {"K": 32, "N": 4, "block_size": 16}
    check_op("ms.MatMulNBits", noise(3, 32), *operands, **options)
    check_op("ms.MatMulNBits", noise(3, 32), *map(Stored, operands[:2]), None, Stored(i32([0, 1] * 16)), **options)


@pytest.mark.parametrize("quant_type", [0, 1])
def test_matmul_bnb4(quant_type):
    weights = Stored(codes(u8, 96)), Stored(noise(12))
    check_op("ms.MatMulBnb4", noise(3, 24), *weights, K=24, N=8, block_size=16, quant_type=quant_type)


@pytest.mark.parametrize("has_zeros", [False, True])
@pytest.mark.parametrize(("dtype", "bits"), [(u8, 4), (u8, 8), (ml_dtypes.int4, 4), (ml_dtypes.uint4, 4)])
def test_gather_block_quantized(dtype, bits, has_zeros):
    is_packed = dtype == u8 and bits == 4
    table, zeros = (codes(u8, 20, 24), codes(u8, 20, 2)) if is_packed else (codes(u8, 20, 48), codes(u8, 20, 3))
    zeros = Stored(zeros.astype(dtype)) if has_zeros else None
    operands = Stored(table.astype(dtype)), np.int64([[0, 19], [-3, 4]]), Stored(noise(20, 3)), zeros
    converted = check_op("ms.GatherBlockQuantized", *operands, block_size=16, bits=bits)
    assert "float32" not in stored_types(converted)


def test_normalizations():
    x, skip = noise(2, 3, 8), noise(2, 3, 8, seed=9)
    check_op("ms.SkipLayerNormalization", x, skip, *stored((8,), (8,), (8,)), outputs="y,,,sum")
    check_op("ms.SkipLayerNormalization", x, skip[0], *stored((8,)), epsilon=0.1, outputs="y,mean,inverse")
    check_op("ms.SkipSimplifiedLayerNormalization", x, skip, *stored((8,), (8,)), outputs="y,,,sum")
    check_op("SimplifiedLayerNormalization", x, *stored((3, 8)), axis=1, outputs="y,inverse")


@pytest.mark.parametrize("position_ids", [None, i32([[2, 0, 1]])])
def test_embed_layer_normalization(position_ids):
    ids, segments, mask = i32([[1, 9, 3], [4, 4, 0]]), i32([[0, 0, 1], [0, 1, 1]]), i32([[1, 1, 1], [1, 0, 0]])
    weights = stored((10, 8), (5, 8), (2, 8), (8,), (8,))
    check_op("ms.EmbedLayerNormalization", ids, segments, *weights, mask, position_ids, outputs="y,lengths,sum")
    weights[2] = None
    check_op("ms.EmbedLayerNormalization", ids, None, *weights, None, position_ids, outputs="y,lengths")


def test_quantized_embed_layer_normalization():
    ids, weights = i32([[1, 0, 1]]), [Stored(codes(u8, *shape)) for shape in [(9, 8), (5, 8), (2, 8), (8,), (8,)]]
    operands = ids, ids, *weights, i32([[1, 1, 0]]), *[GRID[0]] * 5, *[GRID[1]] * 5
    check_op("ms.QEmbedLayerNormalization", *operands, outputs="y,lengths")


def test_group_norm_equals_the_standard_op():
    x, (gain, shift) = noise(2, 3, 4, 6), stored((6,), (6,))
    text = """(float[2, 3, 4, 6] x) => (y) {
        image = Transpose<perm=[0, 3, 1, 2]>(x)  n = GroupNormalization<num_groups=2>(image, gain, shift)
        gate = Sigmoid(n)  gated = Mul(n, gate)  y = Transpose<perm=[0, 2, 3, 1]>(gated) }"""
    want = onnxruntime_answers(onnx_model(text, 21, gain=gain.value, shift=shift.value), {"x": x})["y"]
    model, feed = op_model("ms.GroupNorm", x, gain, shift, groups=2, activation=1)
    assert_same(compile_ir(mo.convert_model(model))(feed)[0], want)


@pytest.mark.parametrize(("op", "biases"), [("Gelu", 0), ("BiasGelu", 1), ("FastGelu", 1), ("QuickGelu", 0)])
def test_gelus(op, biases):
    check_op(f"ms.{op}", noise(3, 8), *stored(*[(8,)] * biases))


def test_fused_layers():
    check_op("ms.FusedMatMul", noise(2, 4, 3), noise(2, 5, 4), transA=1, transB=1, alpha=0.5)
    check_op("ms.FusedMatMul", noise(3, 2, 4), noise(5, 2, 4), transBatchA=1, transBatchB=1, transB=1)
    check_op("ms.FusedGemm", noise(3, 4), *stored((5, 4), (5,)), transB=1, activation="LeakyRelu", activation_alpha=0.2)
    image = noise(1, 2, 4, 4), *stored((3, 2, 3, 3), (3,))
    check_op("ms.FusedConv", *image, noise(1, 3, 2, 2), activation="Relu")
    for activation in ("Clip", "HardSigmoid"):
        check_op("ms.FusedConv", *image, pads=[1] * 4, activation=activation, activation_params=[0.2, 0.6])


@pytest.mark.parametrize(
    ("op", "attributes"),
    [
        ("Sigmoid", {}),
        ("LeakyRelu", {"alpha": 0.1}),
        ("GlobalAveragePool", {"channels_last": 1}),
        ("AveragePool", {"kernel_shape": [2, 2], "pads": [1, 0, 0, 1]}),
    ],
)
def test_qlinear_unary(op, attributes):
    check_op(f"ms.QLinear{op}", codes(u8, 2, 3, 4, 5), *GRID, *OUT, **attributes)


@pytest.mark.parametrize("opset", [11, 13])
def test_qlinear_softmax(opset):
    model, feed = op_model("ms.QLinearSoftmax", codes(u8, 2, 3, 4), *GRID, Stored(f32(1 / 256)), Stored(u8(0)), axis=1)
    model.graph.node[0].attribute.add(name="opset", i=opset, type=2)
    assert_same(compile_ir(mo.convert_model(model))(feed)[0], onnxruntime_answers(model, feed)["y"])


def test_qlinear_ops_of_several_operands():
    x, y = (codes(u8, 3, 4), *GRID), (codes(u8, 3, 4, seed=1), *OUT)
    check_op("ms.QLinearAdd", *x, *y, *OUT)
    check_op("ms.QLinearMul", *x, *y, *OUT)
    check_op("ms.QLinearConcat", *OUT, *x, *y, axis=1)
    check_op("ms.QLinearWhere", noise(3, 4) > 0, *x, *y, *OUT)


def test_quantized_products():
    x, weights, scale, zero = (
        codes(u8, 3, 8),
        Stored(codes(u8, 8, 6)),
        Stored(np.abs(noise(6)) / 99),
        Stored(codes(u8, 6)),
    )
    bias = Stored(codes(i8, 6).astype(i32))
    check_op("ms.QGemm", x, *GRID, weights, scale, zero, bias, alpha=0.5)
    check_op("ms.QGemm", x, *GRID, Stored(weights.value.T), scale, zero, bias, *OUT, transB=1)
    check_op("ms.DynamicQuantizeMatMul", noise(2, 3, 8), weights, scale, zero, *stored((6,)))
    check_op("ms.MatMulIntegerToFloat", x, weights, f32(0.02), scale, u8(9), zero, *stored((6,)))
    operands = x[None], Stored(codes(u8, 8, 24)), *stored((24,)), f32(0.02), Stored(f32(0.003)), i32([2]), u8(120)
    check_op("ms.QAttention", *operands, Stored(u8(128)), num_heads=2)


def test_a_cache_that_is_updated_in_place_is_refused():
    model, _ = op_model("ms.Attention", noise(1, 2, 4), noise(4, 12), num_heads=1, past_present_share_buffer=1)
    with pytest.raises(UnsupportedError, match="past_present_share_buffer"):
        mo.convert_model(model)
