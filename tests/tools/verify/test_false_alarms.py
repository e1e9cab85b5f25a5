"""Differences that are no fault of the IR, each beside a fault that looks like it."""

import numpy as np
import pytest

import mo
from mo.tools.verify.ties import with_ties_in_order
from tests.oracles import noise, onnx_model
from tests.tools.models import command, saved, shifted, wrong_tanh

SILENT = onnx_model("(float[2,64] x) => (y) { t = Tanh(x) logits = Sub(t, far) y = Sigmoid(logits) }", far=17.0)


def test_rounding_in_an_output_that_is_all_but_zero():
    found = mo.verify(SILENT, extensions=[shifted("Sigmoid", 1.2e-7)])
    assert (found.passed, found.has_warnings, found.runs[0].outputs[0].excuse) == (True, False, "all but zero")


def test_rounding_that_is_left_after_cancelling():
    model = onnx_model("(float[2,64] x) => (y) { t = Tanh(x) a = Add(t, x) b = Sub(a, x) y = Sub(b, t) }")
    assert mo.verify(model, extensions=[shifted("Subtract", 2e-7)])


@pytest.mark.parametrize("fault", [wrong_tanh(2), shifted("Sigmoid", 1e-4)])
def test_a_fault_before_or_in_such_an_output(fault):
    assert not mo.verify(SILENT, extensions=[fault])


def test_an_output_on_a_tiny_scale_must_be_right_at_that_scale():
    model = onnx_model("(float[2,64] x) => (y) { t = Tanh(x) y = Mul(t, tiny) }", tiny=1e-6)
    assert not mo.verify(model, extensions=[shifted("Multiply", 5e-7)])
    assert not mo.verify(
        onnx_model("(float[2,64] x) => (y) { y = Tanh(x) }"),
        inputs={"x": noise(2, 64) / 1e6},
        extensions=[wrong_tanh(1.2)],
    )


BEST_ROWS = onnx_model(
    "(float[6] x, float[6,4] boxes) => (y, best) { scores = Tanh(x) best, at = TopK(scores, k) y = Gather(boxes, at) }",
    k=[4],
)
DETECTOR = onnx_model(
    """(float[6] x, float[6,4] boxes) => (y) { t = Tanh(x) scores = Unsqueeze(t, two) all = Unsqueeze(boxes, first)
    kept = NonMaxSuppression(all, scores, k, one) at = Gather<axis=1>(kept, column) y = Gather(boxes, at) }""",
    k=[4], two=[0, 1], first=[0], one=[1.0], column=2,
)  # fmt: skip
IN_A_BRANCH = onnx_model(
    """(float[6] x, float[6,4] boxes) => (y) { scores = Tanh(x) most = ReduceMax(x) any = Greater(most, zero)
    y = If(any) <then_branch = a () => (float[4,4] rows) { best, at = TopK(scores, k) rows = Gather(boxes, at) },
        else_branch = b () => (float[4,4] none) { none = Identity(blank) }> }""",
    k=[4], zero=0.0, blank=np.zeros((4, 4), np.float32),
)  # fmt: skip
FEED = {"x": [0.9, 0.700002, 0.7, 0.500002, 0.5, 0.1], "boxes": noise(6, 4)}


@pytest.mark.parametrize("model", [BEST_ROWS, DETECTOR, IN_A_BRANCH])
@pytest.mark.parametrize("raised", [2, 4])  # two rows swap, or the last gives way to another
def test_near_ties_in_another_order(model, raised):
    found = mo.verify(model, inputs=FEED, extensions=[shifted("Tanh", np.eye(6, dtype=np.float32)[raised] * 2e-5)])
    assert (found.passed, found.has_warnings) == (True, False)
    assert "near ties" in str(found)


@pytest.mark.parametrize("model", [BEST_ROWS, DETECTOR, IN_A_BRANCH])
def test_wrong_scores_are_no_ties(model):
    found = mo.verify(model, inputs=FEED, extensions=[shifted("Tanh", np.float32([0, 0, 0, 0, 0.15, 0]))])
    assert (found.passed, found.own_error) == (False, None)


def test_a_wrong_order_of_right_scores():
    backwards = mo.rule("Gather")(
        lambda b, node: None if node.inputs[1].node.type == "Slice" else b.rebuild(
            node, node.inputs[0], b.Slice(node.inputs[1], [-1], [-9], [-1]), node.inputs[2]
        )
    )  # fmt: skip
    assert not mo.verify(BEST_ROWS, inputs={**FEED, "x": np.arange(6) / 6}, extensions=[backwards])


@pytest.mark.parametrize(
    ("order", "labels", "is_tie"),
    [([0, 2, 1, 3], [0, 2, 1, 3], True), ([1, 0, 2, 3], [1, 0, 2, 3], False), ([0, 2, 1, 3], [0, 1, 2, 3], False)],
)
def test_only_whole_rows_of_equal_score_may_move(order, labels, is_tie):
    rows = np.column_stack([noise(4, 4), [0.9, 0.7, 0.7, 0.2]])[None]
    want, got = {"rows": rows, "labels": np.arange(4)[None]}, {"rows": rows[:, order], "labels": np.array([labels])}
    found = with_ties_in_order(got, want, list(want), 1e-3)
    assert bool(found) == is_tie
    assert all(np.array_equal(found[name], want[name]) for name in found)


CHAOTIC = onnx_model("(float[2,64] x) => (y) { t = Tanh(x) phase = Mul(t, huge) y = Sin(phase) }", huge=1e7)


def test_a_chaotic_original_cannot_be_judged(tmp_path, capsys):
    status, out, err = command(capsys, saved(CHAOTIC, tmp_path / "m.onnx"), "-o", tmp_path, "--verify")
    assert (status, "FAILS" in out, "[ UNDECIDED ] The IR cannot be judged" in err) == (1, False, True)


def test_a_fault_before_the_chaos_is_still_found():
    found = mo.verify(CHAOTIC, extensions=[wrong_tanh(1.01)])
    assert (found.passed, found.own_error, found.divergence.tensor.name) == (False, None, "t")
