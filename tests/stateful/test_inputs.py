"""What `--stateful` makes of a decoder's other inputs: which sizes it ties, and what else becomes state."""

import pytest

import mo
from tests.oracles import noise, onnx_model
from tests.stateful.decoders import HIDDEN, LAYERS, WORDS, Decoder, assert_generates, compile_stateful, fused_layers

EMBEDDING, PADDING = "h0 = Add(words, where)", "real = Cast<to=9>(attention_mask)"


def edited(edits, fed="", returned="", **form):
    ends = {") => (logits": f"{fed and ', '}{fed}) => (logits{returned and ', '}{returned}"}
    return Decoder(edits=edits | ends, **form)


def declared(converted):
    return {node.output.label: list(map(str, node.shape)) for node in converted.graph.parameters}


@pytest.mark.parametrize(
    ("decoder", "name", "shape"),
    [
        (
            edited({EMBEDDING: "sum = Add(words, where) h0 = Mul(sum, gain)"}, "float[1] gain"),
            "gain",
            ["1"],
        ),
        (
            edited(
                {EMBEDDING: "t = Gather(table, topic) m = ReduceMean<axes=[1]>(t) h0 = Sum(words, where, m)"},
                "int64[N,C] topic",
            ),
            "topic",
            ["B", "C"],
        ),
        (
            edited(
                {PADDING: "column = Unsqueeze(start, second) real = GreaterOrEqual(keys, column)"},
                "int64[N] start",
            ),
            "start",
            ["B"],
        ),
        (
            edited({"own = Range(past, total, one)": "own = Identity(cache_position)"}, "int64[N] cache_position"),
            "cache_position",
            ["S"],
        ),
        (
            edited(
                {
                    PADDING: "old = Concat<axis=0>(rows, cached) ones = Expand(one, old) "
                    "all = Concat<axis=1>(ones, attention_mask) real = Cast<to=9>(all)"
                }
            ),
            "attention_mask",
            ["B", "S"],
        ),
    ],
    ids=["one number", "another length", "one for each row", "positions", "a mask of the new tokens"],
)
def test_an_axis_is_tied_only_to_what_it_is(decoder, name, shape):
    converted = mo.convert_model(decoder.model(), stateful=True)
    assert declared(converted)[name] == shape
    assert fused_layers(compile_stateful(converted)) == LAYERS
    assert mo.verify(decoder.model(), converted)


@pytest.mark.parametrize("batch_from", ["input_ids", "past_k0"])
def test_sizes_may_come_from_any_input_that_has_them(batch_from):
    """As with torch.export, which knows them to be equal."""
    target = f"""b_ = Shape<end=1>({batch_from}) s_ = Shape<start=1>(position_ids)
                 by_size = Concat<axis=0>(b_, s_, open, width)"""
    decoder = Decoder(edits={", split)": ", by_size)", EMBEDDING: f"{target} h0 = Identity(words)"})
    decoder.edits["tk_0 = Transpose<perm=[0,2,1,3]>(rk_0)"] = """turn = Cast<to=1>(position_ids) angle = Cos(turn)
        third_ = Unsqueeze(angle, third) fourth = Unsqueeze(third_, open) rot = Mul(rk_0, fourth)
        tk_0 = Transpose<perm=[0,2,1,3]>(rot)"""
    converted = mo.convert_model(decoder.model(), stateful=True)
    compiled = compile_stateful(converted)
    assert converted.graph.meta.states.tokens == "input_ids"
    assert fused_layers(compiled) == LAYERS
    assert_generates(compiled, decoder)


def test_positions_that_turn_only_a_part_of_each_head():
    partly = """turn = Cast<to=1>(position_ids) angle = Cos(turn) column = Unsqueeze(angle, third)
                left, right = Split<axis=2>(words) turned = Mul(left, column) h0 = Concat<axis=2>(turned, right)"""
    decoder = Decoder(edits={EMBEDDING: partly, "[B,S] position_ids": "[N,L] position_ids"})
    converted = mo.convert_model(decoder.model(), stateful=True)
    assert declared(converted)["position_ids"] == ["B", "S"]
    assert mo.verify(decoder.model(), converted)


CONVOLVED = """sum = Add(words, where) all = Concat<axis=1>({0}, sum) {1} = Slice(all, last_two, end, second)
               older = Slice(all, first, last_two, second) h0 = Add(sum, older)"""
SLIDING = """sum = Add(words, where) all = Concat<axis=1>(kept, sum) keep = Slice(all, last_two, end, second)
             mean = ReduceMean<axes=[1]>(all) h0 = Add(sum, mean)"""
RECURRENT = """sum = Add(words, where) run = CumSum(sum, one) h0 = Add(run, past_ssm)
               present_ssm = Slice(h0, open, end, second)"""


@pytest.mark.parametrize(
    "decoder",
    [
        edited({EMBEDDING: CONVOLVED.format("tail", "next")}, f"float[N,2,{HIDDEN}] tail", "next"),
        edited({EMBEDDING: CONVOLVED.format("tail", "next")}, f"float[2,2,{HIDDEN}] tail", "next", batch="2"),
        edited({EMBEDDING: SLIDING}, f"float[N,L,{HIDDEN}] kept", "keep"),
        edited({EMBEDDING: RECURRENT}, f"float[N,1,{HIDDEN}] past_ssm", "present_ssm"),
    ],
    ids=["convolution", "fixed batch", "sliding", "recurrent"],
)
def test_a_hybrids_other_state_follows_the_beams(decoder):
    converted = mo.convert_model(decoder.model(), stateful=True)
    assert list(declared(converted)) == ["input_ids", "position_ids", "attention_mask", "beam_idx"]
    assert len(converted.graph.results) == 1
    assert fused_layers(compile_stateful(converted)) == LAYERS
    assert mo.verify(decoder.model(), converted)


def test_an_input_that_is_only_handed_on_stays_an_input():
    handed_on = "h0 = Sum(words, where, past_heard) present_heard = Identity(past_heard)"
    decoder = edited({EMBEDDING: handed_on}, f"float[B,1,{HIDDEN}] past_heard", "present_heard")
    assert "past_heard" in declared(mo.convert_model(decoder.model(), stateful=True))


@pytest.mark.parametrize(
    ("caches", "returned", "attention"),
    [
        (
            "float[2,B,4,P,8] past",
            "present",
            "o, present = com.microsoft.Attention<num_heads=4, unidirectional=1>(x, w, b, attention_mask, past)",
        ),
        (
            "float[B,4,P,8] k, float[B,4,P,8] v",
            "k2, v2",
            "n = Neg(x) o, k2, v2 = com.microsoft.MultiHeadAttention<num_heads=4, unidirectional=1>"
            "(x, x, n, b, attention_mask, , k, v)",
        ),
        (
            "float[B,4,P,8] k, float[B,4,P,8] v",
            "k2, v2",
            "n = Neg(x) real = Cast<to=9>(attention_mask) row = Unsqueeze(real, axes) s = Shape<start=1>(input_ids) "
            "each = Concat<axis=0>(s, single) mask = Expand(row, each) "
            "o, k2, v2 = Attention<q_num_heads=4, kv_num_heads=4, is_causal=1>(x, x, n, mask, k, v)",
        ),
    ],
    ids=["Attention", "MultiHeadAttention", "opset 23"],
)
def test_attention_ops_with_a_past(caches, returned, attention):
    model = onnx_model(
        f"""(int64[B,S] input_ids, int32[B,T] attention_mask, {caches}) => (y, {returned}) {{
            x = Gather(table, input_ids) {attention} y = Tanh(o) }}""",
        23,
        table=noise(WORDS, 32), w=noise(32, 96) / 6, b=noise(96) / 6, axes=[1, 2], single=[1],
    )  # fmt: skip
    converted = mo.convert_model(model, stateful=True)
    assert fused_layers(compile_stateful(converted)) == 1
    assert mo.verify(model, converted)
