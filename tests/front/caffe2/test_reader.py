"""Finding the two files, telling inputs from weights, naming tensors, and refusing what does not fit."""

import numpy as np
import pytest
from google.protobuf import text_format

import mo
from mo.error import Error
from mo.front.caffe2.proto import NetDef
from mo.front.common.origin import Origin
from mo.front.formats import recognize
from mo.graph.source_files import mapping_of
from tests.front.caffe2.nets import fill, init, net, noise, op
from tests.front.caffe2.samples import classifier
from tests.oracles import compile_ir

CONV = op("Conv", "x w", "y", kernel=1)
WEIGHT = noise(2, 3, 1, 1)


def saved(folder, predict="predict_net.pb", weights="init_net.pb"):
    for name, message in zip((predict, weights), classifier(), strict=True):
        if name:
            is_text = name.endswith("txt")
            (folder / name).write_bytes(text_format.MessageToBytes(message) if is_text else message.SerializeToString())
    return folder / predict


def expected():
    predict, weights = classifier()
    return mo.convert_model(predict, init_net=weights, model_name="m").to_ir()


def ends(predict, weights=None, **options):
    """The inputs with their types and shapes, and the names of the outputs."""
    compiled = compile_ir(mo.convert_model(predict, init_net=weights, **options))
    inputs = [f"{x.any_name} {x.element_type.get_type_name()}{x.partial_shape}" for x in compiled.inputs]
    return inputs, [x.any_name for x in compiled.outputs]


@pytest.mark.parametrize(
    "names",
    [
        ("predict_net.pb", "init_net.pb"),
        ("predict_net.pbtxt", "init_net.pb"),
        ("predict_net.pbtxt", "init_net.pbtxt"),
        ("predict_net.pb", "exec_net.pb"),
        ("crayon_predict.pb", "crayon_init.pb"),
        ("model.pb", "model_init.pb"),
    ],
    ids=" ".join,
)
def test_either_file_finds_the_other(names, tmp_path):
    saved(tmp_path, *names)
    for name in names:
        assert mo.convert_model(tmp_path / name, model_name="m").to_ir() == expected()


def test_the_init_net_may_be_named_or_given(tmp_path):
    path, weights = saved(tmp_path, weights="other.bin"), tmp_path / "other.bin"
    with weights.open("rb") as file:
        for given in (weights, str(weights), weights.read_bytes(), file):
            assert mo.convert_model(path, init_net=given, model_name="m").to_ir() == expected()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_text_may_have_a_byte_order_mark_comments_and_crlf(encoding, tmp_path):
    path = saved(tmp_path, "predict_net.pbtxt")
    head = '# a net\nname: "n #1" # named\ndevice_option { device_type: 1 cuda_gpu_id: 0 }\n'
    path.write_text(head + path.read_text().replace("type:", "device_option {} type:"), encoding, newline="\r\n")
    assert mo.convert_model(path, model_name="m").to_ir() == expected()


def test_a_misspelt_field_in_a_text_is_refused(tmp_path):
    path = saved(tmp_path, "predict_net.pbtxt")
    path.write_text(path.read_text().replace("arg {", "args {"))
    with pytest.raises(Error, match='no field named "args"'):
        mo.convert_model(path)


def test_a_net_is_recognized_whatever_its_first_op():
    first = op("Concat", " ".join(f"x{at}" for at in range(40)), "y sizes")
    for name in ("", "n" * 300):
        assert recognize(Origin(NetDef(name=name, op=[first]))).name == "caffe2"


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (None, "its weights are missing: put init_net.pb beside it, or give --init_net"),
        (lambda data: b"", r"its init net '.*init_net.pb': it is empty"),
        (lambda data: data[:-500], r"its init net '.*init_net.pb': it is truncated or damaged"),
        (lambda data: data[:500], r"its init net '.*init_net.pb': it is truncated or damaged"),
        (lambda data: b"version https://git-lfs.github.com/spec/v1", "init_net.pb': it is a Git LFS pointer"),
        (lambda data: classifier()[0].SerializeToString(), "its init net has no weight 'w' for node 'conv'"),
    ],
)
def test_a_bad_init_net_is_named(spoil, complaint, tmp_path):
    path, weights = saved(tmp_path), tmp_path / "init_net.pb"
    weights.write_bytes(spoil(weights.read_bytes())) if spoil else weights.unlink()
    with pytest.raises(Error, match=complaint):
        mo.convert_model(path)


def test_other_mistakes_with_the_files(tmp_path):
    path = saved(tmp_path)
    with pytest.raises(Error, match=r"its init net '.*nowhere\.pb': No such file"):
        mo.convert_model(path, init_net=tmp_path / "nowhere.pb")
    with pytest.raises(Error, match="it is the predict net itself"):
        mo.convert_model(path, init_net=path)
    path.write_bytes(path.read_bytes()[:-3])
    with pytest.raises(Error, match=r"predict_net\.pb': it is truncated or damaged"):
        mo.convert_model(path)
    path.write_bytes(b"\xff" * 99)
    with pytest.raises(Error, match="it is damaged, or no Caffe2 net"):
        mo.convert_model(path)
    with pytest.raises(Error, match="name its predict_net"):
        mo.convert_model(tmp_path)
    path.unlink()
    with pytest.raises(Error, match="it is a Caffe2 init net"):
        mo.convert_model(tmp_path / "init_net.pb")


@pytest.mark.parametrize(
    ("weights", "complaint"),
    [
        ({"w": noise(8, 3, 5, 5)}, r"node 'conv#1' .* do not fit its kernel \[3, 3\]"),
        ({"b": noise(1)}, "node 'conv#1' .* the counts of the biases"),
        ({"v": noise(2, 15)}, "node 'logits' .* the inner sizes"),
        ({"c": op("GivenTensorFill", "", "c", shape=[2], values=[1.0])}, r"node 'c' .* do not fit the shape \[2\]"),
        ({"c": op("XavierFill", "", "c", shape=[2])}, "node 'c' .* the net is not trained"),
    ],
)
def test_weights_that_do_not_fit_are_refused_by_node(weights, complaint):
    predict, rest = classifier()
    with pytest.raises(Error, match=complaint):
        mo.convert_model(predict, init_net=net(*rest.op, *init(**weights).op))


@pytest.mark.parametrize(
    "dummy",
    [
        None,
        fill("x", np.zeros((1, 1), np.float32)),
        op("ConstantFill", "", "x", shape=[1]),
        op("GivenTensorFill", "", "x", shape=[0], values=[]),
    ],
    ids=["unfilled", "mobile exporter", "model zoo", "Detectron"],
)
@pytest.mark.parametrize("listed", ["x w", "w x", ""])
def test_a_dummy_is_an_input(dummy, listed):
    weights = net(fill("w", WEIGHT), *filter(None, [dummy]))
    assert ends(net(CONV, inputs=listed), weights) == (["x f32[?,3,?,?]"], ["y"])


def test_an_input_that_is_filled_at_its_full_size_has_that_size():
    assert ends(net(CONV, inputs="x w"), init(w=WEIGHT, x=noise(1, 3, 4, 5)))[0] == ["x f32[1,3,4,5]"]


def test_a_stored_zero_is_no_input():
    predict = net(CONV, op("Sub", "zero y", "z"), inputs="zero x w")
    assert ends(predict, init(w=WEIGHT, zero=np.zeros(1, np.float32)))[0] == ["x f32[?,3,?,?]"]


@pytest.mark.parametrize(
    ("ops", "inputs"),
    [
        ([op("Conv", "x w", "y", kernel=1, group=2)], ["x f32[?,6,?,?]"]),
        ([op("ConvTranspose", "x w", "y", kernel=1)], ["x f32[?,2,?,?]"]),
        ([op("Scale", "x", "x", scale=2.0), op("PadImage", "x", "x", pad=1), CONV], ["x f32[?,3,?,?]"]),
        ([op("NHWC2NCHW", "a", "x"), CONV], ["a f32[?,?,?,3]"]),
        ([op("Transpose", "a", "x", axes=[0, 2, 3, 1]), CONV], ["a f32[?,?,3,?]"]),
        ([op("Sub", "a c", "x"), CONV], ["a f32[?,3,?,?]", "c f32[?,3,?,?]"]),
        ([op("Concat", "a c", "x sizes"), CONV], ["a f32[?,?,?,?]", "c f32[?,?,?,?]"]),
        ([op("MaxPool", "x", "y", kernels=[2])], ["x f32[?,?,?]"]),
        ([op("FC", "x v", "y")], ["x f32[?,5]"]),
    ],
)
def test_the_ops_tell_the_rank_and_the_channels(ops, inputs):
    assert ends(net(*ops), init(w=WEIGHT, v=noise(2, 5)))[0] == inputs


def test_a_shape_that_nothing_tells_is_asked_for():
    predict = net(op("Gather", "w at", "y"))
    with pytest.raises(Error, match="""that of 'at': give it, as in --input "at"""):
        mo.convert_model(predict, init_net=init(w=noise(4, 2)))
    assert ends(predict, init(w=noise(4, 2)), input="at[?]")[0] == ["at i32[?]"]
    assert ends(predict, init(w=noise(4, 2)), input="[3]{i64}")[0] == ["at i64[3]"]


def test_pixels_are_converted_and_other_integers_are_not():
    predict = net(op("Div", "x x", "y"))
    for given, computed in (("u8", np.float32), ("i32", np.int32)):
        assert mo.convert_model(predict, input=f"x[2]{{{given}}}").graph.results[0].inputs[0].dtype == computed


def test_outputs_leave_out_the_bookkeeping():
    assert ends(*classifier())[1] == ["prob"]
    # The mobile exporter lists no blob that is read, so none that is made in place.
    predict = net(CONV, op("Dropout", "y", "y mask", is_test=1), op("Sigmoid", "y", "y"), outputs="mask")
    assert ends(predict, init(w=WEIGHT))[1] == ["y"]


def test_each_value_of_a_blob_has_a_name():
    predict, x = net(op("Scale", "x", "x", scale=2.0), op("Sqr", "x", "y"), op("Negative", "y", "y")), np.float32([3])
    got = compile_ir(mo.convert_model(predict, input="x[1]", output="x#1,y#1,y"))({"x": x})
    assert [got[name][0] for name in ("x#1", "y#1", "y")] == [6, 36, -36]


def test_large_weights_stay_in_their_file(tmp_path):
    weight = noise(300, 70)
    for name, message in (("predict_net.pb", net(op("FC", "x w", "y"))), ("init_net.pb", init(w=weight))):
        (tmp_path / name).write_bytes(message.SerializeToString())
    (product,) = mo.load_model(tmp_path / "predict_net.pb").graph.of_type("MatMul")
    stored = product.inputs[1].constant
    assert mapping_of(stored) is not None
    np.testing.assert_array_equal(stored, weight)
