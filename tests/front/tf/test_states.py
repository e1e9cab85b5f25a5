"""Variables that a model changes as it runs, which become states."""

import numpy as np
import pytest

import mo
from mo.error import UnsupportedError
from tests.front.tf import saved
from tests.front.tf.text import binary, node, placeholder
from tests.oracles import assert_same, compile_ir, layers, noise

FIRST, X = noise(4), noise(4, seed=1)
START = placeholder("x", [4]) + saved.variable("v", [4], "VarHandleOp") + saved.variable("w", [4], "VarHandleOp")


@pytest.fixture
def convert(tmp_path):
    saved.write_checkpoint(tmp_path / "m", {"v": FIRST, "w": -FIRST})
    return lambda text, **options: mo.convert_model(
        binary(START + text), input_checkpoint=tmp_path / "m", output="y", compress_to_fp16=False, **options
    )


def sequence(converted):
    """The answers to three inferences, and to one after a reset."""
    request = compile_ir(converted).create_infer_request()
    found = [request.infer([X])[0].copy() for _ in range(3)]
    request.reset_state()
    return np.stack([*found, request.infer([X])[0]])


def test_a_read_gets_the_value_of_its_time(convert):
    graph = (
        node("y", "Sub", "after", "half")
        + node("after", "ReadVariableOp", "v", "^write")
        + node("write", "AssignAddVariableOp", "v", "x", "^before")
        + node("before", "ReadVariableOp", "v")
        + node("half", "Mul", "before", "x")
    )
    assert_same(sequence(convert(graph)), np.stack([FIRST + (n + 1) * X - (FIRST + n * X) * X for n in (0, 1, 2, 0)]))


def test_a_state_that_only_another_one_reads(convert):
    graph = (
        node("old_v", "ReadVariableOp", "v")
        + node("old_w", "ReadVariableOp", "w")
        + node("shift", "AssignVariableOp", "v", "old_w", "^old_v")
        + node("take", "AssignVariableOp", "w", "x", "^old_w")
        + node("y", "Identity", "old_v", "^shift", "^take")
    )
    assert_same(sequence(convert(graph)), np.stack([FIRST, -FIRST, X, FIRST]))


def test_a_reference_is_passed_on_by_its_write(convert):
    graph = node("less", "AssignSub", "v", "x") + node("y", "AssignSub", "less", "x")
    assert_same(sequence(convert(graph, input="x")), np.stack([FIRST - n * X for n in (2, 4, 6, 2)]))


def test_a_variable_that_is_written_before_it_is_read_needs_no_state(convert):
    graph = node("write", "AssignVariableOp", "v", "x") + node("new", "ReadVariableOp", "v", "^write")
    assert layers(convert(graph + node("y", "Relu", "new"))) == {"Relu": 1}


@pytest.mark.parametrize(
    ("writing", "message"),
    [
        (node("write", "AssignVariableOp", "v", "x"), "before or after another use"),
        (node("write", "ResourceApplyGradientDescent", "v", "x", "x", "^old"), "GradientDescent is not supported"),
        (node("one", "Select", "x", "v", "w") + node("write", "AssignVariableOp", "one", "x"), "only 'one' decides"),
    ],
)
def test_a_write_that_cannot_be_followed_is_refused(convert, writing, message):
    with pytest.raises(UnsupportedError, match=message):
        convert(writing + node("old", "ReadVariableOp", "v") + node("y", "Relu", "old", "^write"))
