"""Convolutions, forward and transposed."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import as_result, aten, per_axis, promoted, with_batch
from mo.graph.port import Tensor
from mo.lowering.convolution import convolve, convolve_transposed
from mo.lowering.windows import Window


@aten("convolution", "_convolution", "_convolution_mode", "conv1d", "conv2d", "conv3d")
@aten("conv_transpose1d", "conv_transpose2d", "conv_transpose3d")
def convolution(
    b: Translation,
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    transposed: bool = False,
    output_padding: Any = 0,
    groups: int | Tensor = 1,
) -> list[Tensor]:
    x, weight = promoted(b, x, weight)
    rank, bias = weight.rank - 2, bias and as_result(b, bias)
    margins = per_axis(0 if isinstance(padding, str) else padding, rank, "padding")
    steps, gaps = per_axis(stride, rank, "stride"), per_axis(dilation, rank, "dilation")
    window = Window.of(rank, steps, gaps, margins, margins, "same_upper" if padding == "same" else "explicit")

    def apply(images: Tensor) -> Tensor:
        if transposed or "transpose" in b.record.op:
            extra = per_axis(output_padding, rank, "output padding")
            return convolve_transposed(b, images, weight, window, bias, groups=groups, output_padding=extra)
        return convolve(b, images, weight, window, bias, groups=groups)

    return with_batch(b, x, rank, apply)
