"""Every layer of BVLC Caffe gives the answers that Caffe gave."""

import re

import numpy as np
import pytest

import mo
from tests.front.caffe.cases import GENERATORS, inputs, layer
from tests.front.caffe.nets import convert
from tests.front.caffe.recorded import check_fixed, check_open, load
from tests.oracles import CORE, assert_same, compile_ir, layers, noise, read_ir

NETS = load()


@pytest.mark.parametrize("name", NETS)
def test_a_recorded_net_at_two_sizes(name, tmp_path):
    check = check_open if int(name.rpartition("-")[2]) % 2 == 0 else check_fixed
    check(NETS[name], tmp_path)


def test_the_recording_is_of_todays_cases():
    assert list(NETS) == [f"{each.__name__}-{seed}" for each, count in GENERATORS.items() for seed in range(count)]


def test_the_recording_shows_both_recurrent_layers_continuing_from_the_run_before():
    assert {name.partition("-")[0] for name, net in NETS.items() if max(map(len, net.runs)) > 2} == {"lstm", "rnn"}


@pytest.mark.parametrize(("marks", "states"), [("[[0],[1]]", []), ("[[1],[0]]", ["y/cell", "y/hidden"])])
def test_marks_that_always_begin_a_sequence_need_no_state(marks, states):
    net = inputs([2, 1, 2], [2, 1]) + layer("LSTM", ["x0", "x1"], block="recurrent", num_output=1)
    converted = convert(net, {"lstm": [noise(4, 2), noise(4), noise(4, 1)]}, input=f"x0,x1->{marks}")
    assert sorted(node.variable_id for node in converted.graph.of_type("Assign")) == states


def test_a_state_outlasts_a_change_of_the_batch():
    net = inputs([1, -1, 2], [1, -1]) + layer("LSTM", ["x0", "x1"], block="recurrent", num_output=3)
    converted, x = convert(net, {"lstm": [noise(12, 2), noise(12), noise(12, 3)]}), noise(1, 3, 2)
    steady, changing = compile_ir(converted), compile_ir(converted)
    first, second = (steady([x, np.ones((1, 3), "f")])["y"] for _ in range(2))
    changing([x[:, :2], np.ones((1, 2), "f")])
    assert_same(changing([x[:, :1], np.zeros((1, 1), "f")])["y"], first[:, :1])
    assert_same(changing([x, np.ones((1, 3), "f")])["y"], np.concatenate([second[:, :2], first[:, 2:]], 1))


def test_a_kernel_that_lies_the_other_way_is_refused():
    net = inputs([1, 2, 5, 5]) + layer("Convolution", num_output=2, kernel_h=1, kernel_w=3, bias_term=False)
    with pytest.raises(mo.Error, match=r"is \[2, 2, 3, 1\], but the prototxt calls for \[2, 2, 1, 3\]"):
        convert(net, {"convolution": [noise(2, 2, 3, 1)]})


def test_batch_norm_and_scale_fold_into_the_convolution():
    net = inputs([1, 2, 5, 5]) + layer("Convolution", num_output=3, kernel_size=3, bias_term=False)
    net += layer("BatchNorm", "y") + layer("Scale", "y", bias_term=True) + layer("ReLU", "y")
    weights = {"convolution": [noise(3, 2, 3, 3)], "batchnorm": [noise(3), [1, 2, 3], [2]], "scale": [noise(3)] * 2}
    assert layers(convert(net, weights)) == {"Convolution": 1, "Add": 1, "Relu": 1}


@pytest.mark.parametrize("size", [1000, -1])
@pytest.mark.parametrize("parameters", [{}, {"out_max_val": True}, {"axis": 1}], ids=str)
def test_arg_max_keeps_large_indices_at_the_default_precision(parameters, size):
    net = inputs([1, 2, size, 1]) + layer("Convolution", top="c", num_output=1, kernel_size=1, bias_term=False)
    net += layer("Flatten", "c", "f") + layer("ArgMax", "f", **parameters)
    x = np.zeros((1, 2, 1000, 1), np.float32)
    x[0, 0, 777] = 1
    compiled = CORE.compile_model(read_ir(convert(net, {"convolution": [np.ones((1, 2, 1, 1))]})), "CPU")
    assert compiled(x)["y"].flat[0] == 777


@pytest.mark.parametrize(
    ("net", "message"),
    [
        (layer("Convolution", num_output=3), "needs a positive kernel_size"),
        (layer("Convolution", num_output=3, kernel_size=1, kernel_h=1), "in place of kernel_size"),
        (layer("Convolution", num_output=3, kernel_size=[1, 1, 1]), "3 values, but its input has 2 spatial axes"),
        (layer("Convolution", num_output=3, kernel_size=1, group=3), "4 channels do not make 3 groups"),
        (layer("Convolution", num_output=3, kernel_size=1, hole=2), "no attribute 'hole'"),
        (layer("Pooling", kernel_size=2, pool="MEAN"), "must be one of MAX, AVE, STOCHASTIC"),
        (layer("Pooling", kernel_size=2, pad=2), "padding must be smaller"),
        (layer("Pooling", kernel_size=2, global_pooling=True), "no kernel"),
        (layer("Softmax", axis=1.5), "axis must be an integer"),
        (layer("Softmax", axis=[1, 2]), "axis is given 2 times"),
        (layer("ReLU", cap=6), "no attribute 'cap'"),
        (layer("LRN", local_size=4), "odd local_size"),
        (layer("ArgMax", top_k=5, axis=1), "top_k of 5 must be from 1 to 4"),
        (layer("Slice", top=["a", "b"], slice_point=[1, 2]), "2 tops need 1"),
        (layer("Crop", ["x0", "x0"], offset=1), "does not fit on axis 2"),
        (layer("Eltwise", ["x0", "x0"], coeff=1), "1 of coeff for 2 bottoms"),
        (layer("SoftmaxWithLoss", ["x0", "x0"]), "serves training.*--output x0"),
    ],
    ids=lambda value: "" if "{" in value else value,
)
def test_a_bad_layer_is_refused_by_name(net, message):
    name = re.search('name: "(.*?)"', net)[1]
    with pytest.raises(mo.Error, match=f"'{name}'.*{message}"):
        convert(inputs([1, 4, 6, 6]) + net)
