import numpy as np
import pytest

from tests.oracles import CORE, check, noise, onnx_model, onnxruntime_answers, read_ir

CODES = (noise(64, 64) * 25 + 120).astype(np.uint8)
SCALES = np.linspace(0.004, 0.008, 64, dtype=np.float32)
GRIDS = {
    "one scale": (0, SCALES[0], np.uint8(120)),
    "for each row": (0, SCALES, CODES[0]),
    "for each column": (1, SCALES, CODES[0]),
}
READERS = {
    "by columns": "y = MatMul(x, w)",
    "by rows": "y = Gemm<transB = 1>(x, w)",
    "both ways": "p = MatMul(x, w)  r = Tanh(p)  y = Gemm<transB = 1>(r, w)",
}


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("reader", READERS)
def test_a_matrix_is_right_on_any_grid_and_stays_narrow(grid, reader):
    axis, scale, zero = GRIDS[grid]
    text = f"(float[N,64] x) => (y) {{ w = DequantizeLinear<axis = {axis}>(codes, scale, zero)  {READERS[reader]} }}"
    model, feed = onnx_model(text, codes=CODES, scale=scale, zero=zero), {"x": noise(1, 64)}
    converted = check(model, feed, {"x": noise(3, 64)}, tolerance=1e-3)
    assert len(converted.to_ir()[1]) < 2 * CODES.nbytes

    want = onnxruntime_answers(model, feed)["y"]
    at_default_precision = CORE.compile_model(read_ir(converted), "CPU")(feed)["y"]
    np.testing.assert_allclose(at_default_precision, want, atol=0.05 * np.abs(want).max())


@pytest.mark.parametrize(
    ("width", "window"),
    [
        (5, "strides = [3], dilations = [2]"),
        (1, "pads = [1, 1]"),
        (4, "strides = [3], pads = [1, 0], output_padding = [1]"),
    ],
)
def test_a_transposed_convolution_of_signed_codes(width, window):
    text = f"""(float[2,4,7] x) => (y) {{ q = QuantizeLinear(x, step, zero)  r = DequantizeLinear(q, step, zero)
        w = DequantizeLinear(codes, scales)  y = ConvTranspose<{window}>(r, w) }}"""
    codes = (noise(4, 16, width) * 15).astype(np.int8)
    model = onnx_model(text, step=1 / 32, zero=np.int8(0), codes=codes, scales=SCALES[:16])
    check(model, {"x": noise(2, 4, 7)}, tolerance=1e-3)
