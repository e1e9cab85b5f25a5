"""Files that break ONNX's rules convert as they were meant or are refused."""

import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Stored, check_against, floats, ints, op_model, twin
from tests.oracles import assert_same, check, compile_ir, noise, onnx_model

PRELU = "(float[N,3,4,5] x) => (y) { y = PRelu(x, slope) }"


def test_slopes_that_fit_only_the_channels():
    x, slope = noise(2, 3, 4, 5), noise(3)
    got = compile_ir(mo.convert_model(onnx_model(PRELU, slope=slope)))(x)["y"]
    assert_same(got, np.where(x < 0, x * slope[:, None, None], x))


def test_slopes_that_fit_nothing():
    with pytest.raises(mo.Error, match="5 and 7"):
        mo.convert_model(onnx_model(PRELU, slope=noise(7)))


def test_a_single_update_as_a_vector():
    model = onnx_model("(float[N] x, float[1] v) => (y) { y = ScatterND(x, at, v) }", at=[2])
    got = compile_ir(mo.convert_model(model))({"x": np.zeros(4, np.float32), "v": np.float32([5])})["y"]
    assert got.tolist() == [0, 0, 5, 0]


X, COUNTS, FLAGS = noise(2, 3), ints([1, 4, 9], [0, 2, 3]), noise(2, 3) > 0


@pytest.mark.parametrize(
    ("op", "operands", "answer"),
    [
        ("Add", [X, Stored(np.float64(1))], X + 1),
        ("Mul", [COUNTS, Stored(np.float32(0.5))], np.float32(COUNTS / 2)),
        ("Div", [X, COUNTS + 1], np.float32(X / (COUNTS + 1))),
        ("Mul", [FLAGS, X], FLAGS * X),
        ("Less", [COUNTS, Stored(np.float32(2.5))], COUNTS < 2.5),
        ("Concat", [COUNTS.astype(np.int32), COUNTS], np.concatenate([COUNTS, COUNTS], 1)),
        ("Clip", [X, Stored(np.int64(0)), Stored(np.float64(0.5))], X.clip(0, 0.5)),
        ("Where", [FLAGS.astype(np.uint8), X, Stored(np.int64(2))], np.where(FLAGS, X, 2)),
        ("Not", [FLAGS.astype(np.uint8)], ~FLAGS),
        ("CumSum", [FLAGS, Stored(np.int64(1))], FLAGS.cumsum(1)),
        ("Sqrt", [COUNTS], np.float32(COUNTS**0.5)),
        ("Pad", [COUNTS, Stored(ints(0, 1, 0, 0)), Stored(np.float32(0))], np.pad(COUNTS, [(0, 0), (1, 0)])),
        ("ScatterElements", [X, Stored(ints([1, 1, 1])), np.ones((1, 3))], np.float32([X[0], [1] * 3])),
    ],
)
def test_casts_that_pytorch_left_out(op, operands, answer):
    model, feed = op_model(op, *operands, opset=13, dynamic=True)
    model.producer_name = "pytorch"
    assert_same(compile_ir(mo.convert_model(model))(feed)["y"], answer)


def test_mxnet_batch_norm_that_claims_not_to_be_spatial():
    operands = noise(2, 3, 4, 5), *(Stored(abs(noise(3, seed=seed))) for seed in range(4))
    check_against(twin("BatchNormalization", *operands, opset=9), "BatchNormalization", *operands, spatial=0, opset=9)


def test_scalar_bounds_of_a_slice():
    check_against([X[:, 1:]], "Slice", X, *(Stored(np.int64(bound)) for bound in (1, 3, 1)))


def test_a_transform_of_doubles():
    signal = np.float64(noise(1, 8, 2))
    check_against(twin("DFT", signal, opset=17), "DFT", signal, opset=17)


@pytest.mark.parametrize(
    ("op", "operands", "attributes", "cause"),
    [
        ("Add", [X, COUNTS], {}, "f32 and i64 differ"),
        ("Constant", [], {"value": "cpu"}, "the text 'cpu'"),
        ("Gather", [X, floats(1)], {}, "needs integers where 'in1' is f32"),
        ("Gather", [X, Stored(ints(0, -4))], {"axis": -1}, "index -4 is out of range"),
        ("GatherElements", [X, Stored(ints([0, 2, 0]))], {}, "index 2 is out of range for axis 0"),
        ("GatherND", [X, Stored(ints([2], [3]))], {"batch_dims": 1}, "index 3 is out of range for axis 1"),
        ("ScatterND", [X, Stored(ints([1, 3])), floats(1)], {}, "index 3 is out of range for axis 1"),
        ("ScatterElements", [X, Stored(ints([2, 0, 0])), X[:1]], {}, "index 2 is out of range"),
        ("CumProd", [FLAGS, Stored(np.int64(0))], {"opset": 26}, "booleans"),
        ("ATen", [X, ints(0), X], {"operator": "index_put", "accumulate": 0}, "values must have the shape"),
        ("Exp", [FLAGS], {}, "needs numbers"),
        ("Gelu", [COUNTS], {}, "needs floats"),
        ("ReduceMax", [X, Stored(floats(1))], {}, "axes must be integers"),
        ("Slice", [X, *map(Stored, (ints(0, 1), ints(2, 2), ints(1, -1)))], {}, "one axis twice"),
        ("ScatterND", [X, ints([0]), X], {}, r"updates must have the shape \[1,3\]"),
        ("ScatterElements", [X, ints(0), floats(1)], {}, "indices must have the shape"),
        ("GatherND", [X, ints([0], [1], [0])], {"batch_dims": 1}, "indices must have the shape"),
        ("GridSample", [noise(1, 1, 2, 2), noise(1, 2, 2, 3)], {}, "grid must have the shape"),
        ("NonMaxSuppression", [noise(1, 5, 4), noise(1, 1, 6)], {}, "boxes must have the shape"),
        ("DeformConv", [noise(1, 1, 4, 4), Stored(noise(1, 1, 2, 2)), noise(1, 8, 2, 2)], {}, "offsets must have"),
        ("RNN", [noise(4, 1, 3), Stored(noise(1, 2, 5)), Stored(noise(1, 2, 2))], {}, "input weights must have"),
        ("ms.Inverse", [X], {}, "matrices must have the shape"),
        ("ms.UnfoldTensor", [X], {"size": 4}, "must fit the axis"),
        ("RoiAlign", [noise(1, 1, 4, 4), noise(2, 4), ints(0)], {}, "batch indices must have"),
        ("ExperimentalDetectronTopKROIs", [noise(2, 4), noise(2)], {"max_rois": -1}, "must be positive"),
        ("DetectionOutput", [noise(1, 4), noise(1, 2), noise(1, 1, 4)], {"nms_threshold": 0.5}, "priors must have"),
        ("ReorderInput", [X], {"domain": "com.microsoft.nchwc"}, "ORT_ENABLE_EXTENDED"),
        ("STFT", [noise(1, 4, 1), Stored(np.int64(2)), Stored(noise(8))], {}, "shorter than a frame"),
    ],
)
def test_what_the_runtime_could_not_load_is_refused(op, operands, attributes, cause):
    with pytest.raises(mo.Error, match=cause):
        mo.convert_model(op_model(op, *operands, **attributes)[0])


def test_an_index_may_be_out_of_range_in_a_branch_that_is_not_taken():
    branches = "then_branch = t () => (a) { a = Gather(x, far) }, else_branch = e () => (b) { b = Gather(x, near) }"
    model = onnx_model(f"(float[2] x, bool is_long) => (y) {{ y = If <{branches}> (is_long) }}", far=5, near=1)
    check(model, {"x": floats(3, 4), "is_long": np.array(False)})
