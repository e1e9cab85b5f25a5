"""Linear quantization: the IR's FakeQuantize, and the internal ops that front ends and rules work with."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error
from mo.graph import dim
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, U8, Array, DType, bits, is_float, is_integer, short_name
from mo.ops.casts import Internal, is_quantized_weight, limits
from mo.ops.definition import Op
from mo.ops.elementwise import Binary
from mo.ops.shape_rules import axis_index, broadcast_shapes


def is_single(parameter: Tensor) -> bool:
    """Whether a scale or zero point is one number for the whole tensor."""
    return parameter.shape is not None and all(dim.hinted(size) == 1 for size in parameter.shape)


class FakeQuantize(Op):
    """Clamps to the input range, rounds to the nearest of `levels` even steps, and maps these onto the output range.

    It never folds: on weights, it is what tells the runtime that their layer may run in integers.
    """

    attributes = {"levels": 256, "auto_broadcast": "numpy"}
    same_type = (0, 1, 2, 3, 4)
    choices = Binary.choices

    @classmethod
    def infer_shape(
        cls, node: Node, x: Tensor, in_low: Tensor, in_high: Tensor, out_low: Tensor, out_high: Tensor
    ) -> Shape:
        if node.levels < 2:
            raise Error(f"there must be at least 2 levels, not {node.levels}")
        for limit in (in_low, in_high, out_low, out_high):
            broadcast_shapes(node, x.dims, limit.dims)
        return x.dims


class OnGrid(Internal, abstract=True):
    """An op of data, a scale and optionally a zero point of any type.

    Each of the last two is one number, or a vector along `axis`, or has more axes and broadcasts against the data.
    With a `block_size`, each has the data's rank, and an entry for every so many indices on `axis`.
    """

    attributes = {"axis": -1, "block_size": 0}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, scale: Tensor, zero: Tensor | None = None) -> Shape:
        if node.block_size < 0:
            raise Error(f"the block size {node.block_size} is negative")
        if not is_float(scale.dtype):
            raise Error(f"the scale must be a float, not {short_name(scale.dtype)}")
        for parameter in node.inputs[1:]:
            if parameter.shape is not None and not is_single(parameter):
                cls._check_fit(node, x, parameter)
        return x.dims

    @classmethod
    def _check_fit(cls, node: Node, x: Tensor, parameter: Tensor) -> None:
        if parameter.rank > max(x.rank, 1) or (node.block_size and parameter.rank != x.rank):
            raise Error(f"'{parameter.label}' has {parameter.rank} axes, and the data {x.rank}")
        sizes = list(x.dims)
        if node.block_size:
            axis = axis_index(node.axis, x.rank)
            sizes[axis] = (sizes[axis] + node.block_size - 1) // node.block_size
        elif parameter.rank == 1 < x.rank:
            sizes = [sizes[axis_index(node.axis, x.rank)]]
        broadcast_shapes(node, tuple(sizes), parameter.dims)

    @classmethod
    def spread(cls, node: Node, parameter: Array, shape: tuple[int, ...]) -> Array:
        """A constant scale or zero point, shaped to broadcast against data of this shape."""
        if parameter.size == 1:
            return parameter.reshape(())
        if node.block_size:
            return parameter.take(np.arange(shape[node.axis]) // node.block_size, node.axis)
        if parameter.ndim == 1 < len(shape):
            return parameter.reshape([-1 if axis == node.axis % len(shape) else 1 for axis in range(len(shape))])
        return parameter


class Quantize(OnGrid):
    """`round(x / scale) + zero` as codes of `destination_type`. The division is in the type of `x`.

    code_range  the lowest and the highest integer code, where these are not the type's own
    rounding    which integer a tie goes to
    saturate    float codes of 8 bits stop at their largest value, where they would become infinite or NaN
    """

    attributes = {**OnGrid.attributes, "destination_type": U8, "code_range": (), "rounding": "half_to_even",
                  "saturate": True}  # fmt: skip
    choices = {"rounding": ("half_to_even", "half_up", "half_away_from_zero")}
    same_type = (0, 1)

    @classmethod
    def infer_type(cls, node: Node, *inputs: Tensor) -> Any:
        if not (is_integer(node.destination_type) or is_float(node.destination_type)):
            raise Error(f"codes cannot be of the type {short_name(node.destination_type)}")
        return node.destination_type

    @classmethod
    def ends(cls, node: Node) -> tuple[int, int]:
        """The lowest and the highest integer code."""
        span = limits(node.destination_type)
        return node.code_range or (int(span.min), int(span.max))

    @classmethod
    def evaluate(cls, node: Node, x: Array, scale: Array, zero: Array | None = None) -> Any:
        steps, dtype = (x / cls.spread(node, scale, x.shape)).astype(F32, copy=False), node.destination_type
        offset = 0 if zero is None else cls.spread(node, zero, x.shape).astype(F32)
        if is_integer(dtype):
            if node.rounding == "half_away_from_zero":
                steps = np.trunc(steps + np.copysign(np.float32(0.5), steps))
            whole = np.floor(steps + 0.5) if node.rounding == "half_up" else np.rint(steps)
            return np.clip(whole + offset, *cls.ends(node))
        codes, most = steps + offset, float(limits(dtype).max)
        if bits(dtype) < 8:
            return np.clip(np.nan_to_num(codes), -most, most)
        return np.clip(codes, -most, most) if node.saturate and bits(dtype) == 8 else codes


class Dequantize(OnGrid):
    """`(codes - zero) * scale`, in the type of the scale. On a weight it never folds."""

    same_type = (1,)

    @classmethod
    def folds(cls, node: Node, codes: Tensor, *grid: Tensor) -> bool:
        return not is_quantized_weight(codes)

    @classmethod
    def evaluate(cls, node: Node, codes: Array, scale: Array, zero: Array | None = None) -> Any:
        working = scale.dtype if bits(scale.dtype) > 16 else F32
        offset = 0 if zero is None else cls.spread(node, zero, codes.shape).astype(working)
        return (codes.astype(working) - offset) * cls.spread(node, scale, codes.shape).astype(working)


class DynamicQuantize(Internal):
    """`x` as u8 codes over its own range, which is made to hold 0. The other outputs are the scale and zero point."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> list[Shape | None]:
        return [x.shape, (), ()]

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> list[DType]:
        return [U8, x.dtype, U8]

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> list[Any]:
        least, most = x.min(initial=0), x.max(initial=0)
        scale = (most - least) / x.dtype.type(255) or x.dtype.type(1)
        zero = -np.rint(least / scale)
        return [np.minimum(np.rint(x / scale) + zero, 255), scale, zero]
