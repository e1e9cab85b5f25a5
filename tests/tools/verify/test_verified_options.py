"""Verification redoes each option by itself, so it passes a right conversion and fails one with other options."""

import pytest

import mo
from mo.options import Options
from tests.oracles import noise, onnx_model
from tests.tools.models import wrong_tanh

CLASSIFIER = onnx_model(
    """(float[1,3,6,8] x, float[1] gain) => (y, c) {
        c = Conv(x, w) t = Tanh(c) g = Mul(t, gain) s = Add(g, t)
        f = Reshape(s, flat) y = Softmax(f) }""",
    w=noise(4, 3, 3, 3) / 5,
    flat=[1, -1],
)
for node, name in zip(CLASSIFIER.graph.node, ("conv", "squash", "boost", "both", "flatten"), strict=False):
    node.name = name
FROZEN = {"freeze_placeholder_with_value": "gain->[2]"}
PREPROCESSING = [
    {"mean_values": "x[1,2,3]"},
    {"scale_values": "x[1,2,3]"},
    {"scale": 3},
    {"reverse_input_channels": True},
    {"reverse_input_channels": True, "mean_values": "[123,116,103]", "scale_values": "[58,57,50]", **FROZEN},
    {"input": "x{u8}", "layout": "x(nchw->nhwc)", "mean_values": "x[120,110,100]", "scale_values": "x[255]"},
    {"layout": "c(nchw->nhwc)"},
    {"source_layout": "x(nc...)", "target_layout": "x(n...c)", "mean_values": "x[1,2,3]"},
]
BOUNDARIES = [
    {"output": "t"},
    {"output": "boost,1:both"},
    {"input": "c", "output": "y"},
    {"input": "squash", "output": "y"},
    {"input": "1:both", "output": "y"},
    {"input": "c[2,4,3,3]{f16}", "output": "t"},
    {"input": "x[1,3,10,12],gain->0.5"},
    FROZEN,
    {"batch": 3, **FROZEN},
    {"batch": "?", **FROZEN},
    {"input": "x[4,3,6,8]"},
    {"batch": 2, "layout": "x(nchw->hwnc),c(nchw->chwn)", **FROZEN},
]


@pytest.mark.parametrize("options", PREPROCESSING + BOUNDARIES, ids=str)
def test_a_right_conversion_passes_and_a_wrong_pass_is_located(options):
    assert mo.verify(CLASSIFIER, **options).passed
    assert mo.verify(CLASSIFIER, extensions=[wrong_tanh(2)], **options).divergence.tensor.name == "t"


@pytest.mark.parametrize("options", PREPROCESSING[:4], ids=str)
def test_preprocessing_that_was_left_out_is_caught(options):
    converted = mo.convert_model(CLASSIFIER)
    converted.options = Options.from_keywords(**options)
    assert not mo.verify(CLASSIFIER, converted).passed


def test_a_wrong_frozen_value_is_caught():
    converted = mo.convert_model(CLASSIFIER, freeze_placeholder_with_value="gain->[3]")
    converted.source = mo.convert_model(CLASSIFIER, **FROZEN).source
    assert not mo.verify(CLASSIFIER, converted).passed


def test_an_unknown_op_that_is_cut_away_is_no_obstacle():
    model = onnx_model("(float[2] x) => (y) { a = Exp(x) y = com.microsoft.Mystery(a) }")
    assert mo.verify(model, output="a").passed
