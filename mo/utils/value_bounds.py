"""Bounds on the elements of a tensor, as far as a few steps upstream show."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from mo.graph.dim import Dim, Symbol, atoms_of, high, hinted, low, product, substitute
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, F64, I32, I64
from mo.graph.walk import data_inputs
from mo.ops.reshaping import Reshaping

Bounds = tuple[float, float]
UNBOUNDED: Bounds = (-math.inf, math.inf)

_MAX_DEPTH, _MAX_ELEMENTS = 12, 1 << 16


class Assumed(NamedTuple):
    """The largest magnitude of an open `size`, and of integer `data` of which nothing is known.

    With a finite `size`, the sizes that the IR is to declare are taken at their word.
    """

    size: float = math.inf
    data: float = math.inf


NOTHING = Assumed()


def bounds(x: Tensor, assumed: Assumed = NOTHING) -> Bounds:
    """The least and the greatest element. They are proved, unless something is `assumed`."""
    return _Search(assumed).of(x, _MAX_DEPTH)


def magnitude(x: Tensor, assumed: Assumed = NOTHING) -> float:
    return max(map(abs, bounds(x, assumed)))


def _hull(*parts: Bounds) -> Bounds:
    return min(least for least, _ in parts), max(most for _, most in parts)


def _times(a: Bounds, b: Bounds) -> Bounds:
    corners = [x * y if x and y else 0 for x in a for y in b]
    return min(corners), max(corners)


def _quotient(a: Bounds, b: Bounds) -> Bounds:
    if b[0] >= 1:
        return (a[0] // b[0] if -math.inf < a[0] < 0 else min(a[0], 0)), max(a[1], 0) / b[0]
    return _times(a, (-1, 1))


def _below(divisor: Bounds) -> Bounds:
    return min(divisor[0] + 1, 0), max(divisor[1] - 1, 0)


# The bounds of an op on integers, from those of its inputs.
_ARITHMETIC: dict[str, Callable[..., Bounds]] = {
    "Add": lambda a, b: (a[0] + b[0], a[1] + b[1]),
    "Subtract": lambda a, b: (a[0] - b[1], a[1] - b[0]),
    "Multiply": _times,
    "Divide": _quotient,
    "FloorMod": lambda a, b: _below(b),
    "Mod": lambda a, b: _below(_times(b, (-1, 1))) if a[0] < 0 else (0, min(a[1], max(-b[0], b[1]))),
    "Minimum": lambda a, b: (min(a[0], b[0]), min(a[1], b[1])),
    "Maximum": lambda a, b: (max(a[0], b[0]), max(a[1], b[1])),
    "Negative": lambda a: (-a[1], -a[0]),
    "Abs": lambda a: (0, max(-a[0], a[1])),
    "Relu": lambda a: (max(a[0], 0), max(a[1], 0)),
    "BitwiseAnd": lambda a, b: (0, b[1]) if b[0] >= 0 else _times(_hull(a, b), (-2, 2)),
    "Range": lambda start, stop, step: (start[0], max(start[0], stop[1])) if step[0] > 0 else _hull(start, stop),
}


class _Search:
    def __init__(self, assumed: Assumed) -> None:
        self.assumed = assumed
        self.found: dict[Tensor, Bounds] = {}

    def of(self, x: Tensor, depth: int) -> Bounds:
        if x not in self.found:
            found = self.of_integers(x, depth) if x.dtype.kind in "iu" else self.of_moved(x, depth)
            self.found[x] = found or ((0, 1) if x.dtype == BOOL else UNBOUNDED)
        return self.found[x]

    def of_moved(self, x: Tensor, depth: int) -> Bounds | None:
        """The bounds of a constant, or of a tensor whose elements all come from others."""
        if isinstance(x.constant, np.ndarray) and 0 < x.constant.size <= _MAX_ELEMENTS and x.dtype.kind in "biuf":
            least, most = x.constant.min().item(), x.constant.max().item()
            return UNBOUNDED if math.isnan(least) else (least, most)
        if depth > 0 and (sources := data_inputs(x.node)):
            zeros = [(0, 0)] * (x.node.type == "Pad" and len(sources) == 1)
            return _hull(*(self.of(source, depth - 1) for source in sources), *zeros)
        return None

    def of_integers(self, x: Tensor, depth: int) -> Bounds:
        if x.symbolic_value is not None and x.symbolic_value.size:
            found: Bounds | None = _hull(*map(self.of_size, x.symbolic_value.flat))
        else:
            found = self.of_moved(x, depth) or (self.of_computed(x, depth) if depth > 0 else None)
        limits = np.iinfo(x.dtype)
        least, most = found or (max(-self.assumed.data, limits.min), min(self.assumed.data, limits.max))
        may_wrap = x.dtype.itemsize < 8 and (least < limits.min or most > limits.max)
        return (limits.min, limits.max) if may_wrap and x.symbolic_value is None else (least, most)

    def of_computed(self, x: Tensor, depth: int) -> Bounds | None:
        node = x.node
        if node.type in ("ReduceMax", "ReduceMin") and self.assumed is not NOTHING:  # of nothing, they are extreme
            return self.of(node.inputs[0], depth - 1)
        if node.type in _ARITHMETIC:
            return _ARITHMETIC[node.type](*(self.of(source, depth - 1) for source in node.inputs))
        if node.type == "Convert" and node.inputs[0].dtype.kind in "biu":
            return self.of(node.inputs[0], depth - 1)
        if node.type in ("ReduceSum", "CumSum") and (count := term_count(node)) is not None:
            return _times(self.of(node.inputs[0], depth - 1), (0, self.of_size(count)[1]))
        if node.type == "TopK" and x.idx == 1 and node.inputs[0].shape is not None:
            size = node.inputs[0].dims[node.axis]  # an open one may be a whole tensor, flattened
            return 0, high(size if self.assumed is NOTHING else hinted(size))
        if node.type in ("ShapeOf", "NonZero", "NonMaxSuppression"):
            return -(node.type == "NonMaxSuppression"), self.assumed.size
        return None

    def of_size(self, size: Dim) -> Bounds:
        if self.assumed.size < math.inf:
            size = hinted(size)
            symbols = {atom for atom in atoms_of(size) if isinstance(atom, Symbol)}
            size = substitute(size, {symbol: self.narrowed(symbol) for symbol in symbols})
        return low(size), high(size)

    def narrowed(self, symbol: Symbol) -> Symbol:
        largest = self.assumed.size if symbol.low >= 0 else self.assumed.data
        return Symbol("?", max(symbol.low, -largest), max(symbol.low, min(symbol.high, largest)))


def term_count(node: Node) -> Dim | None:
    """How many elements a reduction or a running sum may add up."""
    x, axes = node.inputs
    return None if x.shape is None or axes.ints is None else product(x.dims[axis] for axis in axes.ints)


def _whole(a: Bounds) -> Bounds:
    return float(np.floor(a[0])), float(np.ceil(a[1]))


def _less(a: Bounds, b: Bounds) -> Bounds:
    return a[1] < b[0], a[0] < b[1]


def _at_most(a: Bounds, b: Bounds) -> Bounds:
    return a[1] <= b[0], a[0] <= b[1]


def _ratio(a: Bounds, b: Bounds) -> Bounds | None:
    return _hull(*((x / b[0],) * 2 for x in a)) if b[0] == b[1] and 0 < abs(b[0]) < math.inf else None


_ON_FLOATS: dict[str, Callable[..., Bounds | None]] = {
    **{op: _ARITHMETIC[op] for op in ("Add", "Subtract", "Multiply", "Minimum", "Maximum", "Negative", "Abs", "Relu")},
    **dict.fromkeys(("Floor", "Ceiling", "Round"), _whole),
    "Divide": _ratio,
    "Convert": lambda a: a,
}
_ON_INTEGERS = {**_ARITHMETIC, "Convert": _whole}
_ON_TRUTHS: dict[str, Callable[..., Bounds | None]] = {
    "Less": _less,
    "LessEqual": _at_most,
    "Greater": lambda a, b: _less(b, a),
    "GreaterEqual": lambda a, b: _at_most(b, a),
    "Equal": lambda a, b: (0, a[0] <= b[1] and b[0] <= a[1]),
    "NotEqual": lambda a, b: (a[1] < b[0] or b[1] < a[0], 1),
    "LogicalNot": lambda a: (1 - a[1], 1 - a[0]),
    "LogicalAnd": _ARITHMETIC["Minimum"],
    "LogicalOr": _ARITHMETIC["Maximum"],
}
_RULES: dict[object, Mapping[str, Callable[..., Bounds | None]]]
_RULES = {F32: _ON_FLOATS, F64: _ON_FLOATS, I32: _ON_INTEGERS, I64: _ON_INTEGERS, BOOL: _ON_TRUTHS}


def proved_truth(condition: Tensor) -> bool | None:
    """The value of a condition on sizes, where their bounds prove it. Unlike symbols, bounds pass through floats."""

    @cache
    def of(x: Tensor, depth: int) -> Bounds | None:
        """None for what may be NaN."""
        is_known = x.constant is not None or x.symbolic_value is not None or x.dtype == BOOL
        known = _Search(NOTHING).of(x, 0) if is_known else None
        if x.constant is not None:
            return None if known == UNBOUNDED else known
        sources = data_inputs(x.node) if x.node.is_op(Reshaping) else x.node.inputs
        rule = _hull if x.node.is_op(Reshaping) else _RULES.get(x.dtype, {}).get(x.node.type)
        if not rule or not depth or None in (operands := [of(source, depth - 1) for source in sources]):
            return known
        if (found := rule(*operands)) is None:  # type: ignore[arg-type]
            return known
        if x.dtype == F32:
            with np.errstate(over="ignore"):
                return float(np.float32(found[0])), float(np.float32(found[1]))
        return (max(found[0], known[0]), min(found[1], known[1])) if known else found

    least, most = of(condition, _MAX_DEPTH) or UNBOUNDED
    return bool(least) if least == most else None
