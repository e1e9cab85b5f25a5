"""--keep_f32, judged by the graph that the runtime makes of the IR."""

import numpy as np
import pytest

import mo
from tests.narrowing import HAS_BF16
from tests.oracles import CORE, check, layers, noise, onnx_model, onnxruntime_answers, read_ir
from tests.stateful.decoders import LAYERS, Decoder, fused_layers
from tests.tools.models import perceptron

needs_bf16 = pytest.mark.skipif(not HAS_BF16, reason="the CPU has no bf16")

WEIGHTS = {
    "w": noise(16, 16) / 4, "v": noise(16, 16, seed=1) / 4, "bias": noise(16), "k": noise(16, 16, 3, 3) / 12,
    "u": noise(16, 4, 2, 2), "d": noise(16, 1, 3, 3) / 3, "twice": [1.0, 1.0, 2.0, 2.0], "sizes": [2, 16, 9, 11],
    "quarter": 0.25, "lstm": noise(1, 64, 16) / 4, "gru": noise(1, 48, 16) / 4, "first": [0], "three": 3, "yes": True,
}  # fmt: skip
ROWS, IMAGE, HEADS = (2, 5, 16), (2, 16, 6, 6), (2, 3, 8, 16)
KINDS = {
    "biased products": (ROWS, "a = MatMul(x, w) b = Add(a, bias) c = Tanh(b) e = Sub(c, x) y = MatMul(e, v)"),
    "transposed product": ((2, 16, 5), "a = Transpose<perm=[0,2,1]>(x) b = MatMul(a, w) c = Tanh(b) y = MatMul(c, v)"),
    "convolutions": (IMAGE, "a = Conv(x, k, bias) b = HardSwish(a) c = Conv<group=16>(b, d) y = ConvTranspose(c, u)"),
    "resizing by scales": (IMAGE, 'a = Resize<mode="linear">(x, , twice) b = Neg(a) y = Conv(b, k)'),
    "resizing to sizes": (IMAGE, 'a = Resize<mode="linear">(x, , , sizes) y = Conv(a, k)'),
    "attention": (
        HEADS,
        """q = MatMul(x, w) t = Transpose<perm=[0,1,3,2]>(x) s = MatMul(q, t) r = Mul(s, quarter) p = Softmax(r)
        o = MatMul(p, x) y = MatMul(o, v)""",
    ),
    "einsum": (ROWS, 'a = Tanh(x) b = Einsum<equation="bik,bjk->bij">(a, x) y = Einsum<equation="bij,bjk->ki">(b, x)'),
    "einsum with weights": (HEADS, 'a = Tanh(x) y = Einsum<equation="bhik,jk->bijh">(a, w)'),
    "LSTM": (ROWS, "a = LSTM<hidden_size=16>(x, lstm, lstm) y = MatMul(a, w)"),
    "GRU": (ROWS, "a = GRU<hidden_size=16>(x, gru, gru) y = MatMul(a, w)"),
    "loop": (
        ROWS,
        """e = Loop(three, yes, x) <body = g (int64 i, bool go, float[?,5,16] s) => (bool more, float[?,5,16] n) {
            more = Identity(go) a = Sub(s, bias) b = MatMul(a, w) n = Tanh(b) }>
        y = MatMul(e, v)""",
    ),
}  # fmt: skip


def model_of(kind, is_open=False):
    shape, body = KINDS[kind]
    sizes = ",".join(map(str, ("N", *shape[1:]) if is_open else shape))
    return onnx_model(f"(float[{sizes}] x) => (y) {{ {body} }}", **WEIGHTS), {"x": noise(*shape, seed=2)}


def in_bf16(converted):
    return CORE.compile_model(read_ir(converted), "CPU", {"INFERENCE_PRECISION_HINT": "bf16"})


def narrow_layers(converted):
    notes = (op.get_rt_info() for op in in_bf16(converted).get_runtime_model().get_ordered_ops())
    narrow = (note for note in notes if note["runtimePrecision"].astype(str) == "bf16")
    return {name for note in narrow for name in note["originalLayersNames"].astype(str).split(",")}


@pytest.mark.parametrize("kind", KINDS)
def test_the_answers_stay_the_same(kind):
    check(*model_of(kind), keep_f32="all")


@needs_bf16
@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_all_leaves_nothing_in_bf16(kind, is_open):
    model, feed = model_of(kind, is_open)
    want = onnxruntime_answers(model, feed)["y"]
    plain, kept = (in_bf16(mo.convert_model(model, keep_f32=names))(feed)["y"] for names in ((), "all"))
    assert np.abs(kept - want).max() < 1e-4 * np.abs(want).max() < np.abs(plain - want).max()


@needs_bf16
@pytest.mark.parametrize("kind", ["biased products", "resizing by scales", "attention"])
def test_it_survives_another_conversion(kind, tmp_path):
    mo.convert_model(model_of(kind)[0], keep_f32="all").save(xml := tmp_path / "m.xml")
    assert not narrow_layers(mo.convert_model(xml))


CHAIN = onnx_model(
    "(float[N,16] x) => (y) { one = MatMul(x, w) a = Sin(one) two = MatMul(a, v) b = Sin(two) y = MatMul(b, w) }",
    **WEIGHTS,
)


@needs_bf16
@pytest.mark.parametrize(
    ("names", "left"), [("one", {"two", "y"}), ("one,y", {"two"}), (["t*"], {"one", "y"}), ("v", {"one", "y"})]
)
def test_the_other_layers_stay_in_bf16(names, left):
    assert narrow_layers(mo.convert_model(CHAIN, keep_f32=names)) & {"one", "two", "y"} == left


def test_convolutions_alone_need_no_further_layers():
    model = onnx_model("(float[1,16,8,8] x) => (y) { a = Conv(x, k) y = Conv(a, k) }", **WEIGHTS)
    assert layers(mo.convert_model(model, keep_f32="all")) == layers(mo.convert_model(model))


def test_large_integers_and_empty_tensors_pass_unchanged():
    text = "(float[N,16] x) => (y) { a = Sin(x) b = MatMul(a, w) i = ArgMax<axis=1>(b) y = Add(i, large) }"
    check(onnx_model(text, large=2**30 + 1, **WEIGHTS), {"x": noise(3, 16)}, keep_f32="all")
    check(CHAIN, {"x": noise(0, 16)}, {"x": noise(2, 16)}, keep_f32="all")


def test_a_name_that_matches_nothing_is_refused():
    with pytest.raises(mo.Error, match="named 'twoo'; did you mean 'two'"):
        mo.convert_model(CHAIN, keep_f32="one,twoo")


@needs_bf16
def test_attention_stays_fused_with_its_cache():
    converted = mo.convert_model(Decoder().model(), stateful=True, keep_f32="all")
    assert fused_layers(in_bf16(converted)) == LAYERS
    assert narrow_layers(converted) <= {"", "mixed_0", "mixed_1"}  # the attention layers, and reorders around them
    assert mo.verify(Decoder().model(), converted)


@pytest.mark.parametrize("options", [{"compress_to_fp16": True}, {"weight_format": "int8"}])
def test_weights_are_stored_as_they_would_be(options):
    kept, plain = (mo.convert_model(perceptron(), keep_f32=names, **options) for names in ("all", ()))
    assert len(kept.to_ir()[1]) == pytest.approx(len(plain.to_ir()[1]), abs=100)
    assert not (HAS_BF16 and narrow_layers(kept))


@pytest.mark.parametrize("name", ["up", "y"])
def test_an_op_s_name_reaches_the_convolution_before_its_bias(name):
    model = onnx_model("(float[1,4,H,W] x) => (y) { [up] y = ConvTranspose(x, w, c) }", w=noise(4, 2, 3, 3), c=noise(2))
    (convolution,) = mo.convert_model(model, keep_f32=name).graph.of_type("ConvolutionBackpropData")
    assert convolution.meta.precise
