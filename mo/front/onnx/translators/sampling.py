"""Grids of points, and sampling at them."""

from __future__ import annotations

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering import sampling
from mo.ops.shape_rules import length

_MODES = {"linear": "linear", "bilinear": "linear", "cubic": "cubic", "bicubic": "cubic", "nearest": "nearest"}


@translator("AffineGrid", since=20)
def affine_grid(b: Translation, theta: Tensor, sizes: Tensor, *, align_corners: int = 0) -> Tensor:
    count = rows if isinstance(rows := hinted(theta.dims[1]), int) else length(sizes) - 2
    spatial = [b.Gather(sizes, axis + 2, 0) for axis in range(count)]
    return sampling.affine_grid(b, theta, spatial, bool(align_corners))


@translator("GridSample")
@microsoft("GridSample")
def grid_sample(
    b: Translation,
    x: Tensor,
    grid: Tensor,
    *,
    align_corners: int = 0,
    mode: str = "linear",
    padding_mode: str = "zeros",
) -> Tensor:
    parse_enum("padding_mode", padding_mode, dict.fromkeys(("zeros", "border", "reflection")))
    return sampling.grid_sample(b, x, grid, parse_enum("mode", mode, _MODES), padding_mode, bool(align_corners))
