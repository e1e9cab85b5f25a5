"""Equivalents for the float functions that the CPU plugin gets wrong: in their digits, or on NaN and infinity."""

from __future__ import annotations

import math

from mo.graph.dim import hinted, is_static, low
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F16, F32, F64, bits, is_float
from mo.graph.walk import carries_data, downstream
from mo.lowering.casts import round_float
from mo.lowering.operands import cast
from mo.lowering.signal import fitted, half_length, real_dft, whole_spectrum
from mo.middle.matching import affine_step
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils import shape

# Below this, 2 sigmoid(x - log 2) is the better softplus: it is off by a fraction exp(2x) / 12.
_SOFTPLUS_TAIL = -4.5
# An offset beside which the plugin's error of 2e-6 does not matter.
_SAFE_OFFSET = 1e-3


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


@workaround("Greater", "GreaterEqual")
def compare_floats_by_less(b: Builder, node: Node) -> Tensor | None:
    """With AVX-512 these two are true for NaN. Their mirror images are not."""
    left, right = node.inputs
    return b.make(node.type.replace("Greater", "Less"), right, left)[0] if is_float(left.dtype) else None


@workaround("Convert")
def round_to_16_bit_floats(b: Builder, node: Node) -> Tensor | None:
    """Round by arithmetic what is converted to 16 bits and on again. The plugin drops both Converts."""
    (x,), dtype = node.inputs, node.output.dtype
    if not is_float(dtype) or bits(dtype) != 16 or x.constant is not None or x.dtype == BOOL or bits(x.dtype) <= 8:
        return None
    if x.node.type == "FakeQuantize":  # its own grid is coarser, and arithmetic after it would end the run of int8
        return None
    if not any(port.node.type == "Convert" for port in downstream(node.outputs, carries_data)):
        return None
    return b.rebuild(node, round_float(b.annotated(precise=True), cast(b, x, F32), dtype))


@workaround("SoftSign")
def spell_out_softsign(b: Builder, node: Node) -> Tensor:
    """OpenVINO 2024.6 gets the op wrong once it has fused it with the arithmetic before it."""
    (x,) = node.inputs
    return b.Divide(x, b.Add(b.Abs(x), 1))


@workaround("SoftPlus")
def keep_softplus_positive(b: Builder, node: Node) -> Tensor | None:
    """SoftPlus has a fixed absolute error, so that its small results are far off, or negative."""
    steps = (affine_step(reader.output) if reader.type == "Add" else None for reader in node.readers())
    if not node.meta.correctly_rounded or all(step and step.offset >= _SAFE_OFFSET for step in steps):
        return None
    (x,) = node.inputs
    tail = b.Multiply(b.Sigmoid(b.Subtract(x, math.log(2))), 2)
    return b.Select(b.Less(x, _SOFTPLUS_TAIL), tail, b.rebuild(node, x))


@workaround("DFT", "IDFT")
def transform_parts_separately(b: Builder, node: Node) -> Tensor | None:
    """Unlike RDFT, these lose digits at lengths that are not powers of two. 2024.6 also rejects open sizes."""
    x, axes, *lengths = node.inputs
    if lengths or axes.scalar is None or x.shape is None:
        return None
    axis = axes.scalar % (x.rank - 1)
    sizes = [hinted(size) for size in x.shape]
    if is_static(sizes) and int(low(sizes[axis])).bit_count() == 1:
        return None
    inverse = node.type == "IDFT"
    real, imaginary = (real_dft(b, b.Gather(x, part, -1), axis, onesided=False, inverse=inverse) for part in (0, 1))
    return b.Add(real, b.Multiply(b.Gather(imaginary, [1, 0], -1), [-1, 1]))


@workaround("IRDFT")
def invert_the_whole_spectrum(b: Builder, node: Node) -> Tensor | None:
    """IRDFT does not compile if its length is computed and the sizes of its data are fixed."""
    x, axes, *lengths = node.inputs
    if not lengths or lengths[0].constant is not None or axes.scalar is None or x.shape is None:
        return None
    axis, given = axes.scalar % (x.rank - 1), shape.as_int64(b, shape.as_scalar(b, lengths[0]))
    length = b.Select(b.Less(given, 0), b.Multiply(b.Subtract(shape.sizes_of(b, x, axis), 1), 2), given)
    spectrum = whole_spectrum(b, fitted(b, x, axis, half_length(b, length)), axis, length)
    return b.Gather(b.IDFT(spectrum, [axis]), 0, -1)


@workaround("GroupNormalization")
def normalize_bf16_groups_in_f32(b: Builder, node: Node) -> Tensor | None:
    """Unless it computes in bf16 anyway, the plugin has no kernel for this type."""
    dtype = node.output.dtype
    if dtype.name != "bfloat16":
        return None
    return cast(b, b.rebuild(node, *(cast(b, x, F32) for x in node.inputs)), dtype)
