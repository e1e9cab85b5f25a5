"""What a model computes of positions, sizes and integers stays exact where the runtime computes in bf16."""

import numpy as np
import pytest

import mo
from mo.cli.main import run
from tests.narrowing import HAS_BF16, check_narrowed
from tests.oracles import check, layers, noise, onnx_model
from tests.versions import needs

LENGTH = "n = Shape <end = 1> (x) count = Squeeze (n) size = Cast <to = 1> (count)"
STEPS = f"{LENGTH} whole = Range (none, count, unit) steps = Cast <to = 1> (whole)"
COLUMN = f"{STEPS} column = Unsqueeze (steps, second)"
WEIGHTS = {
    "none": np.int64(0), "unit": np.int64(1), "second": np.int64([1]), "first": np.int64([0]),
    "zero": 0.0, "one": 1.0, "half": 0.5, "factor": 0.75, "seven": 7.0, "rates": [[1.0, 0.3]], "flat": [1.0, 0.3],
    "table": noise(3000, 2), "volume": np.int64([1, 1, -1, 2]), "pairs": np.int64([-1, 2]), "yes": np.array(True),
    "image": noise(1, 2, 1, 701), "turn": [[0.9, 0.0], [0.0, 1.0]], "three": np.int64(3), "ones": [1.0, 1.0],
    "both": np.int64([0, 1]), "rate": [[[1.0], [0.3]]], "back": np.int64([-1]), "pair": np.int64([2]),
    "four": np.int64([4]),
    "rows": np.int64([2, -1]), "line": np.int64([1, 2, -1]), "w": np.eye(2, 8, dtype=np.float32),
}  # fmt: skip
# Each computes `h`, of two columns. The product that follows makes the CPU plugin use bf16 before it.
CASES = {
    "a size that decides a shape": f"""
        {LENGTH} part = Mul (size, factor) stop = Cast <to = 7> (part) end = Unsqueeze (stop, first)
        h = Slice (x, first, end)""",
    "scaled positions as indices": f"{STEPS} at = Div (steps, factor) i = Cast <to = 7> (at) h = Gather (table, i)",
    "a range of floats": f"{LENGTH} at = Range (zero, size, factor) i = Cast <to = 7> (at) h = Gather (table, i)",
    "a remainder": f"""
        {COLUMN} q = Div (column, seven) f = Floor (q) m = Mul (f, seven) r = Sub (column, m) h = Add (r, x)""",
    "a distance to the end": f"{COLUMN} gap = Sub (size, column) near = Min (gap, seven) h = Add (near, x)",
    "a mask from lengths": f"{COLUMN} limit = Cast <to = 1> (length) m = Less (column, limit) h = Where (m, x, seven)",
    "rotary angles": """
        p = Cast <to = 1> (ids) column = Unsqueeze (p, second) a = MatMul (column, rates) c = Cos (a) h = Mul (c, x)""",
    "a rotary embedding": """
        i = Unsqueeze (ids, both) p = Cast <to = 1> (i) m = MatMul (rate, p) t = Transpose <perm = [0, 2, 1]> (m)
        a = Concat <axis = 2> (t, t) c3 = Cos (a) s3 = Sin (a) c = Unsqueeze (c3, second) s = Unsqueeze (s3, second)
        v = Reshape (x, volume) q = Concat <axis = 3> (v, v) low = Slice (q, first, pair, back)
        high = Slice (q, pair, four, back) n = Neg (high) turned = Concat <axis = 3> (n, low) qc = Mul (q, c)
        qs = Mul (turned, s) r = Add (qc, qs) h = Reshape (r, pairs)""",
    "angles by Einsum": 'p = Cast <to = 1> (ids) a = Einsum <equation = "i,j->ij"> (p, flat) h = Sin (a)',
    "angles of a time step": "a = Mul (time, rates) s = Sin (a) h = Mul (s, x)",
    "angles of a running count": """
        m = Less (x, seven) f = Cast <to = 1> (m) c = CumSum (f, none) a = Mul (c, flat) h = Sin (a)""",
    "a tally as an index": """
        m = Less (x, seven) f = Cast <to = 1> (m) c = ReduceSum <keepdims = 0> (f, first) i = Cast <to = 7> (c)
        h = Gather (table, i)""",
    "a sampling grid": """
        t = Tanh (x) moved = MatMul (t, turn) grid = Reshape (moved, volume) s = GridSample (image, grid)
        r = Reshape (s, rows) h = Transpose (r)""",
    "the scales of a Resize": f"""
        {LENGTH} more = Add (size, seven) ratio = Div (more, size) half_more = Mul (ratio, factor)
        last = Unsqueeze (half_more, first) scales = Concat <axis = 0> (ones, last) t = Transpose (x)
        l = Reshape (t, line) up = Resize (l, , scales) r = Reshape (up, rows) h = Transpose (r)""",
    "a position that a loop carries": f"""
        {STEPS} at = Loop (three, yes, steps) <body =
        step (int64 k, bool go, float[?] p) => (bool again, float[?] q) {{ again = Identity (go)
        q = Add (p, seven) }}> i = Cast <to = 7> (at) h = Gather (table, i)""",
    "a position that a branch reads": f"""
        {STEPS} long = Greater (count, three) h = If (long) < then_branch = a () => (float[?, 2] u) {{
        at = Add (steps, seven) i = Cast <to = 7> (at) u = Gather (table, i) }},
        else_branch = b () => (float[?, 2] v) {{ v = Neg (x) }}>""",
    "integer sums": """
        c = CumSum (ids, none) b = Mod (c, length) s = ReduceMax (ids) i = Add (b, s) h = Gather (table, i)""",
}  # fmt: skip
CASES["a rotary embedding of scaled positions"] = CASES["a rotary embedding"].replace(
    "m = MatMul (rate, p)", "slow = Div (p, seven) m = MatMul (rate, slow)"
)
FEED = {"x": noise(701, 2), "ids": np.arange(701) + 300, "length": np.array(515), "time": np.array(999, np.float32)}


def shortened(length):
    return {**FEED, "x": FEED["x"][:length], "ids": FEED["ids"][:length]}


def model_of(text):
    words = set(text.replace(",", " ").replace("(", " ").replace(")", " ").split()) | {"w"}
    inputs = "float[T, 2] x, int64[T] ids, int64 length, float time"
    weights = {name: value for name, value in WEIGHTS.items() if name in words}
    return onnx_model(f"({inputs}) => (float[?, 8] y) {{ {text} y = MatMul (h, w) }}", **weights)


def marked(model):
    return sorted(
        node["type"]
        for part in model.graph.with_bodies()
        for node in part.ordered()
        if node.meta.precise and node.type != "Const"
    )


@pytest.mark.parametrize("name", CASES)
def test_stays_exact(name):
    check_narrowed(model_of(CASES[name]), FEED, shortened(300), FEED)


@pytest.mark.parametrize("name", ["a size that decides a shape", "rotary angles", "a sampling grid"])
def test_the_check_fails_without_the_marks(name):
    with pytest.raises(AssertionError):
        check_narrowed(model_of(CASES[name]), FEED, disable_passes=["mark_precise_floats"])


def test_activations_are_not_marked():
    """Neither a periodic activation, nor a threshold, nor a padding mask."""
    text = """(float[T, 8] x, int64[T, 1] mask) => (float[T, 8] y) {
        a = MatMul (x, w) s = Sin (a) b = Add (a, s) over = Greater (b, a) c = Where (over, a, b)
        m = Cast <to = 1> (mask) d = Mul (c, m) y = MatMul (d, w)
    }"""
    assert marked(mo.convert_model(onnx_model(text, w=noise(8, 8)))) == []


def test_quantizing_an_input_is_not_isolated():
    text = """(float[T, 8] x) => (float[T, 8] y) {
        q, step, zero = DynamicQuantizeLinear (x) p = MatMulInteger (q, w, zero) f = Cast <to = 1> (p) y = Mul (f, step)
    }"""
    assert "Loop" not in layers(mo.convert_model(onnx_model(text, w=(noise(8, 8) * 20).astype(np.int8))))


def test_the_marks_stop_at_a_layer():
    text = """(float[T, 8] x) => (float[1, 2, 1, ?] y) {
        r = Relu (x) a = MatMul (r, w) t = Tanh (a) grid = Reshape (t, volume) y = GridSample (image, grid)
    }"""
    model = onnx_model(text, w=noise(8, 8), volume=WEIGHTS["volume"], image=WEIGHTS["image"])
    assert marked(mo.convert_model(model)) == ["GridSample", "Reshape", "Tanh"]


def test_the_logarithm_of_a_random_fraction_is_marked():
    text = "(float[T] x) => (float[T] y) { u = RandomUniformLike (x) y = Log (u) }"
    assert {"RandomUniform", "Log"} <= set(marked(mo.convert_model(onnx_model(text))))


@pytest.mark.parametrize("name", ["rotary angles", "a remainder", "a position that a loop carries"])
def test_converting_again_changes_nothing(name, tmp_path):
    (model := mo.convert_model(model_of(CASES[name]))).save(path := tmp_path / "model.xml")
    again = mo.convert_model(path)
    assert marked(again) == marked(model) != []
    assert layers(again).total() == layers(model).total()


@needs("openvino>=2026.5", "2024.6 crashes on a Loop whose input has an empty last axis")
@pytest.mark.parametrize("name", ["scaled positions as indices", "a remainder", "a mask from lengths", "rotary angles"])
def test_isolated_arithmetic_takes_empty_tensors(name):
    model = model_of(CASES[name])
    assert layers(check(model, shortened(9), shortened(0), shortened(1), shortened(20)))["Loop"] == 1


@pytest.mark.parametrize("name", ["a rotary embedding", "a tally as an index"])
def test_no_loop_where_the_marks_hold(name):
    assert "Loop" not in layers(mo.convert_model(model_of(CASES[name])))


def test_a_selection_may_be_empty():
    text = """over = Greater (ids, length) found = NonZero (over) at = Squeeze (found, first) p = Cast <to = 1> (at)
        scaled = Mul (p, factor) i = Cast <to = 7> (scaled) h = Gather (table, i)"""
    check(model_of(text), FEED, shortened(9))


def test_no_loop_where_no_layer_follows_or_the_sizes_are_fixed():
    text = f"(float[T, 2] x) => (float[?, 2] h) {{ {CASES['scaled positions as indices']} }}"
    assert "Loop" not in layers(mo.convert_model(onnx_model(text, **WEIGHTS)))
    assert "Loop" not in layers(mo.convert_model(model_of(CASES["scaled positions as indices"]), dims={"T": 9}))


@pytest.mark.skipif(not HAS_BF16, reason="needs a CPU with bf16")
def test_the_plugin_still_drops_the_mark_of_a_subtract():
    with pytest.raises(AssertionError):
        check_narrowed(model_of(CASES["a distance to the end"]), FEED, disable_passes=["isolate_precise_floats"])


@pytest.mark.parametrize(
    "text",
    ["a = Mul (x, factor) m = Less (a, half) h = Where (m, a, zero)", "a = Mul (x, x) b = Add (a, one) h = Log (b)"],
)
def test_no_loop_for_a_threshold_or_logarithm_of_a_signal(text):
    converted = check(model_of(text), FEED)
    assert marked(converted)
    assert "Loop" not in layers(converted)


def test_disabling_the_pass_leaves_out_the_loops_of_translators_too():
    text = '(float[1, 2, 4, 7] x, float[4] s) => (y) { y = Resize <mode = "linear"> (x, , s) }'
    feed = {"x": noise(1, 2, 4, 7), "s": np.float32([1, 1, 2, 1.5])}
    assert "Loop" in layers(check(onnx_model(text), feed))
    assert "Loop" not in layers(check(onnx_model(text), feed, disable_passes=["isolate_precise_floats"]))


@pytest.mark.parametrize(("flags", "is_said"), [([], True), (["--disable_passes", "isolate_precise_floats"], False)])
def test_the_summary_counts_the_added_loops(flags, is_said, tmp_path, capsys):
    (path := tmp_path / "m.onnx").write_bytes(model_of(CASES["a remainder"]).SerializeToString())
    assert run([str(path), "-o", str(tmp_path), *flags]) == 0
    assert ("\nloops    1 added" in capsys.readouterr().out) == is_said
