"""`--stateful` on decoders, in the runtime and against onnxruntime."""

from importlib import import_module

import numpy as np
import pytest

import mo
from mo.testing import assert_invariants
from tests.oracles import CORE, assert_same, layers, noise, onnx_model, onnxruntime_answers, read_ir
from tests.stateful.decoders import (
    LAYERS,
    WORDS,
    Decoder,
    assert_generates,
    compile_stateful,
    fused_layers,
    ints,
    step_inputs,
)
from tests.versions import needs

FORMS = {
    "plain": Decoder(),
    "grouped": Decoder(kv_heads=2, masking="guard"),
    "gathered": Decoder(kv_heads=2, repeat="gather"),
    "one key head": Decoder(kv_heads=1, repeat="broadcast"),
    "selected scores": Decoder(masking="select"),
    "three axes": Decoder(merges=True),
    "tokens before heads": Decoder(kv_heads=2, layout="BTHD"),
    "packed": Decoder(layout="packed"),
    "window": Decoder(window=3),
    "alibi": Decoder(alibi=True, masking="guard"),
    "no mask": Decoder(has_mask=False),
}


def stateful(decoder, **options):
    converted = mo.convert_model(decoder.model(), stateful=True, **options)
    assert_invariants(converted.graph)
    return converted


@pytest.mark.parametrize("form", FORMS)
def test_every_layer_fuses_and_generates(form):
    converted = stateful(FORMS[form])
    compiled = compile_stateful(converted)
    assert (converted.graph.meta.states.fused, fused_layers(compiled)) == (LAYERS, LAYERS)
    assert_generates(compiled, FORMS[form])
    assert mo.verify(FORMS[form].model(), converted)


@pytest.mark.parametrize("form", ["grouped", "selected scores", "alibi", "no mask"])
def test_batches_at_the_default_precision(form):
    assert_generates(CORE.compile_model(read_ir(stateful(FORMS[form])), "CPU"), FORMS[form], tolerance=0.05)


@pytest.mark.parametrize(
    ("decoder", "reason"),
    [
        (Decoder(softcap=True), "its scores pass through Tanh"),
        (Decoder(softcap=True, layout="packed"), "its scores pass through Tanh"),
        (Decoder(shows_weights=True), "the output 'weights0' reads its cache or weights"),
    ],
)
def test_a_layer_that_does_not_fuse_says_why_and_is_right(decoder, reason):
    converted = stateful(decoder)
    states, compiled = converted.graph.meta.states, compile_stateful(converted)
    assert reason in next(iter(states.unfused.values()))
    assert fused_layers(compiled) == states.fused == LAYERS - len(states.unfused)
    assert_generates(compiled, decoder)


@pytest.mark.parametrize("batch", ["B", "2"])
def test_a_cache_without_attention(batch):
    model = onnx_model(
        f"""(float[{batch},S,3] x, float[{batch},P,3] past) => (y, present) {{
            present = Concat<axis=1>(past, x) y = ReduceMean<axes=[1]>(present) }}"""
    )
    assert mo.verify(model, stateful=True)
    request, x = compile_stateful(mo.convert_model(model, stateful=True)).create_infer_request(), noise(2, 4, 3)
    for earlier in (noise(2, 1, 3), noise(2, 2, 3)):
        request.infer([earlier, np.int32([0, 1])])
        request.reset_state()
        assert_same(request.infer([x, np.int32([0, 1])])[0], x.mean(1, keepdims=True))


def test_output_leaves_the_caches_to_be_found():
    converted = stateful(Decoder(shows_weights=True), output="logits")
    assert [node.output_names for node in converted.graph.results] == [["logits"]]
    assert fused_layers(compile_stateful(converted)) == LAYERS


def test_an_output_that_is_not_state_must_remain():
    with pytest.raises(mo.Error, match="leaves the model no output"):
        stateful(Decoder(), output="present_k0")


@pytest.mark.parametrize(
    ("decoder", "options"),
    [
        (Decoder(batch="1"), {}),
        (Decoder(), {"dims": "B=1"}),
        (Decoder(batch="3", edits={", split)": ", three_rows)"}), {}),
    ],
)
def test_a_fixed_batch(decoder, options):
    converted = stateful(decoder, **options)
    assert fused_layers(compile_stateful(converted)) == LAYERS
    assert mo.verify(decoder.model(), converted)


@pytest.mark.parametrize("form", ["grouped", "window", "no mask"])
def test_converting_again_changes_nothing(form, tmp_path):
    stateful(FORMS[form]).save(first := tmp_path / "first.xml")
    again = mo.convert_model(first)
    again.save(second := tmp_path / "second.xml")
    assert fused_layers(compile_stateful(again)) == LAYERS
    assert [str(change) for change in mo.diff(first, second).changes] == []
    with pytest.raises(mo.Error, match="stateful already"):
        mo.convert_model(first, stateful=True)


def test_a_plain_ir_becomes_stateful(tmp_path):
    mo.convert_model(FORMS["grouped"].model()).save(path := tmp_path / "plain.xml")
    compiled = compile_stateful(mo.convert_model(path, stateful=True))
    assert fused_layers(compiled) == LAYERS
    assert_generates(compiled, FORMS["grouped"])


def test_a_model_that_is_only_loaded_is_saved_with_its_state():
    assert_generates(compile_stateful(mo.load_model(Decoder().model(), stateful=True)), Decoder())


@needs("openvino>=2025.0", "its paged attention takes other graphs")
@pytest.mark.parametrize(("form", "is_paged"), [("grouped", True), ("window", False), ("alibi", False)])
def test_paged_attention_takes_only_masks_that_it_may_drop(form, is_paged):
    model = read_ir(stateful(FORMS[form]))
    try:
        import_module("openvino._offline_transformations").paged_attention_transformation(model)
    except RuntimeError as error:
        assert not is_paged
        assert "attention_mask" in str(error)
    else:
        assert is_paged


WINDOW = "oldest = Sub(queries, window) recent = Greater(keys, oldest)"
IN_SIZES = """start = Sub(past, window) stop = Sub(total, window) starts = Range(start, stop, one)
              oldest = Unsqueeze(starts, second) recent = Greater(keys, oldest)"""
IN_BLOCKS = (
    "ours = Div(queries, block) theirs = Div(keys, block) apart = Sub(ours, theirs) recent = Less(apart, window)"
)
IN_TWO_PARTS = "oldest = Sub(queries, window) beyond = Sub(oldest, keys) recent = Less(beyond, block)"
IN_FLOATS = """gap = Sub(queries, keys) apart = Cast<to=1>(gap) most = Cast<to=1>(window) recent = Less(apart, most)"""


@pytest.mark.parametrize(("spelling", "window"), [(IN_SIZES, 40), (IN_BLOCKS, 5), (IN_TWO_PARTS, 30), (IN_FLOATS, 40)])
def test_a_window_is_kept_however_it_is_spelled(spelling, window):
    decoder = Decoder(window=window, edits={WINDOW: spelling})
    compiled = compile_stateful(stateful(decoder))
    assert fused_layers(compiled) == LAYERS
    assert_generates(compiled, decoder, prompt=60)


@pytest.mark.parametrize("spelling", [WINDOW, IN_SIZES, IN_FLOATS])
def test_a_very_long_window_is_kept(spelling):
    assert layers(stateful(Decoder(window=100_000, edits={WINDOW: spelling})))["Greater"] == 1


def test_projections_are_merged():
    assert layers(stateful(Decoder()))["MatMul"] == 2 * LAYERS + 1


def test_last_logits():
    decoder, ids = Decoder(), ints(3, 1, 4, 1)[None]
    converted = stateful(decoder, last_logits=True)
    got = compile_stateful(converted)(step_inputs(ids, np.ones_like(ids)) | {"beam_idx": np.zeros(1, np.int32)})
    assert_same(got["logits"], decoder.logits(ids, np.ones_like(ids))[:, -1:], 1e-3)
    assert converted.graph.results[0].inputs[0].shape[1:] == (1, WORDS)
    assert mo.verify(decoder.model(), converted)
    assert mo.verify(decoder.model(), last_logits=True)


def test_verify_catches_state_that_does_not_follow_the_beams():
    @mo.rule("Gather", phase="back")
    def ignore_beams(b, node):
        state, beams, axis = node.inputs
        return b.Gather(state, b.Multiply(beams, 0), axis) if beams.label == "beam_idx" else None

    found = mo.verify(Decoder().model(), stateful=True, extensions=[ignore_beams])
    assert not found
    assert [run.error < 1e-3 for run in found.runs] == [True, False]


def test_verify_takes_given_steps():
    ids = ints(3, 1, 4)[None]
    steps = [step_inputs(ids[:, :2], np.ones((1, 2), int)), step_inputs(ids[:, 2:], np.ones((1, 3), int))]
    found = mo.verify(Decoder().model(), stateful=True, inputs=[step | {"beam_idx": [0]} for step in steps])
    assert found
    assert [gap.name for gap in found.runs[0].outputs] == ["logits for step 1", "logits for step 2"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("(float[N,4] x) => (y) { y = Relu(x) }", "no input is extended by a Concat and then returned"),
        (
            "(float[N,S] x, float[N,3] c) => (y, d) { d = Concat<axis=1>(c, x) y = Relu(d) }",
            r"the cache 'c' \[N,3\] cannot grow",
        ),
        (
            "(float[N,S] x, float[N,P] c) => (y, d) "
            "{ e = Concat<axis=1>(c, x) d = Slice(e, last, end, one) y = Abs(e) }",
            "no key/value cache",
        ),
        (
            "(float[N,S] x, float[N,P] c, float[N,Q] e) => (y, d, f) "
            "{ d = Concat<axis=1>(c, x) m = ReduceMean<axes=[1]>(d) f = Concat<axis=1>(e, m) y = Abs(f) }",
            "a step adds 1 to the cache of 'f', but S to 'd'",
        ),
    ],
)
def test_refusals(text, complaint):
    with pytest.raises(mo.Error, match=complaint):
        mo.convert_model(onnx_model(text, last=[-4], end=[1 << 40], one=[1]), stateful=True)


def test_group_query_attention_takes_left_padding():
    angles = np.arange(32)[:, None] * 0.3 ** np.arange(8)
    model = onnx_model(
        """(int64[B,S] input_ids, int64[B,T] attention_mask, float[B,2,P,D] past_k, float[B,2,P,D] past_v)
           => (y, present_k, present_v) {
            x = Gather(table, input_ids) sum = ReduceSum<keepdims=0>(attention_mask, axis) less = Sub(sum, axis)
            last = Cast<to=6>(less) shape = Shape(attention_mask) length = Gather(shape, one) total = Cast<to=6>(length)
            y, present_k, present_v = com.microsoft.GroupQueryAttention<num_heads=4, kv_num_heads=2, do_rotary=1>(
                x, , , past_k, past_v, last, total, cos, sin)
        }""",
        table=noise(WORDS, 8 * 16),
        axis=[1],
        one=1,
        cos=np.cos(angles).astype(np.float32),
        sin=np.sin(angles).astype(np.float32),
    )
    converted = mo.convert_model(model, stateful=True)
    compiled, empty = compile_stateful(converted), np.zeros((1, 2, 0, 16), np.float32)
    ids, mask = ints(0, 0, 5, 7, 9)[None], ints(0, 0, 1, 1, 1)[None]
    got = compiled(step_inputs(ids, mask) | {"beam_idx": np.zeros(1, np.int32)})["y"]
    feed = {"input_ids": ids[:, 2:], "attention_mask": mask[:, 2:], "past_k": empty, "past_v": empty}
    assert_same(got[:, 2:], onnxruntime_answers(model, feed)["y"], 1e-3)
    assert fused_layers(compiled) == 1
    assert mo.verify(model, converted)
