import ml_dtypes
import numpy as np
import pytest
from onnx import TensorProto

import mo
from mo.error import Error, UnsupportedError
from tests.front.onnx.translators.single_ops import Stored, check_op, codes, op_model
from tests.oracles import check, compile_ir, noise, onnx_model

EDGES = np.float32([0, -0.0, 1.06251, 1.0625, 1.1875, 464, 465, 6e4, 65519, 65520, 1e-9, -3e38, np.inf, np.nan])
SPREAD = np.concatenate([EDGES, noise(2000) * 10 ** (2 * noise(2000, seed=1))])


def round_trip(to, back="FLOAT", source="float", attributes=""):
    there, back = getattr(TensorProto, to), getattr(TensorProto, back)
    return onnx_model(f"({source}[N] x) => (y) {{ n = Cast<to={there}{attributes}>(x) y = Cast<to={back}>(n) }}", 25)


@pytest.mark.parametrize(
    "to", ["FLOAT16", "BFLOAT16", "FLOAT8E4M3FN", "FLOAT8E5M2", "FLOAT8E4M3FNUZ", "FLOAT8E5M2FNUZ"]
)
@pytest.mark.parametrize("saturate", [0, 1])
def test_a_round_trip_through_a_narrow_float_rounds(to, saturate):
    dtype = {"FLOAT16": np.float16, "BFLOAT16": ml_dtypes.bfloat16}.get(to)
    dtype = np.dtype(dtype or getattr(ml_dtypes, to.lower().replace("float8", "float8_")))
    most = float(ml_dtypes.finfo(dtype).max) if saturate and dtype.itemsize == 1 else np.inf
    with np.errstate(all="ignore"):
        want = SPREAD.clip(-most, most).astype(dtype).astype(np.float32)
    converted = mo.convert_model(round_trip(to, attributes=f", saturate={saturate}"))
    np.testing.assert_array_equal(compile_ir(converted)(SPREAD)[0], want)


@pytest.mark.parametrize(
    ("mode", "want"), [("up", [0.5, 1, 2, 2, 8]), ("down", [0.25, 1, 1, 1, 4]), ("nearest", [0.25, 1, 1, 2, 8])]
)
def test_round_mode_picks_the_power_of_two(mode, want):
    converted = mo.convert_model(round_trip("FLOAT8E8M0", attributes=f', round_mode="{mode}"'))
    assert compile_ir(converted)(np.float32([0.3, 1, 1.0000001, 1.5, 7.9999995]))[0].tolist() == want


@pytest.mark.parametrize("to", ["INT16", "UINT16", "INT8", "UINT8", "INT4", "UINT4", "INT2", "UINT2", "BOOL"])
def test_integers_wrap(to):
    check(round_trip(to, "INT32", "int32"), {"x": np.concatenate([codes(np.int32, 50), np.int32([0, 256, -1])])})


@pytest.mark.parametrize("to", ["INT4", "UINT4", "INT2", "UINT2"])
def test_floats_round_and_wrap_into_the_narrowest_integers(to):
    check(round_trip(to), {"x": np.float32([-10, -8.6, -1, 0.4, 1.6, 7, 7.6, 15, 16, 17, 300])})


def test_floats_truncate_to_integers_and_nan_is_true():
    check_op("Cast", np.float32([-1.7, -0.5, 0.9, 2.5, 100.9]), to=TensorProto.INT8)
    check_op("Cast", EDGES, to=TensorProto.BOOL)


def test_the_largest_float_stays_finite():
    check_op("Cast", np.float64([1.5, np.finfo(np.float32).max, np.nan]), to=TensorProto.FLOAT)


def test_the_first_opset_names_its_type():
    model, feed = op_model("Cast", np.float32([1.5]), opset=1, to="INT32")
    assert compile_ir(mo.convert_model(model))(feed)[0].tolist() == [1]


def test_strings_convert_only_as_constants():
    texts = np.array(["3.5", "-1E2", "+INF", "nan"], object)
    check_op("Cast", Stored(texts), to=TensorProto.FLOAT)
    with pytest.raises(UnsupportedError, match="strings and numbers"):
        mo.convert_model(op_model("Cast", texts, to=TensorProto.FLOAT)[0])
    with pytest.raises(Error, match="not a number"):
        mo.convert_model(op_model("Cast", Stored(np.array(["one"], object)), to=TensorProto.FLOAT)[0])


def test_bit_cast():
    check_op("BitCast", codes(np.int8, 9), opset=26, to=TensorProto.UINT8)
    check_op("BitCast", Stored(noise(9)), opset=26, to=TensorProto.INT32)
    with pytest.raises(UnsupportedError, match="bits of a float"):
        mo.convert_model(op_model("BitCast", noise(9), opset=26, to=TensorProto.INT32)[0])


def test_a_type_that_openvino_lacks_cannot_be_an_output():
    with pytest.raises(UnsupportedError, match="int2"):
        mo.convert_model(op_model("Cast", noise(4), opset=25, to=TensorProto.INT2)[0]).save("unwritten.xml")
