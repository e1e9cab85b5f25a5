"""Ops that make tensors from attributes or sizes."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.weights import Constant, load
from mo.utils import shape


@translator("Constant", "Initializer")
def constant(b: Translation, **forms: object) -> Tensor:
    (value,) = forms.values()
    return b.const(value)


@translator("ConstantOfShape")
def constant_of_shape(b: Translation, sizes: Tensor, *, value: Constant | None = None) -> Tensor:
    return b.Broadcast(0.0 if value is None else load(value).reshape(()), sizes)


@translator("Range")
def range_(b: Translation, start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    return b.Range(*(shape.as_scalar(b, x) for x in (start, limit, delta)), output_type=start.dtype)


@translator("Shape")
def shape_of(b: Translation, x: Tensor, *, start: int = 0, end: int | None = None) -> Tensor:
    return shape.sizes_between(b, x, start, end)
