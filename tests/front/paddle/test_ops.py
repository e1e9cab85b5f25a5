"""Each op gives the answers that were recorded from Paddle, in both formats."""

import numpy as np
import pytest

import mo
from mo.front.common.translators import catalog_of
from mo.front.paddle.front_end import FRONT_END
from mo.front.paddle.old_ops import old_names, old_op
from mo.testing import assert_invariants
from tests.front.paddle.recordings import Recording, recordings
from tests.front.paddle.writing import Writer
from tests.oracles import CORE, EXACT, assert_same, compile_ir, layers, noise, read_ir
from tests.versions import needs

_GROWS = needs("openvino>=2025", "it keeps a growing state at its first shape")
RECORDINGS = [pytest.param(each, marks=[_GROWS] * (each.name == "array_in_loop")) for each in recordings()]


def check(recording, trials, **options):
    converted = mo.convert_model(recording.model, compress_to_fp16=False, **options)
    assert_invariants(converted.graph)
    compiled = compile_ir(converted)
    # Paddle Inference strips the quantization from a .json. Both formats have the same feeds and weights.
    oracle = recording._replace(format="pdmodel") if recording.name == "quantized" else recording
    for trial in trials:
        pairs = zip(compiled(recording.feed(trial)).to_tuple(), oracle.answers(trial), strict=True)
        for index, (got, want) in enumerate(pairs):
            assert_same(got, want, 2e-4, f"output {index}")
    return converted


@pytest.mark.parametrize("recording", RECORDINGS, ids=str)
def test_open_sizes(recording):
    check(recording, (0, 1))


@pytest.mark.paddle
@pytest.mark.parametrize("recording", RECORDINGS, ids=str)
def test_fixed_sizes(recording):
    check(recording, (1,), input=[(name, list(x.shape)) for name, x in recording.feed(1).items()])


def test_every_old_op_has_a_translator():
    translated = {op for _, op in catalog_of(FRONT_END.translators).entries}
    assert {old_op(name).op for name in old_names()} <= translated


@pytest.mark.parametrize("kind", ["json", "pdmodel"])
def test_a_frozen_condition_leaves_one_branch(kind):
    recording = Recording(kind, "branches")
    assert layers(mo.convert_model(recording.model))["If"]
    assert not layers(mo.convert_model(recording.model, freeze_placeholder_with_value="x1->1"))["If"]


def test_an_op_in_place_changes_what_later_ops_read():
    w = Writer()
    x = w.input("x", [3])
    y = w.op("abs", x)
    before = w.op("exp", y)
    w.op("sqrt_", y)
    got = compile_ir(mo.convert_model(w.program(before, y)))([value := noise(3)])
    assert_same(got["y0"], np.exp(abs(value)))
    assert_same(got["y1"], np.sqrt(abs(value)))


@pytest.mark.parametrize(("attributes", "want"), [({}, [1, 3, -2]), ({"decimals": 0}, [0, 2, -2])])
def test_ties_round_as_in_the_version_that_wrote_them(attributes, want):
    w = Writer()
    program = w.program(w.op("round", w.input("x", [3]), **attributes))
    assert_same(compile_ir(mo.convert_model(program))([np.float32([0.5, 2.5, -1.5])])[0], np.float32(want))


@pytest.mark.parametrize(("channels", "ratio", "share"), [(20, 0.35, 7), (20, 0.45, 9), (25, 0.04, 1)])
def test_a_temporal_shift_counts_its_channels_in_f32(channels, ratio, share):
    w = Writer()
    x = w.input("x", [2, channels, 1, 1])
    program = w.program(w.op("temporal_shift", x, seg_num=2, shift_ratio=float(np.float32(ratio))))
    want = np.ones((2, channels, 1, 1), np.float32)
    want[0, :share] = want[1, share : 2 * share] = 0
    assert_same(compile_ir(mo.convert_model(program))([np.ones_like(want)])[0], want)


@pytest.mark.parametrize(("op", "want"), [("hardshrink", [np.nan, -2, 0.5, 1]), ("softshrink", [np.nan, -1.5, 0, 0.5])])
def test_shrinking_a_nan_and_a_value_at_the_threshold(op, want):
    w = Writer()
    got = compile_ir(mo.convert_model(w.program(w.op(op, w.input("x", [4])))))([np.float32([np.nan, -2, 0.5, 1])])
    np.testing.assert_array_equal(got[0], want)


def test_a_fixed_image_may_be_smaller_than_the_window_and_then_be_resized():
    recording = Recording("json", "pools_beyond_the_image")
    ir = read_ir(mo.convert_model(recording.model, input=[1, 2, 5, 4]))
    ir.reshape(list(recording.feed(1)["x0"].shape))
    answers = CORE.compile_model(ir, "CPU", EXACT)(recording.feed(1))
    for got, want in zip(answers.to_tuple(), recording.answers(1), strict=True):
        assert_same(got, want)


def test_pad2d_lists_its_axes_from_the_first():
    w = Writer()
    program = w.program(w.op("pad2d", w.input("x", [1, 1, 2, 3]), w.ints(1, 0, 0, 2), mode="edge"))
    got = compile_ir(mo.convert_model(program))([x := noise(1, 1, 2, 3)])
    assert_same(got[0], np.pad(x, [(0, 0), (0, 0), (1, 0), (0, 2)], "edge"))


@pytest.mark.parametrize("op", ["multiclass_nms3", "matrix_nms"])
def test_an_image_without_boxes_has_a_count(op):
    w = Writer()
    operands = w.input("boxes", [-1, -1, -1]), w.input("scores", [-1, 3, -1])
    results = w.op(op, *operands, results=3, score_threshold=0.1, nms_top_k=5, keep_top_k=5)
    rows, _, counts = compile_ir(mo.convert_model(w.program(*results)))([noise(2, 0, 4), noise(2, 3, 0)]).to_tuple()
    assert (rows.shape, counts.tolist()) == ((0, 6), [0, 0])


def test_random_ops_follow_their_distributions():
    w = Writer()
    sizes = w.ints(4000)
    program = w.program(w.op("uniform", sizes, w.ints(2), w.ints(4)), w.op("gaussian", sizes, mean=1.0, std=3.0))
    even, normal = compile_ir(mo.convert_model(program))({}).to_tuple()
    found = [even.min(), even.max(), normal.mean(), normal.std()]
    np.testing.assert_allclose(found, [2, 4, 1, 3], atol=0.2)


@pytest.mark.parametrize(
    ("op", "attributes", "message"),
    [
        ("dropout", {"is_test": False}, r"call eval\(\)"),
        ("relu", {"novel": 1}, "novel"),
        ("bicubic_interp", {"out_h": 1, "out_w": 3, "align_corners": False}, "samples outside"),
        ("pool2d", {"pooling_type": "max", "kernel_size": [2, 2], "adaptive": True}, "ignores `adaptive`"),
        ("nonsense", {}, "not supported:\n  nonsense"),
        (
            "pool2d",
            {"pooling_type": "max", "kernel_size": [2, 2], "strides": [2, 2], "paddings": [1, 1], "ceil_mode": True},
            "nothing but padding",
        ),
        (
            "pool2d",
            {
                "pooling_type": "avg",
                "kernel_size": [1, 1],
                "strides": [3, 3],
                "padding_algorithm": "SAME",
                "ceil_mode": True,
            },
            "nothing but padding",
        ),
    ],
)
def test_refusals(op, attributes, message):
    w = Writer()
    with pytest.raises(mo.Error, match=message):
        mo.convert_model(w.program(w.op(op, w.input("x", [1, 1, 5, 5]), **attributes)))
