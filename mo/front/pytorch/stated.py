"""What an archive states of each tensor: its type, and the sizes and strides that it had when it was exported."""

from __future__ import annotations

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mo.error import UnsupportedError
from mo.graph.types import DType, named

_TYPES = {
    1: "uint8", 2: "int8", 3: "int16", 4: "int32", 5: "int64", 6: "float16", 7: "float32", 8: "float64",
    10: "complex64", 11: "complex128", 12: "bool", 13: "bfloat16", 28: "uint16", 29: "float8_e4m3fn",
    30: "float8_e5m2", 31: "float8_e4m3fnuz", 32: "float8_e5m2fnuz", 33: "float8_e8m0fnu", 34: "uint32", 35: "uint64",
}  # fmt: skip
COMPLEX_CODES = (10, 11)
# Stands for a size that depends on data. Export takes any such size for one that is neither 0 nor 1.
_ANY_SIZE = 7
_MAY_BE_ZERO = re.compile(r"^0$|Symbol\('u|^Add\(Symbol\([^()]*\), Integer\(-")
_FUNCTIONS: dict[str, Callable[..., int]] = {
    "Integer": int, "Add": lambda *terms: sum(terms), "Mul": lambda *factors: math.prod(factors), "Max": max,
    "Min": min, "FloorDiv": operator.floordiv, "Mod": operator.mod, "PythonMod": operator.mod,
    "Pow": lambda base, exponent: base ** min(exponent, 8),
}  # fmt: skip


def element_type(code: int) -> DType:
    if code not in _TYPES:
        raise UnsupportedError(f"PyTorch's element type number {code} is not supported")
    return named(_TYPES[code])


@dataclass(frozen=True, slots=True)
class Ref:
    """Names a tensor, which has a `meta`, or a number that is computed when the model runs."""

    name: str
    meta: Mapping[str, Any]

    @property
    def dtype(self) -> DType:
        return element_type(self.meta["dtype"])

    @property
    def sizes(self) -> list[int | str]:
        """An open size is SymPy's text for it, so equal texts mean equal sizes."""
        return [size["as_int"] if "as_int" in size else size["as_expr"]["expr_str"] for size in self.meta["sizes"]]

    @property
    def layout(self) -> list[tuple[int, int]]:
        """The size and the stride of each axis, in the example that was exported."""
        pairs = zip(self.meta["sizes"], self.meta["strides"], strict=True)
        return [(_example(size), _example(stride)) for size, stride in pairs]

    @property
    def count(self) -> int:
        """The number of elements in the example."""
        return math.prod(size for size, _ in self.layout)

    @property
    def offset(self) -> int | None:
        """Where it begins in its storage, if that is fixed."""
        return self.meta["storage_offset"].get("as_int")

    def is_whole(self) -> bool:
        """Whether all is there that is later asked for."""
        fields = [*self.meta["sizes"], *self.meta["strides"], self.meta["storage_offset"]]
        has_codes = type(self.meta["dtype"]) is int and type(self.meta["layout"]) is int
        if not has_codes or len(self.meta["sizes"]) != len(self.meta["strides"]):
            return False
        return all(type(size.get("as_int")) is int or type(size["as_expr"]["expr_str"]) is str for size in fields)

    def memory_order(self) -> list[int] | None:
        """The axes from the outermost in memory to the innermost, if the elements lie there without gap or overlap."""
        layout, step = self.layout, 1
        order = sorted(range(len(layout)), key=lambda axis: -layout[axis][1])
        for size, stride in (layout[axis] for axis in reversed(order)):
            if size > 1 and stride != step:
                return None
            step *= size or 1
        return order

    def may_be_empty(self) -> bool:
        """Whether it was empty, has a size that depends on data, or is an open axis less a part, as `x[1:]` is."""
        return bool(self.meta) and any(_MAY_BE_ZERO.search(str(size)) for size in self.sizes)

    def is_contiguous(self) -> bool:
        return 0 in self.sizes or [stride for _, stride in _runs(self)] in ([], [1])


def lie_alike(x: Ref, y: Ref) -> bool:
    """Whether two tensors have one type, device and order in memory, so that a conversion copies nothing."""
    first, second = ([axis for axis in ref.layout if axis[0] != 1] for ref in (x, y))
    return first == second and all(x.meta[key] == y.meta[key] for key in ("dtype", "device"))


def can_view(x: Ref, y: Ref) -> bool:
    """Whether reshaping `x` to `y` copies nothing. A copy would be contiguous, and a view has the same runs."""
    return _runs(x) == _runs(y)


def _runs(x: Ref) -> list[tuple[int, int]]:
    """The layout, with each run of axes that one stride can walk merged into one axis."""
    runs: list[tuple[int, int]] = []
    for size, stride in x.layout:
        if runs and runs[-1][1] == size * stride:
            runs[-1] = (runs[-1][0] * size, stride)
        elif size != 1:
            runs.append((size, stride))
    return runs


def _example(size: Mapping[str, Any]) -> int:
    if "as_int" in size:
        return size["as_int"]
    if hint := size["as_expr"].get("hint"):
        return hint["as_int"]
    return _value(ast.parse(size["as_expr"]["expr_str"], mode="eval").body)


def _value(node: ast.expr) -> int:
    """The value of parsed SymPy text, with a stand-in for each symbol. It is never executed."""
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.Call(ast.Name(function), arguments) if function in _FUNCTIONS:
            return min(_FUNCTIONS[function](*map(_value, arguments)), 1 << 62)
    return _ANY_SIZE
