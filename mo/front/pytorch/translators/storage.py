"""Stored tensors, state, and the ops that only copy a tensor or change its type."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.source import INTERNAL
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.complex_numbers import Complex
from mo.front.pytorch.operands import Scalar, aten, result_type, typed
from mo.front.pytorch.program import Weight
from mo.graph.port import Tensor
from mo.graph.types import F64, Array
from mo.graph.weights import copy_out, deferred
from mo.lowering.grids import element_positions
from mo.ops.values import SMALL_BYTES


@translator("weight", domain=INTERNAL)
def weight(b: Translation, stored: Weight) -> Tensor | Complex:
    view = stored.view()
    return Complex(_constant(b, view.real), _constant(b, view.imag)) if view.dtype.kind == "c" else _constant(b, view)


def _constant(b: Translation, view: Array) -> Tensor:
    """An expanded tensor stays as small as it is stored."""
    distinct = view[(*(slice(None if stride else 1) for stride in view.strides), ...)]
    if distinct.flags.c_contiguous:
        x = b.const(distinct, name=b.name)
    else:
        x = b.const(copy_out(distinct) if distinct.nbytes <= SMALL_BYTES else deferred(distinct), name=b.name)
    return x if distinct.shape == view.shape else b.Broadcast(x, list(view.shape))


@translator("read_state", domain=INTERNAL)
def read_state(b: Translation, first: Tensor | Complex, name: str) -> Tensor:
    if isinstance(first, Complex):
        raise UnsupportedError("it is written to, and a state cannot be complex")
    return b.ReadValue(first, variable_id=name)


@translator("write_state", domain=INTERNAL)
def write_state(b: Translation, x: Tensor, name: str) -> Tensor:
    return b.Assign(x, variable_id=name)


@translator("number", domain=INTERNAL)
def number(b: Translation, value: float) -> Tensor:
    return b.const(value, F64 if isinstance(value, float) else None)


@translator("places", domain=INTERNAL)
def places(b: Translation, x: Tensor | Complex) -> Tensor:
    """The position of each element."""
    if isinstance(x, Complex):
        raise UnsupportedError("writing through this view of a complex tensor is not supported")
    return element_positions(b, b.ShapeOf(x))


@aten("alias", "clone", "contiguous", "detach", "lift_fresh", "positive", "pin_memory", "requires_grad", "data")
@aten("real", "conj", "_conj", "conj_physical", "_conj_physical", "resolve_conj", "resolve_neg", "to_dense")
@aten("to", "_to_copy", "type_as", "_autocast_to_full_precision", "_autocast_to_reduced_precision")
@translator("convert_element_type", "device_put", domain="prims")
def identity(b: Translation, x: Tensor, other: Tensor | None = None, **settings: Any) -> Tensor:
    return typed(b, x, result_type(b))


@aten("copy")
def copy(b: Translation, x: Tensor, src: Scalar) -> Tensor:
    return b.Broadcast(typed(b, src, x.dtype), b.ShapeOf(x))


@aten("fill", "zero")
def fill(b: Translation, x: Tensor, value: Scalar = 0) -> Tensor:
    return copy(b, x, value)
