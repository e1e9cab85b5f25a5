"""Resizing of images, and sampling at a grid."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Size, aten, fixed, index_tensor, vector
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, U8
from mo.lowering import sampling
from mo.lowering.operands import cast, positions
from mo.lowering.precision import in_full_precision
from mo.lowering.resampling import Goal, Method
from mo.lowering.resize import resize
from mo.lowering.scaled_sizes import floored_product
from mo.utils import shape

_NEAREST = ["upsample_nearest1d", "upsample_nearest2d", "upsample_nearest3d", "_upsample_nearest_exact1d",
            "_upsample_nearest_exact2d", "_upsample_nearest_exact3d"]  # fmt: skip
_FILTERED = ["upsample_linear1d", "upsample_bilinear2d", "upsample_trilinear3d", "upsample_bicubic2d",
             "_upsample_bilinear2d_aa", "_upsample_bicubic2d_aa"]  # fmt: skip
_MODES = {0: "linear", 1: "nearest", 2: "cubic"}
_PADDINGS = {0: "zeros", 1: "border", 2: "reflection"}
_LARGEST_EXACT_DENOMINATOR = 64


def _sizes_and_factors(
    b: Translation, x: Tensor, output_size: list[Size] | None, given: dict[str, Any]
) -> tuple[Tensor, list[float]]:
    """The new sizes, and the scale factors if they place the samples differently from the ratios of the sizes."""
    factors = fixed(given.get("scale_factors") or [factor for factor in given.values() if factor], "scale factors")
    if output_size is None:
        output_size = [floored_product(b, shape.sizes_of(b, x, axis), f) for axis, f in enumerate(factors, 2)]
    is_telling = len(factors) == x.rank - 2 and any(factor % 1 for factor in factors)
    return vector(b, output_size), factors if is_telling else []


@aten(*_NEAREST)
def nearest(b: Translation, x: Tensor, output_size: list[Size] | None, **scales: Any) -> Tensor:
    (sizes, factors), is_centred = _sizes_and_factors(b, x, output_size, scales), "exact" in b.record.op
    if not factors:
        method = Method("nearest", "tf_half_pixel_for_nn" if is_centred else "asymmetric", "floor", by_step=True)
        return resize(b, x, Goal(list(range(2, x.rank)), sizes), method)
    for axis, factor in enumerate(factors, 2):
        places = _multiples(b, positions(b, b.Gather(sizes, axis - 2, 0)), 0.5 * is_centred, 1 / factor)
        x = b.Gather(x, b.Minimum(places, cast(b, b.Subtract(shape.sizes_of(b, x, axis), 1), I32)), axis)
    return x


def _multiples(b: Translation, pixels: Tensor, offset: float, step: float) -> Tensor:
    return in_full_precision(b, lambda b: [cast(b, b.Multiply(b.Add(cast(b, pixels, F32), offset), step), I32)])[0]


@aten(*_FILTERED)
def filtered(b: Translation, x: Tensor, output_size: list[Size] | None, align_corners: bool, **scales: Any) -> Tensor:
    (sizes, factors), op = _sizes_and_factors(b, x, output_size, scales), b.record.op
    method = Method("cubic" if "cubic" in op else "linear", "align_corners" if align_corners else "half_pixel")
    if x.dtype == U8:
        raise UnsupportedError("PyTorch filters bytes in fixed point, which OpenVINO cannot; resize x.float() instead")
    if op.endswith("_aa"):
        if align_corners:
            raise UnsupportedError("antialiasing with align_corners is not supported")
        method = method._replace(antialias=True, exclude_outside=True, cubic_coeff_a=-0.5)
    goal = Goal(list(range(2, x.rank)), sizes)
    if factors and not align_corners:
        if method.mode == "linear":  # PyTorch copies an axis that keeps its size
            pairs = zip(x.dims[2:], sizes.elements or (), factors, strict=True)
            factors = [1.0 if hinted(old) == hinted(new) else factor for old, new, factor in pairs]
        is_exact = all(factor * _LARGEST_EXACT_DENOMINATOR % 1 == 0 for factor in factors)
        goal = goal._replace(scales=b.const(factors, F32), is_floored=is_exact and output_size is None)
    return resize(b, x, goal, method)


@aten("grid_sampler", "grid_sampler_2d", "grid_sampler_3d")
def grid_sample(
    b: Translation, x: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, align_corners: bool
) -> Tensor:
    mode, padding = parse_enum("mode", interpolation_mode, _MODES), parse_enum("padding", padding_mode, _PADDINGS)
    return sampling.grid_sample(b, x, grid, mode, padding, align_corners)


@aten("affine_grid_generator")
def affine_grid(b: Translation, theta: Tensor, size: list[Size], align_corners: bool) -> Tensor:
    return sampling.affine_grid(b, theta, [index_tensor(b, count) for count in size[2:]], align_corners)
