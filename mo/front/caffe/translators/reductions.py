"""Reduction and ArgMax."""

from __future__ import annotations

from typing import Any

from mo.error import ShapeError
from mo.front.caffe.translators.enums import member
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import high, hinted
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering import ordering
from mo.lowering.normalization import trailing_axes
from mo.lowering.operands import cast, stacked, with_unit_axes
from mo.lowering.reductions import reduced
from mo.lowering.reshaping import flatten
from mo.ops.shape_rules import axis_index

_REDUCTIONS = {"SUM": "ReduceSum", "ASUM": "ReduceL1", "SUMSQ": "ReduceSum", "MEAN": "ReduceMean"}


@translator("Reduction")
def reduction(b: Translation, x: Tensor, *, operation: Any = "SUM", axis: int = 0, coeff: float = 1) -> Tensor:
    """All axes from `axis` on go."""
    operation = member("operation", operation, list(_REDUCTIONS), first=1)
    terms = b.Multiply(x, x) if operation == "SUMSQ" else x
    return b.Multiply(reduced(b, _REDUCTIONS[operation], terms, trailing_axes(b, x, axis), keep=False), coeff)


@translator("ArgMax")
def arg_max(b: Translation, x: Tensor, *, out_max_val: bool = False, top_k: int = 1, axis: int | None = None) -> Tensor:
    """The indices are floats. On an axis, `out_max_val` gives the values in their place, and otherwise after them."""
    rows = flatten(b, x) if axis is None else x
    along = 1 if axis is None else axis_index(axis, x.rank)
    if not 1 <= top_k <= high(hinted(rows.dims[along])):
        raise ShapeError(f"its top_k of {top_k} must be from 1 to {hinted(rows.dims[along])}")
    has_indices = axis is None or not out_max_val
    values, indices = ordering.top_k(b, rows, b.const(top_k), along, index_type=I32, last=has_indices)
    places = cast(b, indices, x.dtype)
    if axis is not None:
        return values if out_max_val else places
    return with_unit_axes(b, stacked(b, [places, values] if out_max_val else [places], 1), x.rank - 3)
