"""Ordinary image models are right at both precisions, and at fixed sizes get no Loop for what sizes decide."""

import re

import numpy as np
import pytest

from tests.narrowing import HAS_BF16
from tests.oracles import CORE, check, layers, noise, onnx_model, onnxruntime_answers, read_ir

WEIGHTS = {
    "w": noise(4, 4, 1, 1) / 2, "to_flow": noise(2, 4, 1, 1) / 4, "rates": np.float32([1, 0.1]).reshape(1, 2, 1, 1),
    "half": 0.5, "one": 1.0, "two": 2.0, "eight": 8.0, "factor": 1.5, "lowest": -1e4,
    **{f"i{n}": np.int64(n) for n in range(4)}, **{f"at{n}": np.int64([n]) for n in range(5)},
    "but_rows": np.int64([0, 1, 3]), "but_columns": np.int64([0, 1, 2]),
}  # fmt: skip
GRID = """f = Conv (x, w) s = Shape (f) hw = Slice (s, at2, at4) height = Gather (s, i2) width = Gather (s, i3)
    ry = Range (i0, height, i1) fy = Cast <to = 1> (ry) rows = Unsqueeze (fy, but_rows) ys = Expand (rows, hw)
    rx = Range (i0, width, i1) fx = Cast <to = 1> (rx) columns = Unsqueeze (fx, but_columns) xs = Expand (columns, hw)
    grid = Concat <axis = 1> (xs, ys)"""
EMBED = "sin = Sin (angles) cos = Cos (angles) both = Concat <axis = 1> (sin, cos) q = Add (f, both) y = Conv (q, w)"
FROM_SIZES = {
    "a detector's boxes": """
        g = Sigmoid (f) xy = Slice (g, at0, at2, at1) d = Sub (xy, half) p = Add (d, grid) y = Mul (p, eight)""",
    "a position embedding": f"angles = Div (columns, rates) {EMBED}",
    "interpolation to computed sizes": """
        old = Cast <to = 1> (hw) scaled = Mul (old, factor) whole = Floor (scaled) new = Cast <to = 7> (whole)
        nc = Slice (s, at0, at2) sizes = Concat <axis = 0> (nc, new) q = Resize <mode = "linear"> (f, , , sizes)
        y = Conv (q, w)""",
}
FROM_DATA = {
    "a position embedding from a mask": f"""
        top = ReduceMax <axes = [1]> (x) mask = Greater (top, lowest) m = Cast <to = 1> (mask) at = CumSum (m, i3)
        angles = Div (at, rates) {EMBED}""",
    "warping by a flow": """
        flow = Conv (x, to_flow) p = Add (flow, grid) d = Mul (p, two) size = Cast <to = 1> (width) e = Div (d, size)
        n = Sub (e, one) t = Transpose <perm = [0, 2, 3, 1]> (n) q = GridSample (f, t) y = Conv (q, w)""",
}


@pytest.mark.parametrize("sizes", ["H, W", "6, 301"])
@pytest.mark.parametrize("name", [*FROM_SIZES, *FROM_DATA])
def test_an_ordinary_model(name, sizes):
    text = f"(float[1, 4, {sizes}] x) => (y) {{ {GRID} {(FROM_SIZES | FROM_DATA)[name]} }}"
    model = onnx_model(text, **{word: WEIGHTS[word] for word in re.findall(r"\w+", text) if word in WEIGHTS})
    converted = check(model, feed := {"x": noise(1, 4, 6, 301)}, tolerance=1e-2)
    if name in FROM_SIZES and sizes != "H, W":
        assert "Loop" not in layers(converted)
    if HAS_BF16:
        got = CORE.compile_model(read_ir(converted), "CPU", {"INFERENCE_PRECISION_HINT": "bf16"})(feed)["y"]
        want = onnxruntime_answers(model, feed)["y"]
        np.testing.assert_allclose(got, want, rtol=0, atol=0.02 * np.abs(want).max())
