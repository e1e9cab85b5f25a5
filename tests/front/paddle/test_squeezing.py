"""Paddle's squeeze keeps an axis that is not 1."""

import numpy as np
import pytest

import mo
from tests.front.paddle.writing import Writer
from tests.oracles import assert_same, compile_ir, layers, noise

SAMPLES = [noise(n, m, 3) for n in (1, 2) for m in (1, 4)]


def squeezed(x, axes):
    return x.squeeze(tuple(axis for axis in axes if x.shape[axis] == 1))


def converted(then, axes=(1,), **options):
    w = Writer()
    x = w.input("x", [-1, -1, 3])
    return mo.convert_model(w.program(then(w, x, w.op("squeeze", x, w.ints(*axes)))), **options)


def warnings(model):
    return model.graph.graph.get("warnings", [])


@pytest.mark.parametrize("axes", [(1,), (0, -2, 2)])
@pytest.mark.parametrize(
    ("then", "want"),
    [
        (lambda w, x, y: w.op("shape64", y), lambda y: np.int64(y.shape)),
        (lambda w, x, y: w.op("reshape", y, w.ints(0, -1)), lambda y: y.reshape(len(y), -1)),
        (lambda w, x, y: w.op("sum", w.op("cumprod", y, dim=0), w.ints()), lambda y: y.cumprod(0).sum()),
    ],
    ids=["shape", "reshape", "sum"],
)
def test_any_size_works_where_the_rank_stops_mattering(axes, then, want):
    model = converted(then, axes)
    assert not warnings(model)
    compiled = compile_ir(model)
    for x in SAMPLES:
        assert_same(compiled([x])[0], np.asarray(want(squeezed(x, axes))))


def test_a_reader_that_takes_one_rank_needs_no_branch_and_no_check():
    model = converted(lambda w, x, y: w.op("transpose", y, perm=[1, 0]))
    assert not warnings(model) and not {"If", "VariadicSplit"} & set(layers(model))
    assert_same(compile_ir(model)([x := noise(2, 1, 3)])[0], x[:, 0].T)


def test_an_axis_that_decides_the_rank_of_an_output_must_be_1():
    model, one, four = converted(lambda w, x, y: w.op("relu", y)), noise(2, 1, 3), noise(2, 4, 3)
    (warning,) = warnings(model)
    assert "squeezes axis 1, whose size is open" in warning
    assert_same(compile_ir(model)([one])[0], one[:, 0].clip(0))
    with pytest.raises(RuntimeError, match="length of the chosen axis"):
        compile_ir(model)([four])


@pytest.mark.parametrize("size", [1, 4])
def test_a_fixed_size_decides(size):
    model = converted(lambda w, x, y: w.op("relu", y), input=[-1, size, 3])
    assert not warnings(model) and set(layers(model)) <= {"Squeeze", "Relu"}
    assert_same(compile_ir(model)([x := noise(2, size, 3)])[0], squeezed(x, [1]).clip(0))


def test_a_refusal_for_other_sizes_alone_leaves_the_model_for_a_size_of_1():
    model = converted(lambda w, x, y: w.op("stack", w.op("unstack", y, axis=1)))
    assert warnings(model)
    assert_same(compile_ir(model)([x := noise(2, 1, 3)])[0], x[:, 0].T)


def test_more_open_axes_than_forks_can_settle_are_each_warned_of_once():
    w = Writer()
    y = w.op("squeeze", w.input("x", [-1] * 6), w.ints(*range(6)))
    model = mo.convert_model(w.program(w.op("sum", y, w.ints())))
    assert layers(model)["VariadicSplit"] == 6
    assert [sum(f"squeezes axis {axis}" in text for text in warnings(model)) for axis in range(6)] == [1] * 6
