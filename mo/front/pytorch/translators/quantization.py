"""Quantized models, as PT2E's `convert_pt2e` and quantization-aware training leave them."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.operands import Scalar, aten, result_type, typed
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, DType
from mo.lowering import quantization
from mo.lowering.quantization import Grid

_DOMAIN = "quantized_decomposed"


def _grid(
    b: Translation,
    codes: DType,
    scale: Scalar | None = None,
    zero_point: Scalar | None = None,
    scales: Tensor | None = None,
    zero_points: Tensor | None = None,
    axis: int = -1,
) -> Grid:
    return Grid(typed(b, scales or scale or 0, F32), typed(b, zero_points or zero_point or 0, codes), axis)


@translator("quantize_per_tensor", "quantize_per_channel", domain=_DOMAIN)
def quantize(b: Translation, x: Tensor, *steps: Any, quant_min: int, quant_max: int, **grid: Any) -> Tensor:
    dtype = result_type(b)
    return quantization.quantize(b, x, _grid(b, dtype, *steps, **grid), dtype, code_range=(quant_min, quant_max))


@translator("dequantize_per_tensor", "dequantize_per_channel", domain=_DOMAIN)
def dequantize(b: Translation, x: Tensor, *steps: Any, quant_min: int, quant_max: int, **grid: Any) -> Tensor:
    return quantization.dequantize(b, x, _grid(b, x.dtype, *steps, **grid))


@aten(*(f"fake_quantize_per_{kind}_affine{form}" for kind in ("tensor", "channel") for form in ("", "_cachemask")))
def fake_quantize(b: Translation, x: Tensor, *steps: Any, quant_min: int, quant_max: int, **grid: Any) -> Tensor:
    return quantization.fake_quantize(b, x, _grid(b, I32, *steps, **grid), quant_min, quant_max)
