"""The two files of a net: finding, reading and connecting them, and refusing what does not fit."""

import subprocess
import sys

import numpy as np
import pytest

import mo
from mo.front.caffe.blobs import NetParameter
from mo.front.caffe.prototxt import parse, spell
from mo.graph.source_files import mapping_of
from tests.front.caffe.cases import inputs, layer
from tests.front.caffe.nets import caffemodel, convert, run, save
from tests.oracles import assert_same, layers, noise

DENSE = """name: "dense"
input: "data" input_dim: 1 input_dim: 3 input_dim: 1 input_dim: 1
layer { name: "fc" type: "InnerProduct" bottom: "data" top: "fc" inner_product_param { num_output: 2 } }
layer { name: "relu" type: "ReLU" bottom: "fc" top: "fc" }
"""
V1 = DENSE.replace("layer ", "layers ").replace('"InnerProduct"', "INNER_PRODUCT").replace('"ReLU"', "RELU")
X, W, B = noise(1, 3, 1, 1), noise(2, 3), np.float32([0.5, -9])
LINEAR = X.reshape(1, 3) @ W.T + B


@pytest.fixture
def model(tmp_path):
    return save(tmp_path, DENSE, fc=[W, B])


def assert_dense(converted):
    assert_same(run(converted, X)["fc"], np.maximum(LINEAR, 0))


def names(converted):
    graph = converted.graph
    return [node.name for node in graph.parameters], [name for node in graph.results for name in node.output_names]


def test_either_file_or_their_bytes_give_one_ir(model):
    prototxt = model.with_suffix(".prototxt")
    assert_dense(converted := mo.convert_model(model))
    others = [prototxt, None], [model, prototxt], [model.read_bytes(), prototxt], [model.read_bytes(), DENSE.encode()]
    for source, structure in (*others, [None, prototxt]):
        assert mo.convert_model(source, input_proto=structure).to_ir() == converted.to_ir()


def test_the_partner_may_have_another_name(model):
    model.with_suffix(".prototxt").rename(deploy := model.with_name("deploy.prototxt"))
    model.with_name("train_val.prototxt").write_text("layer {}")
    for given in (model, deploy):
        assert_dense(converted := mo.convert_model(given))
        assert "is taken to belong to" in converted.graph.graph["warnings"][0]
    model.with_name("other.caffemodel").write_bytes(model.read_bytes())
    with pytest.raises(
        mo.Error, match=r"'fc'.*no 'deploy.caffemodel' beside the prototxt, but 'net.caffemodel', 'other"
    ):
        mo.convert_model(deploy)


@pytest.mark.parametrize(
    ("structure", "weights"),
    [
        ("a_deploy.prototxt.txt", "a.caffemodel"),
        ("A-deploy.prototxt", "a-model.caffemodel"),
        ("A.PROTOTXT", "a.caffemodel"),
    ],
)
def test_partners_with_nearly_one_name_are_found_among_other_nets(model, structure, weights):
    model.with_name(structure).write_text(DENSE)
    model.with_name(weights).write_bytes(model.read_bytes())
    for other in ("b_deploy.prototxt", "c.caffemodel", "net.prototxt", "net.caffemodel"):
        model.with_name(other).write_text("another net's")
    for given in (structure, weights):
        assert_dense(mo.convert_model(model.with_name(given)))
    with pytest.raises(mo.Error, match="a folder that holds a Caffe net; name its a"):
        mo.convert_model(model.parent)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ('Layer { type: "TanH" bottom: "fc" top: "y" }', "a layer begins with 'Layer'"),
        ('layer { type: "TanH" bottom: "fc" top: "y" layer { type: "Exp" } }', "a closing brace is misplaced"),
        ('layer { type: "ReLU" bottom: "fc" top: "y" relu_parm { negative_slope: 2 } }', "no attribute 'relu_parm'"),
        ('layer { type: "TanH" bottom: "fc" top: "fc" include { phaze: TRAIN } }', "'phaze' in a block that takes"),
        (layer("Reshape", "fc", shape={"dim": 2, "dims": 1}), "'dims' in a block that takes only dim"),
    ],
    ids=lambda value: "" if "{" in value else value,
)
def test_a_slip_that_caffe_would_refuse_is_not_passed_over(slip, message):
    with pytest.raises(mo.Error, match=message):
        convert(DENSE + slip, {"fc": [W, B]})


def test_a_missing_partner_is_named(model):
    with pytest.raises(mo.Error, match=r"'absent.prototxt': No such file"):
        mo.convert_model(model, input_proto="absent.prototxt")
    with pytest.raises(mo.Error, match="with --input_proto"):
        mo.convert_model(model.read_bytes(), framework="caffe")
    model.with_suffix(".prototxt").unlink()
    with pytest.raises(mo.Error, match=r"no 'net.prototxt' beside it; name one with --input_proto"):
        mo.convert_model(model)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + DENSE.replace("\n", "\r\n").encode(),
        DENSE.encode("utf-16"),
        b"# caf\xe9 { layer\n" + DENSE.replace("\n", ' # "it\'s" }\n').encode(),
        DENSE.replace('"', "'").replace(" {", ": <").replace("}", ">;").encode(),
        DENSE.replace('"InnerProduct"', '"Inner" "\\120roduct"').replace("output: 2", "output: 0x2,").encode(),
    ],
    ids=["bom-crlf", "utf-16", "comments", "other-marks", "escapes"],
)
def test_a_prototxt_reads_however_it_was_saved(model, content):
    clean = mo.convert_model(model).to_ir()
    model.with_suffix(".prototxt").unlink()
    (other := model.with_name("other.txt")).write_bytes(content)
    assert mo.convert_model(model, input_proto=other).to_ir() == mo.convert_model(other).to_ir() == clean


def test_text_is_read_without_a_schema_and_written_back():
    message = parse('a: [1, -2.5e1, 1.f, 010] b { c: MAX c: "é#\\"" d: true } e: -inf')
    assert message == {"a": [1, -25, 1, 8], "b": [{"c": ["MAX", 'é#"'], "d": [True]}], "e": [-np.inf]}
    assert parse(spell(message)) == message


def test_old_layers_and_blobs():
    net = NetParameter()
    stored = net.layers.add(name=b"fc")
    stored.blobs.add(num=1, channels=1, height=2, width=3, data=W.ravel())
    stored.blobs.add(num=1, channels=1, height=1, width=2, double_data=B)
    stored.MergeFromString(b"\x28\x0e")  # its type, by which the file is recognized
    for prototxt in (V1, DENSE):
        assert_dense(mo.convert_model(net.SerializeToString(), input_proto=prototxt.encode()))


def test_raw_half_floats():
    net = NetParameter()
    stored = net.layer.add(name=b"fc")
    stored.blobs.add(shape={"dim": [2, 3]}, raw_data_type=1, raw_data=W.tobytes())
    stored.blobs.add(shape={"dim": [2]}, raw_data_type=2, raw_data=B.astype(np.float16).tobytes())
    assert_dense(mo.convert_model(net.SerializeToString(), input_proto=DENSE.encode()))


def test_large_weights_stay_in_their_file(tmp_path):
    path = save(tmp_path, DENSE.replace("output: 2", "output: 4000"), fc=[noise(4000, 3), noise(4000)])
    (product,) = mo.convert_model(path).graph.of_type("MatMul")
    assert mapping_of(product.inputs[1].constant) is not None


def test_a_blob_s_name_means_its_last_value(model):
    assert_dense(mo.convert_model(model, output="fc"))
    assert_same(run(mo.convert_model(model, output="fc:0"), X)[0], LINEAR)
    assert set(layers(mo.convert_model(model, input="fc:0"))) == {"Relu"}
    assert names(convert(inputs([2]) + layer("ReLU", top="x0"))) == (["x0"], ["relu"])


def test_layers_are_chosen_for_the_phase_test():
    rules = {
        "a": "include { phase: TRAIN }", "b": "include { phase: TEST }", "c": "exclude { phase: TEST }",
        "d": "exclude { phase: TRAIN }", "e": 'include { stage: "on" }', "f": 'include { not_stage: "on" }',
        "g": "include { min_level: 1 }", "h": 'include { phase: TRAIN } include { phase: TEST stage: "on" }',
    }  # fmt: skip
    net = "".join(f'layer {{ type: "ReLU" bottom: "x0" top: "{top}" {rule} }}' for top, rule in rules.items())
    assert names(convert(inputs([2]) + 'state { stage: "on" }' + net))[1] == ["b", "d", "e", "h"]


def test_a_training_net_converts_up_to_its_predictions():
    net = """layer { name: "in" type: "Data" top: "data" top: "label" include { phase: TRAIN } }
             layer { name: "in" type: "Data" top: "data" top: "label" include { phase: TEST }
                     data_param { batch_size: 1 } transform_param { crop_size: 1 mean_value: 9 } }"""
    net += DENSE.split("\n", 2)[2] + layer("Accuracy", ["fc", "label"])
    assert_dense(converted := convert(net, {"fc": [W, B]}, output="fc"))
    assert "not applied" in converted.graph.graph["warnings"][0]


def test_weights_may_be_shared_written_out_or_filled():
    net = DENSE.replace("inner_", 'param { name: "w" } param { name: "b" } inner_')
    net += net.splitlines()[2].replace('"fc"', '"twin"')
    net += 'layer { name: "s" type: "Scale" bottom: "twin" top: "s" blobs { shape { dim: 2 } data: [2, 3] } }'
    converted = convert(net + layer("Bias", "s", filler={"value": 1}), {"fc": [W, B]})
    assert_same(run(converted, X)["y"], LINEAR * np.float32([2, 3]) + 1)
    assert "no bias is stored for the layer 'bias'" in converted.graph.graph["warnings"][0]


def test_a_bilinear_filler_interpolates():
    own = {"num_output": 1, "kernel_size": 4, "stride": 2, "pad": 1, "weight_filler": {"type": "bilinear"}}
    converted = convert(inputs([1, 1, 2, 2]) + layer("Deconvolution", block="convolution", **own))
    assert_same(run(converted, [[[[0, 4], [0, 4]]]])["y"][0, 0, 1], np.float32([0, 1, 3, 3]))


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ({"fc7": [W, B]}, "weights are missing: the caffemodel has none for a layer of this name"),
        ({"fc": [W.T, B]}, r"matrix is \[3, 2\], but the prototxt calls for \[2, 3\]"),
        ({"fc": [W, noise(3)]}, r"bias is \[3\], but the prototxt calls for \[2\]"),
        ({"fc": [W]}, "has no bias for it"),
        ({"fc": [W, B, B]}, "do not fit the op"),
    ],
)
def test_weights_that_do_not_fit_name_their_layer(weights, message):
    with pytest.raises(mo.Error, match=f"'fc'.*{message}"):
        convert(DENSE, weights)


@pytest.mark.parametrize(
    ("suffix", "content", "message"),
    [
        (".caffemodel", caffemodel(fc=[W, B])[:-5], "truncated or damaged"),
        (".caffemodel", b"", "empty"),
        (".caffemodel", b"\x89HDF\r\n\x1a\n", "weights as HDF5"),
        (".caffemodel", b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (".prototxt", b"<!DOCTYPE html><html>", "web page"),
        (".prototxt", DENSE[:-3].encode(), "line 4: expected a field or '}', and found the end"),
        (".prototxt", DENSE.replace('bottom: "fc"', 'bottom "fc"').encode(), "line 4: expected ':'"),
        (".prototxt", DENSE.replace('bottom: "fc"', 'bottom: "cf"').encode(), "'relu' reads the blob 'cf'"),
        (".prototxt", b'net: "train.prototxt"\nbase_lr: 0.01\n', "settings of Caffe's solver"),
        (".prototxt", b"layers { layer { name: 'a' } }", "upgrade_net_proto_text"),
        (".prototxt", b"layer {" * 500, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_whichever_was_given(model, suffix, content, message):
    model.with_suffix(suffix).write_bytes(content)
    for given in (model, model.with_suffix(".prototxt")):
        with pytest.raises(mo.Error, match=f"net{suffix}': .*{message}"):
            mo.convert_model(given)


def test_an_unknown_layer_is_refused_by_name_or_served_by_a_translator():
    net = inputs([1, 2]) + layer("Affine", factor=2, terms=[1, 3], mode="FAST", inner={"depth": 4})
    net += layer("Python", "y", "z", module="mine", layer="Twice", param_str="2")
    with pytest.raises(mo.UnsupportedError, match=r"Affine \(node 'affine'\)\s+Twice \(node 'python'\)"):
        convert(net)

    @mo.translator("Affine", framework="caffe")
    def affine(b, x, blob, *, factor, terms, mode, inner):
        assert (mode, inner.depth) == ("FAST", 4)
        return b.Add(b.Multiply(b.Add(x, blob), factor), terms)

    twice = mo.translator("Twice")(lambda b, x, module, layer, param_str: b.Multiply(x, float(param_str)))
    converted = convert(net, {"affine": [[10, 20]]}, extensions=[affine, twice])
    assert run(converted, [[1, 2]])["z"].tolist() == [[46, 94]]


def test_a_new_batch_means_what_caffe_would_compute_unless_it_is_set_by_its_flag():
    net = inputs([10, 2, 3]) + layer("Reshape", shape={"dim": [10, -1]})
    assert run(convert(net, input_shape="[5,2,3]"), noise(5, 2, 3))["y"].shape == (10, 3)
    assert run(convert(net, batch=5), noise(5, 2, 3))["y"].shape == (5, 6)
    assert_same(run(convert(inputs([10, 2]) + layer("Reduction"), batch=1), [[1, 2]])["y"], np.float32(3))


def test_the_command_takes_the_old_flags_and_imports_no_framework(model, tmp_path):
    (structure := tmp_path / "any.txt").write_text(DENSE)
    flags = ["-w", str(model), "-d", str(structure), "-o", str(tmp_path), "-b", "2", "--mean_values", "[1,2,3]"]
    code = f"import sys; from mo.cli.main import run; run({flags}); print({{'cv2', 'onnx'}} & set(sys.modules))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "SUCCESS" in printed
    assert printed.endswith("set()\n")
    for old in ("k", "caffe_parser_path", "mean_file", "disable_omitting_optional", "enable_flattening_nested_params"):
        with pytest.raises(mo.Error, match=f"{old} is not supported: .*(--|leave it out)"):
            mo.convert_model(model, **{old: "x"})


def test_inspect(model):
    found = mo.inspect(model)
    assert (found.format, found.converts) == ("caffe", True)
