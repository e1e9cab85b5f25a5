import numpy as np
import pytest

from tests.oracles import check, layers, noise, onnx_model


def upsampler(stride, width, pads=(0, 0), extra=0, outputs=8, more="", sizes="N,3,T"):
    settings = f"strides = [{stride}], pads = {list(pads)}, output_padding = [{extra}]{more}"
    text = f"(float[{sizes}] x) => (y) {{ y = ConvTranspose<{settings}>(x, w, bias) }}"
    return onnx_model(text, w=noise(3, outputs, width), bias=noise(outputs, seed=1))


@pytest.mark.parametrize("seed", range(24))
def test_any_stride_width_and_padding(seed):
    draw = np.random.default_rng(seed).integers
    stride = int(draw(2, 7))
    width = int(draw(stride, 4 * stride))
    pads, extra = draw(0, width, 2).tolist(), int(draw(0, stride))
    shortest = max((sum(pads) - width - extra) // stride + 2, 1)
    feeds = [{"x": noise(*shape)} for shape in [(1, 3, shortest), (2, 3, 9), (0, 3, 9)]]
    counts = layers(check(upsampler(stride, width, pads, extra), *feeds))
    assert extra or (counts["DepthToSpace"], counts["ConvolutionBackpropData"]) == (1, 0)


def test_the_bias_joins_the_convolution():
    converted = check(upsampler(4, 8, (2, 2), sizes="1,3,5"), {"x": noise(1, 3, 5)})
    order = [node.type for node in converted.graph.ordered() if node.type != "Const"]
    assert order == ["Parameter", "Convolution", "Add", "DepthToSpace", "Slice", "Result"]


@pytest.mark.parametrize(
    "model",
    [
        upsampler(1, 3, outputs=16),
        upsampler(4, 2),
        upsampler(2, 4, outputs=2),
        upsampler(2, 4, more=", dilations = [2]"),
    ],
    ids=["no stride", "gaps", "few channels", "dilated"],
)
def test_other_forms_stay(model):
    assert layers(check(model, {"x": noise(2, 3, 5)}))["ConvolutionBackpropData"] == 1


def test_a_term_that_varies_in_time_stays_behind():
    text = "(float[N,3,2] x) => (y) { t = ConvTranspose<strides = [4]>(x, w) y = Add(t, term) }"
    check(onnx_model(text, w=noise(3, 8, 4), term=noise(1, 1, 8)), {"x": noise(2, 3, 2)})
