"""Rules say why they leave a node alone, when asked."""

import re

import onnx
import pytest

import mo
from mo.cli.main import run
from tests.oracles import onnx_model

NUMBERS = {
    "one": 1.0,
    "half": 0.5,
    "two": 2.0,
    "three": 3.0,
    "zero": 0.0,
    "six": 6.0,
    "eps": 1e-5,
    "last": [2],
    "both": [1, 2],
}
CENTERED = "m = ReduceMean(x, last) c = Sub(x, m) q = Mul(c, c) "


def converted(body, **options):
    used = {name: value for name, value in NUMBERS.items() if name in body}
    return mo.convert_model(onnx_model(f"(float[N,4,8] x) => (y) {{ {body} }}", **used), **options)


def reasons(body, **options):
    return "\n".join(map(str, converted(body, log_level="DEBUG", **options).declined))


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("h = Mul(x, half) e = Erf(h) g = Add(e, one) p = Mul(x, g) y = Mul(p, half)", "0.5) and not (0, 0.707107)"),
        ("h = Add(x, one) g = Sigmoid(h) y = Mul(x, g)", "no Swish, since the argument"),
        ("s = Softplus(x) t = Tanh(s) g = Add(t, one) y = Mul(x, g)", "no Mish, since the gate is scaled and shifted"),
        ("g = HardSigmoid(x) y = Mul(x, g)", "no HSwish, since the gate's slope, middle, least and most are (0.2,"),
        (CENTERED + "v = ReduceMean(q, last) d = Sqrt(v) y = Div(c, d)", "here there are 0"),
        (CENTERED + "v = ReduceMean(q, both) w = Add(v, eps) d = Sqrt(w) y = Div(c, d)", "variance over [1, 2]"),
        (CENTERED + "s = ReduceSum(q, last) v = Div(s, six) w = Add(v, eps) d = Sqrt(w) y = Div(c, d)", "unbiased"),
        (CENTERED + "a = Abs(c) v = ReduceMean(a, last) d = Add(v, eps) y = Div(c, d)", "not the mean of the squares"),
    ],
)  # fmt: skip
def test_a_built_in_fusion_explains_a_near_match(body, reason):
    assert reason in reasons(body)
    assert converted(body, log_level="DEBUG").to_ir()[1] == converted(body).to_ir()[1]


@pytest.mark.parametrize(
    "body",
    [
        CENTERED + "v = ReduceMean(q, last) w = Add(v, eps) d = Sqrt(w) y = Div(c, d)",
        "g = Sigmoid(x) y = Mul(x, g)",
        "a = Add(x, three) g = Clip(a, zero, six) p = Mul(x, g) y = Div(p, six)",
        "r = Sin(x) g = Sigmoid(x) y = Mul(r, g)",
    ],
)
def test_what_fuses_or_is_no_near_match_needs_no_reason(body):
    assert reasons(body) == ""


def test_a_users_reason_is_formatted_only_when_it_is_wanted():
    formatted = []

    class Detail:
        def __str__(self):
            formatted.append(True)
            return "odd"

    @mo.rule("Sin")
    def picky(b, node):
        return b.decline("it is {}", Detail())

    assert not converted("y = Sin(x)", extensions=[picky]).declined and not formatted
    (declined,) = converted("y = Sin(x)", extensions=[picky], log_level="DEBUG").declined
    assert (declined.rule, declined.reason) == ("picky", "it is odd")


@pytest.mark.parametrize("level", ["DEBUG", "INFO"])
def test_the_command_prints_the_reasons_only_for_debugging(level, tmp_path, capsys):
    source = onnx_model("(float[N] x) => (y) { h = Add(x, one) g = Sigmoid(h) y = Mul(x, g) }", one=1.0)
    onnx.save(source, path := tmp_path / "m.onnx")
    assert run([str(path), "--output_dir", str(tmp_path), "--log_level", level]) == 0
    told = re.findall(r"^\[ DEBUG \] \w+ declines 'y': .*no Swish", capsys.readouterr().err, re.MULTILINE)
    assert len(told) == (level == "DEBUG")


def test_a_translator_is_told_which_keyword_it_lacks():
    @mo.translator("Elu")
    def bare(b, x):
        return b.Relu(x)

    with pytest.raises(mo.Error, match=r"takes no attribute 'alpha', and the node has one: add .* to bare"):
        converted("y = Elu<alpha = 2.0>(x)", extensions=[bare])
