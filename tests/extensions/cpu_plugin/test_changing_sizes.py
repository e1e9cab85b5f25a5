"""One request on images of changing sizes, at the default precision."""

import numpy as np
import pytest

import mo
from tests.oracles import CORE, onnx_model, onnxruntime_answers, read_ir


@pytest.mark.parametrize("mode", ["linear", "cubic"])
def test_an_antialiased_resize_survives_growing_buffers(mode):
    text = f"""(uint8[N,H,W,3] x) => (y) {{ c = Cast<to=1>(x) t = Transpose<perm=[0,3,1,2]>(c)
        r = Resize<mode="{mode}", antialias=1, exclude_outside=1, axes=[2,3]>(t, "", "", size) y = Conv(r, same) }}"""
    model = onnx_model(text, 19, size=[64, 48], same=np.eye(3, dtype=np.float32).reshape(3, 3, 1, 1))
    compiled = CORE.compile_model(read_ir(mo.convert_model(model)), "CPU", {"INFERENCE_NUM_THREADS": 1})
    for shape in (1, 8, 80, 3), (3, 13, 64, 3), (1, 27, 71, 3):
        feed = {"x": np.random.default_rng(0).integers(0, 256, shape, np.uint8)}
        np.testing.assert_allclose(compiled(feed)["y"], onnxruntime_answers(model, feed)["y"], atol=8)
