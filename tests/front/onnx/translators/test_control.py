import numpy as np
import onnx
import pytest

import mo
from mo.convert import load
from mo.error import Error, UnsupportedError
from mo.ops.builder import Builder
from mo.options import Options
from tests.oracles import (
    CORE,
    EXACT,
    assert_same,
    check,
    compile_ir,
    layers,
    noise,
    onnx_model,
    onnxruntime_answers,
    read_ir,
)
from tests.versions import needs

YES, NO = np.array(True), np.array(False)


def branches(then, otherwise):
    """Attributes of an If whose branches make `t` and `e`."""
    return f"<then_branch = a() => (t) {{ {then} }}, else_branch = b() => (e) {{ {otherwise} }}>"


def body(step, outputs="go, next", state="float[] s"):
    return f"<body = l(int64 i, bool on, {state}) => ({outputs}) {{ {step} }}>"


def check_reshaped(converted, model, feed):
    """Require onnxruntime's answers once the runtime has reshaped the IR for `feed`."""
    reshaped, opened = read_ir(converted), onnx.ModelProto.FromString(model.SerializeToString())
    reshaped.reshape({name: list(value.shape) for name, value in feed.items()})
    for size in (size for fed in opened.graph.input for size in fed.type.tensor_type.shape.dim):
        size.Clear()
    got = CORE.compile_model(reshaped, "CPU", EXACT)(feed)
    for name, want in onnxruntime_answers(opened, feed).items():
        assert_same(got[name], want, name=name)


def test_nested_ifs_read_outer_values_and_weights():
    inner = "<then_branch = c() => (u) { u = MatMul(r, w) }, else_branch = d() => (v) { v = Concat<axis=0>(x, r) }>"
    text = f"""(float[N,3] x, bool p, bool[1] q) => (y) {{
        r = Relu(x)
        y = If(p) {branches(f"t = If(q) {inner}", "e = Identity(x)")} }}"""
    feeds = [{"x": noise(n, 3), "p": p, "q": q[None]} for n in (2, 0, 1) for p in (YES, NO) for q in (YES, NO)]
    check(onnx_model(text, w=noise(3, 3)), *feeds)


def test_branches_of_one_open_shape_may_take_turns(tmp_path):
    model = onnx_model(f"(float[N] x, bool p) => (y) {{ y = If(p) {branches('t = Neg(x)', 'e = Exp(x)')} }}")
    turns = ((2, YES), (2, NO), (3, YES), (3, NO), (4, NO), (4, YES), (0, NO), (1, YES), (1, NO))
    converted = check(model, *({"x": noise(n), "p": p} for n, p in turns))
    converted.save(tmp_path / "m.xml")
    assert mo.convert_model(tmp_path / "m.xml").runs[-1].layers == converted.runs[-1].layers


def test_a_branch_may_yield_a_constant_or_an_empty_tensor():
    text = f"(float[N,2] x, bool p) => (y) {{ y = If(p) {branches('t = Identity(none)', 'e = Neg(x)')} }}"
    check(onnx_model(text, none=noise(0, 2)), *({"x": noise(3, 2), "p": p} for p in (YES, NO, YES)))


SQUEEZE = f"""size = Shape<start=1, end=2>(x) is_one = Equal(size, one)
    s = If(is_one) {branches("t = Squeeze(x, one)", "e = Identity(x)")}"""


def test_a_proved_condition_leaves_no_if():
    model = onnx_model(f"(float[N,1] x) => (s) {{ {SQUEEZE} }}", one=[1])
    assert "If" not in layers(check(model, {"x": noise(3, 1)}))


def test_ranks_that_differ_are_joined_where_they_agree_again():
    text = f"""(float[N,M] x) => (y, z) {{ {SQUEEZE} p = Softmax(s) d = Shape(p) z = Size(d)
        f = Reshape(p, flat) y = Exp(f) }}"""
    check(onnx_model(text, one=[1], flat=[-1]), {"x": noise(3, 1)}, {"x": noise(3, 2)})


def test_a_branch_whose_rank_cannot_be_used_is_dropped():
    model = onnx_model(f"(float[N,M,3] x) => (y) {{ {SQUEEZE} y = Transpose<perm=[1,0]>(s) }}", one=[1])
    assert "If" not in layers(check(model, {"x": noise(2, 1, 3)}))


def test_ranks_are_pinned_from_outside_the_subgraph_that_they_differ_in():
    inner = SQUEEZE.replace("(t)", "(u)").replace("t =", "u =").replace("(e)", "(v)").replace(" e =", " v =")
    text = f"""(float[N,M] x) => (y) {{
        r = If(yes) {branches(f"{inner} t = Relu(s)", "e = Identity(x)")} y = ReduceSum<keepdims=0>(r) }}"""
    check(onnx_model(text, one=[1], yes=True), {"x": noise(3, 1)}, {"x": noise(3, 2)})


def test_an_output_of_either_rank_is_refused():
    with pytest.raises(UnsupportedError, match="needs one rank"):
        mo.convert_model(onnx_model(f"(float[N,M] x) => (s) {{ {SQUEEZE} }}", one=[1]))


def test_what_a_branch_requires_is_not_assumed_outside_it():
    text = f"""(float[N] x, bool p) => (y, size) {{
        y = If(p) {branches("t = Reshape(x, four)", "e = Identity(x)")} size = Shape(x) }}"""
    check(onnx_model(text, four=[4]), {"x": noise(4), "p": YES}, {"x": noise(2), "p": NO})


@pytest.mark.parametrize("size", ["2", "N"])
@pytest.mark.parametrize(
    "step",
    [
        "next = Add(s, x)",
        "next = Concat<axis=0>(s, x)",
        "next = Identity(x)",
        pytest.param(
            "d = Shape(s) f = Cast<to=1>(d) next = Add(x, f)",
            marks=needs("openvino>=2025", "2024.6 takes a state of a fixed first size to keep that size"),
        ),
        "next = Identity(s)",
        "next = Identity(first)",
        pytest.param(
            "k = Unsqueeze(i, zero) next = Slice(x, zero, k)",
            marks=needs("openvino>=2025", "2024.6 crashes on a state that becomes empty"),
        ),
        "d = Shape(s) f = Cast<to=1>(d) next = Concat<axis=0>(f, s)",
    ],
)
@pytest.mark.parametrize("start", ["x", "first"])
def test_state_may_change_size(size, step, start):
    text = f"""(float[{size}] x, int64 n) => (y, length) {{
        y = Loop(n, yes, {start}) {body(f"go = Identity(on) {step}")} length = Shape(y) }}"""
    model = onnx_model(text, yes=True, zero=[0], first=[0.5])
    check(model, *({"x": noise(2), "n": np.array(n)} for n in (3, 0, 1, -2, 4)))


@pytest.mark.parametrize("size", ["2", "N"])
@pytest.mark.parametrize("trips", ["n", '""', "five"])
def test_rows_are_stacked_until_the_condition_fails(size, trips):
    step = "next = Add(s, s) total = ReduceSum<keepdims=0>(next) go = Less(total, most) row = Neg(s) at = Identity(i)"
    text = f"""(float[{size}] x, int64 n, bool p) => (y, rows, ats) {{
        y, rows, ats = Loop({trips}, p, x) {body(step, "go, next, row, at")} }}"""
    feeds = [{"x": np.float32([1, start]), "n": np.array(4), "p": YES} for start in (1, 99, 9, 0)]
    check(onnx_model(text, most=40.0, five=5), *feeds)


@pytest.mark.parametrize("size", ["2", "N"])
def test_a_loop_that_never_runs_yields_its_first_state_and_no_rows(size):
    step = body("go = Identity(on) next = Neg(s) row = Abs(s)", "go, next, row")
    model = onnx_model(f"(float[{size}] x, int64 n, bool p) => (y, rows) {{ y, rows = Loop(n, p, x) {step} }}")
    compiled = compile_ir(mo.convert_model(model))
    for n, p, count in ((0, YES, 0), (2, YES, 2), (2, NO, 0), (-1, YES, 0)):
        got = compiled({"x": noise(2), "n": np.array(n), "p": p})
        assert_same(got["y"], noise(2))
        assert_same(got["rows"], np.tile(abs(noise(2)), (count, 1)))


@pytest.mark.parametrize("size", ["2", "N"])
def test_state_may_swap_places(size):
    step = body(
        "go = Identity(on) c = Identity(b) d = Identity(a) r = Identity(a)", "go, c, d, r", "float[] a, float[] b"
    )
    text = f"(float[{size}] x, int64 n) => (y, z, rows) {{ w = Exp(x) y, z, rows = Loop(n, yes, x, w) {step} }}"
    check(onnx_model(text, yes=True), *({"x": noise(2), "n": np.array(n)} for n in (3, 2, 1)))


@pytest.mark.parametrize("size", ["2", "N"])
def test_loops_nest(size):
    inner = "<body = m(int64 j, bool c, float[] u) => (d, v) { d = Identity(c) v = Add(u, x) }>"
    text = f"""(float[{size}] x, int64 n) => (y) {{
        y = Loop(n, yes, x) {body(f"go = Identity(on) next = Loop(i, yes, s) {inner}")} }}"""
    check(onnx_model(text, yes=True), *({"x": noise(2), "n": np.array(n)} for n in (4, 1, 3)))


def test_state_that_gains_a_rank_in_the_first_iteration():
    step = body("go = Identity(on) next = Add(s, x) row = Neg(next)", "go, next, row")
    text = f"(float[N] x) => (y, rows) {{ y, rows = Loop(many, yes, zero) {step} }}"
    assert layers(check(onnx_model(text, many=50, yes=True, zero=0.0), {"x": noise(3)}))["Loop"] == 1


def test_a_body_of_the_wrong_arity_is_refused():
    text = f"(float[2] x, int64 n) => (y) {{ y, z = Loop(n, yes, x, x) {body('go = Not(on) next = Neg(s)')} }}"
    with pytest.raises(Error, match="2 values of state"):
        mo.convert_model(onnx_model(text, yes=True))


SCAN_BODY = (
    "body = l(float[] s, float[] a, float[] b) => (next, row) { m = Mul(s, a) next = Add(m, b) row = Neg(next) }"
)


@pytest.mark.parametrize("shape", ["3,2", "T,N"])
@pytest.mark.parametrize("output", ["scan_output_axes=[0]", "scan_output_axes=[-1], scan_output_directions=[1]"])
def test_scan(shape, output):
    text = f"""(float[2] h, float[{shape}] x) => (y, rows) {{
        t = Transpose(x)
        y, rows = Scan(h, x, t) <num_scan_inputs=2, scan_input_axes=[0,-1], scan_input_directions=[0,1], {output},
                                 {SCAN_BODY}> }}"""
    check(onnx_model(text), {"h": noise(2), "x": noise(3, 2)})


def test_scan_of_opset_8_has_a_batch_and_lengths():
    text = f"""(int64[B] n, float[B,2] h, float[B,T,2] x) => (y, rows) {{
        y, rows = Scan(n, h, x, x) <num_scan_inputs=2, directions=[0,1], {SCAN_BODY}> }}"""
    check(onnx_model(text, 8), {"n": np.array([3, 2]), "h": noise(2, 2), "x": noise(2, 3, 2)})


def test_an_if_is_inlined_once_its_condition_is_known():
    inner = "<then_branch = c() => (u) { u = Mul(x, w) }, else_branch = d() => (v) { v = Abs(x) }>"
    text = f"(float[N] x, bool p, bool q) => (y) {{ y = If(p) {branches(f't = If(q) {inner}', 'e = Neg(x)')} }}"
    converted = load(onnx_model(text, w=3.0), Options())
    graph = converted.graph
    graph.replace(graph.parameters[1].output, Builder(graph).const(True))
    converted.run_phase("middle")
    assert [node.inputs[0].label for node in graph.of_type("If")] == ["q"]
    assert_same(compile_ir(converted)({"x": noise(3), "p": NO, "q": YES})["y"], noise(3) * 3)


def test_many_dynamic_results_of_an_if_survive_the_first_inference():
    text = "(float[2,3,4] theta, int64[5] size) => (y) { y = AffineGrid<align_corners=1>(theta, size) }"
    model, feed = onnx_model(text, 20), {"theta": noise(2, 3, 4), "size": np.array([2, 3, 4, 5, 6])}
    want = onnxruntime_answers(model, feed)["y"]
    model.functions.append(onnx.defs.get_schema("AffineGrid", 20).function_body)
    assert_same(compile_ir(mo.convert_model(model))(feed)["y"], want)


@pytest.mark.parametrize(
    "step", ["next = Add(s, s)", "next = Concat<axis=0>(s, s)", "r = Gather(x, i) m = ReduceMax(r) next = Add(s, m)"]
)
def test_a_loop_over_a_fixed_size_follows_a_reshape(step):
    text = f"""(float[3,4] x) => (y) {{
        sizes = Shape(x) n = Gather(sizes, zero) y = Loop(n, yes, first) {body(f"go = Identity(on) {step}")} }}"""
    model = onnx_model(text, zero=0, yes=True, first=[1.0, 2.0])
    check_reshaped(check(model, {"x": noise(3, 4)}), model, {"x": noise(5, 6)})
