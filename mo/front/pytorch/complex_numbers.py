"""Complex tensors, which OpenVINO lacks. Between the ops that make and use them, each is two real tensors."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Function, result_type, stated_result, typed
from mo.front.pytorch.stated import COMPLEX_CODES
from mo.front.pytorch.views import VIEWS
from mo.graph.port import Tensor
from mo.lowering.operands import stacked
from mo.lowering.special import atan2
from mo.ops.builder import Builder

# These do to each part what they do to the whole, and their other tensors are indices.
_LINEAR = VIEWS - {"mH", "adjoint", "matrix_H"} | {
    "reshape", "reshape_as", "flatten", "contiguous", "clone", "lift_fresh_copy", "flip", "roll", "repeat", "tile",
    "index", "index_select", "gather", "neg", "sum", "mean", "cumsum", "zeros", "zeros_like", "new_zeros", "empty",
    "fft_fftshift", "fft_ifftshift", "to", "_to_copy", "type_as",
}  # fmt: skip
# Likewise, but all their tensors are numbers, of which the real ones have an imaginary part of 0.
_JOINING = {"cat", "concat", "stack", "slice_scatter", "select_scatter", "copy", "add", "sub"}
_PRODUCTS = {"mul", "matmul", "mm", "bmm", "outer"}


@dataclass(frozen=True)
class Complex:
    real: Tensor
    imag: Tensor

    @staticmethod
    def of(b: Builder, pairs: Tensor) -> Complex:
        """From a tensor whose last axis holds the two parts."""
        return Complex(b.Gather(pairs, 0, -1), b.Gather(pairs, 1, -1))

    def pairs(self, b: Builder) -> Tensor:
        return stacked(b, [self.real, self.imag], -1)


def takes_complex(function: Function) -> Function:
    """Marks a translator that deals with Complex itself."""
    vars(function)["takes_complex"] = True
    return function


def involves_complex(b: Translation) -> bool:
    if any(type(b.values[name]) is Complex for name in b.record.inputs):
        return True
    return any(ref and ref.meta.get("dtype") in COMPLEX_CODES for ref in b.record.payload.results)


def call_on_complex(b: Translation, function: Callable[..., Any], operands: list[Any], keywords: dict[str, Any]) -> Any:
    """What the translator of real tensors means for complex ones."""
    op = b.record.op
    if hasattr(function, "takes_complex"):
        return function(b, *operands, **keywords)
    if op in _FORMULAS and not keywords.get("rounding_mode"):
        return _FORMULAS[op](b, *(_lifted(b, x) for x in (*operands, *keywords.values()) if x is not None))
    if op in ("sym_size", "sym_numel") or (op in _LINEAR and stated_result(b).dtype.kind != "c"):
        return function(b, *(_part(x, "real") for x in operands), **keywords)
    if op in _PRODUCTS:
        return _product(b, lambda x, y: function(b, x, y), *(_lifted(b, x) for x in (*operands, *keywords.values())))
    if op == "einsum" and len(keywords["tensors"]) == 2:
        factors = [_lifted(b, x) for x in keywords["tensors"]]
        return _product(b, lambda x, y: function(b, **keywords | {"tensors": [x, y]}), *factors)
    if op not in _LINEAR and op not in _JOINING:
        raise UnsupportedError("it is not supported on complex numbers")
    operands = [_lifted(b, x) if op in _JOINING or not place else x for place, x in enumerate(operands)]
    keywords = {name: _lifted(b, x) if name == "other" else x for name, x in keywords.items()}
    parts = [
        function(b, *(_part(x, part) for x in operands), **{name: _part(x, part) for name, x in keywords.items()})
        for part in ("real", "imag")
    ]
    pairs = zip(*(part if isinstance(part, list) else [part] for part in parts), strict=True)
    return [Complex(typed(b, real, result_type(b)), typed(b, imag, result_type(b))) for real, imag in pairs]


def _lifted(b: Translation, x: Any) -> Any:
    """A number or a tensor as a complex one, in the precision of the result."""
    if isinstance(x, list):
        return [_lifted(b, item) for item in x]
    dtype = result_type(b)
    if isinstance(x, Tensor):
        return Complex(typed(b, x, dtype), b.Broadcast(b.const(0, dtype), b.ShapeOf(x)))
    return Complex(typed(b, x.real, dtype), typed(b, x.imag, dtype))


def _part(x: Any, part: str) -> Any:
    if isinstance(x, list):
        return [_part(item, part) for item in x]
    return getattr(x, part) if isinstance(x, Complex) else x


def _product(b: Builder, times: Callable[[Tensor, Tensor], Tensor], x: Complex, y: Complex) -> Complex:
    real = b.Subtract(times(x.real, y.real), times(x.imag, y.imag))
    return Complex(real, b.Add(times(x.real, y.imag), times(x.imag, y.real)))


def _squared_norm(b: Builder, x: Complex) -> Tensor:
    return b.Add(b.Multiply(x.real, x.real), b.Multiply(x.imag, x.imag))


def _conjugate(b: Builder, x: Complex) -> Complex:
    return Complex(x.real, b.Negative(x.imag))


def _quotient(b: Builder, x: Complex, y: Complex) -> Complex:
    scaled, norm = _product(b, b.Multiply, x, _conjugate(b, y)), _squared_norm(b, y)
    return Complex(b.Divide(scaled.real, norm), b.Divide(scaled.imag, norm))


def polar(b: Builder, length: Tensor, angle: Tensor) -> Complex:
    return Complex(b.Multiply(length, b.Cos(angle)), b.Multiply(length, b.Sin(angle)))


_FORMULAS: dict[str, Callable[..., Any]] = {
    "real": lambda b, x: x.real,
    "abs": lambda b, x: b.Sqrt(_squared_norm(b, x)),
    "angle": lambda b, x: atan2(b, x.imag, x.real),
    "exp": lambda b, x: polar(b, b.Exp(x.real), x.imag),
    "div": _quotient,
    **dict.fromkeys(("conj", "_conj", "conj_physical", "_conj_physical"), _conjugate),
}
