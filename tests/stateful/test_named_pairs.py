"""`--stateful "h=h_out"`, and the Model Optimizer's spelling of it."""

import numpy as np
import onnx
import pytest

import mo
from mo.cli.main import run
from mo.options import Options
from tests.oracles import CORE, EXACT, assert_same, compile_ir, noise, onnx_model, onnxruntime_answers

PAIRS = (("h", "h_out"), ("c", "c_out"))


def lstm(batch="B"):
    return onnx_model(
        f"""(float[T,{batch},3] x, float[1,{batch},4] h, float[1,{batch},4] c) => (y, h_out, c_out) {{
            y, h_out, c_out = LSTM<hidden_size=4>(x, w, r, , , h, c) }}""",
        w=noise(1, 16, 3),
        r=noise(1, 16, 4),
    )


def assert_streams(compiled, model, first, shape, steps=3):
    """The IR, twice from a reset, against the original with its outputs fed back."""
    request = compiled.create_infer_request()
    for _ in range(2):
        state = dict(first)
        for step in range(steps):
            want = onnxruntime_answers(model, {"x": (x := noise(*shape, seed=step)), **state})
            assert_same(request.infer([x])[0], want["y"])
            state = {name: want[f"{name}_out"] for name in state}
        request.reset_state()


@pytest.mark.parametrize(("declared", "batch"), [("B", 1), ("B", 3), ("2", 2)])
def test_a_recurrent_model(declared, batch):
    converted = mo.convert_model(lstm(declared), stateful="h=h_out,c=c_out")
    compiled = compile_ir(converted)
    assert (len(compiled.inputs), len(compiled.outputs)) == (1, 1)
    assert sorted(state.name for state in compiled.create_infer_request().query_state()) == ["cc_out", "hh_out"]
    assert_streams(compiled, lstm(declared), dict.fromkeys("hc", np.zeros((1, batch, 4), np.float32)), (5, batch, 3))
    assert mo.verify(lstm(declared), converted)


@pytest.mark.parametrize(
    ("declared", "first", "body"),
    [
        ("B,2", (2, 2), "all = Concat<axis=1>(h, x) h_out = Slice(all, last, end, axis) y = CumSum(all, one)"),
        ("B,P", (2, 0), "all = Concat<axis=1>(h, x) h_out = Slice(all, most, end, axis) y = CumSum(all, one)"),
        ("B,3", (2, 3), "y = Add(x, h) h_out = Identity(x)"),
        ("B,3", (2, 3), "h_out = Add(x, h) y = Identity(h)"),
        ("B,3", (2, 3), "h_out = Add(x, h) y = Identity(h_out)"),
    ],
)
def test_streaming_models(declared, first, body):
    text = f"(float[B,3] x, float[{declared}] h) => (y, h_out) {{ {body} }}"
    model = onnx_model(text, last=[-2], most=[-5], end=[1 << 30], axis=[1], one=1)
    converted = mo.convert_model(model, stateful={"h": "h_out"})
    assert_streams(compile_ir(converted), model, {"h": np.zeros(first, np.float32)}, (2, 3))
    assert mo.verify(model, converted)


def test_two_states_that_swap():
    model = onnx_model(
        "(float[2] x, float[2] h, float[2] c) => (y, h_out, c_out) "
        "{ y = Sub(h, c) h_out = Identity(c) c_out = Add(h, x) }"
    )
    zeros = dict.fromkeys("hc", np.zeros(2, np.float32))
    assert_streams(compile_ir(mo.convert_model(model, stateful=PAIRS)), model, zeros, (2,), steps=5)


@pytest.mark.parametrize(
    "keywords",
    [
        {"stateful": "h=h_out, c = c_out"},
        {"stateful": dict(PAIRS)},
        {"stateful": ["h=h_out", ("c", "c_out")]},
        {"transform": "MakeStateful[param_res_names={'h':'h_out','c':'c_out'}]"},
        {"transform": ("MakeStateful", {"param_res_names": dict(PAIRS)})},
        {"transform": [("MakeStateful", {"param_res_names": dict(PAIRS)})]},
    ],
)
def test_spellings(keywords):
    assert Options.from_keywords(**keywords).stateful == PAIRS


@pytest.mark.parametrize(
    "flags",
    [
        ["--stateful", "h=h_out", "--stateful", "c=c_out"],
        ["--transform", "MakeStateful[param_res_names={'h':'h_out','c':'c_out'}]"],
    ],
)
def test_the_command(flags, tmp_path, capsys):
    onnx.save(lstm(), path := tmp_path / "lstm.onnx")
    assert run([str(path), "-o", str(tmp_path), "--verify", *flags]) == 0
    assert "state    2 tensors" in capsys.readouterr().out
    assert len(CORE.compile_model(tmp_path / "lstm.xml", "CPU", EXACT).inputs) == 1


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ({"stateful": "hh=h_out"}, "no input 'hh'"),
        ({"stateful": "h=hout"}, "no output 'hout'.*h_out"),
        ({"stateful": "h=h_out,c=h_out"}, "'h_out' is given twice"),
        ({"stateful": "h=y"}, "'y' .* does not fit the input 'h'"),
        ({"stateful": "h="}, "each pair needs"),
        ({"stateful": "perhaps"}, "not True, False or pairs"),
        ({"transform": "LowLatency2"}, "only MakeStateful is supported"),
        ({"transform": "MakeStateful[h]"}, "param_res_names"),
        ({"transform": "MakeStateful[param_res_names={'h':'h_out'}]", "stateful": True}, "cannot be used together"),
    ],
)
def test_refusals(keywords, complaint):
    with pytest.raises(mo.Error, match=complaint):
        mo.convert_model(lstm(), **keywords)


def test_a_size_that_nothing_gives_is_asked_for():
    model = onnx_model("(float[3] x, float[N,3] h) => (y, h_out) { y = Add(x, h) h_out = Relu(y) }")
    with pytest.raises(mo.Error, match="how long axis 0 of 'h' is at first: give its shape in --input"):
        mo.convert_model(model, stateful="h=h_out")
    assert mo.verify(model, stateful="h=h_out", input="h[2,3]")
