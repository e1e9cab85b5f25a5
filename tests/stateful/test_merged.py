"""Merged decoders of encoder-decoder models."""

import numpy as np
import pytest

import mo
from tests.oracles import assert_same, noise, onnx_model, onnxruntime_answers
from tests.stateful.decoders import compile_stateful, fused_layers, ints

PROJECT = """
    words = Gather(table, input_ids) where = Gather(positions, places) h = Add(words, where)
    mk = MatMul(h, wk) mv = MatMul(h, wv)
    rq = Reshape(h, split) rk = Reshape(mk, split) rv = Reshape(mv, split)
    q = Transpose<perm=[0,2,1,3]>(rq) k = Transpose<perm=[0,2,1,3]>(rk) v = Transpose<perm=[0,2,1,3]>(rv)
"""
CROSS = """
    tc = Transpose<perm=[0,1,3,2]>({0}) sc = MatMul(own, tc) wc = Softmax<axis=-1>(sc) mixed = MatMul(wc, {0})
    back = Transpose<perm=[0,2,1,3]>(mixed) wide = Reshape(back, join) out = MatMul(wide, head)
"""
FIRST = f"""first () => (out, k, v, cross) {{
    shape = Shape(input_ids) n = Gather(shape, one) places = Range(zero, n, one) column = Unsqueeze(places, axis)
    {PROJECT}
    causal = LessOrEqual(places, column) t = Transpose<perm=[0,1,3,2]>(k) s = MatMul(q, t) m = Where(causal, s, lowest)
    w = Softmax<axis=-1>(m) own = MatMul(w, v)
    me = MatMul(encoder_hidden_states, we) re = Reshape(me, split) cross = Transpose<perm=[0,2,1,3]>(re)
    {CROSS.format("cross")} }}"""
# As traced on one token, with no causal mask.
LATER = f"""later () => (out, ck, cv, unused) {{
    shape = Shape(input_ids) n = Gather(shape, one) cached = Shape(past_k) past = Gather(cached, two)
    total = Add(past, n) places = Range(past, total, one) {PROJECT}
    ck = Concat<axis=2>(past_k, k) cv = Concat<axis=2>(past_v, v) t = Transpose<perm=[0,1,3,2]>(ck) s = MatMul(q, t)
    w = Softmax<axis=-1>(s) own = MatMul(w, cv) unused = Identity(empty) {CROSS.format("past_cross")} }}"""


def merged(old="", new=""):
    """The later steps' branch may have `new` in place of `old`."""
    assert old in LATER
    return onnx_model(
        f"""(int64[B,S] input_ids, float[B,E,16] encoder_hidden_states, float[B,2,P,8] past_k, float[B,2,P,8] past_v,
             float[B,2,E,8] past_cross, bool[1] use_cache_branch) => (logits, present_k, present_v, present_cross) {{
            logits, present_k, present_v, present_cross = If(use_cache_branch)
                <then_branch = {LATER.replace(old, new)}, else_branch = {FIRST}>
        }}""",
        **{name: noise(16, 16, seed=seed) / 4 for seed, name in enumerate(("wk", "wv", "we"))},
        table=noise(20, 16), head=noise(16, 20), split=[0, 0, 2, 8], join=[0, 0, 16], zero=0, one=1, axis=[1],
        positions=noise(12, 16), two=2, single=[0, 1, 2, 8], last=[-1], end=[1 << 40],
        lowest=-1e9, empty=np.zeros((0, 2, 1, 8), np.float32),
    )  # fmt: skip


def whole(ids, heard):
    empty = np.zeros((len(ids), 2, 0, 8), np.float32)
    feed = {"input_ids": ids, "encoder_hidden_states": heard, "use_cache_branch": np.array([False])}
    return onnxruntime_answers(merged(), feed | dict.fromkeys(("past_k", "past_v", "past_cross"), empty))["logits"]


@pytest.mark.parametrize("unused", ["empty", "past_cross"])
def test_one_branch_serves_the_prompt_and_the_tokens(unused):
    converted = mo.convert_model(merged("(empty)", f"({unused})"), stateful=True)
    compiled = compile_stateful(converted)
    assert [port.any_name for port in compiled.inputs] == ["input_ids", "encoder_hidden_states", "beam_idx"]
    assert fused_layers(compiled) == 1
    request, ids = compiled.create_infer_request(), ints(3, 1, 4, 1, 5)[None]
    for heard in (noise(1, 7, 16), noise(1, 3, 16)):
        request.reset_state()
        got = [request.infer([part, heard, np.zeros(1, np.int32)])[0] for part in np.split(ids, [3, 4], 1)]
        assert_same(np.concatenate(got, 1), whole(ids, heard), 1e-3)
    assert mo.verify(merged("(empty)", f"({unused})"), converted)


def test_the_encoders_keys_are_state_that_all_beams_share():
    request = compile_stateful(mo.convert_model(merged(), stateful=True)).create_infer_request()
    heard, ids = noise(1, 7, 16), ints(3, 1, 4, 3, 1, 9).reshape(2, 3)
    request.infer([ids[:1, :2], heard, np.zeros(1, np.int32)])
    got = request.infer([ids[:, 2:], np.zeros_like(heard), np.zeros(2, np.int32)])[0]
    assert_same(got, whole(ids, heard.repeat(2, 0))[:, 2:], 1e-3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Range(past, total, one)", "Identity(past)"),
        (", split)", ", single)"),
        ("out = MatMul(wide, head)", "all = MatMul(wide, head) out = Slice(all, last, end, axis)"),
    ],
    ids=["position", "shape", "answer"],
)
def test_a_branch_for_one_token_gives_an_ir_for_one_token(old, new):
    converted = mo.convert_model(merged(old, new), stateful=True)
    assert "one token at a time" in converted.graph.graph["warnings"][0]
    request, ids, heard = compile_stateful(converted).create_infer_request(), ints(3, 1, 4)[None], noise(1, 7, 16)
    got = [request.infer([token, heard, np.zeros(1, np.int32)])[0] for token in np.split(ids, 3, 1)]
    assert_same(np.concatenate(got, 1), whole(ids, heard), 1e-3)
    with pytest.raises(RuntimeError):
        request.infer([ids, heard, np.zeros(1, np.int32)])
    assert mo.verify(merged(old, new), converted)
