import random

import numpy as np
import openvino as ov
import pytest

from mo.error import Error, InternalError
from mo.options import Bounds, InputCutInfo, LayoutMap, Options

ANY = Bounds()
NCHW, NHWC = tuple("NCHW"), tuple("NHWC")
SPELLINGS = [
    (
        "input_shape",
        ((1, ANY, 8),),
        [
            "[1,?,8]",
            "(1, -1, 8)",
            "'[1 ? 8]'",
            ' "[ 1,?,8 ]" ',
            "1,?,8",
            [1, -1, 8],
            (1, None, 8),
            np.array([1, -1, 8]),
            ov.PartialShape([1, -1, 8]),
            [[1, "?", 8]],
        ],
    ),
    (
        "input_shape",
        ((Bounds(1, 9), Bounds(0, 4)), (Bounds(2),), ()),
        ["[1..9,..4],[2..],[]", "[1 .. 9, ..4] (2..) []"],
    ),
    (
        "input",
        (InputCutInfo("a/b:0", (1, 3), np.dtype("f2")),),
        [
            "a/b:0[1,3]{f16}",
            "'a/b:0 (1 3) {FP16}'",
            "a/b:0{float16}[1,3]",
            ("a/b:0", [1, 3], np.float16),
            [("a/b:0", ov.Shape([1, 3]), ov.Type.f16)],
            InputCutInfo("a/b:0", [1, 3], "f16"),
            {"a/b:0": ([1, 3], np.float16)},
        ],
    ),
    ("input", (InputCutInfo("a"), InputCutInfo("b")), ["a,b", " a , b ", "'a','b'", ["a", "b"], ("a", "b")]),
    ("input", (InputCutInfo(None, (2, ANY)),), ["[2,?]", [2, -1], (2, ov.Dimension()), [[2, -1]]]),
    ("output", ("a:1", "0:b"), ["a:1,0:b", '"a:1, 0:b"', ["a:1", "0:b"]]),
    ("output", ("a{1}", "b"), ["a{1},b{f16}", ["a{1}", ("b", "f16")]]),
    ("resize", {"x": "cubic", "y": "linear"}, ["x(cubic),y[Linear]", {"x": "CUBIC", "y": "linear"}]),
    ("color_format", {None: "NV12"}, ["nv12", "'NV12'"]),
    ("rt_info", {"a": {"b": "1,2=3"}}, ["a/b=1,2=3", "' a / b =1,2=3'", {"a": {"b": "1,2=3"}}, [{"a/b": "1,2=3"}]]),
    ("dims", {"n": 1, "t": Bounds(1, 512)}, ["n=1,t=1..512", "'n = 1, t = 1..512'", {"n": 1, "t": (1, 512)}]),
    ("batch", ANY, ["?", "-1", -1, "'?'", ov.Dimension()]),
    ("mean_values", ((None, (1, 2.5, -3)),), ["[1,2.5,-3]", "(1 2.5 -3)", "1, 2.5, -3", [1, 2.5, -3], [[1, 2.5, -3]]]),
    ("scale_values", (("a", (255,)), ("b:0", (1, 2))), ["a[255],b:0(1,2)", {"a": 255, "b:0": np.array([1, 2])}]),
    ("scale", 255, ["255", "255.", "'2.55E2'", 255, np.float32(255)]),
    (
        "layout",
        {None: (NCHW, NHWC)},
        [
            "nchw->nhwc",
            "'NCHW -> NHWC'",
            "[n,c,h,w]->[N, H, W, C]",
            "(nchw->nhwc)",
            LayoutMap("nchw", ov.Layout("nhwc")),
        ],
    ),
    ("layout", {"x:0": (("N", "...", "C"), None)}, ["x:0(n...c)", "x:0[n*c]", "x:0([n,...,c])", {"x:0": "N...C"}]),
    ("framework", "tf", ["tf", "TF", "'tensorflow'"]),
    ("compress_to_fp16", False, ["False", "FALSE", "0", "no", False]),
]


@pytest.mark.parametrize(("key", "meaning", "spellings"), SPELLINGS)
def test_every_spelling_means_the_same(key, meaning, spellings):
    for spelling in spellings:
        assert getattr(Options.from_keywords(**{key: spelling}), key) == meaning, spelling


@pytest.mark.parametrize(
    "output", ["y{f16},z", ["y {FP16}", "z"], [("y", np.float16), "z"], {"y": ov.Type.f16, "z": None}]
)
def test_an_output_may_have_a_type(output):
    options = Options.from_keywords(output=output)
    assert (options.output, options.output_types) == (("y", "z"), {"y": np.float16})


@pytest.mark.parametrize(("data_type", "compress"), [("FP16", True), ("half", True), ("fp32", False), ("float", False)])
def test_data_type_is_compression(data_type, compress):
    assert Options.from_keywords(data_type=data_type, keep_shape_ops=True).compress_to_fp16 is compress


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"scale": 0}, "cannot be 0"),
        ({"scale_values": "[1,0,1]"}, "cannot be 0"),
        ({"mean_values": "[1,nan,1]"}, "finite"),
        ({"mean_values": "[1,,1]"}, "missing"),
        ({"input_shape": "[...]"}, "known rank"),
        ({"input_shape": "[1,3"}, r"'\]' is missing"),
        ({"input_shape": "[1,-2]"}, "'-2' is not a size"),
        ({"input_shape": [1, 2.5]}, "input_shape"),
        ({"input_shape": "[9..1]"}, "empty"),
        ({"input": "x{f33}"}, "not an element type"),
        ({"output": "y{f33}"}, "not an element type"),
        ({"output": "{f16}"}, "needs the name of its output"),
        ({"input": "x[1]", "input_shape": "[1]"}, "both --input and --input_shape"),
        ({"batch": 2, "input_shape": "[1]"}, "together"),
        ({"scale": 2, "scale_values": "[1]"}, "together"),
        ({"layout": "nc", "target_layout": "cn"}, "together"),
        ({"layout": "nchw-"}, "redirection"),
        ({"layout": "ncc"}, "C twice"),
        ({"freeze_placeholder_with_value": "flag"}, "has no value"),
        ({"data_type": "FP16", "compress_to_fp16": False}, "contradicts"),
        ({"transform": "Pruning"}, "only MakeStateful is supported"),
        ({"framework": "kaldi"}, "kaldi"),
        ({"mean_value": [1]}, "did you mean 'mean_values'"),
    ],
)
def test_nonsense_is_refused(keywords, cause):
    with pytest.raises(Error, match=cause):
        Options.from_keywords(**keywords)


def test_any_text_is_parsed_or_refused():
    pieces = [*"[](){},?'\" =:-*", "->", "..", "...", "x", "n", "1", "0", "-1", "1e999", "9" * 30, "f32", "true", "²"]
    keys = sorted({key for key, _, _ in SPELLINGS} | {"freeze_placeholder_with_value", "target_layout"})
    draw = random.Random(0)
    for _ in range(10_000):
        key, text = draw.choice(keys), "".join(draw.choices(pieces, k=draw.randrange(9)))
        try:
            Options.from_keywords(**{key: text})
        except Error as error:
            assert f"--{key}" in str(error) and not isinstance(error, InternalError), text


@pytest.mark.parametrize("key", ["keep_f32", "disable_passes", "output_names"])
def test_names_come_in_any_iterable_but_only_as_text(key):
    for names in (iter("ab"), dict.fromkeys("ab").keys(), np.array(["a", "b"])):
        assert getattr(Options.from_keywords(**{key: names}), key) == ("a", "b")
    with pytest.raises(Error, match="give a list of names"):
        Options.from_keywords(**{key: [3]})


@pytest.mark.parametrize("names", [{"y": "boxes"}, {"a", "b"}])
def test_output_names_need_an_order(names):
    with pytest.raises(Error, match="in their order"):
        Options.from_keywords(output_names=names)
