"""The Int8 ops. A quantized blob is the real values that its codes stand for, so each op is its float twin, rounded."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.caffe2.arguments import lenient
from mo.front.caffe2.translators import elementwise, images, movement, products, windows
from mo.front.caffe2.translators.constants import stored
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, U8, Array, DType
from mo.lowering.quantization import Grid, dequantize, quantize

_TWINS: dict[str, Callable[..., Any]] = {
    "Int8Quantize": elementwise.identity,
    "Int8Add": lambda b, *terms: reduce(b.Add, terms),
    "Int8Sum": lambda b, *terms: reduce(b.Add, terms),
    "Int8Conv": windows.conv,
    "Int8ConvTranspose": windows.conv_transpose,
    "Int8FC": products.fully_connected,
    "Int8AveragePool": windows.pool,
    "Int8MaxPool": windows.pool,
    "Int8LeakyRelu": elementwise.leaky_relu,
    "Int8Sigmoid": lambda b, x: b.Sigmoid(x),
    "Int8Softmax": elementwise.softmax,
    "Int8RoIAlign": images.roi_align,
}
_WITH_RELU = ("Int8AddRelu", "Int8SumRelu", "Int8ConvRelu", "Int8AveragePoolRelu", "Int8MaxPoolRelu")
# These only move or choose codes, and need no rounding.
_MOVERS: dict[str, Callable[..., Any]] = {
    "Int8Dequantize": elementwise.identity,
    "Int8Relu": lambda b, x: b.Relu(x),
    "Int8ChannelShuffle": movement.channel_shuffle,
    "Int8Flatten": movement.flatten,
    "Int8Reshape": movement.reshape,
    "Int8ResizeNearest": images.resize_image,
    "Int8Slice": movement.slice_,
    "Int8Transpose": movement.transpose,
}


def _grid(b: Translation, scale: float, zero: int, dtype: DType) -> Grid:
    if not 0 < scale < math.inf or not 0 <= zero <= 255:
        raise Error("its Y_scale must be positive, and its Y_zero_point must lie between 0 and 255")
    return Grid(b.const(scale, F32), b.const(zero, dtype))


@translator("Int8GivenTensorFill", "Int8GivenIntTensorFill")
def given_fill(
    b: Translation, *, values: Array, shape: list[int] | None = None, Y_scale: float = 1, Y_zero_point: int = 0
) -> Tensor:
    dtype = U8 if b.record.op == "Int8GivenTensorFill" else I32
    return dequantize(b, stored(b, values, shape or [], dtype), _grid(b, Y_scale, Y_zero_point, dtype))


@translator(*_TWINS, *_WITH_RELU)
def rounded(
    b: Translation, x: Tensor, *others: Tensor, Y_scale: float | None = None, Y_zero_point: int = 0, **arguments: Any
) -> Tensor:
    """Their means count the padding."""
    if b.record.payload.message.engine.startswith("DNNLOWP") and (
        Y_scale is None or arguments.get("dequantize_output")
    ):
        raise UnsupportedError("the engine DNNLOWP is supported only with a Y_scale, and without dequantize_output")
    op, grid = b.record.op, _grid(b, 1 if Y_scale is None else Y_scale, Y_zero_point, U8)
    twin = lenient(_TWINS[op.removesuffix("Relu") if op in _WITH_RELU else op])
    y = twin(b, x, *others, **{"order": "NHWC", "count_include_pad": True, **arguments})
    return dequantize(b, quantize(b, b.Relu(y) if op in _WITH_RELU else y, grid, U8), grid)


@translator("Int8Concat")
def concat(b: Translation, first: Tensor, *others: Tensor, axis: int | None = None, order: str = "") -> list[Tensor]:
    return movement.concat(b, first, *others, axis=0 if axis is None and not order else axis, order=order or "NCHW")


@translator(*_MOVERS)
def moved(b: Translation, x: Tensor, *others: Tensor, **arguments: Any) -> Any:
    return lenient(_MOVERS[b.record.op])(b, x, *others, **{"order": "NHWC", **arguments})
