"""Ops on the diagonals of matrices."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.attributes import constant_ints
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.matrices import band, main_diagonal, with_diagonal
from mo.lowering.operands import zero_like
from mo.utils import shape


def _require_main_diagonal(k: Tensor | None) -> None:
    if k is not None and any(constant_ints(k, "diagonal")):
        raise UnsupportedError("only the main diagonal is supported")


def _reach(b: Translation, x: Tensor, limit: Tensor, axis: int) -> Tensor | None:
    if limit.scalar is not None:
        return None if limit.scalar < 0 else limit
    return b.Select(b.Less(limit, 0), shape.sizes_of(b, x, axis), shape.as_int64(b, limit))


@translator("MatrixBandPart")
def band_part(b: Translation, x: Tensor, below: Tensor, above: Tensor) -> Tensor:
    """A negative limit keeps the whole triangle."""
    lowest, highest = (_reach(b, x, limit, axis) for limit, axis in ((below, -2), (above, -1)))
    return band(b, x, lowest and b.Negative(lowest), highest)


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
    return with_diagonal(b, diagonal, fill or zero_like(b, diagonal), height, width)


@translator("MatrixSetDiag", "MatrixSetDiagV2", "MatrixSetDiagV3")
def set_diag(b: Translation, x: Tensor, diagonal: Tensor, k: Tensor | None = None, *, align: str = "") -> Tensor:
    _require_main_diagonal(k)
    return with_diagonal(b, diagonal, x, shape.sizes_of(b, x, -2), shape.sizes_of(b, x, -1))


@translator("MatrixDiagPart", "MatrixDiagPartV2", "MatrixDiagPartV3")
def diag_part(
    b: Translation, x: Tensor, k: Tensor | None = None, fill: Tensor | None = None, *, align: str = ""
) -> Tensor:
    _require_main_diagonal(k)
    return main_diagonal(b, x)
