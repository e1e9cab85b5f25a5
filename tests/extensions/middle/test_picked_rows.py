import pytest

from tests.oracles import check, noise, onnx_model

WEIGHTS = {"w": noise(6, 6), "v": noise(6, 6, seed=1), "gain": noise(6), "places": noise(5, 6)}
NUMBERS = {"first": 0, "last": -1, "at0": [0], "at1": [1], "at3": [3], "back": [-1], "end": [2**63 - 1]}
BLOCK = "h = MatMul(x, w)  n = LayerNormalization(h, gain)  p = MatMul(n, v)  r = Relu(p)  sum = Add(r, h)"
FEEDS = [{"x": noise(*rows, 6)} for rows in [(2, 5), (1, 1)]]


def model_of(body, inputs="", outputs="y"):
    return onnx_model(f"(float[B,S,6] x{inputs}) => ({outputs}) {{ {body} }}", **WEIGHTS, **NUMBERS)


def are_whole(converted):
    """For each product in turn, whether it is computed for every token."""
    rows = converted.graph.of_type("Parameter")[0].output.dims[:2]
    return [node.output.dims[:2] == rows for node in converted.graph.ordered() if node.type == "MatMul"]


@pytest.mark.parametrize(
    "pick",
    [
        "Gather<axis = 1>(sum, first)",
        "Gather<axis = -2>(sum, last)",
        "Gather<axis = 0>(sum, at0)",
        "Slice(sum, at0, at1, at1)",
        "Slice(sum, back, end, at1)",
    ],
)
def test_only_the_picked_token_is_computed(pick):
    assert are_whole(check(model_of(f"{BLOCK}  y = {pick}"), *FEEDS)) == [False, False]


def test_the_index_may_follow_from_the_length():
    last = "s = Shape<start = 1, end = 2>(sum)  at = Sub(s, at1)  y = Gather<axis = 1>(sum, at)"
    assert are_whole(check(model_of(f"{BLOCK}  {last}"), *FEEDS)) == [False, False]


def test_what_something_else_reads_stays_whole():
    model = model_of(f"{BLOCK}  y = Gather<axis = 1>(sum, first)", outputs="y, n")
    assert are_whole(check(model, *FEEDS)) == [True, False]


@pytest.mark.parametrize(
    "end",
    [
        "y = Gather<axis = 2>(sum, first)",
        "y = Slice(sum, at1, end, at1)",
        "t = Add(sum, places)  y = Gather<axis = 1>(t, last)",
        "t = Softmax<axis = 1>(sum)  y = Gather<axis = 1>(t, first)",
        "m = ReduceMean<axes = [1]>(sum)  t = Sub(sum, m)  y = Gather<axis = 1>(t, first)",
    ],
)
def test_other_readers_need_every_token(end):
    assert are_whole(check(model_of(f"{BLOCK}  {end}"), FEEDS[0])) == [True, True]


def test_an_operand_may_still_broadcast():
    body = "p = MatMul(x, w)  t = Mul(p, z)  q = MatMul(t, v)  y = Gather<axis = 1>(q, at3)"
    check(model_of(body, ", float[B,T,6] z"), {"x": noise(2, 1, 6), "z": noise(2, 5, 6)})
