"""Each model here rejects careless inputs, or answers them with NaN."""

import pytest

import mo
from mo.front.common.origin import Origin
from mo.tools.verify.original import Original
from mo.tools.verify.trials import generated_trials
from tests.oracles import noise, onnx_model


def feeds(model, **options):
    converted = mo.convert_model(model, **options)
    original = Original(Origin(model), converted)
    assert mo.verify(model, converted).passed
    return [trial.feed for trial in generated_trials(converted.graph, original, list(original.outputs))]


def test_indices_cover_their_table_and_stay_inside_it():
    text = "(int32[A,B] p, int64[C,D] q) => (y) { i = Cast<to=7>(p) a = Gather(w, i) b = Gather(v, q) y = Add(a, b) }"
    _, feed = feeds(onnx_model(text, w=noise(500, 4), v=noise(2, 4)))
    assert 100 < feed["p"].max() < 500
    assert set(feed["q"].flat) == {0, 1}


@pytest.mark.parametrize("span", ["total", "S"])
def test_a_mask_spans_the_past_and_the_new_tokens(span):
    text = f"""(float[B,S,4] x, float[B,P,4] past, float[B,{span}] attention_mask, int64[B,S] position_ids) => (y, z) {{
        keys = Concat<axis=1>(past, x) scores = ReduceSum<keepdims=0>(keys, last)
        y = Einsum<equation="bt,bt->b">(scores, attention_mask) z = Gather(w, position_ids) }}"""
    first, second = feeds(onnx_model(text, last=[2], w=noise(100, 4)))
    for feed in (first, second):
        past, new = feed["past"].shape[1], feed["x"].shape[1]
        assert feed["attention_mask"].shape[1] == past + new
        assert feed["position_ids"][0].tolist() == list(range(past, past + new))
    assert set(second["attention_mask"].flat) == {0, 1}


def test_lengths_fit_their_sequences():
    text = "(float[B,T] x, int64[B] n) => (y) { y = ReverseSequence<batch_axis=0, time_axis=1>(x, n) }"
    _, feed = feeds(onnx_model(text))
    assert feed["n"].min() < feed["n"].max() == feed["x"].shape[1]


def test_sizes_are_divisible_where_they_must_be():
    model = onnx_model("(float[N,L] x) => (y) { a, b, c, d, e = Split<axis=1>(x) y = Add(a, e) }")
    assert [feed["x"].shape[1] % 5 for feed in feeds(model)] == [0, 0]


def test_the_one_image_size_that_works_is_found():
    text = "(float[N,3,H,W] x) => (y) { p = Conv<strides=[32,32]>(x, w) f = Reshape(p, flat) y = Add(f, places) }"
    model = onnx_model(text, w=noise(2, 3, 32, 32), flat=[0, 2, -1], places=noise(49))
    assert [feed["x"].shape for feed in feeds(model)] == [(1, 3, 224, 224), (2, 3, 224, 224)]


def test_images_are_not_square():
    model = onnx_model("(float[N,3,H,W] x) => (y) { y = Relu(x) }")
    assert all(feed["x"].shape[2] != feed["x"].shape[3] for feed in feeds(model))


def test_bounds_are_kept():
    model = onnx_model("(float[N,L] x) => (y) { y = Relu(x) }")
    assert all(20 <= feed["x"].shape[1] <= 30 for feed in feeds(model, input_shape="[?,20..30]"))


def test_a_flag_is_tried_both_ways():
    model = onnx_model("(float[2] x, bool c) => (y) { n = Neg(x) y = Where(c, x, n) }")
    assert [feed["c"].item() for feed in feeds(model)] == [True, False]


def test_a_type_that_numpy_lacks_is_refused():
    with pytest.raises(mo.Error, match="bf16"):
        mo.verify(onnx_model("(bfloat16[2] x) => (y) { y = Cast<to=1>(x) }"))


def test_nan_answers_lead_to_positive_values():
    assert all((feed["x"] > 0).all() for feed in feeds(onnx_model("(float[N,20] x) => (y) { y = Log(x) }")))


def test_an_unknown_rank_is_guessed():
    assert feeds(onnx_model("(float[] x) => (y) { y = MatMul(x, w) }", w=noise(12, 3)))[0]["x"].shape[-1] == 12


def test_when_nothing_is_accepted_the_user_is_asked_for_inputs():
    model = onnx_model("(int64[1] k) => (y) { i = Sub(big, k) y = Gather(w, i) }", big=[10**6], w=noise(4))
    with pytest.raises(mo.Error, match="--verify_inputs"):
        mo.verify(model)
    assert mo.verify(model, inputs={"k": [10**6]}).passed
