"""Products of vectors, matrices and tensors. Under autocast, the operands take the type of the result."""

from __future__ import annotations

from functools import reduce
from string import ascii_letters
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.operands import Scalar, aten, promoted, stated_argument, typed
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import I32, is_integer
from mo.lowering import matrices
from mo.lowering.operands import cast, reshaped, resized, slice_axis
from mo.ops.einsum import parse_equation, spell_equation
from mo.utils import shape


def _factors(b: Translation, *operands: Scalar) -> list[Tensor]:
    """Sums of narrow integers wrap, where OpenVINO's products would saturate."""
    return [cast(b, x, I32) if is_integer(x.dtype) and x.dtype.itemsize < 4 else x for x in promoted(b, *operands)]


@aten("matmul", "linalg_matmul", "mm", "bmm", "mv", "dot", "vdot", "_int_mm")
def matmul(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    return b.MatMul(*_factors(b, x, _unrepeated(other, x)))


def _unrepeated(matrices: Tensor, partner: Tensor) -> Tensor:
    """The one matrix, if the batch only repeats it. A decomposed `linear` on strided data does that to its weight."""
    if matrices.node.type != "Broadcast" or matrices.dims[:-2] != partner.dims[:-2]:
        return matrices
    source = matrices.node.inputs[0]
    return source if matrices.rank > 2 and source.shape == matrices.dims[-2:] else matrices


@aten("linear")
def linear(b: Translation, x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    y = b.MatMul(*_factors(b, x, weight), transpose_b=weight.rank > 1)
    return b.Add(y, *_factors(b, bias)) if bias else y


@aten("outer", "ger")
def outer(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    x, other = promoted(b, x, other)
    return b.Multiply(b.Unsqueeze(x, [1]), other)


@aten("addmm", "addmv", "baddbmm", "addbmm", "addr")
def add_product(
    b: Translation, x: Tensor, first: Tensor, second: Tensor, beta: Scalar = 1, alpha: Scalar = 1
) -> Tensor:
    """With a `beta` of 0, not even the NaNs of `x` count."""
    y = (outer if b.record.op == "addr" else matmul)(b, first, second)
    x, beta, alpha = (typed(b, value, y.dtype) for value in _factors(b, x, beta, alpha))
    y = b.Multiply(b.ReduceSum(y, [0]) if b.record.op == "addbmm" else y, alpha)
    return y if beta.scalar == 0 else b.Add(y, b.Multiply(x, beta))


@aten("linalg_multi_dot", "chain_matmul")
def chain(b: Translation, tensors: list[Tensor]) -> Tensor:
    return reduce(b.MatMul, _factors(b, *tensors))


@aten("einsum")
def by_equation(b: Translation, equation: str, tensors: list[Tensor], path: Any = None) -> Tensor:
    return b.Einsum(*_factors(b, *tensors), equation=spell_equation(*parse_equation(equation)))


@aten("tensordot")
def tensordot(b: Translation, x: Tensor, other: Tensor, dims_self: list[int], dims_other: list[int]) -> Tensor:
    left, right = list(ascii_letters[: x.rank]), list(ascii_letters[x.rank : x.rank + other.rank])
    for own, partner in zip(dims_self, dims_other, strict=True):
        right[partner] = left[own]
    kept = "".join(label for label in left + right if (label in left) != (label in right))
    return by_equation(b, f"{''.join(left)},{''.join(right)}->{kept}", [x, other])


@aten("inner")
def inner(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    return tensordot(b, x, other, [-1], [-1]) if x.rank and other.rank else b.Multiply(*promoted(b, x, other))


@aten("bilinear")
def bilinear(b: Translation, x: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    y = by_equation(b, "...i,oij,...j->...o", [x, weight, input2])
    return b.Add(y, *_factors(b, bias)) if bias else y


@aten("_trilinear")
def trilinear(b: Translation, *tensors: Tensor, sumdim: list[int], unroll_dim: int = 1, **added: list[int]) -> Tensor:
    labels = ascii_letters[: tensors[0].rank + len(added["expand1"])]

    def without(axes: list[int]) -> str:
        return "".join(label for label in labels if label not in [labels[axis] for axis in axes])

    return by_equation(b, f"{','.join(map(without, added.values()))}->{without(sumdim)}", list(tensors))


@aten("linalg_vecdot")
def vector_products(b: Translation, x: Tensor, y: Tensor, dim: int = -1) -> Tensor:
    return b.ReduceSum(b.Multiply(*promoted(b, x, y)), [dim])


@aten("cross", "linalg_cross")
def cross(b: Translation, x: Tensor, other: Tensor, dim: int | None = None) -> Tensor:
    if dim is None:
        dim = stated_argument(b).sizes.index(3) if b.record.op == "cross" else -1
    (x1, x2), (y1, y2) = (
        [b.Gather(side, turn, dim) for turn in ([1, 2, 0], [2, 0, 1])] for side in promoted(b, x, other)
    )
    return b.Subtract(b.Multiply(x1, y2), b.Multiply(x2, y1))


@aten("kron")
def kronecker(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    rank = max(x.rank, other.rank)
    x, other = (reshaped(b, y, [1] * (rank - y.rank), b.ShapeOf(y)) for y in promoted(b, x, other))
    if not rank:
        return b.Multiply(x, other)
    y = b.Multiply(b.Unsqueeze(x, list(range(1, 2 * rank, 2))), b.Unsqueeze(other, list(range(0, 2 * rank, 2))))
    return reshaped(b, y, b.Multiply(b.ShapeOf(x), b.ShapeOf(other)))


@aten("_grouped_mm")
@translator("grouped_mm_fallback", domain="transformers")
def grouped_product(b: Translation, x: Tensor, weights: Tensor, offs: Tensor | None = None, bias: Any = None) -> Tensor:
    """Each run of rows, which ends at one of `offs`, by its own matrix: the experts of a mixture."""
    x, weights = promoted(b, x, weights)
    groups = hinted(weights.dims[0])
    if bias or weights.rank != 3 or x.rank != (2 if offs else 3) or not isinstance(groups, int):
        raise UnsupportedError("only rows can be grouped, for a fixed number of matrices and with no bias")
    if not offs:
        return b.MatMul(x, weights)
    ends, parts = shape.join(b, 0, offs), []
    for group in range(groups):
        rows = slice_axis(b, x, 0, b.Gather(ends, group, 0), b.Gather(ends, group + 1, 0))
        parts.append(b.MatMul(rows, b.Gather(weights, group, 0)))
    return resized(b, b.Concat(*parts, axis=0), [0], shape.sizes_of(b, x, [0]))


@aten("linalg_det", "det", "_linalg_det")
def determinant(b: Translation, x: Tensor) -> Tensor:
    return matrices.determinant(b, x)


@aten("linalg_inv", "inverse", "linalg_inv_ex")
def inverse(b: Translation, x: Tensor, check_errors: bool = False) -> list[Tensor]:
    return [b.annotated(precise=True).Inverse(x), b.Broadcast(b.const(0), shape.sizes_between(b, x, 0, -2))]
