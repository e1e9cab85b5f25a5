import ml_dtypes
import numpy as np
import pytest

import mo
from mo.graph.types import named
from mo.lowering.casts import convert
from mo.lowering.quantization import Grid, dequantize, fake_quantize, quantize
from tests.oracles import assert_same, compile_ir, layers, noise, onnx_model

f32, i32 = np.float32, np.int32
both_ways = pytest.mark.parametrize("is_constant", [False, True], ids=["computed", "folded"])


def built(build, x, is_constant=False):
    """The model of `build(b, x)`, which takes the place of an op between an input and an output."""
    translator = mo.translator("Identity")(lambda b, fed: build(b, b.const(x) if is_constant else fed))
    kind, sizes = "float" if x.dtype == f32 else x.dtype, ",".join(map(str, x.shape))
    return mo.convert_model(onnx_model(f"({kind}[{sizes}] x) => (y) {{ y = Identity(x) }}"), extensions=[translator])


def answer(build, x, is_constant):
    return compile_ir(built(build, x, is_constant))(x)[0]


@both_ways
@pytest.mark.parametrize(
    ("x", "by_way_of", "want"),
    [
        (f32([1.0003, 2049, 2051, 70000]), "f16", [1, 2048, 2052, np.inf]),
        (f32([1.003, 257, 259]), "bf16", [1, 256, 260]),
        (f32([1.06, 17, 500]), "f8e4m3", [1, 16, 448]),
        (f32([1.06, 17, 500]), "float8_e4m3fnuz", [1, 16, 240]),
        (f32([-1.7, 2.9]), "i16", [-1, 2]),
        (f32([0, 0.5, np.nan]), "boolean", [0, 1, 1]),
        (i32([2049, 70000 // 2 + 1]), "f16", [2048, 35008]),
        (i32([70000, -32769]), "i16", [4464, 32767]),
        (i32([300, -3]), "u8", [44, 253]),
        (i32([300, 200]), "i8", [44, -56]),
        (i32([9, -9]), "i4", [-7, 7]),
        (i32([2, 5]), "int2", [-2, 1]),
    ],
)
def test_a_round_trip_rounds_or_wraps(x, by_way_of, want, is_constant):
    got = answer(lambda b, x: convert(b, convert(b, x, named(by_way_of)), x.dtype), x, is_constant)
    assert_same(got, np.array(want, x.dtype), tolerance=0)


@both_ways
@pytest.mark.parametrize(
    ("rounding", "want"),
    [("half_to_even", [-3, -2, 0, 0, 2, 3]), ("half_up", [-3, -1, 0, 1, 2, 3]),
     ("half_away_from_zero", [-3, -2, -1, 1, 2, 3])],
)  # fmt: skip
def test_ties_and_the_range_of_codes(rounding, want, is_constant):
    def build(b, x):
        return quantize(b, x, Grid(b.const(f32(2))), named("i8"), rounding=rounding, code_range=(-3, 3))

    assert_same(answer(build, f32([-99, -3, -1, 1, 3, 99]), is_constant), np.int8(want))


@both_ways
@pytest.mark.parametrize("dtype", [np.int8, np.uint16, ml_dtypes.int4, ml_dtypes.float8_e5m2])
@pytest.mark.parametrize(
    ("shape", "axis", "block_size", "spread"),
    [((1,), 1, 0, lambda p: p), ((4,), 0, 0, lambda p: p[:, None]), ((6,), -1, 0, lambda p: p),
     ((4, 1), -1, 0, lambda p: p), ((4, 2), 1, 3, lambda p: p.repeat(3, 1)),
     ((2, 6), 0, 3, lambda p: p.repeat(3, 0)[:4])],
)  # fmt: skip
def test_each_layout_of_scales(dtype, shape, axis, block_size, spread, is_constant):
    x, scale, zero = abs(noise(4, 6)).clip(0, 2), abs(noise(*shape)) + f32(0.5), (noise(*shape) > 0).astype(f32)

    def build(b, x):
        grid = Grid(b.const(scale), b.const(zero.astype(dtype)), axis, block_size)
        return dequantize(b, quantize(b, x, grid, np.dtype(dtype)), grid)

    steps = x / spread(scale)
    codes = ((steps if dtype is ml_dtypes.float8_e5m2 else np.rint(steps)) + spread(zero)).astype(dtype)
    assert_same(answer(build, x, is_constant), (codes.astype(f32) - spread(zero)) * spread(scale))


def test_fake_quantize_is_one_layer_on_data_and_narrows_weights():
    def build(b, x):
        return fake_quantize(b, x, Grid(b.const(f32(0.1))), -7, 7)

    (layer,) = built(build, noise(3, 4)).graph.of_type("FakeQuantize")
    assert layer.levels == 15
    stored = built(build, noise(3, 4), is_constant=True)
    assert layers(stored) == {"Convert": 1, "Multiply": 1}
    assert stored.graph.of_type("Convert")[0].inputs[0].dtype == np.int8


@pytest.mark.parametrize(
    ("shape", "axis", "block_size", "message"),
    [
        ((5,), 1, 0, "5"),
        ((4,), 2, 0, "axis"),
        ((4, 6, 2), 0, 0, "3 axes"),
        ((4, 4), 1, 3, "4"),
        ((6,), 1, -1, "negative"),
    ],
)
def test_scales_that_do_not_fit_are_refused(shape, axis, block_size, message):
    with pytest.raises(mo.Error, match=message):
        built(
            lambda b, x: quantize(b, x, Grid(b.const(noise(*shape)), None, axis, block_size), named("u8")), noise(4, 6)
        )
