"""The rules that steer around how the CPU plugin computes on quantized data."""

import numpy as np

from tests.golden.case import Case
from tests.oracles import noise

GRID = {"step": 1 / 32, "zero": np.uint8(128)}
CODES = np.arange(-8, 8, dtype=np.int8).reshape(4, 4)


def after_pair(sizes, nodes, **weights):
    """`nodes` make `y` from the quantized input `r`."""
    pair = "q = QuantizeLinear(x, step, zero) r = DequantizeLinear(q, step, zero)"
    return Case(f"(float[{sizes}] x) => (y) {{ {pair} {nodes} }}", GRID | weights)


CASES = {
    "shield_normalization_from_dequantization": after_pair(
        "N,16", "y = LayerNormalization<epsilon=0.1>(r, gain)", gain=noise(16)
    ),
    "shield_normalization_from_dequantization-elsewhere": Case(
        """(float[N,16] x, float[N] z) => (y, r) { s = Mul(x, step)  y = LayerNormalization<epsilon=0.1>(s, gain)
            q = QuantizeLinear(z, step, zero)  r = DequantizeLinear(q, step, zero) }""",
        {"step": 1 / 4, "zero": np.uint8(128), "gain": noise(16)},
    ),
    "shield_deconvolution_from_dequantization": after_pair(
        "N,4,2,2",
        "w = DequantizeLinear(codes, step, zero)  y = ConvTranspose<strides = [2,2]>(r, w)",
        zero=np.uint8(120),
        codes=np.arange(110, 174, dtype=np.uint8).reshape(4, 4, 2, 2),
    ),
    "shield_flat_volumes_from_dequantization": after_pair(
        "N,1,1,2,2",
        "w = DequantizeLinear(codes, step)  y = Conv<pads=[1,0,0,1,0,0]>(r, w)",
        codes=CODES.reshape(2, 1, 2, 2, 2),
    ),
    "shield_concatenation_from_dequantization": after_pair(
        "N,4,2",
        "c = QuantizeLinear(x, wide)  d = DequantizeLinear(c, wide)  y = Concat<axis=0>(r, d)",
        wide=1 / 16,
    ),
    "shield_shared_convolution": after_pair(
        "N,4,2,2",
        "w = DequantizeLinear(codes, step)  c = Conv(r, w)  y = Mul(c, c)",
        zero=np.uint8(120),
        codes=CODES[..., None, None],
    ),
    "add_constants_last_before_quantizing": Case(
        """(float[N,2,T] x) => (y) { t = Tanh(x)  sum = Add(term, t)
            q = QuantizeLinear(sum, step, zero)  y = DequantizeLinear(q, step, zero) }""",
        {"step": 1 / 16, "zero": np.uint8(128), "term": [[[0.8], [-2.2]]]},
    ),
    "shield_average_from_dequantization": after_pair(
        "N,1,T",
        "p = Pad(r, pads) y = AveragePool<kernel_shape=[2]>(p)",
        step=0.5,
        zero=np.uint8(3),
        pads=[0, 0, 1, 0, 0, 1],
    ),
    "shield_grids_from_uneven_terms": Case(
        """(float[N,3] x) => (y) { m = Div(x, c) a = Add(m, shift) q = QuantizeLinear(a, step, zero)
            y = DequantizeLinear(q, step, zero) }""",
        {"c": [[4.0, -0.5, -0.5]], "shift": 0.01, "step": 0.5, "zero": np.uint8(128)},
    ),
    "shield_padding_from_dequantization": Case(
        "(float[N,3,1] x) => (y) { q = QuantizeLinear(x, s, zero) r = DequantizeLinear(q, s, zero) y = Pad(r, pads) }",
        {"s": 0.5, "zero": np.uint8(3), "pads": [0, 0, 1, 0, 0, 1]},
    ),
    "shield_clamp_from_dequantization": after_pair("N,8", "y = Clip(r, least, most)", least=0.3, most=0.9),
    "shield_quantization_from_extremes": Case(
        """(float[N,4,3] x) => (y) { r = Relu(x) m = ReduceMax<axes=[2]>(r)
            q = QuantizeLinear(m, step, zero) d = DequantizeLinear(q, step, zero) y = Flatten(d) }""",
        GRID,
    ),
    "shield_quantization_from_distant_limits": Case(
        """(float[N,4,2,3] x) => (y) { m = ReduceMean<axes=[1]>(x) c = Clip(m, least, most)
            q = QuantizeLinear(c, step) y = DequantizeLinear(q, step) }""",
        {"step": 0.25, "least": -1.0, "most": -0.5},
    ),
    "shield_layers_from_shifted_codes": after_pair(
        "N,4,2,2",
        "a = Add(r, term) w = DequantizeLinear(codes, step) y = Conv(a, w)",
        term=0.7,
        codes=CODES[..., None, None],
    ),
    "shield_narrow_pointwise_convolution": Case(
        """(float[1,4,4,4] x) => (y) { t = Transpose<perm=[0,3,1,2]>(x) w = DequantizeLinear<axis=0>(codes, steps)
            c = Conv<strides=[2,2]>(t, w) y = Transpose<perm=[0,2,3,1]>(c) }""",
        {"codes": CODES[..., None, None], "steps": [0.5, 0.25, 1, 2]},
    ),
    "spell_out_uneven_grids": Case(
        """(float[N,2,3] x) => (y) { q = QuantizeLinear<axis=2>(x, steps, zeros)
            r = DequantizeLinear<axis=2>(q, steps, zeros) y = Add(r, x) }""",
        {"steps": [0.5, 0.25, 0.125], "zeros": np.uint8([97, 97, 97])},
    ),
    "shield_uneven_factors_from_grids": after_pair("N,4,T,3", "y = Mul(r, factors)", factors=[1.0, -2, 4]),
    "shield_readers_from_uneven_factors": after_pair(
        "N,4,3", "t = Tanh(r) m = Mul(t, factors) y = ReduceMax<axes=[2]>(m)", factors=[1.0, 2, 4]
    ),
    "shield_products_from_row_factors": after_pair(
        "N,4,4", "w = DequantizeLinear(codes, step) p = MatMul(r, w) y = Mul(p, c)", codes=CODES, c=noise(4, 1)
    ),
}
