"""Ops that make tensors from attributes or sizes."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, STRING, DType
from mo.graph.weights import Constant, load
from mo.lowering.matrices import eye
from mo.lowering.ranges import arange
from mo.utils import shape

_LITERAL_TYPES: dict[str, DType] = {"value_float": F32, "value_floats": F32, "value_int": I64, "value_ints": I64,
                  "value_string": STRING, "value_strings": STRING}  # fmt: skip


@translator("Constant", "Initializer")
def constant(b: Translation, **forms: Any) -> Tensor:
    if len(forms) != 1:
        raise Error(f"it must have exactly one value, and has {len(forms)}")
    ((form, value),) = forms.items()
    if form == "value" and isinstance(value, str):  # PyTorch wrote a device's name so
        raise Error(f"its value is the text {value[:40]!r} and not a tensor")
    return b.const(value, _LITERAL_TYPES.get(form))


@translator("ConstantOfShape")
def constant_of_shape(b: Translation, sizes: Tensor, *, value: Constant | None = None) -> Tensor:
    if value is not None and value.size != 1:
        raise Error(f"its value must have one element, and has {value.size}")
    return b.Broadcast(0.0 if value is None else load(value).reshape(()), sizes)


@translator("Range")
def range_(b: Translation, start: Tensor, limit: Tensor, delta: Tensor, *, stash_type: int = 1) -> Tensor:
    return arange(b, start, limit, delta)


@microsoft("Range")
def range_of_unit_steps(b: Translation, start: Tensor, limit: Tensor, delta: Tensor | None = None) -> Tensor:
    return range_(b, start, limit, delta or b.const(1, start.dtype))


@translator("Shape")
def shape_of(b: Translation, x: Tensor, *, start: int = 0, end: int | None = None) -> Tensor:
    return shape.sizes_between(b, x, start, end)


@translator("Size")
def size(b: Translation, x: Tensor) -> Tensor:
    return b.ReduceProd(b.ShapeOf(x), [0])


@translator("EyeLike")
def eye_like(b: Translation, x: Tensor, *, dtype: int | None = None, k: int = 0) -> Tensor:
    if x.shape is not None and x.rank != 2:
        raise Error(f"its input must be a matrix, and has rank {x.rank}")
    rows, columns = shape.sizes_of(b, x, -2), shape.sizes_of(b, x, -1)
    return eye(b, rows, columns, x.dtype if dtype is None else element_type(dtype), k)
