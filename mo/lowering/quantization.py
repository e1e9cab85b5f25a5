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
