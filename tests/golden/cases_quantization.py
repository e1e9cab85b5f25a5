"""The rules that fuse quantized ops, and the forms that the rest are lowered to."""

import numpy as np

import mo
from tests.golden.case import Case
from tests.oracles import noise

GRID = {"s": 0.05, "z": np.uint8(120)}
BYTES = (noise(4, 4) * 20).astype(np.int8)

CASES = {
    "skip_exact_convert": Case("(int32[N] x) => (y) { n = Cast<to=5>(x) y = Cast<to=1>(n) }"),
    "fuse_fake_quantize": Case(
        "(float[N,4] x) => (y) { q = QuantizeLinear(x, s, z) t = Transpose(q) y = DequantizeLinear(t, s, z) }", GRID
    ),
    "fuse_dynamic_quantization": Case(
        "(float[N,4] x) => (y) { q, s, z = DynamicQuantizeLinear(x) y = DequantizeLinear(q, s, z) }"
    ),
    "transpose_stored_codes": Case(
        "(float[N,4] x) => (y) { w = DequantizeLinear(q, s) t = Transpose(w) y = Add(x, t) }",
        {"q": BYTES[:, :1], "s": 0.1},
    ),
    "shield_rounding_from_layers": Case(
        "(float[N,2] x) => (y) { p = MatMul(x, w) y = Round(p) }",
        {"w": [[1.5, -2.0], [0.5, 3.0]]},
        options={"extensions": [mo.translator("Round")(lambda b, x: b.Round(x, mode="half_away_from_zero"))]},
    ),
    "requantize_signed_codes": Case(
        "(int8[N,1,4] x) => (y) { r = DequantizeLinear(x, step, zero) y = Conv(r, w) }",
        {"step": 0.5, "zero": np.int8(3), "w": [[[1.0, -2.0]]]},
    ),
    "measure_before_quantizing": Case("(float[N,4] x) => (y) { q = QuantizeLinear(x, s, z) y = Shape(q) }", GRID),
    "lower_quantization-codes": Case("(float[N,4] x) => (y) { y = QuantizeLinear(x, s, z) }", {**GRID, "s": 0.125}),
    "lower_quantization-blocks": Case(
        "(float[N,4] x) => (y) { w = DequantizeLinear<axis=0, block_size=2>(q, s) y = MatMul(x, w) }",
        {"q": (noise(4, 3) * 30).astype(np.int8), "s": noise(2, 3)},
        opset=21,
    ),
    "keep_wanted_codes_exact": Case(
        "(uint8[N,4] x) => (y) { y = QLinearMatMul(x, s, z, w, s, wz, t, z) }",
        {**GRID, "w": BYTES, "wz": np.int8(0), "t": 0.5},
    ),
    "hide_crosswise_blocks": Case(
        "(float[N,4] x) => (y) { w = DequantizeLinear<block_size=2>(q, s) y = MatMul(x, w) }",
        {"q": BYTES, "s": noise(4, 2)},
        opset=21,
    ),
    "expand_weights_scaled_by_input": Case(
        "(float[N,4] x) => (y) { w = DequantizeLinear<axis=0>(q, s) y = MatMul(x, w) }", {"q": BYTES, "s": noise(4)}
    ),
    "expand_shared_stacks": Case(
        "(float[N,4] x) => (y) { w = DequantizeLinear<axis=2>(q, s) p = MatMul(x, w) r = Tanh(p) y = MatMul(r, w) }",
        {"q": BYTES[None], "s": noise(4) / 40},
    ),
    "repeat_single_scales": Case(
        "(float[N,4] x) => (y) { w = DequantizeLinear(q, s) y = MatMul(x, w) }", {"q": BYTES, "s": 0.1}
    ),
    "gather_before_scaling_columns": Case(
        "(int64[3] i) => (y) { w = DequantizeLinear(q, s) y = Gather(w, i) }",
        {"q": BYTES, "s": noise(4)},
        feed={"i": [3, 0, 1]},
    ),
    "round_to_16_bit_floats": Case(
        "(float[3] x) => (y) { n = Cast<to=10>(x) y = Cast<to=1>(n) }", feed={"x": [1.0003, 2049, 70000]}
    ),
}
