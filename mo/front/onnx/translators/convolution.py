"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor


def _window(
    rank: int,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
) -> dict[str, Any]:
    pads = pads or [0] * 2 * rank
    return {
        "strides": strides or [1] * rank,
        "dilations": dilations or [1] * rank,
        "pads_begin": pads[:rank],
        "pads_end": pads[rank:],
        "auto_pad": "explicit" if auto_pad == "NOTSET" else auto_pad.lower(),
    }


@translator("Conv", "ConvTranspose")
def conv(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    group: int = 1,
    kernel_shape: list[int] | None = None,
    **window: Any,
) -> Tensor:
    rank, op = weights.rank - 2, "Convolution" if b.record.op == "Conv" else "ConvolutionBackpropData"
    if group != 1:
        op, weights = f"Group{op}", b.Reshape(weights, [group, -1, *weights.dims[1:]])
    (y,) = b.make(op, x, weights, **_window(rank, **window))
    return y if bias is None else b.Add(y, b.Reshape(bias, [1, -1] + [1] * rank))


@translator("MaxPool")
def max_pool(b: Translation, x: Tensor, *, kernel_shape: list[int], ceil_mode: int = 0, **window: Any) -> Tensor:
    rounding = "ceil_torch" if ceil_mode else "floor"
    return b.MaxPool(x, kernel=kernel_shape, rounding_type=rounding, **_window(len(kernel_shape), **window))
