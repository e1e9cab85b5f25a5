"""Symbolic dimensions: integer polynomials over symbols and a few opaque functions.

Expressions are immutable, canonical and interned, so `a == b` means "provably equal" and costs one comparison.
`a != b` means only "not proved equal". Order is asked through `at_most`; `<` and `bool()` raise.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

Dim: TypeAlias = "int | Expr"
Shape: TypeAlias = "tuple[Dim, ...]"
Monomial: TypeAlias = "tuple[Atom, ...]"
Terms: TypeAlias = "dict[Monomial, int]"

# An expression with more atoms than this becomes an opaque symbol, which bounds time and recursion.
MAX_WEIGHT = 64
_PROOF_DEPTH = 3
_INTEGER = frozenset([int])

_serials = count()
_interned: WeakValueDictionary[object, Expr] = WeakValueDictionary()
_remember = lru_cache(maxsize=4096)


class Expr:
    """A sum of products of atoms, with bounds that may be infinite."""

    __slots__ = ("__weakref__", "high", "low", "serial", "terms", "weight")

    def __init__(self, terms: Terms, low: float, high: float, weight: int) -> None:
        self.terms, self.low, self.high, self.weight = terms, low, high, weight
        self.serial = next(_serials)

    def __add__(self, other: Dim) -> Dim:
        return _add(self, other)

    def __mul__(self, other: Dim) -> Dim:
        return _multiply(self, other)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Dim:
        return _multiply(self, -1)

    def __sub__(self, other: Dim) -> Dim:
        return _add(self, -other)

    def __rsub__(self, other: Dim) -> Dim:
        return -self + other

    def __floordiv__(self, other: Dim) -> Dim:
        return floordiv(self, other)

    def __rfloordiv__(self, other: Dim) -> Dim:
        return floordiv(other, self)

    def __mod__(self, other: Dim) -> Dim:
        return self - other * (self // other)

    def __rmod__(self, other: Dim) -> Dim:
        return other - self * (other // self)

    def __bool__(self) -> bool:
        raise TypeError(f"the size {self} is not known")

    def __deepcopy__(self, memo: object) -> Expr:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return polynomial, (self.terms,)

    def __repr__(self) -> str:
        terms = ("*".join([str(factor)] * (factor != 1 or not atoms) + [*map(str, atoms)])
                 for atoms, factor in self.terms.items())  # fmt: skip
        return "+".join(terms).replace("+-", "-").replace("-1*", "-")


class Atom(Expr):
    """An expression that a polynomial does not look into."""

    __slots__ = ()


class Symbol(Atom):
    """An unknown integer, by default a size. Two symbols differ even when their names agree.

    `hint` is the number that the IR is to declare for it. The runtime's `reshape()` may still change that.
    """

    __slots__ = ("hint", "name")

    def __init__(self, name: str = "?", low: float = 0, high: float = math.inf, hint: int | None = None) -> None:
        super().__init__({(self,): 1}, low, high, 1)
        self.name, self.hint = name, hint

    def __reduce__(self) -> tuple[Any, ...]:
        return Symbol, (self.name, self.low, self.high, self.hint)

    def __repr__(self) -> str:
        return self.name


class Call(Atom):
    """`floordiv`, `minimum`, `maximum`, `broadcast` or `if_zero` of arguments that do not decide it."""

    __slots__ = ("args", "function")

    def __init__(self, function: Callable[..., Dim], args: Shape, low: float, high: float, weight: int) -> None:
        super().__init__({(self,): 1}, low, high, weight)
        self.function, self.args = function, args

    def __reduce__(self) -> tuple[Any, ...]:
        return _call, (self.function, self.args, self.low, self.high)

    def __repr__(self) -> str:
        return f"{self.function.__name__}({', '.join(map(str, self.args))})"


def low(dim: Dim) -> float:
    return dim.low if isinstance(dim, Expr) else dim


def high(dim: Dim) -> float:
    return dim.high if isinstance(dim, Expr) else dim


def terms_of(dim: Dim) -> Terms:
    return dim.terms if isinstance(dim, Expr) else {(): int(dim)} if dim else {}


def atoms_of(dim: Dim) -> Iterator[Atom]:
    """Every atom in `dim`, those inside calls included."""
    for monomial in terms_of(dim):
        for atom in monomial:
            yield atom
            if isinstance(atom, Call):
                for arg in atom.args:
                    yield from atoms_of(arg)


def is_static(dims: Iterable[Dim] | None) -> bool:
    return dims is not None and _INTEGER.issuperset(map(type, dims))


def product(dims: Iterable[Dim]) -> Dim:
    result: Dim = 1
    for dim in dims:
        result = result * dim
    return result


def polynomial(terms: Terms) -> Dim:
    terms = {monomial: factor for monomial, factor in terms.items() if factor}
    if len(terms) <= 1:
        monomial, factor = next(iter(terms.items()), ((), 0))
        if not monomial:
            return factor
        if factor == 1 and len(monomial) == 1:
            return monomial[0]
    key = frozenset(terms.items())
    known = _interned.get(key)
    if known is None:
        least, most = _bounds(terms)
        weight = sum(atom.weight for monomial in terms for atom in monomial)
        ordered = dict(sorted(terms.items(), key=lambda term: [atom.serial for atom in term[0]] or [math.inf]))
        known = _interned[key] = (
            Expr(ordered, least, most, weight) if weight <= MAX_WEIGHT else Symbol("?", least, most)
        )
    return known


def _bounds(terms: Terms) -> tuple[float, float]:
    """Interval arithmetic. An atom that all terms share is factored out, so that `n*n - n` is not negative."""
    offset, varying = terms.get((), 0), [term for term in terms.items() if term[0]]
    shared = next((atom for atom in varying[0][0] if all(atom in monomial for monomial, _ in varying)), None)
    if shared is not None and len(varying) > 1:
        least, most = _times((shared,), *_bounds({_without(monomial, shared): factor for monomial, factor in varying}))
    else:
        least, most = map(sum, zip(*(_times(monomial, factor, factor) for monomial, factor in varying), strict=True))
    return least + offset, most + offset


def _without(monomial: Monomial, atom: Atom) -> Monomial:
    position = monomial.index(atom)
    return monomial[:position] + monomial[position + 1 :]


def _times(monomial: Monomial, least: float, most: float) -> tuple[float, float]:
    for atom in monomial:
        corners = [a * b if a and b else 0 for a in (least, most) for b in (atom.low, atom.high)]
        least, most = min(corners), max(corners)
    return least, most


def _call(function: Callable[..., Dim], args: Shape, least: float, most: float) -> Dim:
    if least == most:
        return int(least)
    known = _interned.get(key := (function, args))
    if known is None:
        weight = 1 + sum(arg.weight for arg in args if isinstance(arg, Expr))
        known = Call(function, args, least, most, weight) if weight <= MAX_WEIGHT else Symbol("?", least, most)
        _interned[key] = known
    return known


def _age(dim: Dim) -> int:
    return dim.serial if isinstance(dim, Expr) else -1


@_remember
def _add(a: Expr, b: Dim) -> Dim:
    terms = dict(a.terms)
    for monomial, factor in terms_of(b).items():
        terms[monomial] = terms.get(monomial, 0) + factor
    return polynomial(terms)


@_remember
def _multiply(a: Expr, b: Dim) -> Dim:
    terms: Terms = {}
    for left, left_factor in a.terms.items():
        for right, right_factor in terms_of(b).items():
            monomial = tuple(sorted(left + right, key=_age))
            terms[monomial] = terms.get(monomial, 0) + left_factor * right_factor
    return polynomial(terms)


@_remember
def quotient(a: Dim, b: Dim) -> Dim | None:
    """`a / b` where `b` divides `a` as a polynomial, else None."""

    def order(term: tuple[Monomial, int]) -> tuple[int, list[int]]:
        return len(term[0]), [atom.serial for atom in reversed(term[0])]

    if b == 0:
        return None
    divisor, divisor_factor = max(terms_of(b).items(), key=order)
    result: Dim = 0
    for _ in range(MAX_WEIGHT):
        if a == 0:
            return result
        monomial, factor = max(terms_of(a).items(), key=order)
        rest = list(monomial)
        for atom in divisor:
            if atom not in rest:
                return None
            rest.remove(atom)
        if factor % divisor_factor:
            return None
        step = polynomial({tuple(rest): factor // divisor_factor})
        result, a = result + step, a - step * b
    return None


@_remember
def floordiv(a: Dim, b: Dim) -> Dim:
    if isinstance(b, Expr):
        if (exact := quotient(a, b)) is not None:
            return exact
        return _call(floordiv, (a, b), *((0, high(a)) if low(a) >= 0 and b.low >= 0 else (-math.inf, math.inf)))
    if not isinstance(a, Expr):
        return a // b
    if b < 0:
        return floordiv(-a, -b)
    whole = polynomial({monomial: factor // b for monomial, factor in a.terms.items()})
    rest = {monomial: factor % b for monomial, factor in a.terms.items() if factor % b}
    offset = rest.pop((), 0)
    if not rest:
        return whole
    common = math.gcd(b, *rest.values())
    varying = polynomial({monomial: factor // common for monomial, factor in rest.items()})
    b, offset = b // common, offset // common
    if isinstance(varying, Call) and varying.function is floordiv:
        inner, divisor = varying.args
        if isinstance(divisor, int):
            return whole + floordiv(inner + offset * divisor, divisor * b)
    a = varying + offset
    least, most = (bound if math.isinf(bound) else bound // b for bound in (low(a), high(a)))
    return whole + _call(floordiv, (a, b), least, most)


def ceildiv(a: Dim, b: int) -> Dim:
    return (a + (b - 1)) // b


def at_most(a: Dim, b: Dim) -> bool:
    """Whether `a <= b` is proved."""
    return high(a) <= low(b) or _nonnegative(b - a, _PROOF_DEPTH)


@_remember
def _nonnegative(dim: Dim, depth: int) -> bool:
    """Prove `dim >= 0` by its bounds or, failing that, by bounding one of its calls with the call's arguments."""
    if low(dim) >= 0 or high(dim) < 0 or not depth:
        return low(dim) >= 0
    for monomial, factor in terms_of(dim).items():
        if len(monomial) != 1 or not isinstance(call := monomial[0], Call):
            continue
        rest = dim - factor * call
        if call.function is floordiv and isinstance(divisor := call.args[1], int):
            scaled = call.args[0] - (divisor - 1 if factor > 0 else 0)
            return _nonnegative(divisor * rest + factor * scaled + (divisor - 1), depth - 1)
        if call.function is not floordiv:  # the other calls yield one of their arguments
            one_suffices = call.function is (maximum if factor > 0 else minimum)
            cases = (_nonnegative(rest + factor * arg, depth - 1) for arg in call.args)
            return any(cases) if one_suffices else all(cases)
    return False


def _operands(function: Callable[..., Dim], dims: Shape) -> list[Dim]:
    """The distinct arguments of an associative, commutative call, nested calls flattened."""
    nested = (dim.args if isinstance(dim, Call) and dim.function is function else (dim,) for dim in dims)
    return sorted(dict.fromkeys(arg for args in nested for arg in args), key=_age)


def _extreme(function: Callable[..., Dim], dims: Shape, beats: Callable[[Dim, Dim], bool], pick: Any) -> Dim:
    rivals = _operands(function, dims)
    for dim in rivals[:]:
        if any(other != dim and beats(other, dim) for other in rivals):
            rivals.remove(dim)
    if len(rivals) == 1:
        return rivals[0]
    return _call(function, tuple(rivals), pick(map(low, rivals)), pick(map(high, rivals)))


@_remember
def minimum(*dims: Dim) -> Dim:
    return _extreme(minimum, dims, at_most, min)


@_remember
def maximum(*dims: Dim) -> Dim:
    return _extreme(maximum, dims, lambda a, b: at_most(b, a), max)


def may_be(dim: Dim, value: int) -> bool:
    if not low(dim) <= value <= high(dim):
        return False
    terms = terms_of(dim)
    step = math.gcd(*(factor for monomial, factor in terms.items() if monomial))
    return not step or (value - terms.get((), 0)) % step == 0


@_remember
def broadcast(*dims: Dim) -> Dim:
    """The size that sizes broadcast to, given that they do: any of them that is not 1."""
    sizes = [dim for dim in _operands(broadcast, dims) if dim != 1]
    for size in sizes:
        if not may_be(size, 1):
            return size
    for size in reversed(sizes[:]):
        ones = {other: 1 for other in sizes if other != size}
        if substitute(size, ones) == 1:
            sizes.remove(size)
    if len(sizes) <= 1:
        return sizes[0] if sizes else 1
    least = max(map(low, sizes)) if min(map(low, sizes)) > 0 else 0
    return _call(broadcast, tuple(sizes), least, max(map(high, sizes)))


@_remember
def if_zero(dim: Dim, otherwise: Dim) -> Dim:
    """`dim`, or `otherwise` where it is 0: what a computed entry of a Reshape target means."""
    if dim == 0:
        return otherwise
    if otherwise == 0 or set(roots(dim)) <= set(roots(otherwise)):
        return dim
    least = min(low(dim) or 1, low(otherwise))
    return _call(if_zero, (dim, otherwise), least, max(high(dim), high(otherwise)))


@_remember
def roots(dim: Dim) -> Shape:
    """Expressions such that `dim` is 0 exactly when one of them is."""
    if not may_be(dim, 0):
        return ()
    parts: Shape
    if isinstance(dim, Call) and dim.function in (broadcast, minimum) and dim.low >= 0:
        parts = dim.args
    elif isinstance(dim, Expr) and not isinstance(dim, Atom) and len(dim.terms) == 1:
        (parts,) = dim.terms
    else:
        return (dim,)
    return tuple(dict.fromkeys(root for part in parts for root in roots(part)))


def less(a: Dim, b: Dim) -> Dim:
    """1 where `a < b`, else 0."""
    return minimum(maximum(b - a, 0), 1)


def equal(a: Dim, b: Dim) -> Dim:
    """1 where `a == b`, else 0."""
    return 1 - minimum(maximum(a - b, b - a, 0), 1) if may_be(a - b, 0) else 0


def rebuild(dim: Dim, replace: Callable[[Atom], Dim]) -> Dim:
    """`dim` with `replace` applied to each of its outermost atoms."""
    terms = (factor * product(map(replace, monomial)) for monomial, factor in terms_of(dim).items())
    return sum(terms)


def substitute(dim: Dim, values: Mapping[Any, Any]) -> Dim:
    """`dim` with the atoms that `values` lists replaced."""

    def replace(atom: Atom) -> Dim:
        if atom in values or not isinstance(atom, Call):
            return values.get(atom, atom)
        return reapply(atom, tuple(substitute(arg, values) for arg in atom.args))

    return rebuild(dim, replace)


@_remember
def hinted(dim: Dim) -> Dim:
    """What `dim` is at the sizes that the IR is to declare.

    It proves nothing. It serves to choose among forms that are right at those sizes, and at others right or refused.
    """
    hints = {atom: atom.hint for atom in atoms_of(dim) if isinstance(atom, Symbol) and atom.hint is not None}
    return substitute(dim, hints) if hints else dim


def declared_alike(a: Shape | None, b: Shape | None) -> bool:
    """Whether two shapes are equal at the sizes that the IR is to declare."""
    return a is not None and b is not None and (a == b or list(map(hinted, a)) == list(map(hinted, b)))


def reapply(call: Call, args: Shape) -> Dim:
    """`call` on other arguments. A division by zero never runs, so it is left as it was."""
    return call if call.function is floordiv and args[1] == 0 else call.function(*args)


def show(shape: Shape | None) -> str:
    return "[...]" if shape is None else f"[{','.join(map(str, shape))}]"
