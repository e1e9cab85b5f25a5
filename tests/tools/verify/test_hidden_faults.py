"""Faults that an error relative to the largest output, or the allowance for faint outputs, would let through."""

import numpy as np
import pytest

import mo
from tests.oracles import noise, onnx_model
from tests.tools.models import shifted, wrong_tanh

CLASSES = "l = MatMul(a, w) y = Softmax(l)"
QUANTIZED = "q, s, z = DynamicQuantizeLinear(x) a = DequantizeLinear(q, s, z)"
WEIGHTS = noise(64, 4000) / 16
BOXES_AND_SCORES = "t = Tanh(x) boxes = Mul(t, k) scores = Sigmoid(x) all = Concat<axis=0>(boxes, scores)"

# The body, its weights, the fault, and the options.
CASES = {
    "softmax, f16 weights": (f"a = Tanh(x) {CLASSES}", {"w": WEIGHTS}, ("Softmax", 2e-5), {"compress_to_fp16": True}),
    "softmax with a tolerance": (f"a = Tanh(x) {CLASSES}", {"w": WEIGHTS}, ("Softmax", 5e-4), {"tolerance": 0.05}),
    "softmax after a quantizer": (f"{QUANTIZED} {CLASSES}", {"w": WEIGHTS}, ("Softmax", 5e-4), {}),
    "faint scores with f16 weights": (
        "l = MatMul(x, w) low = Sub(l, far) y = Sigmoid(low)",
        {"w": WEIGHTS, "far": 9.0},
        ("Sigmoid", 5e-4),
        {"compress_to_fp16": True},
    ),
    "faint scores of large logits": (
        "t = Tanh(x) l = Sub(t, far) y = Sigmoid(l)",
        {"far": np.float32([9] * 60 + [500] * 4)},
        ("Sigmoid", 3e-4),
        {},
    ),
    "scores beside boxes": (f"{BOXES_AND_SCORES} y = Identity(all)", {"k": 640.0}, ("Sigmoid", 0.3), {}),
    "the same, transposed": (f"{BOXES_AND_SCORES} y = Transpose<perm=[1,0]>(all)", {"k": 640.0}, ("Sigmoid", 0.3), {}),
}  # fmt: skip


@pytest.mark.parametrize(("body", "weights", "fault", "options"), CASES.values(), ids=CASES)
def test_a_fault_in_small_numbers(body, weights, fault, options):
    model = onnx_model(f"(float[1,64] x) => (y) {{ {body} }}", **weights)
    right = mo.verify(model, **options)
    assert (right.passed, right.has_warnings) == (True, False), right
    wrong = mo.verify(model, extensions=[shifted(*fault)], **options)
    assert (wrong.passed, wrong.own_error, wrong.divergence.layer_type) == (False, None, "Add"), wrong


@pytest.mark.parametrize("end", ["l = Sub(t, far) y = Relu(l)", "l = Add(t, far) y = Sigmoid(l)", "y = Less(t, far)"])
def test_a_fault_before_an_output_that_has_one_value(end):
    model = onnx_model(f"(float[2,8] x) => (y) {{ t = Tanh(x) {end} }}", far=15.0)
    right = mo.verify(model)
    assert (right.passed, right.has_warnings, "one value everywhere" in right.notes[0]) == (True, False, True)
    assert mo.verify(model, extensions=[wrong_tanh(1.5)]).divergence.tensor.name == "t"


def test_integers_may_differ_only_after_floats():
    last = np.arange(3000) // 2999
    whole = onnx_model("(int64[3000] x) => (y) { y = Abs(x) }")
    assert mo.verify(whole)
    found = mo.verify(whole, extensions=[shifted("Abs", last)])
    assert (found.passed, "1 of 3000 elements differ" in str(found)) == (False, True)
    rounded = onnx_model("(float[3000] x) => (y) { a = Abs(x) y = Cast<to=7>(a) }")
    assert mo.verify(rounded, inputs={"x": noise(3000)}, extensions=[shifted("Abs", last.astype(np.float32))])
