"""Ops on the diagonals of matrices."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.attributes import constant_ints
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.operands import positions, reshaped
from mo.utils import shape


def _offsets(b: Translation, rows: Tensor, columns: Tensor) -> Tensor:
    """How far each element of a matrix lies above the main diagonal."""
    return b.Subtract(positions(b, columns), b.Unsqueeze(positions(b, rows), [1]))


def _offsets_in(b: Translation, x: Tensor) -> Tensor:
    return _offsets(b, shape.sizes_of(b, x, -2), shape.sizes_of(b, x, -1))


def _require_main_diagonal(k: Tensor | None) -> None:
    if k is not None and any(constant_ints(k, "diagonal")):
        raise UnsupportedError("only the main diagonal is supported")


@translator("MatrixBandPart")
def band_part(b: Translation, x: Tensor, below: Tensor, above: Tensor) -> Tensor:
    """A negative limit keeps the whole triangle."""
    offsets = _offsets_in(b, x)
    within = (
        b.LogicalOr(b.LessEqual(distance, shape.as_int64(b, limit)), b.Less(limit, 0))
        for distance, limit in ((b.Negative(offsets), below), (offsets, above))
    )
    return b.Select(b.LogicalAnd(*within), x, 0)


@translator("MatrixDiag", "MatrixDiagV2", "MatrixDiagV3")
def matrix_diag(
    b: Translation,
    diagonal: Tensor,
    k: Tensor | None = None,
    rows: Tensor | None = None,
    columns: Tensor | None = None,
    fill: Tensor | None = None,
    *,
    align: str = "",
) -> Tensor:
    _require_main_diagonal(k)
    size = shape.sizes_of(b, diagonal, -1)
    height, width = (size if n is None else b.Maximum(shape.as_int64(b, n), size) for n in (rows, columns))
    return _with_diagonal(b, _offsets(b, height, width), diagonal, fill or 0)


@translator("MatrixSetDiag", "MatrixSetDiagV2", "MatrixSetDiagV3")
def set_diag(b: Translation, x: Tensor, diagonal: Tensor, k: Tensor | None = None, *, align: str = "") -> Tensor:
    _require_main_diagonal(k)
    return _with_diagonal(b, _offsets_in(b, x), diagonal, x)


def _with_diagonal(b: Translation, offsets: Tensor, diagonal: Tensor, rest: Tensor | int) -> Tensor:
    columns = b.Minimum(positions(b, shape.sizes_of(b, offsets, 1)), b.Subtract(shape.sizes_of(b, diagonal, -1), 1))
    return b.Select(b.Equal(offsets, 0), b.Gather(diagonal, b.Unsqueeze(columns, [0]), -1), rest)


@translator("MatrixDiagPart", "MatrixDiagPartV2", "MatrixDiagPartV3")
def diag_part(
    b: Translation, x: Tensor, k: Tensor | None = None, fill: Tensor | None = None, *, align: str = ""
) -> Tensor:
    _require_main_diagonal(k)
    rows, columns = shape.sizes_of(b, x, -2), shape.sizes_of(b, x, -1)
    flat = reshaped(b, x, shape.sizes_between(b, x, 0, -2), b.Multiply(rows, columns))
    return b.Gather(flat, b.Multiply(positions(b, b.Minimum(rows, columns)), b.Add(columns, 1)), -1)
