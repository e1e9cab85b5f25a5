"""Pooling over windows or to a given size, and its reverse."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Size, aten, per_axis, spatial_rank, vector, with_batch
from mo.graph.port import Tensor
from mo.graph.types import I32, is_float
from mo.lowering import grids, pooling
from mo.lowering.windows import Window


def _window(rank: int, kernel_size: Any, stride: Any, padding: Any, dilation: Any = 1) -> tuple[list[int], Window]:
    kernel, margins = per_axis(kernel_size, rank, "kernel"), per_axis(padding, rank, "padding")
    steps = per_axis(stride or kernel, rank, "stride")
    return kernel, Window.of(rank, steps, per_axis(dilation, rank, "dilation"), margins, margins)


@aten(
    "max_pool1d",
    "max_pool2d",
    "max_pool3d",
    "max_pool1d_with_indices",
    "max_pool2d_with_indices",
    "max_pool3d_with_indices",
)
def max_pool(
    b: Translation,
    x: Tensor,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: bool = False,
) -> list[Tensor]:
    kernel, window = _window(spatial_rank(b), kernel_size, stride, padding, dilation)
    return with_batch(
        b, x, window.rank, lambda x: pooling.max_pool(b, x, kernel, window, ceil_mode=ceil_mode, index_axis=2)
    )


@aten("avg_pool1d", "avg_pool2d", "avg_pool3d")
def average_pool(
    b: Translation,
    x: Tensor,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> list[Tensor]:
    kernel, window = _window(spatial_rank(b), kernel_size, stride, padding)

    def pool(x: Tensor) -> Tensor:
        if divisor_override:
            return b.Divide(pooling.sum_pool(b, x, kernel, window, ceil_mode=ceil_mode), divisor_override)
        counts_padding = count_include_pad and any(window.pads_begin)
        return pooling.average_pool(b, x, kernel, window, ceil_mode=ceil_mode, count_padding=counts_padding)

    if not is_float(x.dtype):
        raise UnsupportedError("OpenVINO does not truncate the means of integers")
    return with_batch(b, x, window.rank, pool)


@aten(
    "adaptive_avg_pool1d", "adaptive_avg_pool2d", "adaptive_avg_pool3d", "_adaptive_avg_pool2d", "_adaptive_avg_pool3d"
)
def adaptive_average_pool(b: Translation, x: Tensor, output_size: list[Size]) -> list[Tensor]:
    rank = spatial_rank(b)
    if all(size == 1 for size in output_size):
        return [b.ReduceMean(x, list(range(x.rank - rank, x.rank)), keep_dims=True)]
    return with_batch(b, x, rank, lambda x: b.AdaptiveAvgPool(x, vector(b, output_size)))


@aten("adaptive_max_pool1d", "adaptive_max_pool2d", "adaptive_max_pool3d")
def adaptive_max_pool(b: Translation, x: Tensor, output_size: list[Size]) -> list[Tensor]:
    rank = spatial_rank(b)
    pooled = with_batch(
        b, x, rank, lambda x: b.make("AdaptiveMaxPool", x, vector(b, output_size), index_element_type=I32)
    )
    if all(size == 1 for size in output_size):
        pooled[0] = b.ReduceMax(x, list(range(x.rank - rank, x.rank)), keep_dims=True)
    return pooled


@aten("max_unpool2d", "max_unpool3d")
def max_unpool(b: Translation, x: Tensor, indices: Tensor, output_size: list[Size], **window: Any) -> Tensor:
    """The indices count within each plane."""
    return grids.max_unpool_planes(b, x, indices, vector(b, output_size), spatial_rank(b))
