"""The layers that combine blobs, with each other or with weights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Any

from mo.error import Error, ShapeError
from mo.front.caffe.prototxt import Message
from mo.front.caffe.translators.enums import member
from mo.front.caffe.translators.weights import learned, optional_bias, parted
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import Shape, hinted, product, show
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.broadcasting import aligned_left, along_axis
from mo.lowering.operands import cast
from mo.ops.shape_rules import axis_index

_ELTWISE = {"PROD": "Multiply", "SUM": "Add", "MAX": "Maximum"}


@translator("Eltwise")
def eltwise(b: Translation, x: Tensor, *others: Tensor, operation: Any = "SUM", coeff: Sequence[float] = ()) -> Tensor:
    """Caffe wants equal shapes. Forks broadcast, and so does this, between equal ranks."""
    op, terms = _ELTWISE[member("operation", operation, list(_ELTWISE))], [x, *others]
    if len({len(term.shape) for term in terms if term.shape is not None}) > 1:
        raise ShapeError("its bottoms differ in rank")
    if coeff and len(coeff) != len(terms):
        raise Error(f"it has {len(coeff)} of coeff for {len(terms)} bottoms")
    if coeff and op == "Add":
        terms = [b.Multiply(term, factor) for term, factor in zip(terms, coeff, strict=True)]
    return reduce(lambda total, term: b.make(op, total, term)[0], terms)


@translator("Axpy")
def axpy(b: Translation, scale: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return b.Add(b.Multiply(x, aligned_left(b, scale, x)), y)


@translator("Scale")
def scale(
    b: Translation,
    *operands: Tensor,
    axis: int = 1,
    num_axes: int = 1,
    bias_term: bool = False,
    filler: Message | None = None,
    bias_filler: Message | None = None,
) -> Tensor:
    x, factor, bias = _with_operand(b, operands, axis, num_axes, "scale", filler, further=1)
    y = b.Multiply(x, _laid_on(b, factor, x, axis))
    bias = optional_bias(b, bias, factor.dims, bias_term, bias_filler)
    return b.Add(y, _laid_on(b, bias, x, axis)) if bias else y


@translator("Bias")
def bias(b: Translation, *operands: Tensor, axis: int = 1, num_axes: int = 1, filler: Message | None = None) -> Tensor:
    x, term = _with_operand(b, operands, axis, num_axes, "bias", filler)
    return b.Add(x, _laid_on(b, term, x, axis))


def _laid_on(b: Translation, term: Tensor, x: Tensor, axis: int) -> Tensor:
    """Caffe ignores the axis of a scalar."""
    return along_axis(b, term, x, axis_index(axis, x.rank)) if term.rank else term


def _with_operand(
    b: Translation,
    operands: Sequence[Tensor],
    axis: int,
    num_axes: int,
    what: str,
    filler: Message | None,
    further: int = 0,
) -> list[Any]:
    """The first bottom, then the second or else a blob over `num_axes` of the first, then the further blobs."""
    is_learned = len(b.record.payload.bottoms) < 2
    (x, *others), blobs = parted(b, operands, is_learned + further)
    if is_learned:
        return [x, learned(b, blobs[0], _covered(x, axis, num_axes), what, filler), *blobs[1:]]
    if len(others) > 1:
        raise Error("it takes at most two bottoms")
    _covered(x, axis, others[0].rank)
    return [x, *others, *blobs]


def _covered(x: Tensor, axis: int, count: int) -> Shape:
    sizes = x.dims[axis_index(axis, x.rank) :] if count else ()
    if not -1 <= count <= len(sizes):
        raise ShapeError(f"{show(tuple(map(hinted, x.dims)))} does not have {count} axes from axis {axis} on")
    return sizes if count == -1 else sizes[:count]


@translator("InnerProduct")
def inner_product(
    b: Translation,
    x: Tensor,
    weights: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    num_output: int,
    bias_term: bool = True,
    axis: int = 1,
    transpose: bool = False,
    weight_filler: Message | None = None,
    bias_filler: Message | None = None,
) -> Tensor:
    axis = axis_index(axis, x.rank)
    sizes = (num_output, product(x.dims[axis:]))
    weights = learned(b, weights, sizes[::-1] if transpose else sizes, "matrix", weight_filler)
    rows = b.Reshape(x, [0] * axis + [weights.dims[not transpose]])
    y = b.MatMul(rows, weights, transpose_b=not transpose)
    bias = optional_bias(b, bias, [num_output], bias_term, bias_filler)
    return b.Add(y, bias) if bias else y


@translator("Embed")
def embed(
    b: Translation,
    ids: Tensor,
    table: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    num_output: int,
    input_dim: int,
    bias_term: bool = True,
    weight_filler: Message | None = None,
    bias_filler: Message | None = None,
) -> Tensor:
    y = b.Gather(learned(b, table, [input_dim, num_output], "table", weight_filler), cast(b, ids, I32), 0)
    bias = optional_bias(b, bias, [num_output], bias_term, bias_filler)
    return b.Add(y, bias) if bias else y
