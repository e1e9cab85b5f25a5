"""The CPU plugin computes 64-bit integers in 32 bits. Finds where ordinary values overflow those, and avoids it."""

from __future__ import annotations

from functools import cache

import numpy as np

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX, INT64_MAX, is_float
from mo.graph.walk import carries_data, downstream
from mo.lowering.operands import cast
from mo.middle.matching import with_constant
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.elementwise import Comparison
from mo.utils.value_bounds import Assumed, bounds, magnitude

from .division import divide_large_integers
from .integers import ORDINARY_SIZE, is_small

_POLYNOMIAL = ("Add", "Subtract", "Multiply")
ARITHMETIC = (*_POLYNOMIAL, "Divide", "Mod", "FloorMod")
_SUMMING = (*_POLYNOMIAL, "ReduceSum", "CumSum")
_WRAPPING = ("Mod", "FloorMod", "BitwiseAnd", "BitwiseXor", "BitwiseRightShift")
_LARGEST_STRIDE = 2**16
# Token ids reach this in any vocabulary.
# Sizes do not count, since those that multiply to 2**31 would not fit into memory.
_ORDINARY = Assumed(size=1, data=2**15 - 1)
# A larger vocabulary, for the overflow that can be cured, where a false alarm costs only layers.
_GENEROUS = Assumed(ORDINARY_SIZE, data=2**20)
# A constant this large stands for "no limit", as does the largest one of 32 bits that takes its place.
_NO_LIMIT = 2**62


def needs_64_bits(node: Node) -> bool:
    """Whether an arithmetic op or a comparison is bound to go wrong in 32 bits, on ordinary data."""
    if node.inputs[0].dtype.kind not in "iu" or node.output.symbolic_value is not None or node.meta.workarounds:
        return False
    constants = [x for x in node.inputs if isinstance(x.constant, np.ndarray) and x.constant.size]
    wide = [x for x in constants if bounds(x)[0] < -INT32_MAX - 1 or bounds(x)[1] > INT32_MAX]
    if node.is_op(Comparison):
        return any(magnitude(x) < _NO_LIMIT for x in wide) and not any(map(is_small, node.inputs))
    if wide or node.type != "Multiply" or not constants:
        return bool(wide)
    return _overflows(node.output, _ORDINARY) and _is_hash(node, constants[0])


def _is_hash(product: Node, factor: Tensor) -> bool:
    """Whether a product is meant to be large: its factor is large and odd, or only its low digits are wanted.

    Any other is likely an offset or a scaled mask, whose data is as small as the model needs it to be.
    """
    if any(abs(value) > _LARGEST_STRIDE and value % 2 for value in np.asarray(factor.value).ravel().tolist()):
        return True
    ports = downstream(product.outputs, lambda port: carries_data(port) or port.node.is_op(*_SUMMING))
    return any(_wraps(port.node) for port in ports)


def _wraps(node: Node) -> bool:
    """Whether the model has a remainder or an op on bits here. A work-around may have spelled out the former."""
    made_by = node.meta.workarounds
    return divide_large_integers.name in made_by if made_by else node.is_op(*_WRAPPING)


def _overflows(x: Tensor, assumed: Assumed) -> bool:
    """Whether `x` is a 64-bit constant, sum or product that goes beyond 32 bits."""
    is_candidate = x.dtype.itemsize == 8 and x.dtype.kind in "iu" and x.symbolic_value is None
    if not is_candidate or not x.node.is_op("Const", *_POLYNOMIAL) or x.node.meta.workarounds:
        return False
    return INT32_MAX < magnitude(x, assumed) < float("inf")


@workaround("Convert")
def scale_integers_as_floats(b: Builder, node: Node) -> Tensor | None:
    """A product that overflows but is only wanted as a float, such as a mask times -1e9, is computed as one."""
    (x,), dtype = node.inputs, node.output.dtype
    if not is_float(dtype) or dtype.itemsize < 4 or x.node.type == "Const" or not _overflows(x, _ORDINARY):
        return None
    b = b.annotated(precise=True)

    @cache
    def as_float(y: Tensor) -> Tensor:
        is_spelled_out = y.node.type != "Const" and _overflows(y, _ORDINARY)
        return b.rebuild(y.node, *map(as_float, y.node.inputs)) if is_spelled_out else cast(b, y, dtype)

    return as_float(x)


@workaround("FloorMod")
def reduce_before_overflow(b: Builder, node: Node) -> Tensor | None:
    """Compute a polynomial modulo a constant, as in a hash, from the remainders of its terms."""
    x, divisor = node.inputs
    modulus = divisor.scalar
    if not isinstance(modulus, int) or not 0 < modulus <= 2**30 or x.dtype.kind != "i":
        return None
    if x.node.type == "Const" or not _overflows(x, _GENEROUS) or magnitude(x, _ORDINARY) > INT64_MAX:
        return None

    @cache
    def remainder(y: Tensor) -> Tensor:
        if y.node.type == "Const" or not _overflows(y, _GENEROUS):
            return b.FloorMod(y, modulus)
        if y.node.type == "Multiply":
            left, right = map(remainder, with_constant(y.node) or y.node.inputs)
            return _modular_product(b, left, right, modulus)
        return b.FloorMod(b.rebuild(y.node, *map(remainder, y.node.inputs)), modulus)

    return b.Broadcast(remainder(x), b.ShapeOf(divisor), mode="bidirectional")


def _modular_product(b: Builder, left: Tensor, right: Tensor, modulus: int) -> Tensor:
    """`left * right % modulus` of two remainders, by Horner's rule on digits so short that nothing overflows."""
    largest = int(bounds(right)[1])
    if largest * (modulus - 1) <= INT32_MAX:
        return b.FloorMod(b.Multiply(left, right), modulus)
    width = (INT32_MAX // (modulus - 1)).bit_length() - 1
    digits = (
        b.BitwiseAnd(b.Divide(right, 1 << shift), (1 << width) - 1) for shift in range(0, largest.bit_length(), width)
    )
    *terms, total = (b.FloorMod(b.Multiply(left, digit), modulus) for digit in digits)
    for term in reversed(terms):
        total = b.FloorMod(b.Add(b.FloorMod(b.Multiply(total, 1 << width), modulus), term), modulus)
    return total
