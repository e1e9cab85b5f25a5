import ml_dtypes
import numpy as np
import pytest
from onnx import TensorProto
from onnx.reference import ReferenceEvaluator

import mo
from mo.front.onnx.translators.packed_blocks import _FORMATS
from tests.front.onnx.translators.single_ops import Stored, check_op, codes, kernels, op_model, stored_types
from tests.oracles import assert_same, check, compile_ir, layers, noise, onnx_model
from tests.versions import needs

f32, u8, i8 = np.float32, np.uint8, np.int8
# The scale's shape and the attributes, for data of shape [4, 6, 5].
GRANULARITIES = [
    ((), {}),
    ((6,), {}),
    ((5,), {"axis": -1}),
    ((4, 3, 5), {"block_size": 2}),
    ((4, 6, 3), {"block_size": 2, "axis": 2}),
]


def scales(*shape):
    return np.abs(noise(*shape)) / 50 + f32(0.01)


@pytest.mark.parametrize(("shape", "attributes"), GRANULARITIES)
@pytest.mark.parametrize(("dtype", "given"), [(i8, np.asarray), (np.uint16, Stored)])
def test_every_granularity(shape, attributes, dtype, given):
    grid = given(scales(*shape)), given(codes(dtype, *shape))
    check_op("QuantizeLinear", noise(4, 6, 5), *grid, **attributes)
    # The runtime may scale the code and the zero point apart, which in 16 bits costs a small share of a step.
    tolerance = 1e-3 if dtype == np.uint16 else 1e-4
    check_op("DequantizeLinear", codes(dtype, 4, 6, 5), *grid, tolerance=tolerance, **attributes)


@pytest.mark.parametrize("given", [Stored, np.asarray])
@pytest.mark.parametrize("scale", [0.1, 7])
def test_ties_go_as_in_a_true_division(given, scale):
    x = np.append((np.arange(-130, 130, dtype=f32) + f32(0.5)) * f32(scale), f32([np.inf, -np.inf, 3e38]))
    check_op("QuantizeLinear", x, given(f32(scale)), given(i8(3)))


def test_a_division_in_f16_rounds_its_quotient():
    check_op("QuantizeLinear", noise(1000).astype(np.float16), Stored(np.float16(0.013)), Stored(i8(3)))


def test_a_pair_with_very_fine_steps():
    text = "(float[N] x) => (y) { q = QuantizeLinear(x, s, z) real = DequantizeLinear(q, s, z) y = Div(real, s) }"
    check(onnx_model(text, s=1e-8, z=u8(30)), {"x": noise(50) * f32(1e-7)})


@pytest.mark.parametrize("x", [f32([0, 2, -3, -2.5, 1.34, 0.5]), noise(9, 40), np.abs(noise(7)), np.zeros(3, f32)])
def test_dynamic_quantization(x):
    check_op("DynamicQuantizeLinear", x, outputs="y,scale,zero", tolerance=0)


@pytest.mark.parametrize("dtype", [i8, u8, ml_dtypes.int4, ml_dtypes.uint4, ml_dtypes.float8_e4m3fn])
@pytest.mark.parametrize("rows", [2, 256])
def test_weights_stay_narrow_at_any_size(dtype, rows):
    weights = (codes(u8, rows, 3) % 8).astype(dtype)
    text = f"(float[N, {rows}] x) => (y) {{ w = DequantizeLinear(q, s) y = MatMul(x, w) }}"
    converted = check(onnx_model(text, 21, q=weights, s=scales(3)), {"x": noise(2, rows)})
    assert weights.dtype in {node.output.dtype for node in converted.graph.of_type("Const")}


@pytest.mark.parametrize("dtype", [ml_dtypes.int2, ml_dtypes.float8_e5m2fnuz])
def test_weights_of_a_type_that_openvino_lacks(dtype):
    weights = (codes(u8, 16, 3) % 4 - 2.0).astype(dtype)
    model, _ = op_model("DequantizeLinear", Stored(weights), scales(3), opset=25)
    assert_same(compile_ir(mo.convert_model(model))(scales(3))[0], weights.astype(f32) * scales(3))


@pytest.mark.parametrize("zero", [u8(120), i8(-4)])
@pytest.mark.parametrize(
    "between", ["Identity(q)", "MaxPool<kernel_shape=[2, 2]>(q)", "Transpose<perm=[0, 1, 3, 2]>(q)"]
)
def test_a_pair_becomes_fake_quantize_and_the_layer_runs_in_int8(zero, between):
    text = f"""(float[N, 16, 8, 8] x) => (y) {{
        q = QuantizeLinear(x, s, z)  moved = {between}  real = DequantizeLinear(moved, s, z)
        wq = QuantizeLinear<axis=0>(w, ws, wz)  weights = DequantizeLinear<axis=0>(wq, ws, wz)
        y = Conv(real, weights) }}"""
    model = onnx_model(text, s=0.03, z=zero, w=noise(16, 16, 3, 3) / 8, ws=scales(16), wz=np.zeros(16, i8))
    converted = check(model, {"x": noise(2, 16, 8, 8)}, tolerance=1e-3)
    assert layers(converted)["FakeQuantize"] == 1
    assert stored_types(converted) == {"int8"}
    assert any(kernel[0] == "Convolution" and kernel[1] in ("u8", "i8") for kernel in kernels(converted))


@pytest.mark.parametrize(("first", "second"), [(1.0, 1.0), (0.05, 0.2), (0.05, -0.2), (scales(6), scales(6))])
@pytest.mark.parametrize("dtype", [u8, ml_dtypes.int4, np.uint16])
def test_pairs_of_any_grids(first, second, dtype):
    text = "(float[N, 6] x) => (y) { q = QuantizeLinear(x, s, z) y = DequantizeLinear(q, t, z) }"
    check(onnx_model(text, 21, s=first, t=second, z=np.full(np.shape(first), 3, dtype)), {"x": 3 * noise(20, 6)})


@pytest.mark.parametrize("count", [3, 300, 3000])
def test_integer_products_are_exact(count):
    x, y = 255 - codes(u8, 2, count) // 16, 255 - codes(u8, count, 3) // 16
    check_op("MatMulInteger", x, y)
    check_op("MatMulInteger", x, Stored(y), Stored(u8(3)), Stored(u8([1, 2, 3])))
    check_op("ConvInteger", x.reshape(2, count, 1, 1), Stored(y.T.reshape(3, count, 1, 1)), u8(1))


def test_conv_integer_pads_with_the_zero_point():
    check_op("ConvInteger", codes(u8, 1, 4, 5, 5), Stored(codes(u8, 6, 2, 3, 3)), u8(9), u8(7), group=2, pads=[1] * 4)


def test_qlinear_layers():
    grid, out = (Stored(f32(0.02)), Stored(u8(128))), (Stored(f32(0.0713)), Stored(u8(100)))
    weights = [Stored(x) for x in (codes(i8, 6, 2, 3, 3) // 2, scales(6), np.zeros(6, i8))]
    bias = Stored(codes(i8, 6).astype(np.int32))
    check_op("QLinearConv", codes(u8, 2, 4, 5, 5), *grid, *weights, *out, bias, group=2, pads=[1] * 4)
    check_op("QLinearMatMul", codes(u8, 2, 3, 8), *grid, Stored(codes(i8, 8, 6) // 2), *weights[1:], *out)


@pytest.mark.parametrize(
    ("op", "shape", "weights", "w_scale"),
    [("MatMulInteger", "N, 32", (32, 16), scales(16)), ("ConvInteger", "N, 2, 4, 4", (8, 2, 3, 3), f32(0.02))],
)
def test_a_dynamically_quantized_layer_needs_no_integers(op, shape, weights, w_scale):
    text = f"""(float[{shape}] x) => (y) {{
        q, s, z = DynamicQuantizeLinear(x)  sums = {op}(q, w, z, wz)  real = Cast<to=1>(sums)
        scale = Mul(s, ws)  y = Mul(real, scale) }}"""
    model = onnx_model(text, w=codes(u8, *weights), wz=u8(120), ws=w_scale)
    row = [int(size) for size in shape.split(",")[1:]]
    converted = check(model, {"x": noise(3, *row)}, {"x": np.zeros((1, *row), f32)}, tolerance=1e-3)
    assert layers(converted).total() == 17
    assert stored_types(converted) == {"uint8"}


@pytest.mark.parametrize(
    "word",
    [TensorProto.UINT8, pytest.param(TensorProto.UINT32, marks=needs("openvino>=2025", "2024.6 saturates uint32"))],
)
@pytest.mark.parametrize("layout", [{"bits": 4}, {"bits": 5, "axis": 0}, {"bits": 8}, {"radix": 3, "group_size": 7}])
@pytest.mark.parametrize("given", [Stored, np.asarray])
def test_pack_and_unpack(word, layout, given):
    values = (codes(u8, 11, 11) % np.int32(layout.get("radix") or 2 ** layout["bits"])).astype(u8)
    model, feed = op_model("Pack", values, opset=29, dynamic=True, output_type=word, **layout)
    (words,) = ReferenceEvaluator(model).run(None, feed)
    assert_same(compile_ir(mo.convert_model(model))(feed)[0], words)
    model, feed = op_model("Unpack", given(words), given(np.int64(11)), opset=29, dynamic=True, **layout)
    assert_same(compile_ir(mo.convert_model(model))(feed)[0], values)


@pytest.mark.parametrize(("shape", "packed"), [((0, 5), (0, 2)), ((2, 0), (2, 0))])
def test_packing_nothing(shape, packed):
    model, feed = op_model("Pack", np.zeros(shape, u8), opset=29, bits=3)
    assert compile_ir(mo.convert_model(model))(feed)[0].shape == packed
    model, feed = op_model("Unpack", np.zeros(packed, u8), Stored(np.int64(shape[1])), opset=29, bits=3)
    assert compile_ir(mo.convert_model(model))(feed)[0].shape == shape


@pytest.mark.parametrize("format", _FORMATS)
def test_gguf_blocks(format):
    elements, size, _ = _FORMATS[format]
    data = codes(u8, 4 * size)
    model, feed = op_model("DequantizePacked", data, opset=29, format=format, shape=[2, 2 * elements])
    with np.errstate(all="ignore"):
        (want,) = ReferenceEvaluator(model).run(None, feed)
    got = compile_ir(mo.convert_model(model))(feed)[0]
    np.testing.assert_allclose(got[np.isfinite(want)], want[np.isfinite(want)], rtol=1e-5, atol=1e-30)
