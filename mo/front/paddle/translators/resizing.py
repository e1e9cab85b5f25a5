"""Resizing, and sampling at computed places."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error, ShapeError, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, Tensors, is_channels_last, vector
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering import resize, sampling
from mo.lowering.operands import cast
from mo.lowering.resampling import Goal, Method
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.shape_rules import length
from mo.utils import shape

_MODES = {"nearest": "nearest", "linear": "linear", "bilinear": "linear", "trilinear": "linear", "bicubic": "cubic"}
_MAX_SIZE = 1 << 24
# From this scale on, each axis of more than one pixel grows.
_SURE_GROWTH = 1.5
_SAMPLING = {"bilinear": "linear", "nearest": "nearest"}
_PADDING = {name: name for name in ("zeros", "border", "reflection")}


@translator("nearest_interp", "linear_interp", "bilinear_interp", "trilinear_interp", "bicubic_interp")
def interpolate(
    b: Translation,
    x: Tensor,
    size: Tensor | None = None,
    size_list: Tensors | None = None,
    scales: Tensor | None = None,
    *,
    data_format: str = "NCHW",
    out_d: int = 0,
    out_h: int = 0,
    out_w: int = 0,
    scale: Any = (),
    interp_method: str = "",
    align_corners: bool = True,
    align_mode: int = 1,
    scales_sizes_only: int = 0,
    is_old: int = 0,
) -> Tensor:
    """In Paddle 1's ops a scale decides the new size, and the ratio of the sizes then places the samples."""
    if not 3 <= x.rank <= 5:
        raise ShapeError("its input must have one to three spatial axes")
    rank, last = x.rank - 2, is_channels_last(data_format)
    x, axes = to_channels_first(b, x, rank, last), list(range(2, x.rank))
    factors = np.array(scale, F32).reshape(-1)
    if sizes := size_list or size:
        goal = Goal(axes, vector(b, sizes))
    elif scales or (factors.size and factors.min() > 0):
        each = cast(b, shape.as_vector(b, scales), F32) if scales else b.const(factors[:rank])
        goal = resize.to_scales(b, x, axes, b.Broadcast(each, [rank]))
        goal = Goal(axes, goal.sizes) if scales_sizes_only or align_corners else _copying_if_unchanged(b, x, goal)
    else:
        goal = Goal(axes, b.const([out_d, out_h, out_w][-rank:]))
    if max([*(goal.sizes.ints or ()), *factors], default=0) > _MAX_SIZE:
        raise Error(f"its sizes and scales are over the limit of {_MAX_SIZE:,}")
    mode = parse_enum("interp_method", interp_method or b.record.op.removesuffix("_interp"), _MODES)
    if mode == "cubic" and not align_corners and 1 in map(hinted, goal.sizes.elements or ()):
        raise UnsupportedError("at a size of 1, Paddle samples outside the image")
    method = _method(mode, align_corners, align_mode)
    if rank == 1 and not is_old and method.coordinates == "pytorch_half_pixel":  # a lone sample lies in the middle
        method = Method(mode)
    return from_channels_first(b, resize.resize(b, x, goal, method), rank, last)


def _copying_if_unchanged(b: Translation, x: Tensor, goal: Goal) -> Goal:
    """Paddle does not resample where scales just above 1 change no size."""
    assert goal.scales is not None
    known = goal.scales.value
    if known is not None and not (known.min() >= 1 and 1 < known.max() < _SURE_GROWTH):
        return goal
    is_kept = b.ReduceLogicalAnd(b.Equal(goal.sizes, shape.sizes_of(b, x, goal.axes)), [0])
    return goal._replace(scales=b.Select(is_kept, 1, goal.scales))


def _method(mode: str, align_corners: bool, align_mode: int) -> Method:
    if align_corners:
        return Method(mode, "align_corners", "round_prefer_ceil", by_step=mode == "nearest")
    if mode == "nearest" or (mode == "linear" and align_mode):
        return Method(mode, "asymmetric", "floor", by_step=mode == "nearest")
    return Method(mode, "pytorch_half_pixel")


@translator("grid_sample")
def grid_sample(
    b: Translation,
    x: Tensor,
    grid: Tensor,
    *,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool = True,
) -> Tensor:
    padding = parse_enum("padding_mode", padding_mode, _PADDING)
    return sampling.grid_sample(b, x, grid, parse_enum("mode", mode, _SAMPLING), padding, align_corners)


@translator("affine_grid")
def affine_grid(b: Translation, theta: Tensor, sizes: Integers, *, align_corners: bool = True) -> Tensor:
    whole = vector(b, sizes)
    return sampling.affine_grid(b, theta, [b.Gather(whole, at, 0) for at in range(2, length(whole))], align_corners)
