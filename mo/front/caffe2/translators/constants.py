"""The fills: stored tensors, and tensors of one value."""

from __future__ import annotations

import math

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.caffe2.arguments import element_type
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, F64, I16, I32, I64, STRING, U8, Array, DType
from mo.graph.weights import check_shape, in_memory_if_small
from mo.lowering.operands import cast
from mo.lowering.ranges import arange
from mo.ops.values import SMALL_BYTES
from mo.utils.shape import as_scalar, join

_STORED_TYPES = {
    "GivenTensorDoubleFill": F64,
    "GivenTensorBoolFill": BOOL,
    "GivenTensorIntFill": I32,
    "GivenTensorInt16Fill": I16,
    "GivenTensorInt64Fill": I64,
}


def stored(b: Translation, values: Array, sizes: list[int], dtype: DType) -> Tensor:
    check_shape(tuple(sizes))
    if values.size != math.prod(sizes):
        raise Error(f"its {values.size} values do not fit the shape {sizes}")
    if (values.dtype == STRING) != (dtype == STRING):
        raise Error("its values are not of its type")
    values = in_memory_if_small(values).reshape(sizes)
    if values.nbytes <= SMALL_BYTES:
        values = np.require(values, requirements=["C", "A"])
    return cast(b, b.const(values, name=b.name), dtype)


@translator("GivenTensorFill", *_STORED_TYPES)
def given_fill(b: Translation, *, values: Array, shape: list[int] | None = None, dtype: int = 1) -> Tensor:
    return stored(b, values, shape or [], _STORED_TYPES.get(b.record.op) or element_type(dtype))


@translator("GivenTensorStringFill")
def string_fill(b: Translation, *, values: Array, shape: list[int] | None = None) -> Tensor:
    return stored(b, values, shape or [], STRING)


@translator("GivenTensorByteStringToUInt8Fill")
def byte_fill(b: Translation, *, values: Array, shape: list[int] | None = None) -> Tensor:
    if values.dtype == STRING:
        values = np.frombuffer(b"".join(values), U8)
    return stored(b, values, shape or [], U8)


@translator("ConstantFill")
def constant_fill(
    b: Translation,
    like: Tensor | None = None,
    filler: Tensor | None = None,
    *,
    value: float = 0.0,
    dtype: int | None = None,
    shape: list[int] | None = None,
    extra_shape: list[int] | None = None,
    input_as_shape: bool = False,
) -> Tensor:
    """Without a `dtype`, a whole number makes int64."""
    kind = element_type(dtype) if dtype is not None else I64 if isinstance(value, int) else F32
    check_shape(tuple(shape or ()))
    sizes = (
        join(b, shape or [])
        if like is None
        else join(b, like if input_as_shape else b.ShapeOf(like), extra_shape or [])
    )
    return b.Broadcast(b.const(np.array(value).astype(kind)) if filler is None else as_scalar(b, filler), sizes)


@translator("Range")
def range_(b: Translation, first: Tensor, stop: Tensor | None = None, step: Tensor | None = None) -> Tensor:
    start, stop = (b.const(0, first.dtype), first) if stop is None else (first, stop)
    return arange(b, *(as_scalar(b, x) for x in (start, stop, step or b.const(1, first.dtype))))


@translator("XavierFill", "MSRAFill", "GaussianFill", "UniformFill", "UniformIntFill")
def random_fill(b: Translation, *operands: Tensor) -> Tensor:
    raise UnsupportedError("it draws random weights, so the net is not trained; export it with mobile_exporter.Export")
