import ml_dtypes
import numpy as np
import pytest

import mo
from mo.graph.types import named
from mo.lowering.casts import convert
from mo.lowering.quantization import Grid, dequantize, fake_quantize, quantize
from tests.lowering.formulas import check_formula, graph_for, layers_of
from tests.oracles import noise

f32, i32 = np.float32, np.int32
both_ways = pytest.mark.parametrize("is_constant", [False, True], ids=["computed", "folded"])


def check(formula, x, is_constant, want):
    check_formula(lambda b, fed: formula(b, b.const(x) if is_constant else fed), x, want=want, rtol=1e-6)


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
    check(lambda b, x: convert(b, convert(b, x, named(by_way_of)), x.dtype), x, is_constant, want)


@both_ways
@pytest.mark.parametrize(
    ("rounding", "want"),
    [("half_to_even", [-3, -2, 0, 0, 2, 3]), ("half_up", [-3, -1, 0, 1, 2, 3]),
     ("half_away_from_zero", [-3, -2, -1, 1, 2, 3])],
)  # fmt: skip
def test_ties_and_the_range_of_codes(rounding, want, is_constant):
    def build(b, x):
        return quantize(b, x, Grid(b.const(f32(2))), named("i8"), rounding=rounding, code_range=(-3, 3))

    check(build, f32([-99, -3, -1, 1, 3, 99]), is_constant, want)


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
    check(build, x, is_constant, (codes.astype(f32) - spread(zero)) * spread(scale))


def test_fake_quantize_is_one_layer_on_data_and_narrows_weights():
    def build(b, x):
        return fake_quantize(b, x, Grid(b.const(f32(0.1))), -7, 7)

    (layer,) = graph_for(build, noise(3, 4)).of_type("FakeQuantize")
    assert layer.levels == 15
    assert layers_of(lambda b: build(b, b.const(noise(3, 4)))) == ["Convert", "Multiply"]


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
    def build(b, x):
        return quantize(b, x, Grid(b.const(noise(*shape)), None, axis, block_size), named("u8"))

    with pytest.raises(mo.Error, match=message):
        layers_of(build, noise(4, 6))
