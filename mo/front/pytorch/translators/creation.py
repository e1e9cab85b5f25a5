"""Ops that make a tensor from sizes and numbers. What PyTorch leaves uninitialized is 0."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Scalar, Size, aten, index_tensor, result_type, typed, vector
from mo.graph.port import Tensor
from mo.graph.types import F64, I64, is_float
from mo.lowering import matrices, ranges
from mo.lowering.indexing import one_hot
from mo.lowering.operands import cast, positions
from mo.lowering.signal import cosine_window
from mo.utils import shape

_WINDOWS = {"hann_window": (0.5, -0.5), "blackman_window": (0.42, -0.5, 0.08)}


def _filled(b: Translation, sizes: Tensor, value: Scalar | None) -> Tensor:
    value = int("ones" in b.record.op) if value is None else value
    return b.Broadcast(typed(b, value, result_type(b)), sizes)


@aten("full", "zeros", "ones", "empty", "empty_strided", "empty_permuted")
@aten("new_full", "new_zeros", "new_ones", "new_empty", "new_empty_strided")
def full(b: Translation, *like: Tensor, size: list[Size], fill_value: Scalar | None = None, **layout: Any) -> Tensor:
    return _filled(b, vector(b, size), fill_value)


@aten("full_like", "zeros_like", "ones_like", "empty_like")
def full_like(b: Translation, x: Tensor, fill_value: Scalar | None = None) -> Tensor:
    return _filled(b, b.ShapeOf(x), fill_value)


@aten("scalar_tensor")
def scalar_tensor(b: Translation, s: Scalar) -> Tensor:
    return typed(b, s, result_type(b))


@aten("arange")
def arange(b: Translation, *, end: Scalar, start: Scalar = 0, step: Scalar = 1) -> Tensor:
    """PyTorch counts the elements in f64, whatever their type."""
    limits = (start, end, step)
    has_fraction = any(is_float(x.dtype) if isinstance(x, Tensor) else isinstance(x, float) and x % 1 for x in limits)
    if not has_fraction or result_type(b) == I64:
        return b.Range(*(typed(b, x, I64) for x in limits))
    first, last, stride = (typed(b, x, F64) for x in limits)
    exact = b.annotated(precise=True)
    count = cast(exact, exact.Ceiling(exact.Divide(exact.Subtract(last, first), stride)), I64)
    return exact.Add(exact.Multiply(cast(exact, positions(b, count), F64), stride), first)


@aten("linspace")
def linspace(b: Translation, start: Scalar, end: Scalar, steps: Size) -> Tensor:
    dtype = result_type(b)
    first, last = (typed(b, x if is_float(dtype) else typed(b, x, dtype), F64) for x in (start, end))
    return ranges.linspace(b, first, last, index_tensor(b, steps))


@aten("logspace")
def logspace(b: Translation, start: Scalar, end: Scalar, steps: Size, base: float = 10.0) -> Tensor:
    return b.Power(float(base), linspace(b, start, end, steps))


@aten("eye")
def eye(b: Translation, n: Size, m: Size | None = None) -> Tensor:
    return matrices.eye(b, index_tensor(b, n), index_tensor(b, n if m is None else m), result_type(b))


@aten("tril_indices", "triu_indices")
def triangle_indices(b: Translation, row: Size, col: Size, offset: Size = 0) -> Tensor:
    rows = b.Add(b.Unsqueeze(positions(b, index_tensor(b, row)), [1]), index_tensor(b, offset))
    compare = b.LessEqual if b.record.op == "tril_indices" else b.GreaterEqual
    return b.NonZero(compare(positions(b, index_tensor(b, col)), rows))


@aten("one_hot")
def as_one_hot(b: Translation, x: Tensor, num_classes: Size = -1) -> Tensor:
    depth = b.Add(b.ReduceMax(x, shape.axes_between(b, x)), 1) if num_classes == -1 else index_tensor(b, num_classes)
    return one_hot(b, x, depth, b.const(1), b.const(0))


@aten("hamming_window", *_WINDOWS)
def window(
    b: Translation, window_length: Size, periodic: bool = True, alpha: float = 0.54, beta: float = 0.46
) -> Tensor:
    length = index_tensor(b, window_length)
    weights = cosine_window(b, length, _WINDOWS.get(b.record.op, (alpha, -beta)), periodic)
    return b.Select(b.Equal(length, 1), 1, weights)
