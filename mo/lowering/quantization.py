"""Linear quantization, as every front end makes it. `mo.ops.quantization` says how scales and zero points are laid out.

Rules fuse the internal ops that these functions make, and `mo.lowering.quantized_forms` spells out what is left.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from mo.graph.port import Tensor
from mo.graph.types import F32, I8, I16, I32, U8, U16, DType
from mo.lowering.casts import exactly
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.ops.casts import limits

LEAST_STEP = float(limits(F32).tiny)


class Grid(NamedTuple):
    """What codes stand for: `(code - zero) * scale`, for the whole tensor, along an axis, or in blocks on an axis."""

    scale: Tensor
    zero: Tensor | None = None
    axis: int = -1
    block_size: int = 0


def quantize(b: Builder, x: Tensor, grid: Grid, dtype: DType, **options: Any) -> Tensor:
    """The codes of `x`, computed in the type of the scale. The options are Quantize's other attributes."""
    return _on_grid(b, "Quantize", cast(b, x, grid.scale.dtype), grid, destination_type=dtype, **options)


def dequantize(b: Builder, codes: Tensor, grid: Grid) -> Tensor:
    """The real values of `codes`, in the type of the scale."""
    return _on_grid(b, "Dequantize", codes, grid)


def fake_quantize(
    b: Builder, x: Tensor, grid: Grid, lowest: int, highest: int, rounding: str = "half_to_even"
) -> Tensor:
    """`x` rounded to the grid, between these two codes."""
    fits = (dtype for dtype in (I8, U8, I16, U16) if limits(dtype).min <= lowest and highest <= limits(dtype).max)
    codes = quantize(b, x, grid, next(fits, I32), code_range=(lowest, highest), rounding=rounding)
    return dequantize(b, codes, grid)


def fake_quantize_between(b: Builder, x: Tensor, low: Tensor, high: Tensor, bits: int, narrow_range: bool) -> Tensor:
    """`x` rounded to the levels of a range, which is shifted so that 0 is one. A narrow range has one level less."""
    first, last = int(narrow_range), 2**bits - 1
    scale = b.Divide(b.Subtract(high, low), last - first)
    zero = b.Subtract(first, b.Select(b.Equal(low, 0), 0, b.Divide(low, scale)))
    zero = b.Floor(b.Add(b.Clamp(zero, min=float(first), max=float(last)), 0.5))
    middle = 2 ** (bits - 1)  # signed codes are what the runtime wants of weights
    grid = Grid(b.Maximum(scale, LEAST_STEP), b.Subtract(zero, middle))
    return fake_quantize(b, x, grid, first - middle, last - middle, "half_up")


def round_dynamically(b: Builder, x: Tensor) -> Tensor:
    """`x` rounded to 256 levels over its own range, as the three outputs of DynamicQuantize stand for it."""
    codes, scale, zero = b.make("DynamicQuantize", x)
    return dequantize(b, codes, Grid(scale, zero))


def centered(b: Builder, codes: Tensor, zero: Tensor | None, axis: int = -1) -> Tensor:
    """`codes - zero`, as f32."""
    return dequantize(b, codes, Grid(b.const(1, F32), zero, axis))


def integer_sums(b: Builder, product: Tensor) -> Tensor:
    """The exact int32 result of a matrix product or convolution whose operands are `centered` 8-bit codes."""
    return exactly(b, product, I32)


def _on_grid(b: Builder, op: str, x: Tensor, grid: Grid, **attributes: Any) -> Tensor:
    operands = (x, grid.scale, grid.zero) if grid.zero else (x, grid.scale)
    return b.make(op, *operands, axis=grid.axis, block_size=grid.block_size, **attributes)[0]
