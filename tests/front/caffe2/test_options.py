"""The flags, the tools and users' translators on a Caffe2 net, and the forms that are refused."""

import numpy as np
import pytest

import mo
from mo.cli.main import run
from mo.error import Error
from mo.tools.inspection import inspect
from tests.front.caffe2.cases import ANCHORS, CASES
from tests.front.caffe2.nets import check, convert, fed, init, net, noise, op, single
from tests.front.caffe2.oracle import recorded
from tests.front.caffe2.samples import classifier
from tests.front.caffe2.test_reader import ends, saved
from tests.oracles import CORE, assert_same, compile_ir, read_ir


@pytest.mark.parametrize(
    ("options", "shape"),
    [
        ({"input_shape": "[1,3,8,6]"}, "[1,3,8,6]"),
        ({"batch": 2}, "[2,3,?,?]"),
        ({"dims": "height=8,width=4..9"}, "[?,3,8,4..9]"),
        ({"layout": "nchw->nhwc"}, "[?,?,?,3]"),
    ],
)
def test_sizes(options, shape):
    assert ends(*classifier(), **options)[0] == [f"data f32{shape}"]


RESHAPED_TO_NO_BOXES = ["box_nms_of_nothing", "soft_nms_of_nothing", "distribute", "pyramid", "bbox_transform_unscaled"]


@pytest.mark.parametrize(
    "name", ["conv", "MaxPool_caffe", "sum_like_suffix", "slice_by_inputs", "proposals", "if", *RESHAPED_TO_NO_BOXES]
)
def test_fixed_sizes_follow_reshape(name):
    check(CASES[name], recorded()[name], is_open=False)


def test_a_new_batch_means_what_caffe2_would_compute_unless_it_is_set_by_its_flag():
    predict = net(op("Relu", "x", "r"), op("Reshape", "r", "y old", shape=[4, -1]), inputs="x")
    for options, shape in (({"input_shape": "[2,6]"}, (4, 3)), ({"batch": 2}, (2, 6))):
        converted = mo.convert_model(predict, init_net=init(x=noise(4, 6)), **options)
        assert compile_ir(converted)(noise(2, 6))[0].shape == shape


@pytest.mark.parametrize("engine", ["", "NNPACK"])
def test_only_nnpack_takes_a_relu_as_an_argument(engine):
    predict = net(op("Conv", "x w", "y", kernel=1, activation="Relu"))
    predict.op[0].engine = engine
    converted = mo.convert_model(predict, init_net=init(w=np.ones((1, 1, 1, 1), np.float32)))
    assert compile_ir(converted)(np.float32([[[[-1, 2]]]]))[0].ravel().tolist() == [0 if engine else -1, 2]


def test_a_scale_that_the_engine_would_choose_is_refused():
    predict = net(op("Int8Quantize", "x", "y"))
    predict.op[0].engine = "DNNLOWP"
    with pytest.raises(Error, match="only with a Y_scale"):
        mo.convert_model(predict, input="x[2]")


def test_a_blob_that_passes_to_the_next_run_must_become_an_input():
    predict = net(op("StopGradient", "w", "w"), op("Sum", "total x w", "total"), op("Relu", "total", "y"), inputs="x")
    weights = init(total=np.float32([1, 2]), w=np.float32([0, 1]))
    with pytest.raises(Error, match=r"reads 'total' and then overwrites it .* 'total#1' in --input"):
        mo.convert_model(predict, init_net=weights, input="x[2]")
    options = {"input": "x[2],total#1[2]", "output": "y,total", "stateful": [("total#1", "total")]}
    compiled = compile_ir(mo.convert_model(predict, init_net=weights, **options))
    assert [compiled(np.float32([1, 1]))["y"].tolist() for _ in range(2)] == [[1, 2], [2, 4]]


def test_cutting():
    assert ends(*classifier(), input="conv", output="pool,logits") == (["conv f32[?,8,?,?]"], ["pool", "logits"])


def test_preprocessing():
    (predict, weights), pixels = classifier(), np.uint8(np.abs(noise(1, 3, 4, 4)) * 50)
    plain = compile_ir(mo.convert_model(predict, init_net=weights))((pixels[:, ::-1] - np.float32(40)) / 500)[0]
    options = {"input": "data{u8}", "mean_values": "[40,40,40]", "scale": 500, "reverse_input_channels": True}
    assert_same(compile_ir(mo.convert_model(predict, init_net=weights, **options))(pixels)[0], plain)


def test_inspection(tmp_path):
    found = inspect(saved(tmp_path))
    assert (found.format, found.converts, found.ops["Conv"]) == ("caffe2", True, 1)
    assert [weight.name for weight in found.weights] == ["w", "v", "b", "c"]
    quantized = CASES["int8_fc"]
    assert inspect(quantized.predict, init_net=quantized.init).weights[0].type == "u8"
    assert "--input" in inspect(net(op("Relu", "x", "y"))).problem


def test_the_command_reports_and_says_what_verifying_lacks(tmp_path, capsys):
    command = [str(saved(tmp_path, weights="w.pb")), "--init_net", str(tmp_path / "w.pb"), "-o", str(tmp_path)]
    assert run([*command, "--report", str(tmp_path / "report.html")]) == 0
    assert "MaxPool" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert run([*command, "--verify"]) != 0
    assert "--verify needs Caffe2" in capsys.readouterr().err


def test_an_unknown_op_is_refused_or_served_by_a_translator(tmp_path):
    predict = net(op("Shift", "x", "y", by=[1.0, 2.0], use_cudnn=1))
    with pytest.raises(Error, match=r"Shift \(node 'y'\)"):
        mo.convert_model(predict, input="x[2]")
    (tmp_path / "shift.py").write_text(
        "from mo import translator\n\n"
        "@translator('Shift', framework='caffe2')\ndef shift(b, x, *, by):\n    return b.Add(x, by)\n"
    )
    converted = mo.convert_model(predict, input="x[2]", extensions=tmp_path / "shift.py")
    assert compile_ir(converted)(np.float32([1, 1]))[0].tolist() == [2, 3]


@pytest.mark.parametrize(
    ("case", "complaint"),
    [
        (single("Dropout", fed(2), is_test=0), "as in training"),
        (single("MaxPool", fed(1, 1, 4, 4), kernel=1, stride=2, legacy_pad=3), "outside the image"),
        (single("MaxPool", fed(1, 1, 4, 4), kernel=2.5), "must be whole numbers"),
        (single("MaxPool", fed(1, 1, 4, 4), kernel=2, order="CHWN"), "its order is 'CHWN'"),
        (single("SumReduceLike", fed(2, 3, 4), noise(2, 1, 4)), "the sizes 3 and 1 on its axis 1 differ"),
        (single("TopK", fed(2, 3), k=4, results=2), "node 'y0'"),
        (single("TopK", fed(2, 3), results=2), "its k must be at least 1"),
        (single("ArgMax", fed(2, 3), axis=2), "out of range"),
        (single("BBoxTransform", fed(2, 5), fed(2, 5), fed(1, 3), rotated=1), "rotated boxes"),
    ],
)
def test_refusals(case, complaint):
    with pytest.raises(Error, match=complaint):
        convert(case)


def test_a_placeholder_in_one_branch_gets_the_others_rank():
    predict = net(
        op("ConstantFill", "", "y", shape=[1]),
        op("IsEmpty", "x", "is_empty"),
        op("If", "is_empty", "", then_net=net(), else_net=net(op("Relu", "x", "y"))),
        outputs="y",
    )
    compiled = compile_ir(mo.convert_model(predict, input="x[?,2]"))
    assert compiled(np.float32([[-1, 2]]))[0].tolist() == [[0, 2]]
    assert compiled(np.zeros((0, 2), np.float32))[0].tolist() == [[0]]


@pytest.mark.parametrize("soft", [0, 1])
def test_boxes_far_from_the_origin_stay_exact_at_the_default_precision(soft):
    """The layers give numbers that bf16 holds, so any difference comes from the arithmetic on boxes."""
    predict = net(
        op("Conv", "x pick", "scores", kernel=1),
        op("Conv", "x none", "deltas", kernel=1),
        op("GenerateProposals", "scores deltas info anchors", "rois chances", spatial_scale=1 / 333, min_size=0.0),
        op("RoIAlign", "x rois", "features", spatial_scale=1 / 333),
        op("FC", "features few b", "moves"),
        op("FC", "features still c", "classes"),
        op("BBoxTransform", "rois moves info", "moved", apply_scale=0),
        op("BoxWithNMSLimit", "classes moved", "kept boxes kinds", soft_nms_enabled=soft),
        outputs="rois boxes",
    )
    zeros = {"none": (8, 2, 1, 1), "few": (8, 2), "still": (2, 2)}
    weights = init(
        pick=np.eye(2, dtype=np.float32)[..., None, None],
        anchors=ANCHORS,
        b=np.full(8, 0.25, np.float32),
        c=np.float32([0.25, 0.75]),
        **{blob: np.zeros(shape, np.float32) for blob, shape in zeros.items()},
    )
    converted = mo.convert_model(predict, init_net=weights)
    feed = {"x": np.arange(32, dtype=np.float32).reshape(1, 2, 4, 4), "info": np.float32([[1203, 1301, 1.7]])}
    exact, usual = compile_ir(converted)(feed), CORE.compile_model(read_ir(converted), "CPU")(feed)
    for name in ("rois", "boxes"):
        assert_same(usual[name], exact[name], name=name)
