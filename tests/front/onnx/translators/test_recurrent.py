import numpy as np
import pytest

import mo
from mo.error import Error
from tests.front.onnx.translators.single_ops import Stored, check_op, op_model
from tests.front.onnx.translators.test_control import check_reshaped
from tests.narrowing import check_narrowed
from tests.oracles import assert_same, check, compile_ir, layers, noise, onnxruntime_answers

GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}
KINDS = [("RNN", {}), ("GRU", {}), ("GRU", {"linear_before_reset": 1}), ("LSTM", {})]


def layer(op, lengths=None, peepholes=False, weights=Stored, **attributes):
    """The arguments of `op_model`, for 5 steps of a batch of 3."""
    count, rows = 1 + (attributes.get("direction") == "bidirectional"), 4 * GATES[op]
    states = [noise(count, 3, 4, seed=seed) for seed in range(1 + (op == "LSTM"))]
    stored = [weights(noise(count, *shape) / 2) for shape in ((rows, 2), (rows, 4), (2 * rows,))]
    operands = [op, noise(5, 3, 2), *stored, lengths, *states, *[Stored(noise(count, 12))] * peepholes]
    return operands, {"outputs": "y,h,c" if op == "LSTM" else "y,h", "hidden_size": 4, "opset": 14, **attributes}


@pytest.mark.parametrize(("op", "attributes"), KINDS)
@pytest.mark.parametrize(
    ("direction", "lengths"),
    [("forward", None), ("reverse", np.int32([5, 2, 0])), ("bidirectional", np.int32([1, 4, 3])),
     ("bidirectional", Stored(np.int32([2, 2, 2])))],
)  # fmt: skip
def test_usual_layers_need_no_loop(op, attributes, direction, lengths):
    operands, options = layer(op, lengths, direction=direction, **attributes)
    assert layers(check_op(*operands, **options | {"outputs": "y,h"})).keys() & {f"{op}Sequence", "Loop"} == {
        f"{op}Sequence"
    }


@pytest.mark.parametrize(("op", "attributes"), KINDS)
def test_weights_may_be_inputs(op, attributes):
    operands, options = layer(op, weights=np.asarray, direction="bidirectional", **attributes)
    check_op(*operands, **options)


@pytest.mark.parametrize(
    ("op", "attributes"),
    [
        *[(op, {"clip": 0.4, "direction": "bidirectional", **attributes}) for op, attributes in KINDS],
        ("RNN", {"activations": ["Relu"]}),
        ("GRU", {"activations": ["HardSigmoid", "Softsign"], "activation_alpha": [0.3], "activation_beta": [0.4]}),
        ("LSTM", {"activations": ["Sigmoid", "ScaledTanh", "LeakyRelu"], "activation_alpha": [0.5, 0.2],
                  "activation_beta": [2.0]}),
        ("LSTM", {"peepholes": True, "direction": "reverse"}),
        ("LSTM", {"input_forget": 1}),
        ("LSTM", {"direction": "bidirectional"}),
    ],
)  # fmt: skip
def test_unusual_layers(op, attributes):
    operands, options = layer(op, np.int32([5, 0, 3]), **attributes)
    check_op(*operands, **options)


@pytest.mark.parametrize("op", GATES)
@pytest.mark.parametrize("attributes", [{}, {"clip": 9.0}])
def test_any_length_and_batch_without_states(op, attributes):
    operands, options = layer(op, direction="bidirectional", **attributes)
    model, _ = op_model(*operands[:4], dynamic=True, **options)
    converted = check(model, *({"in0": noise(time, batch, 2)} for time, batch in ((4, 2), (1, 1), (6, 3))))
    compiled = compile_ir(converted)
    for time, batch in ((2, 2), (0, 2), (3, 0)):
        got = compiled({"in0": noise(time, batch, 2)})
        assert got["y"].shape == (time, 2, batch, 4)
        assert got["h"].shape == (2, batch, 4)
        assert time or not got["h"].any()


@pytest.mark.parametrize("attributes", [{}, {"clip": 0.5}])
def test_batch_first_layout(attributes):
    operands, options = layer("LSTM", direction="bidirectional", **attributes)
    model, feed = op_model(*operands, **options)
    want = onnxruntime_answers(model, feed)
    swapped = [x.swapaxes(0, 1).copy() if isinstance(x, np.ndarray) else x for x in operands]
    model, feed = op_model(*swapped, layout=1, **options)
    got = compile_ir(mo.convert_model(model))(feed)
    assert_same(got["y"], want["y"].transpose(2, 0, 1, 3))
    assert_same(got["c"], want["c"].swapaxes(0, 1))


@pytest.mark.parametrize("fault", [{"direction": "up"}, {"activations": ["Cos"]}, {"hidden_size": 5}, {"gates": 2}])
def test_bad_attributes_are_refused(fault):
    operands, options = layer("RNN", **fault)
    with pytest.raises(Error, match=r"direction|activation|recurrent weights|attribute .gates"):
        mo.convert_model(op_model(*operands, **options)[0])


@pytest.mark.parametrize(("op", "attributes"), KINDS)
@pytest.mark.parametrize("weights", [Stored, np.asarray])
@pytest.mark.parametrize("lengths", [None, Stored(np.int32([5, 5, 5]))])
def test_a_fixed_layer_is_one_op_and_follows_a_reshape(op, attributes, weights, lengths):
    operands, options = layer(op, lengths, weights=weights, direction="bidirectional", **attributes)
    model, feed = op_model(*operands, **options)
    converted = check(model, feed)
    assert layers(converted)[f"{op}Sequence"] == 1
    assert layers(converted).keys().isdisjoint({"Loop", "Select", "ReverseSequence"})
    check_reshaped(converted, model, feed | {"in0": noise(7, 3, 2)})


@pytest.mark.parametrize("op", GATES)
def test_open_weights_without_a_bias(op):
    operands, options = layer(op, weights=np.asarray)
    assert layers(check(*op_model(*operands[:4], dynamic=True, **options)))[f"{op}Sequence"] == 1


@pytest.mark.parametrize("op", GATES)
@pytest.mark.parametrize(("time", "batch"), [(0, 2), (3, 0)])
def test_a_fixed_size_of_zero(op, time, batch):
    operands, options = layer(op)
    model, feed = op_model(op, noise(time, batch, 2), *operands[2:4], **options)
    got = compile_ir(mo.convert_model(model))(feed)
    assert_same(got["y"], np.zeros((time, 1, batch, 4), np.float32))
    assert_same(got["h"], np.zeros((1, batch, 4), np.float32))


@pytest.mark.parametrize("lengths", [None, np.int32([5, 0, 2])])
def test_converting_the_ir_again_changes_nothing(lengths, tmp_path):
    operands, options = layer("LSTM", lengths, direction="bidirectional")
    converted = mo.convert_model(op_model(*operands, dynamic=True, **options)[0])
    converted.save(tmp_path / "model.xml")
    assert layers(mo.convert_model(tmp_path / "model.xml")) == layers(converted)


@pytest.mark.parametrize("dynamic", [False, True])
def test_lengths_beyond_256_at_low_precision(dynamic):
    operands, options = layer("LSTM", direction="bidirectional")
    operands = "LSTM", noise(301, 2, 2), *operands[2:5], np.int32([259, 301])
    check_narrowed(*op_model(*operands, dynamic=dynamic, **options), tolerance=0.05)
