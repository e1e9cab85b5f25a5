import numpy as np
import pytest

import mo
from mo.error import ShapeError, UnsupportedError
from tests.front.onnx.translators.test_control import NO, YES, body, branches, check_reshaped
from tests.oracles import check, layers, noise, onnx_model, read_ir


def test_a_sequence_of_known_length_leaves_no_trace():
    text = """(float[N] x, float[2,2] m) => (y, z, n) {
        a = SequenceConstruct(x, m) r = Relu(x) b = SequenceInsert(a, r, zero) c = SequenceErase(b)
        y = ConcatFromSequence<axis=0>(c) z = SequenceAt(b, last) n = SequenceLength(b) }"""
    converted = check(onnx_model(text, zero=0, last=-1), {"x": noise(3), "m": noise(2, 2)})
    assert set(layers(converted)) <= {"Relu", "Concat", "Identity"}


def test_positions_may_be_inputs():
    text = """(float[N] x, float[3] w, int64 i) => (y, z, u) {
        a = SequenceConstruct(x, w, x) r = Relu(x) b = SequenceInsert(a, r, i) c = SequenceErase(a, i)
        y = ConcatFromSequence<axis=0>(b) z = SequenceAt(a, i) u = ConcatFromSequence<axis=0>(c) }"""
    check(onnx_model(text), *({"x": noise(2), "w": noise(3), "i": np.array(i)} for i in (0, 1, 2, -1, -3)))


def test_picking_among_inputs_of_one_fixed_shape_keeps_that_shape():
    text = "(float[3] x, float[3] w, int64 i) => (y) { a = SequenceConstruct(x, w) y = SequenceAt(a, i) }"
    converted = check(onnx_model(text), *({"x": noise(3), "w": noise(3, seed=1), "i": np.array(i)} for i in (0, -1)))
    assert read_ir(converted).output().shape == (3,)


@pytest.mark.parametrize("shape", ["2,5,3", "A,B,C"])
@pytest.mark.parametrize("axis", [0, 1, -1])
@pytest.mark.parametrize("split", ["<axis={}>(x)", "<axis={}, keepdims=0>(x, one)", "<axis={}>(x, two)"])
def test_split_map_and_join(shape, axis, split):
    join = f"axis={axis}, new_axis={int('keepdims' in split)}"
    text = f"""(float[{shape}] x) => (y, z, n) {{
        a = SplitToSequence{split.format(axis)} z = SequenceAt(a, last) n = SequenceLength(a)
        b = SequenceMap(a) <body = f(float[] p) => (float[] q) {{ q = Softmax<axis=0>(p) }}>
        y = ConcatFromSequence<{join}>(b) }}"""
    check(onnx_model(text, one=1, two=2, last=-1), {"x": noise(2, 5, 3)})


@pytest.mark.parametrize("trips", ["n", "three"])
@pytest.mark.parametrize(
    ("item", "join"),
    [
        ("v = Mul(x, f)", "axis=1, new_axis=1"),
        ("v = Mul(x, f)", "axis=0"),
        ("v = Identity(f)", "axis=0, new_axis=1"),
        ("k = Unsqueeze(i, zero) v = Slice(x, zero, k, one)", "axis=1"),
    ],
)
def test_a_sequence_grown_in_a_loop(trips, item, join):
    step = f"go = Identity(on) f = Cast<to=1>(i) {item} next = SequenceInsert(s, v)"
    text = f"""(float[N,4] x, int64 n) => (y) {{
        e = SequenceEmpty() a = Loop({trips}, yes, e) {body(step, state="seq(float[]) s")}
        y = ConcatFromSequence<{join}>(a) }}"""
    model = onnx_model(text, yes=True, three=3, zero=[0], one=[1])
    check(model, *({"x": noise(rows, 4), "n": np.array(n)} for rows, n in ((2, 4), (3, 2), (2, 1))))


def test_branches_may_yield_sequences_of_different_lengths():
    text = f"""(float[N] x, bool p) => (y) {{
        a = If(p) {branches("t = SequenceConstruct(x, x)", "e = SequenceEmpty()")}
        b = SequenceInsert(a, x) y = ConcatFromSequence<axis=0, new_axis=1>(b) }}"""
    check(onnx_model(text), {"x": noise(3), "p": YES}, {"x": noise(2), "p": NO})


def test_an_optional_that_only_one_branch_fills():
    read = "<then_branch = c() => (u) { u = OptionalGetElement(o) }, else_branch = d() => (v) { v = Neg(x) }>"
    text = f"""(float[N] x, bool p) => (y) {{
        o = If(p) {branches("t = Optional(x)", "e = Optional<type=float[N]>()")}
        has = OptionalHasElement(o) y = If(has) {read} }}"""
    check(onnx_model(text), {"x": noise(3), "p": YES}, {"x": noise(2), "p": NO})


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("(float[2] x) => (y) { y = SequenceConstruct(x) }", UnsupportedError, "output 'y' is not a tensor"),
        ("(seq(float[2]) s) => (y) { y = SequenceLength(s) }", UnsupportedError, "input 's' is not a tensor"),
        ("(float[2] x) => (y) { s = SequenceConstruct(x) y = SequenceAt(s, one) }", ShapeError, "out of range"),
    ],
)
def test_refusals(text, error, message):
    with pytest.raises(error, match=message):
        mo.convert_model(onnx_model(text, one=1))


def test_a_sequence_input_that_nothing_needs_is_dropped():
    converted = mo.convert_model(onnx_model("(seq(float[2]) s, float[2] x) => (y) { y = Neg(x) }"))
    assert [node.name for node in converted.graph.parameters] == ["x"]


def appending(item):
    step = body(f"go = Identity(on) {item} next = SequenceInsert(s, v)", state="seq(float[]) s")
    return f"e = SequenceEmpty() a = Loop(n, yes, e) {step}"


@pytest.mark.parametrize(
    ("nodes", "most_layers"),
    [
        ("a = SplitToSequence<keepdims=0>(x, one) y = SequenceAt(a, last)", 4),
        ("a = SplitToSequence(x, two) y = SequenceAt(a, zero)", 1),
        ("a = SplitToSequence<axis=1, keepdims=0>(x) y = ConcatFromSequence<axis=0, new_axis=1>(a)", 1),
        (f"{appending('v = Gather(x, i)')} y = ConcatFromSequence<axis=0, new_axis=1>(a)", 3),
        ("""a = SplitToSequence(x) b = SequenceMap(a) <body = f(float[] p) => (float[] q) { q = Softmax(p) }>
            y = ConcatFromSequence<axis=1>(b)""", 8),
    ],
)  # fmt: skip
def test_a_fixed_length_keeps_static_shapes_and_follows_a_reshape(nodes, most_layers):
    text = f"(float[3,4] x) => (y) {{ sizes = Shape(x) n = Gather(sizes, zero) {nodes} }}"
    model = onnx_model(text, yes=True, zero=0, one=1, two=2, last=-1)
    converted = check(model, {"x": noise(3, 4)})
    assert layers(converted).total() <= most_layers
    assert read_ir(converted).output().partial_shape.is_static
    check_reshaped(converted, model, {"x": noise(5, 6)})


@pytest.mark.parametrize(
    ("nodes", "most_layers"),
    [
        ("b = Identity(parts)", 2),
        ("b = SequenceMap(parts) <body = f(float[] p) => (float[] q) { q = Softmax(p) }>", 5),
        ("p = SequenceAt(parts, zero) q = Relu(p) e = SequenceErase(parts, zero) b = SequenceInsert(e, q, zero)", 4),
        (f"n = SequenceLength(parts) {appending('p = SequenceAt(parts, i) v = Relu(p)')} b = Identity(a)", 5),
    ],
)
def test_the_ragged_parts_of_a_fixed_size_are_not_packed(nodes, most_layers):
    text = f"""(float[3,5] x) => (y) {{
        parts = SplitToSequence<axis=1>(x, two) {nodes} y = ConcatFromSequence<axis=1>(b) }}"""
    model = onnx_model(text, yes=True, zero=0, two=2)
    converted = check(model, {"x": noise(3, 5)})
    assert layers(converted).total() <= most_layers
    assert read_ir(converted).output().partial_shape.is_static
    check_reshaped(converted, model, {"x": noise(4, 5)})
    with pytest.raises(RuntimeError, match="VariadicSplit"):
        read_ir(converted).reshape([3, 7])


def test_a_fixed_size_that_gives_one_part_follows_a_reshape():
    text = """(float[3,2] x) => (y) { parts = SplitToSequence<axis=1>(x, two)
        b = SequenceMap(parts) <body = f(float[] p) => (float[] q) { q = Softmax(p) }>
        y = ConcatFromSequence<axis=1>(b) }"""
    model = onnx_model(text, two=2)
    check_reshaped(check(model, {"x": noise(3, 2)}), model, {"x": noise(3, 5)})


def test_a_sequence_that_only_grows_is_not_copied_in_the_loop():
    text = f"""(float[N,4] x, int64 n) => (y, count) {{ {appending("f = Cast<to=1>(i) v = Mul(x, f)")}
        count = SequenceLength(a) b = SequenceInsert(a, x) y = ConcatFromSequence<axis=1>(b) }}"""
    feeds = ({"x": noise(rows, 4), "n": np.array(n)} for rows, n in ((2, 3), (3, 0), (1, 1)))
    converted = check(onnx_model(text, yes=True), *feeds)
    (loop,) = (node for graph in converted.graph.with_bodies() for node in graph.of_type("Loop"))
    assert not loop.bodies["body"].back_edges
