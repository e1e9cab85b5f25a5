"""Ops on images: Interpolate, DepthToSpace and SpaceToDepth."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import Dim, Shape, Symbol, hinted
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.ops.definition import Op
from mo.ops.shape_rules import axis_indices, sizes_in, unknown_shape

# The runtime adds this to a scale before it rounds a size down.
SCALE_SLACK = np.float32(1e-6)
_MAX_EXACT_DENOMINATOR = 64


class Interpolate(Op):
    """Resamples the listed axes, by default all. `target` holds sizes or scales, as `shape_calculation_mode` says."""

    version = "opset11"
    attributes = {
        "mode": "nearest",
        "shape_calculation_mode": "sizes",
        "coordinate_transformation_mode": "half_pixel",
        "nearest_mode": "round_prefer_floor",
        "antialias": False,
        "pads_begin": (),
        "pads_end": (),
        "cube_coeff": -0.75,
    }
    choices = {
        "mode": ("nearest", "linear", "linear_onnx", "cubic", "bilinear_pillow", "bicubic_pillow"),
        "shape_calculation_mode": ("sizes", "scales"),
        "coordinate_transformation_mode": (
            "half_pixel",
            "pytorch_half_pixel",
            "asymmetric",
            "tf_half_pixel_for_nn",
            "align_corners",
        ),
        "nearest_mode": ("round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "simple"),
    }
    shape_ports, axes_port = (1, 2), 2

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, target: Tensor, axes: Tensor | None = None) -> Shape:
        listed = range(x.rank) if axes is None else axes.ints
        if listed is None:
            return unknown_shape(node, x.rank)
        shape = list(x.dims)
        for pads in (node.pads_begin, node.pads_end):
            for axis, pad in zip(range(x.rank), pads, strict=False):
                shape[axis] += int(pad)
        by_size = node.shape_calculation_mode == "sizes"
        goals: Any = sizes_in(node, target) if by_size else target.elements or [math.nan] * len(listed)
        if len(goals) != len(listed):
            raise ShapeError(f"{len(goals)} {node.shape_calculation_mode} do not fit {len(listed)} axes")
        for axis, goal in zip(axis_indices(listed, x.rank), goals, strict=True):
            size = goal if by_size else scaled_size(shape[axis], goal)
            shape[axis] = _scaled_unknown(node, axis, hinted(shape[axis]), goal) if size is None else size
        return tuple(shape)


def _scaled_unknown(node: Node, axis: int, declared: Dim, scale: float) -> Symbol:
    """A symbol for a size that no formula gives. A symbol's hint never changes, so another hint gets another symbol."""
    hint = scaled_size(declared, scale) if isinstance(declared, int) else None
    size = node.unknown((axis, hint))
    size.hint = hint if isinstance(hint, int) else None
    return size


def scaled_size(size: Dim, scale: float) -> Dim | None:
    """What Interpolate makes of a size. A symbolic one has an answer only where no rounding of the scale decides it."""
    if not math.isfinite(scale):
        return None
    if scale <= 0:
        raise ShapeError(f"the scale {scale} is not positive")
    if isinstance(size, int) and scale != 1:
        return int(np.float32(size) * (np.float32(scale) + SCALE_SLACK))
    numerator, denominator = float(scale).as_integer_ratio()
    return size * numerator // denominator if denominator <= _MAX_EXACT_DENOMINATOR else None


class Blockwise(Op, abstract=True):
    """In `blocks_first` mode the channel varies fastest; else the pixel does."""

    attributes = {"block_size": 1, "mode": "blocks_first"}
    choices = {"mode": ("blocks_first", "depth_first")}
    data_ports = (0,)

    @classmethod
    def split(cls, node: Node, x: Tensor) -> tuple[Dim, Dim, Shape]:
        if x.rank < 3 or node.block_size < 1:
            raise ShapeError("blocks need a positive size and at least one spatial axis")
        return x.dims[0], x.dims[1], x.dims[2:]

    @staticmethod
    def divide(node: Node, size: Dim, divisor: int) -> Dim:
        if isinstance(size, int) and size % divisor:
            raise ShapeError(f"the size {size} is not a multiple of {divisor}")
        node.graph.facts.divisible(size, divisor)
        return node.graph.facts.resolve(size) // divisor

    @classmethod
    def is_noop(cls, node: Node, x: Tensor) -> bool:
        return bool(node.block_size == 1)


class DepthToSpace(Blockwise):
    """Trades channels for blocks of pixels: each spatial size grows by a factor of `block_size`."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        (batch, channels, sizes), block = cls.split(node, x), int(node.block_size)
        return (batch, cls.divide(node, channels, block ** len(sizes)), *(size * block for size in sizes))

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Array:
        count, blocks_first = x.ndim - 2, node.mode == "blocks_first"
        depth = [node.block_size] * count
        depth.insert(count if blocks_first else 0, x.shape[1] // node.block_size**count)
        channel, first_block = (count + 1, 1) if blocks_first else (1, 2)
        pairs = (axis for i in range(count) for axis in (count + 2 + i, first_block + i))
        return x.reshape(x.shape[0], *depth, *x.shape[2:]).transpose(0, channel, *pairs).reshape(node.output.shape)


class SpaceToDepth(Blockwise):
    """Trades blocks of pixels for channels: each spatial size shrinks by a factor of `block_size`."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        (batch, channels, sizes), block = cls.split(node, x), int(node.block_size)
        return (batch, channels * block ** len(sizes), *(cls.divide(node, size, block) for size in sizes))

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Array:
        pairs = (part for size in x.shape[2:] for part in (size // node.block_size, node.block_size))
        cut = x.reshape(*x.shape[:2], *pairs)
        pixels, blocks = range(2, cut.ndim, 2), range(3, cut.ndim, 2)
        depth = (*blocks, 1) if node.mode == "blocks_first" else (1, *blocks)
        return cut.transpose(0, *depth, *pixels).reshape(node.output.shape)
