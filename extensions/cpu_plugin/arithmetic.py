"""The CPU plugin takes many integers through f32, saturates 8-bit results, and misjudges NaN and infinity."""

from __future__ import annotations

import math

import numpy as np

from mo.graph.dim import low
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F16, F32, F64, I8, I32, I64, U8, bits, is_float
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.elementwise import Elementwise

_EXACT_IN_F32 = 2**24
_YIELD_POSITIONS = ("ShapeOf", "NonZero", "NonMaxSuppression")
_NO_LARGER_THAN_DATA = ("Reshape", "Squeeze", "Unsqueeze", "Transpose", "Broadcast", "Tile", "Slice", "Gather", "Split",
                        "VariadicSplit", "Convert", "Negative", "Abs", "Divide", "Mod")  # fmt: skip
_ABOUT_AS_LARGE_AS_INPUTS = ("Add", "Subtract", "Minimum", "Maximum", "FloorMod", "Select", "Concat", "Range")
_SEARCH_DEPTH = 6


def is_small(x: Tensor, depth: int = _SEARCH_DEPTH) -> bool:
    """Whether f32 holds these integers: they are of a narrow type, small constants, or sizes and positions."""
    node = x.node
    if is_float(x.dtype):
        return False
    if bits(x.dtype) <= 16 or node.type in _YIELD_POSITIONS or (node.type == "TopK" and x.idx == 1):
        return True
    if isinstance(x.constant, np.ndarray):
        return bool(((x.constant > -_EXACT_IN_F32) & (x.constant < _EXACT_IN_F32)).all())
    if x.symbolic_value is not None and all(low(size) > -math.inf for size in x.symbolic_value.flat):
        return True
    if depth and node.type in _NO_LARGER_THAN_DATA:
        return is_small(node.inputs[0], depth - 1)
    return depth > 0 and node.type in _ABOUT_AS_LARGE_AS_INPUTS and all(is_small(y, depth - 1) for y in node.inputs)


@workaround("Add", "Subtract", "Multiply", "Divide", "Negative", "Abs", "Power")
def widen_byte_arithmetic(b: Builder, node: Node) -> Tensor | None:
    dtype = node.output.dtype
    if dtype not in (I8, U8) or all(x.constant is not None for x in node.inputs):
        return None
    wide = b.rebuild(node, *(b.Convert(x, destination_type=I32) for x in node.inputs))
    low_byte = b.BitwiseAnd(wide, 255) if dtype == U8 else b.Subtract(b.BitwiseAnd(b.Add(wide, 128), 255), 128)
    return b.Convert(low_byte, destination_type=dtype)


@workaround("Power")
def multiply_integer_powers(b: Builder, node: Node) -> Tensor | None:
    base, exponent = node.inputs
    if base.dtype.kind not in "iu":
        return None
    # Beyond 31 only the powers of 0, 1 and -1 fit into 32 bits, and those depend on the parity alone.
    count = b.Abs(exponent)
    count = b.Minimum(count, b.Add(b.BitwiseAnd(count, 1), 30))
    result, square = b.const(1, base.dtype), base
    for bit in range(5):
        is_set = b.NotEqual(b.BitwiseAnd(count, 1 << bit), 0)
        if is_set.scalar is not False:
            result = b.Multiply(square if is_set.scalar else b.Select(is_set, square, 1), result)
        square = b.Multiply(square, square)
    if exponent.shape == () and (exponent.scalar or 0) > 0:
        return result
    vanishes = b.LogicalAnd(b.Less(exponent, 0), b.NotEqual(b.Abs(base), 1))
    return b.Select(vanishes, 0, result)


@workaround("IsNaN", "IsInf", "IsFinite")
def classify_floats_by_comparison(b: Builder, node: Node) -> Tensor | None:
    """These ops give wrong answers once the plugin has fused them with their neighbours."""
    (x,) = node.inputs
    if x.dtype not in (F16, F32, F64):
        return None
    if node.type == "IsNaN":
        return b.NotEqual(x, x)
    if node.type == "IsFinite":
        return b.Less(b.Abs(x), math.inf)
    if not (node.detect_negative or node.detect_positive):
        return b.Less(x, -math.inf)
    signed = x if not node.detect_negative else b.Abs(x) if node.detect_positive else b.Negative(x)
    return b.Equal(signed, math.inf)


@workaround("Select")
def select_large_integers_by_arithmetic(b: Builder, node: Node) -> Tensor | None:
    """Fused with a logical op or a comparison of floats, Select passes integers through f32."""
    condition, then, otherwise = node.inputs
    if then.dtype.kind not in "iu" or (is_small(then) and is_small(otherwise)):
        return None
    maker = condition.node
    if not maker.is_op(Elementwise) or maker.inputs[0].dtype in (I32, I64):
        return None
    chosen = b.Convert(condition, destination_type=then.dtype)
    return b.Add(b.Multiply(chosen, then), b.Multiply(b.Subtract(1, chosen), otherwise))


@workaround("ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceL1")
def reduce_inner_axes_as_floats(b: Builder, node: Node) -> Tensor | None:
    """Fused with its reader, an integer reduction that spares the last axis goes wrong. It works in f32 anyway."""
    x, axes = node.inputs
    if x.dtype.kind not in "iu" or not x.shape or not (listed := axes.ints) or x.rank - 1 in listed or -1 in listed:
        return None
    if not any(port.node.is_op(Elementwise) for port in node.output.readers):
        return None
    (result,) = b.make(node.definition, b.Convert(x, destination_type=F32), axes, keep_dims=node.keep_dims)
    return b.Convert(result, destination_type=x.dtype)
