"""Ranks that a file leaves open: of inputs, of a Squeeze without axes, and of what computed lists decide."""

import numpy as np
import onnx
import pytest

import mo
from tests.oracles import check, layers, noise, onnx_model

WEIGHTS = {"w": noise(2, 3, 3, 3), "m": noise(3, 4), "mean": noise(1, 3, 1, 1), "axes": [0, 1], "rows": [-1, 3]}


def model_of(text, opset=17, **more):
    return onnx_model(text, opset, **{**WEIGHTS, **more})


def ranks(converted):
    return [node.output.shape and node.output.rank for node in converted.graph.parameters]


@pytest.mark.parametrize(
    ("body", "shape"),
    [
        ("y = Conv(x, w)", (1, 3, 4, 5)),
        ("c = Sub(x, mean) y = Conv<pads = [1, 1, 1, 1]>(c, w)", (2, 3, 4, 5)),
        ("r = Relu(x) y = Gemm(r, m)", (5, 3)),
        ("y = Transpose<perm = [2, 0, 1]>(x)", (2, 3, 4)),
        ("y = MaxPool<kernel_shape = [2]>(x)", (2, 3, 4)),
        ("u = Unsqueeze(x, axes) y = MaxPool<kernel_shape = [2, 2]>(u)", (3, 4)),
        ("y = Concat<axis = 0>(x, m)", (2, 4)),
    ],
)
def test_an_input_takes_its_rank_from_its_readers(body, shape):
    converted = check(model_of(f"(float[] x) => (float[] y) {{ {body} }}"), {"x": noise(*shape)})
    assert ranks(converted) == [len(shape)]


def test_one_deduced_rank_settles_the_next():
    model = model_of("(float[] a, float[] x) => (float[] y) { c = Conv(x, w) y = Concat<axis = 1>(a, c) }")
    assert ranks(check(model, {"a": noise(1, 1, 2, 3), "x": noise(1, 3, 4, 5)})) == [4, 4]


def test_an_input_that_may_be_a_number_keeps_its_rank_open_and_says_so():
    converted = mo.convert_model(
        model_of("(float[N,3,5,5] x, float[] k) => (float[] y) { s = Div(x, k) y = Conv(s, w) }")
    )
    assert ranks(converted) == [4, None]
    assert "the input 'k' has no rank" in converted.graph.graph["warnings"][0]


@pytest.mark.parametrize(
    "body",
    [
        "r = Relu(s) y = Reshape(r, rows)",
        "y = ReduceSum<keepdims = 0>(s)",
        "y = Add(s, x)",
        "n = Shape(s) y = ReduceMax<keepdims = 0>(n)",
        "n = Shape<end = 1>(x) t = Concat<axis = 0>(n, rows) y = Reshape(s, t)",
    ],
)
def test_a_squeeze_converts_where_its_rank_stops_mattering(body):
    model = model_of(f"(float[N,M,3] x) => (y) {{ s = Squeeze(x) {body} }}")
    sizes = [(1, 1), (1, 2), (2, 2)] + [(2, 1)] * ("Add" not in body)
    check(model, *({"x": noise(*pair, 3)} for pair in sizes))


def test_a_zero_in_the_target_copies_a_squeezed_size():
    model = model_of("(float[N,M,3] x) => (y) { s = Squeeze(x) y = Reshape(s, first) }", first=[0, -1])
    converted = check(model, *({"x": noise(n, m, 3)} for n in (1, 4) for m in (1, 2)))
    assert "If" not in layers(converted)


def test_a_reader_that_takes_one_rank_needs_no_branch():
    model = model_of("(float[N,3,1,1] x) => (y) { s = Squeeze(x) r = Relu(s) y = Gemm(r, m) }")
    assert "If" not in layers(check(model, {"x": noise(2, 3, 1, 1)}))


def test_indices_that_the_data_counts_are_squeezed():
    text = "(float[N] k, float[N,3] x) => (y) { i = NonZero(k) s = Squeeze(i) g = Gather(x, s) y = Reshape(g, rows) }"
    check(model_of(text), *({"k": np.float32(k), "x": noise(3, 3)} for k in ([0, 1, 0], [1, 0, 1], [0, 0, 0])))


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("y = Squeeze(x)", "Fix them with --input"),
        ("i = NonZero(x) y = Squeeze(i)", "depends on the data, so no input shape would settle it. Export the Squeeze"),
        ("i = NonZero(x) t = Reshape(i, flat) y = Reshape(x, t)", "depends on the data.*Cut the model"),
    ],
)
def test_a_rank_that_stays_open_gets_advice_that_helps(body, advice):
    with pytest.raises(mo.UnsupportedError, match=advice):
        mo.convert_model(model_of(f"(float[N] x) => (y) {{ {body} }}", flat=[-1]))


def test_many_squeezed_outputs_are_refused_without_trying_every_case():
    names = [f"y{i}" for i in range(30)]
    body = " ".join(f"i{y} = NonZero(x{y}) {y} = Squeeze(i{y})" for y in names)
    text = f"({', '.join(f'float[?] x{y}' for y in names)}) => ({', '.join(names)}) {{ {body} }}"
    with pytest.raises(mo.UnsupportedError, match="depends on the data"):
        mo.convert_model(onnx_model(text))


@pytest.mark.parametrize(("declared", "rank"), [("[1]", 3), ("", 2)])
def test_a_loop_counter_keeps_its_declared_rank(declared, rank):
    body = f"b (int64{declared} i, bool go) => (on, row) {{ row = Gather(x, i) on = Identity(go) }}"
    model = onnx_model(f"(float[N,3] x, int64 n) => (y) {{ y = Loop(n, yes) <body = {body}> }}", yes=True)
    assert check(model, {"x": noise(4, 3), "n": np.array(3)}).graph.results[0].inputs[0].rank == rank


def test_parts_of_one_repeated_length_keep_that_size():
    text = """(int64[N] counts, int64 at) => (y) {
        n = Shape(counts) ones = ConstantOfShape<value = int64[1] {1}>(n) each = SplitToSequence(counts, ones)
        count = SequenceAt(each, at) target = Concat<axis = 0>(count, axes) y = Expand(one, target) }"""
    check(model_of(text, axes=[2], one=1.0), {"counts": np.int64([2, 5, 3]), "at": np.array(1)})


def test_a_batch_is_set_on_a_deduced_rank():
    converted = check(model_of("(float[] x) => (float[] y) { y = Conv(x, w) }"), {"x": noise(2, 3, 4, 4)}, batch=2)
    assert converted.graph.parameters[0].output.dims[0] == 2


def test_squeezes_of_one_size_share_their_branches():
    squeezes = " ".join(f"t{i} = {op}(x) s{i} = Squeeze(t{i})" for i, op in enumerate(("Sin", "Cos", "Exp", "Abs") * 2))
    body = f"{squeezes} a = Sum({', '.join(f's{i}' for i in range(8))}) y = ReduceSum<keepdims = 0>(a)"
    converted = check(model_of(f"(float[N,3] x) => (y) {{ {body} }}"), {"x": noise(1, 3)}, {"x": noise(2, 3)})
    assert sum(len(part.of_type("If")) for part in converted.graph.with_bodies()) == 1


def test_a_squeeze_within_a_function_is_followed_out_of_it():
    model = model_of("(float[N,M,3] x) => (y) { s = local.drop(x) r = Softmax(s) y = Reshape(r, rows) }")
    model.opset_import.add(domain="local", version=1)
    function = '<domain: "local", opset_import: ["" : 17]> drop (a) => (b) { t = Relu(a) b = Squeeze(t) }'
    model.functions.append(onnx.parser.parse_function(function))
    check(model, *({"x": noise(n, m, 3)} for n in (1, 4) for m in (1, 2)))


def test_a_rank_that_stays_open_leaves_no_branches():
    loaded = mo.load_model(model_of("(float[N,M,3] x) => (y) { y = Squeeze(x) }"))
    assert [node.type for node in loaded.graph.ordered()] == ["Parameter", "Squeeze", "Result"]


@pytest.mark.parametrize("size", ["N", "2"])
def test_no_input_shape_is_advised_where_the_data_steers_a_loop(size):
    body = "b (int64 i, bool go) => (on, row) { row = ReduceSum<keepdims = 0>(x) on = Identity(go) }"
    text = f"(float[{size}] x, int64 n) => (y) {{ rows = Loop(n, yes) <body = {body}> y = Squeeze(rows) }}"
    with pytest.raises(mo.UnsupportedError, match="depends on the data"):
        mo.convert_model(onnx_model(text, yes=True))


def test_a_rank_that_only_a_body_refuses_is_not_blamed_on_the_model():
    body = "b (int64 i, bool go) => (on, row) { row = Gemm(s, m) on = Identity(go) }"
    text = f"(float[N,1,3] x, int64 n) => (y) {{ s = Squeeze(x) y = Loop(n, yes) <body = {body}> }}"
    with pytest.raises(mo.UnsupportedError, match="Fix them with --input"):
        mo.convert_model(model_of(text, yes=True))


@pytest.mark.parametrize(
    ("shape", "first", "advice"),
    [("", "Relu", r"'x' has none: give it a shape"), ("A,B,C,D,E", "Squeeze", "'s', a Squeeze without axes")],
)
def test_a_reader_that_needs_a_rank_names_what_left_it_open(shape, first, advice):
    text = f"(float[{shape}] x) => (float[] y) {{ s = {first}(x) y = InstanceNormalization(s, c, c) }}"
    with pytest.raises(mo.Error, match=advice):
        mo.convert_model(model_of(text, c=[1.0, 1.0]))
