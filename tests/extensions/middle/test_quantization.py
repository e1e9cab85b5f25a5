"""What the rules and the lowering of quantized ops must keep, whichever way a model takes to its IR."""

import re

import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import codes, kernels
from tests.narrowing import HAS_BF16
from tests.oracles import CORE, assert_same, check, compile_ir, layers, noise, onnx_model, onnxruntime_answers, read_ir

u8, i8 = np.uint8, np.int8
GRID = {"s": 0.0213, "z": u8(120), "ws": 0.011, "wz": i8(0), "ys": 0.0713, "yz": u8(100)}
# Within 7 bits, since without VNNI the sums of pairs of larger products saturate.
MATRIX, KERNELS = codes(i8, 64, 32) // 2, codes(i8, 8, 16, 3, 3) // 2
REAL, BYTES, IMAGES = noise(40, 64), codes(u8, 40, 64), codes(u8, 2, 16, 8, 8)
LAYER = "s, z, w, ws, wz, ys, yz"


def case(text, x, **weights):
    sizes = ",".join(["N", *map(str, x.shape[1:])])
    signature = f"({'float' if x.dtype == np.float32 else x.dtype}[{sizes}] x) => (y)"
    used = {name: value for name, value in {**GRID, "w": MATRIX, **weights}.items() if name in re.findall(r"\w+", text)}
    return onnx_model(f"{signature} {{ {text} }}", 21, **used), {"x": x}


INTEGER_RESULTS = {
    "MatMulInteger": case("y = MatMulInteger(x, w, z)", BYTES),
    "long sums": case("y = MatMulInteger(x, w)", 255 - codes(u8, 4, 4096) // 16, w=127 - codes(u8, 4096, 8) // 16),
    "as int64": case(
        "p = MatMulInteger(x, w) y = Cast<to=7>(p)", BYTES[:, :1].repeat(4001, 1), w=np.full((4001, 2), 63, i8)
    ),
    "ConvInteger": case("y = ConvInteger(x, w, z)", IMAGES, w=KERNELS),
    "quantized": case("q = QuantizeLinear(x, s, z) y = MatMulInteger(q, w, z)", REAL),
    "dynamic": case("q, t, u = DynamicQuantizeLinear(x) y = MatMulInteger(q, w, u)", REAL),
    "fed scale": (
        onnx_model(
            "(float[N,64] x, float t) => (y) { q = QuantizeLinear(x, t, z) y = MatMulInteger(q, w, z) }",
            w=MATRIX,
            z=u8(120),
        ),
        {"x": REAL, "t": np.array(0.0213, np.float32)},
    ),
    "QLinearMatMul": case(f"y = QLinearMatMul(x, {LAYER})", BYTES),
    "after a Quantize": case(f"q = QuantizeLinear(x, s, z) y = QLinearMatMul(q, {LAYER})", REAL),
    "QLinearConv": case(f"y = QLinearConv(x, {LAYER}, bias)", IMAGES, w=KERNELS, bias=np.arange(8, dtype=np.int32)),
    "groups": case(
        f"y = QLinearConv<group=2>(x, {LAYER})", IMAGES, w=KERNELS[:, :8], ws=abs(noise(8)) / 90, wz=np.zeros(8, i8)
    ),
}
PAIR = "q = QuantizeLinear(x, s, z) r = DequantizeLinear(q, s, z)"
REAL_RESULTS = {
    "static": case(f"{PAIR} v = DequantizeLinear(w, ws, wz) y = MatMul(r, v)", REAL),
    "small weights": case("v = DequantizeLinear(w, ws, wz) y = MatMul(x, v)", REAL[:, :2], w=MATRIX[:2, :3]),
    "dynamic pair": case(
        "q, t, u = DynamicQuantizeLinear(x) p = MatMulInteger(q, w, u) f = Cast<to=1>(p) k = Mul(t, ws) y = Mul(f, k)",
        REAL,
    ),
    "transposed": case(
        "v = DequantizeLinear<axis=3>(w, t) k = Transpose<perm=[3, 2, 0, 1]>(v) y = Conv(x, k)",
        noise(2, 16, 4, 4),
        w=KERNELS.transpose(2, 3, 1, 0),
        t=noise(8) / 99,
    ),
    "f16": case("h = Cast<to=10>(x) t = Transpose(h) y = Cast<to=1>(t)", REAL),
    "blocks": case("v = DequantizeLinear<block_size=16>(w, t) y = MatMul(x, v)", REAL, t=noise(64, 2) / 99),
    "columns": case("v = DequantizeLinear(w, t) y = Gather(v, x)", np.int64([3, 50]), t=noise(32)),
}
EVERY = INTEGER_RESULTS | REAL_RESULTS


def at_default_precision(converted):
    return CORE.compile_model(read_ir(converted), "CPU", {"INFERENCE_PRECISION_HINT": "bf16" if HAS_BF16 else "f32"})


@pytest.mark.parametrize("name", INTEGER_RESULTS)
def test_wanted_integers_are_exact_at_the_default_precision(name):
    model, feed = INTEGER_RESULTS[name]
    assert_same(at_default_precision(check(model, feed))(feed)["y"], onnxruntime_answers(model, feed)["y"])


@pytest.mark.parametrize("batch", ["N", "2"])
@pytest.mark.parametrize("end", ["y = Identity(c)", "f = DequantizeLinear(c, ys, yz) y = ArgMax(f)", "y = ArgMax(c)"])
def test_a_static_layer_runs_in_int8_before_an_integer_output(batch, end, tmp_path):
    text = f"""(float[{batch},16,8,8] x) => (y) {{
        {PAIR} v = DequantizeLinear(w, ws, wz) p = Conv(r, v) c = QuantizeLinear(p, ys, yz) {end} }}"""
    model, feed = onnx_model(text, w=KERNELS, **GRID), {"x": noise(2, 16, 8, 8)}
    first = check(model, feed)
    first.save(tmp_path / "m.xml")
    for converted in (first, mo.convert_model(tmp_path / "m.xml")):
        assert ("Convolution", "u8", "i8") in kernels(converted)
        assert "Loop" not in layers(converted)


def test_codes_between_two_layers_may_be_an_output_too():
    text = f"""(float[N,64] x) => (c, y) {{
        {PAIR} v = DequantizeLinear(w, ws, wz) p = MatMul(r, v) c = QuantizeLinear(p, ys, yz)
        d = DequantizeLinear(c, ys, yz) e = MatMul(d, v) y = QuantizeLinear(e, ys, yz) }}"""
    converted = check(onnx_model(text, w=codes(i8, 64, 64) // 4, **GRID), {"x": REAL[:4]})
    assert kernels(converted)["FullyConnected", "u8", "i8"] == 2


BY_CHANNEL = "q = QuantizeLinear(x, steps, zeros) r = DequantizeLinear(q, steps, zeros)"
STILL_INT8 = {
    "reshaped": f"{PAIR} t = Reshape(r, sizes) v = DequantizeLinear(w, ws, wz) y = Conv(t, v)",
    "requantized weights": f"""{PAIR} d = DequantizeLinear(w, ws, wz) c = QuantizeLinear<axis=0>(d, steps, centres)
        v = DequantizeLinear<axis=0>(c, steps, centres) y = Conv(r, v)""",
    "mirrored": f"""{BY_CHANNEL} t = Pad<mode="reflect">(r, pads)
        v = DequantizeLinear(depthwise, ws, wz) y = Conv<group=16>(t, v)""",
}


@pytest.mark.parametrize("name", STILL_INT8)
def test_work_arounds_leave_ordinary_convolutions_in_int8(name):
    grids = {
        "steps": np.geomspace(0.0203, 0.0411, 16, dtype="f4"),
        "zeros": np.full(16, 128, u8),
        "centres": np.zeros(16, i8),
    }
    weights = {"w": codes(i8, 16, 16, 1, 1) // 2, "depthwise": codes(i8, 16, 1, 3, 3) // 2}
    model, feed = case(
        STILL_INT8[name], noise(2, 16, 8, 8), sizes=[0, 16, 4, 16], pads=[0, 0, 1, 1] * 2, **grids, **weights
    )
    assert kernels(check(model, feed, tolerance=1e-3))["Convolution", "u8", "i8"] == 1


def test_wide_codes_lose_their_zero_point_exactly():
    text = "r = DequantizeLinear(x, s, z) y = MatMul(r, w)"
    model, feed = case(text, BYTES + np.uint16(30000), z=np.uint16(30100), w=np.eye(64, dtype=np.float32))
    assert_same(at_default_precision(check(model, feed))(feed)["y"], onnxruntime_answers(model, feed)["y"], 0.01)


@pytest.mark.parametrize("name", EVERY)
def test_converting_the_ir_again_changes_nothing(name, tmp_path):
    first = check(*EVERY[name], tolerance=1e-3)
    first.save(tmp_path / "m.xml")
    again = mo.convert_model(tmp_path / "m.xml")
    assert again.runs[-1].layers == first.runs[-1].layers
    assert again.to_ir()[1] == first.to_ir()[1]


@pytest.mark.parametrize("name", ["QLinearConv", "long sums", "static", "dynamic pair"])
def test_a_model_is_saved_without_any_pass(name):
    model, feed = EVERY[name]
    assert_same(compile_ir(mo.load_model(model))(feed)["y"], onnxruntime_answers(model, feed)["y"], 1e-3)


@pytest.mark.parametrize("name", ["QLinearConv", "static", "dynamic pair"])
@pytest.mark.parametrize("phase", ["front", "middle", "back"])
def test_an_idle_extension_leaves_the_bytes_as_they_are(name, phase):
    model, idle = EVERY[name][0], mo.rule("Dequantize", "MatMul", phase=phase)(lambda b, node: None)
    assert mo.convert_model(model, extensions=[idle]).to_ir() == mo.convert_model(model).to_ir()


def test_a_rule_in_the_middle_phase_sees_the_internal_ops():
    seen = []
    look = mo.rule("Dequantize", phase="middle")(lambda b, node: seen.append(node.inputs[0].dtype))
    mo.convert_model(EVERY["static"][0], extensions=[look])
    assert seen == [u8, i8]


def test_the_lowering_cannot_be_left_out():
    with pytest.raises(mo.Error, match=r"no Dequantize.*lower_quantization"):
        mo.convert_model(EVERY["static"][0], disable_passes=["lower_quantization"]).to_ir()


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("block_size", [0, 16])
@pytest.mark.parametrize(
    ("layer", "x"),
    [("MatMul(x, v)", REAL), ("Gemm<transB=1>(x, v)", REAL), ("Gather(v, x)", np.int64([[1, 50]])),
     ("Gather<axis=1>(v, x)", np.int64([[1, 50]]))],
)  # fmt: skip
def test_scales_may_lie_on_either_axis(axis, block_size, layer, x):
    scales = noise(*np.roll([4, 64], axis)) if block_size else noise(64)
    text = f"v = DequantizeLinear<axis={axis}, block_size={block_size}>(w, t) y = {layer}"
    check(*case(text, x, w=codes(i8, 64, 64), t=scales / 99), tolerance=1e-3)
