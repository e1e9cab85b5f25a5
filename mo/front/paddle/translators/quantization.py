"""The quantization of PaddleSlim's models. A scale there is the largest magnitude, and not the step."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, I8
from mo.lowering.operands import cast
from mo.lowering.quantization import Grid, dequantize, fake_quantize, quantize
from mo.utils import shape


def _grid(b: Translation, largest: Tensor, top: int, axis: int = -1) -> Grid:
    steps = b.Divide(b.Maximum(cast(b, largest, F32), 1e-30), top)
    return Grid(shape.as_scalar(b, steps) if steps.shape in ((), (1,)) or axis < 0 else steps, None, axis)


def _top(bit_length: int) -> int:
    if not 2 <= bit_length <= 8:
        raise UnsupportedError(f"codes of {bit_length} bits are not supported")
    return 2 ** (bit_length - 1) - 1


def _bottom_and_rounding(top: int, round_type: int) -> tuple[int, str]:
    """The lowest code, and where ties go."""
    return (-top, "half_away_from_zero") if round_type else (-top - 1, "half_to_even")


@translator("quantize_linear", "dequantize_linear")
def linear(
    b: Translation,
    x: Tensor,
    largest: Tensor,
    *unused: Tensor | None,
    quant_axis: int = 0,
    bit_length: int = 8,
    qmin: int = -128,
    qmax: int = 127,
    round_type: int = 0,
    is_test: bool = True,
    only_observer: bool = False,
) -> Tensor:
    """Paddle ignores the zero point. It holds codes in floats, which become int8 here."""
    if only_observer:
        return x
    if (qmin, qmax) != (-128, 127) and qmax != _top(bit_length):
        raise UnsupportedError(f"codes from {qmin} to {qmax} are not supported")
    grid = _grid(b, largest, top := _top(bit_length), quant_axis)
    if b.record.op == "dequantize_linear":
        return dequantize(b, cast(b, x, I8) if x.constant is not None else x, grid)
    bottom, rounding = _bottom_and_rounding(top, round_type)
    return quantize(b, x, grid, I8, code_range=(bottom, top), rounding=rounding)


@translator(
    "fake_quantize_dequantize_abs_max",
    "fake_channel_wise_quantize_dequantize_abs_max",
    "fake_quantize_dequantize_moving_average_abs_max",
)
def simulated(
    b: Translation,
    x: Tensor,
    largest: Tensor | None = None,
    *unused: Tensor | None,
    bit_length: int = 8,
    quant_axis: int = 0,
    round_type: int = 1,
    moving_rate: float = 0.9,
    is_test: bool = True,
) -> Tensor:
    """Without a stored scale, `x` gives its own."""
    quant_axis = quant_axis if "channel_wise" in b.record.op else -1
    axes = [axis for axis in range(x.rank) if axis != quant_axis]
    grid = _grid(b, largest or b.ReduceMax(b.Abs(x), axes, keep_dims=False), top := _top(bit_length), quant_axis)
    bottom, rounding = _bottom_and_rounding(top, round_type)
    return fake_quantize(b, x, grid, bottom, top, rounding)
