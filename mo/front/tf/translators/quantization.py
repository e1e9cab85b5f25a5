"""Ops that round to a grid, and that restore quantized weights."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.front.common.attributes import constant_ints
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import F32, INT32_MAX
from mo.lowering import quantization
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import cast
from mo.lowering.quantization import LEAST_STEP, Grid, fake_quantize
from mo.utils import shape


@translator("FakeQuantWithMinMaxVars", "FakeQuantWithMinMaxVarsPerChannel")
def fake_quant(
    b: Translation, x: Tensor, low: Tensor, high: Tensor, *, num_bits: int = 8, narrow_range: bool = False
) -> Tensor:
    return quantization.fake_quantize_between(b, x, low, high, num_bits, narrow_range)


@translator("FakeQuantWithMinMaxArgs")
def fake_quant_args(b: Translation, x: Tensor, *, min: float = -6, max: float = 6, **grid: Any) -> Tensor:
    return fake_quant(b, x, b.const(min, F32), b.const(max, F32), **grid)


@translator("QuantizeAndDequantizeV2", "QuantizeAndDequantizeV4")
def quantize_and_dequantize(
    b: Translation,
    x: Tensor,
    low: Tensor,
    high: Tensor,
    *,
    signed_input: bool = True,
    num_bits: int = 8,
    range_given: bool = False,
    round_mode: str = "HALF_TO_EVEN",
    narrow_range: bool = False,
    axis: int = -1,
) -> Tensor:
    """The grid has a level at 0, and the finest step with which it covers the range."""
    if not range_given:
        axes = shape.axes_between(b, x) if axis == -1 else [i for i in range(x.rank) if i != axis]
        low, high = b.ReduceMin(x, axes), b.ReduceMax(x, axes)
    first, last = (
        (narrow_range - 2 ** (num_bits - 1), 2 ** (num_bits - 1) - 1) if signed_input else (0, 2**num_bits - 1)
    )
    step = b.Divide(high, last)
    step = b.Maximum(b.Maximum(step, b.Divide(low, first)) if first else step, LEAST_STEP)
    if not (range_given or signed_input):  # nothing then holds negative values back
        first = -INT32_MAX
    rounding = "half_to_even" if round_mode == "HALF_TO_EVEN" else "half_up"
    return fake_quantize(b, x, Grid(step, axis=axis), first, last, rounding)


@translator("QuantizeAndDequantizeV3")
def quantize_and_dequantize_v3(
    b: Translation, x: Tensor, low: Tensor, high: Tensor, bits: Tensor, *, range_given: bool = True, **grid: Any
) -> Tensor:
    return quantize_and_dequantize(
        b, x, low, high, num_bits=constant_ints(bits, "bits")[0], range_given=range_given, **grid
    )


@translator("Dequantize")
def dequantize(
    b: Translation,
    x: Tensor,
    low: Tensor,
    high: Tensor,
    *,
    mode: str = "MIN_COMBINED",
    narrow_range: bool = False,
    axis: int = -1,
    dtype: int = 0,
) -> Tensor:
    first, last = int(np.iinfo(x.dtype).min), int(np.iinfo(x.dtype).max)
    if mode == "SCALED":
        step = b.Divide(high, last)
        step = b.Maximum(step, b.Divide(low, first + narrow_range)) if first else step
        y = quantization.dequantize(b, x, Grid(step, axis=axis))
    else:
        step = b.Divide(b.Subtract(high, low), last - first)
        if mode == "MIN_FIRST":
            steps = b.Divide(low, step)
            rounded = b.Multiply(b.Multiply(b.Sign(steps), b.Floor(b.Add(b.Abs(steps), 0.5))), step)
            low = b.Select(b.Equal(step, 0), low, rounded)
        y = b.Add(quantization.dequantize(b, x, Grid(step, b.const(first, x.dtype), axis)), along_axis(b, low, x, axis))
    return cast(b, y, element_type(dtype)) if dtype else y
