"""The CPU plugin takes many integers through f32, and saturates 8-bit results."""

from __future__ import annotations

import math

from mo.graph.dim import may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I8, I32, I64, U8, U16
from mo.graph.walk import may_come_from, value_inputs
from mo.lowering.operands import cast
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.elementwise import Elementwise
from mo.ops.shape_rules import axis_indices
from mo.utils.value_bounds import Assumed, magnitude

EXACT_IN_F32 = 2**24
# Were open sizes taken to be unbounded, all arithmetic on shapes would be spelled out. This leaves the product of two.
ORDINARY_SIZE = 2**12
_ANY_DATA = Assumed(ORDINARY_SIZE, math.inf)


def is_small(x: Tensor) -> bool:
    """Whether f32 holds these integers, for any data of ordinary sizes."""
    return magnitude(x, _ANY_DATA) <= EXACT_IN_F32


@workaround("Add", "Subtract", "Multiply", "Divide", "Negative", "Abs", "Power")
def widen_byte_arithmetic(b: Builder, node: Node) -> Tensor | None:
    """8-bit results saturate, where they should wrap. Compute in 32 bits, and keep the low byte."""
    dtype = node.output.dtype
    if dtype not in (I8, U8) or all(x.constant is not None for x in node.inputs):
        return None
    wide = b.rebuild(node, *(b.Convert(x, destination_type=I32) for x in node.inputs))
    low_byte = b.BitwiseAnd(wide, 255) if dtype == U8 else b.Subtract(b.BitwiseAnd(b.Add(wide, 128), 255), 128)
    return b.Convert(low_byte, destination_type=dtype)


@workaround("Power")
def multiply_integer_powers(b: Builder, node: Node) -> Tensor | None:
    """Power works in f32. Square and multiply instead."""
    base, exponent = node.inputs
    if base.dtype.kind not in "iu":
        return None
    # Beyond 31 only the powers of 0, 1 and -1 fit into 32 bits, and those depend on the parity alone.
    count = b.Abs(exponent)
    count = b.Minimum(count, b.Add(b.BitwiseAnd(count, 1), 30))
    result = one = b.const(1, base.dtype)
    square = base
    for bit in range(5):
        is_set = b.NotEqual(b.BitwiseAnd(count, 1 << bit), 0)
        if is_set.scalar is not False:
            result = b.Multiply(square if is_set.scalar else _selected(b, is_set, square, one), result)
        square = b.Multiply(square, square)
    if exponent.shape == () and (exponent.scalar or 0) > 0:
        return result
    is_whole = b.LogicalOr(b.GreaterEqual(exponent, 0), b.Equal(b.Abs(base), 1))
    return b.Multiply(cast(b, is_whole, base.dtype), result)


@workaround("Select")
def select_large_integers_by_arithmetic(b: Builder, node: Node) -> Tensor | None:
    """Fused with a logical op or a comparison of floats, Select passes integers through f32. On 2024.6 it always does.

    Sizes, and the indices that other work-arounds select, are taken to be small there.
    """
    condition, then, otherwise = node.inputs
    if then.dtype.kind not in "iu" or (is_small(then) and is_small(otherwise)):
        return None
    is_fused = condition.node.is_op(Elementwise) and condition.node.inputs[0].dtype not in (I32, I64)
    if not is_fused and (node.meta.workarounds or node.output.symbolic_value is not None):
        return None
    return _selected(b, condition, then, otherwise)


def _selected(b: Builder, condition: Tensor, then: Tensor, otherwise: Tensor) -> Tensor:
    """A Select of integers, by ops that keep every bit."""
    return b.BitwiseXor(otherwise, b.Multiply(cast(b, condition, then.dtype), b.BitwiseXor(then, otherwise)))


@workaround("Relu", "Floor", "Ceiling", "Round")
def keep_large_integers_whole(b: Builder, node: Node) -> Tensor | None:
    """These ops have only float kernels."""
    (x,) = node.inputs
    if x.dtype.kind not in "iu" or is_small(x):
        return None
    return b.Maximum(x, 0) if node.type == "Relu" else x


@workaround("ReduceSum")
def sum_integers_cumulatively(b: Builder, node: Node) -> Tensor | None:
    """ReduceSum adds in f32, and CumSum in integers."""
    x, axes = node.inputs
    if x.dtype.kind not in "iu" or not x.shape or not axes.ints or is_small(node.output):
        return None
    if not may_come_from(x, lambda step: step.type == "Parameter", value_inputs):
        return None  # a sum of sizes must stay foldable, and the runtime cannot fold an integer CumSum
    listed = sorted(set(axis_indices(axes.ints, x.rank)), reverse=True)
    spare = [int(axis in listed and may_be(size, 0)) for axis, size in enumerate(x.dims)]
    total = b.Pad(x, [0] * x.rank, spare)
    for axis in listed:
        total = b.Gather(b.CumSum(total, axis), [-1] if node.keep_dims else -1, axis)
    return total


@workaround("ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceL1")
def reduce_inner_axes_as_floats(b: Builder, node: Node) -> Tensor | None:
    """Fused with its reader, an integer reduction that spares the last axis goes wrong. It works in f32 anyway."""
    x, axes = node.inputs
    if x.dtype.kind not in "iu" or not x.shape or not (listed := axes.ints) or x.rank - 1 in listed or -1 in listed:
        return None
    if not any(reader.is_op(Elementwise) for reader in node.readers()):
        return None
    b = b.annotated(precise=True)
    return cast(b, b.rebuild(node, cast(b, x, F32), axes), x.dtype)


@workaround("BitwiseNot")
def invert_u16_by_xor(b: Builder, node: Node) -> Tensor | None:
    """OpenVINO 2024.6 inverts all 32 bits, and then saturates the negative result to 0."""
    return b.BitwiseXor(node.inputs[0], 0xFFFF) if node.output.dtype == U16 else None
