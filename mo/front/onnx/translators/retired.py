"""The experimental ops that ONNX dropped in opset 10. Old files hold them, and onnxruntime still runs most."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import F32, INT64_MAX
from mo.lowering import activations
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import reshaped
from mo.utils.shape import as_int64, join


@translator("Affine")
def affine(b: Translation, x: Tensor, *, alpha: float = 1, beta: float = 0) -> Tensor:
    return activations.affine(b, x, alpha, beta)


@translator("Scale")
def scaled(b: Translation, x: Tensor, *, scale: float = 1) -> Tensor:
    return b.Multiply(x, scale)


@translator("ScaledTanh")
def scaled_tanh(b: Translation, x: Tensor, *, alpha: float, beta: float) -> Tensor:
    return activations.scaled_tanh(b, x, alpha, beta)


@translator("ParametricSoftplus")
def parametric_softplus(b: Translation, x: Tensor, *, alpha: float, beta: float) -> Tensor:
    return activations.scaled_softplus(b, x, alpha, beta)


@translator("ImageScaler")
def image_scaler(b: Translation, x: Tensor, *, scale: float = 1, bias: Sequence[float] = ()) -> Tensor:
    y = b.Multiply(x, scale)
    return b.Add(y, along_axis(b, b.const(bias, x.dtype), x, 1)) if bias else y


@translator("Crop")
def crop(b: Translation, x: Tensor, *, border: list[int], scale: Sequence[int] = ()) -> Tensor:
    """`border` is (left, top, right, bottom). `scale` is the height and width to keep, and overrides the last two."""
    if len(border) != 4 or len(scale) not in (0, 2) or min(*border, *scale) < 0:
        raise Error("it needs four borders and no or two sizes, none of them negative")
    left, top, right, bottom = border
    ends = [top + scale[0], left + scale[1]] if scale else [-bottom or INT64_MAX, -right or INT64_MAX]
    return b.Slice(x, [top, left], ends, [1, 1], [2, 3])


@translator("ConstantFill")
def constant_fill(b: Translation, x: Tensor | None = None, *, value: float = 0, dtype: int = 1, **sizes: Any) -> Tensor:
    return b.Broadcast(b.const(value, element_type(dtype)), _sizes_to_fill(b, x, **sizes))


@translator("GivenTensorFill")
def given_tensor_fill(b: Translation, x: Tensor | None = None, *, values: list[float], **sizes: Any) -> Tensor:
    return reshaped(b, b.const(np.array(values, F32)), _sizes_to_fill(b, x, **sizes))


def _sizes_to_fill(
    b: Translation,
    x: Tensor | None,
    shape: Sequence[int] = (),
    extra_shape: Sequence[int] = (),
    input_as_shape: int = 0,
) -> Tensor:
    if x is None:
        return b.const(list(shape))
    return join(b, as_int64(b, x) if input_as_shape else b.ShapeOf(x), list(extra_shape))


@translator("MemcpyFromHost", "MemcpyToHost")
def copy_between_devices(b: Translation, x: Tensor) -> Tensor:
    """onnxruntime leaves these in a model that it has optimized for a GPU."""
    return x
