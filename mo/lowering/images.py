"""Resizes a batch of channels-last images, by a method that two flags describe."""

from __future__ import annotations

from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import cast, reshaped, with_length
from mo.lowering.resampling import Goal, Method
from mo.lowering.resize import resize, sizes_behind
from mo.ops.builder import Builder


def resize_images(b: Builder, x: Tensor, size: Tensor, method: Method, *moves: Tensor) -> Tensor:
    """Only the nearest pixels keep their type. `moves` are the scales and the shifts, if there are any."""
    x = x if x.shape is not None else reshaped(b, x, with_length(b, b.ShapeOf(x), 4))
    scales, shifts = moves or (None, None)
    goal = Goal([1, 2], with_length(b, size, 2), scales, shifts=shifts)
    if scales and (meant := sizes_behind(b, x, goal.axes, scales)) and meant.elements == goal.sizes.elements:
        goal = goal._replace(scales=None)
    return resize(b, x if method.mode == "nearest" else cast(b, x, F32), goal, method)


def coordinates_of(align_corners: bool, half_pixel_centers: bool, centred: str = "half_pixel") -> str:
    return "align_corners" if align_corners else centred if half_pixel_centers else "asymmetric"


def bilinear(align_corners: bool, half_pixel_centers: bool) -> Method:
    return Method("linear", coordinates_of(align_corners, half_pixel_centers))


def nearest(align_corners: bool, half_pixel_centers: bool) -> Method:
    coordinates = coordinates_of(align_corners, half_pixel_centers, "tf_half_pixel_for_nn")
    return Method("nearest", coordinates, "round_prefer_ceil" if align_corners else "floor", by_step=True)
