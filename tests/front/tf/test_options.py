"""Cutting, freezing and preprocessing on TensorFlow graphs, and the ops that its CPU build cannot run.

These tests need no TensorFlow: the oracle is onnxruntime on the same network.
"""

import numpy as np
import pytest

from mo.error import UnsupportedError
from tests.front.tf.text import answers, convert, names, node, placeholder, stored, weights
from tests.oracles import assert_same, layers, noise, onnx_model, onnxruntime_answers

KERNEL, BIAS = noise(3, 3, 3, 4), noise(4)
TERMS = weights("w", KERNEL) + weights("b", BIAS)
SAME = {"padding": 's: "SAME"'}
NETWORK = (
    placeholder("image", [1, 8, 9, 3])
    + TERMS
    + node("conv", "Conv2D", "image", "w", strides=[1, 2, 2, 1], **SAME)
    + node("bias", "BiasAdd", "conv", "b")
    + node("relu", "Relu", "bias")
    + stored("rows", [2], "int_val: [1, 80]", dtype="INT32")
    + node("out", "Reshape", "relu", "rows")
)


def features(image, then="Identity(r)"):
    """The network up to `relu`, on an image with its channels last."""
    text = f"""(float[N,3,H,W] x) => (y) {{
        c = Conv<strides=[2,2], auto_pad="SAME_UPPER">(x, w, b) r = Relu(c) y = {then} }}"""
    model = onnx_model(text, w=KERNEL.transpose(3, 2, 0, 1), b=BIAS)
    return onnxruntime_answers(model, {"x": image.transpose(0, 3, 1, 2).copy()})["y"].transpose(0, 2, 3, 1)


@pytest.mark.parametrize(
    ("options", "inputs", "outputs"),
    [
        ({}, ["image:0"], ["out:0"]),
        ({"input": "image"}, ["image"], ["out:0"]),
        ({"input": "image:0", "output": "relu"}, ["image:0"], ["relu:0"]),
        ({"output": "relu:0,conv"}, ["image:0"], ["relu:0", "conv:0"]),
        ({"input": "bias"}, ["bias"], ["out:0"]),
        ({"input": "0:relu", "output": "0:out"}, ["bias:0", "0:relu"], ["relu:0"]),
    ],
)
def test_names(options, inputs, outputs):
    got_inputs, got_outputs = names(convert(NETWORK, **options))
    assert (got_inputs[: len(inputs)], got_outputs) == (inputs, outputs)


def test_a_node_as_an_input_replaces_its_output():
    x = noise(1, 4, 5, 4)
    assert_same(answers(convert(NETWORK, input="conv"), {"conv": x})["out:0"], np.maximum(x + BIAS, 0).reshape(1, 80))


def test_batch():
    x = noise(3, 8, 9, 3)
    assert_same(answers(convert(NETWORK, batch=3), {"image:0": x})["out:0"], features(x).reshape(3, 80))


@pytest.mark.parametrize("layout", [None, "nhwc->nchw"])
def test_preprocessing(layout):
    x, options = noise(1, 8, 9, 3), {"mean_values": "[1,2,3]", "scale_values": "[2,4,8]", "layout": layout}
    converted = convert(NETWORK, reverse_input_channels=True, **options)
    got = answers(converted, {"image:0": x.transpose(0, 3, 1, 2).copy() if layout else x})
    assert_same(got["out:0"], features(((x[..., ::-1] - [1, 2, 3]) / [2, 4, 8]).astype(np.float32)).reshape(1, 80))


@pytest.mark.parametrize("data_format", ["NHWC", "NCHW"])
@pytest.mark.parametrize("pool", ["MaxPool", "AvgPool"])
def test_a_fused_convolution_and_pooling_in_either_format(data_format, pool):
    order = ["NHWC".index(axis) for axis in data_format]
    window = {"strides": [[1, 2, 2, 1][axis] for axis in order], "data_format": f's: "{data_format}"', **SAME}
    graph = (
        placeholder("x", [[-1, -1, -1, 3][axis] for axis in order])
        + TERMS
        + node("conv", "_FusedConv2D", "x", "w", "b", fused_ops='list { s: ["BiasAdd", "Relu"] }', **window)
        + node("y", pool, "conv", ksize=[[1, 3, 2, 1][axis] for axis in order], **window)
    )
    converted = convert(graph)
    assert layers(converted)["Transpose"] == (2 if data_format == "NHWC" else 0)
    then = pool.replace("Avg", "Average") + '<kernel_shape=[3,2], strides=[2,2], auto_pad="SAME_UPPER">(r)'
    for x in (noise(2, 8, 9, 3), noise(1, 13, 6, 3)):
        assert_same(answers(converted, {"x:0": x.transpose(order).copy()})["y:0"], features(x, then).transpose(order))


def test_a_fused_product():
    matrix, x = noise(4, 3), noise(2, 3)
    fusion = {"fused_ops": 'list { s: ["BiasAdd", "LeakyRelu"] }', "leakyrelu_alpha": "f: 0.5"}
    graph = placeholder("x", [-1, 3]) + weights("w", matrix) + weights("b", BIAS)
    graph += node("y", "_FusedMatMul", "x", "w", "b", transpose_b="b: true", **fusion)
    want = x @ matrix.T + BIAS
    assert_same(answers(convert(graph), {"x:0": x})["y:0"], np.maximum(want, want / 2))


def conditional(in_training, flag=None):
    """`y = in_training(x) if flag else x * 3`, as TF1 builds it."""
    return (
        placeholder("x", [-1])
        + (flag or placeholder("training", [], "BOOL"))
        + node("cond/Switch", "Switch", "training", "training")
        + node("cond/switch_f", "Identity", "cond/Switch")
        + node("cond/switch_t", "Identity", "cond/Switch:1")
        + node("cond/pred_id", "Identity", "training")
        + node("cond/x", "Switch", "x", "cond/pred_id")
        + node("cond/train", in_training, "cond/x:1")
        + stored("cond/three", [], "float_val: 3", "^cond/switch_f")
        + node("cond/infer", "Mul", "cond/x", "cond/three")
        + node("y", "Merge", "cond/infer", "cond/train")
    )


DEFAULT_FLAG = stored("default", [], "bool_val: false", dtype="BOOL") + node(
    "training", "PlaceholderWithDefault", "default"
)


@pytest.mark.parametrize(
    ("flag", "options"),
    [
        (None, {"input": "training->False"}),
        (None, {"freeze_placeholder_with_value": "training->false"}),
        (DEFAULT_FLAG, {}),
        (DEFAULT_FLAG.replace("false", "true"), {"freeze_placeholder_with_value": "training->False"}),
    ],
    ids=["input", "freeze", "default", "other default"],
)
def test_a_frozen_flag_prunes_the_other_branch_with_its_unknown_ops(flag, options):
    converted = convert(conditional("Unknown", flag), **options)
    assert (layers(converted), names(converted)) == ({"Multiply": 1}, (["x:0"], ["y:0"]))
    assert_same(answers(converted, {"x:0": noise(3)})["y:0"], noise(3) * 3)


def test_an_unknown_op_on_the_live_side_is_refused():
    with pytest.raises(UnsupportedError, match="Unknown"):
        convert(conditional("Unknown"), input="training->True")


def test_a_flag_that_is_fed_makes_an_if():
    converted, x = convert(conditional("Neg")), noise(3)
    assert (layers(converted)["If"], layers(converted)["Negative"]) == (1, 0)
    for flag, want in ((True, -x), (False, x * 3)):
        assert_same(answers(converted, {"x:0": x, "training:0": np.array(flag)})["y:0"], want)


def test_cuts_inside_a_branch():
    assert layers(convert(conditional("Neg"), output="cond/train")) == {"Negative": 1}
    converted = convert(conditional("Unknown"), input="cond/train[?]{f32},training->True")
    assert_same(answers(converted, {"cond/train": noise(3)})["y:0"], noise(3))


@pytest.mark.parametrize(
    ("op", "operands", "attributes"),
    [
        ("_FusedBatchNormEx", ["scale", "b", "mean", "variance"], {"epsilon": "f: 0.5", "is_training": "b: false"}),
        (
            "BatchNormWithGlobalNormalization",
            ["mean", "variance", "b", "scale"],
            {"variance_epsilon": "f: 0.5", "scale_after_normalization": "b: true"},
        ),
        (
            "_FusedDepthwiseConv2dNative",
            ["ones", "scale", "b", "mean", "variance"],
            {"epsilon": "f: 0.5", "fused_ops": 'list { s: "FusedBatchNorm" }', "strides": [1] * 4, **SAME},
        ),
    ],
)
def test_other_forms_of_batch_normalization(op, operands, attributes):
    terms = {"scale": noise(4, seed=1), "b": BIAS, "mean": noise(4, seed=2), "variance": noise(4, seed=3) ** 2}
    graph = placeholder("x", [-1, 2, 3, 4]) + stored("ones", [1, 1, 4, 1], "float_val: 1")
    graph += "".join(weights(*term) for term in terms.items()) + node("y", op, "x", *operands, **attributes)
    x = noise(2, 2, 3, 4)
    want = (x - terms["mean"]) / np.sqrt(terms["variance"] + 0.5) * terms["scale"] + BIAS
    assert_same(answers(convert(graph), {"x:0": x})["y:0"], want)
