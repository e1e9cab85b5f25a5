"""The internal ops of quantization in OpenVINO's own, in the forms whose weights the runtime keeps narrow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from mo.graph import dim
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, U8, Array, DType, bits, is_float, is_integer
from mo.lowering.broadcasting import along_axis
from mo.lowering.casts import convert, exactly, storable
from mo.lowering.operands import cast, positions
from mo.ops.builder import Builder
from mo.ops.casts import is_quantized_weight
from mo.ops.quantization import Quantize, is_single
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_TINY = 1e-35
_LARGEST_FACTOR = 255
_LARGEST_WHOLE_F32 = 2**24
# Past this many terms in a sum, int32 itself may overflow.
_MOST_TERMS = 2**16
# With 65,536 levels, the CPU plugin removes a FakeQuantize.
_MOST_LEVELS = 256
# The CPU plugin takes an offset below this for 0, and so shifts a FakeQuantize with finer steps.
_FINEST_STEP = 1e-6
# It multiplies a limit by the levels, which overflows with the steps that a mask of the lowest float calibrates to.
_COARSEST_STEP = 1e30

# How the arithmetic that gives codes is run: `marked_precise`, or `precision.in_full_precision`.
Run: TypeAlias = Callable[[Builder, Callable[[Builder], Sequence[Tensor]]], Sequence[Tensor]]


def marked_precise(b: Builder, compute: Callable[[Builder], Sequence[Tensor]]) -> Sequence[Tensor]:
    return compute(b.annotated(precise=True))


def lower_quantize(b: Builder, node: Node, run: Run = marked_precise) -> Tensor:
    """Divide, Round, Add and Clamp."""
    dtype = node.destination_type
    (codes,) = run(b, lambda b: [_apply(b, node, partial(_codes, b, node), node.inputs[0].dtype, F32)])
    return convert(b, codes, dtype, node.saturate) if is_float(dtype) else exactly(b, codes, dtype)


def _codes(b: Builder, node: Node, x: Tensor, scale: Tensor, zero: Tensor) -> Tensor:
    dtype = node.destination_type
    if bits(x.dtype) == 16:  # in f32, since the runtime would round the scale's reciprocal too
        steps = cast(b, b.Divide(cast(b, x, F32), cast(b, scale, F32)), x.dtype)
    else:
        steps = b.annotated(correctly_rounded=bits(dtype) <= 8).Divide(x, scale)
    steps = cast(b, steps, F32)
    if is_float(dtype):
        return b.Add(steps, zero)
    whole = b.Floor(b.Add(steps, 0.5)) if node.rounding == "half_up" else b.Round(steps, mode=node.rounding)
    lowest, highest = Quantize.ends(node)
    if bits(dtype) == 16:  # bf16 would lose a small value beside such a zero point
        whole = b.Clamp(whole, min=float(lowest - highest), max=float(highest - lowest))
        whole, zero = cast(b, whole, I32), cast(b, zero, I32)
    return b.Clamp(b.Add(whole, zero), min=float(lowest), max=float(highest))


def lower_dequantize(b: Builder, node: Node) -> Tensor:
    """Convert, Subtract and Multiply."""
    (codes, _, *zero), dtype = node.inputs, node.output.dtype
    is_wide = is_integer(codes.dtype) and bits(codes.dtype) > 8  # no float of 16 bits holds such codes
    working = F32 if is_wide and bits(dtype) < 32 else dtype
    subtracts_integers = is_wide and codes.constant is None and any(is_integer(point.dtype) for point in zero)

    def values(x: Tensor, scale: Tensor, zero: Tensor) -> Tensor:
        return b.Multiply(cast(b, b.Subtract(x, zero), working), cast(b, scale, working))

    code_type = I32 if subtracts_integers else working
    return cast(b, _apply(b, node, values, code_type, code_type), dtype)


def real_range(b: Builder, quantize: Node, reader: Node | None = None) -> list[Array]:
    """What the lowest and the highest code of `quantize` stand for, on its own grid or on that of a Dequantize.

    They are shaped as limits of a FakeQuantize. Where that op cannot express the grid, there are none.
    """
    node = reader or quantize
    x, scale, *zero = node.inputs
    if not is_integer(quantize.destination_type) or node.block_size or any(p.constant is None for p in (scale, *zero)):
        return []
    lay_out, (lowest, highest) = partial(_along_axis, b, node, x), Quantize.ends(quantize)
    step, offset = cast(b, lay_out(scale), F32).value, _zero_point(b, zero, lay_out, F32).value
    if highest - lowest >= _MOST_LEVELS or step is None or offset is None:
        return []
    if not ((step > _FINEST_STEP) & (step < _COARSEST_STEP)).all():
        return []
    ends = [np.asarray((code - offset) * step, F32) for code in (lowest, highest)]
    return ends if ends[0].size == max(ends[0].shape, default=1) else []


def as_fake_quantize(b: Builder, quantize: Node, *limits: Array | int) -> Tensor:
    """The data of `quantize` as f32, rounded to as many levels, with FakeQuantize's four limits."""
    lowest, highest = Quantize.ends(quantize)
    return b.FakeQuantize(cast(b, quantize.inputs[0], F32), *limits, levels=highest - lowest + 1)


def _apply(b: Builder, node: Node, formula: Callable[..., Tensor], dtype: DType, zero_type: DType) -> Tensor:
    """`formula(x, scale, zero)` in these types, with each scale and zero point beside the elements that it serves."""
    x, scale, *zero = node.inputs

    def applied(data: Tensor, lay_out: Callable[[Tensor], Tensor]) -> Tensor:
        return formula(_widened(b, data, dtype), lay_out(scale), _zero_point(b, zero, lay_out, zero_type))

    if not node.block_size or is_single(scale):
        return applied(x, partial(_along_axis, b, node, x))
    axis, block_size = axis_index(node.axis, x.rank), node.block_size
    if x.constant is not None and (size := x.constant.shape[axis]) % block_size == 0:
        # With an axis for the block, the runtime keeps weights compressed.
        blocks = b.Reshape(x, [*x.dims[:axis], size // block_size, block_size, *x.dims[axis + 1 :]], special_zero=False)
        y = applied(blocks, lambda p: shape.as_scalar(b, p) if is_single(p) else b.Unsqueeze(p, [axis + 1]))
        return b.Reshape(y, list(x.dims), special_zero=False)
    block_of = b.Divide(positions(b, shape.sizes_of(b, x, axis)), block_size)

    def repeated(parameter: Tensor) -> Tensor:
        values = parameter if parameter is scale else _widened(b, parameter, zero_type)
        return shape.as_scalar(b, values) if is_single(values) else b.Gather(values, block_of, axis)

    return applied(x, repeated)


def _widened(b: Builder, codes: Tensor, dtype: DType) -> Tensor:
    if is_quantized_weight(codes) and is_float(dtype):  # its stand-in may be too wide to count as one
        return b.annotated(foldable=False).Convert(storable(b, codes), destination_type=dtype)
    return cast(b, codes, dtype)


def _along_axis(b: Builder, node: Node, x: Tensor, parameter: Tensor) -> Tensor:
    if is_single(parameter):
        return shape.as_scalar(b, parameter)
    if parameter.rank != 1 or x.shape == () or len(x.shape or ()) == 1:
        return parameter
    return along_axis(b, parameter, x, node.axis if x.shape is None else axis_index(node.axis, x.rank))


def _zero_point(b: Builder, given: list[Tensor], lay_out: Callable[[Tensor], Tensor], dtype: DType) -> Tensor:
    """The zero point, if one is given, in this type: one number where all are equal."""
    if not given:
        return b.const(0, dtype)
    (zero,) = given
    if (points := zero.value) is None:  # only a constant can be reshaped in every narrow type
        return lay_out(cast(b, zero, dtype))
    if points.size and (points == points.flat[0]).all():
        return b.const(float(points.flat[0]), dtype)
    return _widened(b, lay_out(zero), dtype)


def lower_dynamic_quantize(b: Builder, node: Node, run: Run = marked_precise) -> list[Tensor]:
    """The codes, the scale and the zero point."""
    (x,) = node.inputs

    def compute(b: Builder) -> list[Tensor]:
        divide = b.annotated(correctly_rounded=True).Divide
        least, extent = _own_range(b, x, 0)
        scale = divide(extent, 255)
        scale = b.Select(b.Equal(scale, 0), 1, scale)
        steps, lowest = _steps(b, x, least, scale, divide)
        return [b.Subtract(steps, lowest), scale, b.Negative(lowest)]

    codes, scale, zero = run(b, compute)
    return [exactly(b, codes, U8), scale, exactly(b, zero, U8)]


def fused_dynamic_pair(b: Builder, x: Tensor) -> Tensor:
    """What dequantizing the outputs of DynamicQuantize gives. Here any scale will do where all of `x` is 0."""
    least, extent = _own_range(b, x, _TINY)
    scale = b.Divide(extent, 255)
    return b.Multiply(_steps(b, x, least, scale, b.Divide)[0], scale)


def _own_range(b: Builder, x: Tensor, least_top: float) -> tuple[Tensor, Tensor]:
    axes = shape.axes_between(b, x)
    least, most = b.Minimum(b.ReduceMin(x, axes), 0), b.Maximum(b.ReduceMax(x, axes), least_top)
    return least, b.Subtract(most, least)


def _steps(b: Builder, x: Tensor, least: Tensor, scale: Tensor, divide: Callable[..., Tensor]) -> tuple[Tensor, Tensor]:
    """`x` in steps from 0, and the lowest step. No element lies below that, so only the top needs a limit."""
    lowest = b.Round(divide(least, scale))
    return b.Minimum(b.Round(divide(x, scale)), b.Add(lowest, 255)), lowest


def exact_sums(b: Builder, product: Node, x: Tensor, weights: Tensor) -> Tensor:
    """`product` of centered 8-bit codes, as int32. Where its sums outgrow f32, take `x` a few bits at a time."""
    rest, b = x, b.annotated(precise=True)

    def part(digits: Tensor, place: int) -> Tensor:
        return b.Multiply(cast(b, b.rebuild(product, digits, weights), I32), place)

    largest_digit = _LARGEST_WHOLE_F32 // (_LARGEST_FACTOR * _term_count(product))
    base, place, total = 2 ** max(largest_digit.bit_length(), 1), 1, b.const(0, I32)
    while largest_digit < _LARGEST_FACTOR and place * base // 2 < _LARGEST_FACTOR:
        higher = b.Round(b.Multiply(rest, 1 / base))
        total = b.Add(part(b.Subtract(rest, b.Multiply(higher, base)), place), total)
        rest, place = higher, place * base
    return b.Add(part(rest, place), total)


def _term_count(product: Node) -> int:
    """How many products make one sum, at most."""
    x, weights = product.inputs
    if product.type != "MatMul":
        sizes = [dim.product(weights.dims[1 + (product.type == "GroupConvolution") :])]
    else:
        sizes = [*(x.shape or ())[-1:], *(weights.shape or ())[-2:][:1]]
    return next((max(size, 1) for size in sizes if isinstance(size, int)), _MOST_TERMS)
