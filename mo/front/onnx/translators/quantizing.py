"""Linear quantization, in the forms that the runtime recognizes. Every quantized op is built from these."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error
from mo.front.onnx.translators.narrow_types import exactly, limits, narrowed, unwrapped
from mo.graph.port import Tensor
from mo.graph.types import F32, U8, Array, DType, bits, is_float, is_integer
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape

# A quantized vector shorter than this is a bias or a set of zero points, and is better stored as floats.
_LONG_VECTOR = 1024
_TINY = 1e-35
# The CPU plugin takes an offset below this for 0, and so shifts a FakeQuantize with finer steps.
_FINEST_STEP = 1e-6
# Ops that only pick or move the elements of their first input, and so may as well run on the dequantized values.
_MOVES = {"Reshape", "Squeeze", "Unsqueeze", "Transpose", "Slice", "Gather", "Split", "VariadicSplit", "MaxPool",
          "DepthToSpace", "SpaceToDepth", "Tile", "Broadcast"}  # fmt: skip


def is_single(x: Tensor) -> bool:
    return x.shape is not None and all(size == 1 for size in x.shape)


def along(b: Builder, parameter: Tensor | None, x: Tensor, axis: int) -> Tensor | None:
    """A scale or zero point for the whole of `x` or for each index on `axis`, shaped to broadcast."""
    return parameter and laid_along(b, parameter, x, axis)


def laid_along(b: Builder, parameter: Tensor, x: Tensor, axis: int) -> Tensor:
    if is_single(parameter):
        return shape.as_scalar(b, parameter)
    if parameter.rank != 1:
        raise Error(f"'{parameter.label}' must be a scalar or a vector")
    axis = axis_index(axis, x.rank) if x.rank > 1 else 0
    others = [other for other in range(x.rank) if other != axis]
    return b.Unsqueeze(unwrapped(b, parameter), others) if others else parameter


def codes_as_float(b: Builder, x: Tensor, dtype: DType = F32) -> Tensor:
    """Quantized values as floats. Weights stay narrow, behind a Convert that never folds."""
    if bits(x.dtype) == 16 and is_float(x.dtype):
        return cast(b, x, dtype)
    x = unwrapped(b, x)
    if (stored := x.constant) is not None and bits(x.dtype) <= 16 and (x.rank > 1 or stored.size >= _LONG_VECTOR):
        return b.annotated(foldable=False).Convert(x, destination_type=dtype)
    return cast(b, x, dtype)


def _offset(b: Builder, zero: Tensor | None, dtype: DType) -> Tensor:
    """A zero point as floats: one number where all are equal."""
    if zero is None:
        return b.const(0, dtype)
    if (points := zero.value) is not None and points.size and (points == points.flat[0]).all():
        return b.const(float(points.flat[0]), dtype)
    return codes_as_float(b, zero, dtype)


def centered(b: Builder, q: Tensor, zero: Tensor | None, dtype: DType = F32) -> Tensor:
    """`q - zero`, as floats."""
    values, offset = codes_as_float(b, q, dtype), _offset(b, zero, dtype)
    if values.node.type == "Subtract" and offset.node.type == "Negative":
        steps, lowest = values.node.inputs
        if lowest is offset.node.inputs[0]:  # as `quantize_dynamically` leaves them
            return steps
    return b.Subtract(values, offset)


def dequantize(b: Builder, q: Tensor, scale: Tensor, zero: Tensor | None = None) -> Tensor:
    """`(q - zero) * scale`, in the type of `scale`. Where `q` was just quantized, the pair is one FakeQuantize."""
    if faked := _fake_quantize(b, q, scale, zero):
        return faked
    if scale.dtype != F32 and bits(q.dtype) > 8 and is_integer(q.dtype):  # f16 does not hold such integers
        return cast(b, dequantize(b, q, codes_as_float(b, scale), zero), scale.dtype)
    return rescaled(b, centered(b, q, zero, scale.dtype), scale)


def quantize(b: Builder, x: Tensor, scale: Tensor, zero: Tensor | None, dtype: DType, saturate: bool = True) -> Tensor:
    """`round(x / scale) + zero`, saturated to `dtype`. `x` and `scale` share a type."""
    division: dict[str, Any] = {"correctly_rounded": bits(dtype) <= 8}
    if x.constant is None and bits(x.dtype) == 16:  # else the runtime would round the scale's reciprocal, too
        division = {"quotient_type": x.dtype}
        x, scale = cast(b, x, F32), cast(b, scale, F32)
    steps, offset = (
        cast(b, b.annotated(**division).Divide(x, scale), F32),
        _offset(b, zero, F32),
    )
    if is_float(dtype):
        return narrowed(b, b.Add(steps, offset), dtype, saturate)
    span = limits(dtype)
    return exactly(b, b.Clamp(b.Add(b.Round(steps), offset), min=float(span.min), max=float(span.max)), dtype)


def quantize_dynamically(b: Builder, x: Tensor) -> list[Tensor]:
    """`x` as u8 over its own range, which is made to hold 0. Also returns the scale and the zero point."""
    least, scale = _own_range(b, x, 0, correctly_rounded=True)
    scale = b.Select(b.Equal(scale, 0), 1, scale)
    steps, lowest = _steps(b, x, least, scale, correctly_rounded=True)
    return [exactly(b, b.Subtract(steps, lowest), U8), scale, exactly(b, b.Negative(lowest), U8)]


def round_dynamically(b: Builder, x: Tensor) -> Tensor:
    """What dequantizing the results of `quantize_dynamically` gives. Here any scale will do where all of `x` is 0."""
    least, scale = _own_range(b, x, _TINY)
    return b.Multiply(_steps(b, x, least, scale)[0], scale)


def rescaled(b: Builder, steps: Tensor, scale: Tensor) -> Tensor:
    """`steps * scale`, in fewer ops where both come from `quantize_dynamically`."""
    if steps.node.meta.dynamic_steps:
        x, divisor = steps.node.inputs[0].node.inputs[0].node.inputs
        if divisor is scale:
            return round_dynamically(b, x)
    return b.Multiply(steps, scale)


def _own_range(b: Builder, x: Tensor, least_top: float, **division: bool) -> tuple[Tensor, Tensor]:
    axes = shape.axes_between(b, x)
    least, most = b.Minimum(b.ReduceMin(x, axes), 0), b.Maximum(b.ReduceMax(x, axes), least_top)
    return least, b.annotated(**division).Divide(b.Subtract(most, least), 255)


def _steps(b: Builder, x: Tensor, least: Tensor, scale: Tensor, **division: bool) -> tuple[Tensor, Tensor]:
    """`x` in steps from 0, and the lowest step. No element lies below that, so only the top needs a limit."""
    lowest = b.Round(b.annotated(**division).Divide(least, scale))
    return b.annotated(dynamic_steps=True).Minimum(
        b.Round(b.annotated(**division).Divide(x, scale)), b.Add(lowest, 255)
    ), lowest


def _fake_quantize(b: Builder, q: Tensor, scale: Tensor, zero: Tensor | None) -> Tensor | None:
    moves = []
    while q.node.type in _MOVES:
        moves.append(q)
        q = q.node.inputs[0]
    if not (made_from := _quantized_from(b, q)):
        return None
    x, *grid = made_from
    ends = _range(q.dtype, *grid) + _range(q.dtype, scale, _offset(b, zero, F32))
    if len(ends) < 4 or (moves and any(end.ndim for end in ends)):
        return None
    y = b.FakeQuantize(cast(b, x, F32), *ends, levels=2 ** bits(q.dtype))
    y = cast(b, y, scale.dtype)
    for moved in reversed(moves):
        y = b.rebuild_all(moved.node, y, *moved.node.inputs[1:])[moved.idx]
    return y


def _quantized_from(b: Builder, q: Tensor) -> tuple[Tensor, Tensor, Tensor] | None:
    """The operands from which `quantize` made `q`, less the steps that the builder dropped as doing nothing."""
    if not (q.node.type == "Convert" and q.node.meta.exact and is_integer(q.dtype) and bits(q.dtype) <= 8):
        return None
    clamp, span = q.node.inputs[0].node, limits(q.dtype)
    if clamp.type != "Clamp" or (clamp.min, clamp.max) != (span.min, span.max):
        return None
    rounded, zero = clamp.inputs[0].node, b.const(0, F32)
    if rounded.type == "Add":
        rounded, zero = rounded.inputs[0].node, rounded.inputs[1]
    if rounded.type != "Round" or rounded.mode != "half_to_even":
        return None
    steps = rounded.inputs[0]
    quotient = steps.node.inputs[0].node if steps.node.type == "Convert" else steps.node
    if quotient.type == "Divide" and is_float(quotient.output.dtype) and quotient.inputs[0].shape == q.shape:
        return quotient.inputs[0], quotient.inputs[1], zero
    return steps, b.const(1, F32), zero


def _range(dtype: DType, scale: Tensor, zero: Tensor) -> list[Array]:
    """The real values of the lowest and the highest code, where they are known and vary along one axis at most."""
    step, point, span = scale.value, zero.value, limits(dtype)
    if step is None or point is None or step.size != max(step.shape, default=1) or not (step > _FINEST_STEP).all():
        return []
    return [np.asarray((code - point) * step.astype(F32), F32) for code in (span.min, span.max)]
